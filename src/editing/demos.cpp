#include "editing/demos.h"

#include "editing/edits/new_actions.h"
#include "editing/keys/presets.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/ring_presets.h"

namespace epicycle {
namespace {

constexpr auto hub = "hub";
constexpr auto arrow = "arrow";
constexpr Color grey{0x5b, 0x63, 0x78};
constexpr Color blue{0x5a, 0xa9, 0xff};

// An arrow shows which commands turn a node, and which keep it upright.
Draft hubAndArrow()
{
    const shape::Path outline{{{{15, 0}}, {{-11, 11}}, {{-5, 0}}, {{-11, -11}}}, true};
    Project project{.settings = {.animations = {{.duration = 3, .loop = true}}}};
    project.settings.stage = {.width = 240, .height = 180, .background = {0x14, 0x16, 0x1c}};
    project.nodes = {
        std::make_shared<Node>(Node{.id = hub, .look = {.shape = shape::Circle{20}, .fill = grey}}),
        std::make_shared<Node>(
            Node{.id = arrow, .rest = {.position = {66, 0}}, .look = {.shape = outline, .fill = blue}})};
    Problems none;
    return Draft(Scene::compile(std::move(project), none), {{arrow}});
}

void circleHub(Draft& draft)
{
    addCirclingAction(draft, {RotateAroundBy{}}, NodeId(hub), 0);
    draft.settle();
}

void standAlone(Draft& draft, Vec2 position)
{
    draft.remove(NodeId(hub));
    draft.edit(arrow).rest = {.position = position, .scale = {2, 2}};
    draft.settle();
}

void showEmitter(Draft& draft, EmitPattern pattern)
{
    draft.edit(arrow).rest.scale = {0.5, 0.5};
    draft.settle();
    addEmitter(draft, pattern, NodeId(hub), 0);
}

void showRelease(Draft& draft, bool oneByOne)
{
    applyRingPreset(draft, ringPresets().front(), NodeId(hub), 0);
    draft.settle();
    addRelease(draft, 1, oneByOne);
}

void showAction(Draft& draft, const Action& prototype)
{
    const ActionType& type = prototype.type();
    if (type.emits)
        return showEmitter(draft, EmitPattern::Stream);
    if (prototype.type().letsGo)
        return showRelease(draft, false);
    if (!type.circles()) {
        standAlone(draft, {type.moves() ? -50.0 : 0.0, 0});
        return addPlainAction(draft, prototype, 0.5);
    }
    if (type.runsOnTics)
        draft.edit(arrow).look.shape = shape::SpikedBall{16};
    if (prototype.type().followsOutline)
        draft.edit(hub).look = {
            .shape = shape::Rectangle{150, 110, 24}, .fill = {0, 0, 0, 0}, .stroke = grey, .strokeWidth = 3};
    draft.settle();
    addCirclingAction(draft, prototype, NodeId(hub), 0);
    // A flat one would not show what sets an orbit apart.
    if (auto* orbit = draft.edit(arrow).actions.front().as<Orbit>()) {
        *orbit = {.pivot = NodeId(hub), .radius = 95, .tilt = 72, .axis = -15, .farScale = 0.6};
        draft.edit(arrow).route = {.style = Route::Style::Solid, .color = grey};
    }
}

void showPreset(Draft& draft, const Preset& preset)
{
    if (preset.changesCircling)
        circleHub(draft);
    else
        standAlone(draft, {});
    applyPreset(draft, preset, 1);
}

} // namespace

SharedScene demoOf(const QString& command)
{
    const QString kind = command.section(':', 0, 0);
    const QString key = command.section(':', 1);
    const auto prototype = Action::ofType(key.toStdString());
    const auto preset = std::ranges::find(presets(), key, &Preset::key);
    const auto ring = std::ranges::find(ringPresets(), key, &RingPreset::key);
    Draft draft = hubAndArrow();
    if (kind == "action" && prototype)
        showAction(draft, *prototype);
    else if (kind == "emit")
        showEmitter(draft, emitPatternNamed(key.toStdString()));
    else if (kind == "copies" && ring != ringPresets().end())
        applyRingPreset(draft, *ring, NodeId(hub), 0);
    else if (kind == "preset" && preset != presets().end())
        showPreset(draft, *preset);
    else if (kind == "swing")
        addSwing(draft, NodeId(hub), 0);
    else if (kind == "releaseOneByOne")
        showRelease(draft, true);
    else
        return nullptr;
    return draft.settle();
}

} // namespace epicycle
