#include "ui/canvas/render/draw_list_node.h"

#include "render/painting.h"
#include "ui/canvas/render/mesh_builder.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace epicycle {
namespace {

class MeshNode final : public QSGGeometryNode {
public:
    MeshNode()
    {
        m_geometry.setDrawingMode(QSGGeometry::DrawTriangles);
        m_geometry.setVertexDataPattern(QSGGeometry::StreamPattern);
        setGeometry(&m_geometry);
        setMaterial(&m_material);
    }

    void show(const Mesh& mesh, QSGTexture* texture)
    {
        m_geometry.allocate(static_cast<int>(mesh.vertices.size()), static_cast<int>(mesh.indices.size()));
        std::ranges::copy(mesh.vertices, static_cast<TintedVertex*>(m_geometry.vertexData()));
        std::ranges::copy(mesh.indices, m_geometry.indexDataAsUInt());
        m_material.texture = texture;
        markDirty(DirtyGeometry | DirtyMaterial);
    }

private:
    QSGGeometry m_geometry{TintedVertex::attributes(), 0, 0, QSGGeometry::UnsignedIntType};
    TintedMaterial m_material;
};

class BatchesNode final : public QSGNode {
public:
    DrawListNode show(QQuickWindow& window, const DrawList& list, const QRectF& viewport)
    {
        m_atlas.beginFrame();
        const auto [meshes, isComplete] =
            buildMeshes(list, m_atlas, viewport, window.effectiveDevicePixelRatio());
        uploadPages(window);

        while (childCount() > std::ssize(meshes))
            delete lastChild();
        for (auto count = childCount(); count < std::ssize(meshes); ++count)
            appendChildNode(new MeshNode);
        QSGNode* child = firstChild();
        for (const Mesh& mesh : meshes) {
            static_cast<MeshNode*>(child)->show(
                mesh, mesh.page == Mesh::noPage ? nullptr : m_textures[mesh.page].get());
            child = child->nextSibling();
        }
        return {this, isComplete, !isComplete && m_atlas.hasMadeProgress()};
    }

private:
    void uploadPages(QQuickWindow& window)
    {
        m_textures.resize(m_atlas.pages().size());
        for (std::size_t i = 0; i < m_textures.size(); ++i) {
            SpriteAtlas::Page& page = m_atlas.pages()[i];
            if (std::exchange(page.hasChanged, false)) {
                m_textures[i].reset(window.createTextureFromImage(page.image));
                m_textures[i]->setFiltering(QSGTexture::Linear);
            }
        }
    }

    SpriteAtlas m_atlas;
    std::vector<std::unique_ptr<QSGTexture>> m_textures;
};

QSGNode* updateImageNode(QSGImageNode* node, QQuickWindow& window, const DrawList& list,
                         const QRectF& viewport)
{
    const double ratio = window.effectiveDevicePixelRatio();
    QImage image((viewport.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.scale(ratio, ratio);
        paint(painter, list);
    }
    if (!node) {
        node = window.createImageNode();
        node->setOwnsTexture(true);
    }
    node->setTexture(window.createTextureFromImage(image));
    node->setSourceRect(image.rect());
    node->setRect(viewport);
    return node;
}

bool isSoftware(const QQuickWindow& window)
{
    return window.rendererInterface()->graphicsApi() == QSGRendererInterface::Software;
}

} // namespace

const FrameBudget& sceneGraphBudget(const QQuickWindow& window)
{
    return isSoftware(window) ? previewBudget : canvasBudget;
}

DrawListNode updateDrawListNode(QSGNode* previous, QQuickWindow& window, const DrawList& list,
                                const QRectF& viewport)
{
    if (viewport.width() < 1 || viewport.height() < 1)
        return {previous};
    if (isSoftware(window))
        return {updateImageNode(static_cast<QSGImageNode*>(previous), window, list, viewport)};
    auto* node = previous ? static_cast<BatchesNode*>(previous) : new BatchesNode;
    return node->show(window, list, viewport);
}

} // namespace epicycle
