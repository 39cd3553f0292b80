#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// The file has a ring, a stagger, an arc and varied directions. A designer has shots a second, a spread and
// arms.

enum class EmitPattern : std::uint8_t { Stream, Burst, Spiral, Fountain };
constexpr std::array<Choice, 4> emitPatterns{{{"stream", QT_TRANSLATE_NOOP("Model", "Stream")},
                                              {"burst", QT_TRANSLATE_NOOP("Model", "Burst")},
                                              {"spiral", QT_TRANSLATE_NOOP("Model", "Spiral")},
                                              {"fountain", QT_TRANSLATE_NOOP("Model", "Fountain")}}};
EmitPattern emitPatternNamed(std::string_view key);

/// Has the selected nodes fired from the source. If there are none but the source and other shots, it makes a
/// bullet. A point for `source` is on the stage.
void addEmitter(Draft& draft, EmitPattern pattern, const Pivot& source, double time);

EmitPattern patternOf(const Node& node, const Action& action);
void setPattern(Node& node, int action, EmitPattern pattern, const Settings& settings);

/// The degrees over which the shots fan out. None for a spiral.
std::optional<double> spreadOf(const Node& node, const Action& action);
void setSpread(Node& node, int action, double degrees);

struct Spiral {
    int arms = 1;
    double twist = 0; ///< The degrees by which an arm turns in a shot's lifetime.

    static constexpr int mostArms = 360;
};
Spiral spiralOf(const Node& node, const Action& action);
/// Takes the nearest twist at which the last shot leads on to the first.
void setSpiral(Node& node, int action, Spiral spiral);

/// Keeps the rate of fire.
void setLifetime(Node& node, int action, double seconds);

/// A stream or a ripple that ran evenly through the copies still does, and a spiral keeps its arms.
void setCopies(Node& node, int copies);
/// The same, and a delay that filled the loop still does.
void resizeRing(Node& node, int copies, const Animation& animation);

} // namespace epicycle
