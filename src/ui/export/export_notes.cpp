#include "ui/export/export_notes.h"

#include "editing/wording.h"
#include "export/look_warnings.h"
#include "render/qt_conversions.h"

namespace epicycle {

QString ExportNotes::summary(const ExportRequest& request)
{
    if (request.validationError())
        return {};

    QStringList lines;
    if (const Framing framing = request.framing(); request.format->hasPictures)
        lines << (request.frameCount() == 1 ? tr("%1 frame at %2 fps · %3 s · %4 × %5 px")
                                            : tr("%1 frames at %2 fps · %3 s · %4 × %5 px"))
                     .arg(request.frameCount())
                     .arg(Wording::number(framing.fps, 3),
                          Wording::number(static_cast<double>(request.frameCount()) / framing.fps))
                     .arg(framing.size.width())
                     .arg(framing.size.height());
    if (request.format->describe)
        lines << request.format->describe(request);
    const auto hasFadingTrail = [](const SharedNode& node) {
        return node->trail.style == Trail::Style::Fading;
    };
    if (request.format->hasKeyframes)
        lines << (request.format->hasPictures
                          && std::ranges::any_of(request.scene->project().nodes, hasFadingTrail)
                      ? tr("Fading trails take the most room, above all on orbits with keys or a far size.")
                      : tr("More tolerance gives fewer keyframes."));
    return lines.join('\n');
}

QStringList ExportNotes::ofNodes(const Scene& scene, const Problems& warnings)
{
    constexpr std::size_t mostListed = 4;
    QStringList lines;
    for (const Problem& problem : std::span(warnings).first(std::min(warnings.size(), mostListed)))
        lines << tr("%1: %2.").arg(Wording::nodeName(scene, problem.location.node), toQt(problem.message));
    if (warnings.size() > mostListed)
        lines << tr("And %1 more like these.").arg(warnings.size() - mostListed);
    return lines;
}

QString ExportNotes::cautions(const ExportRequest& request)
{
    if (request.validationError())
        return {};

    QStringList lines;
    for (const QString& warning : request.preflightWarnings())
        lines << Wording::sentence(warning);
    lines << ofNodes(*request.scene, findLookWarnings(request));
    if (request.framing().loops
        && (!hasReached(request.scene->animation().loopFrom, request.options.from)
            || !hasReached(request.options.to.value_or(endless), request.scene->animation().duration)))
        lines << tr("This is not the whole loop, so it may jump as it repeats.");
    return lines.join('\n');
}

} // namespace epicycle
