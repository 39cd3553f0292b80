#pragma once

#include "editing/document/draft.h"
#include "render/picture.h"

#include <QDir>

namespace epicycle {

/// Adds a node for each image file, side by side in rows about a point, and selects them. Their paths are
/// relative to the folder. Returns their pictures, which are not read again while they are held.
std::vector<std::shared_ptr<const Picture>> importImages(Draft& draft, const QStringList& files,
                                                         const QDir& folder, Vec2 centre);

} // namespace epicycle
