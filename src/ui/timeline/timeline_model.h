#pragma once

#include "ui/outline/outline_model.h"
#include "ui/timeline/time_scale.h"

#include <QColor>

namespace epicycle {

/// An action as the timeline shows it, in pixels, cut to a little more than is in view.
struct Clip {
    Q_GADGET
    QML_VALUE_TYPE(clipShape)
    Q_PROPERTY(double x MEMBER x CONSTANT)
    Q_PROPERTY(double width MEMBER width CONSTANT)
    Q_PROPERTY(double ghostX MEMBER ghostX CONSTANT)
    Q_PROPERTY(double ghostWidth MEMBER ghostWidth CONSTANT)
    Q_PROPERTY(int ghostCount MEMBER ghostCount CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(QColor color MEMBER color CONSTANT)
    Q_PROPERTY(bool selected MEMBER selected CONSTANT)

public:
    double x = 0;
    double width = 0;
    double ghostX = 0; ///< Of the first repeat in view.
    double ghostWidth = 0;
    int ghostCount = 0;
    QString caption;
    QColor color;
    bool selected = false;
};

/// The timeline's rows: one lane for each of the outline's nodes, and more where its clips overlap.
class TimelineModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentRowChanged)

public:
    struct Lane {
        int outlineRow = 0;
        NodeIndex node = noIndex;
        bool isFirst = true;
        std::vector<std::size_t> actions;
    };

    static constexpr double narrowestClip = 8;

    TimelineModel(Workspace& workspace, const OutlineModel& outline, const TimeScale& scale);

    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const std::vector<Lane>& lanes() const { return m_lanes; }

    /// The lane of what was selected last, or -1.
    int currentRow() const;

signals:
    void currentRowChanged();

private:
    enum Role { Name = Qt::UserRole, OutlineRow, Depth, IsFirst, Selected, Clips };

    void rebuild();
    QVariantList clipsOf(const Lane& lane) const;

    Workspace& m_workspace;
    const OutlineModel& m_outline;
    const TimeScale& m_scale;
    std::vector<Lane> m_lanes;
};

} // namespace epicycle
