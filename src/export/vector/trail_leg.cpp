#include "export/vector/trail_leg.h"

#include "export/baking/corners.h"
#include "export/vector/curve_fitting.h"
#include "export/vector/drawing.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// In pixels. Antialiased ends that only touch leave a dark hairline. Too much overlap leaves a bright one,
/// and the more so the fainter they are.
constexpr double overlapAt(double opacity)
{
    return 0.15 + 0.45 * opacity * opacity;
}

/// Straight lines through as few of the samples as it finds. A sample may be off by `tolerance`, or else be
/// reached early or late by `slack` seconds.
Track straightened(std::span<const Keyframe> samples, double tolerance, double slack = 0)
{
    const auto strayOf = [&](std::size_t first, std::size_t last, std::size_t i) {
        const Keyframe& from = samples[first];
        const double slope = (samples[last].value - from.value) / (samples[last].time - from.time);
        return std::abs(from.value + slope * (samples[i].time - from.time) - samples[i].value)
               / std::max(tolerance, std::abs(slope) * slack);
    };
    Track track{{}};
    for (const std::size_t corner : cornersAmong(samples.size(), strayOf))
        track.keys.push_back(samples[corner]);
    return track.clipped(-endless, endless);
}

/// The edge, a share of the leg further along. It still begins and ends at the leg's own ends.
Track advanced(const Track& edge, double share)
{
    Track result = edge;
    for (std::size_t i = 0; i < edge.keys.size(); ++i) {
        const Keyframe& key = edge.keys[i];
        const bool setsOut = i == 0 && key.value <= 0 && edge.keys.size() > 1;
        const bool arrives = i > 0 && key.value >= 1 && edge.keys[i - 1].value < 1;
        const Keyframe& other = setsOut ? edge.keys[1] : edge.keys[i - (arrives ? 1 : 0)];
        if (setsOut || arrives)
            result.keys[i].time -= std::abs(other.time - key.time) * share
                                   / std::max(std::abs(other.value - key.value), 2 * share);
        else if (key.value > 0)
            result.keys[i].value = std::min(key.value + share, 1.0);
    }
    return result;
}

/// Works out the bands of a leg whose clock starts at `start`.
class BandMaker {
public:
    BandMaker(ExportJob& job, const TrailStyle& style, const TrailLeg& leg, double start)
        : m_job(job)
        , m_style(style)
        , m_leg(leg)
        , m_start(start)
        , m_pixel(1 / job.framing().zoom())
        , m_tolerance(job.request().options.tolerance * m_pixel)
    {
        m_reached.push_back({leg.begins(), 0});
        for (std::size_t i = 1; i < leg.points.size(); ++i) {
            const double step = length(leg.points[i].position - leg.points[i - 1].position);
            m_reached.push_back(
                {leg.points[i].time, std::min(m_reached.back().value + step / leg.length, 1.0)});
        }
        m_reached.back().value = 1;
        m_tip = straightened(m_reached, m_tolerance / leg.length);
    }

    TrailBand band(int index) const
    {
        if (!m_style.fades())
            return {{}, m_tip.clipped(-m_start, endless), widthOf(1, 0)};
        const double overlap = overlapAt((1 - ageAt(index)) * m_style.largest.color.alpha / 255) * m_pixel;
        const double age = (ageAt(index) + ageAt(index + 1)) / 2;
        return {edgeAt(index + 1), index == 0 ? m_tip : advanced(edgeAt(index), overlap / m_leg.length),
                widthOf(1 - age, age), 1 - age};
    }

    /// The frames on which the leg shows. One with keys has the export's own clock.
    std::vector<double> keyedTimes() const
    {
        const double fps = m_job.framing().fps;
        const std::int64_t first =
            std::max<std::int64_t>(framesBefore(std::max(m_leg.begins(), 0.0), fps) - 1, 0);
        const std::int64_t last =
            framesBefore(std::clamp(m_leg.ends() + m_leg.lingers, 0.0, m_job.framing().duration()), fps);
        std::vector<double> times;
        for (std::int64_t frame = first; frame <= std::max(first + 1, last); ++frame)
            times.push_back(static_cast<double>(frame) / fps);
        return times;
    }

    Trail trailAt(double time) const
    {
        m_job.stopIfCancelled();
        return m_job.scene().trailAt(m_style.instance, m_job.framing().timeOf(0) + time);
    }

private:
    /// Of the edge between two bands, as a share of the trail's length. They are shortest where it is
    /// brightest.
    double ageAt(int edge) const
    {
        const double share = 1.0 * edge / m_style.bands;
        return share * (0.55 + 0.45 * share);
    }

    /// Follows a value of the keyed trail and of when the node passed the point that is of this age.
    Track followKeys(double age, double tolerance, const auto& valueOf) const
    {
        std::vector<Keyframe> samples;
        for (const double time : keyedTimes()) {
            const Trail trail = trailAt(time);
            samples.push_back({time, valueOf(trail, time - trail.length * age)});
        }
        return straightened(samples, tolerance);
    }

    // Only the tip is seen to be exact. Behind it, one band is much like the next.
    Track edgeAt(int edge) const
    {
        const double age = ageAt(edge);
        if (m_style.isKeyed)
            return followKeys(age, m_pixel / m_leg.length,
                              [this](const Trail& /*trail*/, double passed) { return m_tip.at(passed); });
        const double slack = 0.45 * (ageAt(edge) - ageAt(edge - 1)) * m_style.largest.length;
        return straightened(reachedBefore(age * m_style.largest.length), m_tolerance / m_leg.length, slack);
    }

    /// Where the trail is of this age. On the canvas, a place has the age of the node's arrival, so the edge
    /// glides along a jump, once the node has made it.
    std::vector<Keyframe> reachedBefore(double seconds) const
    {
        std::vector<Keyframe> samples{{m_reached.front().time + seconds, 0}};
        for (std::size_t i = 1; i < m_reached.size(); ++i) {
            const Keyframe& left = m_reached[i - 1];
            const Keyframe from = samples.back();
            const Keyframe to{m_reached[i].time + seconds, m_reached[i].value};
            if (to.value == left.value)
                continue;
            if (left.time > from.time) {
                const double share = (m_reached[i].time - from.time) / (to.time - from.time);
                samples.insert(samples.end(), {{left.time, from.value},
                                               {m_reached[i].time, std::lerp(from.value, to.value, share)}});
            }
            samples.push_back(to);
        }
        return samples;
    }

    Track widthOf(double strength, double age) const
    {
        const double meanSize = (m_leg.points.front().size + m_leg.points.back().size) / 2;
        const auto widthAt = [&](const Trail& trail, double passed) {
            return trail.width * strength
                   * (m_style.fades() ? pointAmong(m_leg.points, passed).size : meanSize);
        };
        if (m_style.isKeyed)
            return followKeys(age, m_tolerance, widthAt);
        std::vector<Keyframe> samples;
        samples.reserve(m_leg.points.size());
        for (const PathPoint& point : m_leg.points)
            samples.push_back(
                {point.time + age * m_style.largest.length, widthAt(m_style.largest, point.time)});
        return straightened(samples, m_tolerance);
    }

    ExportJob& m_job;
    const TrailStyle& m_style;
    const TrailLeg& m_leg;
    double m_start;
    double m_pixel;
    double m_tolerance;
    std::vector<Keyframe> m_reached; ///< The share of the leg, at each of its points.
    Track m_tip;
};

} // namespace

std::span<const double> TrailPiece::startsShownAt(double time) const
{
    const auto first = std::ranges::lower_bound(starts, time - leg->ends() - leg->lingers);
    return {first, std::upper_bound(first, starts.end(), time - leg->begins())};
}

TrailStyle TrailStyle::of(const ExportJob& job, InstanceIndex instance)
{
    const Scene& scene = job.scene();
    TrailStyle style{instance, scene.trailAt(instance, job.framing().timeOf(0)),
                     scene.hasKeys(scene.instances()[instance].node, Part::Trail)};
    Trail& largest = style.largest;
    for (std::int64_t frame = 1; style.isKeyed && frame <= job.framing().frameCount; ++frame) {
        const Trail trail = scene.trailAt(instance, job.framing().timeOf(frame));
        largest.length = std::max(largest.length, trail.length);
        largest.width = std::max(largest.width, trail.width);
        largest.color.alpha = std::max(largest.color.alpha, trail.color.alpha);
    }
    // From one band to the next, it is about half a pixel narrower, or a sixteenth fainter.
    const double wanted = std::max(1.75 * largest.width * job.framing().zoom(), largest.color.alpha / 16.0);
    style.bands = style.fades() ? static_cast<int>(std::ceil(std::clamp(wanted, 8.0, 20.0))) : 1;
    return style;
}

PathPoint pointAmong(std::span<const PathPoint> points, double time)
{
    const auto next = std::ranges::upper_bound(points, time, {}, &PathPoint::time);
    if (next == points.begin() || next == points.end())
        return next == points.begin() ? points.front() : points.back();
    const PathPoint& last = *std::prev(next);
    const double u = (time - last.time) / (next->time - last.time);
    return {time, lerp(last.position, next->position, u), last.depth, std::lerp(last.size, next->size, u)};
}

std::span<const PathPoint> pointsBetween(std::span<const PathPoint> points, double from, double to)
{
    const auto first = std::ranges::lower_bound(points, from, {}, &PathPoint::time);
    return {first, std::ranges::upper_bound(first, points.end(), to, {}, &PathPoint::time)};
}

Drift Drift::least(std::span<const PathPoint> points)
{
    Drift best;
    std::vector<Vec2> lengths(points.size()); // The true one to each point, and the rough one.
    for (int angle = 0; angle < 90; angle += 6) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vec2 step = epicycle::turn(points[i].position - points[i - 1].position, angle);
            const auto [less, more] = std::minmax({std::abs(step.x), std::abs(step.y)});
            lengths[i] = lengths[i - 1] + Vec2{std::sqrt(dot(step, step)), more + 0.375 * less};
        }
        const Vec2 total = lengths.back();
        double distance = 0;
        for (const Vec2 part : lengths)
            distance = std::max(distance, std::abs(cross(part, total)) / std::max(total.y, 1e-9));
        if (distance < best.distance - 1e-6)
            best = {static_cast<double>(angle), distance};
    }
    return best;
}

std::optional<TrailPiece> makeTrailPiece(ExportJob& job, const TrailStyle& style,
                                         std::vector<PathPoint> points, std::optional<Vec2> next)
{
    const Framing& framing = job.framing();
    const double pixel = 1 / framing.zoom();
    // rlottie can start a clock only on a frame.
    const double start =
        style.isKeyed ? 0 : std::floor((points.front().time + timeTolerance) * framing.fps) / framing.fps;

    Affine toLeg = Pose{.rotation = Drift::least(points).turn}.transform();
    QPolygonF turned;
    double widest = 0;
    for (const PathPoint& point : points) {
        turned << toQt(toLeg.map(point.position));
        widest = std::max(widest, style.largest.width * point.size);
    }
    const double margin = widest / 2 + 2 * pixel;
    const QRectF box = turned.boundingRect().adjusted(-margin, -margin, margin, margin);
    toLeg.origin = -fromQt(box.topLeft());

    auto leg = std::make_shared<TrailLeg>();
    std::vector<Vec2> corners;
    for (PathPoint& point : points) {
        point.time -= start;
        point.position = toLeg.map(point.position);
        leg->length += leg->points.empty() ? 0 : length(point.position - leg->points.back().position);
        leg->points.push_back(point);
        if (corners.empty() || length(point.position - corners.back()) > 0.01 * pixel)
            corners.push_back(point.position);
    }
    if (corners.size() < 2)
        return std::nullopt;
    leg->box = box.size();
    leg->line = fitCurves(corners, 0.8 * job.request().options.tolerance * pixel);
    constexpr double overlap = overlapAt(2.0 / 3);
    if (const Vec2 onward = next ? toLeg.map(*next) - corners.back() : Vec2{};
        length(onward) > overlap * pixel)
        leg->line.lineTo(toQt(corners.back() + onward * (overlap * pixel / length(onward))));
    leg->lingers = style.fades() ? style.largest.length
                                 : framing.timeOf(0) + framing.duration() + job.scene().animation().duration;

    const BandMaker maker(job, style, *leg, start);
    for (int index = 0; index < style.bands; ++index)
        leg->bands.push_back(maker.band(index));
    leg->color =
        style.isKeyed
            ? ColorTrack::of(maker.keyedTimes(), [&](double time) { return maker.trailAt(time).color; }).rgb
            : ColorTrack::constant(style.largest.color).rgb;
    return TrailPiece{.leg = std::move(leg), .placement = toLeg.inverse(), .starts = {start}};
}

} // namespace epicycle
