#include "model/animation.h"

#include "model/math/timing.h"
#include "model/properties/describer.h"
#include "model/text.h"

#include <algorithm>
#include <cmath>

namespace epicycle {

const Properties<Marker>& Marker::properties()
{
    static const auto list = describe<Marker>([](auto& fields) {
        fields.add(&Marker::time, {.key = "time",
                                   .label = QT_TRANSLATE_NOOP("Model", "Time"),
                                   .unit = Unit::Seconds,
                                   .range = range::time,
                                   .required = true});
        fields.add(&Marker::name, {.key = "name", .label = QT_TRANSLATE_NOOP("Model", "Name")});
    });
    return list;
}

const Properties<Animation>& Animation::properties()
{
    static const auto list = describe<Animation>([](auto& fields) {
        constexpr auto nameError = [](std::string_view text) {
            return text.empty() ? std::optional<std::string>("must not be empty") : std::nullopt;
        };
        fields.add(&Animation::name, {.key = "name",
                                      .label = QT_TRANSLATE_NOOP("Model", "Name"),
                                      .required = true,
                                      .help = QT_TRANSLATE_NOOP("Model", "A game plays it by this name."),
                                      .textError = nameError,
                                      .version = 2});
        fields.add(&Animation::duration, {.key = "duration",
                                          .label = QT_TRANSLATE_NOOP("Model", "Duration"),
                                          .unit = Unit::Seconds,
                                          .range = range::positiveTime});
        fields.add(&Animation::loop,
                   {.key = "loop",
                    .label = QT_TRANSLATE_NOOP("Model", "Loops"),
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Without an intro, lag, delays and trails wrap round from the end.")});
        fields.add(&Animation::loopFrom,
                   {.key = "loopFrom",
                    .label = QT_TRANSLATE_NOOP("Model", "Loop from"),
                    .unit = Unit::Seconds,
                    .range = range::time,
                    .help = QT_TRANSLATE_NOOP("Model", "What comes before is an intro, and plays once."),
                    .version = 2},
                   [](const Animation& animation) { return animation.loop; });
    });
    return list;
}

double Animation::lookBeforeZero(double time) const
{
    if (hasReached(time, 0) || !wraps())
        return std::max(time, 0.0);
    const double wrapped = std::fmod(time, duration) + duration;
    return hasReached(wrapped, duration) ? 0 : wrapped;
}

double Animation::timeAfter(double elapsed) const
{
    if (elapsed < duration)
        return lookBack(elapsed);
    return loop ? loopFrom + std::fmod(elapsed - loopFrom, loopLength()) : duration;
}

std::vector<Marker> Animation::events() const
{
    std::vector<Marker> reached;
    for (const Marker& marker : markers) {
        if (hasReached(duration, marker.time))
            reached.push_back({std::min(marker.time, duration), marker.name});
    }
    std::ranges::stable_sort(reached, {}, &Marker::time);
    return reached;
}

std::variant<std::size_t, std::string> findAnimation(std::span<const Animation> animations,
                                                     std::string_view name)
{
    std::vector<std::string_view> names;
    for (const Animation& animation : animations) {
        if (animation.name == name)
            return names.size();
        names.emplace_back(animation.name);
    }
    return "there is no animation " + inQuotes(name) + "; did you mean " + inQuotes(nearestWord(name, names))
           + '?';
}

} // namespace epicycle
