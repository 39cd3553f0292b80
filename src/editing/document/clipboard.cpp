#include "editing/document/clipboard.h"

#include "editing/animations/animation_edits.h"
#include "editing/edits/deleting.h"
#include "editing/edits/joins.h"
#include "editing/edits/new_nodes.h"
#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"
#include "editing/wording.h"
#include "format/project_writer.h"
#include "render/qt_conversions.h"
#include "storage/project_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <set>

namespace epicycle {
namespace {

// Its data is "keys" if the nodes' actions are there only for the keys to be on.
constexpr auto actionsMimeType = "application/x-epicycle-actions";

/// Strips the nodes of all but the selected actions and keys.
void keepSelected(Draft& draft, const Selection& selection)
{
    const std::set<ActionRef> actions(selection.actions.begin(), selection.actions.end());
    const std::set<NodeId> nodes(selection.nodes.begin(), selection.nodes.end());
    keepSelectedKeys(draft, selection);
    for (const SharedNode& node : draft.scene().project().nodes) {
        draft.edit(node->id).stored.clear();
        std::erase_if(draft.edit(node->id).actions, [&](const Action& action) {
            return !nodes.contains(node->id)
                   || (!actions.empty() && !action.type().isKeys()
                       && !actions.contains({node->id, action.serial}));
        });
    }
}

double firstTimeIn(std::span<const Node> carriers, bool hasActions)
{
    double first = endless;
    for (const Node& carrier : carriers) {
        for (const Action& action : carrier.actions) {
            if (!action.type().isKeys() && hasActions)
                first = std::min(first, action.timing.start);
            else if (action.type().isKeys() && (!hasActions || actionKeyedBy(carrier, action) == noSerial))
                first = std::min(first, timedKeys(carrier, action).front().time);
        }
    }
    return first;
}

/// Keys from several nodes go back to their own, if those are selected.
void pasteKeysOf(Draft& draft, std::span<const Node> carriers, double shift, bool hasActions)
{
    const std::vector<NodeId> targets = draft.selection().nodes;
    const bool isFromSeveral =
        std::ranges::count_if(carriers, [](const Node& node) { return keyCount(node) > 0; }) > 1;
    for (const Node& carrier : carriers) {
        const bool goesHome = isFromSeveral && std::ranges::count(targets, carrier.id) > 0;
        for (const Action& clip : carrier.actions) {
            if (!clip.type().isKeys() || (hasActions && actionKeyedBy(carrier, clip) != noSerial))
                continue;
            for (const NodeId& target : goesHome ? std::span(&carrier.id, 1) : std::span(targets)) {
                if (!pasteKeys(draft, target, carrier, clip, shift))
                    draft.notice() = Clipboard::tr("%1 has no %2, so those keys were left out.")
                                         .arg(toQt(draft.node(target).displayName()),
                                              Wording::keyedProperty(carrier, clip).toLower());
            }
        }
    }
}

/// Points the actions at new, bare pivots in place of those that this project lacks.
void bringPivots(Draft& draft, std::span<Node> carriers)
{
    std::unordered_map<NodeId, NodeId> brought;
    std::set<NodeId> paths;
    for (const Node& carrier : carriers) {
        for (const Action& action : carrier.actions) {
            if (action.type().followsOutline)
                paths.insert(*action.pivotNode());
        }
    }
    for (Node& carrier : carriers) {
        carrier.parent.clear();
        forEachReference(carrier, [&](NodeId& id) {
            NodeId& pivot = brought[id];
            if (const auto source = std::ranges::find(carriers, id, &Node::id); pivot.empty())
                pivot = draft.add({.name = draft.claimName(source->displayName()),
                                   .rest = source->rest,
                                   .look = paths.contains(source->id) ? source->look : Look{}});
            id = pivot;
        });
    }
}

void pasteOnSelection(Draft& draft, std::span<const SharedNode> nodes, double time, bool hasActions,
                      bool isAtHome)
{
    if (draft.selection().nodes.empty())
        throw Refusal(Clipboard::tr("Select the node to paste the actions or keys on."));
    std::vector<Node> carriers;
    for (const SharedNode& node : nodes)
        carriers.push_back(*node);
    if (hasActions && !isAtHome)
        bringPivots(draft, carriers);

    const double shift = time - firstTimeIn(carriers, hasActions);
    std::vector<ActionRef> pasted;
    for (const Node& carrier : carriers) {
        for (const Action& action : carrier.actions) {
            if (!hasActions || action.type().isKeys())
                continue;
            for (const NodeId& target : draft.selection().nodes)
                pasted.push_back(
                    {target, addActionWithKeys(draft.edit(target), carrier, action.serial, shift)});
        }
    }
    draft.selection().keys.clear();
    pasteKeysOf(draft, carriers, shift, hasActions);

    if (joinAddedActions(draft, pasted))
        draft.notice() = Clipboard::tr(
            "What was pasted now starts where the node is, so its radius or phase has changed.");
    draft.selection().actions = std::move(pasted);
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
        if (!selection.isOfWholeNodes()) {
            for (Draft* draft : {&originals, &alone})
                keepSelected(*draft, selection);
        }
        originals.settle();
        alone.settle();
    } catch (const Refusal& refusal) {
        emit m_document.refused(refusal.what());
        return false;
    }
    m_originals = {originals.settings(), selectedBranches(originals)};
    Project copied{.nodes = alone.scene().project().nodes};
    if (const Settings& settings = alone.settings();
        settings.hasSeveralAnimations() && selection.isOfWholeNodes())
        copied.settings = {.animations = settings.animations, .openAnimation = settings.openAnimation};
    m_text = QByteArray::fromStdString(
        writeProject(withImagesRelocated(copied, m_document.imageFolder(), QDir::root())));

    auto* data = new QMimeData;
    data->setText(m_text);
    if (!selection.isOfWholeNodes())
        data->setData(actionsMimeType, selection.actions.empty() ? "keys" : "actions");
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool Clipboard::originalsFit(const QByteArray& text) const
{
    if (m_originals.nodes.empty() || text != m_text)
        return false;
    std::unordered_set<NodeId> copied;
    for (const SharedNode& node : m_originals.nodes)
        copied.insert(node->id);
    bool fits = true;
    for (const SharedNode& original : m_originals.nodes) {
        Node node = *original;
        forEachReference(node, [&](const NodeId& id) {
            fits = fits && (copied.contains(id) || m_document.scene()->graph().find(id) != noIndex);
        });
    }
    return fits;
}

void Clipboard::paste(double time)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray text = data ? data->text().toUtf8() : QByteArray();
    const QByteArray contents = data ? data->data(actionsMimeType) : QByteArray();
    const bool isAtHome = originalsFit(text);
    m_document.apply(tr("Paste"), [&](Draft& draft) {
        Project source = m_originals;
        if (!isAtHome) {
            const SharedScene scene = readProject(text.toStdString()).scene;
            if (!scene)
                throw Refusal(tr("There is nothing to paste. Copy some nodes, actions or keys first."));
            source = withImagesRelocated(scene->project(), QDir::root(), m_document.imageFolder());
        }
        if (!contents.isEmpty())
            pasteOnSelection(draft, source.nodes, time, contents != "keys", isAtHome);
        else
            addCopies(draft, withAnimationsMatched(draft, source, isAtHome));
    });
}

} // namespace epicycle
