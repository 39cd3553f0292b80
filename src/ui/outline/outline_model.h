#pragma once

#include "ui/rows_model.h"
#include "ui/shell/workspace.h"

#include <QCache>

namespace epicycle {

/// The tree of nodes, flattened into the rows that are unfolded and pass the filter.
class OutlineModel : public RowsModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY filterChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY currentRowChanged)

public:
    enum Drop { Before, Inside, After };
    Q_ENUM(Drop)

    struct Row {
        NodeIndex node = noIndex;
        int depth = 0;
        bool hasChildren = false;
    };

    explicit OutlineModel(Workspace& workspace);

    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const std::vector<Row>& rows() const { return m_rows; }
    const QString& filter() const { return m_filter; }
    void setFilter(const QString& filter);

    /// The row of the node that was selected last, or -1.
    int currentRow() const;

    /// A click: Ctrl toggles, and Shift selects a range. While a pivot is wanted, it picks the row's node.
    Q_INVOKABLE void select(int row, int modifiers);
    Q_INVOKABLE bool isSelected(int row) const
    {
        return hasRow(row) && m_workspace.document.isSelected(m_rows[row].node);
    }
    Q_INVOKABLE void setExpanded(int row, bool expanded);
    Q_INVOKABLE void rename(int row, const QString& name);
    Q_INVOKABLE void toggleHidden(int row);
    Q_INVOKABLE void toggleLocked(int row);

    /// Moves the selected nodes to a row; past the last row is the stage's end.
    Q_INVOKABLE void drop(int row, epicycle::OutlineModel::Drop where);

signals:
    void filterChanged();
    void currentRowChanged();
    void rowsRebuilt();

    /// The rows, names and timings are unchanged, but these nodes have other new values that rows may
    /// show.
    void nodesRestyled(const std::vector<bool>& nodes);

private:
    enum Role {
        Name = Qt::UserRole,
        Detail,
        Swatch,
        Thumbnail,
        Depth,
        HasChildren,
        Expanded,
        Selected,
        Hidden,
        Locked
    };

    bool hasRow(int row) const { return row >= 0 && row < std::ssize(m_rows); }
    const Node& nodeAt(int row) const { return m_workspace.scene().node(m_rows[row].node); }
    QString detailOf(const Node& node) const;
    /// A QImage for a node that shows an image file, and otherwise null.
    QVariant thumbnailOf(const Node& node) const;
    std::vector<bool> passingFilter() const;
    void followScene();
    void rebuild();
    void revealSelection();

    Workspace& m_workspace;
    SharedScene m_followedScene;
    std::vector<Row> m_rows;
    std::unordered_set<NodeId> m_folded;
    mutable QCache<quint64, QImage> m_thumbnails; ///< By their figures' serials.
    QString m_filter;
    int m_anchorRow = 0;
};

} // namespace epicycle
