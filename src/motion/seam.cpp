#include "motion/seam.h"

#include "model/text.h"

namespace epicycle {
namespace {

SharedScene withSpikeBallsCarryingOn(const SharedScene& scene)
{
    const auto stopsAtEnd = [&scene](const Action& action) {
        return action.as<SpikeBall>() && std::isfinite(action.timing.end())
               && hasReached(action.timing.end(), scene->settings().duration);
    };
    if (std::ranges::none_of(scene->project().nodes, [&](const SharedNode& node) {
            return std::ranges::any_of(node->actions, stopsAtEnd);
        }))
        return scene;

    Project project{scene->settings(), {}};
    for (const SharedNode& shared : scene->project().nodes) {
        Node node = *shared;
        for (Action& action : node.actions) {
            if (stopsAtEnd(action))
                action.timing = {.start = action.timing.start, .repeat = endless};
        }
        project.add(std::move(node));
    }
    Problems none;
    return Scene::compile(std::move(project), none);
}

SeamMiss difference(const Pose& first, const Pose& last, bool isRound)
{
    const auto beyond = [](double amount, double tolerance) { return amount <= tolerance ? 0 : amount; };
    const auto ratio = [](double a, double b) {
        return a == b ? 0 : std::abs(a - b) / std::max(std::abs(a), std::abs(b));
    };
    return {
        .distance = beyond(length(last.position - first.position), 0.25),
        .rotation = isRound ? 0 : beyond(std::abs(std::remainder(last.rotation - first.rotation, 360)), 0.1),
        .scale =
            beyond(std::max(ratio(first.scale.x, last.scale.x), ratio(first.scale.y, last.scale.y)), 0.001),
        .opacity = beyond(std::abs(last.opacity - first.opacity), 1.0 / 255),
    };
}

double severity(const SeamMiss& miss)
{
    return miss.distance + miss.rotation + 100 * (miss.scale + miss.opacity);
}

} // namespace

double timeOfSeam(const Settings& settings)
{
    return static_cast<double>(framesBefore(settings.duration, settings.fps)) / settings.fps;
}

std::string SeamMiss::amounts() const
{
    std::vector<std::string> parts;
    const auto add = [&parts](double amount, const char* unit) {
        if (amount != 0)
            parts.push_back(roundedText(amount, 1) + unit);
    };
    add(distance, " px");
    add(rotation, "°");
    add(100 * scale, "% in scale");
    add(100 * opacity, "% in opacity");
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0)
            text += i + 1 == parts.size() ? " and " : ", ";
        text += parts[i];
    }
    return text;
}

SeamFinder::SeamFinder(const SharedScene& scene)
    : m_evaluator(withSpikeBallsCarryingOn(scene))
{
    for (const Placement& placement : m_evaluator.seek(0))
        m_firstFrame.push_back(placement.pose());
}

std::vector<SeamMiss> SeamFinder::misses()
{
    const Scene& scene = m_evaluator.scene();
    const double time = timeOfSeam(scene.settings());
    m_evaluator.seek(time);
    std::vector<SeamMiss> found;
    for (NodeIndex node = 0; node < std::ssize(scene.project().nodes); ++node) {
        if (const auto miss = missOf(node, time))
            found.push_back(*miss);
    }
    return found;
}

bool SeamFinder::closesAt(double time)
{
    const auto count = static_cast<NodeIndex>(m_evaluator.scene().project().nodes.size());
    for (NodeIndex checked = 0; checked < count; ++checked) {
        if (missOf(m_lastMissed, time))
            return false;
        m_lastMissed = (m_lastMissed + 1) % count;
    }
    return true;
}

// Copies may change places, so each is matched with a place that is still free. They mostly move up by the
// same number of places, so the search begins after the last match.
std::optional<SeamMiss> SeamFinder::missOf(NodeIndex node, double time)
{
    const Scene& scene = m_evaluator.scene();
    const InstanceIndex first = scene.firstInstance(node);
    const int count = scene.graph().instanceCount(node);
    std::vector<bool> taken(static_cast<std::size_t>(count));
    int place = 0;
    for (int copy = 0; copy < count; ++copy) {
        const Pose last = m_evaluator.placement(first + copy, time).pose();
        const bool isRound =
            scene.node(node).look.as<shape::Circle>()
            && std::abs(std::abs(last.scale.x) - std::abs(last.scale.y)) <= 0.001 * std::abs(last.scale.x);
        std::optional<SeamMiss> nearest;
        for (int tried = 0; tried < count && (!nearest || severity(*nearest) != 0); ++tried) {
            if (!taken[place]) {
                const SeamMiss miss = difference(m_firstFrame[first + place], last, isRound);
                taken[place] = severity(miss) == 0;
                if (!nearest || severity(miss) < severity(*nearest))
                    nearest = miss;
            }
            place = (place + 1) % count;
        }
        if (nearest && severity(*nearest) != 0) {
            nearest->node = node;
            return nearest;
        }
    }
    return std::nullopt;
}

} // namespace epicycle
