#include "editing/document/change.h"

#include <unordered_set>

namespace epicycle {

Change::Change(const Project& before, const Project& after)
    : m_before{before.settings}
    , m_after{after.settings}
{
    // The nodes of `after` that have yet to be matched. With no nodes added or removed, places tell enough.
    std::unordered_set<const Node*> toCome;
    const bool isInPlace = before.nodes.size() == after.nodes.size();
    if (!isInPlace) {
        for (const SharedNode& node : after.nodes)
            toCome.insert(node.get());
    }
    for (std::size_t i = 0, j = 0; i < before.nodes.size() || j < after.nodes.size();) {
        const bool hasOld = i < before.nodes.size();
        if (hasOld && j < after.nodes.size() && (!isInPlace || i == j) && before.nodes[i] == after.nodes[j]) {
            ++i;
            ++j;
        } else if (hasOld && (isInPlace ? i == j : !toCome.contains(before.nodes[i].get()))) {
            m_before.ownNodes.emplace_back(i, before.nodes[i]);
            ++i;
        } else {
            m_after.ownNodes.emplace_back(j, after.nodes[j]);
            toCome.erase(after.nodes[j++].get());
        }
    }
}

Project Change::patch(const Project& project, const Side& from, const Side& to)
{
    Project result{to.settings, {}};
    result.nodes.reserve(project.nodes.size() + to.ownNodes.size());
    auto leaving = from.ownNodes.begin();
    auto arriving = to.ownNodes.begin();
    for (std::size_t i = 0;; ++i) {
        for (; arriving != to.ownNodes.end() && arriving->first == result.nodes.size(); ++arriving)
            result.nodes.push_back(arriving->second);
        if (i == project.nodes.size())
            return result;
        if (leaving != from.ownNodes.end() && leaving->first == i)
            ++leaving;
        else
            result.nodes.push_back(project.nodes[i]);
    }
}

} // namespace epicycle
