#include "ui/shell/gesture_guard.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace epicycle {
namespace {

// It is a shortcut, except in a popup.
bool isEscape(const QEvent& event)
{
    if (event.type() == QEvent::Shortcut)
        return static_cast<const QShortcutEvent&>(event).key() == QKeySequence(Qt::Key_Escape);
    return event.type() == QEvent::KeyPress && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

} // namespace

GestureGuard::GestureGuard(Document& document)
    : m_document(document)
{
    connect(&document, &Document::aboutToChange, this, &GestureGuard::endGesture);
    QCoreApplication::instance()->installEventFilter(this);
}

bool GestureGuard::eventFilter(QObject* receiver, QEvent* event)
{
    if (m_grabber && (event->type() == QEvent::Shortcut || isEscape(*event))) {
        endGesture();
        m_grabber.clear();
        return isEscape(*event); // It has done its work, and should not also clear the selection.
    }
    // Entered later, it would go to whatever the shortcut has opened or selected.
    if (QObject* field = QGuiApplication::focusObject();
        event->type() == QEvent::Shortcut && field && field->property("isTyped").toBool())
        QMetaObject::invokeMethod(field, "enter");
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;

    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (mouse->buttons() == Qt::NoButton) {
        m_grabber.clear();
    } else if (auto* item = qobject_cast<QQuickItem*>(receiver)) {
        m_grabber = item;
    } else if (isPress && mouse->buttons() != mouse->button() && qobject_cast<QQuickWindow*>(receiver)) {
        endGesture();
        return true;
    }
    return false;
}

void GestureGuard::endGesture()
{
    // In this order, a gesture that keeps its result when it loses the mouse has nothing left to keep.
    m_document.cancelPreview();
    if (m_grabber)
        m_grabber->ungrabMouse();
}

} // namespace epicycle
