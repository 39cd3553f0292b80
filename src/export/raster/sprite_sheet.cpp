#include "export/formats.h"
#include "export/raster/frame_renderer.h"
#include "export/raster/sheet_atlases.h"

namespace epicycle {
namespace {

constexpr std::array atlasEndings{"json", "plist"};
constexpr int safeTextureSide = 4096;

QImage paintSheet(ExportJob& job, const Sheet& sheet)
{
    QImage picture(sheet.size, QImage::Format_ARGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    const auto place = [&](std::int64_t frame, QImage& image) {
        const Cell& cell = sheet.cells[sheet.cellOfFrame[frame]];
        const int margin = job.request().options.sheet.extrusion;
        const QRect& part = cell.inFrame;
        for (int y = -margin; std::cmp_equal(cell.frame, frame) && y < part.height() + margin; ++y) {
            const QRgb* from = reinterpret_cast<const QRgb*>(
                                   image.constScanLine(part.y() + std::clamp(y, 0, part.height() - 1)))
                               + part.x();
            QRgb* to = reinterpret_cast<QRgb*>(picture.scanLine(cell.inSheet.y() + y)) + cell.inSheet.x();
            std::fill_n(to - margin, margin, from[0]);
            std::fill_n(std::copy_n(from, part.width(), to), margin, from[part.width() - 1]);
        }
    };
    runOverAllFrames(job, {.inOrder = place});
    bleedColors(picture, job.cancelCheck());
    return picture;
}

// Each frame is rendered twice, to measure and then to place it, so that only the sheet is ever held.
template <Sheet (*LayOut)(ExportJob&)>
void write(ExportJob& job)
{
    const QStringList names{job.fileName(), job.title() + '.' + atlasEndings[0],
                            job.title() + '.' + atlasEndings[1]};
    if (names.mid(1).contains(names[0], Qt::CaseInsensitive))
        throw ExportError(ExportJob::tr("the sheet would have the name of its own atlas; end it in .png"));
    const std::vector<Sequence> sequences = sequencesOf(job);
    job.beginPhase(0.4);
    const Sheet sheet = LayOut(job);
    if (std::max(sheet.size.width(), sheet.size.height()) > safeTextureSide)
        job.warn(ExportJob::tr("the sheet is %1 × %2, and some devices load no texture over %3 px a side")
                     .arg(sheet.size.width())
                     .arg(sheet.size.height())
                     .arg(safeTextureSide));

    job.beginPhase(0.8);
    Staging& staging = job.staging();
    staging.writePng(names[0], paintSheet(job, sheet));
    staging.write(names[1], [&](QIODevice& file) {
        file.write(QByteArray::fromStdString(jsonAtlas(job, sheet, sequences)));
    });
    staging.write(names[2], [&](QIODevice& file) { writePlist(file, job, sheet, sequences); });
    job.beginPhase(1);
    job.advance(1, 1);
    staging.commit(names.size(), [&names](std::int64_t index) { return names[index]; });
}

QStringList describePacked(const ExportRequest& /*request*/)
{
    return {ExportJob::tr(
        "Frames are trimmed and packed, with a JSON and a plist atlas that say where each is.")};
}

QStringList describeGrid(const ExportRequest& request)
{
    const QSize shape = gridShape(request);
    QStringList lines{ExportJob::tr("Cut it into %1 columns and %2 rows. All frames are trimmed alike, so "
                                    "the cells may be smaller than that size.")
                          .arg(shape.width())
                          .arg(shape.height())};
    if (const SheetOptions& options = request.options.sheet; options.extrusion > 0 || options.padding > 0)
        lines << ExportJob::tr("Its margin is %1 px and its spacing %2 px.")
                     .arg(options.extrusion)
                     .arg(2 * options.extrusion + options.padding.value_or(0));
    if (request.animations().size() > 1)
        lines << ExportJob::tr("Each animation begins a row.");
    return lines;
}

QStringList preflightWarnings(const ExportRequest& request)
{
    const Framing framing = request.framing();
    if (!framing.isOpaque())
        return {};
    const double area =
        static_cast<double>(request.frameCount()) * framing.size.width() * framing.size.height();
    return {ExportJob::tr("with a background there is nothing to trim, so the sheet is about %1 px square; a "
                          "transparent one is smaller")
                .arg(std::llround(std::sqrt(area)))};
}

constexpr ExportFormat sheetFormatWith(const char* name, const char* label, void (*writeSheet)(ExportJob&),
                                       QStringList (*describe)(const ExportRequest&))
{
    return {.name = name,
            .label = label,
            .ending = "png",
            .write = writeSheet,
            .describe = describe,
            .preflightWarnings = preflightWarnings,
            .suggestsTransparency = true,
            .holdsAllAnimations = true,
            .hasEvents = true,
            .hasIntro = true,
            .isSheet = true,
            .otherEndings = atlasEndings,
            .isOwnOtherFile = isAtlas};
}

} // namespace

const ExportFormat sheetFormat =
    sheetFormatWith("sheet", QT_TRANSLATE_NOOP("Model", "Sprite sheet"), write<packedSheet>, describePacked);
const ExportFormat gridFormat =
    sheetFormatWith("grid", QT_TRANSLATE_NOOP("Model", "Sprite grid"), write<gridSheet>, describeGrid);

} // namespace epicycle
