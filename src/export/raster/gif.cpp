#include "export/formats.h"
#include "export/raster/ffmpeg.h"

namespace epicycle {
namespace {

constexpr std::int64_t mostFramesForPalette = 200;
constexpr int leastAlphaShown =
    120; // The threshold is under a half, so that a half-transparent body is kept.

// ffmpeg would repeat the delay before it, and the whole could be a centisecond out.
QString lastDelay(const Framing& framing)
{
    const auto centiseconds = [&](std::int64_t frames) {
        return std::llround(100 * static_cast<double>(frames) / framing.fps);
    };
    return QString::number(
        std::min(centiseconds(framing.frameCount) - centiseconds(framing.frameCount - 1), 65'535LL));
}

QStringList preflightWarnings(const ExportRequest& request)
{
    if (request.framing().isOpaque())
        return {};
    return {ExportJob::tr("a GIF's pixel is clear or solid, so whatever is less than half opaque vanishes; "
                          "animated WebP and PNG keep it")};
}

// The palette has a pass of its own: in a single one, ffmpeg would hold every frame until it had seen them
// all.
void write(ExportJob& job)
{
    const Framing& framing = job.framing();

    const QString palette = job.staging().scratchPath();
    job.beginPhase(0.35);
    Ffmpeg{.arguments = {"-vf", "palettegen", "-f", "rawvideo", "-pix_fmt", "bgra"},
           .output = palette,
           .stride = (framing.frameCount + mostFramesForPalette - 1) / mostFramesForPalette,
           .bleedsColors = false}
        .run(job);

    QStringList arguments{"-f", "rawvideo", "-pixel_format", "bgra", "-video_size", "16x16"};
    arguments << "-i" << Ffmpeg::fileArgument(palette) << "-lavfi"
              << QStringLiteral("paletteuse=dither=sierra2_4a:diff_mode=rectangle:alpha_threshold=%1")
                     .arg(leastAlphaShown)
              << "-loop" << (job.framing().loops ? "0" : "-1") << "-final_delay" << lastDelay(framing);
    // Frames that hold only what changed cannot clear what came before.
    if (!framing.isOpaque())
        arguments << "-gifflags" << "0";
    job.beginPhase(1);
    Ffmpeg{.arguments = arguments << "-c:v" << "gif" << "-f" << "gif",
           .output = job.staging().pathOf(job.fileName()),
           .bleedsColors = false}
        .run(job);
    job.commitFile();
}

} // namespace

// Players slow a delay under two centiseconds to ten.
const ExportFormat gifFormat{.name = "gif",
                             .label = QT_TRANSLATE_NOOP("Model", "GIF"),
                             .ending = "gif",
                             .write = write,
                             .preflightWarnings = preflightWarnings,
                             .needsFfmpeg = true,
                             .restsOnLastFrame = true,
                             .highestFps = 50};

} // namespace epicycle
