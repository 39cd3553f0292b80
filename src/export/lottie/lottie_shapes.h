#pragma once

#include "export/lottie/lottie_properties.h"
#include "export/vector/storyboard.h"

namespace epicycle::lottie {

/// The "shapes" of a layer that has an outline, and of a trail's leg.
Json figureShapes(const Layer& layer, PropertyWriter& property);
Json trailShapes(const TrailLeg& leg, double zoom, PropertyWriter& property);
Json artShapes(const VectorArt& art, Color tint, bool asSilhouette, double magnification,
               PropertyWriter& property);

} // namespace epicycle::lottie
