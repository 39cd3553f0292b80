#include "editing/document/clipboard.h"

#include "editing/edits/deleting.h"
#include "editing/edits/joins.h"
#include "editing/edits/new_nodes.h"
#include "format/project_writer.h"
#include "storage/project_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace epicycle {
namespace {

constexpr auto actionsMimeType = "application/x-epicycle-actions";

/// Strips the nodes of all but the selected actions.
void keepSelectedActions(Draft& draft, std::span<const ActionRef> selected)
{
    std::unordered_map<NodeId, std::vector<Action>> kept;
    for (const ActionRef& action : selected)
        kept[action.node].push_back(draft.action(action));
    for (const SharedNode& node : draft.scene().project().nodes)
        draft.edit(node->id).actions = std::move(kept[node->id]);
}

void pasteActions(Draft& draft, std::span<const SharedNode> carriers, double time, bool bringsPivots)
{
    const std::vector<NodeId> targets = draft.selection().nodes;
    if (targets.empty())
        throw Refusal(Clipboard::tr("Select the node to paste the actions on."));

    Node all;
    for (const SharedNode& carrier : carriers)
        all.actions.insert(all.actions.end(), carrier->actions.begin(), carrier->actions.end());
    std::unordered_map<NodeId, NodeId> brought;
    for (NodeId* reference : bringsPivots ? referencesOf(all) : std::vector<NodeId*>{}) {
        NodeId& pivot = brought[*reference];
        if (const auto source = std::ranges::find(carriers, *reference, &Node::id); pivot.empty())
            pivot = draft.add({.name = draft.claimName((*source)->displayName()), .rest = (*source)->rest});
        *reference = pivot;
    }

    double first = endless;
    for (const Action& action : all.actions)
        first = std::min(first, action.timing.start);
    std::vector<ActionRef> pasted;
    for (Action& action : all.actions) {
        action.timing.start = action.timing.start - first + time;
        for (const NodeId& target : targets)
            pasted.push_back(draft.add(target, action));
    }
    if (joinAddedActions(draft, pasted))
        draft.notice() = Clipboard::tr(
            "What was pasted now starts where the node is, so its radius or phase has changed.");
    draft.selection() = Selection::ofActions(std::move(pasted));
}

} // namespace

bool Clipboard::copy(double time)
{
    const Selection& selection = m_document.selection();
    if (selection.nodes.empty())
        return false;
    Draft originals(m_document.scene(), selection);
    Draft alone(m_document.scene(), selection);
    try {
        deleteOtherNodes(alone, time);
        alone.settle();
        if (!selection.actions.empty()) {
            for (Draft* draft : {&originals, &alone})
                keepSelectedActions(*draft, selection.actions);
        }
        originals.settle();
        alone.settle();
    } catch (const Refusal& refusal) {
        emit m_document.refused(refusal.what());
        return false;
    }
    m_originals = selectedBranches(originals);
    m_text = QByteArray::fromStdString(writeProject(withImagesRelocated(
        {.nodes = alone.scene().project().nodes}, m_document.imageFolder(), QDir::root())));

    auto* data = new QMimeData;
    data->setText(m_text);
    if (!selection.actions.empty())
        data->setData(actionsMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool Clipboard::originalsFit(const QByteArray& text) const
{
    if (m_originals.empty() || text != m_text)
        return false;
    std::unordered_set<NodeId> copied;
    for (const SharedNode& node : m_originals)
        copied.insert(node->id);
    return std::ranges::all_of(m_originals, [&](const SharedNode& original) {
        Node node = *original;
        return std::ranges::all_of(referencesOf(node), [&](const NodeId* id) {
            return copied.contains(*id) || m_document.scene()->graph().find(*id) != noIndex;
        });
    });
}

void Clipboard::paste(double time)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray text = data ? data->text().toUtf8() : QByteArray();
    const bool holdsActions = data && data->hasFormat(actionsMimeType);
    const bool isAtHome = originalsFit(text);
    m_document.apply(tr("Paste"), [&](Draft& draft) {
        std::vector<SharedNode> nodes = m_originals;
        if (!isAtHome) {
            const SharedScene scene = readProject(text.toStdString()).scene;
            if (!scene)
                throw Refusal(tr("There is nothing to paste. Copy some nodes or actions first."));
            nodes = withImagesRelocated(scene->project(), QDir::root(), m_document.imageFolder()).nodes;
        }
        if (holdsActions)
            pasteActions(draft, nodes, time, !isAtHome);
        else
            addCopies(draft, nodes);
    });
}

} // namespace epicycle
