#pragma once

#include "render/image_formats/image_contents.h"

namespace epicycle {

/// Reads the JSON that Aseprite, TexturePacker or our own sheet export writes, and cuts out its frames.
void readAtlas(const QString& file, ImageContents& contents);

} // namespace epicycle
