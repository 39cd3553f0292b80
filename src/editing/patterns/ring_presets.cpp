#include "editing/patterns/ring_presets.h"

#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/keys/key_clips.h"
#include "editing/keys/presets.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/vary_edits.h"
#include "editing/wording.h"
#include "render/outlines.h"
#include "render/qt_conversions.h"

namespace epicycle {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(RingPresets)
};

using Form = Vary::Form;

double widthOf(const Node& node)
{
    constexpr double usualWidth = 40;
    const QRectF box = outlineOf(node.look.shape).boundingRect();
    return std::abs(node.rest.scale.x) * (box.isEmpty() ? usualWidth : std::max(box.width(), box.height()));
}

/// It takes the place of any entry on the property.
void vary(Node& node, const PropertyAddress& address, Vary entry)
{
    std::erase_if(node.vary,
                  [text = claimAddress(node, address)](const Vary& old) { return old.property == text; });
    addVary(node, address, std::move(entry));
}

/// Takes away what another layout varied, and leaves an orbit as wide as its outermost copy was.
void clearLayout(Node& node, int serial)
{
    const auto radius =
        node.find(serial)->as<Orbit>() ? findKeyable(node, {Part::Action, "radius", serial}) : std::nullopt;
    if (!radius)
        return;
    const Node before = node;
    const Variations variations(before, before.copies);
    double& widest = node.find(serial)->as<Orbit>()->radius;
    for (int copy = 0; copy < before.copies; ++copy)
        widest = std::max(widest, roundForFile(std::get<double>(variations.valueOf(*radius, copy))));
    const std::string& id = before.find(serial)->id;
    std::erase_if(node.vary, [&id](const Vary& entry) {
        return entry.property == id + ".radius" || entry.property == id + ".phase";
    });
}

void spread(Draft& draft, const ActionRef& circling, int copies, double arc)
{
    Node& node = draft.edit(circling.node);
    if (node.find(circling.serial)->type().emits)
        throw Refusal(Messages::tr("The copies of %1 are its shots. Choose their Pattern in the Motion tab.")
                          .arg(toQt(node.displayName())));
    clearLayout(node, circling.serial);
    resizeRing(node, copies, draft.animation());
    node.arc = arc;
}

/// For the layouts that vary a radius, which only an orbit has.
Orbit& spreadOrbit(Draft& draft, const ActionRef& circling, int copies)
{
    draft.selection() = Selection::ofActions({circling});
    convertToOrbits(draft);
    if (!draft.action(circling).as<Orbit>())
        throw Refusal(Messages::tr("That needs an orbit, and %1 has “%2”. Delete that first.")
                          .arg(toQt(draft.node(circling.node).displayName()),
                               Wording::ofModel(draft.action(circling).type().label)));
    spread(draft, circling, copies, 0);
    return *draft.edit(circling).as<Orbit>();
}

void holdStill(Draft& draft, const ActionRef& circling)
{
    if (double* angle = editorFor(draft.action(circling)).sweep(draft.edit(circling)))
        *angle = 0;
}

void ring(Draft& draft, const ActionRef& circling, bool /*isNew*/)
{
    const Node& node = draft.node(circling.node);
    spread(draft, circling, node.copies > 1 && node.copies <= 24 ? node.copies : 6, 360);
}

void stillRing(Draft& draft, const ActionRef& circling, bool isNew)
{
    ring(draft, circling, isNew);
    holdStill(draft, circling);
}

void fan(Draft& draft, const ActionRef& circling, bool isNew)
{
    constexpr int copies = 5;
    constexpr double gap = 25;
    spread(draft, circling, copies, copies * gap);
    if (!isNew)
        return;
    holdStill(draft, circling);
    draft.edit(circling).as<Orbit>()->phase -= 2 * gap; // The middle copy is where the node was.
}

void spoke(Draft& draft, const ActionRef& circling, bool /*isNew*/)
{
    constexpr int copies = 5;
    Orbit& orbit = spreadOrbit(draft, circling, copies);
    Node& node = draft.edit(circling.node);
    orbit.radius = std::round(std::max(orbit.radius / copies, widthOf(node)));
    vary(node, {Part::Action, "radius", circling.serial}, {.form = Form::Step, .values = {orbit.radius}});
}

// Each seed is the golden angle on from the last, and as far out as keeps them equally dense.
void sunflower(Draft& draft, const ActionRef& circling, bool /*isNew*/)
{
    constexpr int copies = 60;
    Orbit& orbit = spreadOrbit(draft, circling, copies);
    Node& node = draft.edit(circling.node);
    const double reach =
        std::round(std::max(std::exchange(orbit.radius, 0), 0.65 * widthOf(node) * std::sqrt(copies)));
    vary(node, {Part::Action, "radius", circling.serial},
         {.form = Form::To, .values = {reach}, .ease = {Ease::Family::Rate, Ease::Mode::Out}});
    vary(node, {Part::Action, "phase", circling.serial}, {.form = Form::Step, .values = {137.5078}});
}

void scatter(Draft& draft, const ActionRef& circling, bool isNew)
{
    Orbit& orbit = spreadOrbit(draft, circling, 30);
    Node& node = draft.edit(circling.node);
    const double reach = std::max(orbit.radius, 5 * widthOf(node));
    orbit.radius = std::round(0.6 * reach);
    vary(node, {Part::Action, "radius", circling.serial},
         {.form = Form::Random, .values = {std::round(0.4 * reach)}});
    vary(node, {Part::Action, "phase", circling.serial},
         {.form = Form::Random, .values = {180.0}, .seed = 1});
    if (const auto size = findKeyable(node, "look.radius"))
        vary(node, size->address,
             {.form = Form::Random,
              .values = {roundForFile(std::get<double>(baseValue(node, *size)) / 2)},
              .seed = 2});
    if (isNew)
        holdStill(draft, circling);
}

void fillIfSingle(Draft& draft, const ActionRef& circling)
{
    if (draft.node(circling.node).copies == 1)
        spread(draft, circling, 12, 360);
}

void rainbow(Draft& draft, const ActionRef& circling, bool /*isNew*/)
{
    fillIfSingle(draft, circling);
    Node& node = draft.edit(circling.node);
    const bool isHollow = node.look.fill.alpha == 0 && node.look.strokeWidth > 0;
    auto paint = findKeyable(node, isHollow ? "look.stroke" : "look.fill");
    if (!paint)
        paint = findKeyable(node, "look.tint");
    if (!paint)
        throw Refusal(
            Messages::tr("%1 has no colour. Select a shape or an image.").arg(toQt(node.displayName())));
    // A grey has no hue to turn.
    if (const Color color = std::get<Color>(baseValue(node, *paint)); toQt(color).hsvSaturationF() < 0.4F)
        setValue(node, *paint, Color{0xff, 0x50, 0x50, color.alpha});
    vary(node, paint->address, {.form = Form::Hue, .values = {360.0}});
}

void ripple(Draft& draft, const ActionRef& circling, bool /*isNew*/)
{
    fillIfSingle(draft, circling);
    const double period = periodNear(draft.settings(), 2);
    Node& node = draft.edit(circling.node);
    Action& clip = addNamedClip(node, {Part::Node, "scale"}, Messages::tr("Ripple"),
                                thereAndBack(Vec2{1, 1}, Vec2{0.4, 0.4}, period), Animate::Mode::Multiply);
    clip.timing = {.duration = period, .repeat = endless, .stagger = period / node.copies};
}

const Step* circlingOf(const Scene& scene, const NodeId& id)
{
    return scene.circlingStep(scene.firstInstance(id), 0);
}

/// A shape that points somewhere turns with the ring. Pictures and words stay upright.
void addOrbit(Draft& draft, const NodeId& id, Pivot pivot, double time)
{
    if (pivot == Pivot(id))
        pivot = draft.evaluator().placement(draft.firstInstance(id), time).position();
    draft.selection() = {{id}};
    addCirclingAction(draft, {Orbit{}}, pivot, time);
    Node& node = draft.edit(id);
    Action& action = *node.find(draft.selection().actions.front().serial);
    Orbit& orbit = *action.as<Orbit>();
    if (orbit.radius < 1)
        orbit = {.pivot = orbit.pivot, .radius = std::round(2.5 * widthOf(node)), .phase = -90};
    if (!node.look.type().painted || node.look.as<shape::Circle>() || node.look.as<shape::Text>())
        return;
    orbit.facing = Orbit::Facing::Outward;
    if (action.timing.start == 0)
        node.rest.rotation = roundForFile(node.rest.rotation - orbit.phase);
    else
        turnFrom(node, action.timing.start, -orbit.phase);
}

} // namespace

const std::vector<RingPreset>& ringPresets()
{
    static const std::vector<RingPreset> all{
        {"ring", Messages::tr("Ring"), Messages::tr("turns round its pivot"), ring},
        {"stillRing", Messages::tr("Still ring"), Messages::tr("stays where it is"), stillRing},
        {"fan", Messages::tr("Fan"), Messages::tr("part of a ring"), fan},
        {"spoke", Messages::tr("Spoke"), Messages::tr("a fire bar"), spoke},
        {"sunflower", Messages::tr("Sunflower"), Messages::tr("fills a disc evenly"), sunflower},
        {"scatter", Messages::tr("Scatter"), Messages::tr("at random"), scatter},
        {"rainbow", Messages::tr("Rainbow"), Messages::tr("runs round the hues"), rainbow},
        {"ripple", Messages::tr("Ripple"), Messages::tr("a wave of sizes"), ripple}};
    return all;
}

bool needsPivot(const Scene& scene, const Selection& selection)
{
    return selection.nodes.empty() || std::ranges::any_of(selection.nodes, [&scene](const NodeId& id) {
               return !circlingOf(scene, id);
           });
}

void applyRingPreset(Draft& draft, const RingPreset& preset, const Pivot& pivot, double time)
{
    const std::vector<NodeId> nodes = draft.selection().nodes;
    for (const NodeId& id : nodes) {
        const bool isNew = !circlingOf(*draft.settle(), id);
        if (isNew)
            addOrbit(draft, id, pivot, time);
        preset.apply(draft, {id, circlingOf(*draft.settle(), id)->action->serial}, isNew);
    }
    draft.selection() = {nodes};
}

} // namespace epicycle
