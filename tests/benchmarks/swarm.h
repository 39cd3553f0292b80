#pragma once

#include "model/project.h"

namespace epicycle::benchmarks {

/// A tenth of the bodies are planets that circle the stage's centre, and nine moons circle each. Every body
/// is its own node, with its own radius and speed, and is a disc 8 to 16 pixels wide.
struct Swarm {
    static constexpr double duration = 10;
    static constexpr double fps = 60;
    static constexpr int width = 1280;
    static constexpr int height = 720;
    static constexpr Color color{0x4b, 0x8d, 0xff};

    struct Body {
        int planet = -1; ///< The body that it circles, which comes earlier.
        Vec2 arm; ///< From what it circles, at the start.
        double angle = 0; ///< Swept in the whole duration.
        double size = 0;
    };

    explicit Swarm(int count);

    Project project() const;

    /// The moons are in equal parts eased, with every ease in turn, on Kepler orbits, and lagging spike
    /// balls.
    Project mixedProject() const;
    /// Each body is on an orbit whose radius has keys, and has keys on its colour.
    Project keyedProject() const;
    /// As many shots in flight, in a spiral from a boss that moves and turns.
    Project emittedProject() const;
    /// As many copies in one ring, each with its own place, colour and size.
    Project variedProject() const;

    /// With a second animation, in which every body turns the other way.
    Project projectWithTwoAnimations() const;
    /// Each body has so many keys on its opacity.
    Project projectWithKeys(int count) const;

    std::vector<Body> bodies;
};

} // namespace epicycle::benchmarks
