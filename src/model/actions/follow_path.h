#pragma once

#include "model/action_type.h"
#include "model/math/contour.h"
#include "model/properties/property.h"

namespace epicycle {

/// Takes the node along another node's outline, at an even speed.
struct FollowPath {
    static constexpr ActionType type{.key = "followPath",
                                     .label = QT_TRANSLATE_NOOP("Model", "Follow path"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Follow {path}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "runs along any outline"),
                                     .color = ClipColor::Green,
                                     .pivot = PivotKind::NodeOnly,
                                     .setsPosition = true,
                                     .alwaysTakesLead = true,
                                     .looksBack = true,
                                     .followsOutline = true,
                                     .version = 2};

    enum class Facing : std::uint8_t { Unchanged, Path };
    static constexpr std::array<Choice, 2> facings{{{"unchanged", QT_TRANSLATE_NOOP("Model", "Unchanged")},
                                                    {"path", QT_TRANSLATE_NOOP("Model", "Along the path")}}};

    NodeId path;
    double laps = 1;
    double offset = 0;
    Facing facing = Facing::Unchanged;

    bool operator==(const FollowPath&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&FollowPath::path, {.key = "path",
                                       .label = QT_TRANSLATE_NOOP("Model", "Path"),
                                       .required = true,
                                       .kind = Kind::Node});
        fields.add(&FollowPath::laps,
                   {.key = "laps",
                    .label = QT_TRANSLATE_NOOP("Model", "Laps"),
                    .help = QT_TRANSLATE_NOOP("Model", "A negative number goes the other way.")});
        fields.add(&FollowPath::offset, {.key = "offset",
                                         .label = QT_TRANSLATE_NOOP("Model", "Starts at"),
                                         .unit = Unit::Ratio,
                                         .help = QT_TRANSLATE_NOOP("Model", "Of the path's length.")});
        fields.add(&FollowPath::facing,
                   {.key = "facing",
                    .label = QT_TRANSLATE_NOOP("Model", "Facing"),
                    .choices = facings,
                    .help = QT_TRANSLATE_NOOP("Model", "Where the node's right side points.")});
    }

    const NodeId& centre() const { return path; }
    NodeId& centre() { return path; }

    /// How far along the outline it is, from 0 to 1.
    double shareAt(double progress, double lead, bool isClosed) const
    {
        constexpr double tolerance = 1e-9; // So that rounding cannot send it to the other end.
        const double way = offset + lead / 360 + progress * laps;
        const double whole = std::floor(way + tolerance);
        return !isClosed && whole > 0 && way - whole <= tolerance ? 1 : std::max(0.0, way - whole);
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        const MeasuredContour& line = context.pathLine();
        const bool isClosed = line.contour().isClosed;
        const auto spot = line.at(
            shareAt(isClosed ? context.progress() : context.progressWithinPass(), context.lead(), isClosed));
        const Affine space = context.pivotSpace();
        pose.position = space.map(spot.position);
        pose.depth = 0;
        if (facing == Facing::Path)
            pose.face(bearing(space.mapVector(laps < 0 ? -spot.direction : spot.direction)));
    }
};

} // namespace epicycle
