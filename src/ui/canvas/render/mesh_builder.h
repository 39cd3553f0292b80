#pragma once

#include "render/draw_list.h"
#include "ui/canvas/render/mesh_material.h"
#include "ui/canvas/render/sprite_atlas.h"

namespace epicycle {

/// Triangles that all use one page of the atlas, or none, and one blend.
struct Mesh {
    static constexpr int noPage = -1;
    int page = 0;
    Look::Blend blend = Look::Blend::Normal;
    std::vector<PlainVertex> plainVertices; ///< If it has no page.
    std::vector<PaintedVertex> paintedVertices; ///< If it has one.
    std::vector<quint32> indices;

    quint32 vertexCount() const
    {
        return static_cast<quint32>(plainVertices.size() + paintedVertices.size());
    }
};

struct Meshes {
    std::vector<Mesh> inOrder;
    bool isComplete = true; ///< False if the atlas had no room or time for some of the scene's figures.
};

/// The draw list as meshes, leaving out what is not in the viewport.
Meshes buildMeshes(const DrawList& list, SpriteAtlas& atlas, const QRectF& viewport, double pixelRatio);

} // namespace epicycle
