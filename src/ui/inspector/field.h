#pragma once

#include "editing/properties/shared_properties.h"
#include "editing/wording.h"
#include "ui/shell/workspace.h"

#include <QColor>
#include <QVector4D>

namespace epicycle {

/// One row of the inspector: a property of all that is selected, as text and gestures.
class Field : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector makes them")
    Q_PROPERTY(epicycle::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(QString key READ key CONSTANT)
    Q_PROPERTY(QString label READ label CONSTANT)
    Q_PROPERTY(QString help READ help CONSTANT)
    Q_PROPERTY(QString whenEmpty READ whenEmpty CONSTANT)
    Q_PROPERTY(QString unit READ unit CONSTANT)
    Q_PROPERTY(Control control READ control CONSTANT)
    Q_PROPERTY(bool isScale READ isScale CONSTANT)
    Q_PROPERTY(bool keyable READ isKeyable NOTIFY changed)
    Q_PROPERTY(bool keyed READ isKeyed NOTIFY changed)
    Q_PROPERTY(bool onKey READ isOnKey NOTIFY changed)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool mixed READ isMixed NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList numbers READ numbers NOTIFY changed)
    Q_PROPERTY(bool flag READ flag NOTIFY changed)
    Q_PROPERTY(QColor color READ color NOTIFY changed)
    Q_PROPERTY(QVector4D bezier READ bezier NOTIFY changed)
    Q_PROPERTY(bool hasHandles READ hasHandles NOTIFY changed)
    Q_PROPERTY(QString bezierText READ bezierNumbers NOTIFY changed)
    Q_PROPERTY(QString easeParameter READ easeParameter NOTIFY changed)

public:
    enum Control {
        Switch,
        Number,
        Repeat,
        Pair,
        Swatch,
        Line,
        File,
        List,
        PivotList,
        EasePicker,
        Rate,
        FontList
    };
    Q_ENUM(Control)

    Field(Workspace& workspace, const SharedProperty& property, QObject* parent);

    bool shows(const SharedProperty& property) const { return m_property == property; }

    /// Takes on a property that it `shows`, which may be that of other actions.
    void show(const SharedProperty& property);
    /// Reads the value at the playhead again.
    void followTime();

    Workspace* workspace() const { return &m_workspace; }
    QString key() const;
    QString label() const;
    QString help() const;
    /// What a number that is left unset stands for.
    QString whenEmpty() const { return m_property.isOptional ? Wording::unset(m_property.info) : QString(); }
    QString unit() const;
    Control control() const;
    /// Its x and y can be linked.
    bool isScale() const
    {
        return m_property.kind == Kind::Vector && m_property.info.unit == Unit::Ratio
               && m_property.info.key != "anchor";
    }
    bool isKeyable() const { return m_value.keyState != KeyState::NotKeyable; }
    bool isKeyed() const { return m_value.keyState > KeyState::NoKeys; }
    bool isOnKey() const { return m_value.keyState == KeyState::OnKey; }
    /// For the title of a folded group. Empty while it has its default.
    QString summary() const;
    bool isShown() const { return m_value.matters; }
    bool isMixed() const { return m_value.isMixed[0] || m_value.isMixed[1]; }
    QString text() const;

    /// One number, or a point's two, or an ease's parameter. One that differs across the selection is empty.
    QStringList numbers() const;

    /// A switch's state; whether a repeat is endless; whether an ease is a Bézier.
    bool flag() const;
    QColor color() const;
    Ease ease() const;
    /// The handles of the ease, or of the Bézier that is nearest to it.
    const std::array<double, 4>& handles() const { return m_handles; }
    QVector4D bezier() const;
    QString bezierNumbers() const;
    bool hasHandles() const { return ease().family != Ease::Family::Hold; }

    /// The name of the ease's one parameter, if it has one.
    QString easeParameter() const;

    Q_INVOKABLE QVariantList choices() const;
    Q_INVOKABLE void choose(const QString& key);
    Q_INVOKABLE void setFlag(bool flag);
    Q_INVOKABLE void enterText(const QString& text);
    Q_INVOKABLE void enterNumber(int component, const QString& typed);
    Q_INVOKABLE void stepNumber(int component, double steps);
    Q_INVOKABLE void browse();
    /// Adds a key at the playhead, or removes the one that is there.
    Q_INVOKABLE void toggleKey();
    /// Pauses if a change would be a key, which needs a playhead that stands still.
    Q_INVOKABLE void prepareEdit();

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

    SharedValue read() const;
    bool isLinked() const { return isScale() && m_workspace.preferences.linksScale; }
    void tellOfDuration(double before);
    QString undoName() const;
    void apply(const Change& change);
    void set(const Value& value);
    void drag(const Change& change);
    Change steppedBy(int component, double steps) const;

    Workspace& m_workspace;
    SharedProperty m_property;
    SharedValue m_value;
    std::array<double, 4> m_handles{};
    double m_durationBeforeDrag = 0;
};

} // namespace epicycle
