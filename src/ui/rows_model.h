#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// A list that is worked out afresh after each change. Views keep their place and their delegates, since it
/// tells them only that rows came or went at the end and that the others changed.
class RowsModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }

protected:
    void announceRows(std::size_t rows)
    {
        const int count = static_cast<int>(rows);
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
        announceChange();
    }

    void announceChange(const QList<int>& roles = {})
    {
        if (m_count > 0)
            emit dataChanged(index(0), index(m_count - 1), roles);
    }

    /// Tells of just the stretch of rows in which any has changed.
    void announceChangeWhere(const auto& hasChanged)
    {
        int first = 0;
        int last = m_count - 1;
        while (first <= last && !hasChanged(first))
            ++first;
        while (first <= last && !hasChanged(last))
            --last;
        if (first <= last)
            emit dataChanged(index(first), index(last));
    }

private:
    int m_count = 0;
};

} // namespace epicycle
