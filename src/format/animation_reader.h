#pragma once

#include "format/object_reader.h"
#include "model/project.h"

#include <map>

namespace epicycle {

/// The file's `animations`, or the one animation that the keys at its top level make.
std::vector<Animation> readAnimations(ObjectReader& project, const Json& json);

/// Sorts actions into their animations. Nodes are read as they come, and the list of animations may come
/// after them.
class ActionSorter {
public:
    /// For an action that names an animation, or none. Its serial must be its place in the node's list.
    void add(Action action, const Json* animation);
    /// Gives a node the actions added since the last.
    void giveTo(Node& node);
    /// To be called once the project has its settings. A name that they lack is an error.
    void finish(Project& project, Problems& problems) const;

private:
    std::map<std::string, std::size_t> m_numbers; ///< They stand in for places in the list until `finish`.
    std::map<std::size_t, std::vector<Action>> m_named;
    std::vector<Action> m_unnamed;
};

/// Makes locations count a node's actions as the file does, through all animations. The project must be as
/// read.
void countActionsAsInFile(Problems& problems, const Project& project);

} // namespace epicycle
