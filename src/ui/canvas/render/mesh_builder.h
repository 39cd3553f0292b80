#pragma once

#include "render/draw_list.h"
#include "ui/canvas/render/sprite_atlas.h"
#include "ui/canvas/render/tinted_material.h"

namespace epicycle {

/// Triangles that all use one page of the atlas, or none.
struct Mesh {
    static constexpr int noPage = -1;
    int page = 0;
    std::vector<TintedVertex> vertices;
    std::vector<quint32> indices;
};

struct Meshes {
    std::vector<Mesh> inOrder;
    bool isComplete = true; ///< False if the atlas had no room or time for some of the scene's figures.
};

/// The draw list as meshes, leaving out what is not in the viewport.
Meshes buildMeshes(const DrawList& list, SpriteAtlas& atlas, const QRectF& viewport, double pixelRatio);

} // namespace epicycle
