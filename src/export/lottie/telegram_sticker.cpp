#include "export/formats.h"
#include "export/look_warnings.h"
#include "export/lottie/lottie.h"
#include "export/lottie/lottie_looks.h"
#include "export/trimming.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <zlib.h>

namespace epicycle {
namespace {

// Telegram's limits.
constexpr int side = 512;
constexpr double fps = 60;
constexpr double mostSeconds = 3;
constexpr qsizetype mostKilobytes = 64;

QByteArray gzipped(QByteArray bytes)
{
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY)
        != Z_OK)
        throw std::bad_alloc();
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.first(static_cast<qsizetype>(stream.total_out));
}

QStringList faultsOf(const Node& node, const Figure& figure)
{
    const VectorArt* art = lottieArtOf(figure, figure.paintOf(node.look).fill);
    const auto isGradientStroke = [](const VectorShape& shape) {
        return shape.pen.style() != Qt::NoPen && shape.brush.gradient();
    };
    if (figure.picture() && !art)
        return {ExportJob::tr("is an image; use shapes, or an SVG of paths and gradients alone")};
    if (art && std::ranges::any_of(*art, isGradientStroke))
        return {ExportJob::tr("has a gradient on a stroke; turn that stroke into a path in the SVG")};
    if (hasGlow(node))
        return {ExportJob::tr("has a glow; use a radial gradient instead")};
    if (figure.colorGlyphs())
        return {ExportJob::tr("has emoji; use an SVG of them instead")};
    return {};
}

std::optional<QString> validationError(const ExportRequest& request)
{
    if (const double seconds = request.framing().duration(); seconds > mostSeconds)
        return ExportJob::tr("it lasts %1 s, and a sticker may last 3; speed it up with Edit > Stretch time, "
                             "or export a part")
            .arg(toQt(roundedText(seconds)));
    const Problems faults = findLookWarnings(request, faultsOf);
    if (faults.empty())
        return std::nullopt;
    const Node& node = *request.scene->project().nodes[faults.front().location.nodeIndex.value_or(0)];
    return ExportJob::tr("a sticker may hold only plain vectors, and %1 %2")
        .arg(toQt(inQuotes(node.displayName())), toQt(faults.front().message));
}

QStringList preflightWarnings(const ExportRequest& request)
{
    QStringList warnings;
    if (!request.framing().loops)
        warnings << ExportJob::tr("Telegram repeats every sticker, so make this one loop");
    if (request.framing().background.alpha > 0)
        warnings << ExportJob::tr("it has the stage's background, and most stickers are transparent");
    return warnings;
}

QStringList describe(const ExportRequest& request)
{
    return request.options.trims
               ? QStringList()
               : QStringList{ExportJob::tr(
                     "The whole stage is fitted into the sticker. Trim it, and the art fills that.")};
}

QStringList warningsOfLook(const Node& node, const Figure& /*figure*/)
{
    return node.look.blend == Look::Blend::Normal
               ? QStringList()
               : QStringList{ExportJob::tr("Telegram's player does not blend")};
}

void write(ExportJob& job)
{
    QByteArray text = lottieOf(job);
    if (text.contains(R"("p":"data:image/)"))
        throw ExportError(ExportJob::tr("a sticker may hold only plain vectors, and a chain's beads are "
                                        "images; use discs, or an SVG of paths alone"));
    if (!QRect(0, 0, side, side).contains(drawnPart(job.request(), job.cancelCheck()), true))
        job.warn(ExportJob::tr(
            "it reaches the picture's edge, which a sticker must not cross; make the stage larger"));
    const QByteArray sticker = gzipped(text.insert(1, R"("tgs":1,)"));
    if (sticker.size() > mostKilobytes * 1024)
        throw ExportError(ExportJob::tr("it takes %1 KB, and a sticker may take %2; raise the tolerance, or "
                                        "use fewer copies and trails")
                              .arg(sticker.size() / 1024 + 1)
                              .arg(mostKilobytes));
    job.commitFiles({{job.fileName(), sticker}});
}

} // namespace

const ExportFormat tgsFormat{.name = "tgs",
                             .label = QT_TRANSLATE_NOOP("Model", "Telegram sticker"),
                             .ending = "tgs",
                             .write = write,
                             .describe = describe,
                             .preflightWarnings = preflightWarnings,
                             .warningsOfLook = warningsOfLook,
                             .validationError = validationError,
                             .suggestsTransparency = true,
                             .hasKeyframes = true,
                             .fixedFps = fps,
                             .squareSide = side,
                             .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
