#include "export/raster/sheet_layout.h"

#include "export/raster/frame_renderer.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QCryptographicHash>

namespace epicycle {
namespace {

constexpr int gap = 2; // Keeps filtering from reaching the next cell.

QRect paintedPart(const QImage& image)
{
    if (!image.hasAlphaChannel())
        return image.rect();
    QRect part;
    const auto isPainted = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto left = static_cast<int>(std::ranges::find_if(row, isPainted) - row.begin());
        if (left == image.width())
            continue;
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isPainted));
        part |= QRect(left, y, end - left, 1);
    }
    return part;
}

[[noreturn]] void throwTooLarge()
{
    throw ExportError(
        ExportJob::tr("the frames do not fit on a sheet, whose limit is %1 px a side; lower the "
                      "scale or the frame rate, or export a shorter range")
            .arg(toQt(countText(limits::pictureSide))));
}

double areaOf(const Cell& cell)
{
    return static_cast<double>(cell.inFrame.width()) * cell.inFrame.height();
}

Sheet measureCells(ExportJob& job)
{
    Sheet sheet;
    QHash<QByteArray, std::size_t> cellWithDigest;
    double area = 0;
    const auto trim = [](std::int64_t, QImage& image) {
        QRect part = paintedPart(image);
        if (part.isEmpty()) // Engines take an empty rectangle for the whole sheet.
            part = {0, 0, 1, 1};
        image = image.copy(part);
        image.setOffset(part.topLeft());
    };
    const auto record = [&](std::int64_t frame, QImage& image) {
        const std::array place{image.offset().x(), image.offset().y(), image.width()};
        QCryptographicHash digest(QCryptographicHash::Sha1);
        digest.addData(QByteArrayView(reinterpret_cast<const char*>(place.data()), sizeof place));
        digest.addData(QByteArrayView(image.constBits(), image.sizeInBytes()));
        if (!cellWithDigest.contains(digest.result())) {
            cellWithDigest.insert(digest.result(), sheet.cells.size());
            sheet.cells.push_back({QRect(image.offset(), image.size()), frame});
            area += areaOf(sheet.cells.back());
        }
        sheet.cellOfFrame.push_back(cellWithDigest.value(digest.result()));
        if (area > std::pow(limits::pictureSide, 2))
            throwTooLarge();
    };
    FramePass{.inParallel = trim, .inOrder = record}.run(job);
    return sheet;
}

/// Lays the cells in rows no wider than `width`, and returns the size that they take.
QSize layInRows(std::span<Cell* const> cells, int width)
{
    QPoint next;
    QSize size(0, 0);
    for (Cell* cell : cells) {
        if (next.x() > 0 && next.x() + cell->inFrame.width() > width)
            next = {0, size.height() + gap};
        cell->inSheet = next;
        size = size.expandedTo(QSize(next.x(), next.y()) + cell->inFrame.size());
        next.rx() += cell->inFrame.width() + gap;
    }
    return size;
}

// Graphics cards limit a texture's longer side, so that is what the packing keeps short.
void pack(Sheet& sheet)
{
    std::vector<Cell*> tallestFirst;
    double area = 0;
    for (Cell& cell : sheet.cells) {
        tallestFirst.push_back(&cell);
        area += areaOf(cell);
    }
    std::ranges::sort(tallestFirst, {},
                      [](const Cell* cell) { return std::pair(-cell->inFrame.height(), cell->frame); });
    const auto longerSide = [&](int width) {
        const QSize size = layInRows(tallestFirst, width);
        return std::max(size.width(), size.height());
    };
    std::vector<int> widths;
    for (int percent = 100; percent <= 300; percent += 2)
        widths.push_back(std::min(static_cast<int>(std::sqrt(area) * percent / 100), limits::pictureSide));
    const int best = std::ranges::min(widths, {}, longerSide);
    if (longerSide(best) > limits::pictureSide)
        throwTooLarge();
    sheet.size = layInRows(tallestFirst, best);
}

} // namespace

Sheet packedSheet(ExportJob& job)
{
    Sheet sheet = measureCells(job);
    pack(sheet);
    return sheet;
}

QSize gridShape(std::int64_t frames)
{
    const auto columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(frames))));
    return {columns, static_cast<int>((frames + columns - 1) / columns)};
}

Sheet gridSheet(ExportJob& job)
{
    const QRect whole({}, job.framing().size);
    QRect painted(whole.center(), QSize(1, 1));
    FramePass{.inOrder = [&painted](std::int64_t, QImage& image) { painted |= paintedPart(image); }}.run(job);

    // A clear pixel is left all round, so that filtering does not reach the next cell.
    const int sides = std::max(0, std::min(painted.left(), whole.right() - painted.right()) - 1);
    const int ends = std::max(0, std::min(painted.top(), whole.bottom() - painted.bottom()) - 1);
    const QRect part = whole.adjusted(sides, ends, -sides, -ends);

    const QSize shape = gridShape(job.framing().frameCount);
    Sheet sheet{.size = {shape.width() * part.width(), shape.height() * part.height()}};
    if (std::max(sheet.size.width(), sheet.size.height()) > limits::pictureSide)
        throwTooLarge();
    for (int frame = 0; frame < job.framing().frameCount; ++frame) {
        sheet.cellOfFrame.push_back(sheet.cells.size());
        sheet.cells.push_back(
            {part, frame, {frame % shape.width() * part.width(), frame / shape.width() * part.height()}});
    }
    return sheet;
}

} // namespace epicycle
