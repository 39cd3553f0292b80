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

void EaseCurve::paint(QPainter* painter)
{
    const Ease sampleBezier{.family = Ease::Family::Bezier, .bezier = {0.7, -0.2, 0.2, 1.2}};
    const Ease ease = m_field ? m_field->ease() : Ease::named(m_name.toStdString()).value_or(sampleBezier);
    const QRectF box = plot();
    const auto at = [&box](double x, double y) {
        return QPointF(box.left() + x * box.width(), box.bottom() - y * box.height());
    };

    painter->setRenderHint(QPainter::Antialiasing);
    if (ease.family == Ease::Family::Bezier) {
        painter->setPen(Theme::dimText);
        painter->drawLine(at(0, 0), at(ease.bezier[0], ease.bezier[1]));
        painter->drawLine(at(1, 1), at(ease.bezier[2], ease.bezier[3]));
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
