#include "export/vector/drawing.h"

#include "render/outlines.h"

#include <map>

namespace epicycle {
namespace {

using LookAt = KeyedLook::LookAt;
using Times = std::span<const double>;

std::array<double, 4> fractionsOf(Color color)
{
    return {color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0};
}

void putGradient(const Paint& paint, std::span<double> values)
{
    std::ranges::copy(fractionsOf(paint.edge),
                      std::ranges::copy(fractionsOf(paint.fill), values.begin()).out);
}

std::vector<double> pointsOf(const QPainterPath& path)
{
    std::vector<double> points;
    for (int i = 0; i < path.elementCount(); ++i)
        points.insert(points.end(), {path.elementAt(i).x, path.elementAt(i).y});
    return points;
}

/// Two outlines of one form can be blended point by point.
std::string formOf(const QPainterPath& path)
{
    std::string form;
    for (int i = 0; i < path.elementCount(); ++i)
        form += static_cast<char>(path.elementAt(i).type);
    return form;
}

std::vector<double> endsOfGradient(const QPainterPath& outline, const Look& look)
{
    const QLineF line = gradientLineOf(outline, look.gradientAngle);
    return {line.x1(), line.y1(), line.x2(), line.y2()};
}

/// SVG would leave a round cap where nothing is drawn, so the stroke then has no width.
void strokeOver(Drawing& drawing, const LookAt& lookAt, Times times, double tolerance)
{
    double longest = 1;
    for (const Contour& contour : contoursOf(drawing.outline))
        longest = std::max(longest, MeasuredContour(contour).length());
    const Precision length{tolerance};
    const Precision share{tolerance / longest};
    const std::array channels{length, share, share, length, length, length};
    const auto tracks = reduceToKeyframes(times, channels, [&](double time, std::span<double> values) {
        const Look look = lookAt(time);
        const StrokePattern& pattern = look.pattern;
        std::ranges::copy(std::array{pattern.drawn() > 0 ? look.strokeWidth : 0, pattern.drawn(),
                                     pattern.drawnFrom(), pattern.dash,
                                     pattern.isDashed() ? pattern.gapLength() : 0, pattern.dashOffset},
                          values.begin());
    });
    std::tie(drawing.strokeWidth, drawing.drawn, drawing.drawnFrom, drawing.dash, drawing.gap,
             drawing.dashOffset) = std::tie(tracks[0], tracks[1], tracks[2], tracks[3], tracks[4], tracks[5]);
}

/// All but the outline and the gradient's radius.
Drawing paintOver(const Figure& figure, const LookAt& lookAt, Times times)
{
    const auto paintAt = [&](double time) { return figure.paintOf(lookAt(time)); };
    Drawing drawing = Drawing::still(figure, paintAt(times.front()));
    if (drawing.gradient)
        drawing.gradient =
            reduceTogether(times, 8, colorTolerance, [&](double time, std::span<double> values) {
                putGradient(paintAt(time), values);
            });
    else
        drawing.fill = ColorTrack::of(times, [&](double time) { return paintAt(time).fill; });
    if (figure.hasStroke()
        || std::ranges::any_of(times, [&](double time) { return lookAt(time).strokeWidth > 0; }))
        drawing.stroke = ColorTrack::of(times, [&](double time) { return paintAt(time).stroke; });
    return drawing;
}

/// Where the outline has another form, the drawing is not shown, and stays as it began.
void morph(Drawing& drawing, const std::function<QPainterPath(double)>& outlineAt, Times times,
           double tolerance)
{
    const std::string form = formOf(drawing.outline);
    const auto shownAt = [&](double time) {
        const QPainterPath outline = outlineAt(time);
        return formOf(outline) == form ? outline : drawing.outline;
    };
    drawing.points =
        reduceTogether(times, 2 * form.size(), tolerance, [&](double time, std::span<double> values) {
            std::ranges::copy(pointsOf(shownAt(time)), values.begin());
        });
    if (drawing.gradient)
        drawing.gradientRadius =
            reduceToKeyframes(times, tolerance, [&](double time) { return gradientRadiusOf(shownAt(time)); });
}

/// A band's points do not move in straight lines as it sweeps, so it is drawn as part of a stroked circle.
Drawing arcAsStroke(Drawing drawing, const LookAt& lookAt, Times times, double tolerance)
{
    const auto bandAt = [&](double time) {
        shape::Arc arc = *lookAt(time).as<shape::Arc>();
        arc.thickness = std::min(arc.thickness, arc.radius + arc.thickness / 2);
        arc.radius =
            std::max({arc.radius, (arc.radius + lookAt(time).as<shape::Arc>()->thickness / 2) / 2, 0.01});
        return arc;
    };
    const auto circleAt = [&](double time) { return outlineOf(shape::Circle{bandAt(time).radius}); };
    double widest = 1;
    for (const double time : times)
        widest = std::max(widest, bandAt(time).radius);
    drawing.outline = circleAt(times.front());
    morph(drawing, circleAt, times, tolerance);
    drawing.stroke = std::exchange(drawing.fill, std::nullopt);
    drawing.strokeWidth =
        reduceToKeyframes(times, tolerance, [&](double time) { return bandAt(time).thickness; });
    drawing.hasRoundCaps = bandAt(times.front()).roundCaps;
    const double share = tolerance / toRadians(360) / widest;
    // With no length at all, Lottie would draw no caps.
    drawing.drawn = reduceToKeyframes(times, share, [&](double time) {
        return std::max(bandAt(time).sweep / 360, drawing.hasRoundCaps ? share : 0);
    });
    return drawing;
}

} // namespace

ColorTrack ColorTrack::constant(Color color)
{
    const auto [red, green, blue, alpha] = fractionsOf(color);
    return {ListTrack::constant({red, green, blue}), Track::constant(alpha)};
}

ColorTrack ColorTrack::of(Times times, const std::function<Color(double)>& colorAt)
{
    const Color first = colorAt(times.front());
    if (std::ranges::all_of(times, [&](double time) { return colorAt(time) == first; }))
        return constant(first);
    const auto rgbAt = [&](double time, std::span<double> values) {
        std::copy_n(fractionsOf(colorAt(time)).begin(), 3, values.begin());
    };
    return {
        reduceTogether(times, 3, colorTolerance, rgbAt),
        reduceToKeyframes(times, colorTolerance, [&](double time) { return colorAt(time).alpha / 255.0; })};
}

Drawing Drawing::still(const Figure& figure, const Paint& paint)
{
    Drawing drawing{figure.outline(), ListTrack::constant(pointsOf(figure.outline()))};
    if (figure.hasGradient()) {
        putGradient(paint,
                    drawing.gradient.emplace(ListTrack::constant(std::vector<double>(8))).rows.front());
        drawing.gradientRadius = Track::constant(gradientRadiusOf(figure.outline()));
        if (figure.look().fillStyle == Look::FillStyle::Linear)
            drawing.gradientLine = ListTrack::constant(endsOfGradient(figure.outline(), figure.look()));
    } else {
        drawing.fill = ColorTrack::constant(paint.fill);
    }
    if (figure.hasStroke())
        drawing.stroke = ColorTrack::constant(paint.stroke);
    if (const StrokePattern& pattern = figure.look().pattern; figure.hasStroke()) {
        drawing.strokeWidth = Track::constant(pattern.drawn() > 0 ? figure.look().strokeWidth : 0);
        drawing.drawn = Track::constant(pattern.drawn());
        drawing.drawnFrom = Track::constant(pattern.drawnFrom());
        drawing.dash = Track::constant(pattern.dash);
        drawing.gap = Track::constant(pattern.gapLength());
        drawing.dashOffset = Track::constant(pattern.dashOffset);
    }
    return drawing;
}

QPainterPath Drawing::outlineAt(const Keyframe& key) const
{
    QPainterPath path = outline;
    const std::vector<double>& row = points.rowAt(key);
    for (std::size_t i = 0; 2 * i < row.size(); ++i)
        path.setElementPositionAt(static_cast<int>(i), row[2 * i], row[2 * i + 1]);
    return path;
}

KeyedLook KeyedLook::of(const Figure& figure, const LookAt& lookAt, Times times, double tolerance)
{
    KeyedLook result;
    const auto add = [&result](Drawing drawing, std::function<bool(double)> isShown = {}) {
        result.forms.push_back({std::make_shared<const Drawing>(std::move(drawing)), std::move(isShown)});
    };
    Drawing drawing = paintOver(figure, lookAt, times);
    if (figure.isPicture()
        || std::ranges::all_of(times, [&](double time) { return figure.mapTo(lookAt(time)).has_value(); })) {
        const double reach = std::max(1.0, std::hypot(figure.bounds().width(), figure.bounds().height()) / 2);
        const std::array<Precision, 3> channels{{{tolerance / reach}, {tolerance}, {tolerance}}};
        const auto tracks = reduceToKeyframes(times, channels, [&](double time, std::span<double> values) {
            const Affine map = figure.nearestMapTo(lookAt(time));
            std::ranges::copy(std::array{map.xAxis.x, map.origin.x, map.origin.y}, values.begin());
        });
        std::tie(result.scale, result.x, result.y) = std::tie(tracks[0], tracks[1], tracks[2]);
        add(std::move(drawing));
        return result;
    }
    if (figure.look().as<shape::Arc>() && !drawing.stroke && !drawing.gradient) {
        add(arcAsStroke(std::move(drawing), lookAt, times, tolerance));
        return result;
    }

    if (drawing.stroke)
        strokeOver(drawing, lookAt, times, tolerance);
    const auto outlineAt = [lookAt, isStroked = drawing.stroke.has_value()](double time) {
        return outlineOf(lookAt(time).shape, isStroked);
    };
    if (drawing.gradientLine)
        drawing.gradientLine =
            reduceTogether(times, 4, tolerance, [&](double time, std::span<double> values) {
                std::ranges::copy(endsOfGradient(outlineAt(time), lookAt(time)), values.begin());
            });
    std::map<std::string, QPainterPath> firstOfForm;
    for (const double time : times) {
        const QPainterPath outline = outlineAt(time);
        firstOfForm.try_emplace(formOf(outline), outline);
    }
    for (const auto& [form, outline] : firstOfForm) {
        if (form.size() < 2)
            continue;
        drawing.outline = outline;
        morph(drawing, outlineAt, times, tolerance);
        add(
            drawing, firstOfForm.size() == 1 ? std::function<bool(double)>()
                                             : [outlineAt, wanted = form](double time) {
                                                   return formOf(outlineAt(time)) == wanted;
                                               });
    }
    return result;
}

} // namespace epicycle
