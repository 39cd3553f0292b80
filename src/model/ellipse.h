#pragma once

// Ways of pacing a body round the ellipse (cos E, b·sin E). Each takes an angle that grows evenly with time
// and gives the eccentric anomaly E. All are in radians, and agree at every half turn.
namespace epicycle::ellipse {

/// Equal areas about the focus in equal times.
double keplerAnomaly(double angle, double eccentricity);

/// Equal lengths of path in equal times.
double evenSpeedAnomaly(double angle, double minorAxis);

/// Equal angles about the centre in equal times.
double evenAngleAnomaly(double angle, double minorAxis);

/// The inverse of evenSpeedAnomaly.
double evenSpeedAngle(double anomaly, double minorAxis);

} // namespace epicycle::ellipse
