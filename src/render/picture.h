#pragma once

#include "model/properties/color.h"
#include "render/image_formats/image_contents.h"
#include "render/image_formats/vector_art.h"

#include <QDateTime>
#include <QMap>
#include <map>
#include <memory>
#include <mutex>

class QPainter;

namespace epicycle {

/// An image file, ready to draw: pixels, an SVG, or the frames of an animation or an atlas. Threads may share
/// one.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// The file is read only if nothing holds a picture of it as it now is. `pixelsInOthers` is what the
    /// project's other pictures hold.
    static std::shared_ptr<const Picture> of(const QString& file, qint64 pixelsInOthers = 0);

    explicit Picture(const QString& file, qint64 pixelsInOthers = 0);
    /// Pixels that were made here, stretched to a size.
    Picture(QImage pixels, QSizeF size);

    /// Why the file could not be read; empty if it could.
    const QString& fault() const { return m_fault; }
    bool isPastLimit() const { return m_isPastLimit; }
    const ImageContents& contents() const { return m_contents; }
    QSizeF size() const { return m_contents.size; }
    qint64 pixelCount() const { return m_fault.isEmpty() ? m_contents.pixelCount : 0; }

    /// Its own file, and those that it refers to.
    QStringList files() const { return m_stamps.keys(); }
    /// Whether none of them has changed since it was read.
    bool isCurrent() const;

    bool isVector() const { return !m_svgFile.isEmpty(); }
    /// Null unless it is an SVG that is made of paths and gradients.
    const VectorArt* vectorArt() const;

    int frameCount() const { return static_cast<int>(m_contents.frames.size()); }
    /// How long its frames take to play. 0 for a still picture, and if the file gives them no times.
    double duration() const { return m_frameEnds.empty() ? 0 : m_frameEnds.back(); }
    /// It must have a duration.
    int frameAt(double time) const;

    /// Draws the part `source` of a frame, in the picture's pixels, into `target` of the same size, with its
    /// colours multiplied by the tint. Those of a silhouette are white until then.
    void paint(QPainter& painter, const QRectF& target, const QRectF& source, int frame, bool smooth,
               Color tint = {}, bool asSilhouette = false) const;

private:
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const QString& file);
    void read(const QString& file);
    /// A frame scaled by 2 to this power. Only an SVG is enlarged.
    QImage pixelsFor(int frame, int octave) const;

    QString m_fault;
    bool m_isPastLimit = false;
    bool m_isAtlas = false;
    QString m_svgFile;
    ImageContents m_contents;
    std::vector<double> m_frameEnds;
    QMap<QString, Stamp> m_stamps;

    // These are made when first needed.
    mutable std::recursive_mutex m_mutex;
    mutable std::map<std::pair<int, int>, QImage> m_scaled; ///< By frame and octave.
    mutable std::optional<VectorArt> m_vectorArt;
    mutable bool m_hasSoughtVectorArt = false;
    mutable bool m_isTooSlowToEnlarge = false;
};

} // namespace epicycle
