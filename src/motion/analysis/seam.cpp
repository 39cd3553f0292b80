#include "motion/analysis/seam.h"

#include "model/text.h"
#include "motion/analysis/likeness.h"
#include "motion/height.h"
#include <ranges>

namespace epicycle {
namespace {

SharedScene withSpikeBallsCarryingOn(const SharedScene& scene)
{
    const auto stopsAtEnd = [&scene](const Action& action) {
        return action.type().runsOnTics && std::isfinite(action.timing.end())
               && hasReached(action.timing.end(), scene->animation().duration);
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

constexpr double opacityTolerance = 1.0 / 255;
constexpr double distanceTolerance = 0.25;

/// Points within the tolerance of each other are in the same cell, or in neighbours.
std::pair<int, int> cellOf(Vec2 point)
{
    const auto along = [](double value) {
        return std::isnan(value)
                   ? 0
                   : static_cast<int>(std::clamp(std::floor(value / distanceTolerance), -1e9, 1e9));
    };
    return {along(point.x), along(point.y)};
}

double severity(const SeamMiss& miss)
{
    return miss.distance + miss.rotation + 100 * (miss.scale + miss.opacity) + miss.flipbookFrames
           + (miss.keyed.empty() ? 0 : 1);
}

/// Even one that stands still may be run by keys.
const shape::Image* flipbookOf(const Node& node)
{
    const auto* image = node.look.as<shape::Image>();
    return image && image->frames > 1 && !image->frame ? image : nullptr;
}

/// The keys that can be seen without moving anything.
auto lookChannels(const Scene& scene, NodeIndex node)
{
    const NodeKeys* keys = scene.keysOf(node);
    return (keys ? keys->channels() : std::span<const KeyChannel>())
           | std::views::filter([&owner = scene.node(node)](const KeyChannel& channel) {
                 return isDrawn(owner, channel.target.address.part);
             });
}

// The eye takes whatever is in the same place for the same body, however else the two differ.
std::optional<SeamMiss> nearestMiss(const auto& candidates, const auto& missOf)
{
    const auto rank = [](const SeamMiss& miss) { return std::pair(miss.distance, severity(miss)); };
    std::optional<SeamMiss> nearest;
    for (const auto& candidate : candidates) {
        if (const SeamMiss miss = missOf(candidate);
            severity(miss) != 0 && (!nearest || rank(miss) < rank(*nearest)))
            nearest = miss;
    }
    return nearest;
}

} // namespace

const shape::Image* runningFlipbook(const Node& node)
{
    const auto* image = flipbookOf(node);
    return image && image->frameRate > 0 ? image : nullptr;
}

double flipbookMiss(const shape::Image& flipbook, double framesPlayed, double fps)
{
    const double miss = std::abs(std::remainder(framesPlayed, flipbook.frames));
    return miss <= std::min(flipbook.frameRate / fps, 1.0) / 2 ? 0 : miss;
}

double timeOfSeam(const Settings& settings)
{
    return static_cast<double>(framesBefore(settings.animation().duration, settings.fps)) / settings.fps;
}

double startOfLoop(const Settings& settings)
{
    return static_cast<double>(framesBefore(settings.animation().loopStart(), settings.fps)) / settings.fps;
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
    add(flipbookFrames, roundedText(flipbookFrames, 1) == "1" ? " flipbook frame" : " flipbook frames");
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0)
            text += i + 1 == parts.size() ? " and " : ", ";
        text += parts[i];
    }
    return text;
}

std::string SeamMiss::description() const
{
    std::string text = amounts().empty() ? "ends" : "ends " + amounts() + " from its start";
    if (!keyed.empty())
        text += (amounts().empty() ? " with another " : ", with another ")
                + (lowerCase(keyed.front()) + std::string(keyed.substr(1)));
    return text;
}

SeamFinder::SeamFinder(const SharedScene& scene, CancelCheck checkCancelled)
    : m_evaluator(withSpikeBallsCarryingOn(scene))
    , m_checkCancelled(std::move(checkCancelled))
    , m_hidden(scene->hiddenNodes())
{
    for (NodeIndex node = 0; node < std::ssize(m_hidden); ++node) {
        m_hasHeights = m_hasHeights || scene->node(node).height != 0
                       || (scene->keysOf(node) && scene->keysOf(node)->find({Part::Node, "height"}))
                       || std::ranges::any_of(scene->node(node).vary, [](const Vary& vary) {
                              return isSameWord(vary.property, "height");
                          });
    }
    const double start = startOfLoop(scene->settings());
    const auto count = static_cast<InstanceIndex>(m_evaluator.seek(start).size());
    m_firstFrame.reserve(scene->instances().size());
    for (InstanceIndex instance = 0; instance < count; ++instance)
        m_firstFrame.push_back(appearanceOf(instance, start));
    m_copiesByCell.reserve(m_firstFrame.size());
    for (const Appearance& first : m_firstFrame)
        m_copiesByCell.emplace_back(cellOf(first.pose.position), scene->instances()[first.instance].copy);
    m_startsInView.assign(m_hidden.size(), true);
    for (const Appearance& first : m_firstFrame) {
        if (!first.isVisible || first.pose.opacity <= 2 * opacityTolerance)
            m_startsInView[scene->instances()[first.instance].node] = false;
    }
    for (NodeIndex node = 0; node < std::ssize(m_hidden); ++node)
        std::ranges::sort(std::span(m_copiesByCell)
                              .subspan(scene->firstInstance(node), scene->graph().instanceCount(node)));
}

SeamFinder::Appearance SeamFinder::appearanceOf(InstanceIndex instance, double time)
{
    m_checkCancelled();
    const Scene& scene = m_evaluator.scene();
    const Node& node = scene.nodeOf(instance);
    const Placement placement = m_evaluator.placement(instance, time);
    const auto* flipbook = flipbookOf(node);
    // A trail and a link keep their width when the node is scaled to nothing.
    const NodeIndex index = scene.instances()[instance].node;
    const auto changed = scene.hasKeys(index, Part::Look) || scene.varies(index, Part::Look)
                             ? std::optional(scene.lookAt(instance, time))
                             : std::nullopt;
    const Look& look = changed ? *changed : node.look;
    const bool isBlank = placement.transform.isCollapsed() || (changed && look.isBlank());
    const bool hasSize = !isBlank || node.hasLines();
    Appearance appearance{placement.pose(), 0, hasSize && !(placement.opacity <= opacityTolerance), instance,
                          symmetryOf(look)};
    if (m_hasHeights)
        appearance.z = zOf(scene, instance, time,
                           [&](InstanceIndex any) { return m_evaluator.placement(any, time).depth; });
    if (isDrawn(node, Part::Route))
        appearance.routeReach = reachOf(routeLineOf(m_evaluator, instance, time));
    if (flipbook && !look.as<shape::Image>()->frame)
        appearance.flipbookFrame = look.as<shape::Image>()->frameRate * scene.clock(instance, time);

    for (const KeyChannel& channel : lookChannels(scene, index))
        appearance.keyedValues.push_back(
            asSeen(channel.target, scene.keysOf(index)->valueOf(channel, scene.copyTime(instance, time)),
                   look.pattern));
    return appearance;
}

SeamMiss SeamFinder::difference(NodeIndex node, const Appearance& first, const Appearance& last) const
{
    if (!first.isVisible && !last.isVisible)
        return {};
    const auto beyond = [](double amount, double tolerance) { return amount <= tolerance ? 0 : amount; };
    const auto ratio = [](double a, double b) {
        return a == b ? 0 : std::abs(a - b) / std::max(std::abs(a), std::abs(b));
    };
    const Pose& a = first.pose;
    const Pose& b = last.pose;
    const Node& source = m_evaluator.scene().node(node);
    const bool isEven = std::abs(std::abs(b.scale.x) - std::abs(b.scale.y)) <= 0.001 * std::abs(b.scale.x);
    const double symmetry = isEven && first.symmetry == last.symmetry ? first.symmetry : 360;
    const auto* flipbook = flipbookOf(source);
    const bool isSameRoute = std::ranges::equal(first.routeReach, last.routeReach,
                                                [](double x, double y) { return std::abs(x - y) <= 0.5; });
    std::string_view keyed = isSameRoute ? "" : "Route";
    for (std::size_t i = 0; const KeyChannel& channel : lookChannels(m_evaluator.scene(), node)) {
        if (!looksAlike(channel.target, first.keyedValues[i], last.keyedValues[i]))
            keyed = channel.target.info->label;
        ++i;
    }
    SeamMiss miss{
        .node = node,
        .distance = beyond(std::hypot(length(b.position - a.position), last.z - first.z), distanceTolerance),
        .rotation =
            symmetry == 0 ? 0 : beyond(std::abs(std::remainder(b.rotation - a.rotation, symmetry)), 0.1),
        .scale = beyond(std::max(ratio(a.scale.x, b.scale.x), ratio(a.scale.y, b.scale.y)), 0.001),
        .opacity = beyond(std::abs(b.opacity - a.opacity), opacityTolerance),
        .flipbookFrames = flipbook ? flipbookMiss(*flipbook, last.flipbookFrame - first.flipbookFrame,
                                                  m_evaluator.scene().settings().fps)
                                   : 0,
        .keyed = keyed,
    };
    if (severity(miss) == 0)
        miss.keyed = variedDifference(m_evaluator.scene(), first.instance, last.instance);
    return miss;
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
    for (const bool isThorough : {false, true}) {
        for (NodeIndex checked = 0; checked < count; ++checked) {
            if (isThorough ? missOf(m_lastMissed, time).has_value() : surelyMisses(m_lastMissed, time)) {
                m_lateMisses[m_lastMissed] += isThorough ? 1 : 0;
                return false;
            }
            m_lastMissed = (m_lastMissed + 1) % count;
        }
    }
    return true;
}

// A few copies, and the one that missed last, mostly tell as much as the whole ring.
bool SeamFinder::surelyMisses(NodeIndex node, double time)
{
    const InstanceIndex first = m_evaluator.scene().firstInstance(node);
    const int last = m_evaluator.scene().graph().instanceCount(node) - 1;
    // Where they lie closer than the tolerance, each finds a place at any time.
    constexpr int mostLateMisses = 32;
    constexpr int fewestDense = 500;
    const bool isDense =
        last >= fewestDense && m_lateMisses.contains(node) && m_lateMisses.at(node) > mostLateMisses;
    const auto isUnmatched = [&](int copy) {
        const Appearance end = appearanceOf(first + copy, time);
        if (!end.isVisible)
            return static_cast<bool>(m_startsInView[node]);
        const int place = placeOf(node, end, copy, {});
        return isDense ? place != copy : place == noIndex;
    };
    const std::array copies{std::clamp(m_lastUnmatched - first, 0, last), last, last / 2, last / 3, last / 7};
    return !m_hidden[node]
           && std::ranges::any_of(std::span(copies).first(last == 0 ? 1 : copies.size()), isUnmatched);
}

int SeamFinder::placeOf(NodeIndex node, const Appearance& last, int from,
                        const std::vector<bool>& taken) const
{
    const InstanceIndex first = m_evaluator.scene().firstInstance(node);
    const int count = m_evaluator.scene().graph().instanceCount(node);
    const auto fits = [&](int copy) {
        return (taken.empty() || !taken[copy])
               && severity(difference(node, m_firstFrame[first + copy], last)) == 0;
    };
    if (fits(from))
        return from;
    const auto copies = std::span(m_copiesByCell).subspan(first, count);
    const auto [column, row] = cellOf(last.pose.position);
    int nearest = count; // Counted on from `from`.
    for (int x = column - 1; x <= column + 1; ++x) {
        for (auto entry = std::ranges::lower_bound(copies, std::pair(Cell{x, row - 1}, 0));
             entry != copies.end() && entry->first <= Cell{x, row + 1}; ++entry) {
            if (const int steps = (entry->second - from + count) % count;
                steps < nearest && fits(entry->second))
                nearest = steps;
        }
    }
    return nearest == count ? noIndex : (from + nearest) % count;
}

// Copies may change places, so each that can be seen is matched with a place that is still free. They mostly
// move up by the same number of places, so the search begins after the last match.
std::optional<SeamMiss> SeamFinder::missOf(NodeIndex node, double time)
{
    if (m_hidden[node])
        return std::nullopt;
    const InstanceIndex first = m_evaluator.scene().firstInstance(node);
    const int count = m_evaluator.scene().graph().instanceCount(node);
    const auto places = std::span(m_firstFrame).subspan(first, count);
    std::vector<bool> taken(places.size());
    std::vector<Appearance> invisible;
    for (int copy = 0, place = 0; copy < count; ++copy) {
        const Appearance last = appearanceOf(first + copy, time);
        if (!last.isVisible) {
            invisible.push_back(last);
            continue;
        }
        place = placeOf(node, last, place, taken);
        if (place == noIndex) {
            m_lastUnmatched = first + copy;
            return nearestMiss(places,
                               [&](const Appearance& start) { return difference(node, start, last); });
        }
        taken[place] = true;
        place = (place + 1) % count;
    }
    for (int place = 0; place < count; ++place) {
        if (taken[place] || !places[place].isVisible)
            continue;
        const auto missTo = [&](const Appearance& end) { return difference(node, places[place], end); };
        if (std::ranges::none_of(invisible,
                                 [&](const Appearance& end) { return severity(missTo(end)) == 0; }))
            return nearestMiss(invisible, missTo);
    }
    return std::nullopt;
}

} // namespace epicycle
