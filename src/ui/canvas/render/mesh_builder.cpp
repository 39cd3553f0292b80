#include "ui/canvas/render/mesh_builder.h"

#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// A vertex that lacks only its place.
PlainVertex plainVertex(Color color, double opacity)
{
    const double alpha = std::clamp(opacity, 0.0, 1.0) * color.alpha / 255;
    const auto channel = [alpha](double value) { return static_cast<quint8>(std::rint(value * alpha)); };
    return {.tint = {channel(color.red), channel(color.green), channel(color.blue), channel(255)}};
}

PaintedVertex paintedVertex(const Paint& paint, double opacity, bool isMask)
{
    return {.paint = paint,
            .opacity = static_cast<quint8>(std::rint(255 * std::clamp(opacity, 0.0, 1.0))),
            .isMask = static_cast<quint8>(isMask ? 255 : 0)};
}

template <class Vertex>
void addVertex(Mesh& mesh, Vec2 position, QPointF texel, Vertex vertex)
{
    vertex.x = static_cast<float>(position.x);
    vertex.y = static_cast<float>(position.y);
    vertex.u = static_cast<float>(texel.x());
    vertex.v = static_cast<float>(texel.y());
    if constexpr (std::is_same_v<Vertex, PlainVertex>)
        mesh.plainVertices.push_back(vertex);
    else
        mesh.paintedVertices.push_back(vertex);
}

/// Whether the item can be drawn without a texture, which is much quicker where there is no GPU.
bool isPlain(const DrawList::value_type& item)
{
    const auto* sprite = std::get_if<Sprite>(&item);
    constexpr double widest = 2000; // Floats would blur a larger one's edge.
    return !sprite || sprite->discRadius().value_or(widest) < widest;
}

/// A piece of a figure, and where the atlas has it.
struct Quad {
    const Figure* figure = nullptr;
    int frame = 0;
    Vec2 squaredScale;
    QRectF inFigure;
    int page = 0;
    QRectF inPage;

    static Vec2 squaredScaleOf(const Affine& transform)
    {
        return {dot(transform.xAxis, transform.xAxis), dot(transform.yAxis, transform.yAxis)};
    }

    bool suits(const Sprite& sprite) const
    {
        const Vec2 change = squaredScaleOf(sprite.transform) - squaredScale;
        return figure == sprite.figure && frame == sprite.frame && std::abs(change.x) <= 1e-6 * squaredScale.x
               && std::abs(change.y) <= 1e-6 * squaredScale.y;
    }
};

class MeshBuilder {
public:
    MeshBuilder(SpriteAtlas& atlas, const QRectF& viewport, double pixelRatio, std::size_t items)
        : m_atlas(atlas)
        , m_viewport(viewport)
        , m_pixelRatio(pixelRatio)
        , m_items(items)
    {
    }

    Meshes build(const DrawList& list)
    {
        // A run has to be long to be worth a draw call of its own.
        constexpr std::ptrdiff_t shortestPlainRun = 64;
        for (auto item = list.begin(); item != list.end();) {
            const auto runEnd = std::find_if_not(item, list.end(), isPlain);
            m_isInPlainRun = runEnd - item >= shortestPlainRun;
            for (const auto end = runEnd == item ? item + 1 : runEnd; item != end; ++item)
                std::visit([this](const auto& drawn) { add(drawn); }, *item);
        }
        return {std::move(m_meshes), m_isComplete};
    }

private:
    void add(const Sprite& sprite)
    {
        if (m_isInPlainRun)
            return addDisc(sprite);
        const Quad& recent = m_recent[sprite.figure->serial() % m_recent.size()];
        if (recent.suits(sprite))
            return addQuad(recent, sprite);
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

    void add(const Strip& strip)
    {
        if (strip.points.size() < 2)
            return;
        Mesh& mesh = meshFor(m_isInPlainRun || m_meshes.empty() ? Mesh::noPage : m_meshes.back().page);
        const auto addPoint = [&](Vec2 position, double opacity) {
            if (mesh.page == Mesh::noPage)
                addVertex(mesh, position, {}, plainVertex(strip.color, opacity));
            else
                addVertex(mesh, position, SpriteAtlas::whiteTexel,
                          paintedVertex({strip.color}, opacity, false));
        };

        // Four vertices across: clear, solid, solid, clear. The two ramps, a pixel wide, smooth the edges.
        const double pixel = 1 / m_pixelRatio;
        for (std::size_t i = 0; i < strip.points.size(); ++i) {
            const Strip::Point& point = strip.points[i];
            const double solid = std::max(0.0, point.width - pixel) / 2;
            const double opacity = point.opacity * std::min(1.0, point.width / pixel);
            const Vec2 across = strip.across(i);
            const quint32 first = mesh.vertexCount();
            addPoint(point.position - across * (solid + pixel), 0);
            addPoint(point.position - across * solid, opacity);
            addPoint(point.position + across * solid, opacity);
            addPoint(point.position + across * (solid + pixel), 0);
            for (quint32 band = first; i > 0 && band < first + 3; ++band)
                mesh.indices.insert(mesh.indices.end(), {band - 4, band - 3, band, band - 3, band + 1, band});
        }
    }

    int levelFor(Vec2 axis, double from, double to) const
    {
        constexpr double mostPixels = 1 << 22; // QPainter's coordinates are good to about here.
        const double scale = std::max(length(axis) * m_pixelRatio, 1e-9);
        return SpriteAtlas::levelFor(std::min(scale, mostPixels / std::max(std::abs(from), std::abs(to))));
    }

    Mesh& meshFor(int page, Look::Blend blend = Look::Blend::Normal)
    {
        if (m_meshes.empty()) { // Most frames have only one mesh, so it gets room for everything.
            m_meshes.push_back({page, blend});
            if (page == Mesh::noPage)
                m_meshes.back().plainVertices.reserve(5 * m_items);
            else
                m_meshes.back().paintedVertices.reserve(5 * m_items);
            m_meshes.back().indices.reserve(7 * m_items);
        } else if (m_meshes.back().page != page || m_meshes.back().blend != blend) {
            m_meshes.push_back({page, blend});
        }
        return m_meshes.back();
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

        for (int y = wanted.top() - (wanted.top() - whole.top()) % side; y <= wanted.bottom(); y += side) {
            for (int x = wanted.left() - (wanted.left() - whole.left()) % side; x <= wanted.right();
                 x += side) {
                const QRect pixels = QRect(x, y, side, side) & whole;
                // Handles belong to no instance, and are always drawn.
                if (sprite.instance != noIndex
                    && !m_atlas.canAfford(*sprite.figure, sprite.frame, levels, pixels)) {
                    m_isComplete = false;
                    continue;
                }
                const SpriteAtlas::Tile tile = m_atlas.tile(*sprite.figure, sprite.frame, levels, pixels);
                // Filtering spreads the figure by only half of its margin.
                const QRectF seen = QRectF(pixels) & QRectF(whole).adjusted(0.5, 0.5, -0.5, -0.5);
                const QRectF texels = seen.translated(tile.place.topLeft() - pixels.topLeft());
                const Quad quad{
                    sprite.figure,
                    sprite.frame,
                    Quad::squaredScaleOf(sprite.transform),
                    QTransform::fromScale(1 / scale.x, 1 / scale.y).mapRect(seen),
                    tile.page,
                    QRectF(texels.topLeft() / SpriteAtlas::pageSide, texels.size() / SpriteAtlas::pageSide)};
                addQuad(quad, sprite);
                if (pixels == whole)
                    m_recent[sprite.figure->serial() % m_recent.size()] = quad;
            }
        }
        return true;
    }

    void addQuad(const Quad& quad, const Sprite& sprite)
    {
        const Affine square{sprite.transform.xAxis * quad.inFigure.width(),
                            sprite.transform.yAxis * quad.inFigure.height(),
                            sprite.transform.map(fromQt(quad.inFigure.topLeft()))};
        addSquare(square, quad.page, quad.inPage,
                  paintedVertex(sprite.paint, sprite.opacity, !sprite.figure->isPicture()), sprite.blend());
    }

    void addDisc(const Sprite& sprite)
    {
        const double radius = sprite.discRadius().value_or(0) * m_pixelRatio;
        // One that is smaller than a pixel grows fainter instead.
        const double reach = std::max(radius, 0.5) + 0.5;
        const double side = 2 * reach / m_pixelRatio;
        addSquare({{side, 0}, {0, side}, sprite.transform.origin - Vec2{side, side} / 2}, Mesh::noPage,
                  {-reach, -reach, 2 * reach, 2 * reach},
                  plainVertex(sprite.paint.fill, sprite.opacity * std::min(1.0, 4 * radius * radius)));
    }

    /// The unit square, mapped to the canvas.
    void addSquare(const Affine& square, int page, const QRectF& texels, const auto& vertex,
                   Look::Blend blend = Look::Blend::Normal)
    {
        const auto& [across, down, corner] = square;
        const Vec2 offCentre = corner + (across + down) / 2 - fromQt(m_viewport.center());
        if (2 * std::abs(offCentre.x) > m_viewport.width() + std::abs(across.x) + std::abs(down.x)
            || 2 * std::abs(offCentre.y) > m_viewport.height() + std::abs(across.y) + std::abs(down.y))
            return;

        Mesh& mesh = meshFor(page, blend);
        const quint32 first = mesh.vertexCount();
        addVertex(mesh, corner, texels.topLeft(), vertex);
        addVertex(mesh, corner + across, texels.topRight(), vertex);
        addVertex(mesh, corner + down, texels.bottomLeft(), vertex);
        addVertex(mesh, corner + across + down, texels.bottomRight(), vertex);
        for (const quint32 index : {0, 1, 2, 1, 3, 2})
            mesh.indices.push_back(first + index);
    }

    SpriteAtlas& m_atlas;
    QRectF m_viewport;
    double m_pixelRatio;
    std::size_t m_items;
    bool m_isInPlainRun = false;
    bool m_isComplete = true;
    std::vector<Mesh> m_meshes;
    std::array<Quad, 128> m_recent; ///< Whole figures, since a crowd has few kinds and sizes.
};

} // namespace

Meshes buildMeshes(const DrawList& list, SpriteAtlas& atlas, const QRectF& viewport, double pixelRatio)
{
    return MeshBuilder(atlas, viewport, pixelRatio, list.size()).build(list);
}

} // namespace epicycle
