#pragma once

#include "model/project.h"
#include "render/figure.h"

// Which looks Lottie can carry, and what is said of the rest.
namespace epicycle {

/// Null unless Lottie can have the figure as shapes.
const VectorArt* lottieArtOf(const Figure& figure, Color tint);

QStringList lottieWarningsOf(const Node& node, const Figure& figure);

} // namespace epicycle
