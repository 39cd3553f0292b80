#pragma once

#include "export/export_request.h"
#include "model/problem.h"
#include "render/figure.h"

namespace epicycle {

/// What the request's format approximates or leaves out of each node's look. It needs no export to find out.
Problems findLookWarnings(const ExportRequest& request);
/// The same with another test in place of the format's, which may be null.
Problems findLookWarnings(const ExportRequest& request,
                          QStringList (*warningsOf)(const Node&, const Figure&));

/// Now, or through keys in any animation.
bool hasGlow(const Node& node);

QStringList lottieWarningsOf(const Node& node, const Figure& figure);
QStringList svgWarningsOf(const Node& node, const Figure& figure);

/// Null unless Lottie can have the figure as shapes.
const VectorArt* lottieArtOf(const Figure& figure, Color tint);
/// Whether it is an SVG that a browser would draw as we do, from its file alone.
bool canBeEmbedded(const Picture& picture);

} // namespace epicycle
