#include "model/vary/vary.h"

#include "model/keys/keyable.h"

#include <algorithm>

namespace epicycle {

namespace {

/// From -1 to 1: the first output of splitmix64.
double randomShare(std::uint64_t state)
{
    std::uint64_t bits = state + 0x9e37'79b9'7f4a'7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58'476d'1ce4'e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d0'49bb'1331'11eb;
    return std::ldexp(static_cast<double>((bits ^ (bits >> 31U)) >> 11U), -52) - 1;
}

Components withHueTurned(Components color, double degrees)
{
    const auto [red, green, blue, alpha] = color;
    const double high = std::max({red, green, blue});
    const double chroma = high - std::min({red, green, blue});
    if (chroma == 0)
        return color;
    double sixths = 4 + (red - green) / chroma;
    if (high == red)
        sixths = (green - blue) / chroma;
    else if (high == green)
        sixths = 2 + (blue - red) / chroma;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const double away =
            std::abs(std::remainder(sixths + degrees / 60 - 2.0 * static_cast<double>(channel), 6));
        color[channel] = high - chroma * std::clamp(away - 1, 0.0, 1.0);
    }
    return color;
}

} // namespace

bool Vary::suits(Form form, Kind kind)
{
    const bool isNumeric = kind == Kind::Number || kind == Kind::Integer || kind == Kind::Vector;
    if (form == Form::Values)
        return true;
    return kind == Kind::Color ? form == Form::To || form == Form::Hue : isNumeric && form != Form::Hue;
}

Components Vary::apply(const Components& soFar, int instance, int copies) const
{
    const int copy = instance % copies;
    const Components own =
        componentsOf(toKeyValue(values[static_cast<std::size_t>(copy) % values.size()]).value_or(0.0));
    if (form == Form::Values)
        return own;
    if (form == Form::Hue)
        return withHueTurned(soFar, copy * own[0] / copies);
    const double share = form == Form::To && copies > 1 ? ease(copy / (copies - 1.0)) : 0;
    const std::uint64_t state =
        (static_cast<std::uint64_t>(seed) << 32U) + 2 * static_cast<std::uint64_t>(instance);
    Components result = soFar;
    for (std::size_t c = 0; c < result.size(); ++c) {
        if (form == Form::To)
            result[c] = std::lerp(soFar[c], own[c], share);
        else
            result[c] += own[c] * (form == Form::Step ? copy : randomShare(state + c));
    }
    return result;
}

} // namespace epicycle
