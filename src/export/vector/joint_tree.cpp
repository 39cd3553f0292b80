#include "export/vector/joint_tree.h"

namespace epicycle {
namespace {

constexpr double keysInJoint = 2; // A joint takes as many bytes as this many keyframes.

double costOf(std::span<const Joint> joints)
{
    double cost = 0;
    for (const Joint& joint : joints)
        cost +=
            keysInJoint + static_cast<double>(keysIn({joint.x, joint.y, joint.rotation, joint.scaleKeys()}));
    return cost;
}

bool hasTwoScales(const Joint& joint)
{
    return !joint.scaleX.isConstant() && !joint.scaleY.isConstant() && joint.scaleX != joint.scaleY;
}

Joint bodyOf(const PoseTracks& pose, Track x, Track y, Track rotation)
{
    return {noIndex, noIndex, std::move(x), std::move(y), std::move(rotation), pose.scaleX, pose.scaleY};
}

/// This and the next begin at the pivot.
std::vector<Joint> jointsOfArm(const PoseTracks& pose)
{
    return {{.rotation = pose.bearing}, bodyOf(pose, pose.radius, {}, pose.rotationOnArm)};
}

/// An ellipse is a circle with an epicycle that turns the other way.
std::vector<Joint> jointsOfEllipse(const PoseTracks& pose, const PoseSamples::Ellipse& ellipse)
{
    std::vector<Joint> joints{
        {.x = Track::constant(ellipse.centre.x),
         .y = Track::constant(-ellipse.centre.y),
         .rotation = pose.anomaly.scaled(1, ellipse.axis)},
        {.x = pose.semiAxis.scaled((1 + ellipse.flatness) / 2), .rotation = pose.anomaly.scaled(-2)}};
    const Track epicycle = pose.semiAxis.scaled((1 - ellipse.flatness) / 2);
    if (pose.rotation.isConstant()) {
        joints.push_back(
            bodyOf(pose, epicycle, {}, pose.anomaly.scaled(1, pose.rotation.first() - ellipse.axis)));
    } else {
        joints.push_back({.x = epicycle, .rotation = pose.anomaly.scaled(1, -ellipse.axis)});
        joints.push_back(bodyOf(pose, {}, {}, pose.rotation));
    }
    return joints;
}

} // namespace

JointTree::JointTree(const ExportJob& job, const Rig& rig)
    : m_scene(job.scene())
    , m_rig(rig)
    , m_jointOfInstance(m_scene.instances().size(), noIndex)
    , m_joints{Joint::of(job.framing().view * figureToNode)}
{
}

JointIndex JointTree::add(Joint joint)
{
    if (hasTwoScales(joint)) {
        Track scaleY = std::exchange(joint.scaleY, Track::constant(1));
        const InstanceIndex instance = joint.instance;
        joint = {.parent = add(std::move(joint)), .instance = instance, .scaleY = std::move(scaleY)};
    }
    m_joints.push_back(std::move(joint));
    return static_cast<JointIndex>(m_joints.size()) - 1;
}

JointIndex JointTree::jointOf(InstanceIndex instance)
{
    std::vector<InstanceIndex> lacking;
    for (; instance != noIndex && m_jointOfInstance[instance] == noIndex;
         instance = m_scene.instances()[instance].parent)
        lacking.push_back(instance);
    JointIndex joint = instance == noIndex ? stage : m_jointOfInstance[instance];
    for (; !lacking.empty(); lacking.pop_back())
        joint = m_jointOfInstance[lacking.back()] = addJointsOf(lacking.back(), joint);
    return joint;
}

std::optional<Joint> JointTree::Ring::turnTo(const PoseSamples& copy) const
{
    const auto transformAt = [this](const Joint& turn, double time) {
        Affine transform = pivot.transformAt(time) * turn.transformAt(time);
        for (const Joint& joint : motion->joints)
            transform = transform * joint.transformAt(time);
        return transform;
    };
    const double angle = bearing(transformAt({}, 0).xAxis) - bearing(copy.firstTransform().xAxis);
    const Joint turn{.rotation = Track::constant(angle)};
    return copy.areFollowedBy([&](double time) { return transformAt(turn, time); }) ? std::optional(turn)
                                                                                    : std::nullopt;
}

JointTree::Ring JointTree::ringFrom(InstanceIndex first) const
{
    constexpr std::size_t fewestKeys = 12; // On the radius. With none, the copies can ride on the first.
    const PoseSamples samples = m_rig.samplesOf(first);
    const PoseTracks pose = samples.tracks();
    if (pose.radius.keys.size() < fewestKeys || hasTwoScales(bodyOf(pose, {}, {}, {})))
        return {};
    const auto [x, y] = samples.armInLines();
    const std::vector inLines{bodyOf(pose, x, y, pose.rotation)};
    const std::vector asArm = jointsOfArm(pose);
    const Rig::Extent& extent = m_rig.extent(first);
    const double reach = std::max(std::ranges::max(pose.radius.keys, {}, &Keyframe::value).value, extent.arm)
                         + extent.scale * extent.reach;
    const bool isCornered = costOf(inLines) / 2 < costOf(asArm); // Its x and y share their keyframes.
    Ring ring{.motion =
                  std::make_shared<const SharedMotion>(SharedMotion{isCornered ? inLines : asArm, reach})};
    const PoseSamples second = m_rig.samplesOf(first + 1);
    for (const PoseTracks& fit : {samples.tracks(3), pose}) {
        ring.pivot = {.instance = first, .x = fit.pivotX, .y = fit.pivotY};
        if (ring.turnTo(samples) && ring.turnTo(second))
            return ring;
    }
    return {};
}

std::pair<JointIndex, std::shared_ptr<const SharedMotion>> JointTree::sharedMotionOf(InstanceIndex instance)
{
    const Instance& source = m_scene.instances()[instance];
    const int copies = m_scene.node(source.node).copies;
    if (copies == 1 || m_scene.isStill(instance))
        return {jointOf(instance), nullptr};
    const auto [entry, isNew] = m_rings.try_emplace(instance - source.copy % copies);
    Ring& ring = entry->second;
    if (isNew)
        ring = ringFrom(entry->first);
    auto turn = ring.motion ? ring.turnTo(m_rig.samplesOf(instance)) : std::nullopt;
    if (!turn)
        return {jointOf(instance), nullptr};
    if (ring.pivotJoint == noIndex) {
        ring.pivot.parent = jointOf(source.parent);
        ring.pivotJoint = add(ring.pivot);
    }
    turn->parent = ring.pivotJoint;
    turn->instance = instance;
    return {add(*turn), ring.motion};
}

JointIndex JointTree::addJointsOf(InstanceIndex instance, JointIndex parent)
{
    if (m_scene.isStill(instance)) {
        const PoseTracks pose = m_rig.tracksOf(instance);
        return add({parent, instance, pose.x, pose.y, pose.rotation, pose.scaleX, pose.scaleY});
    }
    const PoseSamples samples = m_rig.samplesOf(instance);
    const auto holds = [&](const Chain& chain) {
        return chain.isSure
               || samples.areFollowedBy([&](double time) { return transformOf(chain, parent, time); });
    };

    // In a ring that turns as one, only the first copy needs keyframes.
    Siblings& siblings = m_siblings[parent];
    if (siblings.leader != noIndex) {
        const Affine offset = transformOf({siblings.leader}, parent, 0).inverse() * samples.firstTransform();
        const Joint rider = Joint::of(offset, siblings.leader, instance);
        if (holds({siblings.leader, {rider}}))
            return add(rider);
    }

    // A loose fit must save enough, since it leaves less of the tolerance to those that ride on it.
    Chain best{.cost = endless};
    for (const double looseness : {1.0, 3.0, 7.0}) {
        const double toBeat = 0.85 * best.cost;
        if (toBeat < 6 * keysInJoint)
            break;
        std::vector<Chain> chains = chainsOf(instance, parent, samples, looseness);
        std::ranges::stable_sort(chains, {}, &Chain::cost);
        std::erase_if(chains, [toBeat](const Chain& chain) { return chain.cost >= toBeat; });
        if (const auto found = std::ranges::find_if(chains, holds); found != chains.end())
            best = std::move(*found);
    }

    siblings.leader = best.base;
    for (Joint& joint : best.joints) {
        joint.parent = siblings.leader;
        joint.instance = instance;
        siblings.leader = add(std::move(joint));
        if (std::exchange(best.beginsWithPivot, false))
            siblings.pivot = siblings.leader;
    }
    return siblings.leader;
}

std::vector<JointTree::Chain> JointTree::chainsOf(InstanceIndex instance, JointIndex parent,
                                                  const PoseSamples& samples, double looseness) const
{
    const PoseTracks pose = samples.tracks(looseness);
    const std::vector plain{bodyOf(pose, pose.x, pose.y, pose.rotation)};
    std::vector<Chain> chains{{parent, plain, false, costOf(plain), looseness == 1}};

    const Joint pivot{.x = pose.pivotX, .y = pose.pivotY};
    const int copies = m_scene.nodeOf(instance).copies;
    const auto addAboutPivot = [&](std::vector<Joint> joints, bool isSure) {
        const double cost = costOf(joints);
        const bool moves = keysIn({pivot.x, pivot.y}) > 0;
        if (const JointIndex known = m_siblings.at(parent).pivot; moves && known != noIndex)
            chains.push_back({known, joints, false, cost});
        if (moves && copies > 1) {
            joints.insert(joints.begin(), pivot);
            chains.push_back({parent, joints, true, cost + costOf({&pivot, 1}) / copies, isSure});
        } else {
            joints.front().x = pivot.x.scaled(1, joints.front().x.first());
            joints.front().y = pivot.y.scaled(1, joints.front().y.first());
            chains.push_back({parent, joints, false, costOf(joints), isSure});
        }
    };
    addAboutPivot(jointsOfArm(pose), looseness == 1);
    if (const auto& ellipse = samples.ellipse())
        addAboutPivot(jointsOfEllipse(pose, *ellipse), false);
    return chains;
}

Affine JointTree::transformOf(const Chain& chain, JointIndex parent, double time) const
{
    Affine transform;
    for (JointIndex joint = chain.base; joint != parent; joint = m_joints[joint].parent)
        transform = m_joints[joint].transformAt(time) * transform;
    for (const Joint& joint : chain.joints)
        transform = transform * joint.transformAt(time);
    return transform;
}

} // namespace epicycle
