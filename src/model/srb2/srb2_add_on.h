#pragma once

#include "model/properties/property.h"
#include "model/properties/unknown_keys.h"
#include <array>

namespace epicycle {

/// How a project appears in Sonic Robo Blast 2. Maps and scripts depend on these, so they are saved with it.
struct Srb2AddOn {
    enum class Plane : std::uint8_t { Level, Upright };
    static constexpr std::array<Choice, 2> planes{{{"level", QT_TRANSLATE_NOOP("Model", "Seen from above")},
                                                   {"upright", QT_TRANSLATE_NOOP("Model", "Upright")}}};

    std::string prefix; ///< Of the names of its object types. If empty, it comes from the output's name.
    int thing = 4000;
    bool harmless = false;
    Plane plane = Plane::Level;
    std::string rider; ///< An object type, each object of which gets a hub that follows it.
    UnknownKeys unknown;

    bool operator==(const Srb2AddOn&) const = default;
    static const Properties<Srb2AddOn>& properties();

    static constexpr std::size_t longestPrefix = 20;
};

/// Why a text is not empty, and not one of the game's sprites with an optional frame.
std::optional<std::string> srb2SpriteError(std::string_view name);

} // namespace epicycle
