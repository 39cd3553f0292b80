#pragma once

#include "ui/inspector/field.h"
#include "ui/theme.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// A titled run of the inspector's fields. Those that name a group are folded away in sections of their own.
class Section : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector makes them")
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(QString form MEMBER form NOTIFY changed)
    Q_PROPERTY(bool canConvert MEMBER canConvert NOTIFY changed)
    Q_PROPERTY(int entry MEMBER entry NOTIFY changed)
    Q_PROPERTY(bool folded MEMBER folded NOTIFY changed)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QVariantList fields READ fields NOTIFY fieldsChanged)
    Q_PROPERTY(QVariantList groups READ groups NOTIFY fieldsChanged)

public:
    Section(Workspace& workspace, QString name, QObject* parent);

    /// Keeps the fields that it has if the properties are the same, so that focus and drags go on.
    void show(const std::vector<SharedProperty>& properties);
    void followTime();

    QVariantList fields() const { return QVariant::fromValue(m_fields).value<QVariantList>(); }
    QVariantList groups() const { return QVariant::fromValue(m_groups).value<QVariantList>(); }
    bool isShown() const;
    /// What stands for the fields while they are folded away.
    QString summary() const;
    /// Makes its actions those that commands and the canvas's handles act on.
    Q_INVOKABLE void focusActions();

    QString key;
    QString title;
    QString note;
    QColor color = Theme::text;
    QString form; ///< "by" or "to", for actions that have both.
    bool canConvert = false;
    int entry = -1; ///< Of `vary`, if it shows one.
    bool folded = false;

signals:
    void changed();
    void fieldsChanged();

private:
    void showRows(const std::vector<SharedProperty>& properties, const QList<Section*>& groups);
    Field* fieldFor(const SharedProperty& property);
    Section* groupFor(std::string_view name);

    Workspace& m_workspace;
    SharedActions m_actions;
    QList<Field*> m_fields;
    QList<Section*> m_groups;
};

} // namespace epicycle
