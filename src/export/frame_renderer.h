#pragma once

#include "export/framing.h"
#include "render/illustrator.h"

namespace epicycle {

class ExportJob;

/// Paints a scene into pictures. Each thread needs its own.
class FrameRenderer {
public:
    FrameRenderer(const SharedScene& scene, const QString& imageFolder);

    Evaluator& evaluator() { return m_illustrator.evaluator(); }

    /// With straight alpha, as files store it. Null if there is no memory for it.
    QImage render(const Framing& framing, double time);

private:
    FigureLibrary m_library;
    Illustrator m_illustrator;
};

/// Gives clear pixels the colour of the nearest painted ones. Filtering and video's coarse colour mix the
/// two, and would otherwise darken every edge.
void bleedColors(QImage& image);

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
