#include "export/srb2/srb2_sprites.h"
#include "render/image_formats/png_chunks.h"

namespace epicycle {
namespace {

constexpr int longestSide = 2048;

std::span<QRgb> pixelsOf(QImage& image)
{
    return {reinterpret_cast<QRgb*>(image.bits()),
            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

QByteArray pngWithOrigin(const QImage& image, QPoint origin)
{
    constexpr qsizetype endOfHeader = 33; // The signature, and the IHDR chunk that must come first.
    return pngOf(image).insert(endOfHeader, pngChunk("grAb", bigEndian({origin.x(), origin.y()})));
}

} // namespace

Srb2Sprites::Sprite Srb2Sprites::spriteOf(const Figure& figure, const Paint& paint, NodeIndex node)
{
    const std::pair key(figure.serial(), paint);
    if (!m_sprites.contains(key))
        m_sprites[key] = render(figure, key.second, node);
    const Sprite sprite = m_sprites[key];
    if (sprite.losesShading)
        m_job.warn(ExportJob::tr("a sprite's pixels are solid or clear, so its soft parts get a hard edge"),
                   node);
    return sprite;
}

Srb2Sprites::Sprite Srb2Sprites::render(const Figure& figure, const Paint& paint, NodeIndex node)
{
    const QRectF& bounds = figure.bounds();
    if (std::max({bounds.width(), bounds.height(), std::abs(bounds.left()), std::abs(bounds.top())})
        > longestSide)
        throw ExportError(
            ExportJob::tr("its look is too large for a sprite, whose limit is 2,048 px a side; make "
                          "it smaller and scale the node up, or hide it"),
            {node, m_job.scene().node(node).id});
    QRect box = bounds.toAlignedRect();
    box.setSize(box.size().expandedTo({1, 1}));

    std::vector<QImage> frames(figure.frameCount());
    int peak = 0;
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        m_job.stopIfCancelled();
        frames[frame] = figure.toImage(paint, frame, box, box.size()).convertToFormat(QImage::Format_ARGB32);
        for (const QRgb pixel : pixelsOf(frames[frame]))
            peak = std::max(peak, qAlpha(pixel));
    }

    const auto firstImage = static_cast<int>(m_images.size());
    std::int64_t faintCount = 0;
    std::int64_t paintedCount = 0;
    for (QImage& frame : frames) {
        for (QRgb& pixel : pixelsOf(frame)) {
            const int alpha = qAlpha(pixel);
            paintedCount += alpha > 0 ? 1 : 0;
            faintCount += alpha > 0 && 10 * alpha < 9 * peak ? 1 : 0;
            pixel = 2 * alpha > peak ? pixel | qRgba(0, 0, 0, 255) : 0;
        }
        m_images << pngWithOrigin(frame, {-box.left(), box.height()});
    }
    // A shape of one colour is faint only where it is antialiased.
    const bool isShaded = figure.picture() || figure.hasGradient()
                          || (figure.hasStroke() && paint.stroke.alpha != paint.fill.alpha);
    return {firstImage, peak / 255.0, isShaded && 4 * faintCount > paintedCount};
}

} // namespace epicycle
