#pragma once

#include <QSGGeometry>
#include <QSGMaterial>

#include <array>

class QSGTexture;

namespace epicycle {

struct TintedVertex {
    float x = 0;
    float y = 0;
    float u = 0;
    float v = 0;
    std::array<quint8, 4> tint{}; ///< Premultiplied RGBA.

    static const QSGGeometry::AttributeSet& attributes();
};

/// A texture multiplied by a colour at each vertex, so that sprites of any opacity, and strips, share one
/// draw call. With no texture it draws strips and discs, whose u and v are then device pixels from the
/// centre.
class TintedMaterial final : public QSGMaterial {
public:
    TintedMaterial();

    QSGMaterialType* type() const override;
    QSGMaterialShader* createShader(QSGRendererInterface::RenderMode mode) const override;

    QSGTexture* texture = nullptr;
};

} // namespace epicycle
