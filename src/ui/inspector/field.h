#pragma once

#include "editing/edits/shared_properties.h"
#include "ui/shell/workspace.h"

#include <QColor>
#include <QVector4D>

namespace epicycle {

/// One row of the inspector: a property of all that is selected, as text and gestures.
class Field : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector makes them")
    Q_PROPERTY(QString key READ key CONSTANT)
    Q_PROPERTY(QString label READ label CONSTANT)
    Q_PROPERTY(QString help READ help CONSTANT)
    Q_PROPERTY(QString unit READ unit CONSTANT)
    Q_PROPERTY(Control control READ control CONSTANT)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool mixed READ isMixed NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList numbers READ numbers NOTIFY changed)
    Q_PROPERTY(bool flag READ flag NOTIFY changed)
    Q_PROPERTY(QColor color READ color NOTIFY changed)
    Q_PROPERTY(QVector4D bezier READ bezier NOTIFY changed)
    Q_PROPERTY(bool isCurved READ isCurved NOTIFY changed)
    Q_PROPERTY(QString easeParameter READ easeParameter NOTIFY changed)

public:
    enum Control { Switch, Number, Repeat, Pair, Swatch, Line, File, List, PivotList, EasePicker };
    Q_ENUM(Control)

    Field(Workspace& workspace, const SharedProperty& property, QObject* parent);

    bool shows(const SharedProperty& property) const { return m_property == property; }

    /// Reads the value again.
    void refresh();

    QString key() const;
    QString label() const;
    QString help() const;
    QString unit() const;
    Control control() const;
    bool isShown() const { return m_value.matters; }
    bool isMixed() const { return m_value.isMixed[0] || m_value.isMixed[1]; }
    QString text() const;

    /// One number, or a point's two, or an ease's parameter. One that differs across the selection is empty.
    QStringList numbers() const;

    /// A switch's state; whether a repeat is endless; whether an ease is a Bézier.
    bool flag() const;
    QColor color() const;
    Ease ease() const;
    QVector4D bezier() const;
    bool isCurved() const { return ease().family != Ease::Family::Linear; }

    /// The name of the ease's one parameter, if it has one.
    QString easeParameter() const;

    Q_INVOKABLE QVariantList choices() const;
    Q_INVOKABLE void choose(const QString& key);
    Q_INVOKABLE void setFlag(bool flag);
    Q_INVOKABLE void enterText(const QString& text);
    Q_INVOKABLE void enterNumber(int component, const QString& typed);
    Q_INVOKABLE void stepNumber(int component, double steps);
    Q_INVOKABLE void browse();

    /// These show a drag's result so far, and `finishDrag` makes it one undo step. A component of -1 is both.
    Q_INVOKABLE void dragNumber(int component, double steps);
    Q_INVOKABLE void dragColor(const QColor& color);
    Q_INVOKABLE void dragBezier(QVector4D handles);
    Q_INVOKABLE void finishDrag();

signals:
    void changed();

private:
    using Change = std::function<Value(const Value&)>;

    template <class Type>
    const Type* valueAs() const
    {
        return std::get_if<Type>(&m_value.first);
    }

    QString undoName() const;
    void apply(const Change& change);
    void set(const Value& value);
    void drag(const Change& change);
    Change steppedBy(int component, double steps) const;
    QVariantList nodeChoices() const;

    Workspace& m_workspace;
    SharedProperty m_property;
    SharedValue m_value;
};

} // namespace epicycle
