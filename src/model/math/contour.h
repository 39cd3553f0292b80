#pragma once

#include "model/math/geometry.h"

#include <cstdint>
#include <vector>

namespace epicycle {

/// A cubic Bézier.
struct Segment {
    enum class Kind : std::uint8_t { Line, Arc, Curve };

    Vec2 from;
    Vec2 control1;
    Vec2 control2;
    Vec2 to;
    Kind kind = Kind::Curve;

    static Segment line(Vec2 from, Vec2 to)
    {
        return {from, lerp(from, to, 1.0 / 3), lerp(from, to, 2.0 / 3), to, Kind::Line};
    }

    Vec2 at(double t) const;
    Vec2 slopeAt(double t) const;
    Segment part(double first, double last) const;
};

/// One unbroken line. A closed one ends where it begins.
struct Contour {
    std::vector<Segment> segments;
    bool isClosed = false;

    void transform(const Affine& map);
    /// Points along it, no chord of which strays by more than the tolerance.
    std::vector<Vec2> flattened(double tolerance) const;
};

/// A contour with its lengths, for going along it at an even speed.
class MeasuredContour {
public:
    MeasuredContour() = default;
    explicit MeasuredContour(const Contour& contour) { measure(contour); }

    /// It keeps its memory, so measuring another contour that is no larger allocates nothing.
    void measure(const Contour& contour);
    void reserve(std::size_t segments);

    const Contour& contour() const { return m_contour; }
    double length() const { return m_marks.back().distance; }

    struct Spot {
        Vec2 position;
        Vec2 direction; ///< Forwards, and of any length.
    };
    /// These take shares of the length, from 0 to 1.
    Spot at(double share) const;
    Contour part(double from, double to) const;

    /// The share at which it comes nearest to a point, once it has been mapped.
    double nearestShare(Vec2 point, const Affine& map) const;

private:
    struct Mark {
        double distance = 0;
        std::size_t segment = 0;
        double t = 0;
    };
    Mark find(double share) const;

    Contour m_contour;
    std::vector<Mark> m_marks{{}}; ///< The start, and then the end of each piece of each segment.
};

/// The dashes on a line, as distances along it. An offset moves them towards its start. Past the limit, or
/// with no dash or no gap, it is one piece.
std::vector<std::pair<double, double>> dashesAlong(double length, double dash, double gap, double offset);

} // namespace epicycle
