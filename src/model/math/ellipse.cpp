#include "model/math/ellipse.h"

#include "model/math/root_finding.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace epicycle::ellipse {
namespace {

using std::numbers::pi;

bool isCloseAngle(double value, double slope)
{
    return std::abs(value / slope) < 1e-14;
}

/// The incomplete elliptic integral of the second kind for 0..π/2, by Carlson's duplication.
/// std::ellint_2 would do, but libc++ lacks it.
double ellipticIntegral(double amplitude, double parameter)
{
    const double sin = std::sin(amplitude);
    double x = std::cos(amplitude) * std::cos(amplitude);
    double y = 1 - parameter * sin * sin;
    double z = 1;
    double sum = 0;
    double weight = 1;
    // Each round quarters the spread of x, y and z, and the error goes with its square.
    while (z - x > 1e-7 * z) {
        const double lambda = std::sqrt(x * y) + std::sqrt(y * z) + std::sqrt(z * x);
        sum += weight / (std::sqrt(z) * (z + lambda));
        weight /= 4;
        x = (x + lambda) / 4;
        y = (y + lambda) / 4;
        z = (z + lambda) / 4;
    }
    const double firstKind = 1 / std::sqrt((x + y + z) / 3);
    const double secondKind = 3 * sum + weight * std::pow((x + y + 3 * z) / 5, -1.5);
    return sin * firstKind - parameter * sin * sin * sin * secondKind / 3;
}

/// Lengths along the first quarter of an ellipse.
class QuarterArc {
public:
    explicit QuarterArc(double minorAxis)
        : m_parameter(1 - std::max(minorAxis * minorAxis, 1e-12))
        , m_length(ellipticIntegral(pi / 2, m_parameter))
    {
    }

    /// The share of the quarter covered at an anomaly, as an angle.
    double angleAt(double anomaly) const
    {
        return (1 - ellipticIntegral(pi / 2 - anomaly, m_parameter) / m_length) * pi / 2;
    }

    double slopeAt(double anomaly) const
    {
        return std::sqrt(1 - m_parameter * std::cos(anomaly) * std::cos(anomaly)) / m_length * pi / 2;
    }

private:
    double m_parameter;
    double m_length;
};

/// Extends a function on the first quarter to every angle, by the ellipse's symmetry.
double bySymmetry(double angle, const auto& inFirstQuarter)
{
    const double rest = std::remainder(angle, pi);
    return angle - rest + std::copysign(inFirstQuarter(std::abs(rest)), rest);
}

} // namespace

double keplerAnomaly(double angle, double eccentricity)
{

    const double rest = std::remainder(angle, 2 * pi);
    const double mean = std::abs(rest);
    const auto equation = [=](double e) {
        return std::pair(e - eccentricity * std::sin(e) - mean, 1 - eccentricity * std::cos(e));
    };
    const double anomaly = findRoot(equation, mean + eccentricity * std::sin(mean), 0, pi, isCloseAngle);
    return angle - rest + std::copysign(anomaly, rest);
}

double evenSpeedAnomaly(double angle, double minorAxis)
{
    const QuarterArc arc(minorAxis);
    return bySymmetry(angle, [&arc](double wanted) {
        const auto equation = [&](double e) { return std::pair(arc.angleAt(e) - wanted, arc.slopeAt(e)); };
        return findRoot(equation, wanted, 0, pi / 2, isCloseAngle);
    });
}

double evenSpeedAngle(double anomaly, double minorAxis)
{
    return bySymmetry(anomaly, [arc = QuarterArc(minorAxis)](double e) { return arc.angleAt(e); });
}

double evenAngleAnomaly(double angle, double minorAxis)
{
    return bySymmetry(angle,
                      [minorAxis](double a) { return std::atan2(std::sin(a), minorAxis * std::cos(a)); });
}

} // namespace epicycle::ellipse
