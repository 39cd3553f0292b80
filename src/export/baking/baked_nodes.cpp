#include "export/baking/baked_nodes.h"

#include "export/baking/changed_places.h"
#include "render/qt_conversions.h"

#include <ranges>

namespace epicycle {
namespace {

// A game may bring its own art, so rotation and scale are kept fine enough for a sprite of this radius.
constexpr double assumedReach = 128;

/// Each step comes just before its true time, so that rounding cannot put it after a frame that it falls on.
void addSteps(Track& track, double from, double to, const std::function<int(double)>& valueAt)
{
    constexpr double instant = 2e-4;
    const int value = valueAt(to);
    if (value == track.keys.back().value)
        return;
    if (to - from > instant) {
        addSteps(track, from, (from + to) / 2, valueAt);
        addSteps(track, (from + to) / 2, to, valueAt);
    } else {
        track.keys.push_back(
            {std::max(from, track.keys.back().time + instant / 4), 1.0 * value, Keyframe::Curve::Hold});
    }
}

} // namespace

NodeBaker::NodeBaker(ExportJob& job, Position position)
    : m_job(job)
    , m_position(position)
    , m_rig(job, assumedReach)
{
}

std::vector<bool> NodeBaker::findBarePivots() const
{
    const NodeGraph& graph = m_job.scene().graph();
    std::vector<bool> isBare(m_job.scene().project().nodes.size());
    for (const NodeIndex node : graph.order()) {
        for (const NodeIndex dependency : graph.dependencies(node))
            isBare[dependency] = !m_job.drawListBuilder().figure(dependency);
    }
    for (const NodeIndex node : graph.order()) {
        if (graph.parent(node) != noIndex)
            isBare[graph.parent(node)] = false;
    }
    return isBare;
}

std::vector<BakedNode> NodeBaker::bodies()
{
    const Scene& scene = m_job.scene();
    const NodeGraph& graph = scene.graph();
    const std::vector<bool> isBarePivot = findBarePivots();
    // A node that was left out of the export still carries its children.
    std::vector<bool> isListed(isBarePivot.size());
    for (const NodeIndex node : graph.order() | std::views::reverse) {
        isListed[node] = isListed[node] || m_job.drawListBuilder().isShown(node);
        if (isListed[node] && graph.parent(node) != noIndex)
            isListed[graph.parent(node)] = true;
    }
    m_job.beginPhase(0.8);
    std::vector<BakedNode> nodes;
    std::vector<int> nodeOf(scene.instances().size(), noIndex);
    for (const InstanceIndex index : scene.treeOrder()) {
        const Instance& instance = scene.instances()[index];
        if (!isListed[instance.node])
            continue;
        BakedNode node{.name = toQt(scene.node(instance.node).displayName()),
                       .instance = index,
                       .isOptional = isBarePivot[instance.node]};
        int copiesUnderParent = graph.instanceCount(instance.node);
        if (instance.parent != noIndex) {
            node.parent = nodeOf[instance.parent];
            node.depth = nodes[node.parent].depth + 1;
            node.isInCopy = nodes[node.parent].isInCopy;
            copiesUnderParent /= graph.instanceCount(graph.parent(instance.node));
        }
        if (const int copy = instance.copy % copiesUnderParent; copy > 0) {
            node.name += '#' + QString::number(copy);
            node.copyOf = nodeOf[index - copy];
            node.isInCopy = true;
        }
        addPose(node);
        nodeOf[index] = static_cast<int>(nodes.size());
        nodes.push_back(std::move(node));
        m_job.advance(std::ssize(nodes), std::ssize(nodeOf));
    }
    return nodes;
}

void NodeBaker::addPose(BakedNode& node)
{
    const PoseTracks m = m_rig.tracksOf(node.instance);
    const bool isArm = m_position == Position::MayHaveArm
                       && keysIn({m.pivotX, m.pivotY, m.bearing, m.radius}) < keysIn({m.x, m.y});
    node.add("x", isArm ? m.pivotX : m.x);
    node.add("y", (isArm ? m.pivotY : m.y).scaled(-1));
    node.add("radius", isArm ? m.radius : Track{});
    node.add("angle", isArm ? m.bearing : Track{});
    node.add("rotation", m.rotation);
    node.add("scaleX", m.scaleX, 1);
    node.add("scaleY", m.scaleY, 1);
}

Track NodeBaker::trackOf(bool changing, double tolerance, const std::function<double(double)>& valueAt) const
{
    const double start = m_job.framing().timeOf(0);
    if (!changing)
        return Track::constant(valueAt(start));
    m_job.stopIfCancelled();
    return reduceToKeyframes(m_rig.times(0, m_job.framing().frameCount), tolerance,
                             [&](double time) { return valueAt(start + time); });
}

Track NodeBaker::stepsOf(bool changing, const std::function<int(double)>& valueAt) const
{
    const double start = m_job.framing().timeOf(0);
    Track track{{{0, 1.0 * valueAt(start), Keyframe::Curve::Hold}}};
    const auto times = m_rig.times(0, changing ? m_job.framing().frameCount : 0);
    for (std::size_t i = 1; i < times.size(); ++i)
        addSteps(track, times[i - 1], times[i], [&](double time) { return valueAt(start + time); });
    return track.isConstant() ? Track::constant(track.first()) : track;
}

void NodeBaker::addTint(BakedNode& node, bool changing, const std::function<Color(double)>& tintAt) const
{
    std::vector<BakedNode::Property> channels{{"red"}, {"green"}, {"blue"}};
    for (std::size_t i = 0; i < channels.size(); ++i)
        channels[i].track = trackOf(changing, colorTolerance,
                                    [&](double time) { return componentsOf(tintAt(time))[i] / 255; });
    const bool isTinted = std::ranges::any_of(
        channels, [](const auto& channel) { return channel.track != Track::constant(1); });
    for (const BakedNode::Property& channel : channels)
        node.properties.push_back({channel.name, channel.track, isTinted});
}

std::vector<Track> NodeBaker::followDrawOrder(
    const std::function<std::vector<int>(std::span<const InstanceIndex>, double)>& numbersFor)
{
    m_job.beginPhase(0.9);
    const Framing& framing = m_job.framing();
    DrawOrder drawOrder(m_job.request().scene);
    std::vector<Track> tracks;
    const auto hasLink = [](const SharedNode& node) { return node->link.style != Link::Style::None; };
    const bool varies = drawOrder.varies() || std::ranges::any_of(m_job.scene().project().nodes, hasLink);
    const std::int64_t frames = varies ? framing.frameCount : 1;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        const double time = framing.timeOf(frame);
        const std::vector<int> numbers =
            numbersFor(drawOrder.at(time, m_job.drawListBuilder().evaluator().seek(time)), time);
        tracks.resize(numbers.size(), Track{std::vector<Keyframe>()});
        // Between frames, so that a game at the project's rate agrees with the canvas despite rounding.
        const double keyTime = std::max(0.0, static_cast<double>(frame) - 0.5) / framing.fps;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            if (std::vector<Keyframe>& keys = tracks[i].keys; keys.empty() || keys.back().value != numbers[i])
                keys.push_back({keyTime, static_cast<double>(numbers[i]), Keyframe::Curve::Hold});
        }
        m_job.advance(frame + 1, frames);
    }
    return tracks;
}

std::vector<BakedAnimation> bakeAnimations(ExportJob& job, NodeBaker::Position position,
                                           const std::function<std::vector<BakedNode>(NodeBaker&)>& bake)
{
    std::vector<BakedAnimation> animations;
    std::set<std::pair<std::size_t, std::string_view>> needed;
    job.forEachAnimation([&](std::size_t /*part*/) {
        const ExportRequest& request = job.request();
        const Animation& animation = job.scene().animation();
        job.beginPhase(0.2);
        warnOfChangedPlaces(job);
        NodeBaker baker(job, position);
        animations.push_back({toQt(animation.name), request.exactDuration(), job.framing().loops,
                              request.exactIntro(), request.events(animation), bake(baker)});
        for (std::size_t node = 0; node < animations.back().nodes.size(); ++node) {
            for (const BakedNode::Property& property : animations.back().nodes[node].properties) {
                if (property.isNeeded)
                    needed.emplace(node, property.name);
            }
        }
    });
    for (BakedAnimation& animation : animations) {
        for (std::size_t node = 0; node < animation.nodes.size(); ++node)
            std::erase_if(animation.nodes[node].properties, [&](const BakedNode::Property& property) {
                return !needed.contains({node, property.name});
            });
    }
    return animations;
}

} // namespace epicycle
