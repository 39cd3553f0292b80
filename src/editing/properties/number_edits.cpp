#include "editing/properties/number_edits.h"

#include "model/math/rounding.h"

namespace epicycle {
namespace {

Vec2 withComponent(Vec2 vector, int component, bool keepsRatio, const std::function<double(double)>& change)
{
    double& own = component == 1 ? vector.y : vector.x;
    double& other = component == 1 ? vector.x : vector.y;
    const double old = std::exchange(own, change(own));
    if (component == -1)
        other = change(other);
    else if (keepsRatio)
        other =
            std::copysign(old == 0 ? own : roundForFile(other * own / old), other); // A minus still mirrors.
    return vector;
}

} // namespace

double* parameterOf(Ease& ease)
{
    if (ease.family == Ease::Family::Rate)
        return &ease.rate;
    return ease.family == Ease::Family::Elastic ? &ease.period : nullptr;
}

Value withNumber(Value value, int component, bool keepsRatio, const std::function<double(double)>& change)
{
    if (const auto* vector = std::get_if<Vec2>(&value))
        return withComponent(*vector, component, keepsRatio, change);
    if (auto* ease = std::get_if<Ease>(&value); ease && parameterOf(*ease))
        *parameterOf(*ease) = change(*parameterOf(*ease));
    else if (const auto* speed = std::get_if<Speed>(&value))
        return Speed::ofDegreesPerTic(change(speed->degreesPerTic()));
    else if (const auto* number = std::get_if<double>(&value))
        return change(*number == endless ? 1 : *number);
    else if (std::holds_alternative<std::monostate>(value))
        return change(0);
    return value;
}

bool stepsInWholes(const SharedProperty& property)
{
    return property.kind == Kind::Integer || property.kind == Kind::Repeat || property.kind == Kind::Speed;
}

double stepped(const SharedProperty& property, double number, double steps)
{
    const Unit unit = property.info.unit;
    const bool isWhole = stepsInWholes(property);
    const bool isFine = !isWhole
                        && (unit == Unit::Ratio || unit == Unit::Seconds || unit == Unit::SecondsPerTurn
                            || unit == Unit::None);
    const double step = isFine ? 0.01 : 1;
    const Range range = property.kind == Kind::Ease ? range::positive : property.info.range;
    return std::clamp(roundForFile(number + (isWhole ? std::round(steps) : steps) * step),
                      range.min + (range.excludesMin ? step : 0),
                      range.max - (range.excludesMax ? step / 10 : 0));
}

} // namespace epicycle
