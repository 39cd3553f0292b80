#include "export/export_request.h"

#include "export/export_job.h"
#include "export/raster/ffmpeg.h"
#include "model/text.h"
#include "render/draw_list.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

QSize scaledSize(const Stage& stage, double scale)
{
    const auto side = [scale](int pixels) {
        return static_cast<int>(std::clamp(std::round(pixels * scale), 1.0, limits::magnitude));
    };
    return {side(stage.width), side(stage.height)};
}

} // namespace

Framing ExportRequest::framing() const
{
    const Settings& settings = scene->settings();
    Framing result{
        .fps = format->fixedFps.value_or(std::min(options.fps.value_or(settings.fps), format->highestFps)),
        .size = scaledSize(settings.stage, options.scale),
        .background = options.transparent ? Color{0, 0, 0, 0} : settings.stage.background};
    result.firstFrame = framesBefore(options.from, result.fps);
    const double end = options.to.value_or(settings.duration);
    result.frameCount = framesBefore(end, result.fps) - result.firstFrame;
    if (format->restsOnLastFrame && !settings.loop && result.frameCount > 0) {
        ++result.frameCount;
        result.latestTime = end;
    }
    result.view = stageToPicture({result.size.width() / 2.0, result.size.height() / 2.0}, options.scale);
    if (format->needsEvenSides)
        result.size += QSize(result.size.width() % 2, result.size.height() % 2);
    if (!format->hasTransparency)
        result.background.alpha = 255;
    return result;
}

double ExportRequest::exactDuration() const
{
    return options.to.value_or(scene->settings().duration) - framing().timeOf(0);
}

std::optional<QString> ExportRequest::validationError() const
{
    const Framing frames = framing();
    const std::int64_t limit = format->mostFrames;
    if (!format->hasPictures && (options.fps || options.scale != 1 || options.transparent))
        return ExportJob::tr("%1 is code that a game plays, so it takes no frame rate, scale or transparency")
            .arg(format->name);
    if (options.transparent && !format->hasTransparency)
        return ExportJob::tr("%1 has no transparency; webm is a video format that has").arg(format->name);
    if (std::max(frames.size.width(), frames.size.height()) > limits::pictureSide)
        return ExportJob::tr("the picture would be %1 × %2, and the limit for a side is %3 px")
            .arg(frames.size.width())
            .arg(frames.size.height())
            .arg(toQt(countText(limits::pictureSide)));
    if (frames.frameCount <= 0)
        return ExportJob::tr("there is no frame from %1 s up to %2 s")
            .arg(toQt(roundedText(options.from, 4)),
                 toQt(roundedText(options.to.value_or(scene->settings().duration), 4)));
    if (frames.frameCount > limit)
        return ExportJob::tr("there would be %1 frames, and the limit for %2 is %3")
            .arg(toQt(countText(frames.frameCount)), format->name, toQt(countText(limit)));
    return std::nullopt;
}

std::optional<QString> ExportRequest::missingTool() const
{
    if (!format->needsFfmpeg || !Ffmpeg::program().isEmpty())
        return std::nullopt;
    return ExportJob::tr("%1 needs ffmpeg, which is not on the PATH. Install it with \"sudo apt install "
                         "ffmpeg\" or \"brew install ffmpeg\", or get it from ffmpeg.org. PNG frames, sprite "
                         "sheets, Lottie and SVG work without it")
        .arg(format->name);
}

QStringList ExportRequest::preflightWarnings() const
{
    QStringList warnings = format->preflightWarnings ? format->preflightWarnings(*this) : QStringList();
    if (!format->hasPictures)
        return warnings;

    const Settings& settings = scene->settings();
    const Framing frames = framing();
    if (const double asked = options.fps.value_or(settings.fps); asked != frames.fps)
        warnings << ExportJob::tr("%1 cannot play %2 frames a second, so the animation is resampled to %3")
                        .arg(format->label, toQt(roundedText(asked)), toQt(roundedText(frames.fps)));
    if (frames.size != scaledSize(settings.stage, options.scale))
        warnings << ExportJob::tr("%1 needs even sides, so the picture is extended to %2 × %3")
                        .arg(format->label)
                        .arg(frames.size.width())
                        .arg(frames.size.height());
    if (!format->hasTransparency && settings.stage.background.alpha != 255)
        warnings
            << ExportJob::tr("%1 has no transparency, so the background is made opaque").arg(format->label);
    if (settings.loop && !hasReached(settings.duration, options.to.value_or(0)))
        warnings
            << ExportJob::tr(
                   "the range goes past the project's end at %1 s, and the loop does not start again there")
                   .arg(toQt(roundedText(settings.duration)));
    return warnings;
}

} // namespace epicycle
