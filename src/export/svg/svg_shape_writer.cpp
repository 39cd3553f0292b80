#include "export/svg/svg_shape_writer.h"

#include "render/outlines.h"
#include "render/qt_conversions.h"

#include <set>

namespace epicycle {

namespace {

using TrackedAttributes = SvgShapeWriter::TrackedAttributes;

QString number(double value, int decimals = 6)
{
    return SmilWriter::number(value, decimals);
}

void addColor(TrackedAttributes& attributes, const QString& name, const ColorTrack& color)
{
    attributes.push_back(SvgShapeWriter::colorAttribute(name, color.rgb));
    if (color.opacity != Track::constant(1))
        attributes.push_back(
            {name + "-opacity", color.opacity, [](const Keyframe& key) { return number(key.value, 4); }});
}

// SVG has no trim, so it takes one dash.
void addTrim(TrackedAttributes& attributes, const Track& drawn, const Track& from)
{
    if (drawn == Track::constant(1))
        return;
    attributes.push_back({"pathLength", Track::constant(100)});
    if (from == Track{}) {
        attributes.push_back(
            {"stroke-dasharray", {}, [](const Keyframe& /*key*/) { return QStringLiteral("100 200"); }});
        attributes.push_back({"stroke-dashoffset", drawn.scaled(-100, 100)});
    } else {
        // A little over, or the next dash would begin right at the path's end, and show its cap there.
        attributes.push_back({"stroke-dasharray", drawn.scaled(100), [](const Keyframe& key) {
                                  return number(key.value) + ' ' + number(100.02 - key.value);
                              }});
        attributes.push_back({"stroke-dashoffset", from.scaled(-100)});
    }
}

/// Times that are enough to follow all the tracks: their keyframes, and some between.
std::vector<double> timesOf(std::initializer_list<std::reference_wrapper<const Track>> tracks)
{
    std::set<double> times;
    for (const Track& track : tracks) {
        for (std::size_t i = 0; i < track.keys.size(); ++i) {
            for (const double share : {0.0, 0.25, 0.5, 0.75})
                times.insert(std::lerp(track.keys[i].time,
                                       track.keys[std::min(i + 1, track.keys.size() - 1)].time, share));
        }
    }
    return {times.begin(), times.end()};
}

void addDashes(TrackedAttributes& attributes, const Drawing& drawing, double length)
{
    constexpr double tolerance = 0.02;
    const ListTrack lengths = reduceTogether(timesOf({drawing.dash, drawing.gap}), 2, tolerance,
                                             [&](double time, std::span<double> values) {
                                                 values[0] = drawing.dash.at(time);
                                                 values[1] = drawing.gap.at(time);
                                             });
    attributes.push_back({"stroke-dasharray", lengths.track, [lengths](const Keyframe& key) {
                              return number(lengths.rowAt(key)[0]) + ' ' + number(lengths.rowAt(key)[1]);
                          }});
    attributes.push_back(
        {"stroke-dashoffset",
         reduceToKeyframes(timesOf({drawing.dashOffset, drawing.drawnFrom}), tolerance, [&](double time) {
             const double from = drawing.isTrimmed() ? drawing.drawnFrom.at(time) : 0;
             return drawing.dashOffset.at(time) - (from - std::floor(from)) * length;
         })});
}

/// Subpaths are closed where those of `form` are, since every keyframe must have the same commands.
QString pathData(const QPainterPath& path, const QPainterPath& form, double magnification)
{
    const int decimals = magnification > 4 ? 5 : 2;
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += "MLC "[element.type] + number(element.x, decimals) + ' ' + number(element.y, decimals);
        if (element.isMoveTo())
            start = form.elementAt(i);
        else if (QPointF(form.elementAt(i)) == start
                 && (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
            data += 'Z';
    }
    return data;
}

/// A leg's length in the units of its dashes, which are about a tenth of a pixel.
double dashUnitsIn(const TrailLeg& leg, double zoom)
{
    return std::ceil(10 * leg.length * zoom);
}

/// Between two passes, a band slides back to its start with no length.
Track inEveryPass(const Track& track, const TrailPiece& piece, double duration)
{
    Track all{{}};
    for (const double start : piece.starts)
        std::ranges::copy(track.delayed(start).keys, std::back_inserter(all.keys));
    return track.isConstant() ? track : all.clipped(0, duration);
}

} // namespace

SmilWriter::TrackedAttribute SvgShapeWriter::colorAttribute(const QString& name, const ListTrack& rgb,
                                                            std::size_t first)
{
    return {name, rgb.track, [&rgb, first](const Keyframe& key) {
                const auto color = std::span(rgb.rowAt(key)).subspan(first);
                return toQt(colorOf({255 * color[0], 255 * color[1], 255 * color[2], 255}).text());
            }};
}

void SvgShapeWriter::defineGradient(const QString& id, const Drawing& drawing, const ListTrack& colors)
{
    if (const auto& line = drawing.gradientLine) {
        begin("linearGradient", {{"id", id}, {"gradientUnits", "userSpaceOnUse"}});
        TrackedAttributes ends;
        for (const char* name : {"x1", "y1", "x2", "y2"})
            ends.push_back({name, line->track, [&line, i = ends.size()](const Keyframe& key) {
                                return number(line->rowAt(key)[i], 3);
                            }});
        writeTracks(ends);
    } else {
        begin("radialGradient", {{"id", id}, {"gradientUnits", "userSpaceOnUse"}, {"cx", "0"}, {"cy", "0"}});
        writeTracks({{"r", drawing.gradientRadius}});
    }
    for (const std::size_t stop : {0, 1}) {
        begin("stop", {{"offset", QString::number(stop)}});
        writeTracks({colorAttribute("stop-color", colors, 4 * stop),
                     {"stop-opacity", colors.track,
                      [&](const Keyframe& key) { return number(colors.rowAt(key)[4 * stop + 3], 4); }}});
        end();
    }
    end();
}

void SvgShapeWriter::writePath(const TrackedAttributes& attributes, Attributes fixed)
{
    begin("path", fixed);
    writeTracks(attributes);
    end();
}

void SvgShapeWriter::defineOutline(const QString& id, const Drawing& drawing, double magnification)
{
    if (drawing.gradient)
        defineGradient(id + "fill", drawing, *drawing.gradient);
    const auto dataAt = [&](const Keyframe& key) {
        return pathData(drawing.outlineAt(key), drawing.outline, magnification);
    };
    TrackedAttributes attributes{{"d", drawing.points.track, dataAt}};
    if (drawing.fill)
        addColor(attributes, "fill", *drawing.fill);
    else
        attributes.push_back({"fill", {}, [&](const Keyframe& /*key*/) {
                                  return drawing.gradient ? "url(#" + id + "fill)" : "none";
                              }});
    if (!drawing.stroke)
        return writePath(attributes, {{"id", id}});

    const QString caps = drawing.hasRoundCaps ? "round" : "butt";
    if (!drawing.isTrimmed() && !drawing.isDashed()) {
        addColor(attributes, "stroke", *drawing.stroke);
        attributes.push_back({"stroke-width", drawing.strokeWidth});
        return writePath(attributes, {{"id", id}, {"stroke-linecap", caps}});
    }

    // A path's length is that of all its subpaths, so each is stroked on its own.
    begin("g", {{"id", id}, {"stroke-linecap", caps}});
    if (drawing.fill || drawing.gradient)
        writePath(attributes);
    for (int index = 0; const Contour& contour : contoursOf(drawing.outline)) {
        const auto subpathAt = [&](const Keyframe& key) {
            return 'M' + dataAt(key).section('M', index + 1, index + 1);
        };
        writePatternedStroke(id + "trim" + QString::number(index), drawing,
                             {"d", drawing.points.track, subpathAt}, MeasuredContour(contour).length());
        ++index;
    }
    end();
}

// Dashes and a trim both need the dash array, so together the trim is a mask.
void SvgShapeWriter::writePatternedStroke(const QString& id, const Drawing& drawing,
                                          const TrackedAttribute& data, double length)
{
    TrackedAttributes attributes{data, {"stroke-width", drawing.strokeWidth}};
    if (drawing.isDashed() && drawing.isTrimmed()) {
        TrackedAttributes mask{data, {"stroke-width", drawing.strokeWidth.scaled(1, 1)}};
        addTrim(mask, drawing.drawn, drawing.drawnFrom);
        const QString far = number(4 * length + 4 * drawing.strokeWidth.first()
                                       + drawing.outline.boundingRect().center().manhattanLength(),
                                   0);
        begin("mask", {{"id", id},
                       {"maskUnits", "userSpaceOnUse"},
                       {"x", '-' + far},
                       {"y", '-' + far},
                       {"width", number(2 * far.toDouble())},
                       {"height", number(2 * far.toDouble())}});
        writePath(mask, {{"fill", "none"}, {"stroke", "#ffffff"}});
        end();
        attributes.push_back({"mask", {}, [&id](const Keyframe& /*key*/) { return "url(#" + id + ')'; }});
    }
    if (drawing.stroke)
        addColor(attributes, "stroke", *drawing.stroke);
    if (drawing.isDashed())
        addDashes(attributes, drawing, length);
    else
        addTrim(attributes, drawing.drawn, drawing.drawnFrom);
    writePath(attributes, {{"fill", "none"}});
}

void SvgShapeWriter::defineLeg(const QString& id, const TrailLeg& leg, double zoom)
{
    writePath({}, {{"id", id},
                   {"d", pathData(leg.line, leg.line, zoom)},
                   {"pathLength", number(dashUnitsIn(leg, zoom))}});
}

// SVG has no trim, so a band is the one dash that follows an empty one and a gap.
void SvgShapeWriter::writeBands(const QString& legId, const TrailPiece& piece, double zoom)
{
    const double units = dashUnitsIn(*piece.leg, zoom);
    for (const TrailBand& band : piece.leg->bands) {
        std::set<double> times;
        for (const Track* edge : {&band.from, &band.to}) {
            for (const Keyframe& key : edge->isConstant() ? std::span<const Keyframe>() : edge->keys)
                times.insert(key.time);
        }
        Track from{{}};
        Track drawn{{}};
        for (const double time : times.empty() ? std::set{0.0} : times) {
            from.keys.push_back({time, std::round(units * band.from.at(time))});
            drawn.keys.push_back(
                {time, std::max(0.0, std::round(units * band.to.at(time)) - from.keys.back().value)});
        }
        from = inEveryPass(from, piece, clock().duration);
        drawn = inEveryPass(drawn, piece, clock().duration);
        if (drawn == Track{})
            continue;
        const auto dashesAt = [&](const Keyframe& key) {
            return "0 " + number(from.at(key.time), 0) + ' ' + number(drawn.at(key.time), 0) + ' '
                   + number(units);
        };
        TrackedAttributes attributes{
            {"stroke-width", inEveryPass(band.width, piece, clock().duration),
             [zoom](const Keyframe& key) { return number(key.value, zoom > 4 ? 5 : 2); }, true}};
        if (band.strength < 1)
            attributes.push_back({"stroke-opacity", Track::constant(std::round(band.strength * 1e3) / 1e3)});
        if (!band.isWhole())
            attributes.push_back({"stroke-dasharray", from.isConstant() ? drawn : from, dashesAt, true});
        begin("use", {{"xlink:href", '#' + legId}});
        writeTracks(attributes);
        end();
    }
}

} // namespace epicycle
