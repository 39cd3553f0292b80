#include "ui/inspector/inspector.h"

#include "editing/actions/action_editor.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/theme.h"

namespace epicycle {

void Section::show(Workspace& workspace, std::vector<SharedProperty> properties)
{
    emit changed();
    if (properties == m_properties) {
        for (Field* field : std::as_const(m_fields))
            field->refresh();
        return;
    }
    m_properties = std::move(properties);
    m_fields.clear();
    for (const SharedProperty& property : m_properties)
        m_fields << fieldFor(workspace, property);
    emit fieldsChanged();
}

// A field is kept for good, since QML deletes its row only later, and there are only so many properties.
Field* Section::fieldFor(Workspace& workspace, const SharedProperty& property)
{
    for (Field* field : findChildren<Field*>()) {
        if (field->shows(property)) {
            field->refresh();
            return field;
        }
    }
    return new Field(workspace, property, this);
}

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace)
{
    connect(&workspace.document, &Document::sceneChanged, this, &Inspector::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &Inspector::refresh);
    refresh();
}

std::vector<SharedProperty> Inspector::propertiesOf(std::initializer_list<Part> parts) const
{
    std::vector<SharedProperty> properties;
    for (const Part part : parts)
        std::ranges::copy(sharedProperties(m_workspace.document, part), std::back_inserter(properties));
    return properties;
}

void Inspector::refresh()
{
    showProject();
    showNodes();
    showActions();
    // A section with no fields is not shown. Clips that were chosen by hand come first.
    QVariantList sections;
    for (Section* section : {&m_project, &m_node, &m_action, &m_look, &m_extras})
        sections << QVariant::fromValue(section);
    if (!m_workspace.document.selection().actions.empty())
        sections.swapItemsAt(1, 2);
    if (std::exchange(m_sections, sections) != sections)
        emit sectionsChanged();
}

void Inspector::showProject()
{
    m_project.title = tr("Project");
    m_project.note = tr("Select a node or a clip to edit it here.");
    const bool isShown = m_workspace.document.selection().nodes.empty();
    m_project.show(m_workspace,
                   isShown ? propertiesOf({Part::Settings, Part::Stage}) : std::vector<SharedProperty>());
}

void Inspector::showNodes()
{
    const std::vector<NodeId>& nodes = m_workspace.document.selection().nodes;
    std::vector<SharedProperty> basics = propertiesOf({Part::Node});
    const auto firstExtra =
        std::ranges::find(basics, "copies", [](const SharedProperty& property) { return property.info.key; });
    std::vector<SharedProperty> extras(firstExtra, basics.end());
    basics.erase(firstExtra, basics.end());
    const std::vector<SharedProperty> decorations = propertiesOf({Part::Trail, Part::Link});
    extras.insert(std::ranges::find(extras, Kind::Flag, &SharedProperty::kind), decorations.begin(),
                  decorations.end());

    m_node.title = nodes.size() == 1 ? Wording::nodeName(m_workspace.scene(), nodes.front())
                                     : tr("%1 nodes").arg(nodes.size());
    m_node.show(m_workspace, std::move(basics));
    m_look.title = tr("Look");
    m_look.show(m_workspace, propertiesOf({Part::Look}));
    m_extras.title = tr("Ring, trail and link");
    const auto isUnspread = [this](NodeIndex index) {
        const Scene& scene = m_workspace.scene();
        return scene.node(index).copies > 1 && !scene.circlingStep(scene.firstInstance(index), 0);
    };
    m_extras.note = std::ranges::any_of(m_workspace.document.selectedNodes(), isUnspread)
                        ? tr("The copies spread out once the node circles something: choose Rotate around, "
                             "Spike ball or Orbit.")
                        : QString();
    m_extras.show(m_workspace, std::move(extras));
}

void Inspector::showActions()
{
    const Scene& scene = m_workspace.scene();
    const std::vector<ActionRef> actions = m_workspace.document.selection().actionsInFocus(scene);
    std::vector<SharedProperty> properties = propertiesOf({Part::Action});
    if (!actions.empty()) {
        const ActionType& type = findAction(scene, actions.front())->type();
        const bool areAlike = std::ranges::all_of(actions, [&](const ActionRef& action) {
            return findAction(scene, action)->type().key == type.key;
        });
        m_action.title =
            actions.size() == 1 ? Wording::ofModel(type.label) : tr("%1 actions").arg(actions.size());
        m_action.color = areAlike ? Theme::colorOf(type.color) : Theme::dimText;
        const StepView first =
            StepView::of(std::make_shared<Evaluator>(m_workspace.document.scene()), actions.front());
        m_action.note = actions.size() == 1 ? editorFor(first.action()).facts(first) : QString();
        m_action.form = QString();
        if (areAlike && type.hasTwoForms)
            m_action.form = type.replays ? "to" : "by";
        if (areAlike && type.runsOnTics && first.hasStarted(0)) // Later, it has a start turn instead.
            properties.insert(properties.begin() + 2, gameAngleProperty());
    }
    m_action.show(m_workspace, std::move(properties));
}

} // namespace epicycle
