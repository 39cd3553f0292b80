#include "ui/gesture_guard.h"

#include <QQuickWindow>

namespace epicycle {

GestureGuard::GestureGuard(Document& document)
    : m_document(document)
{
    connect(&document, &Document::aboutToChange, this, &GestureGuard::endGesture);
    QCoreApplication::instance()->installEventFilter(this);
}

bool GestureGuard::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() == QEvent::Shortcut && m_grabber) {
        endGesture();
        m_grabber.clear();
        // Esc has done its work, and should not also clear the selection.
        return static_cast<QShortcutEvent*>(event)->key() == QKeySequence(Qt::Key_Escape);
    }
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
