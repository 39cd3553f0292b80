#include "export/frame_renderer.h"

#include "export/export_job.h"
#include "render/painting.h"
#include "render/qt_conversions.h"

#include <QPainter>
#include <QThread>

#include <deque>
#include <future>

namespace epicycle {
namespace {

constexpr std::int64_t mostPixelsInFlight = std::int64_t{1} << 28;

/// Carries colours a few pixels on, into the clear, along a line of pixels `step` apart.
void bleedAlong(QRgb* first, qsizetype step, int count)
{
    constexpr int reach = 4;
    int left = 0;
    for (qsizetype i = 0; i < count; ++i) {
        QRgb& pixel = first[i * step];
        if (pixel != 0) {
            left = reach;
        } else if (left > 0) {
            pixel = first[(i - 1) * step] & RGB_MASK;
            --left;
        }
    }
}

} // namespace

FrameRenderer::FrameRenderer(const SharedScene& scene, const QString& imageFolder)
    : m_library(imageFolder)
    , m_illustrator(scene, m_library)
{
}

QImage FrameRenderer::render(const Framing& framing, double time)
{
    QImage image(framing.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(toQt(framing.background));
    QPainter painter(&image);
    paint(painter, m_illustrator.draw(time, framing.view));
    painter.end();
    if (framing.isOpaque())
        image.reinterpretAsFormat(QImage::Format_RGB32);
    else
        image.convertTo(QImage::Format_ARGB32);
    return image;
}

void bleedColors(QImage& image)
{
    if (!image.hasAlphaChannel())
        return;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        bleedAlong(pixels + y * width, 1, image.width());
        bleedAlong(pixels + (y + 1) * width - 1, -1, image.width());
    }
    for (int x = 0; x < width; ++x) {
        bleedAlong(pixels + x, width, image.height());
        bleedAlong(pixels + (image.height() - 1) * width + x, -width, image.height());
    }
}

void FramePass::run(ExportJob& job) const
{
    const Framing& framing = job.framing();
    const std::int64_t count = (framing.frameCount + stride - 1) / stride;
    const std::int64_t pixels = std::int64_t{framing.size.width()} * framing.size.height();
    const std::int64_t workers = std::min(
        count, std::clamp<std::int64_t>(mostPixelsInFlight / pixels, 1, QThread::idealThreadCount()));
    std::deque<FrameRenderer> renderers;
    while (std::ssize(renderers) < workers)
        renderers.emplace_back(job.request().scene, job.request().imageFolder);

    const auto render = [&](std::int64_t index) {
        FrameRenderer& renderer = renderers[index % workers];
        const double time = framing.timeOf(index * stride);
        job.requireFinite(renderer.evaluator().seek(time), time);
        QImage image = renderer.render(framing, time);
        if (image.isNull())
            throw std::bad_alloc();
        if (inParallel)
            inParallel(index * stride, image);
        return image;
    };
    // Declared last, so that after a throw the threads end before what they use does.
    std::deque<std::future<QImage>> pending;
    for (std::int64_t index = 0; index < workers; ++index)
        pending.push_back(std::async(std::launch::async, render, index));
    for (std::int64_t index = 0; index < count; ++index) {
        QImage image = pending.front().get();
        pending.pop_front();
        if (index + workers < count)
            pending.push_back(std::async(std::launch::async, render, index + workers));
        if (inOrder)
            inOrder(index * stride, image);
        job.advance(index + 1, count);
    }
}

QString frameFileName(const QString& prefix, const Framing& framing, std::int64_t frame)
{
    return prefix + '_' + QString::number(framing.firstFrame + frame).rightJustified(5, '0') + ".png";
}

} // namespace epicycle
