#pragma once

#include "export/baking/keyframes.h"
#include "export/srb2/srb2_balls.h"
#include "export/srb2/srb2_span.h"
#include "export/srb2/srb2_sprites.h"

namespace epicycle {

/// One object in the map. The game has no parents, so all of it is on the stage.
struct Srb2Part {
    struct Property {
        const char* name; ///< As the Lua spells it.
        Track track; ///< Over tics.
    };

    InstanceIndex instance = noIndex;
    bool isBead = false; ///< Of the instance's chain.
    double share = 0; ///< For a bead, how far along that it is.
    std::vector<Property> properties; ///< Without those that stay at their defaults.
    std::optional<BallRun> ball;

    /// A ball is only as exact as its centre, so a centre has a place for each tic instead of keyframes. It
    /// stays at the last.
    std::vector<Vec2> path;
    std::optional<Vec2> before; ///< Where it was a tic before the first, if a lagging ball needs to know.
};

/// What all of a node's copies share, in one animation.
struct Srb2Type {
    NodeIndex node = noIndex;
    bool isBead = false;
    srb2::Fixed speed = 0;
    bool isSpiked = false; ///< It is seen, and looks or moves like a spike ball.
    bool hurts = false;
    QSizeF size;
};

struct Srb2Animation {
    QString name;
    Srb2Span span;
    bool loops = false;
    std::vector<std::pair<int, QString>> events; ///< By tic, of which the one after the last is the end.
    std::vector<Srb2Type> types;
    std::vector<Srb2Part> parts; ///< In the order in which they must think.
};

constexpr std::size_t mostSrb2Types = 1000; // The game has 1,024 free slots for all add-ons together.
[[noreturn]] void throwTooManyTypes();

/// Of the job's open animation.
Srb2Animation makeSrb2Animation(ExportJob& job, Srb2Sprites& sprites);

} // namespace epicycle
