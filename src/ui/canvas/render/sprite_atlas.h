#pragma once

#include "render/figure.h"

#include <QHash>

namespace epicycle {

/// Figures' masks, rasterised at the sizes at which they are seen, packed into pages. A large figure is cut
/// into tiles, and only those in view are made, so edges are smooth at any zoom.
class SpriteAtlas {
public:
    static constexpr int pageSide = 1024;
    static constexpr int tileSide = 254;

    /// In every page, for drawing plain colour.
    static constexpr QPointF whiteTexel{2.0 / pageSide, 2.0 / pageSide};

    struct Page {
        QImage image;
        bool hasChanged = true;
    };

    struct Tile {
        int page = 0;
        QRect place; ///< In the page, inside a one-pixel border that lets neighbours blend without a seam.
    };

    /// Sizes go up in quarter octaves, so that a growing sprite is not rasterised afresh for each frame.
    static int levelFor(double scale) { return static_cast<int>(std::ceil(4 * std::log2(scale) - 1e-6)); }
    static double scaleOf(int level) { return std::exp2(level / 4.0); }

    SpriteAtlas() { addPage(); }

    /// The part `pixels` of a figure that is scaled by these levels in x and y.
    Tile tile(const Figure& figure, int frame, QPoint levels, const QRect& pixels);

    std::vector<Page>& pages() { return m_pages; }

    /// Starts afresh if it has grown large.
    void beginFrame();

    /// Whether it has the tile, or the memory and the time in this frame to make it.
    bool canAfford(const Figure& figure, int frame, QPoint levels, const QRect& pixels) const;

    /// Whether this frame has made tiles, and the next will still have them.
    bool hasMadeProgress() const { return m_effortInFrame > 0 && m_pages.size() <= mostPagesKept; }

private:
    static constexpr std::size_t mostPagesKept = 24;

    struct Key {
        quint64 figure = 0;
        int frame = 0;
        QPoint levels;
        QPoint corner;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.figure, key.frame, key.levels.x(), key.levels.y(), key.corner.x(),
                              key.corner.y());
        }
    };

    static double effortOf(const Figure& figure, QPoint levels)
    {
        return figure.effort(scaleOf(std::max(levels.x(), levels.y())), tileSide);
    }

    void addPage();
    QRect allot(QSize size);

    std::vector<Page> m_pages;
    QHash<Key, Tile> m_tiles;
    QRect m_shelf; ///< What is taken of the last page's last row.
    double m_effortInFrame = 0;
};

} // namespace epicycle
