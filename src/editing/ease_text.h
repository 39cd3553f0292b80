#pragma once

#include "model/math/ease.h"

#include <QString>
#include <optional>

namespace epicycle {

/// A Bézier's four numbers, with commas.
QString bezierText(const std::array<double, 4>& handles);
/// Reads four numbers, bare or in `cubic-bezier(…)`, or a name from the file format or from CSS.
std::optional<Ease> parseEase(const QString& text);

} // namespace epicycle
