#pragma once

#include "model/project.h"

namespace epicycle {

/// The difference between two projects, holding only the nodes that differ. Every undo step is one of these.
class Change {
public:
    Change(const Project& before, const Project& after);

    Project applyTo(const Project& before) const { return patch(before, m_before, m_after); }
    Project revert(const Project& after) const { return patch(after, m_after, m_before); }

private:
    struct Side {
        Settings settings;
        std::vector<std::pair<std::size_t, SharedNode>>
            ownNodes; ///< Those that the other side lacks, by rising index.
    };

    static Project patch(const Project& project, const Side& from, const Side& to);

    Side m_before;
    Side m_after;
};

} // namespace epicycle
