#include "editing/animations/every_animation.h"

#include "editing/actions/start_turn.h"
#include "editing/edits/same_motion.h"
#include "editing/keys/key_clips.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <ranges>
#include <set>

namespace epicycle {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(EveryAnimation)
};

void addFirst(Node& node, Action action)
{
    node.add(std::move(action));
    std::rotate(node.actions.begin(), node.actions.end() - 1, node.actions.end());
}

/// Has the node act, in the animation that it has open, as if the file gave the property this value.
void holdValue(Node& node, const Keyable& property, const KeyValue& value)
{
    const std::vector<const Action*> clips = clipsOn(node, property.address);
    const auto setsFromStart = [](const Action* clip) {
        return clip->as<Animate>()->mode == Animate::Mode::Set && hasReached(0, clip->timing.start);
    };
    if (value == baseValue(node, property) || std::ranges::any_of(clips, setsFromStart))
        return;
    if (property.address == PropertyAddress{Part::Node, "rotation"} && clips.empty()) {
        const double offset = std::get<double>(offsetFromBase(node, property, value));
        if (const Action* turn = startTurn(node, 0); turn && turn == &node.actions.front())
            node.actions.front().as<RotateBy>()->angle += offset;
        else
            addFirst(node, {RotateBy{offset}, {.duration = 0}});
        return;
    }
    const bool adds = keysShouldAdd(node, property);
    const Key key{0, adds ? offsetFromBase(node, property, value) : value, smoothEase};
    addFirst(node, {Animate{property.address.text(), {key}, adds ? Animate::Mode::Add : Animate::Mode::Set},
                    {.duration = 0}});
}

void holdRest(Node& node, const Pose& rest)
{
    const Node wanted{.rest = rest};
    for (const Keyable& property : keyablesOf(wanted)) {
        if (property.address.part == Part::Node && property.address.key != "arc"
            && property.address.key != "height")
            holdValue(node, property, baseValue(wanted, property));
    }
}

/// Gives a node the actions of its version from another animation, and the entries of `vary` that are on
/// them. `taken` has the addresses whose entries are settled.
void takeActions(Node& node, const Node& other, std::size_t animation, std::set<std::string>& taken)
{
    std::vector<Vary> wanted;
    std::set<std::string> addresses;
    std::vector<Vary> both = node.vary;
    both.insert(both.end(), other.vary.begin(), other.vary.end());
    for (const Vary& entry : both) {
        if (const auto target = findVariable(other, entry.property);
            target && target->address.part == Part::Action && taken.insert(entry.property).second)
            addresses.insert(entry.property);
    }
    const auto isOnItsActions = [&addresses](const Vary& entry) {
        return addresses.contains(entry.property);
    };
    std::ranges::copy_if(other.vary, std::back_inserter(wanted), isOnItsActions);
    if (!std::ranges::equal(node.vary | std::views::filter(isOnItsActions), wanted)) {
        std::erase_if(node.vary, isOnItsActions);
        node.vary.insert(node.vary.end(), wanted.begin(), wanted.end());
    }
    node.editStored(animation, [&other](Node& own) {
        own.actions = other.actions;
        holdRest(own, other.rest);
    });
}

void removeFades(Node& node)
{
    std::erase_if(node.actions, [whole = node](const Action& action) {
        const auto target = targetOf(whole, action);
        return action.as<FadeTo>() || (target && target->address == PropertyAddress{Part::Node, "opacity"});
    });
}

void addChanged(const Scene& before, const Scene& after, std::set<NodeId>& ids)
{
    for (const SharedNode& node : after.project().nodes) {
        if (const NodeIndex old = before.graph().find(node->id);
            old == noIndex || before.project().nodes[old] != node)
            ids.insert(node->id);
    }
}

void naming(const Animation& animation, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        throw Refusal(Messages::tr("In “%1”: %2").arg(toQt(animation.name), refusal.what()));
    }
}

} // namespace

void inEveryAnimation(Draft& draft, const std::function<void(Draft&)>& edit)
{
    const SharedScene before = draft.settle();
    const Settings& settings = before->settings();
    const Selection selection{draft.selection().nodes};
    edit(draft);
    if (!settings.hasSeveralAnimations())
        return;

    draft.coverEveryAnimation();
    const SharedScene edited = draft.settle();
    std::set<NodeId> changed;
    std::vector<SharedScene> results;
    for (std::size_t index = 0; index < settings.animations.size(); ++index) {
        if (index == settings.openAnimation)
            continue;
        const SharedScene start = before->inAnimation(index);
        Draft other(start, selection);
        naming(start->animation(), [&] {
            edit(other);
            results.push_back(other.settle());
        });
        addChanged(*start, *results.back(), changed);
    }
    addChanged(*before, *edited, changed);
    for (const NodeId& id : changed) {
        Node& node = draft.edit(id);
        std::set<std::string> taken;
        for (const Vary& entry : node.vary) {
            if (findVariable(node, entry.property))
                taken.insert(entry.property);
        }
        for (const SharedScene& result : results)
            takeActions(node, result->node(id), result->settings().openAnimation, taken);
    }
    for (const SharedScene& result : results) {
        Draft merged(draft.settle()->inAnimation(result->settings().openAnimation));
        MotionComparison motion(result, merged, MotionComparison::Space::Parent);
        naming(result->animation(), [&] {
            for (const NodeId& id : changed)
                refuseIfDifferent(
                    motion.differenceOfNode(id),
                    Messages::tr("The animations would need different values for what they share."));
        });
    }
}

void checkEveryAnimation(const SharedScene& before, Draft& draft,
                         const std::function<void(const SharedScene&, Draft&)>& check)
{
    check(before, draft);
    for (std::size_t index = 0; index < before->settings().animations.size(); ++index) {
        if (index == before->settings().openAnimation)
            continue;
        Draft other(draft.settle()->inAnimation(index), {draft.selection().nodes});
        naming(before->settings().animations[index], [&] { check(before->inAnimation(index), other); });
    }
}

void showOnlyInOpenAnimation(Draft& draft)
{
    draft.coverEveryAnimation();
    for (const NodeId& id : draft.selection().nodes) {
        Node& node = draft.edit(id);
        Pose shown = node.rest;
        if (shown.opacity == 0)
            shown.opacity = 1;
        node.rest.opacity = 0;
        node.editStored([](Node& other, std::size_t /*animation*/) { removeFades(other); });
        holdRest(node, shown);
    }
}

void hideInOpenAnimation(Draft& draft)
{
    for (const NodeId& id : draft.selection().nodes) {
        Node& node = draft.edit(id);
        removeFades(node);
        if (node.rest.opacity > 0)
            addFirst(node, {Animate{"opacity", {{0, 0.0, smoothEase}}}, {.duration = 0}});
    }
}

void confineToOpenAnimation(Draft& draft, const Scene& before)
{
    if (!before.settings().hasSeveralAnimations() || draft.coversEveryAnimation())
        return;
    const auto inChain = std::views::filter([](const Action& action) { return !action.type().isKeys(); });
    const SharedScene edited = draft.settle();
    for (const SharedNode& now : edited->project().nodes) {
        const NodeIndex index = before.graph().find(now->id);
        if (index == noIndex)
            continue;
        const Node& old = before.node(index);
        if (old.rest == now->rest || old.parent != now->parent
            || std::ranges::equal(old.actions | inChain, now->actions | inChain))
            continue;
        Node& node = draft.edit(now->id);
        node.rest = old.rest;
        holdRest(node, now->rest);
    }
}

} // namespace epicycle
