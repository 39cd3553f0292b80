#include "export/export.h"

#include "export/export_job.h"
#include "export/ffmpeg.h"
#include "export/formats/formats.h"
#include "model/text.h"
#include "render/draw_list.h"
#include "render/image_problems.h"
#include "render/qt_conversions.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace epicycle {
namespace {

constexpr std::array formats{&gifFormat,  &mp4Format,     &webmFormat,     &webpFormat,
                             &apngFormat, &pngFormat,     &sheetFormat,    &lottieFormat,
                             &svgFormat,  &cocosJsFormat, &cocosCppFormat, &srb2Format};

const ExportFormat* formatWith(const char* ExportFormat::* member, const QString& text)
{
    const auto found = std::ranges::find_if(formats, [&](const ExportFormat* format) {
        return text.compare(QLatin1String(format->*member), Qt::CaseInsensitive) == 0;
    });
    return found == formats.end() ? nullptr : *found;
}

QSize scaledSize(const Stage& stage, double scale)
{
    const auto side = [scale](int pixels) {
        return static_cast<int>(std::clamp(std::round(pixels * scale), 1.0, limits::magnitude));
    };
    return {side(stage.width), side(stage.height)};
}

void warnOfAdjustments(ExportJob& job)
{
    const ExportRequest& request = job.request();
    const Settings& settings = request.scene->settings();
    const Framing& framing = job.framing();
    const QString name = request.format->name;
    if (!request.format->hasPictures)
        return;
    if (const double asked = request.options.fps.value_or(settings.fps); asked != framing.fps)
        job.warn(ExportJob::tr("%1 cannot play %2 frames a second, so the animation is resampled to %3")
                     .arg(name, toQt(roundedText(asked)), toQt(roundedText(framing.fps))));
    if (framing.size != scaledSize(settings.stage, request.options.scale))
        job.warn(ExportJob::tr("%1 needs even sides, so the picture is extended to %2 × %3")
                     .arg(name)
                     .arg(framing.size.width())
                     .arg(framing.size.height()));
    if (!request.format->hasTransparency && settings.stage.background.alpha != 255)
        job.warn(ExportJob::tr("%1 has no transparency, so the background is made opaque").arg(name));
}

} // namespace

std::span<const ExportFormat* const> exportFormats()
{
    return formats;
}

const ExportFormat* exportFormatNamed(const QString& name)
{
    return formatWith(&ExportFormat::name, name);
}

const ExportFormat* exportFormatFor(const QString& output)
{
    const QFileInfo file(output);
    return formatWith(&ExportFormat::ending, file.isDir() ? QString() : file.suffix());
}

std::optional<QString> Srb2Options::objectionToPrefix(const QString& prefix)
{
    static const QRegularExpression valid(QRegularExpression::anchoredPattern("[A-Za-z][A-Za-z0-9]{0,19}"));
    if (valid.match(prefix).hasMatch())
        return std::nullopt;
    return ExportJob::tr("must be up to 20 letters from A to Z or digits, beginning with a letter");
}

std::optional<QString> Srb2Options::objectionToThingNumber(double number)
{
    if (number >= 1 && number <= 4095 && number == std::floor(number))
        return std::nullopt;
    return ExportJob::tr("must be a whole number from 1 to 4095");
}

Framing ExportRequest::framing() const
{
    const Settings& settings = scene->settings();
    Framing result{
        .fps = format->fixedFps.value_or(std::min(options.fps.value_or(settings.fps), format->highestFps)),
        .size = scaledSize(settings.stage, options.scale),
        .background = options.transparent ? Color{0, 0, 0, 0} : settings.stage.background};
    result.firstFrame = framesBefore(options.from, result.fps);
    result.frameCount = framesBefore(options.to.value_or(settings.duration), result.fps) - result.firstFrame;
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

std::optional<QString> ExportRequest::objection() const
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
                         "ffmpeg\" or \"brew install ffmpeg\", or get it from ffmpeg.org. The formats png, "
                         "sheet, lottie and svg work without it")
        .arg(format->name);
}

QStringList ExportRequest::otherFilesAtRisk() const
{
    if (format->writesFolder())
        return QDir(output).entryList({"frame_*.png"}, QDir::Files);
    const QFileInfo file(output);
    QStringList names;
    for (const char* ending : format->otherEndings) {
        if (const QString name = file.completeBaseName() + '.' + ending; file.dir().exists(name))
            names << name;
    }
    return names;
}

ExportResult runExport(const ExportRequest& request, const ExportProgress& progress,
                       const std::atomic<bool>& cancelled)
{
    ExportResult result;
    try {
        for (const auto& obstacle : {request.objection(), request.missingTool()}) {
            if (obstacle)
                throw ExportError(*obstacle);
        }
        FigureLibrary library(request.imageFolder);
        result.problems = findImageProblems(request.scene->project(), library);
        if (const auto error = std::ranges::find(result.problems, Severity::Error, &Problem::severity);
            error != result.problems.end())
            return {ExportResult::Outcome::Failed, {*error}};
        ExportJob job(request, progress, cancelled, result.problems);
        warnOfAdjustments(job);
        request.format->write(job);
        result.outcome = ExportResult::Outcome::Written;
    } catch (const ExportError& error) {
        result.problems.push_back({Severity::Error, error.what(), error.place});
    } catch (const std::bad_alloc&) {
        result.problems.push_back({Severity::Error, "there is not enough memory"});
    } catch (const std::system_error& error) {
        result.problems.push_back({Severity::Error, error.what()});
    }
    // Ctrl+C reaches ffmpeg too, whose end is then no failure.
    if (result.outcome == ExportResult::Outcome::Failed && cancelled)
        return {ExportResult::Outcome::Cancelled, {}};
    return result;
}

} // namespace epicycle
