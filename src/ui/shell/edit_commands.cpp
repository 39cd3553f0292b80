#include "ui/shell/edit_commands.h"

#include "editing/edits/action_edits.h"
#include "editing/edits/deleting.h"
#include "editing/edits/importing.h"
#include "editing/edits/markers.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/edits/path_points.h"
#include "editing/edits/reparenting.h"
#include "editing/edits/ring_expansion.h"
#include "editing/keys/key_edits.h"
#include "editing/wording.h"
#include "export/snippets/snippets.h"
#include "render/qt_conversions.h"
#include "ui/entry.h"
#include "ui/files/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace epicycle {

EditCommands::EditCommands(Workspace& workspace)
    : m_workspace(workspace)
    , m_document(workspace.document)
    , m_clipboard(m_document)
{
    connect(&m_document, &Document::statusChanged, this, &EditCommands::historyChanged);
    connect(&m_document, &Document::selectionChanged, this, &EditCommands::targetsChanged);
    connect(&m_document, &Document::settled, this, &EditCommands::targetsChanged);
    connect(&m_document, &Document::wasReset, this, [this] { m_clipboard.forgetOriginals(); });
}

bool EditCommands::canConvert() const
{
    const auto evaluator = std::make_shared<Evaluator>(m_document.scene());
    return std::ranges::any_of(actionsInFocus(), [&evaluator](const ActionRef& action) {
        return canConvertToOrbit(StepView::of(evaluator, action));
    });
}

bool EditCommands::canExpandRing() const
{
    const Scene& scene = m_workspace.scene();
    return std::ranges::any_of(indicesOf(scene, m_document.selection().nodes),
                               [&scene](NodeIndex node) { return scene.node(node).copies > 1; });
}

QVariantList EditCommands::actionTypes()
{
    QVariantList entries;
    for (const Action& action : Action::prototypes()) {
        if (!action.type().isKeys())
            entries << Entry{toQt(action.type().key), Wording::ofModel(action.type().label),
                             Wording::ofModel(action.type().help)};
    }
    return entries;
}

QVariantList EditCommands::codeLanguages() const
{
    QVariantList entries;
    if (const auto actions = actionsInFocus(); actions.size() == 1) {
        for (const SnippetLanguage& language :
             snippetLanguagesFor(*findAction(m_workspace.scene(), actions[0])))
            entries << Entry{language.name, language.name, language.engine};
    }
    return entries;
}

void EditCommands::copyAsCode(const QString& language)
{
    const auto actions = actionsInFocus();
    if (actions.size() != 1)
        return;
    const NodeIndex node = m_workspace.scene().graph().find(actions[0].node);
    const Action* action = findAction(m_workspace.scene(), actions[0]);
    const auto index = static_cast<std::size_t>(action - m_workspace.scene().node(node).actions.data());
    for (const SnippetLanguage& offered : snippetLanguagesFor(*action)) {
        if (language != offered.name)
            continue;
        const Snippet snippet = offered.write({m_document.scene(), node, index});
        if (!snippet.code.isEmpty())
            QGuiApplication::clipboard()->setText(snippet.code);
        emit m_workspace.noticed(snippet.code.isEmpty()
                                     ? snippet.remark
                                     : tr("Copied as %1. %2").arg(language, snippet.remark).trimmed());
    }
}

void EditCommands::cut()
{
    if (m_clipboard.copy(time()))
        m_document.apply(tr("Cut"),
                         m_document.selection().isOfWholeNodes() ? deleteNodes : deleteActionsAndKeys);
}

void EditCommands::duplicate()
{
    m_document.apply(tr("Duplicate"), [this](Draft& draft) {
        if (draft.selection().isOfWholeNodes() || draft.selection().areActionsNew)
            duplicateNodes(draft, time());
        else if (draft.selection().actions.empty())
            duplicateKeys(draft, time());
        else
            duplicateActions(draft);
    });
}

void EditCommands::remove()
{
    if (const auto point = m_workspace.selectedPoint()) {
        m_document.apply(tr("Delete point"), [&](Draft& draft) {
            deletePoint(*draft.edit(draft.selection().nodes.front()).look.as<shape::Path>(), *point);
        });
        return m_workspace.selectPoint({});
    }
    if (m_document.selection().isOfWholeNodes())
        m_document.apply(tr("Delete"), deleteNodes);
    else
        m_document.apply(m_document.selection().actions.empty() ? tr("Delete keys") : tr("Delete action"),
                         deleteActionsAndKeys);
}

void EditCommands::selectAll()
{
    Selection all;
    for (const SharedNode& node : m_workspace.scene().project().nodes)
        all.nodes.push_back(node->id);
    m_document.select(all);
}

void EditCommands::group()
{
    m_document.apply(tr("Group"), [this](Draft& draft) { groupNodes(draft, time()); });
}

void EditCommands::ungroup()
{
    m_document.apply(tr("Ungroup"), [this](Draft& draft) { ungroupNodes(draft, time()); });
}

void EditCommands::expandRings()
{
    m_document.apply(tr("Expand ring"), epicycle::expandRings);
}

void EditCommands::nudge(double x, double y)
{
    m_document.apply(tr("Nudge"), [&](Draft& draft) { moveSelection(draft, {x, y}, m_workspace.moment()); });
}

void EditCommands::rotateAroundPoint(double x, double y, double angle, int mode)
{
    m_document.apply(tr("Rotate around point"), [&](Draft& draft) {
        rotateSelectionAround(draft, {x, y}, angle, static_cast<RotationMode>(mode), m_workspace.moment());
    });
}

void EditCommands::chooseImage()
{
    FileDialogs::chooseManyToOpen(this, tr("Add images"), FileDialogs::imageFilter(),
                                  m_document.folder().path(),
                                  [this](const QStringList& files) { importFiles(files, {}); });
}

void EditCommands::addImages(const QList<QUrl>& files, QPointF position)
{
    QStringList paths;
    for (const QUrl& url : files)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.fileName());
    importFiles(paths, position);
}

void EditCommands::importFiles(const QStringList& paths, QPointF position)
{
    std::vector<std::shared_ptr<const Picture>> held;
    m_document.apply(tr("Add image"), [&](Draft& draft) {
        held = importImages(draft, paths, m_document.imageFolder(), fromQt(position));
    });
}

void EditCommands::addAction(const QString& type)
{
    const auto prototype = Action::ofType(type.toStdString());
    if (!prototype)
        return;
    if (m_workspace.scene().project().nodes.empty())
        emit m_workspace.noticed(
            tr("There is nothing to move yet. Pick a shape in the tool bar and click the stage."));
    else if (prototype->type().emits)
        m_workspace.setTool({Workspace::Tool::AddEmitter, "stream"});
    else if (prototype->type().circles())
        m_workspace.setTool({Workspace::Tool::AddAction, type});
    else if (!hasSelection())
        emit m_workspace.noticed(tr("Select the node that should get the action first."));
    else
        m_document.apply(Wording::ofModel(prototype->type().label), [&](Draft& draft) {
            prototype->type().letsGo ? addRelease(draft, time(), false)
                                     : addPlainAction(draft, *prototype, time());
        });
}

void EditCommands::removeActions()
{
    m_document.apply(tr("Delete action"), deleteActions);
}

std::vector<ActionRef> EditCommands::selectedClips() const
{
    std::vector<ActionRef> clips = m_document.selection().actions;
    for (const SelectedKeys& keys :
         byClip(clips.empty() ? m_document.selection().keys : std::vector<KeyRef>()))
        clips.push_back(keys.clip);
    return clips;
}

QString EditCommands::clipName() const
{
    const std::vector<ActionRef> clips = selectedClips();
    return clips.empty() ? QString() : toQt(findAction(m_workspace.scene(), clips.front())->name);
}

void EditCommands::renameClips(const QString& name)
{
    m_document.apply(tr("Rename clip"), [&](Draft& draft) {
        for (const ActionRef& clip : selectedClips())
            draft.edit(clip).name = name.trimmed().toStdString();
    });
}

void EditCommands::reverse()
{
    m_document.apply(tr("Reverse"), reverseSelection);
}

void EditCommands::switchForms()
{
    m_document.apply(tr("Switch By and To"), epicycle::switchForms);
}

void EditCommands::convertToOrbits()
{
    m_document.apply(tr("Convert to orbit"), epicycle::convertToOrbits);
}

void EditCommands::addMarker()
{
    m_document.apply(tr("Add marker"), [this](Draft& draft) {
        epicycle::addMarker(draft, time());
        draft.notice() = tr("Double-click the marker to name it.");
    });
}

void EditCommands::renameMarker(int index, const QString& name)
{
    m_document.apply(tr("Rename marker"), [&](Draft& draft) { epicycle::renameMarker(draft, index, name); });
}

void EditCommands::removeMarker(int index)
{
    m_document.apply(tr("Delete marker"), [index](Draft& draft) { epicycle::removeMarker(draft, index); });
}

} // namespace epicycle
