#include "ui/canvas/render/sprite_atlas.h"

#include "render/frame_budget.h"

#include <QPainter>

namespace epicycle {

SpriteAtlas::Tile SpriteAtlas::tile(const Figure& figure, int frame, QPoint levels, const QRect& pixels)
{
    Tile& tile = m_tiles[{figure.serial(), frame, levels, pixels.topLeft()}];
    if (tile.place.isValid())
        return tile;

    const QRect bordered = allot(pixels.size() + QSize(2, 2));
    tile = {static_cast<int>(m_pages.size()) - 1, bordered.adjusted(1, 1, -1, -1)};
    m_pages.back().hasChanged = true;
    QPainter painter(&m_pages.back().image);
    painter.setClipRect(bordered);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(tile.place.topLeft() - pixels.topLeft());
    painter.scale(scaleOf(levels.x()), scaleOf(levels.y()));
    figure.drawMask(painter, frame);
    m_effortInFrame += effortOf(figure, levels);
    return tile;
}

void SpriteAtlas::beginFrame()
{
    if (m_pages.size() > mostPagesKept)
        *this = {};
    m_effortInFrame = 0;
}

bool SpriteAtlas::canAfford(const Figure& figure, int frame, QPoint levels, const QRect& pixels) const
{
    constexpr std::size_t mostPages = 48;
    return (m_pages.size() <= mostPages && m_effortInFrame + effortOf(figure, levels) <= previewBudget.effort)
           || m_tiles.contains({figure.serial(), frame, levels, pixels.topLeft()});
}

void SpriteAtlas::addPage()
{
    QImage image(pageSide, pageSide, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    m_shelf = {0, 0, 4, 4};
    QPainter(&image).fillRect(m_shelf, Qt::white);
    m_pages.push_back({std::move(image)});
}

QRect SpriteAtlas::allot(QSize size)
{
    if (m_shelf.width() + size.width() > pageSide)
        m_shelf = {0, m_shelf.y() + m_shelf.height(), 0, 0};
    if (m_shelf.y() + size.height() > pageSide) {
        addPage();
        return allot(size);
    }
    const QRect place(QPoint(m_shelf.width(), m_shelf.y()), size);
    m_shelf.setSize({m_shelf.width() + size.width(), std::max(m_shelf.height(), size.height())});
    return place;
}

} // namespace epicycle
