#include "export/baking/changed_places.h"

#include "model/text.h"
#include "render/qt_conversions.h"

#include <ranges>

namespace epicycle {

void warnOfChangedPlaces(ExportJob& job)
{
    constexpr double samePlace = 0.5;
    const Scene& scene = job.scene();
    const Animation& animation = scene.animation();
    Evaluator& evaluator = job.drawListBuilder().evaluator();
    for (NodeIndex node = 0; job.framing().loops && node < std::ssize(scene.project().nodes); ++node) {
        const InstanceIndex first = scene.firstInstance(node);
        if (scene.node(node).copies == 1 || scene.instances()[first].emits
            || !job.drawListBuilder().isShown(node))
            continue;
        const Vec2 end = evaluator.placement(first, animation.duration).position();
        const auto missOf = [&](int copy) {
            return length(evaluator.placement(first + copy, animation.loopStart()).position() - end);
        };
        if (const double jump = missOf(0);
            jump > samePlace
            && std::ranges::any_of(std::views::iota(1, scene.node(node).copies),
                                   [&](int copy) { return missOf(copy) <= samePlace; }))
            job.warn(ExportJob::tr("its copies change places as %1 loops, so whatever the game fixes to one "
                                   "jumps by %2 px; whole turns avoid that")
                         .arg(toQt(inQuotes(animation.name)), toQt(roundedText(jump, 0))),
                     node);
    }
}

} // namespace epicycle
