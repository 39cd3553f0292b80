#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// What Stretch works on: the selected clips and keys, or else the selected nodes, or else everything.
struct TimeSpan {
    double from = 0;
    double until = 0;
    bool hasSpikeBall = false;
};
TimeSpan spanToStretch(const Scene& scene, const Selection& selection);
/// Makes that last so many times as long, from where it begins.
void stretchTime(Draft& draft, double factor);
/// What to tell of a span that has a spike ball.
QString spikeBallsCannotStretch();

} // namespace epicycle
