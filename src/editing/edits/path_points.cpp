#include "editing/edits/path_points.h"

#include "model/math/rounding.h"

#include <QCoreApplication>

namespace epicycle {

void splitSegment(shape::Path& path, std::size_t index)
{
    const Segment segment = path.segment(index);
    Anchor middle{roundForFile(segment.at(0.5))};
    if (segment.kind != Segment::Kind::Line) {
        middle.out = roundForFile(segment.slopeAt(0.5) / 6);
        middle.in = Vec2{} - middle.out;
        for (Vec2* handle : {&path.points[index].out, &path.points[(index + 1) % path.points.size()].in})
            *handle = *handle / 2;
    }
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
}

void deletePoint(shape::Path& path, std::size_t index)
{
    if (path.points.size() <= 2)
        throw Refusal(QCoreApplication::translate(
            "PathPoints", "A path needs two points. To delete all of it, click its line first."));
    path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(index));
}

void moveHandle(Anchor& point, Vec2 Anchor::* handle, Vec2 to, bool breaks)
{
    Vec2& other = handle == &Anchor::in ? point.out : point.in;
    const Vec2 own = std::exchange(point.*handle, roundForFile(to));
    const bool wasInLine = dot(own, other) < -0.999 * length(own) * length(other);
    if (wasInLine && !breaks && length(to) > 0)
        other = roundForFile(to * (-length(other) / length(to)));
}

} // namespace epicycle
