#pragma once

#include "model/math/geometry.h"
#include "model/math/timing.h"
#include "model/properties/color.h"

#include <QSize>

namespace epicycle {

/// Which frames an export holds, and how the stage sits in them.
struct Framing {
    double fps = 60;
    std::int64_t firstFrame = 0; ///< Counted from the project's time 0.
    std::int64_t frameCount = 0;
    bool loops = false;
    std::int64_t introFrames = 0; ///< Those that come before the part that repeats.
    double latestTime = endless; ///< A frame that would come after this shows this time.
    QSize size;
    Affine view; ///< From the stage to the picture.
    Color background;

    double zoom() const { return view.xAxis.x; }
    bool isOpaque() const { return background.alpha == 255; }
    double duration() const { return static_cast<double>(frameCount) / fps; }

    /// The project's time at a frame, which is counted from the export's first.
    double timeOf(std::int64_t frame) const
    {
        return std::min(static_cast<double>(firstFrame + frame) / fps, latestTime);
    }
};

} // namespace epicycle
