#pragma once

#include "render/draw_list.h"
#include "ui/canvas/sprite_atlas.h"
#include "ui/canvas/tinted_material.h"

namespace epicycle {

/// Triangles that all use one page of the atlas, or none.
struct Mesh {
    static constexpr int noPage = -1;
    int page = 0;
    std::vector<TintedVertex> vertices;
    std::vector<quint32> indices;
};

/// The draw list as meshes, in order, leaving out what is not in the viewport.
std::vector<Mesh> buildMeshes(const DrawList& list, SpriteAtlas& atlas, const QRectF& viewport,
                              double pixelRatio);

} // namespace epicycle
