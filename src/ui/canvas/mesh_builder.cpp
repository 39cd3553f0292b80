#include "ui/canvas/mesh_builder.h"

#include "render/qt_conversions.h"

namespace epicycle {
namespace {

using Tint = std::array<quint8, 4>;

Tint tintOf(Color color, double opacity)
{
    const double alpha = std::clamp(opacity, 0.0, 1.0) * color.alpha / 255;
    const auto channel = [alpha](double value) { return static_cast<quint8>(std::lround(value * alpha)); };
    return {channel(color.red), channel(color.green), channel(color.blue), channel(255)};
}

class MeshBuilder {
public:
    MeshBuilder(SpriteAtlas& atlas, const QRectF& viewport, double pixelRatio)
        : m_atlas(atlas)
        , m_viewport(viewport)
        , m_pixelRatio(pixelRatio)
    {
    }

    std::vector<Mesh> take() { return std::move(m_meshes); }

    void operator()(const Sprite& sprite)
    {
        const QRectF& bounds = sprite.figure->bounds();
        if (bounds.isEmpty()
            || !toQt(sprite.transform).mapRect(bounds).adjusted(-1, -1, 1, 1).intersects(m_viewport))
            return;
        // A long, slanting figure can reach across very many tiles, and is then drawn more coarsely.
        QPoint levels(levelFor(sprite.transform.xAxis, bounds.left(), bounds.right()),
                      levelFor(sprite.transform.yAxis, bounds.top(), bounds.bottom()));
        while (!addTiles(sprite, levels))
            levels -= QPoint(4, 4);
    }

    void operator()(const Strip& strip)
    {
        if (strip.points.size() < 2)
            return;
        Mesh& mesh = meshFor(m_meshes.empty() ? 0 : m_meshes.back().page);
        // Four vertices across: clear, solid, solid, clear. The two ramps, a pixel wide, smooth the edges.
        const double pixel = 1 / m_pixelRatio;
        for (std::size_t i = 0; i < strip.points.size(); ++i) {
            const Strip::Point& point = strip.points[i];
            const double solid = std::max(0.0, point.width - pixel) / 2;
            const Tint tint = tintOf(strip.color, point.opacity * std::min(1.0, point.width / pixel));
            const Vec2 across = strip.across(i);
            const auto first = static_cast<quint32>(mesh.vertices.size());
            addVertex(mesh, point.position - across * (solid + pixel), SpriteAtlas::whiteTexel, {});
            addVertex(mesh, point.position - across * solid, SpriteAtlas::whiteTexel, tint);
            addVertex(mesh, point.position + across * solid, SpriteAtlas::whiteTexel, tint);
            addVertex(mesh, point.position + across * (solid + pixel), SpriteAtlas::whiteTexel, {});
            for (quint32 band = first; i > 0 && band < first + 3; ++band)
                mesh.indices.insert(mesh.indices.end(), {band - 4, band - 3, band, band - 3, band + 1, band});
        }
    }

private:
    int levelFor(Vec2 axis, double from, double to) const
    {
        constexpr double mostPixels = 1 << 22; // QPainter's coordinates are good to about here.
        const double scale = std::max(length(axis) * m_pixelRatio, 1e-9);
        return SpriteAtlas::levelFor(std::min(scale, mostPixels / std::max(std::abs(from), std::abs(to))));
    }

    Mesh& meshFor(int page)
    {
        if (m_meshes.empty() || m_meshes.back().page != page)
            m_meshes.push_back({page});
        return m_meshes.back();
    }

    static void addVertex(Mesh& mesh, Vec2 position, QPointF texel, Tint tint)
    {
        mesh.vertices.push_back({static_cast<float>(position.x), static_cast<float>(position.y),
                                 static_cast<float>(texel.x()), static_cast<float>(texel.y()), tint});
    }

    /// False if that would take too many.
    bool addTiles(const Sprite& sprite, QPoint levels)
    {
        constexpr int side = SpriteAtlas::tileSide;
        constexpr qint64 mostTiles = 320;
        const Vec2 scale{SpriteAtlas::scaleOf(levels.x()), SpriteAtlas::scaleOf(levels.y())};
        const Affine fromPixels{sprite.transform.xAxis / scale.x, sprite.transform.yAxis / scale.y,
                                sprite.transform.origin};
        const QRect whole = QTransform::fromScale(scale.x, scale.y)
                                .mapRect(sprite.figure->bounds())
                                .toAlignedRect()
                                .adjusted(-1, -1, 1, 1);
        QRect wanted = whole;
        if (whole.width() > side || whole.height() > side)
            wanted = toQt(fromPixels.inverse()).mapRect(m_viewport).intersected(whole).toAlignedRect();
        if (wanted.isEmpty())
            return true;
        if (qint64{wanted.width() / side + 1} * (wanted.height() / side + 1) > mostTiles)
            return false;

        const Tint tint = tintOf({}, sprite.opacity);
        for (int y = wanted.top() - (wanted.top() - whole.top()) % side; y <= wanted.bottom(); y += side) {
            for (int x = wanted.left() - (wanted.left() - whole.left()) % side; x <= wanted.right();
                 x += side) {
                const QRect pixels = QRect(x, y, side, side) & whole;
                addQuad(m_atlas.tile(*sprite.figure, sprite.frame, levels, pixels), pixels, fromPixels, tint);
            }
        }
        return true;
    }

    void addQuad(const SpriteAtlas::Tile& tile, const QRect& pixels, const Affine& fromPixels, Tint tint)
    {
        Mesh& mesh = meshFor(tile.page);
        const auto first = static_cast<quint32>(mesh.vertices.size());
        for (const QPoint corner : {QPoint(0, 0), QPoint(pixels.width(), 0), QPoint(0, pixels.height()),
                                    QPoint(pixels.width(), pixels.height())})
            addVertex(mesh, fromPixels.map(fromQt(pixels.topLeft() + corner)),
                      QPointF(tile.place.topLeft() + corner) / SpriteAtlas::pageSide, tint);
        mesh.indices.insert(mesh.indices.end(),
                            {first, first + 1, first + 2, first + 1, first + 3, first + 2});
    }

    SpriteAtlas& m_atlas;
    QRectF m_viewport;
    double m_pixelRatio;
    std::vector<Mesh> m_meshes;
};

} // namespace

std::vector<Mesh> buildMeshes(const DrawList& list, SpriteAtlas& atlas, const QRectF& viewport,
                              double pixelRatio)
{
    MeshBuilder builder(atlas, viewport, pixelRatio);
    for (const auto& item : list)
        std::visit(builder, item);
    return builder.take();
}

} // namespace epicycle
