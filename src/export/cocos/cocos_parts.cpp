#include "export/cocos/cocos_parts.h"

#include "export/baking/decoration_warnings.h"
#include "export/baking/rig.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

#include <ranges>

namespace epicycle {
namespace {

// The game's own art is unknown, so rotation and scale are kept fine enough for a sprite of this radius.
constexpr double assumedReach = 128;
constexpr double opacityTolerance = 1.0 / 255;

class PartMaker {
public:
    explicit PartMaker(ExportJob& job)
        : m_job(job)
        , m_scene(job.scene())
        , m_drawListBuilder(job.drawListBuilder())
        , m_rig(job, assumedReach)
        , m_partOf(m_scene.instances().size(), noIndex)
    {
    }

    std::vector<CocosPart> make()
    {
        listParts();
        m_job.beginPhase(0.8);
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            addMotion(part);
            m_job.advance(part + 1, std::ssize(m_parts));
        }
        m_job.beginPhase(0.9);
        addZOrders();
        return std::move(m_parts);
    }

private:
    NodeIndex nodeOf(int part) const { return m_scene.instances()[m_instanceOf[part]].node; }

    std::vector<bool> findBarePivots() const
    {
        const NodeGraph& graph = m_scene.graph();
        std::vector<bool> isBare(m_scene.project().nodes.size());
        for (const NodeIndex node : graph.order()) {
            for (const NodeIndex dependency : graph.dependencies(node))
                isBare[dependency] = !m_drawListBuilder.figure(dependency);
        }
        for (const NodeIndex node : graph.order()) {
            if (graph.parent(node) != noIndex)
                isBare[graph.parent(node)] = false;
        }
        return isBare;
    }

    void listParts()
    {
        const NodeGraph& graph = m_scene.graph();
        const std::vector<bool> isBarePivot = findBarePivots();
        // A node that was left out of the export still carries its children.
        std::vector<bool> isListed(isBarePivot.size());
        for (const NodeIndex node : graph.order() | std::views::reverse) {
            isListed[node] = isListed[node] || m_drawListBuilder.isShown(node);
            if (isListed[node] && graph.parent(node) != noIndex)
                isListed[graph.parent(node)] = true;
        }
        for (const InstanceIndex index : m_scene.treeOrder()) {
            const Instance& instance = m_scene.instances()[index];
            if (!isListed[instance.node])
                continue;
            CocosPart part{.name = toQt(m_scene.node(instance.node).displayName()),
                           .isOptional = isBarePivot[instance.node]};
            int copiesUnderParent = graph.instanceCount(instance.node);
            if (instance.parent != noIndex) {
                part.parent = m_partOf[instance.parent];
                part.depth = m_parts[part.parent].depth + 1;
                part.isInCopy = m_parts[part.parent].isInCopy;
                copiesUnderParent /= graph.instanceCount(graph.parent(instance.node));
            }
            if (const int copy = instance.copy % copiesUnderParent; copy > 0) {
                part.name += '#' + QString::number(copy);
                part.copyOf = m_partOf[index - copy];
                part.isInCopy = true;
            }
            m_partOf[index] = static_cast<int>(m_parts.size());
            m_instanceOf.push_back(index);
            m_parts.push_back(std::move(part));
            warnOfDecorations(m_job, instance.node);
            warnOfKeyedLook(m_job, instance.node);
            if (instance.copy == 0)
                warnOfVariedLook(instance.node);
            if (const Look& look = m_scene.node(instance.node).look;
                look.as<shape::Image>()
                && (look.as<shape::Image>()->frames > 1 || m_job.library().figure(look)->frameCount() > 1))
                m_job.warn(ExportJob::tr("the game's own node is moved, but its flipbook is not played"),
                           instance.node);
        }
    }

    void warnOfVariedLook(NodeIndex node)
    {
        QStringList names;
        for (const Vary& vary : m_scene.node(node).vary) {
            const auto target = findVariable(m_scene.node(node), vary.property);
            if (target && target->address.part == Part::Look && target->address.key != "tint")
                names << '"' + toQt(target->address.text()) + '"';
        }
        if (!names.isEmpty())
            m_job.warn(ExportJob::tr("the copies are of the game's own node, so they do not differ in %1")
                           .arg(names.join(", ")),
                       node);
    }

    void addMotion(int part)
    {
        const auto add = [&](const char* name, const Track& track, double unset = 0) {
            m_parts[part].properties.push_back({name, track, !track.isConstant() || track.first() != unset});
        };
        const InstanceIndex instance = m_instanceOf[part];
        const Rig::Motion m = m_rig.motionOf(instance);
        const bool isArm = keysIn({m.pivotX, m.pivotY, m.bearing, m.radius}) < keysIn({m.x, m.y});
        add("x", isArm ? m.pivotX : m.x);
        add("y", (isArm ? m.pivotY : m.y).scaled(-1));
        add("radius", isArm ? m.radius : Track{});
        add("angle", isArm ? m.bearing : Track{});
        add("rotation", m.rotation);
        add("scaleX", m.scaleX, 1);
        add("scaleY", m.scaleY, 1);
        add("opacity",
            trackOf(instance, opacityTolerance,
                    [&](double time) {
                        return m_drawListBuilder.evaluator().pose(instance, time).opacity
                               * (tintAt(instance, time)[3] / 255);
                    }),
            1);
        addTint(part);
    }

    Components tintAt(InstanceIndex instance, double time) const
    {
        const bool isImage = m_scene.nodeOf(instance).look.as<shape::Image>();
        return componentsOf(isImage ? m_scene.lookAt(instance, time).as<shape::Image>()->tint : Color{});
    }

    /// All three channels or none, since the player sets them together.
    void addTint(int part)
    {
        constexpr double colorTolerance = 5.0 / 255;
        const InstanceIndex instance = m_instanceOf[part];
        if (!m_scene.nodeOf(instance).look.as<shape::Image>())
            return;
        std::vector<CocosPart::Property> channels{{"red"}, {"green"}, {"blue"}};
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i].track = trackOf(instance, colorTolerance,
                                        [&](double time) { return tintAt(instance, time)[i] / 255; });
        const bool isTinted = std::ranges::any_of(
            channels, [](const auto& channel) { return channel.track != Track::constant(1); });
        for (const CocosPart::Property& channel : channels)
            m_parts[part].properties.push_back({channel.name, channel.track, isTinted});
    }

    /// `valueAt` takes the project's time.
    Track trackOf(InstanceIndex instance, double tolerance,
                  const std::function<double(double)>& valueAt) const
    {
        const double start = m_job.framing().timeOf(0);
        if (m_scene.isStill(instance) && !m_scene.hasKeys(m_scene.instances()[instance].node, Part::Look))
            return Track::constant(valueAt(start));
        return reduceToKeyframes(m_rig.times(0, m_job.framing().frameCount), tolerance,
                                 [&](double time) { return valueAt(start + time); });
    }

    /// cocos2d sorts only siblings, and draws those with a z order below 0 behind their parent.
    std::vector<int> zOrdersFor(std::span<const InstanceIndex> order) const
    {
        const DrawSlots places(order);
        const auto isBehindParent = [&](int part) {
            const int parent = m_parts[part].parent;
            return parent != noIndex
                   && places.ofBody(m_instanceOf[part]) < places.ofBody(m_instanceOf[parent]);
        };
        std::vector<int> nextUnder(m_parts.size() + 1); // By the parent, plus one for the stage's sake.
        for (int part = 0; part < std::ssize(m_parts); ++part)
            nextUnder[m_parts[part].parent + 1] -= isBehindParent(part) ? 1 : 0;
        std::vector<int> zOrders(m_parts.size());
        for (const InstanceIndex instance : order) {
            if (const int part = m_partOf[instance]; part != noIndex)
                zOrders[part] = nextUnder[m_parts[part].parent + 1]++;
        }
        return zOrders;
    }

    /// Only siblings that change places, or among which copies are added, have their z order taken over.
    void addZOrders()
    {
        const Framing& framing = m_job.framing();
        DrawOrder drawOrder(m_job.request().scene);
        const std::vector<int> inFileOrder = zOrdersFor(m_scene.treeOrder());
        std::vector<Track> tracks(m_parts.size());
        std::set<int> parentsToOrder;
        const std::int64_t frames = drawOrder.varies() ? framing.frameCount : 1;
        for (std::int64_t frame = 0; frame < frames; ++frame) {
            const double time = framing.timeOf(frame);
            const std::vector<int> zOrders =
                zOrdersFor(drawOrder.at(time, m_drawListBuilder.evaluator().seek(time)));
            // Between frames, so that a game at the project's rate agrees with the canvas despite rounding.
            const double keyTime = std::max(0.0, static_cast<double>(frame) - 0.5) / framing.fps;
            for (std::size_t part = 0; part < m_parts.size(); ++part) {
                std::vector<Keyframe>& keys = tracks[part].keys;
                if (frame == 0)
                    keys.clear();
                if (keys.empty() || keys.back().value != zOrders[part])
                    keys.push_back({keyTime, static_cast<double>(zOrders[part]), Keyframe::Curve::Hold});
                if (zOrders[part] != inFileOrder[part] || m_parts[part].copyOf != noIndex)
                    parentsToOrder.insert(m_parts[part].parent);
            }
            m_job.advance(frame + 1, frames);
        }
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            m_parts[part].properties.push_back(
                {"zOrder", std::move(tracks[part]), parentsToOrder.contains(m_parts[part].parent)});
            warnOfDepthAcrossBranches(part);
        }
    }

    void warnOfDepthAcrossBranches(int part)
    {
        const InstanceIndex parent = m_scene.instances()[m_instanceOf[part]].parent;
        for (const Step& step : m_scene.steps(m_instanceOf[part])) {
            const bool tilts =
                step.action->isTilted()
                || (step.keys
                    && m_scene.keysOf(nodeOf(part))->find({Part::Action, "tilt", step.action->serial}));
            if (tilts && step.pivot != noIndex && step.pivot != parent
                && m_scene.instances()[step.pivot].parent != parent)
                m_job.warn(
                    ExportJob::tr("cocos2d can pass a node behind only its parent or a sibling, and this "
                                  "one's pivot is neither, so it may be drawn on the wrong side"),
                    nodeOf(part));
        }
    }

    ExportJob& m_job;
    const Scene& m_scene;
    DrawListBuilder& m_drawListBuilder;
    Rig m_rig;
    std::vector<CocosPart> m_parts;
    std::vector<InstanceIndex> m_instanceOf;
    std::vector<int> m_partOf;
};

} // namespace

std::vector<CocosAnimation> makeCocosAnimations(ExportJob& job)
{
    std::vector<CocosAnimation> animations;
    std::set<std::pair<std::size_t, std::string_view>> needed;
    job.forEachAnimation([&](std::size_t /*part*/) {
        const ExportRequest& request = job.request();
        const Animation& animation = job.scene().animation();
        job.beginPhase(0.2);
        animations.push_back({toQt(animation.name), request.exactDuration(), job.framing().loops,
                              request.exactIntro(), request.events(animation), PartMaker(job).make()});
        for (std::size_t part = 0; part < animations.back().parts.size(); ++part) {
            for (const CocosPart::Property& property : animations.back().parts[part].properties) {
                if (property.isNeeded)
                    needed.emplace(part, property.name);
            }
        }
    });
    for (CocosAnimation& animation : animations) {
        for (std::size_t part = 0; part < animation.parts.size(); ++part)
            std::erase_if(animation.parts[part].properties, [&](const CocosPart::Property& property) {
                return !needed.contains({part, property.name});
            });
    }
    return animations;
}

} // namespace epicycle
