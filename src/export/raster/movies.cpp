#include "export/formats.h"
#include "export/raster/ffmpeg.h"

// The formats that are one run of ffmpeg, and differ only in its arguments.
namespace epicycle {
namespace {

// Players guess at the colours of a video that does not say which it uses. From version 7, ffmpeg takes them
// from the frames, and ignores the options that set them on the stream.
constexpr auto videoColors = " -vf scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_inp"
                             ",setparams=color_primaries=bt709:color_trc=iec61966-2-1"
                             " -colorspace bt709 -color_range tv";

void encode(ExportJob& job, const QString& arguments)
{
    job.beginPhase(1);
    Ffmpeg{arguments.split(' '), job.staging().pathOf(job.fileName())}.run(job);
    job.commitFile();
}

/// A play count of 0 means for ever.
int playCount(const ExportJob& job)
{
    return job.framing().loops ? 0 : 1;
}

void writeApng(ExportJob& job)
{
    encode(job, QStringLiteral("-f apng -c:v apng -pix_fmt %1 -plays %2")
                    .arg(job.framing().isOpaque() ? "rgb24" : "rgba")
                    .arg(playCount(job)));
}

void writeMp4(ExportJob& job)
{
    encode(job,
           QStringLiteral("-f mp4 -c:v libx264 -preset fast -crf 14 -pix_fmt yuv420p -movflags +faststart")
               + videoColors);
}

void writeWebm(ExportJob& job)
{
    encode(job, QStringLiteral("-f webm -c:v libvpx-vp9 -crf 10 -b:v 0 -cpu-used 5 -row-mt 1 -pix_fmt %1")
                        .arg(job.framing().isOpaque() ? "yuv420p" : "yuva420p")
                    + videoColors);
}

} // namespace

const ExportFormat apngFormat{.name = "apng",
                              .label = QT_TRANSLATE_NOOP("Model", "Animated PNG"),
                              .ending = "apng",
                              .write = writeApng,
                              .needsFfmpeg = true,
                              .restsOnLastFrame = true,
                              .highestFps = highestFpsOfAnimatedImage};

const ExportFormat mp4Format{.name = "mp4",
                             .label = QT_TRANSLATE_NOOP("Model", "MP4 video"),
                             .ending = "mp4",
                             .write = writeMp4,
                             .hasTransparency = false,
                             .needsFfmpeg = true,
                             .needsEvenSides = true};

const ExportFormat webmFormat{.name = "webm",
                              .label = QT_TRANSLATE_NOOP("Model", "WebM video"),
                              .ending = "webm",
                              .write = writeWebm,
                              .needsFfmpeg = true};

} // namespace epicycle
