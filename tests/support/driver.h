#pragma once

#include "ui/canvas/stage_canvas.h"
#include "ui/shell/editor_window.h"

#include <QQuickWindow>

namespace epicycle::testing {

/// Starts the real editor and works it with mouse and key events. Any warning from Qt or QML fails the test.
/// What cannot be found or reached throws, which fails the test too. Points are in the window.
class Driver {
public:
    enum class Memory : std::uint8_t { Forget, Keep };

    explicit Driver(Memory memory = Memory::Forget);

    /// Begins on a project with these nodes.
    explicit Driver(std::string_view nodes, std::string_view settings = {});

    Editor& editor() { return m_window->editor(); }
    QQuickWindow& window() { return m_window->window(); }
    Document& document() { return editor().workspace()->document; }
    StageCanvas& canvas();
    double time() { return editor().playback()->time(); }
    const Node& node(std::string_view id);
    const Action& action(std::string_view id, std::size_t index = 0) { return node(id).actions.at(index); }
    Pose pose(std::string_view id);
    QStringList selectedIds();
    int undoSteps() { return document().history().index(); }

    /// Clicks, drags, shortcuts and typed values so far.
    int gestures() const { return m_gestures; }
    void showStartScreen()
    {
        m_window->showStartScreen();
        settle();
    }

    /// The visible items with this object name, accessible name or button text.
    QList<QQuickItem*> findAll(const QString& name, QQuickItem* within = nullptr);
    QQuickItem& find(const QString& name, QQuickItem* within = nullptr);
    QString textOf(const QString& name);

    QPoint at(const QString& name, QPointF share = {0.5, 0.5});
    QPoint at(QQuickItem& item, QPointF share = {0.5, 0.5});
    QPoint onStage(Vec2 point);
    QPoint onNode(std::string_view id) { return onStage(pose(id).position); }
    QPoint onHandle(const QString& key);
    QPoint onRuler(double time, double y = 15);
    QPoint onLane(int lane, double time);

    /// Where the pointer goes to drag a handle by this much on the stage.
    QPoint besideHandle(const QString& key, Vec2 offset)
    {
        return onHandle(key) + onStage(offset) - onStage({});
    }

    /// Points round a centre on the stage, clockwise from `from`.
    QList<QPoint> arc(QPoint from, Vec2 centre, double degrees);

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(const QString& name) { click(at(name)); }
    void doubleClick(QPoint point);
    void press(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(QPoint point);
    void release();
    void drag(const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers = {});

    /// Such as "Ctrl+Z".
    void keys(const char* sequence);
    void type(const QString& text);
    void menu(const QStringList& path);

    /// Clicks through the inspector's tabs and folded groups until something of this name shows.
    void reveal(const QString& name);
    /// Types into the field of this accessible name, and presses Enter.
    void enter(const QString& field, const QString& text);

    /// Opens the drop-down of this accessible name, and clicks an entry.
    void choose(const QString& field, const QString& entry);

    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    void answerReplacing(bool replaces);

    void scrubTo(double time) { click(onRuler(time)); }
    QColor pixel(QPoint point);

    /// Lets events, layout and drawing finish.
    void settle();

    /// Gives the window the focus, as a window manager would.
    void activate();

private:
    static void layOut(QQuickItem& item);

    std::unique_ptr<EditorWindow> m_window;
    int m_gestures = 0;
    QPoint m_pointer;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace epicycle::testing
