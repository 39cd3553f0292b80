#include "benchmarks/measuring.h"
#include "export/raster/frame_renderer.h"
#include "storage/project_file.h"

#include <QTemporaryDir>

namespace epicycle::benchmarks {
namespace {

SharedScene compiled(Project project)
{
    Problems none;
    return Scene::compile(std::move(project), none);
}

double seekMilliseconds(const SharedScene& scene)
{
    Evaluator evaluator(scene);
    return medianMilliseconds([&](double time) {
        Vec2 sum;
        for (const Placement& placement : evaluator.seek(time))
            sum += placement.position();
        if (!isFinite(sum))
            throw std::runtime_error("a pose is not finite");
    });
}

} // namespace

void measureWholeTrail(const QString& file)
{
    const SharedScene scene = openProjectFile(file).scene;
    if (!scene)
        throw std::runtime_error("the trail does not load");
    const Framing framing{.size = {Swarm::width, Swarm::height},
                          .view = stageToPicture({Swarm::width / 2.0, Swarm::height / 2.0}, 1),
                          .background = scene->settings().stage.background};
    // The mean over ten seconds of film, since a frame's cost rises and falls as parts of the trail are
    // finished.
    for (const int start : {54, 585}) {
        constexpr int frames = 100;
        FrameRenderer renderer(scene, {});
        renderer.render(framing, start);
        report(start == 54 ? "early" : "late", millisecondsOf([&] {
                                                   for (int frame = 1; frame <= frames; ++frame)
                                                       renderer.render(framing,
                                                                       start + 10.0 * frame / frames);
                                               }) / frames);
    }
}

void measureEngine(const Swarm& swarm)
{
    const SharedScene scene = compiled(swarm.project());
    report("seek", seekMilliseconds(scene));
    report("keyed", seekMilliseconds(compiled(swarm.keyedProject())));
    report("emitted", seekMilliseconds(compiled(swarm.emittedProject())));
    report("varied", seekMilliseconds(compiled(swarm.variedProject())));
    report("mixed", seekMilliseconds(compiled(swarm.mixedProject())));

    FrameRenderer renderer(scene, {});
    const Framing framing{.size = {Swarm::width, Swarm::height},
                          .view = stageToPicture({Swarm::width / 2.0, Swarm::height / 2.0}, 1),
                          .background = scene->settings().stage.background};
    report("render", medianMilliseconds([&](double time) { renderer.render(framing, time); }));

    const QTemporaryDir folder;
    const QString file = folder.filePath("swarm.epicycle");
    report("save", medianMilliseconds([&](double) {
               if (const auto fault = saveProjectFile(scene->project(), file))
                   throw std::runtime_error(fault->toStdString());
           }));
    report("load", medianMilliseconds([&](double) {
               if (!openProjectFile(file).scene)
                   throw std::runtime_error("the swarm does not load");
           }));
}

} // namespace epicycle::benchmarks
