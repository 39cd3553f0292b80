#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// Edits of a path's points, which are in its node's own space.

/// Adds a point halfway from one to the next, and keeps the shape.
void splitSegment(shape::Path& path, std::size_t index);

/// Refuses to leave fewer than two.
void deletePoint(shape::Path& path, std::size_t index);

/// If the two handles were in line they stay so, unless `breaks`.
void moveHandle(Anchor& point, Vec2 Anchor::* handle, Vec2 to, bool breaks);

} // namespace epicycle
