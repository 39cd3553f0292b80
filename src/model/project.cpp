#include "model/project.h"

#include "model/properties/describer.h"
#include "model/text.h"

namespace epicycle {

const Properties<Stage>& Stage::properties()
{
    static const auto list = describe<Stage>([](auto& fields) {
        constexpr Range side{.min = 1, .max = limits::pictureSide};
        fields.add(&Stage::width, {.key = "width",
                                   .label = QT_TRANSLATE_NOOP("Model", "Width"),
                                   .unit = Unit::Pixels,
                                   .range = side});
        fields.add(&Stage::height, {.key = "height",
                                    .label = QT_TRANSLATE_NOOP("Model", "Height"),
                                    .unit = Unit::Pixels,
                                    .range = side});
        fields.add(&Stage::background,
                   {.key = "background", .label = QT_TRANSLATE_NOOP("Model", "Background")});
    });
    return list;
}

const Properties<Settings>& Settings::properties()
{
    static const auto list = describe<Settings>([](auto& fields) {
        fields.add(&Settings::fps, {.key = "fps",
                                    .label = QT_TRANSLATE_NOOP("Model", "Frame rate"),
                                    .unit = Unit::PerSecond,
                                    .range = range::positive});
    });
    return list;
}

bool Settings::listsAnimations() const
{
    const Animation& first = animations.front();
    return hasSeveralAnimations() || first.name != Animation{}.name || first.loopFrom != 0
           || !first.unknown.empty();
}

std::int64_t framesBefore(double time, double fps)
{
    return static_cast<std::int64_t>(std::max(0.0, std::ceil((time - timeTolerance) * fps)));
}

void Project::add(Node node)
{
    if (node.find(noSerial)) {
        for (int serial = 0; Action & action : node.actions)
            action.serial = serial++;
    }
    nodes.push_back(std::make_shared<const Node>(std::move(node)));
}

void Project::openAnimation(std::size_t index)
{
    const std::size_t before = std::exchange(settings.openAnimation, index);
    for (SharedNode& shared : nodes) {
        if (before == index
            || (shared->actions.empty()
                && std::ranges::count(shared->stored, index, &StoredActions::animation) == 0))
            continue;
        auto node = std::make_shared<Node>(*shared);
        node->switchAnimation(before, index);
        shared = std::move(node);
    }
}

bool Project::operator==(const Project& other) const
{
    return settings == other.settings
           && std::ranges::equal(nodes, other.nodes,
                                 [](const SharedNode& a, const SharedNode& b) { return a == b || *a == *b; });
}

std::variant<std::size_t, std::string> findNode(const Project& project, std::string_view id)
{
    std::vector<std::string_view> ids;
    std::string_view named; // The editor shows names, so a name is the likeliest slip.
    for (const SharedNode& node : project.nodes) {
        if (node->id == id)
            return ids.size();
        ids.emplace_back(node->id);
        if (named.empty() && isSameWord(node->name, id))
            named = node->id;
    }
    return "no node has the id " + inQuotes(id)
           + (ids.empty() ? ""
                          : "; did you mean " + inQuotes(named.empty() ? nearestWord(id, ids) : named) + '?');
}

} // namespace epicycle
