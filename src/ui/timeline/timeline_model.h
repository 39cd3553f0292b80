#pragma once

#include "ui/outline/outline_model.h"
#include "ui/timeline/key_row.h"
#include "ui/timeline/time_scale.h"

#include <QColor>
#include <set>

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
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QColor color MEMBER color CONSTANT)
    Q_PROPERTY(bool selected MEMBER selected CONSTANT)

public:
    double x = 0;
    double width = 0;
    double ghostX = 0; ///< Of the first repeat in view.
    double ghostWidth = 0;
    int ghostCount = 0;
    QString caption;
    QString icon; ///< For when the caption does not fit.
    QColor color;
    bool selected = false;
};

/// The timeline's rows, all of one height. Each of the outline's nodes has a lane, and unless it is folded,
/// more where its clips overlap, one for each clip of keys, and several for one that shows its curve.
class TimelineModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentRowChanged)
    Q_PROPERTY(int curveLanes READ curveLanes CONSTANT)
    Q_PROPERTY(bool hasMarks MEMBER m_hasMarks NOTIFY marksChanged)

public:
    struct Lane {
        int outlineRow = 0;
        NodeIndex node = noIndex;
        int keys = noSerial; ///< The clip whose keys it shows, if it is such a lane.
        int place = 0; ///< Among the lanes of the node's clips, or of these keys. The first has the title.
        bool canFold = false;
        bool isFolded = false;
        std::vector<std::size_t> actions;
    };

    static constexpr double narrowestClip = 18;
    static int curveLanes() { return KeyRow::curveLanes; }
    static int laneAt(double y) { return static_cast<int>(std::floor(y / Theme::laneHeight)); }

    TimelineModel(Workspace& workspace, const OutlineModel& outline, const TimeScale& scale);

    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex& index, int role) const override;
    const std::vector<Lane>& lanes() const { return m_lanes; }
    /// The lane of what was selected last, or -1.
    int currentRow() const;

    /// The rows of keys that lie at least partly between these heights.
    std::vector<KeyRow> keyRows(double top, double bottom) const;
    /// Round the selected keys, if they are at several times. Its sides are grips that scale them.
    std::optional<QRectF> keysBox() const;
    /// Keeps a curve from filling its row afresh, while something on it is dragged. A default range ends
    /// that.
    void holdRange(const ActionRef& clip, ValueRange range);

    Q_INVOKABLE int lastLaneOfNode(int row) const;
    Q_INVOKABLE void toggleFold(int row);
    Q_INVOKABLE void selectKeys(int row);

signals:
    void currentRowChanged();
    /// The selected node has keys on one more property.
    void keyRowAdded(int row);
    /// Keys, curves, waits or staggers may look different.
    void marksChanged();

private:
    enum Role {
        Name = Qt::UserRole,
        OutlineRow,
        Depth,
        IsKeys,
        CanFold,
        IsFolded,
        Detail,
        Swatch,
        Selected,
        Clips
    };

    void rebuild();
    /// Of the selected node. True if it has more than at the last count.
    bool updateKeyClipCount();
    void addClipLanes(int outlineRow, bool isFolded);
    void addKeyLanes(int outlineRow);
    ActionRef keysOf(const Lane& lane) const { return {m_workspace.scene().node(lane.node).id, lane.keys}; }
    QString nameOf(const Lane& lane) const;
    QString detailOf(const Lane& lane) const;
    KeyValue valueAtPlayhead(const Lane& lane) const;
    QVariantList clipsOf(const Lane& lane) const;

    Workspace& m_workspace;
    const OutlineModel& m_outline;
    const TimeScale& m_scale;
    std::vector<Lane> m_lanes;
    bool m_hasMarks = false;
    std::set<NodeId> m_foldedNodes;
    std::set<ActionRef> m_curves;
    std::pair<NodeId, std::ptrdiff_t> m_keyClipCount;
    std::pair<ActionRef, ValueRange> m_heldRange;
};

} // namespace epicycle
