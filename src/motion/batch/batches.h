#pragma once

#include "motion/placement.h"
#include "motion/scene.h"

#include <functional>

namespace epicycle {

/// The Evaluator's quick way with what crowds are made of: instances whose one action is a running
/// rotate-around, orbit, spike ball or emit. It runs those actions' own formulas, so it gives the same bits
/// as the general way.
class Batches {
public:
    /// Gives an instance's placement at any time from 0 on.
    using LookUp = std::function<const Placement&(InstanceIndex, double time)>;

    /// The scene must outlive it.
    explicit Batches(const Scene& scene);
    ~Batches();

    /// Goes on filling in a frame that has `count` placements so far, until it meets one that it cannot do.
    void place(double time, std::span<Placement> frame, InstanceIndex& count, const LookUp& lookUp);

private:
    class State;

    std::unique_ptr<State> m_state;
};

} // namespace epicycle
