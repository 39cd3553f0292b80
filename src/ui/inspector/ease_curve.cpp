#include "ui/inspector/ease_curve.h"

#include "ui/theme.h"

#include <QPainter>

namespace epicycle {

EaseCurve::EaseCurve(QQuickItem* parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &QQuickItem::widthChanged, this, &EaseCurve::changed);
    connect(this, &QQuickItem::heightChanged, this, &EaseCurve::changed);
    connect(this, &EaseCurve::changed, this, [this] { update(); });
}

void EaseCurve::setField(Field* field)
{
    if (m_field)
        m_field->disconnect(this);
    m_field = field;
    if (field)
        connect(field, &Field::changed, this, &EaseCurve::changed);
    emit changed();
}

QRectF EaseCurve::plot() const
{
    double low = -0.25;
    double high = 1.25;
    if (m_field) {
        low = std::min({low, m_field->handles()[1], m_field->handles()[3]});
        high = std::max({high, m_field->handles()[1], m_field->handles()[3]});
    }
    const double unit = 0.88 * height() / (high - low);
    return {0.08 * width(), 0.06 * height() + (high - 1) * unit, 0.84 * width(), unit};
}

void EaseCurve::paint(QPainter* painter)
{
    const Ease sampleBezier{.family = Ease::Family::Bezier, .bezier = {0.7, -0.2, 0.2, 1.2}};
    Ease ease = m_field ? m_field->ease() : Ease::named(m_name.toStdString()).value_or(sampleBezier);
    const std::array<double, 4> handles = m_field ? m_field->handles() : ease.bezier;
    if (m_field && ease.family == Ease::Family::Smooth) // Its shape depends on the keys beside it.
        ease = {.family = Ease::Family::Bezier, .bezier = handles};
    const QRectF box = plot();
    const auto at = [&box](double x, double y) {
        return QPointF(box.left() + x * box.width(), box.bottom() - y * box.height());
    };

    painter->setRenderHint(QPainter::Antialiasing);
    if (m_field ? m_field->hasHandles() : ease.family == Ease::Family::Bezier) {
        painter->setPen(Theme::dimText);
        painter->drawLine(at(0, 0), at(handles[0], handles[1]));
        painter->drawLine(at(1, 1), at(handles[2], handles[3]));
    }
    constexpr int segments = 100;
    QPolygonF curve;
    for (int i = 0; i <= segments; ++i) {
        const double x = static_cast<double>(i) / segments;
        curve << at(x, std::clamp(ease(x), -10.0, 10.0));
    }
    painter->setPen(QPen(Theme::accent, 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(curve);
}

} // namespace epicycle
