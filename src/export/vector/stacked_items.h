#pragma once

#include "export/vector/trail_cutter.h"

#include <map>

namespace epicycle {

struct FrameRun {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// Something with a place of its own in the draw order.
struct StackedItem {
    enum class Kind : std::uint8_t { Route, Trail, Link, Body };

    Kind kind = Kind::Body;
    InstanceIndex instance = noIndex;
    TrailPiece trail;
    std::size_t routePiece = 0;
    bool isRouteShared = false;
    std::int64_t rank = 0; ///< In the order that the first frame would have without depth.
    std::map<int, std::vector<FrameRun>> framesAtLevel;
};

/// All that the export draws. Throws, quickly, if its trails and chains pass their limit.
std::vector<StackedItem> listItems(ExportJob& job, VectorFormat format);

/// Finds each one's rank, and the level that keeps it in order on each frame.
void stackItems(ExportJob& job, std::span<StackedItem> items);

} // namespace epicycle
