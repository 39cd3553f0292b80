#include "ui/canvas/render/draw_list_node.h"

#include "render/painting/painting.h"
#include "ui/canvas/render/mesh_builder.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace epicycle {
namespace {

class MeshNode final : public QSGGeometryNode {
public:
    explicit MeshNode(bool isPlain)
        : m_geometry(isPlain ? PlainVertex::attributes() : PaintedVertex::attributes(), 0, 0,
                     QSGGeometry::UnsignedIntType)
    {
        m_geometry.setDrawingMode(QSGGeometry::DrawTriangles);
        m_geometry.setVertexDataPattern(QSGGeometry::StreamPattern);
        setGeometry(&m_geometry);
        setMaterial(&m_material);
    }

    bool isPlain() const { return m_geometry.sizeOfVertex() == sizeof(PlainVertex); }

    void show(const Mesh& mesh, QSGTexture* texture)
    {
        m_geometry.allocate(static_cast<int>(mesh.vertexCount()), static_cast<int>(mesh.indices.size()));
        std::ranges::copy(mesh.plainVertices, static_cast<PlainVertex*>(m_geometry.vertexData()));
        std::ranges::copy(mesh.paintedVertices, static_cast<PaintedVertex*>(m_geometry.vertexData()));
        std::ranges::copy(mesh.indices, m_geometry.indexDataAsUInt());
        m_material.texture = texture;
        m_material.blend = mesh.blend;
        markDirty(DirtyGeometry | DirtyMaterial);
    }

private:
    QSGGeometry m_geometry;
    MeshMaterial m_material;
};

class BatchesNode final : public QSGNode {
public:
    DrawListNode show(QQuickWindow& window, const DrawList& list, const QRectF& viewport)
    {
        m_atlas.beginFrame();
        const auto [meshes, isComplete] =
            buildMeshes(list, m_atlas, viewport, window.effectiveDevicePixelRatio());
        uploadPages(window);

        QSGNode* child = firstChild();
        const auto dropChild = [&child] { delete std::exchange(child, child->nextSibling()); };
        for (const Mesh& mesh : meshes) {
            const bool isPlain = mesh.page == Mesh::noPage;
            while (child && static_cast<MeshNode*>(child)->isPlain() != isPlain)
                dropChild();
            if (!child)
                appendChildNode(child = new MeshNode(isPlain));
            static_cast<MeshNode*>(child)->show(mesh, isPlain ? nullptr : m_textures[mesh.page].get());
            child = child->nextSibling();
        }
        while (child)
            dropChild();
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
