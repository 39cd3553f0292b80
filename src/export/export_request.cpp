#include "export/export_request.h"

#include "export/export_job.h"
#include "export/raster/ffmpeg.h"
#include "model/text.h"
#include "render/draw_list.h"
#include "render/qt_conversions.h"

#include <numeric>

namespace epicycle {
namespace {

QSize scaledSize(const Stage& stage, double scale)
{
    const auto side = [scale](int pixels) {
        return static_cast<int>(std::clamp(std::round(pixels * scale), 1.0, limits::magnitude));
    };
    return {side(stage.width), side(stage.height)};
}

void fitToSquare(Framing& framing, std::optional<int> side)
{
    if (!side)
        return;
    const Vec2 size{1.0 * framing.size.width(), 1.0 * framing.size.height()};
    const double scale = *side / std::max(size.x, size.y);
    framing.view =
        Affine{{scale, 0}, {0, scale}, (Vec2{1.0 * *side, 1.0 * *side} - size * scale) / 2} * framing.view;
    framing.size = {*side, *side};
}

/// What the format cannot say of intros and markers.
QStringList warningsOfTime(const ExportRequest& request)
{
    QStringList warnings;
    const ExportFormat& format = *request.format;
    for (const std::size_t index : request.animations()) {
        const Animation& animation = request.scene->settings().animations[index];
        if (request.framing(animation).introFrames > 0 && !format.hasIntro)
            warnings << ExportJob::tr("%1 cannot play an intro once and then loop, so the intro repeats with "
                                      "the rest; either part can be exported alone")
                            .arg(format.label);
        if (const Framing framing = request.framing(animation);
            format.hasKeyframes && animation.hasIntro() && request.options.from == animation.loopFrom
            && !hasReached(animation.loopFrom, framing.timeOf(0)))
            warnings << ExportJob::tr("the loop begins between two frames, so on its own it is cut short and "
                                      "will jump; move its start onto a frame");
        if (!format.hasEvents && !request.events(animation).empty())
            warnings
                << ExportJob::tr("%1 cannot carry events, so the markers are left out").arg(format.label);
        if (format.hasEvents && animation.events().size() < animation.markers.size())
            warnings << ExportJob::tr("%1 has a marker past its end, which is left out")
                            .arg(toQt(inQuotes(animation.name)));
    }
    return warnings;
}

} // namespace

std::vector<std::size_t> ExportRequest::animations() const
{
    if (options.onlyOpenAnimation || !format->holdsAllAnimations)
        return {scene->settings().openAnimation};
    std::vector<std::size_t> all(scene->settings().animations.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

std::vector<ExportRequest> ExportRequest::eachAnimation() const
{
    std::vector<ExportRequest> requests;
    for (const std::size_t index : animations()) {
        requests.push_back(*this);
        requests.back().scene = scene->inAnimation(index);
        requests.back().options.onlyOpenAnimation = true;
    }
    return requests;
}

std::int64_t ExportRequest::frameCount() const
{
    std::int64_t count = 0;
    for (const std::size_t index : animations())
        count += framing(scene->settings().animations[index]).frameCount;
    return count;
}

Framing ExportRequest::framing(const Animation& animation) const
{
    const Settings& settings = scene->settings();
    Framing result{
        .fps = format->fixedFps.value_or(std::min(options.fps.value_or(settings.fps), format->highestFps)),
        .size = scaledSize(settings.stage, options.scale),
        .background = options.transparent ? Color{0, 0, 0, 0} : settings.stage.background};
    result.firstFrame = framesBefore(options.from, result.fps);
    const double end = options.to.value_or(animation.duration);
    result.frameCount = framesBefore(end, result.fps) - result.firstFrame;
    result.loops = animation.loop
                   && !(animation.hasIntro()
                        && framesBefore(end, result.fps) <= framesBefore(animation.loopFrom, result.fps));
    if (result.loops)
        result.introFrames =
            std::max<std::int64_t>(0, framesBefore(animation.loopFrom, result.fps) - result.firstFrame);
    const bool isSheetOfAnimations = format->isSheet && settings.listsAnimations();
    if ((format->restsOnLastFrame || isSheetOfAnimations) && !result.loops && result.frameCount > 0) {
        ++result.frameCount;
        result.latestTime = end;
    }
    result.view = stageToPicture({result.size.width() / 2.0, result.size.height() / 2.0}, options.scale);
    fitToSquare(result, format->squareSide);
    if (options.crop) {
        result.view.origin = result.view.origin - fromQt(options.crop->topLeft());
        result.size = options.crop->size();
        fitToSquare(result, format->squareSide);
    }
    if (format->needsEvenSides)
        result.size += QSize(result.size.width() % 2, result.size.height() % 2);
    if (!format->hasTransparency)
        result.background.alpha = 255;
    return result;
}

std::vector<Marker> ExportRequest::events(const Animation& animation) const
{
    const double from = framing(animation).timeOf(0);
    const double to = options.to.value_or(animation.duration);
    std::vector<Marker> inRange;
    for (const Marker& event : animation.events()) {
        // One that is where two parts meet goes with the later.
        if (hasReached(event.time, options.from)
            && (!hasReached(event.time, to) || hasReached(to, animation.duration)))
            inRange.push_back({std::max(0.0, event.time - from), event.name});
    }
    return inRange;
}

double ExportRequest::exactIntro() const
{
    return framing().introFrames > 0 ? scene->animation().loopFrom - framing().timeOf(0) : 0;
}

double ExportRequest::exactDuration() const
{
    return options.to.value_or(scene->animation().duration) - framing().timeOf(0);
}

std::optional<QString> ExportRequest::validationError() const
{
    const Framing frames = framing();
    const std::int64_t limit = format->mostFrames;
    if (!format->hasPictures && (options.fps || options.scale != 1 || options.transparent))
        return ExportJob::tr("%1 is code that a game plays, so it takes no frame rate, scale or transparency")
            .arg(format->name);
    if (!format->hasPictures && options.trims)
        return ExportJob::tr("%1 is code that a game plays, so it has no picture to trim").arg(format->name);
    if (!format->isSheet && options.sheet != SheetOptions{})
        return ExportJob::tr("padding, extrusion and columns are only for a sheet or a grid");
    if (animations().size() > 1 && (options.from > 0 || options.to))
        return ExportJob::tr("a range of time is of one animation, and this export holds %1; choose one")
            .arg(animations().size());
    if (options.transparent && !format->hasTransparency)
        return ExportJob::tr("%1 has no transparency; webm is a video format that has").arg(format->name);
    if (std::max(frames.size.width(), frames.size.height()) > limits::pictureSide)
        return ExportJob::tr("the picture would be %1 × %2, and the limit for a side is %3 px")
            .arg(frames.size.width())
            .arg(frames.size.height())
            .arg(toQt(countText(limits::pictureSide)));
    if (std::ranges::any_of(animations(), [this](std::size_t index) {
            return framing(scene->settings().animations[index]).frameCount <= 0;
        }))
        return ExportJob::tr("there is no frame from %1 s up to %2 s")
            .arg(toQt(roundedText(options.from, 4)),
                 toQt(roundedText(options.to.value_or(scene->animation().duration), 4)));
    if (frameCount() > limit)
        return ExportJob::tr("there would be %1 frames, and the limit for %2 is %3")
            .arg(toQt(countText(frameCount())), format->name, toQt(countText(limit)));
    if (format->squareSide && options.scale != 1)
        return ExportJob::tr("%1 is always %2 px square, so it takes no scale")
            .arg(format->name)
            .arg(*format->squareSide);
    return format->validationError ? format->validationError(*this) : std::nullopt;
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
    warnings << warningsOfTime(*this);
    if (!format->hasPictures)
        return warnings;

    const Settings& settings = scene->settings();
    const Framing frames = framing();
    if (const double asked = options.fps.value_or(settings.fps); asked != frames.fps)
        warnings << ExportJob::tr("%1 cannot play %2 frames a second, so the animation is resampled to %3")
                        .arg(format->label, toQt(roundedText(asked)), toQt(roundedText(frames.fps)));
    if (format->needsEvenSides
        && frames.size != (options.crop ? options.crop->size() : scaledSize(settings.stage, options.scale))
        && (options.crop || !options.trims))
        warnings << ExportJob::tr("%1 needs even sides, so the picture is extended to %2 × %3")
                        .arg(format->label)
                        .arg(frames.size.width())
                        .arg(frames.size.height());
    if (!format->hasTransparency && settings.stage.background.alpha != 255)
        warnings
            << ExportJob::tr("%1 has no transparency, so the background is made opaque").arg(format->label);
    if (settings.animation().loop && !hasReached(settings.animation().duration, options.to.value_or(0)))
        warnings
            << ExportJob::tr(
                   "the range goes past the animation's end at %1 s, and the loop does not start again there")
                   .arg(toQt(roundedText(settings.animation().duration)));
    return warnings;
}

} // namespace epicycle
