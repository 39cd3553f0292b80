#include "export/raster/frame_renderer.h"

#include "export/export_job.h"
#include "model/text.h"
#include "render/frame_budget.h"
#include "render/painting/painting.h"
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

QImage paintFrame(const DrawList& list, const Framing& framing, const CancelCheck& checkCancelled,
                  LongLineCache* cache)
{
    QImage image(framing.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(toQt(framing.background));
    QPainter painter(&image);
    paint(painter, list, checkCancelled, cache);
    painter.end();
    if (framing.isOpaque())
        image.reinterpretAsFormat(QImage::Format_RGB32);
    else
        image.convertTo(QImage::Format_ARGB32);
    return image;
}

} // namespace

FrameRenderer::FrameRenderer(const SharedScene& scene, const QString& imageFolder)
    : m_library(imageFolder)
    , m_drawListBuilder(scene, m_library)
{
}

QImage FrameRenderer::render(const Framing& framing, double time, const CancelCheck& checkCancelled)
{
    return paintFrame(exactDrawList(m_drawListBuilder, framing, time, checkCancelled), framing,
                      checkCancelled, &m_longLines);
}

FrameRenderer::Preview FrameRenderer::preview(const Framing& framing, double time)
{
    PointBudget budget = previewBudget.forTrails();
    DrawList list = m_drawListBuilder.draw(time, framing.view, budget);
    const bool isThinned =
        thinToBudget(list, m_drawListBuilder.scene(), QRectF({}, framing.size), previewBudget);
    return {paintFrame(list, framing, neverCancelled, nullptr), !isThinned && !budget.isExceeded()};
}

DrawList exactDrawList(DrawListBuilder& builder, const Framing& framing, double time,
                       const CancelCheck& checkCancelled)
{
    PointBudget budget{.points = mostTrailPoints, .checkCancelled = checkCancelled};
    DrawList list = builder.draw(time, framing.view, budget);
    if (budget.isExceeded())
        throw ExportError(
            ExportJob::tr("at %1 s the trails and chains pass the limit of %2 points in a frame; "
                          "use fewer copies or shorter trails")
                .arg(toQt(roundedText(time, 4)), toQt(countText(mostTrailPoints))),
            {budget.lastNode, builder.scene().node(budget.lastNode).id});
    return list;
}

void bleedColors(QImage& image, const CancelCheck& checkCancelled)
{
    if (!image.hasAlphaChannel())
        return;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        checkCancelled();
        bleedAlong(pixels + y * width, 1, image.width());
        bleedAlong(pixels + (y + 1) * width - 1, -1, image.width());
    }
    for (int x = 0; x < width; ++x) {
        checkCancelled();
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

    // A refusal should not wait for the frames before the heavy ones. Trails are mostly longest at the end.
    constexpr std::int64_t framesTried = 16;
    for (std::int64_t frame = framing.frameCount - 1; frame >= 0;
         frame -= std::max(framing.frameCount / framesTried, framesTried))
        exactDrawList(job.drawListBuilder(), framing, framing.timeOf(frame), job.cancelCheck());

    const auto render = [&](std::int64_t index) {
        FrameRenderer& renderer = renderers[index % workers];
        const double time = framing.timeOf(index * stride);
        job.requireFinite(renderer.evaluator().seek(time), time);
        QImage image = renderer.render(framing, time, job.cancelCheck());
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
