#pragma once

#include "model/looks/look.h"
#include "render/paint.h"

#include <QSGGeometry>
#include <QSGMaterial>

class QSGTexture;

namespace epicycle {

/// For strips and discs, which need no texture. u and v are device pixels from a disc's centre.
struct PlainVertex {
    float x = 0;
    float y = 0;
    float u = 0;
    float v = 0;
    Color tint; ///< Premultiplied.

    static const QSGGeometry::AttributeSet& attributes();
};

/// For a piece of the atlas. Each vertex has the whole paint, so that all colours share one draw call.
struct PaintedVertex {
    float x = 0;
    float y = 0;
    float u = 0;
    float v = 0;
    Paint paint;
    quint8 opacity = 0;
    quint8 isMask = 0; ///< 255 for a figure's mask, and 0 for pixels that the fill multiplies.
    quint16 padding = 0;

    static const QSGGeometry::AttributeSet& attributes();
};

/// Draws painted vertices if it has a texture, and otherwise plain ones.
class MeshMaterial final : public QSGMaterial {
public:
    MeshMaterial();

    QSGMaterialType* type() const override;
    QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;

    QSGTexture* texture = nullptr;
    Look::Blend blend = Look::Blend::Normal;
};

} // namespace epicycle
