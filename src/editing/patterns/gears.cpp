#include "editing/patterns/gears.h"

#include "editing/keys/key_clips.h"
#include "motion/analysis/likeness.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Gears)
};

struct Gear {
    Vec2 position;
    double direction = 1;
};

bool isTurn(const Action& action)
{
    return action.as<RotateBy>() && action.timing.duration > 0;
}

/// The node's turn, which is made if it has none.
Action& turnOf(Node& node, double duration)
{
    if (std::ranges::none_of(node.actions, isTurn))
        node.add({RotateBy{}, {.duration = duration}});
    Action& turn = *std::ranges::find_if(node.actions, isTurn);
    if (std::ranges::count_if(node.actions, isTurn) > 1 || !clipsOnAction(node, turn.serial).empty())
        throw Refusal(
            Messages::tr("%1 has several turns, or keys on its turn. Gears share one plain Rotate by.")
                .arg(toQt(node.displayName())));
    return turn;
}

} // namespace

void turnAsGears(Draft& draft)
{
    const std::vector<NodeId>& ids = draft.selection().nodes;
    if (ids.size() < 2)
        throw Refusal(Messages::tr("Select the gear that drives, and then the others."));
    const Action drive = turnOf(draft.edit(ids.front()), draft.animation().duration);
    const double teethTimesAngle = teethOf(draft.node(ids.front()).look) * drive.as<RotateBy>()->angle;
    std::vector<Gear> gears;
    for (const NodeId& id : ids) {
        Node& node = draft.edit(id);
        if (teethOf(node.look) == 1)
            throw Refusal(
                Messages::tr(
                    "%1 has no teeth. Use a star, or give an image's number of teeth as its Symmetry.")
                    .arg(toQt(node.displayName())));
        const Vec2 position = draft.evaluator().placement(draft.firstInstance(id), 0).position();
        const auto nearest = std::ranges::min_element(
            gears, {}, [position](const Gear& gear) { return length(gear.position - position); });
        const double direction = nearest == gears.end() ? 1 : -nearest->direction;
        gears.push_back({position, direction});
        Action& turn = turnOf(node, draft.animation().duration);
        turn.timing = drive.timing;
        turn.as<RotateBy>()->angle = direction * teethTimesAngle / teethOf(node.look);
    }
}

} // namespace epicycle
