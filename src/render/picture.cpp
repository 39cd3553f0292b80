#include "render/picture.h"

#include "model/math/timing.h"
#include "render/image_formats/atlas_reader.h"
#include "render/image_formats/pixel_reader.h"
#include "render/image_formats/svg_reader.h"
#include "render/painting/layers.h"

#include <QFileInfo>
#include <QPainter>
#include <cmath>
#include <span>

namespace epicycle {
namespace {

// By hand, since QPainter's Multiply mode would also paint where the picture is clear.
void multiply(QImage& image, Color tint, bool whitens)
{
    const QRgb factors = qPremultiply(qRgba(tint.red, tint.green, tint.blue, tint.alpha));
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel = whitens ? qAlpha(pixel) * 0x01010101U : pixel;
        const auto product = [&](int (*channel)(QRgb)) {
            return (channel(pixel) * channel(factors) + 127) / 255;
        };
        pixel = qRgba(product(qRed), product(qGreen), product(qBlue), product(qAlpha));
    }
}

bool isOnWholePixels(const QRectF& box)
{
    return std::ranges::all_of(std::array{box.left(), box.top(), box.right(), box.bottom()},
                               [](double edge) { return std::abs(std::remainder(edge, 1)) < 1e-3; });
}

} // namespace

std::shared_ptr<const Picture> Picture::of(const QString& file, qint64 pixelsInOthers)
{
    static std::mutex mutex;
    static QHash<QString, std::weak_ptr<const Picture>> known;
    const std::scoped_lock lock(mutex);
    auto picture = known.value(file).lock();
    // One that passed the limit only with another project's images may fit now, and the other way round.
    if (!picture || !picture->isCurrent()
        || picture->m_contents.pixelCount + std::max(pixelsInOthers, picture->m_contents.pixelsInOthers)
               > 2 * ImageContents::mostPixels) {
        picture = std::make_shared<const Picture>(file, pixelsInOthers);
        known.insert(file, picture);
    }
    return picture;
}

Picture::Picture(const QString& file, qint64 pixelsInOthers)
{
    m_contents.pixelsInOthers = pixelsInOthers;
    m_stamps.insert(file, stampOf(file));
    try {
        read(file);
    } catch (const ImageFault& fault) {
        m_fault = fault.what();
        m_isPastLimit = fault.isPastLimit;
        m_contents.frames.clear();
    }
    for (const QString& other : std::as_const(m_contents.otherFiles))
        m_stamps.insert(other, stampOf(other));
    const auto isTimed = [](const ImageContents::Frame& frame) { return frame.seconds > 0; };
    if (frameCount() > 1 && std::ranges::all_of(m_contents.frames, isTimed)) {
        for (const ImageContents::Frame& frame : m_contents.frames)
            m_frameEnds.push_back(duration() + frame.seconds);
    }
}

Picture::Picture(QImage pixels, QSizeF size)
{
    m_contents.size = size;
    m_contents.add({std::move(pixels), {}, 0});
}

void Picture::read(const QString& file)
{
    if (!QFileInfo(file).isFile())
        throw ImageFault(tr("the file is missing"));
    if (file.endsWith(".svg", Qt::CaseInsensitive) || QImageReader::imageFormat(file).startsWith("svg")) {
        readSvg(file, m_contents);
        m_svgFile = file;
    } else if (file.endsWith(".json", Qt::CaseInsensitive)) {
        readAtlas(file, m_contents);
        m_isAtlas = true;
    } else {
        readPixels(file, m_contents);
    }
}

Picture::Stamp Picture::stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

bool Picture::isCurrent() const
{
    return std::all_of(m_stamps.keyBegin(), m_stamps.keyEnd(),
                       [this](const QString& file) { return m_stamps[file] == stampOf(file); });
}

const VectorArt* Picture::vectorArt() const
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_hasSoughtVectorArt, true) && isVector())
        m_vectorArt = vectorArtOf(m_svgFile, size());
    return m_vectorArt ? &*m_vectorArt : nullptr;
}

int Picture::frameAt(double time) const
{
    const auto end = std::ranges::upper_bound(m_frameEnds, std::fmod(time + timeTolerance, duration()));
    return std::min(static_cast<int>(end - m_frameEnds.begin()), frameCount() - 1);
}

QImage Picture::pixelsFor(int frame, int octave) const
{
    const QImage& own = m_contents.frames[frame].pixels;
    if (octave == 0 || (octave > 0 && !isVector()))
        return own;
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_scaled.find({frame, octave}); found != m_scaled.end())
        return found->second;
    // Each run of librsvg takes a while, so only every second octave has one.
    QImage pixels;
    if (octave < 0 || octave % 2 == 1) {
        pixels = pixelsFor(frame, octave + 1);
        if (octave < 0 || pixels.width() >= size().width() * std::exp2(octave + 1) - 1)
            pixels = pixels.scaled((pixels.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                   Qt::SmoothTransformation);
    } else if (const QSize wanted = svgPixelsAt(size(), std::exp2(octave));
               m_isTooSlowToEnlarge || wanted == svgPixelsAt(size(), std::exp2(octave - 2))) {
        pixels = pixelsFor(frame, octave - 2);
    } else {
        try {
            pixels = drawSvg(m_svgFile, wanted);
        } catch (const ImageFault&) {
            m_isTooSlowToEnlarge = true;
            pixels = pixelsFor(frame, octave - 2);
        }
    }
    return m_scaled[{frame, octave}] = pixels;
}

void Picture::paint(QPainter& painter, const QRectF& target, const QRectF& source, int frame, bool smooth,
                    Color tint, bool asSilhouette) const
{
    if (tint != Color{} || asSilhouette)
        return paintInLayer(
            painter, target, [&](QPainter& layer) { paint(layer, target, source, frame, smooth); },
            [=](QImage& layer) { multiply(layer, tint, asSilhouette); });
    const ImageContents::Frame& own = m_contents.frames[frame];
    const QRectF place = m_isAtlas ? QRectF(own.corner, own.pixels.size()) : QRectF({}, size());
    const QRectF part = source & place;
    if (part.isEmpty())
        return;
    const QRectF drawn = part.translated(target.topLeft() - source.topLeft());
    const QTransform toDevice = painter.deviceTransform();
    const bool isAligned = !toDevice.isRotating() && isOnWholePixels(toDevice.mapRect(drawn));
    smooth = smooth || isVector();
    double scale =
        std::max(std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22()));
    if (!isVector())
        scale *= place.width() / own.pixels.width();
    else if (!isAligned) // Resampling blurs, so it starts from more.
        scale *= 1.4;
    const QImage pixels = pixelsFor(
        frame, smooth ? static_cast<int>(std::clamp(std::ceil(std::log2(scale) - 1e-6), -14.0, 10.0)) : 0);

    painter.save();
    // Antialiasing makes drawing images several times slower, and only edges that cut through pixels need it.
    painter.setRenderHint(QPainter::Antialiasing, smooth ? !isAligned : toDevice.isRotating());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
    if (smooth && !isAligned && toDevice.type() <= QTransform::TxTranslate) // QPainter would round the shift.
        painter.scale(1 + 1e-9, 1 + 1e-9);
    const auto toPixels =
        QTransform::fromScale(pixels.width() / place.width(), pixels.height() / place.height());
    painter.drawImage(drawn, pixels, toPixels.mapRect(part.translated(-place.topLeft())));
    painter.restore();
}

} // namespace epicycle
