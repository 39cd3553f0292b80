#pragma once

#include "render/draw_list.h"

#include <map>

namespace epicycle {

/// Fills small shapes of one colour straight into a painter's image, antialiased, and by the winding rule as
/// every outline is. For shapes this small, most of QPainter's time goes on setting each one up.
class SmallShapePainter {
public:
    /// Takes the painter's transform as it is now.
    explicit SmallShapePainter(const QPainter& painter);

    /// Paints nothing and returns false if it cannot handle this sprite or painter.
    bool paint(const Sprite& sprite);

private:
    struct Corner {
        Vec2 position;
        bool startsContour = false;
    };

    void fillDisc(Vec2 centre, double radius, QRgb color);
    void fillPolygon(const Figure& figure, Affine transform, QPoint bufferCorner, QRgb color);
    const std::vector<Corner>& polygonOf(const Figure& figure, double scale);
    void addEdge(Vec2 from, Vec2 to);
    static void addWithinRow(float* row, double fromX, double toX, double height);
    QRgb* pixelAt(int x, int y) const { return m_pixels + y * m_stride + x; }

    QRgb* m_pixels = nullptr; ///< Null if the painter does not draw straight into an image.
    qsizetype m_stride = 0;
    QRect m_bounds;
    Affine m_toDevice;
    std::map<std::pair<quint64, int>, std::vector<Corner>> m_polygons; ///< By figure and octave of scale.
    std::vector<float> m_changes; ///< How each pixel's coverage differs from its left neighbour's.
};

} // namespace epicycle
