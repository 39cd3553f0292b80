#pragma once

#include "model/math/contour.h"
#include "model/math/timing.h"
#include "model/properties/property.h"

// The shapes that a node can have. Each is centred on the node's origin.
namespace epicycle::shape {

struct Type {
    std::string_view key;
    std::string_view label;
    bool painted = true; ///< Takes a fill and a stroke.
    int version = 1; ///< The first of the file format that has it.
};

constexpr PropertyInfo radiusInfo{.key = "radius",
                                  .label = QT_TRANSLATE_NOOP("Model", "Radius"),
                                  .unit = Unit::Pixels,
                                  .range = range::notNegative};
constexpr PropertyInfo cornerInfo{.key = "cornerRadius",
                                  .label = QT_TRANSLATE_NOOP("Model", "Corners"),
                                  .unit = Unit::Pixels,
                                  .range = range::notNegative};

/// A group or a bare pivot.
struct None {
    static constexpr Type type{"none", QT_TRANSLATE_NOOP("Model", "None"), false};

    bool operator==(const None&) const = default;
    static void describe(auto& /*fields*/) {}
};

struct Circle {
    static constexpr Type type{"circle", QT_TRANSLATE_NOOP("Model", "Circle")};

    double radius = 24;

    bool operator==(const Circle&) const = default;
    static void describe(auto& fields) { fields.add(&Circle::radius, radiusInfo); }
};

struct Rectangle {
    static constexpr Type type{"rectangle", QT_TRANSLATE_NOOP("Model", "Rectangle")};

    double width = 64;
    double height = 48;
    double cornerRadius = 0;

    bool operator==(const Rectangle&) const = default;
    static void describe(auto& fields)
    {
        fields.add(&Rectangle::width, {.key = "width",
                                       .label = QT_TRANSLATE_NOOP("Model", "Width"),
                                       .unit = Unit::Pixels,
                                       .range = range::notNegative});
        fields.add(&Rectangle::height, {.key = "height",
                                        .label = QT_TRANSLATE_NOOP("Model", "Height"),
                                        .unit = Unit::Pixels,
                                        .range = range::notNegative});
        fields.add(&Rectangle::cornerRadius, cornerInfo);
    }
};

struct Star {
    static constexpr Type type{"star", QT_TRANSLATE_NOOP("Model", "Star")};

    double radius = 32;
    int points = 5;
    double innerRatio = 0.5;
    double cornerRadius = 0;

    bool operator==(const Star&) const = default;
    static void describe(auto& fields)
    {
        fields.add(&Star::radius, radiusInfo);
        fields.add(&Star::points, {.key = "points",
                                   .label = QT_TRANSLATE_NOOP("Model", "Points"),
                                   .range = {.min = 2, .max = 360}});
        fields.add(&Star::innerRatio, {.key = "innerRatio",
                                       .label = QT_TRANSLATE_NOOP("Model", "Inner radius"),
                                       .unit = Unit::Ratio,
                                       .range = range::fraction});
        fields.add(&Star::cornerRadius, cornerInfo);
    }
};

struct SpikedBall {
    static constexpr Type type{"spikeBall", QT_TRANSLATE_NOOP("Model", "Spiked ball")};

    double radius = 20; ///< To the tips.
    int spikes = 8;

    bool operator==(const SpikedBall&) const = default;
    static void describe(auto& fields)
    {
        fields.add(&SpikedBall::radius, radiusInfo);
        fields.add(&SpikedBall::spikes, {.key = "spikes",
                                         .label = QT_TRANSLATE_NOOP("Model", "Spikes"),
                                         .range = {.min = 3, .max = 360}});
    }
};

/// A band that runs clockwise from the top.
struct Arc {
    static constexpr Type type{"arc", QT_TRANSLATE_NOOP("Model", "Arc")};

    double radius = 40; ///< To the middle of the band.
    double sweep = 270;
    double thickness = 8;
    bool roundCaps = true;

    bool operator==(const Arc&) const = default;
    static void describe(auto& fields)
    {
        fields.add(&Arc::radius, radiusInfo);
        fields.add(&Arc::sweep, {.key = "sweep",
                                 .label = QT_TRANSLATE_NOOP("Model", "Sweep"),
                                 .unit = Unit::Degrees,
                                 .range = {.min = 0, .max = 360}});
        fields.add(&Arc::thickness, {.key = "thickness",
                                     .label = QT_TRANSLATE_NOOP("Model", "Thickness"),
                                     .unit = Unit::Pixels,
                                     .range = range::notNegative});
        fields.add(&Arc::roundCaps, {.key = "roundCaps", .label = QT_TRANSLATE_NOOP("Model", "Round caps")});
    }
};

struct Path {
    static constexpr Type type{"path", QT_TRANSLATE_NOOP("Model", "Path"), true, 2};
    Anchors points{{{-50, 0}}, {{50, 0}}};
    bool closed = false;

    bool operator==(const Path&) const = default;

    /// From a point to the next.
    Segment segment(std::size_t index) const
    {
        const Anchor& a = points[index];
        const Anchor& b = points[(index + 1) % points.size()];
        return a.out == Vec2{} && b.in == Vec2{}
                   ? Segment::line(a.position, b.position)
                   : Segment{a.position, a.position + a.out, b.position + b.in, b.position};
    }

    static void describe(auto& fields)
    {
        fields.add(&Path::points, {.key = "points",
                                   .label = QT_TRANSLATE_NOOP("Model", "Points"),
                                   .required = true,
                                   .isShown = false});
        fields.add(&Path::closed, {.key = "closed", .label = QT_TRANSLATE_NOOP("Model", "Closed")});
    }
};

struct Text {
    static constexpr Type type{"text", QT_TRANSLATE_NOOP("Model", "Text")};

    std::string text = "Text";
    double size = 32;
    std::string font;
    bool bold = false;
    double tracking = 0;
    double bend = 0;

    bool operator==(const Text&) const = default;
    static void describe(auto& fields)
    {
        fields.add(&Text::text,
                   {.key = "text", .label = QT_TRANSLATE_NOOP("Model", "Text"), .required = true});
        fields.add(&Text::size, {.key = "size",
                                 .label = QT_TRANSLATE_NOOP("Model", "Size"),
                                 .unit = Unit::Pixels,
                                 .range = range::notNegative});
        fields.add(
            &Text::font,
            {.key = "font",
             .label = QT_TRANSLATE_NOOP("Model", "Font"),
             .help = QT_TRANSLATE_NOOP(
                 "Model", "An installed family. Empty is the bundled Inter, the same on every machine.")});
        fields.add(&Text::bold, {.key = "bold", .label = QT_TRANSLATE_NOOP("Model", "Bold")});
        fields.add(&Text::tracking, {.key = "tracking",
                                     .label = QT_TRANSLATE_NOOP("Model", "Tracking"),
                                     .unit = Unit::Pixels,
                                     .help = QT_TRANSLATE_NOOP("Model", "More room between the letters."),
                                     .version = 2});
        fields.add(&Text::bend,
                   {.key = "bend",
                    .label = QT_TRANSLATE_NOOP("Model", "Bend radius"),
                    .unit = Unit::Pixels,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Runs it round a circle about the node: over the top, or along the "
                                 "bottom if negative. 0 is straight."),
                    .version = 2});
    }
};

struct Image {
    static constexpr Type type{"image", QT_TRANSLATE_NOOP("Model", "Image"), false};

    std::string source; ///< Relative to the project file, with '/'.
    Vec2 anchor{0.5, 0.5};
    bool pixelArt = false;
    int frames = 1;
    double frameRate = 12;
    Color tint;
    std::optional<double> columns;
    std::optional<double> frame;
    bool silhouette = false;
    int symmetry = 1;

    bool operator==(const Image&) const = default;

    int columnCount() const { return std::min(frames, static_cast<int>(columns.value_or(frames))); }
    int rowCount() const { return (frames + columnCount() - 1) / columnCount(); }

    /// Which of so many frames shows at a time on the node's clock.
    int frameAt(double time, int count) const
    {
        if (frame)
            return static_cast<int>(std::min(*frame + 1e-6, count - 1.0));
        return static_cast<int>(std::fmod(std::floor((time + timeTolerance) * frameRate), count));
    }

    static void describe(auto& fields)
    {
        fields.add(&Image::source, {.key = "source",
                                    .label = QT_TRANSLATE_NOOP("Model", "File"),
                                    .required = true,
                                    .kind = Kind::File});
        fields.add(&Image::anchor,
                   {.key = "anchor",
                    .label = QT_TRANSLATE_NOOP("Model", "Anchor"),
                    .unit = Unit::Ratio,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "The point that sits on the node, from the bottom left corner.")});
        fields.add(&Image::pixelArt, {.key = "pixelArt",
                                      .label = QT_TRANSLATE_NOOP("Model", "Pixel art"),
                                      .help = QT_TRANSLATE_NOOP("Model", "Scale without blurring.")});
        fields.add(
            &Image::frames,
            {.key = "frames",
             .label = QT_TRANSLATE_NOOP("Model", "Frames"),
             .range = {.min = 1, .max = limits::pictureSide},
             .help = QT_TRANSLATE_NOOP("Model", "Cuts the image into a flipbook, from left to right.")},
            [](const Image& image) { return image.frames > 1 || !image.source.ends_with(".json"); });
        fields.add(&Image::columns,
                   {.key = "columns",
                    .label = QT_TRANSLATE_NOOP("Model", "Columns"),
                    .range = {.min = 1, .max = limits::pictureSide},
                    .kind = Kind::Integer,
                    .help = QT_TRANSLATE_NOOP("Model", "Cuts it into rows of this many."),
                    .version = 2,
                    .follows = "frames"},
                   [](const Image& image) { return image.frames > 1; });
        fields.add(&Image::frameRate,
                   {.key = "frameRate",
                    .label = QT_TRANSLATE_NOOP("Model", "Frame rate"),
                    .unit = Unit::PerSecond,
                    .range = range::notNegative,
                    .help = QT_TRANSLATE_NOOP("Model", "A file that has times of its own keeps to those.")},
                   [](const Image& image) {
                       return (image.frames > 1 || image.source.ends_with(".json")) && !image.frame;
                   });
        fields.add(&Image::frame,
                   {.key = "frame",
                    .label = QT_TRANSLATE_NOOP("Model", "Frame"),
                    .range = range::notNegative,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Shows just this one, counted from 0. Leave it empty to play them all."),
                    .version = 2});
        fields.add(&Image::tint, {.key = "tint",
                                  .label = QT_TRANSLATE_NOOP("Model", "Tint"),
                                  .help = QT_TRANSLATE_NOOP(
                                      "Model", "Multiplies its colours. White leaves them as they are."),
                                  .version = 2});
        fields.add(&Image::silhouette, {.key = "silhouette",
                                        .label = QT_TRANSLATE_NOOP("Model", "Silhouette"),
                                        .help = QT_TRANSLATE_NOOP(
                                            "Model", "Paints all of it in the tint, as a black icon needs."),
                                        .version = 2});
        fields.add(&Image::symmetry, {.key = "symmetry",
                                      .label = QT_TRANSLATE_NOOP("Model", "Symmetry"),
                                      .unit = Unit::Times,
                                      .range = {.min = 1, .max = 1000},
                                      .help = QT_TRANSLATE_NOOP(
                                          "Model", "How often it looks the same in one turn, as a gear does "
                                                   "for each tooth. A loop can close at any of those."),
                                      .version = 2});
    }
};

} // namespace epicycle::shape
