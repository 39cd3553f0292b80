#pragma once

#include "epicycle/runtime.h"
#include "motion/scene.h"

namespace epicycle::runtime {

/// Reads bodies' looks without allocating, in any animation of one project.
class LookReader {
public:
    explicit LookReader(const Scene& scene);

    /// Its varied and keyed values, without its texts or its path.
    Look valuesAt(const Scene& scene, Body body, double time) const;
    /// Those values, with the rest.
    Animation::Look whole(const Look& values, const Scene& scene, Body body, double time) const;

private:
    struct Entry {
        Look bare;
        std::vector<Animation::Look::PathPoint> path;
    };

    std::vector<Entry> m_entries; ///< For each node.
};

} // namespace epicycle::runtime
