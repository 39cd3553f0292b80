#include "ui/outline/outline_model.h"

#include "editing/edits/reparenting.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/canvas/tools/pivot_picking.h"
#include "ui/theme.h"

namespace epicycle {

namespace {

/// Marks the nodes in which more than the rest pose differs, unless the rows or lanes themselves may differ.
std::optional<std::vector<bool>> restyledNodes(const Scene& before, const Scene& after)
{
    if (!after.sharesStructureWith(before) || after.settings() != before.settings())
        return std::nullopt;
    std::vector<bool> restyled(after.project().nodes.size());
    for (NodeIndex index = 0; index < std::ssize(restyled); ++index) {
        const Node& now = after.node(index);
        if (&now == &before.node(index))
            continue;
        Node old = before.node(index);
        const auto takeSameLane = [](const Action& a, const Action& b) {
            return a.timing == b.timing && a.serial == b.serial && a.type().isKeys() == b.type().isKeys();
        };
        if (old.name != now.name || !std::ranges::equal(old.actions, now.actions, takeSameLane))
            return std::nullopt;
        old.rest = now.rest;
        restyled[index] = old != now;
    }
    return restyled;
}

} // namespace

OutlineModel::OutlineModel(Workspace& workspace)
    : m_workspace(workspace)
    , m_followedScene(workspace.document.scene())
{
    connect(&workspace.document, &Document::sceneChanged, this, &OutlineModel::followScene);
    connect(&workspace.document, &Document::selectionChanged, this, &OutlineModel::revealSelection);
    connect(&workspace.renderCache, &RenderCache::imagesChanged, this,
            [this] { announceChange({Thumbnail}); });
    connect(&workspace.document, &Document::wasReset, this, [this] {
        // A large group that does not move, such as a backdrop, would push all else out of sight.
        constexpr int mostStillChildren = 12;
        std::unordered_map<NodeId, int> stillChildren;
        m_folded.clear();
        for (const SharedNode& node : m_workspace.scene().project().nodes) {
            if (!node->parent.empty() && node->actions.empty()
                && ++stillChildren[node->parent] > mostStillChildren)
                m_folded.insert(node->parent);
        }
        setFilter({});
    });
}

QHash<int, QByteArray> OutlineModel::roleNames() const
{
    return {{Name, "name"},          {Detail, "detail"},           {Swatch, "swatch"},
            {Depth, "depth"},        {HasChildren, "hasChildren"}, {Expanded, "expanded"},
            {Selected, "selected"},  {Hidden, "hidden"},           {Locked, "locked"},
            {Thumbnail, "thumbnail"}};
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!hasRow(index.row()))
        return {};
    const Row& row = m_rows[index.row()];
    const Node& node = nodeAt(index.row());
    switch (role) {
    case Name:
        return toQt(node.displayName());
    case Detail:
        return detailOf(node);
    case Swatch:
        return node.look.type().painted
                   ? QColor(toQt(node.look.fill.alpha == 0 && node.look.strokeWidth > 0 ? node.look.stroke
                                                                                        : node.look.fill)
                                .rgb())
                   : Theme::disabledText;
    case Thumbnail:
        return thumbnailOf(node);
    case Depth:
        return row.depth;
    case HasChildren:
        return row.hasChildren;
    case Expanded:
        return !m_folded.contains(node.id);
    case Selected:
        return m_workspace.document.isSelected(row.node);
    case Hidden:
        return node.hidden;
    case Locked:
        return node.locked;
    default:
        return {};
    }
}

QString OutlineModel::detailOf(const Node& node) const
{
    if (node.copies > 1)
        return tr("× %1").arg(node.copies);
    const auto circling = std::ranges::find_if(node.actions, &Action::pivotNode);
    if (circling == node.actions.end())
        return {};
    const QString detail = circling->type().followsOutline ? tr("along %1")
                           : circling->type().emits        ? tr("from %1")
                                                           : tr("around %1");
    return detail.arg(Wording::nodeName(m_workspace.scene(), *circling->pivotNode()));
}

QVariant OutlineModel::thumbnailOf(const Node& node) const
{
    constexpr double side = 40;
    const SharedFigure figure =
        node.look.as<shape::Image>() ? m_workspace.renderCache.library().figure(node.look) : nullptr;
    if (!figure || !figure->picture())
        return QVariant::fromValue(nullptr);
    if (!m_thumbnails.contains(figure->serial())) {
        const QSize size =
            figure->bounds().size().scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        m_thumbnails.insert(
            figure->serial(),
            new QImage(figure->toImage({Color{}}, figure->frameAt(node.look, 0), figure->bounds(), size)));
    }
    return *m_thumbnails[figure->serial()];
}

void OutlineModel::setFilter(const QString& filter)
{
    if (std::exchange(m_filter, filter) != filter)
        emit filterChanged();
    rebuild();
}

int OutlineModel::currentRow() const
{
    const std::vector<NodeId>& selected = m_workspace.document.selection().nodes;
    if (selected.empty())
        return -1;
    const auto row = std::ranges::find(m_rows, m_workspace.scene().graph().find(selected.back()), &Row::node);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

std::vector<bool> OutlineModel::passingFilter() const
{
    const Scene& scene = m_workspace.scene();
    std::vector<bool> passes(scene.project().nodes.size(), m_filter.isEmpty());
    for (NodeIndex match = 0; match < std::ssize(passes) && !m_filter.isEmpty(); ++match) {
        if (!toQt(scene.node(match).displayName()).contains(m_filter, Qt::CaseInsensitive))
            continue;
        for (NodeIndex node = match; node != noIndex && !passes[node]; node = scene.graph().parent(node))
            passes[node] = true;
    }
    return passes;
}

void OutlineModel::followScene()
{
    const SharedScene before = std::exchange(m_followedScene, m_workspace.document.scene());
    const auto restyled = restyledNodes(*before, *m_followedScene);
    if (!restyled)
        return rebuild();
    announceChangeWhere([&](int row) { return (*restyled)[m_rows[row].node]; });
    emit nodesRestyled(*restyled);
}

void OutlineModel::rebuild()
{
    const Scene& scene = m_workspace.scene();
    const std::vector<bool> passes = passingFilter();
    std::vector<int> rowOf(passes.size(), -1);
    m_rows.clear();
    for (const InstanceIndex instance : scene.treeOrder()) {
        const NodeIndex node = scene.instances()[instance].node;
        const NodeIndex parent = scene.graph().parent(node);
        if (scene.instances()[instance].copy != 0 || !passes[node]
            || (parent != noIndex && rowOf[parent] < 0))
            continue;
        if (parent != noIndex) {
            m_rows[rowOf[parent]].hasChildren = true;
            if (m_filter.isEmpty() && m_folded.contains(scene.node(parent).id))
                continue;
        }
        rowOf[node] = static_cast<int>(m_rows.size());
        m_rows.push_back({node, parent == noIndex ? 0 : m_rows[rowOf[parent]].depth + 1});
    }
    emit rowsRebuilt();
    announceRows(m_rows.size());
    emit currentRowChanged();
}

void OutlineModel::revealSelection()
{
    const Scene& scene = m_workspace.scene();
    const std::vector<NodeId>& selected = m_workspace.document.selection().nodes;
    std::size_t unfolded = 0;
    if (selected.size() == 1) {
        for (NodeIndex node = scene.graph().find(selected.front());
             (node = scene.graph().parent(node)) != noIndex;)
            unfolded += m_folded.erase(scene.node(node).id);
    }
    if (unfolded > 0)
        return rebuild();
    announceChange({Selected});
    emit currentRowChanged();
}

void OutlineModel::select(int row, int modifiers)
{
    Document& document = m_workspace.document;
    if (!hasRow(row))
        return;
    const NodeId id = nodeAt(row).id;
    if (m_workspace.tool().picksPivot())
        return pickPivot(m_workspace, id);

    std::vector<NodeId> nodes;
    if ((modifiers & Qt::ShiftModifier) != 0 && hasRow(m_anchorRow) && !document.selection().nodes.empty()) {
        for (int i = m_anchorRow; i != row; i += row > i ? 1 : -1)
            nodes.push_back(nodeAt(i).id);
    } else {
        m_anchorRow = row;
        if ((modifiers & Qt::ControlModifier) != 0)
            nodes = document.selection().nodes;
    }
    if (std::erase(nodes, id) == 0)
        nodes.push_back(id);
    document.select({std::move(nodes)});
}

void OutlineModel::setExpanded(int row, bool expanded)
{
    if (!hasRow(row))
        return;
    if (expanded)
        m_folded.erase(nodeAt(row).id);
    else if (m_rows[row].hasChildren)
        m_folded.insert(nodeAt(row).id);
    rebuild();
}

void OutlineModel::rename(int row, const QString& name)
{
    if (hasRow(row) && !name.trimmed().isEmpty() && name != toQt(nodeAt(row).displayName()))
        m_workspace.document.apply(
            tr("Rename"), [&](Draft& draft) { draft.edit(nodeAt(row).id).name = name.toStdString(); });
}

void OutlineModel::toggleHidden(int row)
{
    const Node& node = nodeAt(row);
    m_workspace.document.apply(node.hidden ? tr("Show") : tr("Hide"),
                               [&node](Draft& draft) { draft.edit(node.id).hidden = !node.hidden; });
}

void OutlineModel::toggleLocked(int row)
{
    const Node& node = nodeAt(row);
    m_workspace.document.apply(node.locked ? tr("Unlock") : tr("Lock"),
                               [&node](Draft& draft) { draft.edit(node.id).locked = !node.locked; });
}

void OutlineModel::drop(int row, Drop where)
{
    if (isSelected(row))
        return;
    // The line under an unfolded parent lies above its first child.
    if (where == After && hasRow(row) && hasRow(row + 1) && m_rows[row + 1].depth > m_rows[row].depth)
        return drop(row + 1, Before);
    const NodeId target = hasRow(row) ? nodeAt(row).id : NodeId();
    const double time = m_workspace.playback.time();
    m_workspace.document.apply(tr("Move in the outline"), [&](Draft& draft) {
        if (where != Inside && !target.empty())
            return moveBeside(draft, where == Before ? Draft::Side::Before : Draft::Side::After, target,
                              time);
        reparent(draft, target, time);
        for (const NodeId& id : draft.selection().nodes)
            draft.placeLast(id);
    });
    revealSelection();
}

} // namespace epicycle
