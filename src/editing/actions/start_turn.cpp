#include "editing/actions/start_turn.h"

#include "editing/keys/key_clips.h"
#include "model/math/rounding.h"

namespace epicycle {

bool takesStartTurn(const Action& action)
{
    const auto* orbit = action.as<Orbit>();
    const auto* follower = action.as<FollowPath>();
    return action.type().runsOnTics || (follower && follower->facing != FollowPath::Facing::Unchanged)
           || (orbit && orbit->facing != Orbit::Facing::Unchanged);
}

bool followsSpikeBall(const Node& node, const Action& action)
{
    return action.type().runsOnTics && std::ranges::any_of(node.actions, [&action](const Action& other) {
               return other.type().runsOnTics && other.timing.duration > 0
                      && isSameTime(other.timing.end(), action.timing.start);
           });
}

const Action* startTurn(const Node& node, double time)
{
    const auto found = std::ranges::find_if(node.actions, [time](const Action& action) {
        return action.as<RotateBy>() && action.timing == Timing{.start = action.timing.start, .duration = 0}
               && isSameTime(action.timing.start, time) && action.id.empty();
    });
    return found == node.actions.end() ? nullptr : &*found;
}

double startTurnAngle(const Node& node, double time)
{
    const Action* turn = startTurn(node, time);
    return turn ? turn->as<RotateBy>()->angle : 0;
}

void turnFrom(Node& node, double time, double degrees)
{
    const Action* turn = startTurn(node, time);
    // A To action that starts at 0 would aim the rest pose's turn away again.
    const auto aimsFromRest = [](const Action& action) {
        return action.type().replays && hasReached(0, action.timing.start)
               && (action.type().circles() || action.type().changes == PosePart::Rotation);
    };
    if (!turn && hasReached(0, time) && std::ranges::none_of(node.actions, aimsFromRest)
        && clipsOn(node, {Part::Node, "rotation"}).empty()) {
        node.rest.rotation = roundForFile(unwrapNear(node.rest.rotation + degrees, 0.01));
        return;
    }
    const double angle = roundForFile(std::remainder(startTurnAngle(node, time) + degrees, 360));
    const bool isNeeded = std::abs(angle) > 0.001;
    if (turn && isNeeded)
        node.find(turn->serial)->effect = RotateBy{angle};
    else if (turn)
        node.actions.erase(node.actions.begin() + (turn - node.actions.data()));
    else if (isNeeded)
        node.add({RotateBy{angle}, {.start = time, .duration = 0}});
}

} // namespace epicycle
