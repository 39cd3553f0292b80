#include "model/validation.h"

#include "model/keys/key_checks.h"
#include "model/properties/address.h"
#include "model/text.h"
#include "model/vary/variations.h"

namespace epicycle {
namespace {

void report(Problems& problems, Severity severity, Location location, std::string key, std::string message)
{
    location.key = std::move(key);
    problems.push_back({severity, std::move(message), std::move(location)});
}

/// `keyOf` gives the key that a message names.
template <class Owner>
void checkProperties(const Owner& owner, const Location& location, const auto& keyOf, Problems& problems)
{
    for (const Property<Owner>& property : owner.properties()) {
        if (property.kind == Kind::Keys)
            continue; // checkKeys knows what they are on.
        if (auto why = validationError(property.info, property.kind, property.get(owner)))
            report(problems, Severity::Error, location, keyOf(property.info.key), std::move(*why));
    }
}

/// Visits the node and its parts as forEachOwner does, with the location of each as well.
void forEachLocatedOwner(const Node& node, Location location, const auto& visit)
{
    forEachOwner(node, [&](const auto& owner, const PropertyAddress& address) {
        if (address.part == Part::Action)
            location.action = location.action ? *location.action + 1 : 0;
        visit(owner, address, location);
    });
}

void checkOpenAnimation(const Node& node, std::size_t nodeIndex, Problems& problems)
{
    std::size_t actionCount = 0;
    node.forEachActionList(
        0, [&actionCount](const auto& actions, std::size_t /*animation*/) { actionCount += actions.size(); });
    Location location{nodeIndex, clipped(node.id)};
    if (node.id.empty() || node.id.find('#') != NodeId::npos)
        report(problems, Severity::Error, location, "id",
               "must not be empty or contain #, which numbers a ring's copies");
    if (actionCount > limits::actionsOnNode)
        report(problems, Severity::Error, location, "actions",
               "there are more than the limit of " + countText(limits::actionsOnNode));
    forEachLocatedOwner(
        node, location, [&problems](const auto& owner, const PropertyAddress& address, const Location& at) {
            checkProperties(
                owner, at,
                [&address](std::string_view key) { return PropertyAddress{address.part, key}.text(); },
                problems);
        });
    for (std::size_t i = 0; i < node.actions.size(); ++i) {
        location.action = i;
        const Timing& timing = node.actions[i].timing;
        if (timing.repeat == endless && timing.duration <= timeTolerance)
            report(problems, Severity::Error, location, "repeat",
                   "an action with no duration cannot repeat forever");
    }
    if (actionCount > limits::actionsOnNode)
        return;
    checkKeys(node, {nodeIndex, location.node}, problems);
    checkVary(node, {nodeIndex, location.node}, problems);
}

} // namespace

void checkValues(const Settings& settings, Problems& problems)
{
    const auto check = [&problems](const auto& owner, const char* prefix) {
        checkProperties(
            owner, {}, [prefix](std::string_view key) { return prefix + std::string(key); }, problems);
    };
    check(settings, "");
    check(settings.stage, "stage.");
    check(settings.srb2, "srb2.");
    for (const Animation& animation : settings.animations) {
        check(animation, "");
        for (const Marker& marker : animation.markers)
            check(marker, "markers.");
    }
    checkAnimations(settings.animations, problems);
}

void checkAnimations(std::span<const Animation> animations, Problems& problems)
{
    if (animations.size() > limits::animations)
        return report(problems, Severity::Error, {}, "animations",
                      "there are more than the limit of " + countText(limits::animations));
    for (std::size_t i = 0; i < animations.size(); ++i) {
        const Animation& animation = animations[i];
        const Location location{.animation = i};
        if (std::ranges::count(animations.first(i), animation.name, &Animation::name) > 0)
            report(problems, Severity::Error, location, "name",
                   "another animation is called " + inQuotes(animation.name));
        if (animation.loopFrom > 0 && hasReached(animation.loopFrom, animation.duration))
            report(problems, Severity::Error, location, "loopFrom",
                   "must be below the duration of " + exactText(animation.duration) + ", not "
                       + exactText(animation.loopFrom));
    }
}

void checkValues(const Node& node, std::size_t nodeIndex, Problems& problems)
{
    const std::size_t before = problems.size();
    checkOpenAnimation(node, nodeIndex, problems);
    if (node.stored.empty())
        return;
    // What the animations share would be reported for each of them.
    Node(node).editStored([&](const Node& other, std::size_t animation) {
        if (problems.size() > before)
            return;
        checkOpenAnimation(other, nodeIndex, problems);
        for (std::size_t i = before; i < problems.size(); ++i)
            problems[i].location.animation = animation;
    });
}

void forEachUnknownKey(const Project& project,
                       const std::function<void(const UnknownKey&, const Location&)>& visit)
{
    const auto add = [&visit](const UnknownKeys& keys, const Location& location) {
        for (const UnknownKey& unknown : keys)
            visit(unknown, location);
    };
    const auto addEases = [&add](const Action& action, const Location& location) {
        add(action.timing.ease.unknown, location);
        for (const Key& key :
             action.as<Animate>() ? std::span(action.as<Animate>()->keys) : std::span<const Key>())
            add(key.ease.unknown, location);
    };
    add(project.settings.unknown, {});
    add(project.settings.stage.unknown, {});
    add(project.settings.srb2.unknown, {});
    for (const Animation& animation : project.settings.animations) {
        add(animation.unknown, {});
        for (const Marker& marker : animation.markers)
            add(marker.unknown, {});
    }
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        for (const Vary& vary : project.nodes[i]->vary) {
            add(vary.unknown, {i, project.nodes[i]->id});
            add(vary.ease.unknown, {i, project.nodes[i]->id});
        }
        forEachLocatedOwner(*project.nodes[i], {i, project.nodes[i]->id},
                            [&]<class Owner>(const Owner& owner, const PropertyAddress& /*address*/,
                                             const Location& location) {
                                add(owner.unknown, location);
                                if constexpr (std::is_same_v<Owner, Action>)
                                    addEases(owner, location);
                            });
        for (const StoredActions& other : project.nodes[i]->stored) {
            for (Location location{
                     .nodeIndex = i, .node = project.nodes[i]->id, .action = 0, .animation = other.animation};
                 const Action& action : *other.actions) {
                add(action.unknown, location);
                addEases(action, location);
                location.action = location.action.value_or(0) + 1;
            }
        }
    }
}

void addNodeNames(Problems& problems, const Project& project)
{
    for (Problem& problem : problems) {
        if (const auto node = problem.location.nodeIndex)
            problem.location.nodeName = project.nodes[*node]->name;
    }
}

} // namespace epicycle
