#pragma once

#include "export/export_request.h"

namespace epicycle {

/// The most tics between two keyframes that the Lua's 32 bits can interpolate over, with room to spare.
constexpr int mostSrb2Tics = 42'000;

/// How long an export lasts in the game.
struct Srb2Span {
    int tics = 0;
    int introTics = 0; ///< Those among them that do not repeat.
    bool isCutShort = false; ///< A loop loses a frame or more, to end on a tic.

    static Srb2Span of(const ExportRequest& request);
};

/// Each event comes on the first tic at or after its time, in every lap that the span holds. The tic after
/// the last is the end.
std::vector<std::pair<int, QString>> eventsByTic(const ExportRequest& request, const Srb2Span& span);

} // namespace epicycle
