#pragma once

#include "editing/properties/shared_properties.h"

// Typing, stepping and scrubbing the numbers that a value has.
namespace epicycle {

/// The ease's rate or period, or null if it has neither.
double* parameterOf(Ease& ease);

/// The value with one of its numbers changed, or both for a component of -1.
Value withNumber(Value value, int component, bool keepsRatio, const std::function<double(double)>& change);

bool stepsInWholes(const SharedProperty& property);

/// The number after so many presses of an arrow, within the property's range.
double stepped(const SharedProperty& property, double number, double steps);

} // namespace epicycle
