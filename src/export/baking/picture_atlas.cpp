#include "export/baking/picture_atlas.h"

#include "export/raster/sheet_layout.h"
#include "render/image_formats/png_chunks.h"
#include "render/painting/layers.h"

#include <QPainter>

namespace epicycle {
namespace {

constexpr auto signature = "Epicycle atlas";

/// Twice what the stage needs, for dense screens, but no more than the art has.
double resolutionOf(const PictureAtlas::Entry& entry)
{
    constexpr double longestSide = 2048;
    const Figure& figure = *entry.figure;
    if (figure.isPixelArt() && !figure.picture()->isVector())
        return 1;
    double most = std::max(1.0, longestSide / std::max({entry.box.width(), entry.box.height(), 1.0}));
    if (figure.isPicture() && !(figure.picture() && figure.picture()->isVector()))
        most = std::min(most, figure.resolution());
    return std::min(2 * entry.magnification, most);
}

/// With its edge repeated round it, so that filtering reaches nothing else.
void drawExtruded(QPainter& painter, QPoint place, const QImage& image)
{
    for (const QPoint shift : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1), QPoint(0, -1),
                               QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0), QPoint()})
        painter.drawImage(place + shift, image);
}

} // namespace

int PictureAtlas::add(const SharedFigure& figure, const Paint& paint, double magnification, bool isSheared,
                      const std::set<int>& frames)
{
    const auto [place, isNew] =
        m_placeOf.try_emplace({figure->serial(), paint}, static_cast<int>(m_entries.size()));
    Entry& entry = isNew ? m_entries.emplace_back(Entry{figure, paint}) : m_entries[place->second];
    entry.magnification = std::max(entry.magnification, magnification);
    entry.isSheared |= isSheared;
    for (const int frame : frames)
        entry.cells.try_emplace(frame);
    return place->second;
}

QByteArray PictureAtlas::render(ExportJob& job)
{
    constexpr int largestSafeSide = 4096;
    Sheet sheet;
    for (Entry& entry : m_entries) {
        entry.box = entry.figure->bounds();
        // Engines do not smooth a sprite's edges, so it gets a clear pixel all round.
        const double resolution = std::max(resolutionOf(entry), 1e-3);
        const QSizeF inner(std::ceil(entry.box.width() * resolution),
                           std::ceil(entry.box.height() * resolution));
        const double margin = entry.figure->isPixelArt() ? 0 : 1;
        const QSizeF size = (inner + QSizeF(2, 2) * margin).expandedTo({1, 1});
        if (!(std::max(size.width(), size.height()) <= limits::pictureSide))
            throw ExportError(
                ExportJob::tr("a look is too large for a texture, whose limit is 16,384 px a side"));
        entry.box = {entry.box.topLeft() - QPointF(margin, margin) / resolution, size / resolution};
        for (std::size_t i = 0; i < entry.cells.size(); ++i)
            sheet.cells.push_back({{{}, size.toSize()}, sheet.cells.size()});
    }
    pack(sheet, {.padding = 0, .extrusion = 1});
    if (std::max(sheet.size.width(), sheet.size.height()) > largestSafeSide)
        job.warn(ExportJob::tr("its texture is %1 × %2 px, and some phones take no more than 4,096 a side")
                     .arg(sheet.size.width())
                     .arg(sheet.size.height()));

    QImage texture = clearImage(sheet.size.expandedTo({1, 1}));
    QPainter painter(&texture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    auto next = sheet.cells.begin();
    for (Entry& entry : m_entries) {
        for (auto& [frame, cell] : entry.cells) {
            cell = {next->inSheet, next->inFrame.size()};
            drawExtruded(painter, cell.topLeft(),
                         entry.figure->toImage(entry.paint, frame, entry.box, cell.size()));
            job.advance(++next - sheet.cells.begin(), std::ssize(sheet.cells));
        }
    }
    painter.end();
    texture.setText("Software", signature);
    return pngOf(texture);
}

bool PictureAtlas::isOwn(const QByteArray& png)
{
    return png.contains(signature);
}

} // namespace epicycle
