#include "ui/shell/workspace.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {

Workspace::Workspace()
{
    connect(&document, &Document::settled, this, &Workspace::projectSettled);
    connect(&document, &Document::refused, this, &Workspace::noticed);
    connect(&document, &Document::noticed, this, &Workspace::noticed);
    connect(&document, &Document::wasReset, this, [this] {
        setTool({});
        setHint({});
    });
    connect(&document, &Document::selectionChanged, this, &Workspace::promptChanged);
    connect(&document, &Document::selectionChanged, this, [this] { selectPoint({}); });
    connect(this, &Workspace::toolChanged, this, &Workspace::promptChanged);
}

void Workspace::setTool(Tool tool)
{
    m_tool = std::move(tool);
    if (m_tool.picksPivot())
        playback.pause(); // Paused, since a moving pivot is hard to click.
    emit toolChanged();
}

QString Workspace::toolKey() const
{
    const std::array<QString, 9> prefixes{"select", "shape:",  "pen",   "action:", "swing",
                                          "emit:",  "copies:", "space", "pivot"};
    const QString& prefix = prefixes.at(m_tool.mode);
    return prefix.endsWith(':') ? prefix + m_tool.type : prefix;
}

QString Workspace::prompt() const
{
    if (m_tool.mode == Tool::PlaceShape)
        return tr("Click to place it, or drag to size it. Esc cancels.");
    if (m_tool.mode == Tool::Pen)
        return tr(
            "Click for a corner, or drag for a curve. Click the first point to close it; Enter ends it.");
    if (m_tool.mode == Tool::AddEmitter)
        return tr("Click what the shots should come from: a node or an empty point. Esc cancels.");
    if (!m_tool.picksPivot())
        return {};
    const std::vector<NodeId>& nodes = document.selection().nodes;
    if (nodes.empty())
        return tr("Click the node that should move. Esc cancels.");
    const QString who = nodes.size() == 1 ? Wording::nodeName(scene(), nodes.front()) : tr("the selection");
    if (m_tool.mode == Tool::AddCopies || m_tool.mode == Tool::SpaceEvenly)
        return tr("Click the centre to spread %1 round: a node or an empty point. Esc cancels.").arg(who);
    if (m_tool.type == toQt(FollowPath::type.key))
        return tr("Click the shape that %1 should travel along. Esc cancels.").arg(who);
    return (m_tool.mode == Tool::AddSwing
                ? tr("Click what %1 should hang from: a node, an empty point, or a point on itself. Esc "
                     "cancels.")
                : tr("Click what %1 should circle: a node or an empty point. Esc cancels."))
        .arg(who);
}

void Workspace::setEditsCopies(bool edits)
{
    if (std::exchange(m_editsCopies, edits) != edits)
        emit handlesChanged();
}

const Node* Workspace::loneNode() const
{
    const auto nodes = document.selectedNodes();
    return nodes.size() == 1 ? &scene().node(nodes.front()) : nullptr;
}

std::optional<std::size_t> Workspace::selectedPoint() const
{
    const auto* path = loneNode() ? loneNode()->look.as<shape::Path>() : nullptr;
    return path && m_selectedPoint < path->points.size() ? m_selectedPoint : std::nullopt;
}

void Workspace::selectPoint(std::optional<std::size_t> index)
{
    if (std::exchange(m_selectedPoint, index) != index)
        emit handlesChanged();
}

void Workspace::setHint(const QString& hint)
{
    if (std::exchange(m_hint, hint) != hint)
        emit hintChanged();
}

void Workspace::cancel()
{
    if (m_tool.mode != Tool::Select)
        setTool({});
    else if (selectedPoint())
        selectPoint({});
    else
        document.select({});
}

} // namespace epicycle
