#pragma once

#include "render/image_formats/image_contents.h"

namespace epicycle {

/// Reads a PNG of this size that Qt would get wrong: an animated one, or one of 16-bit RGB with a colour that
/// stands for clear. False, with nothing read, for any other.
bool readUnusualPng(const QString& file, QSize size, ImageContents& contents);

} // namespace epicycle
