#pragma once

#include "export/svg/smil_writer.h"
#include "export/vector/drawing.h"
#include "export/vector/trail_leg.h"

namespace epicycle {

/// Writes outlines and strokes as SVG elements.
class SvgShapeWriter : public SmilWriter {
public:
    using SmilWriter::SmilWriter;
    using TrackedAttributes = std::vector<TrackedAttribute>;

    /// The track must outlive the result. `first` is where in its rows the colour begins.
    static TrackedAttribute colorAttribute(const QString& name, const ListTrack& rgb, std::size_t first = 0);

    /// For use within <defs>.
    void defineOutline(const QString& id, const Drawing& drawing, double magnification);
    void defineLeg(const QString& id, const TrailLeg& leg, double zoom);

    void writeBands(const QString& legId, const TrailPiece& piece, double zoom);

private:
    void defineGradient(const QString& id, const Drawing& drawing, const ListTrack& colors);
    void writePath(const TrackedAttributes& attributes, Attributes fixed = {});
    void writePatternedStroke(const QString& id, const Drawing& drawing, const TrackedAttribute& data,
                              double length);
};

} // namespace epicycle
