#include "export/raster/sheet_layout.h"

#include "export/raster/frame_renderer.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QCryptographicHash>

namespace epicycle {
namespace {

constexpr int usualPadding = 2; // Keeps filtering from reaching the next cell.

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
            sheet.cells.push_back({QRect(image.offset(), image.size()), static_cast<std::size_t>(frame)});
            area += areaOf(sheet.cells.back());
        }
        sheet.cellOfFrame.push_back(cellWithDigest.value(digest.result()));
        if (area > std::pow(limits::pictureSide, 2))
            throwTooLarge();
    };
    runOverAllFrames(job, {.inParallel = trim, .inOrder = record});
    return sheet;
}

/// Lays the cells in rows no wider than `width`, and returns the size that they take.
QSize layInRows(std::span<Cell* const> cells, int width, const SheetOptions& options)
{
    const int gap = options.padding.value_or(usualPadding);
    const int margin = options.extrusion;
    QPoint next;
    QSize size(0, 0);
    int column = 0;
    for (Cell* cell : cells) {
        const QSize room = cell->inFrame.size() + QSize(2, 2) * margin;
        if (column > 0 && (options.columns ? column == *options.columns : next.x() + room.width() > width)) {
            next = {0, size.height() + gap};
            column = 0;
        }
        cell->inSheet = next + QPoint(margin, margin);
        size = size.expandedTo(QSize(next.x(), next.y()) + room);
        next.rx() += room.width() + gap;
        ++column;
    }
    return size;
}

} // namespace

// Graphics cards limit a texture's longer side, so that is what the packing keeps short.
void pack(Sheet& sheet, const SheetOptions& options)
{
    std::vector<Cell*> tallestFirst;
    double area = 0;
    for (Cell& cell : sheet.cells) {
        tallestFirst.push_back(&cell);
        const double spacing = options.padding.value_or(0) + 2 * options.extrusion;
        area += (cell.inFrame.width() + spacing) * (cell.inFrame.height() + spacing);
    }
    if (!options.columns) // Otherwise they stay in the order of their frames.
        std::ranges::sort(tallestFirst, {},
                          [](const Cell* cell) { return std::pair(-cell->inFrame.height(), cell->frame); });
    const auto longerSide = [&](int width) {
        const QSize size = layInRows(tallestFirst, width, options);
        return std::max(size.width(), size.height());
    };
    std::vector<int> widths;
    for (int percent = 100; percent <= 300; percent += 2)
        widths.push_back(std::min(static_cast<int>(std::sqrt(area) * percent / 100), limits::pictureSide));
    const int best = std::ranges::min(widths, {}, longerSide);
    if (longerSide(best) > limits::pictureSide)
        throwTooLarge();
    sheet.size = layInRows(tallestFirst, best, options);
}

Sheet packedSheet(ExportJob& job)
{
    Sheet sheet = measureCells(job);
    pack(sheet, job.request().options.sheet);
    return sheet;
}

void runOverAllFrames(ExportJob& job, const FramePass& pass)
{
    std::int64_t before = 0;
    job.forEachAnimation([&](std::size_t /*part*/) {
        job.beginPhase(1);
        FramePass{.inParallel = pass.inParallel,
                  .inOrder = [&](std::int64_t frame, QImage& image) { pass.inOrder(before + frame, image); }}
            .run(job);
        before += job.framing().frameCount;
    });
}

QSize gridShape(const ExportRequest& request)
{
    const int columns = request.options.sheet.columns.value_or(
        static_cast<int>(std::ceil(std::sqrt(static_cast<double>(request.frameCount())))));
    std::int64_t rows = 0;
    for (const std::size_t index : request.animations())
        rows +=
            (request.framing(request.scene->settings().animations[index]).frameCount + columns - 1) / columns;
    return {columns, static_cast<int>(rows)};
}

Sheet gridSheet(ExportJob& job)
{
    const QRect whole({}, job.framing().size);
    QRect painted(whole.center(), QSize(1, 1));
    runOverAllFrames(job,
                     {.inOrder = [&painted](std::int64_t, QImage& image) { painted |= paintedPart(image); }});

    // A clear pixel is left all round, so that filtering does not reach the next cell.
    const int sides = std::max(0, std::min(painted.left(), whole.right() - painted.right()) - 1);
    const int ends = std::max(0, std::min(painted.top(), whole.bottom() - painted.bottom()) - 1);
    const QRect part = whole.adjusted(sides, ends, -sides, -ends);

    const ExportRequest& request = job.request();
    const QSize shape = gridShape(request);
    const int margin = request.options.sheet.extrusion;
    const int padding = request.options.sheet.padding.value_or(0);
    const QSize pitch = part.size() + QSize(1, 1) * (2 * margin + padding);
    const QSizeF size(1.0 * shape.width() * pitch.width() - padding,
                      1.0 * shape.height() * pitch.height() - padding);
    if (std::max(size.width(), size.height()) > limits::pictureSide)
        throwTooLarge();
    Sheet sheet{.size = size.toSize()};
    int row = -1;
    for (const std::size_t index : request.animations()) {
        const std::int64_t count = request.framing(request.scene->settings().animations[index]).frameCount;
        for (int frame = 0; frame < count; ++frame) {
            const int column = frame % shape.width();
            row += column == 0 ? 1 : 0;
            sheet.cellOfFrame.push_back(sheet.cells.size());
            sheet.cells.push_back(
                {part, sheet.cells.size(), {margin + column * pitch.width(), margin + row * pitch.height()}});
        }
    }
    return sheet;
}

} // namespace epicycle
