#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"

namespace epicycle {

/// One of a game's nodes, as both cocos2d exports describe it to their player.
struct CocosPart {
    struct Property {
        const char* name; ///< As the players spell it.
        Track track;
        bool isNeeded = true; ///< If not, it stays as a game would have it anyway.
    };

    QString name; ///< Among its siblings. A ring's later copies end in #1, #2 and so on.
    int depth = 0; ///< In the tree.
    int parent = noIndex; ///< An earlier part, as is `copyOf`.
    int copyOf = noIndex;
    bool isInCopy = false; ///< Whether it or an ancestor is a copy, which the game need not make.
    bool isOptional = false;

    std::vector<Property> properties; ///< Without those that stay at their defaults.
};

struct CocosAnimation {
    QString name;
    double duration = 0;
    bool loops = false;
    double loopFrom = 0;
    std::vector<Marker> events;
    std::vector<CocosPart> parts; ///< The nodes that are shown, with parents before their children.
};

/// All have the same parts with the same properties, so that none leaves behind what another has changed.
std::vector<CocosAnimation> makeCocosAnimations(ExportJob& job);

} // namespace epicycle
