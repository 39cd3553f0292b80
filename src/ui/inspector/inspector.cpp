#include "ui/inspector/inspector.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/speed_keys.h"
#include "editing/properties/key_properties.h"
#include "editing/properties/look_properties.h"
#include "editing/properties/pattern_properties.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {

namespace {

constexpr int mostActionSections = 8;

bool isAmong(const SharedProperty& property, std::initializer_list<std::string_view> keys)
{
    return std::ranges::count(keys, property.info.key) > 0;
}

bool isOfRing(const SharedProperty& property)
{
    return isAmong(property, {"copies", "arc", "delay"});
}

/// The file has it first.
void putNameLast(std::vector<SharedProperty>& properties)
{
    std::ranges::stable_partition(properties,
                                  [](const SharedProperty& property) { return property.info.key != "name"; });
}

/// A node's actions but for its keys. In the file's order, each keeps its section while its start is dragged.
std::vector<ActionRef> actionsOf(const Node& node)
{
    std::vector<ActionRef> actions;
    for (const Action& action : node.actions) {
        if (!action.type().isKeys())
            actions.push_back({node.id, action.serial});
    }
    return actions;
}

Unit unitOf(Preferences::SpeedUnit chosen, bool circles)
{
    if (chosen == Preferences::SecondsPerTurn)
        return Unit::SecondsPerTurn;
    return chosen == Preferences::PixelsPerSecond && circles ? Unit::PixelsPerSecond : Unit::DegreesPerSecond;
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace)
{
    while (m_actions.size() < mostActionSections)
        m_actions << newSection("action");
    // An edit may change both, and the selection fits the scene by the time of either signal.
    connect(&workspace.document, &Document::sceneChanged, this, &Inspector::followSelection);
    connect(&workspace.document, &Document::selectionChanged, this, &Inspector::followSelection);
    connect(&workspace.preferences, &Preferences::viewChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::handlesChanged, this, [this] {
        if (m_workspace.editsCopies() && m_tab != CopiesTab)
            setTab(CopiesTab);
    });
    connect(&workspace.playback, &Playback::timeChanged, this, &Inspector::followTime);
    connect(&workspace.playback, &Playback::playingChanged, this, &Inspector::followTime);
    refresh();
}

QVariantList Inspector::allSections() const
{
    const auto all = QList{m_keys, m_animation, m_project, m_node, m_look, m_ring} + m_varied + m_actions
                     + QList{m_extras};
    return QVariant::fromValue(all).value<QVariantList>();
}

void Inspector::setTab(Tab tab)
{
    m_tab = tab;
    refresh();
}

void Inspector::followSelection()
{
    const Document& document = m_workspace.document;
    const Selection& now = document.selection();
    const auto isStill = [this](NodeIndex node) { return actionsOf(m_workspace.scene().node(node)).empty(); };
    if (!now.actions.empty() && now.actions != m_followed.actions)
        m_tab = MotionTab;
    else if (!now.nodes.empty() && now.nodes != m_followed.nodes
             && std::ranges::all_of(document.selectedNodes(), isStill))
        m_tab = LookTab;
    m_followed = now;
    refresh();
}

void Inspector::followTime()
{
    constexpr std::size_t mostNodesWhilePlaying = 50;
    const auto nodes = m_workspace.document.selectedNodes();
    if (m_workspace.playback.isPlaying() && nodes.size() > mostNodesWhilePlaying)
        return;
    if (std::ranges::any_of(nodes,
                            [this](NodeIndex node) { return m_workspace.scene().keysOf(node) != nullptr; }))
        std::ranges::for_each(m_sections, &Section::followTime);
}

bool Inspector::canVary() const
{
    const auto nodes = m_workspace.document.selectedNodes();
    return nodes.size() == 1 && m_workspace.scene().graph().ring(nodes.front()) != noIndex;
}

void Inspector::refresh()
{
    m_workspace.setEditsCopies(m_tab == CopiesTab);
    const std::vector<NodeId>& nodes = m_workspace.document.selection().nodes;
    const qsizetype varied = m_varied.size();
    QList<Section*> sections;
    if (nodes.empty()) {
        m_title = tr("Project");
        sections = showProject();
    } else {
        constexpr std::array tabs{&Inspector::showLook, &Inspector::showMotion, &Inspector::showCopies};
        m_title = nodes.size() == 1 ? Wording::nodeName(m_workspace.scene(), nodes.front())
                                    : tr("%1 nodes").arg(nodes.size());
        sections = showKeys() + (this->*tabs.at(m_tab))();
    }
    if (std::exchange(m_sections, sections) != sections)
        emit sectionsChanged();
    if (m_varied.size() > varied)
        emit sectionAdded();
    emit changed();
}

std::vector<SharedProperty> Inspector::propertiesOf(std::initializer_list<Part> parts) const
{
    std::vector<SharedProperty> properties;
    for (const Part part : parts)
        std::ranges::copy(sharedProperties(m_workspace.document, part), std::back_inserter(properties));
    return properties;
}

QList<Section*> Inspector::showProject()
{
    m_project->note = tr("Select a node or a clip to edit it here.");
    const Settings& settings = m_workspace.document.settings();
    if (!settings.hasSeveralAnimations()) {
        std::vector<SharedProperty> properties = propertiesOf({Part::Settings, Part::Animation, Part::Stage});
        std::erase_if(properties, [](const SharedProperty& property) { return property.info.key == "name"; });
        m_project->title.clear();
        m_project->show(properties);
        return {m_project};
    }
    m_animation->title = tr("This animation");
    m_animation->show(propertiesOf({Part::Animation}));
    m_project->title = tr("Every animation");
    m_project->show(propertiesOf({Part::Settings, Part::Stage}));
    return {m_animation, m_project};
}

QString Inspector::scopeNote() const
{
    const Settings& settings = m_workspace.document.settings();
    if (!settings.hasSeveralAnimations() || !hasTabs())
        return {};
    const QString name = toQt(settings.animation().name).simplified();
    if (m_tab == CopiesTab)
        return tr("For every animation; motion is for “%1”").arg(name);
    return (m_tab == MotionTab ? tr("Its actions in “%1”") : tr("For every animation; keys are for “%1”"))
        .arg(name);
}

QList<Section*> Inspector::showKeys()
{
    const Scene& scene = m_workspace.scene();
    const std::vector<KeyRef>& keys = m_workspace.document.selection().keys;
    std::vector<SharedProperty> properties = keyProperties(m_workspace.document);
    std::vector<ActionRef> clips;
    bool hasSpeeds = false;
    QString caption;
    for (const SelectedKeys& selected : byClip(keys)) {
        const Node& node = scene.node(selected.clip.node);
        const Action& clip = *node.find(selected.clip.serial);
        clips.push_back(selected.clip);
        hasSpeeds = hasSpeeds || holdsSpeeds(node, clip);
        caption = Wording::keysCaption(node, clip);
    }
    if (clips.size() > 1)
        m_keys->title = tr("%1 keys").arg(keys.size());
    else
        m_keys->title = keys.size() == 1 ? tr("Key on %1").arg(caption)
                                         : tr("%1 keys on %2").arg(keys.size()).arg(caption);
    m_keys->color = Theme::key;

    // The keys size their clip, and those on a speed follow their action.
    for (SharedProperty property : sharedProperties(m_workspace.document, Part::Action,
                                                    std::make_shared<std::vector<ActionRef>>(clips))) {
        property.info.group =
            hasSpeeds ? QT_TRANSLATE_NOOP("Model", "Name") : QT_TRANSLATE_NOOP("Model", "Repeat and stagger");
        if (isAmong(property, {"name"})
            || (!hasSpeeds && isAmong(property, {"mode", "repeat", "yoyo", "stagger"})))
            properties.push_back(property);
    }
    putNameLast(properties);
    m_keys->show(properties);
    return {m_keys};
}

QList<Section*> Inspector::showLook()
{
    std::vector<SharedProperty> properties = propertiesOf({Part::Node});
    std::erase_if(properties, isOfRing);
    m_node->show(properties);
    m_look->title = tr("Shape and paint");
    properties = propertiesOf({Part::Look});
    addLookProperties(properties);
    m_look->show(properties);
    return {m_node, m_look};
}

QList<Section*> Inspector::showCopies()
{
    const auto isUnspread = [this](NodeIndex index) {
        const Scene& scene = m_workspace.scene();
        return scene.node(index).copies > 1 && scene.node(index).vary.empty()
               && !scene.circlingStep(scene.firstInstance(index), 0);
    };
    const auto nodes = m_workspace.document.selectedNodes();
    m_ring->note = std::ranges::any_of(nodes, isUnspread)
                       ? tr("The copies lie on one another until they have a pivot. Choose a pattern below, "
                            "and click its centre.")
                       : QString();
    std::vector<SharedProperty> properties = propertiesOf({Part::Node});
    std::erase_if(properties, std::not_fn(isOfRing));
    std::ranges::copy(ringProperties(), std::back_inserter(properties));
    m_ring->show(properties);

    QList<Section*> sections{m_ring};
    const Node& node = m_workspace.scene().node(nodes.front());
    for (int entry = 0; nodes.size() == 1 && entry < std::ssize(node.vary); ++entry) {
        if (entry == m_varied.size())
            m_varied << newSection("vary");
        Section& section = *m_varied[entry];
        const auto target = findVariable(node, node.vary[entry].property);
        if (!target) // It is on another animation's action.
            continue;
        section.title = Wording::property(node, *target);
        section.color = Theme::otherAction;
        section.entry = entry;
        section.show(varyProperties(node, entry));
        sections << &section;
    }
    return sections;
}

QList<Section*> Inspector::showMotion()
{
    const auto nodes = m_workspace.document.selectedNodes();
    const std::vector<ActionRef> focused =
        m_workspace.document.selection().actionsInFocus(m_workspace.scene());
    const bool isListed = nodes.size() == 1 && focused.size() <= 1;
    std::vector<ActionRef> listed =
        isListed ? actionsOf(m_workspace.scene().node(nodes.front())) : std::vector<ActionRef>();

    m_motionNote.clear();
    if (focused.empty())
        m_motionNote = isListed ? tr("It has no actions yet.")
                                : tr("Select clips on the timeline to edit them together.");
    if (std::ssize(listed) > mostActionSections) {
        m_motionNote = tr("It has %1 actions. Click a clip to see the others.").arg(listed.size());
        const auto place = std::ranges::find(listed, focused.front()) - listed.begin();
        const auto first =
            listed.begin()
            + std::clamp<std::ptrdiff_t>(place - 2, 0, std::ssize(listed) - mostActionSections);
        listed = std::vector(first, first + mostActionSections);
    }

    const bool refolds = listed != m_listed || focused != m_focused;
    for (std::size_t i = 0; i < mostActionSections; ++i) {
        std::vector<ActionRef> own = i == 0 ? focused : std::vector<ActionRef>();
        if (i < listed.size())
            own = {listed[i]};
        Section& section = *m_actions[static_cast<qsizetype>(i)];
        if (refolds)
            section.folded = listed.size() > 2 && own != focused;
        showActions(section, std::move(own));
    }
    m_listed = listed;
    m_focused = focused;

    m_extras->title = m_workspace.document.settings().hasSeveralAnimations() ? tr("Lines, in every animation")
                                                                             : tr("Trail, link and route");
    m_extras->show(propertiesOf({Part::Trail, Part::Link, Part::Route}));
    return m_actions + QList{m_extras};
}

void Inspector::showActions(Section& section, std::vector<ActionRef> actions) const
{
    if (actions.empty())
        return section.show({});
    const Scene& scene = m_workspace.scene();
    const auto all = std::make_shared<const std::vector<ActionRef>>(std::move(actions));
    const auto holdsForAll = [&](const auto& test) {
        return std::ranges::all_of(*all,
                                   [&](const ActionRef& action) { return test(*findAction(scene, action)); });
    };
    const StepView first =
        StepView::of(std::make_shared<Evaluator>(m_workspace.document.scene()), all->front());
    const ActionType& type = first.action().type();
    const bool areAlike =
        holdsForAll([&type](const Action& action) { return action.type().key == type.key; });
    const bool isLone = all->size() == 1;

    section.title =
        first.action().name.empty() ? Wording::ofModel(type.label) : toQt(first.action().name).simplified();
    if (!isLone)
        section.title = tr("%1 actions").arg(all->size());
    section.color = areAlike ? Theme::colorOf(type.color) : Theme::dimText;
    section.note = isLone ? editorFor(first.action()).facts(first) : QString();
    section.canConvert = canConvertToOrbit(first);
    section.form.clear();
    if (areAlike && type.hasTwoForms)
        section.form = type.replays ? "to" : "by";

    std::vector<SharedProperty> properties = sharedProperties(m_workspace.document, Part::Action, all);
    putNameLast(properties);
    if (areAlike && type.runsOnTics && first.hasStarted(0)) // Later, it has a start turn instead.
        properties.insert(std::ranges::find(properties, Kind::Speed, &SharedProperty::kind) + 1,
                          gameAngleProperty());
    const auto angle = std::ranges::find(properties, "angle",
                                         [](const SharedProperty& property) { return property.info.key; });
    if (angle != properties.end() && holdsForAll(hasSpeed)) {
        const bool circle = holdsForAll([](const Action& action) { return action.type().circles(); });
        properties.insert(angle + 1, speedProperty(all, unitOf(m_workspace.preferences.speedUnit, circle)));
    }
    if (areAlike)
        addPatternProperties(properties, first.action(), all);
    section.show(properties);
}

} // namespace epicycle
