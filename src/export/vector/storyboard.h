#pragma once

#include "export/baking/joint.h"
#include "export/vector/drawing.h"
#include "export/vector/trail_cutter.h"

namespace epicycle {

/// A figure or a piece of a trail, fixed to a joint.
struct Layer {
    InstanceIndex instance = noIndex; ///< None for the background.
    JointIndex joint = noIndex; ///< None for the picture's own space.
    std::shared_ptr<const SharedMotion> motion; ///< Within the joint. Layers that share one share their look.

    /// Counted from the export's first frame. Outside them the opacity is 0.
    std::int64_t firstFrame = 0;
    std::int64_t endFrame = 0;
    Track opacity = Track::constant(1); ///< With the ancestors' applied.

    SharedFigure figure;
    Paint paint;
    std::shared_ptr<const Drawing>
        keyed; ///< If its look has keys, this stands in for the outline and the paint.
    int flipbookFrame = 0;
    double magnification = 1; ///< The most picture pixels that a unit of the figure covers.
    bool isDistorted = false; ///< Whether the figure is ever scaled unevenly.

    /// Layers that differ only in their joints, and whose opacity has many keyframes, have the same number.
    int sharedFade = noIndex;

    TrailPiece trail; ///< If it has no figure.

    Drawing drawing() const { return keyed ? *keyed : Drawing::still(*figure, paint); }
};

/// An export as vectors and keyframes, from which Lottie and SVG are both written.
struct Storyboard {
    std::vector<Joint> joints;
    std::vector<Layer> layers; ///< From back to front. What changes places is in several, shown in turn.
};

/// Takes the job's progress up to 0.9.
Storyboard makeStoryboard(ExportJob& job, VectorFormat format);

/// The pixels with which to embed a figure that is a picture. An SVG's are enough for its magnification, and
/// so are any that are `enlarged`.
QSize embeddedSize(const Figure& figure, bool enlarged, double magnification);

/// One frame of an image, a glow or emoji as a PNG in a data URL, at `size`.
QString pngDataUrl(const Figure& figure, int flipbookFrame, QSize size, Color tint = {});

} // namespace epicycle
