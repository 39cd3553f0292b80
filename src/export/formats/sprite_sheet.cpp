#include "export/formats/formats.h"
#include "export/frame_renderer.h"
#include "export/xml_text.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QCryptographicHash>
#include <QXmlStreamWriter>

#include <nlohmann/json.hpp>

namespace epicycle {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array atlasEndings{"json", "plist"};
constexpr int gap = 2; // Keeps filtering from reaching the next cell.
constexpr int safeTextureSide = 4096;

/// A frame's painted part. Frames that look the same share one.
struct Cell {
    QRect inFrame;
    std::int64_t frame = 0;
    QPoint inSheet;
};

struct Sheet {
    std::vector<Cell> cells;
    std::vector<std::size_t> cellOfFrame;
    QSize size;
};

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
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part; // Engines take an empty rectangle for the whole sheet.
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
        const QRect part = paintedPart(image);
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

QImage paintSheet(ExportJob& job, const Sheet& sheet)
{
    QImage picture(sheet.size, QImage::Format_ARGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    const auto place = [&](std::int64_t frame, QImage& image) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        for (int y = 0; cell.frame == frame && y < cell.inFrame.height(); ++y)
            std::copy_n(reinterpret_cast<const QRgb*>(image.constScanLine(cell.inFrame.y() + y))
                            + cell.inFrame.x(),
                        cell.inFrame.width(),
                        reinterpret_cast<QRgb*>(picture.scanLine(cell.inSheet.y() + y)) + cell.inSheet.x());
    };
    FramePass{.inOrder = place}.run(job);
    bleedColors(picture);
    return picture;
}

/// TexturePacker's "JSON (Hash)".
std::string jsonAtlas(const ExportJob& job, const Sheet& sheet)
{
    const Framing& framing = job.framing();
    const auto sizeOf = [](QSize size) { return Json{{"w", size.width()}, {"h", size.height()}}; };
    const auto boxOf = [](QPoint corner, QSize size) {
        return Json{{"x", corner.x()}, {"y", corner.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    Json::object_t frames;
    Json names;
    for (std::int64_t frame = 0; frame < framing.frameCount; ++frame) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        const std::string name = frameFileName(job.title(), framing, frame).toStdString();
        // Appended, since looking up a key takes as long as the object is.
        frames.emplace_back(name,
                            Json{{"frame", boxOf(cell.inSheet, cell.inFrame.size())},
                                 {"rotated", false},
                                 {"trimmed", cell.inFrame.size() != framing.size},
                                 {"spriteSourceSize", boxOf(cell.inFrame.topLeft(), cell.inFrame.size())},
                                 {"sourceSize", sizeOf(framing.size)}});
        names.push_back(name);
    }
    Json atlas{{"frames", frames}};
    atlas["animations"][job.title().toStdString()] = names;
    atlas["meta"] = {{"app", "Epicycle"},    {"image", job.fileName().toStdString()},
                     {"format", "RGBA8888"}, {"size", sizeOf(sheet.size)},
                     {"scale", "1"},         {"frameRate", framing.fps}};
    return atlas.dump(2) + '\n';
}

/// Format 3 of cocos2d's sprite frame cache.
void writePlist(QIODevice& file, const ExportJob& job, const Sheet& sheet)
{
    QXmlStreamWriter xml(&file);
    const auto entry = [&xml](const QString& key, const QString& type, const QString& text = {}) {
        xml.writeTextElement("key", key);
        if (text.isEmpty())
            xml.writeEmptyElement(type);
        else
            xml.writeTextElement(type, xmlText(text));
    };
    const auto beginDictionary = [&xml](const QString& key) {
        xml.writeTextElement("key", xmlText(key));
        xml.writeStartElement("dict");
    };
    const auto pair = [](double a, double b) { return toQt('{' + exactText(a) + ',' + exactText(b) + '}'); };
    const auto sizeOf = [&pair](QSize size) { return pair(size.width(), size.height()); };

    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(R"(<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" )"
                 R"("http://www.apple.com/DTDs/PropertyList-1.0.dtd">)");
    xml.writeStartElement("plist");
    xml.writeAttribute("version", "1.0");
    xml.writeStartElement("dict");
    beginDictionary("frames");
    const Framing& framing = job.framing();
    for (std::int64_t frame = 0; frame < framing.frameCount; ++frame) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        const QPointF offCentre = QRectF(cell.inFrame).center() - QRectF({}, framing.size).center();
        beginDictionary(frameFileName(job.title(), framing, frame));
        entry("aliases", "array");
        entry("spriteOffset", "string", pair(offCentre.x(), -offCentre.y())); // With y up.
        entry("spriteSize", "string", sizeOf(cell.inFrame.size()));
        entry("spriteSourceSize", "string", sizeOf(framing.size));
        entry("textureRect", "string",
              '{' + pair(cell.inSheet.x(), cell.inSheet.y()) + ',' + sizeOf(cell.inFrame.size()) + '}');
        entry("textureRotated", "false");
        xml.writeEndElement();
    }
    xml.writeEndElement();
    beginDictionary("metadata");
    entry("format", "integer", "3");
    entry("pixelFormat", "string", "RGBA8888");
    entry("premultiplyAlpha", "false");
    entry("realTextureFileName", "string", job.fileName());
    entry("size", "string", sizeOf(sheet.size));
    entry("textureFileName", "string", job.fileName());
    xml.writeEndDocument();
}

// Each frame is rendered twice, to measure and then to place it, so that only the sheet is ever held.
void write(ExportJob& job)
{
    const QStringList names{job.fileName(), job.title() + '.' + atlasEndings[0],
                            job.title() + '.' + atlasEndings[1]};
    if (names.mid(1).contains(names[0], Qt::CaseInsensitive))
        throw ExportError(ExportJob::tr("the sheet would have the name of its own atlas; end it in .png"));
    if (job.framing().isOpaque())
        job.warn(ExportJob::tr("the frames have the stage's background, so there is nothing to trim; export "
                               "with transparency for a smaller sheet"));
    job.beginPhase(0.4);
    Sheet sheet = measureCells(job);
    pack(sheet);
    if (std::max(sheet.size.width(), sheet.size.height()) > safeTextureSide)
        job.warn(ExportJob::tr("the sheet is %1 × %2, and some devices load no texture over %3 px a side")
                     .arg(sheet.size.width())
                     .arg(sheet.size.height())
                     .arg(safeTextureSide));

    job.beginPhase(0.8);
    Staging& staging = job.staging();
    staging.writePng(names[0], paintSheet(job, sheet));
    staging.write(names[1],
                  [&](QIODevice& file) { file.write(QByteArray::fromStdString(jsonAtlas(job, sheet))); });
    staging.write(names[2], [&](QIODevice& file) { writePlist(file, job, sheet); });
    job.beginPhase(1);
    job.advance(1, 1);
    staging.commit(names.size(), [&names](std::int64_t index) { return names[index]; });
}

} // namespace

const ExportFormat sheetFormat{
    .name = "sheet", .label = "Sprite sheet", .ending = "png", .write = write, .otherEndings = atlasEndings};

} // namespace epicycle
