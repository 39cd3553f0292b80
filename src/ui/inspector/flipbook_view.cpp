#include "ui/inspector/flipbook_view.h"

#include "editing/keys/frame_clips.h"
#include "editing/properties/shared_properties.h"
#include "ui/entry.h"
#include "ui/theme.h"

#include <QPainter>
#include <QtMath>
#include <numeric>

namespace epicycle {

void FlipbookView::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(&m_workspace->document, &Document::sceneChanged, this, &FlipbookView::refresh);
    connect(&m_workspace->document, &Document::selectionChanged, this, &FlipbookView::refresh);
    connect(&m_workspace->renderCache, &RenderCache::imagesChanged, this, &FlipbookView::refresh);
    connect(this, &FlipbookView::rangeChanged, this, [this] { update(); });
    refresh();
}

void FlipbookView::refresh()
{
    const Node* node = m_workspace->loneNode();
    const auto* image = node ? node->look.as<shape::Image>() : nullptr;
    if (image && std::exchange(m_anchor, image->anchor) != image->anchor)
        update();
    SharedFigure figure;
    if (image)
        figure =
            m_workspace->renderCache.library().figure({.shape = shape::Image{.source = image->source,
                                                                             .pixelArt = image->pixelArt,
                                                                             .frames = image->frames,
                                                                             .columns = image->columns}});
    if (figure && !figure->picture())
        figure.reset();
    if (std::exchange(m_figure, figure) == figure)
        return;
    m_first = 0;
    m_last = std::max(0, frameCount() - 1);
    emit changed();
    emit rangeChanged();
}

QStringList FlipbookView::tags() const
{
    QStringList names;
    for (const ImageContents::Tag& tag : m_figure && m_figure->look().as<shape::Image>()->frames == 1
                                             ? std::span(m_figure->picture()->contents().tags)
                                             : std::span<const ImageContents::Tag>())
        names << tag.name;
    return names;
}

QVariantList FlipbookView::tagEntries() const
{
    QVariantList entries;
    for (const QString& name : tags())
        entries << Entry{
            QString::number(entries.size()), name,
            tr("%1 frames").arg(m_figure->picture()->contents().tags[entries.size()].frames.size())};
    return entries;
}

int FlipbookView::columns() const
{
    const auto& image = *m_figure->look().as<shape::Image>();
    if (image.frames > 1)
        return image.columnCount();
    const QSizeF size = m_figure->bounds().size();
    return std::clamp(
        qCeil(std::sqrt(frameCount() * width() * size.height() / std::max(1.0, height() * size.width()))), 1,
        frameCount());
}

QRectF FlipbookView::cellAt(int frame) const
{
    const int across = columns();
    const int down = (frameCount() + across - 1) / across;
    const QSizeF cell =
        m_figure->bounds().size().scaled((width() - 1) / across, (height() - 1) / down, Qt::KeepAspectRatio);
    const auto [row, column] = std::div(frame, across);
    return {boundingRect().center()
                + QPointF((column - across / 2.0) * cell.width(), (row - down / 2.0) * cell.height()),
            cell};
}

int FlipbookView::frameAt(QPointF point) const
{
    if (!m_figure)
        return 0;
    const QRectF cell = cellAt(0);
    const int column = std::clamp(qFloor((point.x() - cell.left()) / cell.width()), 0, columns() - 1);
    const int row =
        std::clamp(qFloor((point.y() - cell.top()) / cell.height()), 0, (frameCount() - 1) / columns());
    return std::min(row * columns() + column, frameCount() - 1);
}

void FlipbookView::paint(QPainter* painter)
{
    constexpr double smallestNumbered = 22;
    QFont font = painter->font();
    font.setPixelSize(9);
    painter->setFont(font);
    for (int frame = 0; frame < frameCount(); ++frame) {
        const QRectF cell = cellAt(frame);
        const QRectF& bounds = m_figure->bounds();
        const bool isChosen =
            frameCount() > 1 && frame >= std::min(m_first, m_last) && frame <= std::max(m_first, m_last);
        painter->fillRect(cell, isChosen ? Theme::selected : Theme::field);
        painter->save();
        painter->setTransform(
            QTransform::fromTranslate(-bounds.x(), -bounds.y())
                * QTransform::fromScale(cell.width() / bounds.width(), cell.height() / bounds.height())
                * QTransform::fromTranslate(cell.x(), cell.y()),
            true);
        m_figure->draw(*painter, {}, frame);
        painter->restore();
        painter->setPen(isChosen ? Theme::accent : Theme::dimText);
        painter->drawRect(cell);
        if (frameCount() > 1 && std::min(cell.width(), cell.height()) >= smallestNumbered) {
            const QRectF label = painter->boundingRect(cell.adjusted(2, 1, 0, 0), QString::number(frame));
            painter->fillRect(label.adjusted(-1, 0, 1, 0), Theme::field);
            painter->setPen(Theme::text);
            painter->drawText(label, QString::number(frame));
        }
    }
    if (frameCount() == 1) {
        const QRectF cell = cellAt(0);
        const QPointF anchor =
            cell.bottomLeft() + QPointF(m_anchor.x * cell.width(), -m_anchor.y * cell.height());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Theme::window);
        painter->setBrush(Theme::accent);
        painter->drawEllipse(anchor, 3.5, 3.5);
    }
}

void FlipbookView::setAnchorAt(QPointF point)
{
    if (!m_figure)
        return;
    const auto shareOf = [](double distance, double side) {
        constexpr double snap = 3;
        const double share = std::clamp(distance / side, 0.0, 1.0);
        const double nearest = std::round(2 * share) / 2;
        return std::abs(share - nearest) * side <= snap ? nearest : std::round(100 * share) / 100;
    };
    const QRectF cell = cellAt(0);
    const Value anchor = Vec2{shareOf(point.x() - cell.left(), cell.width()),
                              shareOf(cell.bottom() - point.y(), cell.height())};
    m_workspace->document.apply(tr("Change anchor"), [&](Draft& draft) {
        changeShared(
            draft, {Part::Look, {.key = "anchor"}, Kind::Vector}, [&anchor](const Value&) { return anchor; },
            m_workspace->moment());
    });
}

void FlipbookView::playRange()
{
    std::vector<int> frames(std::abs(m_last - m_first) + 1);
    std::iota(frames.begin(), frames.end(), std::min(m_first, m_last));
    if (m_last < m_first)
        std::ranges::reverse(frames);
    play(frames, tr("Frames %1 to %2").arg(m_first).arg(m_last));
}

void FlipbookView::playTag(int index)
{
    const ImageContents::Tag tag = m_figure->picture()->contents().tags.at(index);
    play(tag.frames, tag.name);
}

void FlipbookView::play(std::span<const int> frames, const QString& name)
{
    const auto& image =
        *m_workspace->scene().node(m_workspace->document.selectedNodes().front()).look.as<shape::Image>();
    const Picture& picture = *m_figure->picture();
    const bool hasOwnTimes = image.frames == 1 && picture.duration() > 0;
    const double rate = image.frameRate > 0 ? image.frameRate : shape::Image{}.frameRate;
    std::vector<TimedFrame> timed;
    for (const int frame : frames)
        timed.push_back({frame, hasOwnTimes ? picture.contents().frames[frame].seconds : 1 / rate});
    m_workspace->playback.pause();
    m_workspace->document.apply(tr("Play frames"), [&](Draft& draft) {
        playFrames(draft, timed, name.toStdString(), m_workspace->playback.time());
    });
}

} // namespace epicycle
