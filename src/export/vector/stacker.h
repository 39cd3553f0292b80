#pragma once

#include "model/math/geometry.h"

#include <QRectF>

#include <span>
#include <vector>

namespace epicycle {

/// Fits a draw order that changes into layers whose order cannot. The layers are the whole fixed order,
/// repeated level upon level, and on each frame an item shows at the lowest level that puts it over what it
/// must cover. Only items that overlap constrain each other, so few ever leave level 0.
class Stacker {
public:
    Stacker(QSize picture, std::size_t itemCount)
        : m_cellSide(std::max(4, std::max(picture.width(), picture.height()) / 320))
        , m_columns(picture.width() / m_cellSide + 1)
        , m_rows(picture.height() / m_cellSide + 1)
        , m_itemCount(static_cast<std::int64_t>(itemCount))
    {
    }

    void beginFrame() { m_topLayers.assign(static_cast<std::size_t>(m_columns) * m_rows, -1); }

    /// Takes a frame's items from back to front, each with its rank in the fixed order and the boxes in which
    /// it paints. Returns its level.
    int stack(std::int64_t rank, std::span<const QRectF> boxes)
    {
        std::int64_t covered = -1;
        forEachCell(boxes, [&](std::int64_t top) { covered = std::max(covered, top); });
        const std::int64_t level = covered < rank ? 0 : (covered - rank) / m_itemCount + 1;
        forEachCell(boxes, [&](std::int64_t& top) { top = level * m_itemCount + rank; });
        return static_cast<int>(level);
    }

private:
    void forEachCell(std::span<const QRectF> boxes, const auto& visit)
    {
        const auto cellAt = [this](double pixels, int count) {
            return static_cast<std::size_t>(std::clamp(pixels / m_cellSide, 0.0, static_cast<double>(count)));
        };
        for (const QRectF& box : boxes) {
            const std::size_t endRow = cellAt(box.bottom() + m_cellSide, m_rows);
            const std::size_t endColumn = cellAt(box.right() + m_cellSide, m_columns);
            for (std::size_t row = cellAt(box.top(), m_rows); row < endRow; ++row) {
                for (std::size_t column = cellAt(box.left(), m_columns); column < endColumn; ++column)
                    visit(m_topLayers[row * m_columns + column]);
            }
        }
    }

    int m_cellSide;
    int m_columns;
    int m_rows;
    std::int64_t m_itemCount;
    std::vector<std::int64_t> m_topLayers; ///< For each cell of the picture, the highest layer painted there.
};

} // namespace epicycle
