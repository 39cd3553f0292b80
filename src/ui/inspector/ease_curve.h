#pragma once

#include "ui/inspector/field.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace epicycle {

/// Draws an ease: a field's if it has one, or else the one named. The unit square is `plot`, leaving room for
/// overshoot.
class EaseCurve : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Field* field READ field WRITE setField NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QRectF plot READ plot NOTIFY changed)

public:
    explicit EaseCurve(QQuickItem* parent = nullptr);

    Field* field() const { return m_field; }
    void setField(Field* field);
    QRectF plot() const { return {0.08 * width(), 0.2 * height(), 0.84 * width(), 0.6 * height()}; }

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Field> m_field;
    QString m_name;
};

} // namespace epicycle
