#pragma once

#include "render/image_formats/image_contents.h"

#include <QImageReader>
#include <optional>

namespace epicycle {

/// Reads a PNG, JPEG, GIF or WebP, with all its frames if it is animated.
void readPixels(const QString& file, ImageContents& contents);

/// The reader's next image, premultiplied and in sRGB.
QImage decode(QImageReader& reader, QStringList& notes, std::optional<QRgba64> clearColor = {});

} // namespace epicycle
