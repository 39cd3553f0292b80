#include "ui/shell/first_steps.h"

namespace epicycle {

FirstSteps::FirstSteps(Workspace& workspace)
    : m_workspace(workspace)
{
    connect(&workspace.document, &Document::wasReset, this,
            [this] { m_beganEmpty = m_workspace.scene().instances().empty(); });
    connect(&workspace.document, &Document::settled, this, &FirstSteps::update);
    connect(&workspace, &Workspace::toolChanged, this, &FirstSteps::update);
    connect(&workspace.preferences, &Preferences::viewChanged, this, &FirstSteps::update);
    connect(&workspace.playback, &Playback::playingChanged, this, [this] {
        if (m_hint == Play)
            dismiss();
    });
    update();
}

void FirstSteps::dismiss()
{
    m_workspace.preferences.setProperty("showsHints", false);
}

FirstSteps::Hint FirstSteps::neededHint() const
{
    // A tool in hand has its own prompt on the canvas.
    if (!m_workspace.preferences.showsHints || !m_beganEmpty
        || m_workspace.scene().settings().hasSeveralAnimations()
        || m_workspace.tool().mode != Workspace::Tool::Select)
        return None;
    const std::vector<SharedNode>& nodes = m_workspace.scene().project().nodes;
    if (std::ranges::any_of(nodes, [](const SharedNode& node) { return !node->actions.empty(); }))
        return Play;
    if (nodes.size() < 2)
        return nodes.empty() ? AddPlanet : AddMoon;
    return Circle;
}

void FirstSteps::update()
{
    if (const Hint hint = neededHint(); std::exchange(m_hint, hint) != hint)
        emit hintChanged();
}

} // namespace epicycle
