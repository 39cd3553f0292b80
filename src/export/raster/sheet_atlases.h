#pragma once

#include "export/raster/sheet_layout.h"
#include "export/raster/sheet_sequences.h"

namespace epicycle {

/// TexturePacker's "JSON (Hash)", with the animations as PixiJS and as Phaser read them.
std::string jsonAtlas(const ExportJob& job, const Sheet& sheet, std::span<const Sequence> sequences);

/// Format 3 of cocos2d's sprite frame cache, and format 2 of its animation cache.
void writePlist(QIODevice& file, const ExportJob& job, const Sheet& sheet,
                std::span<const Sequence> sequences);

bool isAtlas(const QByteArray& contents);

} // namespace epicycle
