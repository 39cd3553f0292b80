#pragma once

#include "export/vector/storyboard.h"

#include <QTemporaryDir>

namespace epicycle::testing {

inline Storyboard storyboardOf(const SharedScene& scene, const ExportOptions& options = {},
                               VectorFormat format = VectorFormat::Svg)
{
    const QTemporaryDir folder;
    const ExportRequest request{scene, {}, exportFormatNamed("svg"), folder.filePath("out.svg"), options};
    const ExportProgress progress;
    const std::atomic<bool> cancelled;
    Problems problems;
    ExportJob job(request, progress, cancelled, problems);
    return makeStoryboard(job, format);
}

/// From the layer's space to the picture.
inline Affine transformOf(const Storyboard& board, const Layer& layer, double time)
{
    Affine transform;
    for (const Joint& joint : layer.motion ? layer.motion->joints : std::vector<Joint>())
        transform = transform * joint.transformAt(time);
    for (JointIndex joint = layer.joint; joint != noIndex; joint = board.joints[joint].parent)
        transform = board.joints[joint].transformAt(time) * transform;
    return transform;
}

} // namespace epicycle::testing
