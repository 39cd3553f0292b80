#pragma once

#include "model/properties/color.h"

namespace epicycle {

/// The colours in which one instance of a figure is drawn. They are kept apart from the figure, so that
/// changing them makes no new outline and rasterises nothing.
struct Paint {
    Color fill; ///< For a picture, what its colours are multiplied by.
    Color edge = fill; ///< Where a gradient ends. It is the fill if there is none.
    Color stroke;

    auto operator<=>(const Paint&) const = default;
};

} // namespace epicycle
