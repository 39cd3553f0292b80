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

/// Of the glow and the emoji, which the vector formats can only carry as pixels.
QStringList warningsOfEffects(const Node& node, const Figure& figure);

} // namespace epicycle
