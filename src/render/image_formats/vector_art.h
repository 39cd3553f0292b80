#pragma once

#include <QPainterPath>
#include <QPen>
#include <optional>
#include <vector>

namespace epicycle {

/// One filled or stroked path of an SVG, in terms that Lottie has too.
struct VectorShape {
    QPainterPath path;
    QBrush brush; ///< A colour, or a linear or a radial gradient with no transform.
    QPen pen{Qt::NoPen}; ///< If it is set, the path is stroked with the brush, and not filled.
    /// The shape is scaled by this in y and then turned, which makes a round gradient an ellipse.
    double squash = 1;
    double turn = 0;
};

/// From back to front, in the picture's pixels.
using VectorArt = std::vector<VectorShape>;

/// None if the file needs more than these shapes to look as librsvg draws it.
std::optional<VectorArt> vectorArtOf(const QString& svgFile, QSizeF size);

} // namespace epicycle
