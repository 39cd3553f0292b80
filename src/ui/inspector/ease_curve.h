#pragma once

#include "ui/inspector/field.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace epicycle {

/// Draws an ease: a field's if it has one, or else the one named. The unit square is `plot`, which shrinks to
/// keep a field's handles in view.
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
    QRectF plot() const;

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Field> m_field;
    QString m_name;
};

} // namespace epicycle
