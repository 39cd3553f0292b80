#include "editing/document/document.h"

#include "editing/animations/animation_edits.h"
#include "editing/animations/every_animation.h"
#include "editing/document/change.h"
#include "editing/edits/joins.h"
#include "storage/project_file.h"
#include <QScopedValueRollback>

namespace epicycle {
namespace {

QDir folderOf(const QString& file)
{
    return file.isEmpty() ? QDir::home() : QFileInfo(file).absoluteDir();
}

} // namespace

class Document::Command final : public QUndoCommand {
public:
    /// The document already shows the result.
    Command(const QString& name, Document& document, const State& before)
        : QUndoCommand(name)
        , m_document(document)
        , m_change(before.scene->project(), document.m_scene->project())
        , m_selectionBefore(before.selection)
        , m_selectionAfter(document.m_selection)
        , m_openBefore(before.scene->settings().openAnimation)
        , m_openAfter(document.settings().openAnimation)
        , m_isOnlyOfScene(document.settings().hasSeveralAnimations()
                          && scopeOf(before.scene->project(), document.m_scene->project())
                                 == ChangeScope::Scene
                          && !changesOpenAnimation(*before.scene, document.m_scene->project()))
    {
    }

    void undo() override { show(m_change.revert(projectIn(m_openAfter)), m_selectionBefore); }

    void redo() override
    {
        if (!std::exchange(m_isFresh, false))
            show(m_change.applyTo(projectIn(m_openBefore)), m_selectionAfter);
    }

private:
    Project projectIn(std::size_t animation) const
    {
        Project project = m_document.m_scene->project();
        project.openAnimation(animation);
        return project;
    }

    /// It opens the animation that was changed. A change to the scene alone shows in any.
    void show(Project project, Selection selection)
    {
        if (const std::size_t open = m_document.settings().openAnimation;
            m_isOnlyOfScene && open != project.settings.openAnimation) {
            project.openAnimation(open);
            selection = {selection.nodes};
        }
        Problems none; // This project has compiled before, so there can be no errors.
        m_document.show({m_document.m_scene->recompile(std::move(project), none), selection});
        emit m_document.settled();
    }

    Document& m_document;
    Change m_change;
    Selection m_selectionBefore;
    Selection m_selectionAfter;
    std::size_t m_openBefore;
    std::size_t m_openAfter;
    bool m_isOnlyOfScene;
    bool m_isFresh = true;
};

Document::Document()
    : m_scene(newScene())
    , m_imageFolder(QDir::home())
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document()
{
    m_history.disconnect(this); // It clears itself as it goes, and would announce that.
}

QDir Document::folder() const
{
    return folderOf(m_file);
}

SharedScene Document::newScene(const Stage& stage)
{
    Problems none;
    return Scene::compile({.settings = {.stage = stage, .animations = {{.loop = true}}}}, none);
}

void Document::reset(SharedScene scene, const QString& file, const std::optional<QDir>& imageFolder)
{
    prepareChange();
    m_differsFromFile = false;
    m_history.clear();
    m_history.setClean(); // clear() leaves an empty history as it is.
    m_file = file;
    m_imageFolder = imageFolder.value_or(folderOf(file));
    show({std::move(scene), {}});
    emit wasReset();
    emit settled();
    emit statusChanged();
}

void Document::resume(const Project& project, const QDir& imageFolder, const QString& file)
{
    Problems none; // This project has compiled before, so there can be no errors.
    reset(Scene::compile(withImagesRelocated(project, imageFolder, folderOf(file)), none), file);
    m_history.resetClean();
}

void Document::reload(const Project& project)
{
    apply(tr("Reload"), [&](Draft& draft) {
        Project loaded = withImagesRelocated(project, folderOf(m_file), m_imageFolder);
        recogniseAnimations(loaded, settings());
        // Unchanged nodes stay shared, so that the history holds only the difference.
        for (SharedNode& node : loaded.nodes) {
            const NodeIndex old = draft.scene().graph().find(node->id);
            if (old != noIndex && draft.scene().node(old) == *node)
                node = draft.scene().project().nodes[old];
        }
        draft.replace(std::move(loaded));
    });
    m_history.setClean();
    setDiffersFromFile(false);
}

void Document::setDiffersFromFile(bool differs)
{
    m_differsFromFile = differs;
    emit statusChanged();
}

const Project& Document::projectToSave()
{
    prepareChange();
    return m_scene->project();
}

void Document::markSaved(const QString& file)
{
    m_file = file;
    m_history.setClean();
    setDiffersFromFile(false);
}

void Document::select(const Selection& selection)
{
    show({m_scene, selection});
}

void Document::openAnimation(std::size_t index)
{
    if (index == settings().openAnimation || index >= settings().animations.size())
        return;
    prepareChange();
    show({m_scene->inAnimation(index), {m_selection.nodes}});
    emit settled();
}

bool Document::apply(const QString& name, const Edit& edit)
{
    if (m_isAnnouncing) // A field that the change has taken away is entering what was typed in it.
        return false;
    prepareChange();
    const bool accepted = preview(edit);
    commitPreview(name);
    return accepted;
}

bool Document::preview(const Edit& edit)
{
    if (!m_beforePreview)
        m_beforePreview = {m_scene, m_selection};
    try {
        Draft draft(m_beforePreview->scene, m_beforePreview->selection);
        edit(draft);
        if (!draft.wasReplaced()) {
            keepActionsJoined(draft, m_beforePreview->scene);
            confineToOpenAnimation(draft, *m_beforePreview->scene);
        }
        const SharedScene before = m_beforePreview->scene;
        show({draft.settle(), draft.selection()});
        if (settings().hasSeveralAnimations() && before->project() != m_scene->project())
            emit edited(scopeOf(before->project(), m_scene->project()));
        if (!draft.notice().isEmpty())
            emit noticed(draft.notice());
        return true;
    } catch (const Refusal& refusal) {
        emit refused(refusal.what());
        return false;
    }
}

void Document::commitPreview(const QString& name)
{
    const auto before = std::exchange(m_beforePreview, std::nullopt);
    if (before && before->scene->project() != m_scene->project()) {
        m_history.push(new Command(name, *this, *before));
        emit settled();
    }
}

void Document::cancelPreview()
{
    if (const auto before = std::exchange(m_beforePreview, std::nullopt))
        show(*before);
}

void Document::undo()
{
    prepareChange();
    m_history.undo();
}

void Document::redo()
{
    prepareChange();
    m_history.redo();
}

void Document::prepareChange()
{
    cancelPreview();
    emit aboutToChange();
}

void Document::show(const State& state)
{
    Selection selection = state.selection.within(*state.scene);
    const bool isNewAnimation = state.scene->animation().serial != animation().serial;
    const bool isNewScene = std::exchange(m_scene, state.scene) != state.scene;
    const bool isNewSelection = selection != m_selection;
    m_selection = std::move(selection);
    m_selected.assign(m_scene->project().nodes.size(), false);
    m_selectedNodes = indicesOf(*m_scene, m_selection.nodes);
    for (const NodeIndex node : m_selectedNodes)
        m_selected[node] = true;
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    if (isNewAnimation)
        emit animationOpened();
    if (isNewScene)
        emit sceneChanged();
    if (isNewSelection)
        emit selectionChanged();
}

} // namespace epicycle
