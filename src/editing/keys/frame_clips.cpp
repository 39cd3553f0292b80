#include "editing/keys/frame_clips.h"

#include "editing/keys/key_clips.h"

namespace epicycle {

void playFrames(Draft& draft, std::span<const TimedFrame> frames, const std::string& name, double time)
{
    Keys keys;
    double length = 0;
    for (const auto& [frame, seconds] : frames) {
        keys.push_back({roundTime(length), static_cast<double>(frame), holdEase});
        length += seconds;
    }
    Action clip{Animate{"look.frame", std::move(keys)},
                {.start = roundTime(time),
                 .duration = roundTime(length),
                 .repeat = draft.animation().loop ? endless : 1}};
    clip.name = name;
    for (const NodeId& id : draft.selection().nodes) {
        if (!draft.node(id).look.as<shape::Image>())
            continue;
        Node& node = draft.edit(id);
        for (const Action* found : clipsOn(draft.scene().node(id), {Part::Look, "frame"})) {
            Timing& timing = node.find(found->serial)->timing;
            if (hasReached(timing.start, time))
                draft.remove(ActionRef{id, found->serial});
            else if (timing.repeat == endless)
                timing.repeat =
                    std::max(1.0, std::ceil((time - timing.playsFrom()) / timing.duration - timeTolerance));
        }
        draft.add(id, clip);
    }
}

} // namespace epicycle
