#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// What a ring's copies take turns at: its keys and plain actions, or if it has none, its circling.
std::vector<const Action*> clipsToStagger(const Node& node);
void setStagger(Node& node, double step);

/// The ring delay at which its copies take turns through one whole loop, and whether it has that.
double delayToFillLoop(const Node& node, const Animation& animation);
bool delayFillsLoop(const Node& node, const Animation& animation);

/// Makes each selected node, or each selected clip of one node, play a step later than the one before. With
/// just one selected, it does that to the copies of its ring.
void staggerSelection(Draft& draft, double step);

} // namespace epicycle
