#pragma once

#include "render/draw_list_builder.h"

#include <QElapsedTimer>
#include <QQuickItem>
#include <QTimer>

namespace epicycle {

/// An example, or a command's demo, playing round and round while it can be seen in the active window.
class MovingThumbnail : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString file MEMBER m_file NOTIFY subjectChanged)
    Q_PROPERTY(QString command MEMBER m_command NOTIFY subjectChanged)
    Q_PROPERTY(QColor stageColor READ stageColor NOTIFY loaded)

public:
    explicit MovingThumbnail(QQuickItem* parent = nullptr);

    QColor stageColor() const;

signals:
    void subjectChanged();
    void loaded();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* previous, UpdatePaintNodeData* data) override;

private:
    QString m_file;
    QString m_command;
    bool m_isStale = true;
    QElapsedTimer m_clock;
    QTimer m_ticker;
    std::optional<FigureLibrary> m_library;
    std::optional<DrawListBuilder> m_drawListBuilder;
    DrawList m_drawList;
};

} // namespace epicycle
