#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"

namespace epicycle {

/// One of a game's nodes, as both cocos2d exports describe it to their player.
struct CocosPart {
    struct Property {
        const char* name; ///< As the players spell it.
        Track track;
    };

    QString name; ///< Among its siblings. A ring's later copies end in #1, #2 and so on.
    int depth = 0; ///< In the tree.
    int parent = noIndex; ///< An earlier part, as is `copyOf`.
    int copyOf = noIndex;
    bool isInCopy = false; ///< Whether it or an ancestor is a copy, which the game need not make.
    bool isOptional = false;
    bool isTinted = false;
    std::vector<Property> properties; ///< Without those that stay at their defaults.
};

/// The nodes that are shown, with parents before their children. Takes the job's progress up to 0.9.
std::vector<CocosPart> makeCocosParts(ExportJob& job);

} // namespace epicycle
