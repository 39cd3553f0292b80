#include "export/vector/trail_cutter.h"

#include <ranges>

namespace epicycle {
namespace {

constexpr std::ptrdiff_t mostPointsInLeg = 400; // A player measures the whole leg for each band.
constexpr int mostTried = 32; // Of the latest legs and pieces, for one that fits again.

int sideOf(const PathPoint& point)
{
    return point.depth == 0 ? 0 : static_cast<int>(std::copysign(1, point.depth));
}

} // namespace

TrailCutter::TrailCutter(ExportJob& job, VectorFormat format, TrailAllowance& allowance)
    : m_job(job)
    , m_framing(job.framing())
    , m_format(format)
    , m_allowance(allowance)
{
}

std::vector<TrailPiece> TrailCutter::cut(InstanceIndex instance)
{
    const Scene& scene = m_job.scene();
    const TrailStyle last = std::exchange(m_style, TrailStyle::of(m_job, instance));
    const Trail& trail = m_style.largest;
    if (trail.style == Trail::Style::None || trail.width <= 0 || (m_style.fades() && trail.length <= 0))
        return {};
    const NodeIndex node = scene.instances()[instance].node;
    if (scene.instances()[instance].copy == 0 || last.largest != trail)
        m_legs.clear();

    const Animation& animation = scene.animation();
    const double start = m_framing.timeOf(0);
    const double end = m_framing.timeOf(m_framing.frameCount);
    if (m_style.fades()) {
        m_job.warn(ExportJob::tr("%1 has no line that tapers, so the trail fades in steps")
                       .arg(m_job.request().format->label),
                   node);
        cutPath(start - std::min(trail.length, 4 * std::max(animation.duration, 64.0)), end);
    } else if (!animation.wraps()) {
        cutPath(0, end);
    } else {
        cutPath(-animation.duration, 0); // Within the loop, the whole of it always shows.
        if (!hasReached(animation.duration, end)) {
            m_job.warn(ExportJob::tr("past the end of the loop, the trail grows without losing its tail"),
                       node);
            cutPath(animation.duration, end);
        }
    }
    return std::exchange(m_pieces, {});
}

PathPoint TrailCutter::pointAt(double time) const
{
    PathPoint point = m_job.drawListBuilder().tracer().pointAt(m_style.instance, m_framing.timeOf(0) + time);
    point.time = time;
    point.position = figureToNode.map(point.position);
    return point;
}

// The path that the canvas draws, with a point on each frame, since a spike ball gets along it in jumps.
std::vector<PathPoint> TrailCutter::tracePath(double from, double to) const
{
    constexpr double secondsAtOnce = 64; // The tracer cuts a very long range short.
    PointBudget budget{.points = m_allowance.points, .checkCancelled = m_job.cancelCheck()};
    std::vector<PathPoint> points;
    const auto add = [&points](const PathPoint& point) {
        if (isFinite(point.position) && (points.empty() || !hasReached(points.back().time, point.time)))
            points.push_back(point);
    };
    std::int64_t frame = framesBefore(std::max(from - m_framing.timeOf(0), 0.0), m_framing.fps);
    for (int part = 0; from + part * secondsAtOnce < to && !budget.isExceeded(); ++part) {
        const double start = from + part * secondsAtOnce;
        for (PathPoint point : m_job.drawListBuilder().tracer().trace(
                 m_style.instance, start, std::min(start + secondsAtOnce, to), budget)) {
            point.time -= m_framing.timeOf(0);
            point.position = figureToNode.map(point.position);
            for (; static_cast<double>(frame) / m_framing.fps < point.time; ++frame)
                add(pointAt(static_cast<double>(frame) / m_framing.fps));
            add(point);
        }
    }
    m_allowance.points = budget.points;
    return points;
}

std::vector<TrailCutter::Stretch> TrailCutter::stretchesOf(std::span<const PathPoint> path) const
{
    std::vector<Stretch> stretches;
    const auto add = [&stretches](int side, const PathPoint& from, const PathPoint& to) {
        if (hasReached(from.time, to.time))
            return;
        if (stretches.empty() || stretches.back().side != side
            || !isSameTime(stretches.back().points.back().time, from.time))
            stretches.push_back({side, {from}});
        stretches.back().points.push_back(to);
    };
    for (std::size_t i = 1; i < path.size(); ++i) {
        const PathPoint& from = path[i - 1];
        const PathPoint& to = path[i];
        if (!to.continues(from))
            continue;
        if (sideOf(from) * sideOf(to) >= 0) {
            add(sideOf(sideOf(to) == 0 ? from : to), from, to);
            continue;
        }
        // Found exactly, so that every lap is cut at the same place.
        double before = from.time;
        for (double after = to.time; after - before > timeTolerance / 100;) {
            const double middle = (before + after) / 2;
            (sideOf(pointAt(middle)) == sideOf(from) ? before : after) = middle;
        }
        add(sideOf(from), from, pointAt(before));
        add(sideOf(to), pointAt(before), to);
    }
    return stretches;
}

// The first stretch begins anywhere, so it comes last, and is cut from its end like the others.
void TrailCutter::cutPath(double from, double to)
{
    std::vector<Stretch> stretches = stretchesOf(tracePath(from, to));
    if (stretches.empty())
        return;
    stretches.front().mayBeginSooner =
        m_style.fades() && hasReached(-m_style.largest.length, stretches.front().points.front().time);
    stretches.back().mayEndLater = hasReached(stretches.back().points.back().time, m_framing.duration());
    for (const Stretch& stretch : stretches | std::views::drop(1))
        cutStretch(stretch, false);
    cutStretch(stretches.front(), stretches.size() > 1);
}

void TrailCutter::cutStretch(const Stretch& stretch, bool isBackwards)
{
    const double from = stretch.points.front().time;
    const double to = stretch.points.back().time;
    for (double done = 0; !hasReached(done + timeTolerance, to - from) && !m_allowance.isExceeded();) {
        m_job.stopIfCancelled();
        const double time = isBackwards ? to - done : from + done;
        const auto known = addKnownLeg(stretch, time, isBackwards);
        done += known ? *known : addNewLeg(stretch, time, isBackwards);
        m_allowance.strokes -= m_style.bands;
    }
}

std::optional<double> TrailCutter::addKnownLeg(const Stretch& stretch, double time, bool isBackwards)
{
    const auto startOf = [=](const TrailLeg& leg) {
        return time - (isBackwards ? leg.ends() : leg.begins());
    };
    // SVG cannot start an animation's clock again elsewhere, but one element can make several passes.
    const bool joinsPasses = m_format == VectorFormat::Svg && m_style.fades() && !m_style.isKeyed;
    for (TrailPiece& piece : m_pieces | std::views::reverse | std::views::take(joinsPasses ? mostTried : 0)) {
        const double start = startOf(*piece.leg);
        const double seconds = piece.leg->ends() - piece.leg->begins();
        const double gap = std::max(start - piece.starts.back(), piece.starts.front() - start);
        if (piece.side == stretch.side && gap > seconds + 3 * m_style.largest.length / m_style.bands
            && follows(stretch, *piece.leg, piece.placement, start)) {
            piece.starts.insert(std::ranges::upper_bound(piece.starts, start), start);
            return seconds;
        }
    }
    // A sliver fits anywhere, and thousands would be laid end to end.
    const double left = std::abs((isBackwards ? stretch.points.front() : stretch.points.back()).time - time);
    const bool isLastOfStretch = isBackwards && isSameTime(time, stretch.points.back().time);
    for (const auto& [leg, isRemainder] : m_legs) {
        if (isRemainder && !isLastOfStretch && !hasReached(leg->ends() - leg->begins() + timeTolerance, left))
            continue;
        double start = startOf(*leg);
        if (m_format == VectorFormat::Lottie) {
            const double onFrame = std::round(start * m_framing.fps) / m_framing.fps;
            if (!isSameTime(std::exchange(start, onFrame), onFrame))
                continue;
        }
        if (const auto placement = placementFor(stretch, *leg, start);
            placement && follows(stretch, *leg, *placement, start)) {
            m_pieces.push_back({stretch.side, leg, *placement, {start}});
            return leg->ends() - leg->begins();
        }
    }
    return std::nullopt;
}

std::optional<Affine> TrailCutter::placementFor(const Stretch& stretch, const TrailLeg& leg,
                                                double start) const
{
    const auto known =
        pointsBetween(leg.points, stretch.points.front().time - start, stretch.points.back().time - start);
    if (known.size() < 2)
        return std::nullopt;
    const PathPoint& first = known.front();
    const PathPoint& farthest = *std::ranges::max_element(
        known, {}, [&first](const PathPoint& point) { return length(point.position - first.position); });
    const Vec2 origin = pointAt(start + first.time).position;
    Affine placement = Pose{.rotation = bearing(pointAt(start + farthest.time).position - origin)
                                        - bearing(farthest.position - first.position)}
                           .transform();
    placement.origin = origin - placement.mapVector(first.position);
    return placement;
}

bool TrailCutter::follows(const Stretch& stretch, const TrailLeg& leg, const Affine& placement,
                          double start) const
{
    const double first = stretch.points.front().time - start;
    const double last = stretch.points.back().time - start;
    if ((!stretch.mayBeginSooner && !hasReached(leg.begins() + timeTolerance, first))
        || (!stretch.mayEndLater && !hasReached(last + timeTolerance, leg.ends())))
        return false;
    // A whole trail's tip has no keyframes from before the export.
    if (!m_style.fades() && leg.bands.front().to.at(std::max(-start, leg.begins())) != 0
        && !(leg.bands.front().isWhole() && hasReached(0, start + leg.ends())))
        return false;

    constexpr double errorOfTracing = 0.1;
    const double tolerance = errorOfTracing + m_job.request().options.tolerance / 2 / m_framing.zoom();
    const auto areAlike = [&](const PathPoint& ofLeg, const PathPoint& real) {
        return length(placement.map(ofLeg.position) - real.position) <= tolerance
               && std::abs(ofLeg.size - real.size) * m_style.largest.width <= tolerance;
    };
    return std::ranges::all_of(pointsBetween(leg.points, first, last),
                               [&](const PathPoint& point) {
                                   return areAlike(point, pointAmong(stretch.points, start + point.time));
                               })
           && std::ranges::all_of(pointsBetween(stretch.points, start + leg.begins() - timeTolerance,
                                                start + leg.ends() + timeTolerance),
                                  [&](const PathPoint& point) {
                                      return areAlike(pointAmong(leg.points, point.time - start), point);
                                  });
}

double TrailCutter::addNewLeg(const Stretch& stretch, double time, bool isBackwards)
{
    const std::span all(stretch.points);
    const auto pointsOver = [&](double seconds) {
        const double from = isBackwards ? time - seconds : time;
        std::vector points{pointAt(from)};
        std::ranges::copy(pointsBetween(all, from + timeTolerance, from + seconds - timeTolerance),
                          std::back_inserter(points));
        points.push_back(pointAt(from + seconds));
        // The path may break just there, so its own ends are not looked up again.
        points.front() = isSameTime(from, all.front().time) ? all.front() : points.front();
        points.back() = isSameTime(from + seconds, all.back().time) ? all.back() : points.back();
        return points;
    };
    const auto inWholeFrames = [this](double seconds) {
        return std::max(std::floor(seconds * m_framing.fps), 1.0) / m_framing.fps;
    };

    const std::ptrdiff_t place = std::ranges::lower_bound(all, time, {}, &PathPoint::time) - all.begin();
    const std::ptrdiff_t farthest = place + (isBackwards ? -mostPointsInLeg : mostPointsInLeg);
    const double left = std::abs((isBackwards ? all.front() : all.back()).time - time);
    double seconds = left;
    if (farthest >= 0 && farthest < std::ssize(all))
        seconds = std::min(seconds, inWholeFrames(std::abs(all[farthest].time - time)));
    while (!canBeOneLeg(pointsOver(seconds)) && seconds > 1e-3)
        seconds = seconds * m_framing.fps > 1.5 ? inWholeFrames(0.75 * seconds) : seconds / 2;

    std::vector<PathPoint> points = pointsOver(seconds);
    const PathPoint next = pointAt(points.back().time + 0.01);
    const bool goesOn = next.continues(points.back()) && points.back().time < m_framing.duration();
    if (auto piece = makeTrailPiece(m_job, m_style, std::move(points),
                                    goesOn ? std::optional(next.position) : std::nullopt)) {
        piece->side = stretch.side;
        if (!m_style.isKeyed)
            m_legs.push_front({piece->leg, seconds == left});
        m_legs.resize(std::min<std::size_t>(m_legs.size(), mostTried));
        m_pieces.push_back(std::move(*piece));
    }
    return seconds;
}

bool TrailCutter::canBeOneLeg(std::span<const PathPoint> points) const
{
    const auto [least, most] = std::ranges::minmax(points | std::views::transform(&PathPoint::size));
    if (!m_style.fades() && (most - least) * m_style.largest.width * m_framing.zoom() > 0.5)
        return false;
    if (m_format != VectorFormat::Lottie || (!m_style.fades() && hasReached(0, points.back().time)))
        return true;
    // The body hides a tip that is a little out.
    const Figure* body = m_job.drawListBuilder().figure(m_job.scene().instances()[m_style.instance].node);
    const double hidden = body ? std::min(body->bounds().width(), body->bounds().height()) / 5 : 0;
    return Drift::least(points).distance * m_framing.zoom()
           <= std::clamp(hidden * m_framing.zoom(), 1.0, 6.0);
}

} // namespace epicycle
