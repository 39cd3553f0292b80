#include "export/formats.h"
#include "export/raster/frame_renderer.h"

namespace epicycle {
namespace {

void write(ExportJob& job)
{
    const auto nameOf = [&job](std::int64_t frame) { return frameFileName("frame", job.framing(), frame); };
    const auto save = [&](std::int64_t frame, QImage& image) {
        bleedColors(image, job.cancelCheck());
        job.staging().writePng(nameOf(frame), image);
    };
    job.beginPhase(1);
    FramePass{.inParallel = save}.run(job);
    job.staging().commit(job.framing().frameCount, nameOf);
}

} // namespace

const ExportFormat pngFormat{"png", QT_TRANSLATE_NOOP("Model", "PNG frames"), "", write};

} // namespace epicycle
