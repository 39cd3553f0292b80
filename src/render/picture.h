#pragma once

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
    explicit Picture(const QString& file);

    /// Why the file could not be read; empty if it could.
    const QString& fault() const { return m_fault; }
    bool isPastLimit() const { return m_isPastLimit; }
    QSizeF size() const { return m_size; }
    bool isVector() const { return m_vector != nullptr; }

    /// Draws the part `source`, in the picture's pixels, into `target`.
    void paint(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth) const;

private:
    void readVector(const QString& file);
    void readPixels(const QString& file);

    /// Sets the fault if the size is too large.
    bool fitsLimits();
    void refuse(const QString& why);

    QString m_fault;
    bool m_isPastLimit = false;
    QSizeF m_size;
    QImage m_pixels;
    std::shared_ptr<QSvgRenderer> m_vector;
    mutable QList<QImage> m_halvings; ///< Made when first needed, for drawing small without shimmer.
};

} // namespace epicycle
