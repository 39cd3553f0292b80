#include "export/trimming.h"

#include "export/raster/frame_renderer.h"
#include "render/qt_conversions.h"

namespace epicycle {

namespace {

QRectF boundsOf(const Sprite& sprite)
{
    const Figure& figure = *sprite.figure;
    if (figure.isPicture() || figure.hasStroke())
        return toQt(sprite.transform).mapRect(figure.bounds());
    return toQt(sprite.transform).map(figure.outline()).boundingRect();
}

QRectF boundsOf(const Strip& strip)
{
    QRectF bounds;
    for (const Strip::Point& point : strip.points)
        bounds |= QRectF(toQt(point.position), QSizeF(0, 0)).marginsAdded(QMarginsF() + point.width / 2);
    return bounds;
}

} // namespace

QRect drawnPart(ExportRequest request, const CancelCheck& checkCancelled)
{
    request.options.crop.reset();
    const QRectF whole({}, request.framing().size);
    FigureLibrary library(request.imageFolder);
    QRectF drawn;
    for (const ExportRequest& part : request.eachAnimation()) {
        const Framing framing = part.framing();
        DrawListBuilder builder(part.scene, library);
        // Keyframes go on to the time of the frame after the last.
        for (std::int64_t frame = 0;
             frame < framing.frameCount + (part.format->hasKeyframes ? 1 : 0) && drawn != whole; ++frame) {
            checkCancelled();
            for (const auto& item : exactDrawList(builder, framing, framing.timeOf(frame), checkCancelled))
                drawn |= std::visit([](const auto& typed) { return boundsOf(typed); }, item) & whole;
        }
    }
    // A clear pixel all round leaves room for antialiasing.
    return (drawn.isEmpty() ? whole : drawn.adjusted(-1, -1, 1, 1) & whole).toAlignedRect();
}

} // namespace epicycle
