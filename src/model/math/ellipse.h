#pragma once

#include "model/math/geometry.h"

// Ways of pacing a body round the ellipse (cos E, b·sin E). Each takes an angle that grows evenly with time
// and gives the eccentric anomaly E. All are in radians, and agree at every half turn.
namespace epicycle::ellipse {

/// Equal areas about the focus in equal times.
double keplerAnomaly(double angle, double eccentricity);

constexpr double mostMildEccentricity = 0.9;

/// How far keplerAnomaly is ahead of its angle, for an eccentricity up to mostMildEccentricity. It takes a
/// fixed number of steps, so a loop over it can be vectorised.
inline double mildKeplerLead(double angle, double eccentricity)
{
    const double mean = angle - 2 * std::numbers::pi * std::rint(angle * (0.5 / std::numbers::pi));
    const auto waveAt = [=](double lead) { return direction(-toDegrees(mean + lead)) * eccentricity; };
    // Householder's method of the third order, which quadruples the correct digits.
    const auto improved = [&](double lead) {
        const auto [cos, sin] = waveAt(lead);
        const double error = lead - sin;
        const double slope = 1 - cos;
        return lead
               - error * (slope * slope - error * sin / 2)
                     / (slope * (slope * slope - error * sin) + error * error * cos * (1.0 / 6));
    };
    const auto [cos, sin] = waveAt(0);
    return improved(improved(sin / std::sqrt(1 - 2 * cos + eccentricity * eccentricity)));
}

/// Equal lengths of path in equal times.
double evenSpeedAnomaly(double angle, double minorAxis);

/// Equal angles about the centre in equal times.
double evenAngleAnomaly(double angle, double minorAxis);

/// The inverse of evenSpeedAnomaly.
double evenSpeedAngle(double anomaly, double minorAxis);

} // namespace epicycle::ellipse
