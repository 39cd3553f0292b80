#include "export/vector/trail_strokes.h"

#include "render/qt_conversions.h"

namespace epicycle {
namespace {

// In pixels. rlottie measures a path only roughly, so along a longer one the tip would leave its node.
constexpr double longestGrowingStroke = 80;

int sideOf(const PathPoint& point)
{
    return point.depth == 0 ? 0 : static_cast<int>(std::copysign(1, point.depth));
}

/// The trail with the greatest length and width that its keys give it in the export.
Trail largestTrail(const ExportJob& job, InstanceIndex instance)
{
    const Scene& scene = job.scene();
    Trail largest = scene.trailAt(instance, job.framing().timeOf(0));
    for (std::int64_t frame = 1;
         scene.hasKeys(scene.instances()[instance].node, Part::Trail) && frame <= job.framing().frameCount;
         ++frame) {
        const Trail trail = scene.trailAt(instance, job.framing().timeOf(frame));
        largest.length = std::max(largest.length, trail.length);
        largest.width = std::max(largest.width, trail.width);
    }
    return largest;
}

class TrailCutter {
public:
    TrailCutter(ExportJob& job, InstanceIndex instance, const Trail& trail, TrailAllowance& allowance)
        : m_job(job)
        , m_framing(job.framing())
        , m_tracer(job.drawListBuilder().tracer())
        , m_instance(instance)
        , m_trail(trail)
        , m_fades(m_trail.style == Trail::Style::Fading)
        , m_start(m_framing.timeOf(0))
        , m_step(m_fades ? std::max(m_trail.length / stepsInFadingTrail, 0.25 / m_framing.fps) : endless)
        , m_allowance(allowance)
    {
    }

    std::vector<TrailPiece> cut()
    {
        const Settings& settings = m_job.scene().settings();
        const double end = m_framing.timeOf(m_framing.frameCount);
        const NodeIndex node = m_job.scene().instances()[m_instance].node;
        if (m_fades) {
            m_job.warn(ExportJob::tr("%1 has no line that tapers, so the trail fades in steps")
                           .arg(m_job.request().format->label),
                       node);
            cutRoute(m_start - std::min(m_trail.length, 4 * std::max(settings.animation().duration, 64.0)),
                     end);
        } else if (!settings.animation().wraps()) {
            cutRoute(0, end);
        } else {
            cutRoute(-settings.animation().duration, 0); // Within the loop, the whole of it always shows.
            if (!hasReached(settings.animation().duration, end)) {
                m_job.warn(ExportJob::tr("past the end of the loop, the trail grows without losing its tail"),
                           node);
                cutRoute(settings.animation().duration, end);
            }
        }
        return std::move(m_pieces);
    }

private:
    PathPoint pointAt(double time) const { return m_tracer.pointAt(m_instance, time); }

    /// The path that the canvas draws, with points added so that a stroke can end at every step.
    std::vector<PathPoint> route(double from, double to) const
    {
        constexpr double secondsAtOnce = 64; // The tracer cuts a very long range short.
        PointBudget budget{.points = m_allowance.points, .checkCancelled = m_job.cancelCheck()};
        std::vector<PathPoint> points;
        for (int part = 0; from + part * secondsAtOnce < to && !budget.isExceeded(); ++part) {
            const double start = from + part * secondsAtOnce;
            for (const PathPoint& point :
                 m_tracer.trace(m_instance, start, std::min(start + secondsAtOnce, to), budget)) {
                const double last = points.empty() ? point.time : points.back().time;
                const int parts = static_cast<int>(std::ceil((point.time - last) / m_step));
                for (int i = 1; i < parts; ++i)
                    points.push_back(pointAt(std::lerp(last, point.time, static_cast<double>(i) / parts)));
                if (points.empty() || point.time > last)
                    points.push_back(point);
            }
        }
        m_allowance.points = budget.points;
        return points;
    }

    void cutRoute(double from, double to)
    {
        const std::vector<PathPoint> points = route(from, to);
        for (std::size_t first = 0, last = 1; last < points.size() && !m_allowance.isExceeded();
             first = last++) {
            if (!points[last].continues(points[first]))
                continue;
            const int side = sideOf(points[last]);
            for (double covered = 0; last + 1 < points.size(); ++last) {
                covered += length(points[last].position - points[last - 1].position) * m_framing.zoom();
                if (sideOf(points[last + 1]) != side || !points[last + 1].continues(points[last])
                    || std::abs(points[last + 1].size - points[first].size) * m_trail.width * m_framing.zoom()
                           > 0.5
                    || points[last + 1].time - points[first].time > 1.25 * m_step
                    || (covered > longestGrowingStroke && points[last].time > m_start))
                    break;
            }
            Stroke stroke = strokeAlong(std::span(points).subspan(first, last - first + 1));
            if (stroke.points.size() < 2)
                continue;
            if (last + 1 < points.size() && points[last + 1].continues(points[last]))
                overlap(stroke, figureToNode.map(points[last + 1].position));
            if (m_pieces.empty() || m_pieces.back().side != side
                || (m_fades && m_pieces.back().strokes.size() == stepsInFadingTrail))
                m_pieces.push_back({side});
            m_pieces.back().strokes.push_back(std::move(stroke));
            --m_allowance.strokes;
        }
    }

    // Antialiased ends that only touch leave a dark hairline. In a fading trail, more overlap would leave a
    // bright one.
    void overlap(Stroke& stroke, Vec2 next) const
    {
        const double reach = (m_fades ? 0.35 : 1) / m_framing.zoom();
        const Vec2 end = stroke.points.back();
        if (length(next - end) > reach)
            stroke.points.push_back(lerp(end, next, reach / length(next - end)));
    }

    Stroke strokeAlong(std::span<const PathPoint> path) const
    {
        Stroke stroke{.appears = path.front().time - m_start, .strength = Track::constant(1)};
        std::vector<double> lengths;
        for (std::size_t i = 0; i < path.size(); ++i) {
            lengths.push_back(i == 0 ? 0 : lengths.back() + length(path[i].position - path[i - 1].position));
            const Vec2 point = figureToNode.map(path[i].position);
            if (i == 0 || length(point - stroke.points.back()) * m_framing.zoom() > 0.01)
                stroke.points.push_back(point);
        }
        if (stroke.points.size() < 2)
            return stroke;
        stroke.drawn = drawnAlong(path, lengths);
        if (m_fades) {
            const double middle = (path.front().time + path.back().time) / 2 - m_start;
            stroke.vanishes = middle + m_trail.length;
            const auto keyNear = [&](double time) {
                time = std::clamp(time, 0.0, m_framing.duration());
                return Keyframe{time, std::clamp(1 - (time - middle) / m_trail.length, 0.0, 1.0)};
            };
            stroke.strength.keys = {keyNear(middle), keyNear(stroke.vanishes)};
            if (stroke.strength.keys[0].time == stroke.strength.keys[1].time)
                stroke.strength.keys.pop_back();
        }
        stroke.width = stroke.strength.scaled(m_trail.width);
        if (m_job.scene().hasKeys(m_job.scene().instances()[m_instance].node, Part::Trail))
            followKeys(stroke);
        stroke.width = stroke.width.scaled((path.front().size + path.back().size) / 2);
        return stroke;
    }

    void followKeys(Stroke& stroke) const
    {
        const std::int64_t first =
            std::min(framesBefore(stroke.appears, m_framing.fps), m_framing.frameCount);
        const std::int64_t last =
            framesBefore(std::min(stroke.vanishes, m_framing.duration()), m_framing.fps);
        std::vector<double> times;
        for (std::int64_t frame = std::max<std::int64_t>(first - 1, 0); frame <= std::max(first, last);
             ++frame)
            times.push_back(static_cast<double>(frame) / m_framing.fps);
        const std::array<Channel, 2> channels{
            {{0.02}, {m_job.request().options.tolerance / m_framing.zoom()}}};
        const auto tracks = reduceToKeyframes(times, channels, [&](double time, std::span<double> values) {
            m_job.stopIfCancelled();
            const Trail trail = m_job.scene().trailAt(m_instance, m_start + time);
            values[0] =
                m_fades ? std::clamp(1 - (time - stroke.vanishes + m_trail.length) / trail.length, 0.0, 1.0)
                        : 1;
            values[1] = values[0] * trail.width;
        });
        stroke.strength = tracks[0];
        stroke.width = tracks[1];
    }

    // The tip is found from the node itself, since a spike ball gets along the path in jumps.
    Track drawnAlong(std::span<const PathPoint> path, std::span<const double> lengths) const
    {
        const double from = std::max(path.front().time - m_start, 0.0);
        const double to = path.back().time - m_start;
        if (to <= from)
            return Track::constant(1);
        std::vector<double> times{from};
        for (std::int64_t frame = framesBefore(from + 2 * timeTolerance, m_framing.fps);
             frame < framesBefore(to, m_framing.fps); ++frame)
            times.push_back(static_cast<double>(frame) / m_framing.fps);
        times.push_back(to);

        const double tolerance = m_job.request().options.tolerance / m_framing.zoom() / lengths.back();
        return reduceToKeyframes(times, std::min(tolerance, 0.1), [&](double time) {
            m_job.stopIfCancelled();
            const auto next = static_cast<std::size_t>(
                std::ranges::upper_bound(path.subspan(1), m_start + time, {}, &PathPoint::time)
                - path.subspan(1).begin() + 1);
            if (next == path.size())
                return 1.0;
            const double beyond = length(pointAt(m_start + time).position - path[next - 1].position);
            return std::min(lengths[next - 1] + beyond, lengths[next]) / lengths.back();
        });
    }

    ExportJob& m_job;
    const Framing& m_framing;
    PathTracer& m_tracer;
    InstanceIndex m_instance;
    const Trail& m_trail;
    bool m_fades;
    double m_start;
    double m_step; ///< How many seconds of the path a stroke covers.
    TrailAllowance& m_allowance;
    std::vector<TrailPiece> m_pieces;
};

} // namespace

QPainterPath Stroke::path() const
{
    QPainterPath line(toQt(points.front()));
    for (const Vec2 point : points)
        line.lineTo(toQt(point));
    return line;
}

std::vector<TrailPiece> cutTrail(ExportJob& job, InstanceIndex instance, TrailAllowance& allowance)
{
    const Trail trail = largestTrail(job, instance);
    if (trail.style == Trail::Style::None || trail.width <= 0
        || (trail.style == Trail::Style::Fading && trail.length <= 0))
        return {};
    return TrailCutter(job, instance, trail, allowance).cut();
}

} // namespace epicycle
