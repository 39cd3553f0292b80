#include "render/painting/blur.h"

#include "render/painting/layers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace epicycle {
namespace {

/// Blurs along the rows, and turns them into columns.
std::vector<float> blurredAndTransposed(const std::vector<float>& values, qsizetype width, qsizetype height,
                                        const std::vector<float>& weights)
{
    const qsizetype reach = std::ssize(weights) / 2;
    std::vector<float> result(values.size());
    for (qsizetype y = 0; y < height; ++y) {
        for (qsizetype x = 0; x < width; ++x) {
            float sum = 0;
            for (qsizetype from = std::max<qsizetype>(0, x - reach); from <= std::min(width - 1, x + reach);
                 ++from)
                sum += values[y * width + from] * weights[from - x + reach];
            result[x * height + y] = sum;
        }
    }
    return result;
}

} // namespace

QImage blurredSilhouette(const QImage& image, double deviation)
{
    const int reach = static_cast<int>(std::ceil(3 * deviation));
    std::vector<float> weights;
    for (int i = -reach; i <= reach; ++i)
        weights.push_back(i == 0 ? 1 : static_cast<float>(std::exp(-i * i / (2 * deviation * deviation))));
    const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights)
        weight /= total;

    const qsizetype count = qsizetype{image.width()} * image.height();
    std::vector<float> alphas(count);
    std::ranges::transform(std::span(reinterpret_cast<const QRgb*>(image.constBits()), count), alphas.begin(),
                           [](QRgb pixel) { return static_cast<float>(qAlpha(pixel)); });
    alphas = blurredAndTransposed(alphas, image.width(), image.height(), weights);
    alphas = blurredAndTransposed(alphas, image.height(), image.width(), weights);
    QImage result = clearImage(image.size());
    std::ranges::transform(alphas, reinterpret_cast<QRgb*>(result.bits()),
                           [](float alpha) { return static_cast<QRgb>(qRound(alpha)) * 0x01010101U; });
    return result;
}

} // namespace epicycle
