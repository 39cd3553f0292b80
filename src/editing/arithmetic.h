#pragma once

#include <QString>

#include <optional>

namespace epicycle {

/// The value of what was typed in a number field: + - * / and brackets, sin, cos, sqrt and pi, a decimal
/// point or comma, and any unit after it. Tics and ms become seconds.
std::optional<double> evaluateArithmetic(const QString& typed);

} // namespace epicycle
