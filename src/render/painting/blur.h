#pragma once

#include <QImage>

namespace epicycle {

/// The image's alpha as white, under a Gaussian blur with this standard deviation in pixels.
QImage blurredSilhouette(const QImage& image, double deviation);

} // namespace epicycle
