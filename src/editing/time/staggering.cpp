#include "editing/time/staggering.h"

#include "editing/keys/key_edits.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Staggering)
};

/// Returns false for a spike ball, which cannot wait.
bool delay(Action& action, double seconds)
{
    const bool isStartTurn = action.as<RotateBy>() && action.timing.duration == 0;
    if (!action.type().runsOnTics && !isStartTurn)
        action.timing.wait = roundTime(action.timing.wait + seconds);
    return seconds == 0 || !action.type().runsOnTics;
}

/// For a lone node or clip, it is the copies of its ring that take turns.
void staggerCopies(Draft& draft, double step)
{
    const Selection& selection = draft.selection();
    const NodeGraph& graph = draft.scene().graph();
    if (selection.nodes.empty() || graph.ring(graph.find(selection.nodes.front())) == noIndex)
        throw Refusal(Messages::tr("Select several nodes or clips to stagger, or a ring."));
    if (selection.isOfWholeNodes())
        setStagger(draft.edit(selection.nodes.front()), std::abs(step));
    else if (Action& clip =
                 draft.edit(selection.keys.empty() ? selection.actions.front() : selection.keys.front().clip);
             !clip.type().runsOnTics)
        clip.timing.stagger = std::abs(step);
}

} // namespace

std::vector<const Action*> clipsToStagger(const Node& node)
{
    std::vector<const Action*> clips;
    for (const bool circling : {false, true}) {
        for (const Action& action : node.actions) {
            if (action.type().circles() == circling && !action.type().runsOnTics
                && action.timing.duration > 0)
                clips.push_back(&action);
        }
        if (!clips.empty())
            break;
    }
    return clips;
}

void setStagger(Node& node, double step)
{
    const std::vector<const Action*> clips = clipsToStagger(node);
    if (clips.empty())
        throw Refusal(
            Messages::tr("The copies of %1 have nothing to take turns at. Add some keys or a preset first.")
                .arg(toQt(node.displayName())));
    for (const Action* clip : clips)
        node.find(clip->serial)->timing.stagger = step;
}

double delayToFillLoop(const Node& node, const Animation& animation)
{
    return animation.duration / node.copies;
}

bool delayFillsLoop(const Node& node, const Animation& animation)
{
    return node.copies > 1 && animation.wraps()
           && std::abs(node.delay - delayToFillLoop(node, animation)) < 1e-6;
}

void staggerSelection(Draft& draft, double step)
{
    const Selection selection = draft.selection();
    const bool isByNode = selection.nodes.size() > 1;
    const std::vector<SelectedKeys> clips = byClip(selection.keys);
    const std::size_t count = isByNode ? selection.nodes.size() : selection.actions.size() + clips.size();
    if (count < 2)
        return staggerCopies(draft, step);

    std::unordered_map<NodeId, std::size_t> places;
    for (const NodeId& id : selection.nodes)
        places.emplace(id, places.size());
    std::size_t next = 0;
    // A negative step begins with the last.
    const auto delayOf = [&](const NodeId& node) {
        const std::size_t place = isByNode ? places.at(node) : next++;
        return std::abs(step) * static_cast<double>(step < 0 ? count - 1 - place : place);
    };

    bool haveAllWaited = true;
    for (const ActionRef& action : selection.actions)
        haveAllWaited = delay(draft.edit(action), delayOf(action.node)) && haveAllWaited;
    std::vector<KeyRef> keys;
    for (const auto& [clip, indices] : clips) {
        draft.selection().keys.clear();
        for (const std::size_t index : indices)
            draft.selection().keys.push_back({clip, index});
        changeKeys(draft, [seconds = delayOf(clip.node)](Key& key) { key.time += seconds; });
        std::ranges::move(draft.selection().keys, std::back_inserter(keys));
    }
    draft.selection().keys = std::move(keys);

    for (const NodeId& id : selection.isOfWholeNodes() ? selection.nodes : std::vector<NodeId>()) {
        for (Action& action : draft.edit(id).actions)
            haveAllWaited = delay(action, delayOf(id)) && haveAllWaited;
    }
    if (!haveAllWaited)
        draft.notice() = Messages::tr("A spike ball cannot wait, so it was left as it is.");
}

} // namespace epicycle
