#pragma once

#include "model/project.h"
#include "render/figure.h"

// Which looks SVG can carry, and what is said of the rest.
namespace epicycle {

/// Whether it is an SVG that a browser would draw as we do, from its file alone.
bool canBeEmbedded(const Picture& picture);

QStringList svgWarningsOf(const Node& node, const Figure& figure);

} // namespace epicycle
