#pragma once

#include "export/export_job.h"
#include "render/figure.h"

#include <map>

namespace epicycle {

/// Renders looks as the game's sprites: one pixel to a map unit, and each pixel solid or clear.
class Srb2Sprites {
public:
    struct Sprite {
        int firstImage = 0; ///< A flipbook's other frames follow it.
        double opacity = 1; ///< Of its most opaque pixel. The object's translucency stands in for it.
        bool losesShading = false; ///< Whether much of it was fainter than that.
    };

    explicit Srb2Sprites(ExportJob& job)
        : m_job(job)
    {
    }

    /// Each figure is rendered once in each paint. The node is named in any warning or error.
    Sprite spriteOf(const Figure& figure, const Paint& paint, NodeIndex node);

    /// PNG files, whose grAb chunks stand them on their bottom edge.
    const QByteArrayList& images() const { return m_images; }

private:
    Sprite render(const Figure& figure, const Paint& paint, NodeIndex node);

    ExportJob& m_job;
    std::map<std::pair<quint64, Paint>, Sprite> m_sprites; ///< By the figure's serial number, and its paint.
    QByteArrayList m_images;
};

} // namespace epicycle
