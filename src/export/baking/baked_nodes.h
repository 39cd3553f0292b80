#pragma once

#include "export/baking/rig.h"

namespace epicycle {

/// One node of a game's tree, with its keyframes. It has y up, and degrees clockwise.
struct BakedNode {
    struct Property {
        const char* name; ///< As the players spell it.
        Track track;
        bool isNeeded = true; ///< If not, it stays as a game would have it anyway.
    };

    enum class Kind : std::uint8_t { Body, Link, Picture };

    QString name; ///< Among its siblings. A ring's later copies end in #1, #2 and so on.
    Kind kind = Kind::Body;
    InstanceIndex instance = noIndex;
    int depth = 0; ///< In the tree.
    int parent = noIndex; ///< An earlier node, as is `copyOf`.
    int copyOf = noIndex;
    int picture = noIndex; ///< In the atlas.
    bool isInCopy = false; ///< Whether it or an ancestor is a copy, which the game need not make.
    bool isOptional = false; ///< A bare pivot.
    std::vector<Property> properties; ///< Without those that stay at their defaults in every animation.

    void add(const char* property, const Track& track, double unset = 0)
    {
        properties.push_back({property, track, !track.isConstant() || track.first() != unset});
    }
};

struct BakedAnimation {
    QString name;
    double duration = 0;
    bool loops = false;
    double loopFrom = 0;
    std::vector<Marker> events;
    std::vector<BakedNode> nodes; ///< With parents before their children.
};

/// Turns the job's open animation into keyframes on a tree of nodes. Each engine adds what it can carry.
class NodeBaker {
public:
    /// With an arm, a position may be given as x and y plus a radius at an angle, if that takes fewer
    /// keyframes.
    enum class Position : std::uint8_t { Plain, MayHaveArm };

    NodeBaker(ExportJob& job, Position position);

    ExportJob& job() { return m_job; }
    Rig& rig() { return m_rig; }

    /// One for each instance that is shown or carries one that is, with its position, rotation and scale.
    std::vector<BakedNode> bodies();

    // These three read a function of the project's time. One that is not `changing` is read only once.
    Track trackOf(bool changing, double tolerance, const std::function<double(double)>& valueAt) const;
    Track stepsOf(bool changing, const std::function<int(double)>& valueAt) const;
    /// Adds red, green and blue. They are all needed or none, since players set them together.
    void addTint(BakedNode& node, bool changing, const std::function<Color(double)>& tintAt) const;

    /// A track of steps for each of the numbers that `numbersFor` makes of each frame's draw order.
    std::vector<Track> followDrawOrder(
        const std::function<std::vector<int>(std::span<const InstanceIndex> order, double time)>& numbersFor);

private:
    std::vector<bool> findBarePivots() const;
    void addPose(BakedNode& node);

    ExportJob& m_job;
    Position m_position;
    Rig m_rig;
};

/// `bake` must give the same nodes for each animation. All then get the same properties, so that none leaves
/// behind what another has changed.
std::vector<BakedAnimation> bakeAnimations(ExportJob& job, NodeBaker::Position position,
                                           const std::function<std::vector<BakedNode>(NodeBaker&)>& bake);

} // namespace epicycle
