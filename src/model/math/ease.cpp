#include "model/math/ease.h"

#include "model/math/geometry.h"
#include "model/math/root_finding.h"

namespace epicycle {
namespace {

using Family = Ease::Family;
using Mode = Ease::Mode;

// After "linear", each family's three modes, in the order of the enums, and then the two for keys.
constexpr auto easeNames = std::to_array<std::string_view>({
    "linear",       "sineIn",   "sineOut",   "sineInOut",   "quadIn",    "quadOut",
    "quadInOut",    "cubicIn",  "cubicOut",  "cubicInOut",  "quartIn",   "quartOut",
    "quartInOut",   "quintIn",  "quintOut",  "quintInOut",  "rateIn",    "rateOut",
    "rateInOut",    "expoIn",   "expoOut",   "expoInOut",   "circleIn",  "circleOut",
    "circleInOut",  "backIn",   "backOut",   "backInOut",   "elasticIn", "elasticOut",
    "elasticInOut", "bounceIn", "bounceOut", "bounceInOut", "hold",      "smooth",
});

double bounceOut(double x)
{
    const double v = 2.75 * x;
    const auto arch = [v](double middle, double floor) { return (v - middle) * (v - middle) + floor; };
    if (v < 1)
        return arch(0, 0);
    if (v < 2)
        return arch(1.5, 0.75);
    return v < 2.5 ? arch(2.25, 0.9375) : arch(2.625, 0.984375);
}

double easeIn(const Ease& ease, double f)
{
    switch (ease.family) {
    case Family::Sine:
        return 1 - direction(90 * f).x;
    case Family::Quad:
        return f * f;
    case Family::Cubic:
        return f * f * f;
    case Family::Quart:
        return f * f * f * f;
    case Family::Quint:
        return f * f * f * f * f;
    case Family::Rate:
        return std::pow(f, ease.rate);
    case Family::Expo:
        return std::exp2(10 * (f - 1));
    case Family::Circle:
        return 1 - std::sqrt(1 - f * f);
    case Family::Back:
        return f * f * f + 1.70158 * (ease.mode == Mode::InOut ? 1.525 : 1) * f * f * (f - 1);
    case Family::Elastic:
        return std::exp2(10 * (f - 1)) * direction(360 * (f - 1) / std::max(ease.period, 1e-300)).x;
    case Family::Bounce:
        return 1 - bounceOut(1 - f);
    case Family::Linear:
    case Family::Bezier:
    case Family::Hold:
    case Family::Smooth:
        break;
    }
    return f;
}

double cubicBezier(const std::array<double, 4>& handles, double x)
{
    const auto coordinate = [](double first, double second, double s) {
        return 3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s;
    };
    const auto [x1, y1, x2, y2] = handles;
    const auto equation = [&](double s) {
        return std::pair(coordinate(x1, x2, s) - x,
                         3 * ((1 - s) * (1 - s) * x1 + 2 * (1 - s) * s * (x2 - x1) + s * s * (1 - x2)));
    };
    const auto isClose = [](double error, double /*slope*/) { return std::abs(error) < 1e-15; };
    return coordinate(y1, y2, findRoot(equation, x, 0, 1, isClose));
}

struct BezierFit {
    std::array<double, 4> handles{};
    double error = 0;
};

/// For handles at these times, the heights that fit the ease best, by least squares.
BezierFit fitHeights(const Ease& ease, double x1, double x2)
{
    constexpr int samples = 16;
    double aa = 0, ab = 0, bb = 0, aRest = 0, bRest = 0, restRest = 0;
    for (int i = 1; i < samples; ++i) {
        const double s = 1.0 * i / samples;
        const double a = 3 * s * (1 - s) * (1 - s);
        const double b = 3 * s * s * (1 - s);
        const double rest = ease(a * x1 + b * x2 + s * s * s) - s * s * s;
        aa += a * a;
        ab += a * b;
        bb += b * b;
        aRest += a * rest;
        bRest += b * rest;
        restRest += rest * rest;
    }
    const double y1 = (aRest * bb - bRest * ab) / (aa * bb - ab * ab);
    const double y2 = (bRest * aa - aRest * ab) / (aa * bb - ab * ab);
    return {{x1, y1, x2, y2}, restRest - y1 * aRest - y2 * bRest};
}

} // namespace

double Ease::operator()(double fraction) const
{
    if (family == Family::Linear || fraction <= 0 || fraction >= 1)
        return std::clamp(fraction, 0.0, 1.0);
    if (family == Family::Bezier)
        return cubicBezier(bezier, fraction);
    if (family >= Family::Hold) // A smooth span, with no others beside it.
        return family == Family::Hold ? 0 : fraction * fraction * (3 - 2 * fraction);
    if (mode == Mode::In)
        return easeIn(*this, fraction);
    if (mode == Mode::Out) // cocos2d's rateOut is not the mirror of its rateIn.
        return family == Family::Rate ? std::pow(fraction, 1 / rate) : 1 - easeIn(*this, 1 - fraction);
    return fraction < 0.5 ? easeIn(*this, 2 * fraction) / 2 : 1 - easeIn(*this, 2 - 2 * fraction) / 2;
}

Ease Ease::mirrored() const
{
    Ease mirror = *this;
    if (family == Family::Bezier)
        mirror.bezier = {1 - bezier[2], 1 - bezier[3], 1 - bezier[0], 1 - bezier[1]};
    else if (family != Family::Linear && family < Family::Hold && mode != Mode::InOut)
        mirror.mode = mode == Mode::In ? Mode::Out : Mode::In;
    return mirror;
}

std::array<double, 4> Ease::nearestBezier() const
{
    if (family == Family::Bezier)
        return bezier;
    constexpr int steps = 24; // So that the thirds, which make the polynomial eases exact, are tried.
    BezierFit best = fitHeights(*this, 1.0 / 3, 2.0 / 3);
    for (int first = 0; first <= steps; ++first) {
        for (int second = 0; second <= steps; ++second) {
            if (const BezierFit fit = fitHeights(*this, 1.0 * first / steps, 1.0 * second / steps);
                fit.error < best.error - 1e-9)
                best = fit;
        }
    }
    for (double& handle : best.handles)
        handle = std::round(handle * 1000) / 1000 + 0.0;
    return best.handles;
}

std::string_view Ease::name() const
{
    if (family >= Family::Hold)
        return easeNames.at(easeNames.size() - (family == Family::Hold ? 2 : 1));
    if (family == Family::Bezier)
        return {};
    if (family == Family::Linear)
        return easeNames.front();
    return easeNames.at(3 * static_cast<std::size_t>(family) - 2 + static_cast<std::size_t>(mode));
}

std::optional<Ease> Ease::named(std::string_view name)
{
    const auto index = std::ranges::find(easeNames, name) - easeNames.begin();
    if (index == std::ssize(easeNames))
        return std::nullopt;
    if (index == 0)
        return Ease{};
    if (index >= std::ssize(names()))
        return Ease{.family = name == "hold" ? Family::Hold : Family::Smooth};
    return Ease{.family = static_cast<Family>((index + 2) / 3), .mode = static_cast<Mode>((index + 2) % 3)};
}

std::span<const std::string_view> Ease::names()
{
    return namesForKeys().first(easeNames.size() - 2);
}

std::span<const std::string_view> Ease::namesForKeys()
{
    return easeNames;
}

} // namespace epicycle
