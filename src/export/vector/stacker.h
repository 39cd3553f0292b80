#pragma once

#include "model/math/geometry.h"

#include <QRectF>

#include <span>
#include <vector>

namespace epicycle {

/// Fits a draw order that changes into layers whose order cannot. The layers are the whole fixed order,
/// forwards and backwards in turn, level upon level. On each frame an item shows at the lowest level that
/// puts it over what it must cover. Only items that overlap constrain each other, so few ever leave level 0.
/// A tilted ring's copies come nearer down one side and go farther up the other, so each side is one level.
class Stacker {
public:
    Stacker(QSize picture, std::size_t itemCount)
        : m_cellSide(std::max(4, std::max(picture.width(), picture.height()) / 320))
        , m_columns(picture.width() / m_cellSide + 1)
        , m_rows(picture.height() / m_cellSide + 1)
        , m_itemCount(static_cast<std::int64_t>(itemCount))
    {
    }

    static constexpr std::int64_t mixedColors = -1;

    static std::int64_t layerOf(std::int64_t level, std::int64_t rank, std::int64_t itemCount)
    {
        return level * itemCount + (level % 2 == 0 ? rank : itemCount - 1 - rank);
    }

    void beginFrame() { m_cells.assign(static_cast<std::size_t>(m_columns) * m_rows, {}); }

    /// Takes a frame's items from back to front, each with its rank in the fixed order and the boxes in which
    /// it paints. Returns its level. Items of one and the same colour look alike in any order.
    int stack(std::int64_t rank, std::int64_t color, std::span<const QRectF> boxes)
    {
        const auto isAlike = [color](const Cell& cell) {
            return color != mixedColors && color == cell.color;
        };
        std::int64_t covered = -1;
        forEachCell(boxes, [&](const Cell& cell) {
            covered = std::max(covered, isAlike(cell) ? cell.topOfOthers : cell.top);
        });
        std::int64_t level = std::max<std::int64_t>(covered, 0) / m_itemCount;
        level += layerOf(level, rank, m_itemCount) > covered ? 0 : 1;
        const std::int64_t layer = layerOf(level, rank, m_itemCount);
        forEachCell(boxes, [&](Cell& cell) {
            cell = {std::max(cell.top, layer), color, isAlike(cell) ? cell.topOfOthers : cell.top};
        });
        return static_cast<int>(level);
    }

private:
    /// The highest layer painted in a part of the picture, its colour, and the highest of any other colour.
    struct Cell {
        std::int64_t top = -1;
        std::int64_t color = mixedColors;
        std::int64_t topOfOthers = -1;
    };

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
                    visit(m_cells[row * m_columns + column]);
            }
        }
    }

    int m_cellSide;
    int m_columns;
    int m_rows;
    std::int64_t m_itemCount;
    std::vector<Cell> m_cells;
};

} // namespace epicycle
