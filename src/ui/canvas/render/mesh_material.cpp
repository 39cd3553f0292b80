#include "ui/canvas/render/mesh_material.h"

#include <QSGTexture>

#include <array>
#include <cstring>

namespace epicycle {
namespace {

class MeshShader final : public QSGMaterialShader {
public:
    explicit MeshShader(const QString& name)
    {
        setShaderFileName(VertexStage, ":/shaders/" + name + ".vert.qsb");
        setShaderFileName(FragmentStage, ":/shaders/" + name + ".frag.qsb");
        setFlag(UpdatesGraphicsPipelineState);
    }

    bool updateGraphicsPipelineState(RenderState& /*state*/, GraphicsPipelineState* pipeline,
                                     QSGMaterial* material, QSGMaterial* /*previous*/) override
    {
        // In the order of Look::Blend.
        constexpr std::array factors{GraphicsPipelineState::OneMinusSrcAlpha, GraphicsPipelineState::One,
                                     GraphicsPipelineState::OneMinusSrcColor};
        pipeline->dstColor =
            factors.at(static_cast<std::size_t>(static_cast<MeshMaterial*>(material)->blend));
        return true;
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
        *texture = static_cast<MeshMaterial*>(material)->texture;
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

QSGGeometry::Attribute floats(int location, QSGGeometry::AttributeType type)
{
    return QSGGeometry::Attribute::createWithAttributeType(location, 2, QSGGeometry::FloatType, type);
}

QSGGeometry::Attribute bytes(int location)
{
    return QSGGeometry::Attribute::createWithAttributeType(location, 4, QSGGeometry::UnsignedByteType,
                                                           QSGGeometry::ColorAttribute);
}

} // namespace

const QSGGeometry::AttributeSet& PlainVertex::attributes()
{
    static const std::array list{floats(0, QSGGeometry::PositionAttribute),
                                 floats(1, QSGGeometry::TexCoordAttribute), bytes(2)};
    static const QSGGeometry::AttributeSet set{static_cast<int>(list.size()), sizeof(PlainVertex),
                                               list.data()};
    return set;
}

const QSGGeometry::AttributeSet& PaintedVertex::attributes()
{
    static const std::array list{floats(0, QSGGeometry::PositionAttribute),
                                 floats(1, QSGGeometry::TexCoordAttribute),
                                 bytes(2),
                                 bytes(3),
                                 bytes(4),
                                 bytes(5)};
    static const QSGGeometry::AttributeSet set{static_cast<int>(list.size()), sizeof(PaintedVertex),
                                               list.data()};
    return set;
}

MeshMaterial::MeshMaterial()
{
    // The second keeps the renderer from merging our batches, which it does with 16-bit indices.
    setFlag(Blending | RequiresFullMatrix);
}

QSGMaterialType* MeshMaterial::type() const
{
    static QSGMaterialType textured;
    static QSGMaterialType plain;
    return texture ? &textured : &plain;
}

QSGMaterialShader* MeshMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new MeshShader(texture ? "painted" : "plain");
}

} // namespace epicycle
