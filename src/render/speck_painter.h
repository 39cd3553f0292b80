#pragma once

#include "render/draw_list.h"

#include <map>

namespace epicycle {

/// Fills small shapes of one colour, by the winding rule as every outline is, straight into a painter's
/// image, with the same antialiasing by exact area. For shapes this small, most of QPainter's time goes on
/// setting each one up.
class SpeckPainter {
public:
    /// Takes the painter's transform as it is now.
    explicit SpeckPainter(const QPainter& painter);

    /// False, with nothing painted, for a sprite or a painter that it does not suit.
    bool paint(const Sprite& sprite);

private:
    struct Corner {
        Vec2 position;
        bool startsContour = false;
    };

    const std::vector<Corner>& polygonOf(const Figure& figure, double scale);
    void addEdge(Vec2 from, Vec2 to);
    static void addWithinRow(float* row, double fromX, double toX, double height);
    void blend(QPoint bufferCorner, const QRect& touched, QRgb color);

    QImage* m_image = nullptr;
    Affine m_toDevice;
    std::map<std::pair<quint64, int>, std::vector<Corner>> m_polygons; ///< By figure and octave of scale.
    std::vector<float> m_changes; ///< How each pixel's coverage differs from its left neighbour's.
};

} // namespace epicycle
