#include "render/image_formats/image_contents.h"

#include "model/project_limits.h"

#include <cmath>

namespace epicycle {

void ImageContents::checkSides(QSizeF sides)
{
    if (!(sides.width() <= limits::pictureSide && sides.height() <= limits::pictureSide))
        throw ImageFault(tr("a side is longer than the limit of %1 px").arg(limits::pictureSide), true);
}

void ImageContents::makeRoomFor(QSizeF added)
{
    checkSides(added);
    pixelCount += added.isEmpty() ? 0 : std::llround(added.width() * added.height());
    if (pixelCount > mostPixels)
        throw ImageFault(tr("it has more pixels than the limit of %1 × %1").arg(largestSquare), true);
    if (pixelCount + pixelsInOthers > 2 * mostPixels)
        throw ImageFault(tr("with the project's other images, it passes the limit of twice %1 × %1 pixels")
                             .arg(largestSquare),
                         true);
}

bool ImageContents::canAnimate(QSize frame, qint64 count)
{
    if (count < 2
        || (count <= limits::pictureSide && qint64{frame.width()} * frame.height() <= mostPixels / count))
        return true;
    notes << tr("its %1 frames together pass the limit of %2 × %2 pixels, so only the first is shown")
                 .arg(count)
                 .arg(largestSquare);
    return false;
}

void ImageContents::add(Frame frame)
{
    if (std::ssize(frames) == limits::pictureSide)
        throw ImageFault(tr("it has more frames than the limit of %1").arg(limits::pictureSide), true);
    frames.push_back(std::move(frame));
}

} // namespace epicycle
