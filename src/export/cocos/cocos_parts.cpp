#include "export/cocos/cocos_parts.h"

#include "export/baking/decoration_warnings.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

class PartMaker {
public:
    explicit PartMaker(NodeBaker& baker)
        : m_baker(baker)
        , m_job(baker.job())
        , m_scene(m_job.scene())
        , m_parts(baker.bodies())
        , m_partOf(m_scene.instances().size(), noIndex)
    {
    }

    std::vector<BakedNode> make()
    {
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            m_partOf[m_parts[part].instance] = part;
            if (m_scene.instances()[m_parts[part].instance].copy == 0)
                warnOfLook(nodeOf(part));
            addPaint(m_parts[part]);
        }
        addZOrders();
        return std::move(m_parts);
    }

private:
    NodeIndex nodeOf(int part) const { return m_scene.instances()[m_parts[part].instance].node; }

    void warnOfLook(NodeIndex node)
    {
        warnOfDecorations(m_job, node);
        warnOfKeyedLook(m_job, node);
        warnOfVariedLook(node);
        if (const Look& look = m_scene.node(node).look;
            look.as<shape::Image>()
            && (look.as<shape::Image>()->frames > 1 || m_job.library().figure(look)->frameCount() > 1))
            m_job.warn(ExportJob::tr("the game's own node is moved, but its flipbook is not played"), node);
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

    void addPaint(BakedNode& part)
    {
        const InstanceIndex instance = part.instance;
        const bool isImage = m_scene.nodeOf(instance).look.as<shape::Image>();
        const bool isKeyed = m_scene.hasKeys(m_scene.instances()[instance].node, Part::Look);
        const auto tintAt = [&](double time) {
            return isImage ? m_scene.lookAt(instance, time).as<shape::Image>()->tint : Color{};
        };
        part.add("opacity",
                 m_baker.trackOf(isKeyed || !m_scene.isStill(instance), opacityTolerance,
                                 [&](double time) {
                                     return m_job.drawListBuilder().evaluator().pose(instance, time).opacity
                                            * (tintAt(time).alpha / 255.0);
                                 }),
                 1);
        if (isImage)
            m_baker.addTint(part, isKeyed, tintAt);
    }

    /// cocos2d sorts only siblings, and draws those with a z order below 0 behind their parent.
    std::vector<int> zOrdersFor(std::span<const InstanceIndex> order) const
    {
        const DrawSlots places(order);
        const auto isBehindParent = [&](int part) {
            const int parent = m_parts[part].parent;
            return parent != noIndex
                   && places.ofBody(m_parts[part].instance) < places.ofBody(m_parts[parent].instance);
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
        const std::vector<int> inFileOrder = zOrdersFor(m_scene.treeOrder());
        std::vector<Track> tracks = m_baker.followDrawOrder(
            [this](std::span<const InstanceIndex> order, double /*time*/) { return zOrdersFor(order); });
        std::set<int> parentsToOrder;
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            if (!tracks[part].isConstant() || tracks[part].first() != inFileOrder[part]
                || m_parts[part].copyOf != noIndex)
                parentsToOrder.insert(m_parts[part].parent);
        }
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            m_parts[part].properties.push_back(
                {"zOrder", std::move(tracks[part]), parentsToOrder.contains(m_parts[part].parent)});
            warnOfDepthAcrossBranches(part);
        }
    }

    void warnOfDepthAcrossBranches(int part)
    {
        const InstanceIndex parent = m_scene.instances()[m_parts[part].instance].parent;
        for (const Step& step : m_scene.steps(m_parts[part].instance)) {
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

    NodeBaker& m_baker;
    ExportJob& m_job;
    const Scene& m_scene;
    std::vector<BakedNode> m_parts;
    std::vector<int> m_partOf;
};

} // namespace

std::vector<BakedAnimation> makeCocosAnimations(ExportJob& job)
{
    return bakeAnimations(job, NodeBaker::Position::MayHaveArm,
                          [](NodeBaker& baker) { return PartMaker(baker).make(); });
}

} // namespace epicycle
