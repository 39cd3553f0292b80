#pragma once

#include "model/math/geometry.h"

#include <vector>

namespace epicycle {

/// A point of a path, with Bézier handles that are relative to it.
struct Anchor {
    Vec2 position;
    Vec2 in;
    Vec2 out;

    bool operator==(const Anchor&) const = default;
};
using Anchors = std::vector<Anchor>;

} // namespace epicycle
