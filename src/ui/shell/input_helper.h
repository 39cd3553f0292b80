#pragma once

#include "editing/arithmetic.h"

#include <QKeySequence>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// Small conversions that QML lacks.
class InputHelper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// An Action's shortcut, as the platform writes it.
    Q_INVOKABLE static QString shortcutText(const QVariant& shortcut)
    {
        const bool isStandard = shortcut.typeId() == QMetaType::Int;
        const QKeySequence keys = isStandard
                                      ? QKeySequence(static_cast<QKeySequence::StandardKey>(shortcut.toInt()))
                                      : QKeySequence(shortcut.toString());
        return keys.toString(QKeySequence::NativeText);
    }

    /// NaN if the text is neither a number nor arithmetic.
    Q_INVOKABLE static double evaluate(const QString& text)
    {
        return evaluateArithmetic(text).value_or(qQNaN());
    }
};

} // namespace epicycle
