#include "runtime/animation_data.h"

#include <algorithm>
#include <cmath>

namespace epicycle::runtime {

// Events are numbered through all passes, from the first in the intro. So a step's events are those between
// two counts, and none is missed or doubled however the steps are rounded.

namespace {

long long eventsInIntro(const epicycle::Animation& animation, std::span<const Marker> events)
{
    return std::ranges::lower_bound(events, animation.loopStart(), {}, &Marker::time) - events.begin();
}

/// One that is just at the time has been passed if the animation has come forwards to it, but not before it
/// has begun.
long long eventsBefore(const epicycle::Animation& animation, std::span<const Marker> events, double played,
                       bool isForwards)
{
    constexpr double mostPasses = 1e12;
    if (!animation.loop && played >= animation.duration)
        return std::ssize(events);
    const bool repeats = animation.wraps() || (animation.loop && played > animation.loopFrom);
    const double passes = repeats
                              ? std::clamp(std::floor((played - animation.loopFrom) / animation.loopLength()),
                                           -mostPasses, mostPasses)
                              : 0;
    const double time =
        std::max(played - passes * animation.loopLength(), repeats ? animation.loopFrom : played);
    const auto next = isForwards && played != 0 ? std::ranges::upper_bound(events, time, {}, &Marker::time)
                                                : std::ranges::lower_bound(events, time, {}, &Marker::time);
    return (next - events.begin())
           + std::llround(passes) * (std::ssize(events) - eventsInIntro(animation, events));
}

} // namespace

Animation::Events Animation::events(double playedBefore, double playedNow) const
{
    Events passed;
    passed.m_animation = m_data;
    if (std::isfinite(playedBefore) && std::isfinite(playedNow)) {
        const epicycle::Animation& animation = m_data->scene->animation();
        passed.m_from = eventsBefore(animation, m_data->events, playedBefore, playedNow > playedBefore);
        passed.m_to = eventsBefore(animation, m_data->events, playedNow, playedNow > playedBefore);
    }
    return passed;
}

std::size_t Animation::Events::size() const
{
    return static_cast<std::size_t>(std::abs(m_to - m_from));
}

Animation::Event Animation::Events::operator[](std::size_t index) const
{
    const std::vector<Marker>& events = m_animation->events;
    long long number =
        m_to > m_from ? m_from + static_cast<long long>(index) : m_from - 1 - static_cast<long long>(index);
    if (number < 0 || number >= std::ssize(events)) {
        const long long inIntro = eventsInIntro(m_animation->scene->animation(), events);
        const long long inLoop = std::ssize(events) - inIntro;
        number = inIntro + ((number - inIntro) % inLoop + inLoop) % inLoop;
    }
    const Marker& marker = events[static_cast<std::size_t>(number)];
    return {marker.name, marker.time};
}

Animation::Events::Iterator Animation::Events::at(std::size_t index) const
{
    Iterator iterator;
    iterator.m_events = this;
    iterator.m_index = index;
    return iterator;
}

} // namespace epicycle::runtime
