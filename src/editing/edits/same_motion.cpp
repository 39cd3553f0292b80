#include "editing/edits/same_motion.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(SameMotion)
};

} // namespace

MotionComparison::MotionComparison(const SharedScene& before, Draft& draft, Space space)
    : m_before(before)
    , m_after(draft.settle())
    , m_space(space)
{
}

std::vector<double> MotionComparison::timesFor(InstanceIndex before, InstanceIndex after) const
{
    constexpr double aside = 0.000'37; // Off the instants at which things jump.
    constexpr std::size_t mostSteps = 32;
    double horizon = m_before.scene().animation().duration;
    std::vector<double> times{aside};
    for (const auto& [scene, instance] :
         {std::pair(&m_before.scene(), before), std::pair(&m_after.scene(), after)}) {
        const std::vector<Action>& actions = scene->nodeOf(instance).actions;
        const Instance& copy = scene->instances()[instance];
        for (std::size_t i = 0; i < actions.size(); i += 1 + actions.size() / mostSteps) {
            const Timing& timing = actions[i].timing;
            const double start = timing.start + timing.waitOf(copy.placeInRing) + copy.delay;
            for (const double passes : {0.0, 0.13, 0.41, 0.77, 1.0, 1.29})
                times.push_back(start + passes * timing.duration + aside);
            times.push_back(std::max(aside, start - aside));
            horizon = std::max(horizon, timing.repeat == endless ? start : timing.playsUntil());
        }
    }
    // Multiples of the golden ratio never keep step with a repeat.
    constexpr int spread = 32;
    for (int i = 1; i <= spread; ++i)
        times.push_back(std::fmod(i * std::numbers::phi, 1) * horizon);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

QString MotionComparison::differenceAt(InstanceIndex before, InstanceIndex after, double time,
                                       MotionTolerance tolerance)
{
    const auto transformIn = [&](Evaluator& evaluator, InstanceIndex instance) {
        return m_space == Space::Stage ? evaluator.placement(instance, time).transform
                                       : evaluator.pose(instance, time).transform();
    };
    const Affine old = transformIn(m_before, before);
    const Affine now = transformIn(m_after, after);
    const auto says = [&](const QString& what) {
        return Messages::tr("%1 would be %2 at %3")
            .arg(toQt(m_before.scene().nodeOf(before).displayName()), what,
                 Wording::quantity(time, Unit::Seconds));
    };
    // Numbers in the file are rounded, which tells more on what is far out or very small.
    if (const double distance = length(now.origin - old.origin);
        distance > tolerance.pixels + 1e-4 * length(old.origin))
        return says(Messages::tr("%1 away").arg(Wording::quantity(distance, Unit::Pixels)));
    for (const auto& [was, is] : {std::pair(old.xAxis, now.xAxis), std::pair(old.yAxis, now.yAxis)}) {
        if (std::isfinite(tolerance.degrees)
            && length(is - was) > toRadians(tolerance.degrees) * length(was) + 5e-4)
            return says(Messages::tr("turned or stretched differently"));
    }
    return {};
}

QString MotionComparison::difference(InstanceIndex before, InstanceIndex after, MotionTolerance tolerance)
{
    for (const double time : timesFor(before, after)) {
        if (QString found = differenceAt(before, after, time, tolerance); !found.isEmpty())
            return found;
    }
    return {};
}

QString MotionComparison::differenceOfNode(const NodeId& id, MotionTolerance tolerance)
{
    const NodeIndex before = m_before.scene().graph().find(id);
    const NodeIndex after = m_after.scene().graph().find(id);
    const int count = m_before.scene().graph().instanceCount(before);
    // A node that has joined or left a ring has only its own copies on both sides.
    for (const int copy : sampleOfCopies(count == m_after.scene().graph().instanceCount(after)
                                             ? count
                                             : m_before.scene().node(before).copies)) {
        if (QString found = difference(m_before.scene().firstInstance(before) + copy,
                                       m_after.scene().firstInstance(after) + copy, tolerance);
            !found.isEmpty())
            return found;
    }
    return {};
}

std::vector<int> sampleOfCopies(int count)
{
    const int wanted = std::min(count, 8);
    std::vector<int> copies{0};
    for (int i = 1; i < wanted; ++i)
        copies.push_back(i * (count - 1) / (wanted - 1));
    return copies;
}

void refuseIfDifferent(const QString& difference, const QString& reason)
{
    if (!difference.isEmpty())
        throw Refusal(Messages::tr("%1 (%2.)").arg(reason, difference));
}

} // namespace epicycle
