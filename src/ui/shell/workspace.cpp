#include "ui/shell/workspace.h"

#include "editing/wording.h"

namespace epicycle {

Workspace::Workspace()
{
    connect(&document, &Document::refused, this, &Workspace::noticed);
    connect(&document, &Document::noticed, this, &Workspace::noticed);
    connect(&document, &Document::wasReset, this, [this] {
        setTool({});
        setHint({});
    });
    connect(&document, &Document::selectionChanged, this, &Workspace::promptChanged);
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
    const std::array<QString, 5> prefixes{"select", "shape:", "action:", "swing", "pivot"};
    return prefixes.at(m_tool.mode) + m_tool.type;
}

QString Workspace::prompt() const
{
    if (m_tool.mode == Tool::PlaceShape)
        return tr("Click to place it, or drag to size it. Esc cancels.");
    if (!m_tool.picksPivot())
        return {};
    const std::vector<NodeId>& nodes = document.selection().nodes;
    if (nodes.empty())
        return tr("Click the node that should move. Esc cancels.");
    const QString who = nodes.size() == 1 ? Wording::nodeName(scene(), nodes.front()) : tr("the selection");
    return (m_tool.mode == Tool::AddSwing
                ? tr("Click what %1 should hang from: a node or an empty point. Esc cancels.")
                : tr("Click what %1 should circle: a node or an empty point. Esc cancels."))
        .arg(who);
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
    else
        document.select({});
}

} // namespace epicycle
