#pragma once

#include "render/image_formats/image_contents.h"

namespace epicycle {

/// Reads an SVG's size, draws it at that size, and notes what a browser would show differently.
void readSvg(const QString& file, ImageContents& contents);

/// The size in pixels at which an SVG is drawn for a scale. It stops growing at a limit.
QSize svgPixelsAt(QSizeF size, double scale);
QImage drawSvg(const QString& file, QSize size);

} // namespace epicycle
