#pragma once

#include "export/framing.h"
#include "render/draw_list_builder.h"
#include "render/painting/long_line_cache.h"

namespace epicycle {

class ExportJob;

/// Paints a scene into pictures. Each thread needs its own.
class FrameRenderer {
public:
    FrameRenderer(const SharedScene& scene, const QString& imageFolder);

    Evaluator& evaluator() { return m_drawListBuilder.evaluator(); }

    /// With straight alpha, as files store it. Null if there is no memory for it. Throws an ExportError if
    /// the frame is past the limit for trails.
    QImage render(const Framing& framing, double time, const CancelCheck& checkCancelled = neverCancelled);

    struct Preview {
        QImage image;
        bool isComplete = true;
    };

    /// The same, but it leaves out what would keep the user waiting.
    Preview preview(const Framing& framing, double time);

private:
    FigureLibrary m_library;
    DrawListBuilder m_drawListBuilder;
    LongLineCache m_longLines;
};

/// The whole of a frame. Throws an ExportError if it is past the limit for trails.
DrawList exactDrawList(DrawListBuilder& builder, const Framing& framing, double time,
                       const CancelCheck& checkCancelled);

/// Gives clear pixels the colour of the nearest painted ones. Filtering and video's coarse colour mix the
/// two, and would otherwise darken every edge.
void bleedColors(QImage& image, const CancelCheck& checkCancelled = neverCancelled);

/// A pass over an export's frames, which renders on all cores and holds only one frame for each.
struct FramePass {
    using Handler = std::function<void(std::int64_t frame, QImage& image)>;

    std::int64_t stride = 1;
    Handler inParallel; ///< Called on the thread that rendered the frame.
    Handler inOrder; ///< Then called on the thread that runs the pass.

    void run(ExportJob& job) const;
};

/// Counted from the project's time 0, so that the parts of a split export fit together.
QString frameFileName(const QString& prefix, const Framing& framing, std::int64_t frame);

} // namespace epicycle
