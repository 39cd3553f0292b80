#pragma once

#include "ui/inspector/field.h"

namespace epicycle {

/// A titled group of the inspector's fields.
class Section : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector makes them")
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER color NOTIFY changed)
    Q_PROPERTY(QString form MEMBER form NOTIFY changed)
    Q_PROPERTY(bool folded MEMBER folded NOTIFY changed)
    Q_PROPERTY(QVariantList fields READ fields NOTIFY fieldsChanged)

public:
    explicit Section(QString name)
        : key(std::move(name))
    {
    }

    /// Keeps the fields that it has if the properties are the same, so that focus and drags go on.
    void show(Workspace& workspace, std::vector<SharedProperty> properties);

    QVariantList fields() const { return QVariant::fromValue(m_fields).value<QVariantList>(); }

    QString key;
    QString title;
    QString note;
    QColor color;
    QString form; ///< "by" or "to", for actions that have both.

    bool folded = false;

signals:
    void changed();
    void fieldsChanged();

private:
    Field* fieldFor(Workspace& workspace, const SharedProperty& property);

    std::vector<SharedProperty> m_properties;
    QList<Field*> m_fields;
};

/// Shows what the selected things share, or the project's settings when nothing is selected.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QVariantList sections MEMBER m_sections NOTIFY sectionsChanged)

public:
    explicit Inspector(Workspace& workspace);

signals:
    void sectionsChanged();

private:
    void refresh();
    void showProject();
    void showNodes();
    void showActions();
    std::vector<SharedProperty> propertiesOf(std::initializer_list<Part> parts) const;

    Workspace& m_workspace;
    Section m_project{"project"};
    Section m_node{"node"};
    Section m_action{"action"};
    Section m_look{"look"};
    Section m_extras{"extras"};
    QVariantList m_sections;
};

} // namespace epicycle
