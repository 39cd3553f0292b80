#pragma once

#include "motion/cancel_check.h"
#include "motion/evaluator.h"

namespace epicycle {

/// How far a node ends from where it began. Whatever is within the tolerance is 0.
struct SeamMiss {
    NodeIndex node = noIndex;
    double distance = 0; ///< Pixels.
    double rotation = 0; ///< Degrees.
    double scale = 0; ///< As a share of the size.
    double opacity = 0;
    double flipbookFrames = 0;
    std::string_view
        keyed; ///< The label of a property of its look or its lines that ends with another value.

    /// Such as "12.5 px and 90°".
    std::string amounts() const;
    /// Such as "ends 12.5 px from its start, with another fill".
    std::string description() const;
};

/// Null unless the node's image has several frames, and runs through them.
const shape::Image* runningFlipbook(const Node& node);

/// How many of its frames a flipbook is from a whole number of plays, or 0 if that is too little to see.
double flipbookMiss(const shape::Image& flipbook, double framesPlayed, double fps);

/// The time of the frame after the last, and of the loop's first frame, which shows in its place.
double timeOfSeam(const Settings& settings);
double startOfLoop(const Settings& settings);

/// Compares the frame after the last with the loop's first, to see whether an animation loops without a seam.
class SeamFinder {
public:
    /// Spike balls that run to the project's end are taken to carry on.
    explicit SeamFinder(const SharedScene& scene, CancelCheck checkCancelled = neverCancelled);

    /// In file order; empty when the loop is seamless.
    std::vector<SeamMiss> misses();

    /// Whether the pose at another time matches that frame. Made to be quick when asked about many times in
    /// turn, so in a very dense ring it stops looking for copies that change places.
    bool closesAt(double time);

private:
    using Cell = std::pair<int, int>;

    /// What can be seen of an instance at one time.
    struct Appearance {
        Pose pose;
        double flipbookFrame = 0; ///< Counted from time 0, with the part of a frame.
        bool isVisible = true;
        InstanceIndex instance = noIndex;
        double symmetry = 360; ///< A turn by this much cannot be seen.
        std::vector<double>
            routeReach; ///< How far its route, if it has one, reaches in each of a few directions.
        std::vector<Components> keyedValues; ///< For each of its node's channels that is not of its pose.
        double z = 0;
    };

    Appearance appearanceOf(InstanceIndex instance, double time);
    SeamMiss difference(NodeIndex node, const Appearance& first, const Appearance& last) const;
    std::optional<SeamMiss> missOf(NodeIndex node, double time);
    bool surelyMisses(NodeIndex node, double time);

    /// The copy in the first frame that looks the same and is not taken, or noIndex. The search begins at
    /// `from`, and goes round the ring.
    int placeOf(NodeIndex node, const Appearance& last, int from, const std::vector<bool>& taken) const;

    Evaluator m_evaluator;
    CancelCheck m_checkCancelled;
    std::vector<bool> m_hidden;
    std::vector<bool> m_startsInView; ///< For each node, whether all its copies plainly show at first.
    bool m_hasHeights = false; ///< Without any, depth alone does not count.
    std::vector<Appearance> m_firstFrame;
    /// For each node, its copies in the order of the cells of a grid in which they begin.
    std::vector<std::pair<Cell, int>> m_copiesByCell;
    NodeIndex m_lastMissed = 0;
    InstanceIndex m_lastUnmatched = noIndex;
    std::unordered_map<NodeIndex, int> m_lateMisses; ///< How often only the whole ring showed a miss.
};

} // namespace epicycle
