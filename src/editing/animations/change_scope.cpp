#include "editing/animations/change_scope.h"

namespace epicycle {

namespace {

Node sharedPartOf(Node node)
{
    // What varies on an action shows only where that action is.
    std::erase_if(node.vary, [&node](const Vary& vary) {
        const auto target = findVariable(node, vary.property);
        return target && target->address.part == Part::Action
               && !findVariableInAnyAnimation({.stored = node.stored}, vary.property);
    });
    node.actions.clear();
    return node;
}

} // namespace

ChangeScope scopeOf(const Project& before, const Project& after)
{
    if (before.settings.openAnimation != after.settings.openAnimation
        || before.settings.animations.size() != after.settings.animations.size())
        return ChangeScope::ListOfAnimations;
    Settings shared = after.settings;
    shared.animation() = before.settings.animation();
    const auto shareAlike = [](const SharedNode& a, const SharedNode& b) {
        return a == b || sharedPartOf(*a) == sharedPartOf(*b);
    };
    return shared == before.settings && std::ranges::equal(before.nodes, after.nodes, shareAlike)
               ? ChangeScope::OpenAnimation
               : ChangeScope::Scene;
}

bool changesOpenAnimation(const Scene& before, const Project& after)
{
    for (std::size_t i = 0; i < after.nodes.size(); ++i) {
        if (i < before.project().nodes.size() && before.project().nodes[i] == after.nodes[i])
            continue;
        const Node& node = *after.nodes[i];
        if (const NodeIndex old = before.graph().find(node.id); old != noIndex
                                                                && before.node(old).parent == node.parent
                                                                && before.node(old).actions != node.actions)
            return true;
    }
    return before.animation() != after.settings.animation();
}

} // namespace epicycle
