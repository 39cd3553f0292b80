#include "ui/canvas/render/tinted_material.h"

#include <QSGTexture>

#include <cstring>

namespace epicycle {
namespace {

class TintedShader final : public QSGMaterialShader {
public:
    explicit TintedShader(const QString& name)
    {
        setShaderFileName(VertexStage, ":/shaders/" + name + ".vert.qsb");
        setShaderFileName(FragmentStage, ":/shaders/" + name + ".frag.qsb");
    }

    bool updateUniformData(RenderState& state, QSGMaterial* /*material*/, QSGMaterial* /*previous*/) override
    {
        constexpr std::size_t matrixBytes = 16 * sizeof(float);
        const float opacity = state.opacity();
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), matrixBytes);
        std::memcpy(state.uniformData()->data() + matrixBytes, &opacity, sizeof opacity);
        return true;
    }

    void updateSampledImage(RenderState& state, int /*binding*/, QSGTexture** texture, QSGMaterial* material,
                            QSGMaterial* /*previous*/) override
    {
        *texture = static_cast<TintedMaterial*>(material)->texture;
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

} // namespace

const QSGGeometry::AttributeSet& TintedVertex::attributes()
{
    using Attribute = QSGGeometry::Attribute;
    static const std::array list{
        Attribute::createWithAttributeType(0, 2, QSGGeometry::FloatType, QSGGeometry::PositionAttribute),
        Attribute::createWithAttributeType(1, 2, QSGGeometry::FloatType, QSGGeometry::TexCoordAttribute),
        Attribute::createWithAttributeType(2, 4, QSGGeometry::UnsignedByteType, QSGGeometry::ColorAttribute)};
    static const QSGGeometry::AttributeSet set{static_cast<int>(list.size()), sizeof(TintedVertex),
                                               list.data()};
    return set;
}

TintedMaterial::TintedMaterial()
{
    // The second keeps the renderer from merging our batches, which it does with 16-bit indices.
    setFlag(Blending | RequiresFullMatrix);
}

QSGMaterialType* TintedMaterial::type() const
{
    static QSGMaterialType textured;
    static QSGMaterialType plain;
    return texture ? &textured : &plain;
}

QSGMaterialShader* TintedMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new TintedShader(texture ? "tinted" : "plain");
}

} // namespace epicycle
