#pragma once

#include "motion/scene.h"
#include "render/figure.h"

namespace epicycle {

/// A figure, painted and placed.
struct Sprite {
    enum class Role : std::uint8_t {
        Body,
        Bead,
        Effect
    }; ///< The last is a body's glow, or its colour glyphs.

    const Figure* figure = nullptr;
    Affine transform; ///< From the figure's space to the picture's.
    double opacity = 1;
    Paint paint;
    int frame = 0;
    InstanceIndex instance = noIndex;
    Role role = Role::Body;
    SharedFigure keptFigure; ///< If the figure was made for this frame, and nothing else keeps it alive.

    Look::Blend blend() const { return figure->look().blend; }

    /// Its radius in the picture, if it is a round disc of one colour, which can be drawn from that alone.
    std::optional<double> discRadius() const;
};

/// A line whose width and opacity may change along it.
struct Strip {
    struct Point {
        Vec2 position;
        double width = 1;
        double opacity = 1;
    };

    std::vector<Point> points;
    Color color;
    InstanceIndex instance = noIndex; ///< Whose trail, link or route it is.

    /// Adds a point, unless it is on top of the last, where it would have no direction.
    void add(const Point& point);

    /// From a point to the strip's edge, for each unit of half width. It is longer at a bend, up to a limit.
    Vec2 across(std::size_t index) const;
};

/// What to draw, from back to front, in the pixels of a picture with y down. The canvas and every export draw
/// one.
using DrawList = std::vector<std::variant<Sprite, Strip>>;

/// From the stage to a picture that has the stage's centre at `centre`, `zoom` pixels to the unit.
constexpr Affine stageToPicture(Vec2 centre, double zoom)
{
    return {{zoom, 0}, {0, -zoom}, centre};
}

/// From a figure's space, with y down, to its node's.
constexpr Affine figureToNode{{1, 0}, {0, -1}, {}};

} // namespace epicycle
