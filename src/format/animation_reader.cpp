#include "format/animation_reader.h"

#include "format/newer_keys.h"
#include "format/reader_limits.h"
#include "model/text.h"
#include "model/validation.h"

namespace epicycle {

namespace {

std::vector<Marker> readMarkers(ObjectReader& owner, const std::string& place)
{
    std::vector<Marker> markers;
    if (const Json* list = owner.take("markers", Json::Type::Array)) {
        for (const Json& marker : list->items)
            markers.push_back(owner.part(marker, place).read(Marker{}));
    }
    return markers;
}

Animation readOnlyAnimation(ObjectReader& project)
{
    Animation animation{.markers = readMarkers(project, "markers")};
    for (const Property<Animation>& property : Animation::properties()) {
        if (const auto value =
                property.info.version == 1 ? project.takeValue(property.info, property.kind) : std::nullopt)
            property.set(animation, *value);
    }
    return animation;
}

} // namespace

std::vector<Animation> readAnimations(ObjectReader& project, const Json& json)
{
    const Json* list =
        project.knows(animationsInfo) ? project.take(animationsInfo.key, Json::Type::Array) : nullptr;
    std::vector<Animation> animations{readOnlyAnimation(project)};
    if (!list)
        return animations;
    for (const char* key : {"duration", "loop", "markers"}) {
        if (const Json* member = json.find(key))
            project.fail(*member, R"(with "animations", each of those has its own; move it there)");
    }
    if (list->items.empty()) {
        project.fail(*list, "there must be at least one animation");
        return animations;
    }

    animations.clear();
    std::vector<ObjectReader> readers;
    for (const Json& entry :
         std::span(list->items).first(std::min(list->items.size(), limits::animations + 1))) {
        const std::string place = "animations." + std::to_string(animations.size() + 1);
        ObjectReader& object = readers.emplace_back(project.part(entry, place));
        animations.push_back(object.read(Animation{.markers = readMarkers(object, place + ".markers"),
                                                   .serial = static_cast<int>(animations.size())}));
    }
    Problems problems;
    checkAnimations(animations, problems);
    for (const Problem& problem : problems) {
        if (const auto index = problem.location.animation; !index)
            project.fail(*list, problem.message);
        else if (const Json* member = list->items[*index].find(problem.location.key))
            readers[*index].fail(*member, problem.message);
    }
    return animations;
}

void ActionSorter::add(Action action, const Json* animation)
{
    (animation ? m_named[m_numbers.try_emplace(animation->text, m_numbers.size()).first->second] : m_unnamed)
        .push_back(std::move(action));
}

void ActionSorter::giveTo(Node& node)
{
    node.actions = std::exchange(m_unnamed, {});
    node.actions.shrink_to_fit();
    for (auto& [number, actions] : std::exchange(m_named, {}))
        node.store(number, std::move(actions));
}

void ActionSorter::finish(Project& project, Problems& problems) const
{
    std::vector<const std::string*> names(m_numbers.size());
    for (const auto& [name, number] : m_numbers)
        names[number] = &name;
    for (std::size_t index = 0; index < project.nodes.size() && problems.size() < limits::listedProblems;
         ++index) {
        if (project.nodes[index]->stored.empty())
            continue;
        auto node = std::make_shared<Node>(*project.nodes[index]);
        for (const StoredActions& named : std::exchange(node->stored, {})) {
            const auto found = findAnimation(project.settings.animations, *names[named.animation]);
            if (const auto* why = std::get_if<std::string>(&found))
                problems.push_back({Severity::Error,
                                    *why,
                                    {index, clipped(node->id), named.actions->front().serial, "animation"}});
            else if (std::get<std::size_t>(found) == 0)
                node->actions.insert(node->actions.end(), named.actions->begin(), named.actions->end());
            else
                node->store(std::get<std::size_t>(found), *named.actions);
        }
        std::ranges::sort(node->actions, {}, &Action::serial);
        project.nodes[index] = std::move(node);
    }
}

void countActionsAsInFile(Problems& problems, const Project& project)
{
    for (Problem& problem : problems) {
        Location& location = problem.location;
        if (!location.nodeIndex)
            continue;
        project.nodes[*location.nodeIndex]->forEachActionList(
            0, [&location](const std::vector<Action>& actions, std::size_t animation) {
                if (location.action && animation == location.animation.value_or(0))
                    location.action = actions[*location.action].serial;
            });
    }
}

} // namespace epicycle
