#pragma once

#include "model/properties/property.h"
#include "model/properties/unknown_keys.h"

namespace epicycle {

/// An event, which a game or a page receives.
struct Marker {
    double time = 0;
    std::string name;
    UnknownKeys unknown;

    bool operator==(const Marker&) const = default;
    static const Properties<Marker>& properties();
};

/// All of an animation but its actions, which the nodes have.
struct Animation {
    std::string name = "main";
    double duration = 4;
    bool loop = false;
    double loopFrom = 0;
    std::vector<Marker> markers;
    UnknownKeys unknown;
    /// Tells it from the others while they are renamed and moved. It is neither saved nor compared.
    int serial = 0;

    bool operator==(const Animation& other) const
    {
        return name == other.name && duration == other.duration && loop == other.loop
               && loopFrom == other.loopFrom && markers == other.markers && unknown == other.unknown;
    }
    static const Properties<Animation>& properties();

    bool hasIntro() const { return loop && loopFrom > 0; }
    /// Whether its end comes before its start, as it does in a loop with no intro.
    bool wraps() const { return loop && loopFrom == 0; }
    /// The part that repeats, or all of it.
    double loopStart() const { return loop ? loopFrom : 0; }
    double loopLength() const { return duration - loopStart(); }

    /// The time that a look back sees: before 0 it wraps if the animation does, and otherwise stays at 0.
    double lookBack(double time) const { return time >= 0 ? time : lookBeforeZero(time); }
    double lookBeforeZero(double time) const;
    /// The time that shows after it has played for so long.
    double timeAfter(double elapsed) const;

    /// The markers that it reaches, in order of time.
    std::vector<Marker> events() const;
};

/// The place of the one with this name, or else a message that offers the nearest.
std::variant<std::size_t, std::string> findAnimation(std::span<const Animation> animations,
                                                     std::string_view name);

} // namespace epicycle
