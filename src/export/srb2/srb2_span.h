#pragma once

#include "export/export_request.h"

namespace epicycle {

/// The most tics between two keyframes that the Lua's 32 bits can interpolate over, with room to spare.
constexpr int mostSrb2Tics = 42'000;

/// How long an export lasts in the game.
struct Srb2Span {
    int tics = 0;
    bool isCutShort = false; ///< A loop loses a frame or more, to end on a tic.

    static Srb2Span of(const ExportRequest& request);
};

} // namespace epicycle
