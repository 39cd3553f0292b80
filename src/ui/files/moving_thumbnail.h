#pragma once

#include "render/draw_list_builder.h"

#include <QQuickItem>

namespace epicycle {

/// A project, filling the item, at a time that goes round and round. It reads the file when it is first seen.
class MovingThumbnail : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString file MEMBER m_file REQUIRED)
    Q_PROPERTY(double seconds MEMBER m_seconds NOTIFY secondsChanged)
    Q_PROPERTY(QColor stageColor READ stageColor NOTIFY loaded)

public:
    explicit MovingThumbnail(QQuickItem* parent = nullptr);

    QColor stageColor() const;

signals:
    void secondsChanged();
    void loaded();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* previous, UpdatePaintNodeData* data) override;

private:
    QString m_file;
    double m_seconds = 0;
    std::optional<FigureLibrary> m_library;
    std::optional<DrawListBuilder> m_drawListBuilder;
    DrawList m_drawList;
};

} // namespace epicycle
