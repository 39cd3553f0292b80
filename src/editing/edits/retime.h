#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Moves the project's end. An outro stays with the end and keeps its length; what ran up to the end, or up
/// to the outro, stretches so that it still does.
void setDuration(Project& project, double duration);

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

/// What a ring's copies take turns at: its keys and plain actions, or if it has none, its circling.
std::vector<const Action*> clipsToStagger(const Node& node);
void setStagger(Node& node, double step);

/// Makes each selected node, or each selected clip of one node, play a step later than the one before. With
/// just one selected, it does that to the copies of its ring.
void staggerSelection(Draft& draft, double step);

} // namespace epicycle
