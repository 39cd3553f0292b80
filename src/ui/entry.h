#pragma once

#include <QColor>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// One line of a menu or a list.
struct Entry {
    Q_GADGET
    QML_VALUE_TYPE(entry)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(bool enabled MEMBER enabled CONSTANT)
    Q_PROPERTY(QString button MEMBER button CONSTANT)
    Q_PROPERTY(bool isTitle MEMBER isTitle CONSTANT)

public:
    QString key;
    QString label;
    QString detail;
    bool enabled = true;
    QString button; ///< The text of a button at its end, if it has one.
    bool isTitle = false; ///< Of the entries that follow.

    operator QVariant() const { return QVariant::fromValue(*this); }
};

} // namespace epicycle
