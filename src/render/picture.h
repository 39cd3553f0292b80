#pragma once

#include "model/properties/color.h"

#include <QCoreApplication>
#include <QImage>

#include <memory>

class QPainter;
class QSvgRenderer;

namespace epicycle {

/// The contents of an image file: PNG, JPEG or SVG.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// `pixelsInOthers` is what the project's other pictures hold, since there is a limit on them all
    /// together.
    explicit Picture(const QString& file, qint64 pixelsInOthers = 0);

    /// Why the file could not be read; empty if it could.
    const QString& fault() const { return m_fault; }
    bool isPastLimit() const { return m_isPastLimit; }
    QSizeF size() const { return m_size; }
    qint64 pixelCount() const { return qint64{m_pixels.width()} * m_pixels.height(); }
    bool isVector() const { return m_vector != nullptr; }

    /// Draws the part `source`, in the picture's pixels, into `target`, with its colours multiplied by the
    /// tint.
    void paint(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth,
               Color tint = {}) const;

private:
    void paintTinted(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth,
                     Color tint) const;
    void readVector(const QString& file);
    void readPixels(const QString& file, qint64 pixelsInOthers);

    /// Sets the fault if the size is too large.
    bool fitsLimits(qint64 pixelsInOthers = 0);
    void refuse(const QString& why);

    QString m_fault;
    bool m_isPastLimit = false;
    QSizeF m_size;
    QImage m_pixels;
    std::shared_ptr<QSvgRenderer> m_vector;
    mutable QList<QImage> m_halvings; ///< Made when first needed, for drawing small without shimmer.
};

} // namespace epicycle
