#pragma once

#include "model/math/geometry.h"
#include "model/properties/color.h"

#include <QColor>
#include <QString>
#include <QTransform>

namespace epicycle {

inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}
inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}
inline QTransform toQt(const Affine& a)
{
    return {a.xAxis.x, a.xAxis.y, a.yAxis.x, a.yAxis.y, a.origin.x, a.origin.y};
}

inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

inline Color fromQt(const QColor& color)
{
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

} // namespace epicycle
