#pragma once

#include "model/properties/property.h"
#include "model/properties/unknown_keys.h"

namespace epicycle {

/// How a project appears in Sonic Robo Blast 2. Maps and scripts depend on these, so they are saved with it.
struct Srb2AddOn {
    std::string prefix; ///< Of the names of its object types. If empty, it comes from the output's name.
    int thing = 4000;
    bool harmless = false;
    UnknownKeys unknown;

    bool operator==(const Srb2AddOn&) const = default;
    static const Properties<Srb2AddOn>& properties();

    static constexpr std::size_t longestPrefix = 20;
};

} // namespace epicycle
