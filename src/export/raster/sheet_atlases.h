#pragma once

#include "export/raster/sheet_layout.h"

namespace epicycle {

/// TexturePacker's "JSON (Hash)".
std::string jsonAtlas(const ExportJob& job, const Sheet& sheet);

/// Format 3 of cocos2d's sprite frame cache.
void writePlist(QIODevice& file, const ExportJob& job, const Sheet& sheet);

bool isAtlas(const QByteArray& contents);

} // namespace epicycle
