#pragma once

#include "editing/animations/change_scope.h"
#include "editing/document/draft.h"

#include <QDir>
#include <QUndoStack>

namespace epicycle {

using Edit = std::function<void(Draft&)>;

/// The open project, with its selection and history. It is valid at all times: an edit that breaks a rule is
/// refused.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const SharedScene& scene() const { return m_scene; }
    const Settings& settings() const { return m_scene->settings(); }

    const Animation& animation() const { return m_scene->animation(); }
    /// Like selecting, it is no change to the project.
    void openAnimation(std::size_t index);
    /// Empty until it has been saved.
    const QString& file() const { return m_file; }

    /// The file's, or else the user's home.
    QDir folder() const;

    /// What image paths are relative to. It stays put on Save As, so that the paths in the history stay
    /// right.
    const QDir& imageFolder() const { return m_imageFolder; }

    bool isModified() const { return m_differsFromFile || !m_history.isClean(); }
    const QUndoStack& history() const { return m_history; }

    /// Starts afresh on a scene, which came from the file if one is named.
    void reset(SharedScene scene, const QString& file = {}, const std::optional<QDir>& imageFolder = {});
    static SharedScene newScene(const Stage& stage = {});

    /// Starts on work that no file holds yet.
    void resume(const Project& project, const QDir& imageFolder, const QString& file);

    /// Takes what its file now holds, as an undo step.
    void reload(const Project& project);

    /// While its file is gone or holds something else, the document counts as modified.
    void setDiffersFromFile(bool differs);

    /// Ends any drag first. Its image paths are relative to imageFolder().
    const Project& projectToSave();
    void markSaved(const QString& file);

    const Selection& selection() const { return m_selection; }
    std::span<const NodeIndex> selectedNodes() const { return m_selectedNodes; }
    bool isSelected(NodeIndex node) const { return m_selected[node]; }
    void select(const Selection& selection);

    /// Makes one undo step, unless nothing changes. False if it is refused.
    bool apply(const QString& name, const Edit& edit);

    /// Shows a drag's result so far. Each preview starts again from where the drag began.
    bool preview(const Edit& edit);
    bool isPreviewing() const { return m_beforePreview.has_value(); }
    void commitPreview(const QString& name);
    void cancelPreview();

    void undo();
    void redo();

signals:
    /// Before an edit, undo, redo, save or reset, each of which ends a preview.
    void aboutToChange();
    void sceneChanged();
    void selectionChanged();

    /// The scene has changed for good, not just for a preview.
    void settled();
    /// Another animation is open, from the user's choice, an edit or an undo. It comes just before
    /// `sceneChanged`.
    void animationOpened();
    /// In a project with several animations, an edit or a drag has been made.
    void edited(epicycle::ChangeScope scope);
    void wasReset();

    /// The file, the modified mark, or what can be undone.
    void statusChanged();
    void refused(const QString& why);

    /// An edit has been made, and has something to say.
    void noticed(const QString& text);

private:
    class Command;

    struct State {
        SharedScene scene;
        Selection selection;
    };

    void prepareChange();
    void show(const State& state);

    SharedScene m_scene;
    Selection m_selection;
    std::vector<NodeIndex> m_selectedNodes;
    std::vector<bool> m_selected;
    std::optional<State> m_beforePreview;
    bool m_isAnnouncing = false;
    QString m_file;
    bool m_differsFromFile = false;
    QDir m_imageFolder;
    QUndoStack m_history;
};

} // namespace epicycle
