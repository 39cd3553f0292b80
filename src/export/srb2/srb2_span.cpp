#include "export/srb2/srb2_span.h"

#include "export/srb2/srb2_balls.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

using srb2::ticsPerSecond;

bool isWhole(double tics)
{
    return isSameTime(tics / ticsPerSecond, std::round(tics) / ticsPerSecond);
}

/// A loop that ends between tics is laid end to end until it ends on one. Spike balls keep to the tics of
/// each lap, so they rule that out.
std::optional<int> lapsToWholeTics(const ExportRequest& request)
{
    const double from = request.framing().timeOf(0);
    const double duration = request.exactDuration() - request.exactIntro();
    const auto hasBall = [&](NodeIndex node) {
        return mainBallStep(*request.scene, node, from, from + request.exactDuration()).has_value();
    };
    const int mostLaps = std::ranges::any_of(request.scene->graph().order(), hasBall) ? 1 : 20;
    for (int laps = 1;
         laps <= mostLaps && (request.exactIntro() + laps * duration) * ticsPerSecond <= mostSrb2Tics;
         ++laps) {
        if (isWhole(laps * duration * ticsPerSecond))
            return laps;
    }
    return std::nullopt;
}

} // namespace

Srb2Span Srb2Span::of(const ExportRequest& request)
{
    const Settings& settings = request.scene->settings();
    const double duration = request.exactDuration() - request.exactIntro();
    const auto intro = static_cast<int>(framesBefore(request.exactIntro(), ticsPerSecond));
    if (const auto laps = request.framing().loops ? lapsToWholeTics(request) : 1)
        return {intro + static_cast<int>(framesBefore(*laps * duration, ticsPerSecond)), intro};
    // In a loop without a seam, the tic in which it ends is the first one again.
    const int tics = std::max(1, static_cast<int>(duration * ticsPerSecond));
    return {intro + tics, intro, hasReached(std::abs(duration - tics / ticsPerSecond), 1 / settings.fps)};
}

std::vector<std::pair<int, QString>> eventsByTic(const ExportRequest& request, const Srb2Span& span)
{
    const double intro = request.exactIntro();
    const double lap = request.exactDuration() - intro;
    const int laps = request.framing().loops ? lapsToWholeTics(request).value_or(1) : 1;
    std::vector<std::pair<int, QString>> events;
    for (int i = 0; i < laps; ++i) {
        for (const Marker& event : request.events(request.scene->animation())) {
            const bool repeats = hasReached(event.time, intro);
            const std::int64_t latest = repeats ? span.tics : span.introTics - 1;
            if (repeats || i == 0)
                events.emplace_back(std::min(framesBefore(event.time + i * lap, ticsPerSecond), latest),
                                    toQt(event.name));
        }
    }
    std::ranges::stable_sort(events, {}, [](const auto& event) { return event.first; });
    return events;
}

} // namespace epicycle
