#pragma once

#include "editing/edits/posing.h"
#include "ui/canvas/render/render_cache.h"
#include "ui/shell/playback.h"
#include "ui/shell/preferences.h"

namespace epicycle {

/// The state that all panels share: the document, the playhead, the tool in hand, and the status bar's words.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString tool READ toolKey NOTIFY toolChanged)
    Q_PROPERTY(QString prompt READ prompt NOTIFY promptChanged)
    Q_PROPERTY(bool autoKey MEMBER m_autoKey NOTIFY autoKeyChanged)
    Q_PROPERTY(QString hint READ hint WRITE setHint NOTIFY hintChanged)

public:
    struct Tool {
        enum Mode : std::uint8_t {
            Select,
            PlaceShape,
            Pen,
            AddAction,
            AddSwing,
            AddEmitter,
            AddCopies,
            SpaceEvenly,
            ChangePivot
        };

        Mode mode = Select;
        QString type; ///< Of the shape, the action or the preset.
        NodeId path; ///< What the pen has drawn so far.

        bool picksPivot() const { return mode >= AddAction; }
    };

    Workspace();

    Document document;
    Playback playback{document};
    RenderCache renderCache{document};
    Preferences preferences;

    const Scene& scene() const { return *document.scene(); }
    /// Null unless just one node is selected.
    const Node* loneNode() const;
    Moment moment() const { return {playback.time(), m_autoKey ? Keying::Auto : Keying::Keyed}; }

    const Tool& tool() const { return m_tool; }
    void setTool(Tool tool);

    /// Such as "select", "pen", or "shape:" or "action:" and the type.
    QString toolKey() const;

    /// What the tool in hand is waiting for.
    QString prompt() const;

    /// While the inspector's Copies tab is open, the canvas has the ring's handles.
    bool editsCopies() const { return m_editsCopies; }
    void setEditsCopies(bool edits);
    /// The point of the selected path that was clicked last, if it is still there.
    std::optional<std::size_t> selectedPoint() const;
    void selectPoint(std::optional<std::size_t> index);

    /// What the pointer can do where it is.
    const QString& hint() const { return m_hint; }
    void setHint(const QString& hint);

    /// Esc: puts the tool down, or else selects nothing.
    Q_INVOKABLE void cancel();

signals:
    void toolChanged();
    void promptChanged();
    void autoKeyChanged();
    void handlesChanged();
    void hintChanged();
    void projectSettled();

    /// A passing message, such as why something was refused.
    void noticed(const QString& text);
    /// The project's Duration has been typed or dragged.
    void durationEdited(double before);

private:
    Tool m_tool;
    bool m_autoKey = false;
    bool m_editsCopies = false;
    std::optional<std::size_t> m_selectedPoint;
    QString m_hint;
};

} // namespace epicycle
