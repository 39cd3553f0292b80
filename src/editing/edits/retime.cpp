#include "editing/edits/retime.h"

namespace epicycle {

void setDuration(Project& project, double duration)
{
    const auto follows = [&](const Action& action) {
        const Timing& timing = action.timing;
        return timing.duration > 0 && isSameTime(timing.end(), project.settings.duration)
               && !hasReached(timing.start, duration);
    };
    for (SharedNode& shared : project.nodes) {
        if (std::ranges::none_of(shared->actions, follows))
            continue;
        auto node = std::make_shared<Node>(*shared);
        for (Action& action : node->actions) {
            if (follows(action))
                action.timing.duration = (duration - action.timing.start) / action.timing.repeat;
        }
        shared = std::move(node);
    }
    project.settings.duration = duration;
}

} // namespace epicycle
