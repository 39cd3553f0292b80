#pragma once

#include "ui/shell/workspace.h"

#include <QColor>
#include <QQuickItem>

namespace epicycle {

/// The colours that the picker offers, and changing one throughout the project.
class ColorPalette : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)

public:
    /// Each as #rrggbb.
    Q_INVOKABLE QStringList projectColors() const;
    Q_INVOKABLE static QStringList recentColors();
    Q_INVOKABLE static void remember(const QColor& color);

    /// What the item's window shows at one of the item's points.
    Q_INVOKABLE static QColor colorAt(QQuickItem* item, QPointF point);

    /// Shows the replacement so far, and `finishReplacing` makes it one undo step.
    Q_INVOKABLE void replace(const QColor& from, const QColor& to);
    Q_INVOKABLE void finishReplacing();
    /// Returns the new colour, or the old one if the text is none.
    Q_INVOKABLE QColor replaceByTyped(const QColor& from, const QString& text);

    /// Reads 3, 4, 6 or 8 hex digits, with or without a #. It tells the user if it cannot.
    static std::optional<Color> typed(Workspace& workspace, const QString& text);

private:
    Workspace* m_workspace = nullptr;
};

} // namespace epicycle
