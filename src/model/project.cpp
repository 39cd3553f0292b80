#include "model/project.h"

#include "model/properties/describer.h"

namespace epicycle {

const Properties<Stage>& Stage::properties()
{
    static const auto list = describe<Stage>([](auto& fields) {
        constexpr Range side{.min = 1, .max = limits::pictureSide};
        fields.add(&Stage::width, {.key = "width", .label = "Width", .unit = Unit::Pixels, .range = side});
        fields.add(&Stage::height, {.key = "height", .label = "Height", .unit = Unit::Pixels, .range = side});
        fields.add(&Stage::background, {.key = "background", .label = "Background"});
    });
    return list;
}

const Properties<Marker>& Marker::properties()
{
    static const auto list = describe<Marker>([](auto& fields) {
        fields.add(
            &Marker::time,
            {.key = "time", .label = "Time", .unit = Unit::Seconds, .range = range::time, .required = true});
        fields.add(&Marker::name, {.key = "name", .label = "Name"});
    });
    return list;
}

const Properties<Settings>& Settings::properties()
{
    static const auto list = describe<Settings>([](auto& fields) {
        fields.add(&Settings::fps,
                   {.key = "fps", .label = "Frame rate", .unit = Unit::PerSecond, .range = range::positive});
        fields.add(
            &Settings::duration,
            {.key = "duration", .label = "Duration", .unit = Unit::Seconds, .range = range::positiveTime});
        fields.add(
            &Settings::loop,
            {.key = "loop", .label = "Loops", .help = "Lag, delays and trails wrap round from the end."});
    });
    return list;
}

double Settings::lookBeforeZero(double time) const
{
    if (hasReached(time, 0) || !loop)
        return std::max(time, 0.0);
    const double wrapped = std::fmod(time, duration) + duration;
    return hasReached(wrapped, duration) ? 0 : wrapped;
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

bool Project::operator==(const Project& other) const
{
    return settings == other.settings
           && std::ranges::equal(nodes, other.nodes,
                                 [](const SharedNode& a, const SharedNode& b) { return a == b || *a == *b; });
}

} // namespace epicycle
