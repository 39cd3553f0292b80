#include "export/srb2/srb2_tracks.h"

#include <numeric>

namespace epicycle {
namespace {

using Sample = Srb2Sample;

constexpr double largestAngle = 1e6; // In thousandths, differences of these still fit in 32 bits.
constexpr double longestArm = 1200; // The game's sine table puts the end of a longer one half a unit out.

Track reduce(std::span<const Sample> samples, double Sample::* member, double tolerance)
{
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(),
                           [member](const Sample& sample) { return sample.*member; });
    if (member == &Sample::bearing || member == &Sample::angle || member == &Sample::roll) {
        double previous = 0;
        for (double& angle : values) {
            angle = unwrapNear(angle, previous);
            previous = angle = std::abs(angle) > largestAngle ? std::remainder(angle, 360) : angle;
        }
    }
    std::vector<double> tics(samples.size());
    std::iota(tics.begin(), tics.end(), 0);
    return reduceSamples(tics, std::move(values), tolerance);
}

void add(Srb2Part& part, const char* name, const Track& track, std::optional<double> unset = 0)
{
    if (!track.isConstant() || track.first() != unset)
        part.properties.push_back({name, track});
}

} // namespace

void addPath(Srb2Part& part, std::span<const Sample> samples)
{
    for (const Sample& sample : samples)
        part.path.push_back({sample.x, sample.y});
    while (part.path.size() > 1 && part.path.back() == part.path[part.path.size() - 2])
        part.path.pop_back();
    if (part.before == part.path.front())
        part.before.reset();
    if (part.path == std::vector<Vec2>(1))
        part.path.clear();
}

void addPosition(Srb2Part& part, std::span<const Sample> samples, double tolerance)
{
    // With an arm, the errors of the pivot, the radius and the bearing add up.
    const double shift = tolerance / 3;
    const double arm = std::ranges::max(samples, {}, &Sample::radius).radius;
    const auto reducePlace = [&](double Sample::* member) {
        const auto [least, most] = std::ranges::minmax(samples, {}, member);
        return most.*member - least.*member < 1e-6 ? Track::constant(least.*member)
                                                   : reduce(samples, member, shift);
    };
    const Track x = reducePlace(&Sample::x);
    const Track y = reducePlace(&Sample::y);
    const Track pivotX = reducePlace(&Sample::pivotX);
    const Track pivotY = reducePlace(&Sample::pivotY);
    const Track radius = reducePlace(&Sample::radius);
    const Track bearing = reduce(samples, &Sample::bearing, toDegrees(shift / std::max(arm, 1.0)));
    const bool isArm = arm <= longestArm && keysIn({pivotX, pivotY, radius, bearing}) < keysIn({x, y});
    add(part, "x", isArm ? pivotX : x);
    add(part, "y", isArm ? pivotY : y);
    if (isArm) {
        add(part, "radius", radius);
        add(part, "bearing", bearing);
    }
}

void addOtherTracks(Srb2Part& part, std::span<const Sample> samples, double tolerance, bool isSeen)
{
    add(part, "z", reduce(samples, &Sample::z, tolerance / 3));
    add(part, "angle", reduce(samples, &Sample::angle, 0.1));
    add(part, "scale", reduce(samples, &Sample::scale, 0.004), 1);
    add(part, "opacity", reduce(samples, &Sample::opacity, 0.02), 1);
    if (!isSeen)
        return;
    add(part, "roll", reduce(samples, &Sample::roll, 0.5));
    add(part, "stretch", reduce(samples, &Sample::stretch, 0.004), 1);
    add(part, "image", reduce(samples, &Sample::image, 0.4), std::nullopt);
}

} // namespace epicycle
