#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Makes a node into a ring, by writing ordinary actions, keys and entries of `vary`.
struct RingPreset {
    QString key;
    QString label;
    QString help;
    /// `isNew` is whether the circling action was made for it.
    void (*apply)(Draft& draft, const ActionRef& circling, bool isNew) = nullptr;
};

const std::vector<RingPreset>& ringPresets();

/// Whether a selected node circles nothing yet, so that its copies need a pivot.
bool needsPivot(const Scene& scene, const Selection& selection);

/// The pivot is for the nodes that circle nothing yet. A point is on the stage, and one of those nodes itself
/// stands for the point where it is.
void applyRingPreset(Draft& draft, const RingPreset& preset, const Pivot& pivot, double time);

} // namespace epicycle
