#include "export/srb2/srb2_span.h"

#include "export/srb2/srb2_balls.h"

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
    const double duration = request.exactDuration();
    const auto hasBall = [&](NodeIndex node) {
        return mainBallStep(*request.scene, node, from, from + duration).has_value();
    };
    const int mostLaps = std::ranges::any_of(request.scene->graph().order(), hasBall) ? 1 : 20;
    for (int laps = 1; laps <= mostLaps && laps * duration * ticsPerSecond <= mostSrb2Tics; ++laps) {
        if (isWhole(laps * duration * ticsPerSecond))
            return laps;
    }
    return std::nullopt;
}

} // namespace

Srb2Span Srb2Span::of(const ExportRequest& request)
{
    const Settings& settings = request.scene->settings();
    const double duration = request.exactDuration();
    if (const auto laps = settings.loop ? lapsToWholeTics(request) : 1)
        return {static_cast<int>(framesBefore(*laps * duration, ticsPerSecond))};

    // In a loop without a seam, the tic in which it ends is the first one again.
    const int tics = std::max(1, static_cast<int>(duration * ticsPerSecond));
    return {tics, hasReached(std::abs(duration - tics / ticsPerSecond), 1 / settings.fps)};
}

} // namespace epicycle
