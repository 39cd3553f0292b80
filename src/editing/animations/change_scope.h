#pragma once

#include "motion/scene.h"

namespace epicycle {

/// Whom a change is for.
enum class ChangeScope : std::uint8_t { OpenAnimation, Scene, ListOfAnimations };

/// A change to both the open animation and what all of them share counts as the scene's.
ChangeScope scopeOf(const Project& before, const Project& after);
/// Whether the open animation's own actions or settings differ, on the nodes that both projects have.
bool changesOpenAnimation(const Scene& before, const Project& after);

} // namespace epicycle
