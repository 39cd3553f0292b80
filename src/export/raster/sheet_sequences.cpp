#include "export/raster/sheet_sequences.h"

#include "export/raster/frame_renderer.h"
#include "model/text.h"
#include "render/qt_conversions.h"

namespace epicycle {

std::vector<Sequence> sequencesOf(const ExportJob& job)
{
    const Settings& settings = job.scene().settings();
    std::vector<Sequence> sequences;
    for (const std::size_t index : job.request().animations()) {
        const Animation& animation = settings.animations[index];
        const Framing framing = job.request().framing(animation);
        Sequence whole{.name = settings.listsAnimations() ? toQt(animation.name) : job.title(),
                       .loops = framing.loops && framing.introFrames == 0};
        for (std::int64_t frame = 0; frame < framing.frameCount; ++frame)
            whole.frames << frameFileName(
                settings.listsAnimations() ? job.title() + '_' + whole.name : job.title(), framing, frame);
        for (const Marker& event : job.request().events(animation))
            whole.events.push_back({toQt(event.name), event.time,
                                    std::min(framesBefore(event.time, framing.fps), framing.frameCount - 1)});
        sequences.push_back(whole);
        if (framing.introFrames == 0)
            continue;

        Sequence loop{whole.name + "/loop", whole.frames.mid(framing.introFrames), true, true};
        if (std::ranges::count(settings.animations, loop.name.toStdString(), &Animation::name) > 0)
            throw ExportError(
                ExportJob::tr("a sheet keeps the name %1 for the loop after an intro; rename that animation")
                    .arg(toQt(inQuotes(loop.name.toStdString()))));
        const double intro = static_cast<double>(framing.introFrames) / framing.fps;
        for (const Sequence::Event& event : whole.events) {
            if (hasReached(framing.timeOf(0) + event.time, animation.loopFrom))
                loop.events.push_back(
                    {event.name, std::max(0.0, event.time - intro), event.frame - framing.introFrames});
        }
        sequences.push_back(std::move(loop));
    }
    return sequences;
}

} // namespace epicycle
