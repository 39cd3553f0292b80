#include "ui/shell/editor_window.h"

#include "render/text/fonts.h"
#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QQuickImageProvider>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QSvgRenderer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace epicycle {
namespace {

/// Serves "image://icon/NAME/RRGGBB": one of our icons, in a colour.
class IconProvider final : public QQuickImageProvider {
public:
    IconProvider()
        : QQuickImageProvider(Image)
    {
    }

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override
    {
        QFile file(":/icons/" + id.section('/', 0, 0) + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return {};
        QSvgRenderer renderer(file.readAll().replace("currentColor", '#' + id.section('/', 1).toLatin1()));
        QImage image(requestedSize.isEmpty() ? renderer.defaultSize() : requestedSize,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        renderer.render(&painter);
        *size = image.size();
        return image;
    }
};

/// glibc would hand a large scene's buffers back after each edit, and fault them in again for the next.
void keepFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

void styleApplication()
{
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    QFont font(bundledFontFamily());
    font.setPixelSize(Theme::fontSize);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/epicycle.svg"));

    // For Qt's own file dialog, where the system has none.
    QPalette palette(Theme::text, Theme::field, Theme::hover, Theme::window, Theme::line, Theme::text,
                     Theme::text, Theme::window, Theme::panel);
    palette.setColor(QPalette::Highlight, Theme::selected);
    palette.setColor(QPalette::HighlightedText, Theme::text);
    for (const auto role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        palette.setColor(QPalette::Disabled, role, Theme::disabledText);
    QApplication::setPalette(palette);
}

} // namespace

EditorWindow::EditorWindow()
{
    keepFreedMemory();
    styleApplication();
    m_engine.addImportPath("qrc:/qt/qml");
    m_engine.addImageProvider("icon", new IconProvider);
    m_engine.setInitialProperties({{"editor", QVariant::fromValue(&m_editor)}});
    m_engine.load(QUrl("qrc:/qt/qml/Epicycle/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (!m_window)
        throw std::runtime_error(
            "the editor's window cannot be made; see the messages above for a missing QML module");
    QCoreApplication::instance()->installEventFilter(this);
}

void EditorWindow::showStartScreen()
{
    m_window->setProperty("isStarting", true);
}

// A text field keeps Undo and Redo to itself even when it has no typing to undo. Then they are the
// document's.
bool EditorWindow::eventFilter(QObject* receiver, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !receiver->inherits("QQuickTextInput"))
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isIdle = (key->matches(QKeySequence::Undo) && !receiver->property("canUndo").toBool())
                        || (key->matches(QKeySequence::Redo) && !receiver->property("canRedo").toBool());
    if (isIdle)
        event->ignore();
    return isIdle;
}

} // namespace epicycle
