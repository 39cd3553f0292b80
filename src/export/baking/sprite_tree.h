#pragma once

#include "export/baking/baked_nodes.h"
#include "export/baking/picture_atlas.h"

namespace epicycle {

/// A scene for an engine that draws sprites: a node for each body and link, with its pictures as its first
/// children. Those also have a tint, a flipbook's `frame`, and a `zOrder`. They are drawn by that, and then
/// in the tree's order.
struct SpriteTree {
    std::vector<BakedAnimation> animations;
    PictureAtlas atlas;
    QByteArray texture; ///< A PNG.

    /// Takes the job's progress up to 0.95.
    static SpriteTree of(ExportJob& job, NodeBaker::Position position);

    const std::vector<BakedNode>& nodes() const { return animations.front().nodes; }

    /// For each node: the names from the top down to its own, with "/" between them. `safeName` makes each
    /// fit for the engine, and namesakes are then numbered. Bodies come first, so that their paths do not
    /// depend on their looks.
    QStringList paths(const std::function<QString(const QString&)>& safeName,
                      const QStringList& reserved = {}) const;
};

} // namespace epicycle
