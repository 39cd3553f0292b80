#include "editing/patterns/emitters.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/new_nodes.h"
#include "editing/keys/key_clips.h"
#include "editing/keys/presets.h"
#include "editing/patterns/vary_edits.h"
#include "editing/time/staggering.h"

namespace epicycle {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Emitters)
};

using Form = Vary::Form;

/// A stream scatters by a random direction, and a spiral's arms are a step in it.
bool isOnDirection(const Vary& vary, const Action& action, Form form)
{
    return vary.form == form && vary.property == action.id + ".direction";
}

double amountOf(const Node& node, const Action& action, Form form)
{
    const auto found =
        std::ranges::find_if(node.vary, [&](const Vary& vary) { return isOnDirection(vary, action, form); });
    return found == node.vary.end() ? 0 : std::get<double>(found->values.front());
}

void setAmount(Node& node, int action, Form form, double amount)
{
    const auto found = std::ranges::find_if(
        node.vary, [&](const Vary& vary) { return isOnDirection(vary, *node.find(action), form); });
    if (found != node.vary.end() && amount == 0)
        node.vary.erase(found);
    else if (found != node.vary.end())
        found->values = {amount};
    else if (amount != 0)
        addVary(node, {Part::Action, "direction", action}, {.form = form, .values = {amount}});
}

NodeId addBullet(Draft& draft, const Pivot& source, double time)
{
    const Vec2 position = pivotOnStage(draft, source, time);
    Look look = newLook(draft.scene(), {shape::Circle{7}});
    look.fill = {0xff, 0xd1, 0x66};
    addNode(draft, Messages::tr("Bullet").toStdString(), look, position);
    draft.settle();
    return draft.selection().nodes.front();
}

/// So that shots leave from its edge.
double radiusOf(Draft& draft, const Pivot& source)
{
    const auto* id = std::get_if<NodeId>(&source);
    const auto radius = id ? findKeyable(draft.node(*id), "look.radius") : std::nullopt;
    return radius ? std::round(std::get<double>(baseValue(draft.node(*id), *radius))
                               * std::abs(draft.node(*id).rest.scale.x))
                  : 0;
}

} // namespace

EmitPattern emitPatternNamed(std::string_view key)
{
    return static_cast<EmitPattern>(
        (std::ranges::find(emitPatterns, key, &Choice::key) - emitPatterns.begin())
        % std::ssize(emitPatterns));
}

void addEmitter(Draft& draft, EmitPattern pattern, const Pivot& source, double time)
{
    const auto* sourceNode = std::get_if<NodeId>(&source);
    std::vector<NodeId> bullets = draft.selection().nodes;
    // What is fired already would stop coming from its own source.
    std::erase_if(bullets, [&](const NodeId& id) {
        return source == Pivot(id) || std::ranges::any_of(draft.node(id).actions, [](const Action& action) {
                   return action.type().emits;
               });
    });
    if (bullets.empty())
        bullets = {addBullet(draft, source, time)};
    if (const auto why = sourceNode
                             ? pivotError(draft.scene(), bullets, draft.scene().graph().find(*sourceNode))
                             : std::nullopt)
        throw Refusal(*why);

    std::vector<ActionRef> added;
    for (const NodeId& id : bullets) {
        Evaluator& evaluator = draft.evaluator();
        const InstanceIndex instance = draft.firstInstance(id);
        const Vec2 centre = evaluator.parentSpace(instance, time).unmap(pivotOnStage(draft, source, time));

        Action action{
            Emit{.pivot = sourceNode ? source : roundForFile(centre), .radius = radiusOf(draft, source)},
            {.start = pattern == EmitPattern::Burst ? time : 0}};
        const Pose pose = evaluator.pose(instance, time);
        circlingEditorFor(action)->initFromPose(draft.edit(id), action, {pose, pose.position - centre});
        added.push_back(draft.add(id, action));
        setPattern(draft.edit(id), added.back().serial, pattern, draft.settings());
    }
    draft.selection() = Selection::ofNewActions(std::move(added));
}

EmitPattern patternOf(const Node& node, const Action& action)
{
    if (action.timing.stagger == 0)
        return EmitPattern::Burst;
    if (node.arc != 0 || amountOf(node, action, Form::Step) != 0)
        return EmitPattern::Spiral;
    return action.as<Emit>()->gravity == Vec2{} ? EmitPattern::Stream : EmitPattern::Fountain;
}

void setPattern(Node& node, int action, EmitPattern pattern, const Settings& settings)
{
    Timing& timing = node.find(action)->timing;
    Emit& emitter = *node.find(action)->as<Emit>();
    const bool isBurst = pattern == EmitPattern::Burst;
    const double reach = 0.45 * std::min(settings.stage.width, settings.stage.height);
    constexpr std::array counts{24, 16, 60, 60};
    node.copies = counts.at(static_cast<std::size_t>(pattern));
    node.arc = isBurst ? 360 : 0;
    timing.duration = periodNear(settings, isBurst ? 1 : 2);
    timing.stagger = isBurst ? 0 : timing.duration / node.copies;
    timing.repeat = isBurst && !(settings.animation().wraps() && timing.start == 0) ? 1 : endless;
    emitter = {.pivot = emitter.pivot,
               .speed = std::round(reach / timing.duration),
               .direction = emitter.direction,
               .radius = emitter.radius,
               .aim = emitter.aim,
               .upright = emitter.upright,
               .endOpacity = 0};
    for (const Form form : {Form::Random, Form::Step})
        setAmount(node, action, form, 0);

    if (isBurst) { // It slows to a stop.
        emitter.speed *= 2;
        emitter.acceleration = std::round(-emitter.speed / timing.duration);
    } else if (pattern == EmitPattern::Spiral) {
        setSpiral(node, action, {3, 360});
    } else if (pattern == EmitPattern::Fountain) { // It falls back to where it was fired.
        emitter.speed *= 3;
        emitter.direction = -90;
        emitter.gravity = {0, std::round(-2 * emitter.speed / timing.duration)};
        setSpread(node, action, 24);
    } else {
        emitter.speed = std::round(1.5 * emitter.speed);
        setSpread(node, action, 12);
    }
}

std::optional<double> spreadOf(const Node& node, const Action& action)
{
    if (patternOf(node, action) == EmitPattern::Burst)
        return node.arc;
    if (patternOf(node, action) == EmitPattern::Spiral)
        return std::nullopt;
    return 2 * amountOf(node, action, Form::Random);
}

void setSpread(Node& node, int action, double degrees)
{
    if (patternOf(node, *node.find(action)) == EmitPattern::Burst)
        node.arc = degrees;
    else
        setAmount(node, action, Form::Random, degrees / 2);
}

Spiral spiralOf(const Node& node, const Action& action)
{
    const double step = std::abs(amountOf(node, action, Form::Step));
    return {step < 1 ? 1 : std::max(1, static_cast<int>(std::round(360 / step))), node.arc};
}

void setSpiral(Node& node, int action, Spiral spiral)
{
    setAmount(node, action, Form::Step, spiral.arms > 1 ? 360.0 / spiral.arms : 0);
    const double overrun = 360.0 * (node.copies % spiral.arms) / spiral.arms;
    node.arc = unwrapNear(-overrun, spiral.twist) + 0.0;
    if (node.arc == 0 && spiral.arms == 1)
        node.arc = std::copysign(360, spiral.twist);
}

void setLifetime(Node& node, int action, double seconds)
{
    Timing& timing = node.find(action)->timing;
    if (timing.stagger == 0) {
        timing.duration = seconds;
        return;
    }
    const double shots = std::clamp(std::round(seconds / timing.stagger), 1.0, limits::nodes + 1.0);
    setCopies(node, static_cast<int>(shots));
    timing.duration = seconds;
    timing.stagger = seconds / shots;
}

void setCopies(Node& node, int copies)
{
    const auto keepStreamsWhole = [copies](Node& own, std::size_t /*animation*/) {
        for (Action& action : own.actions) {
            if (Timing& timing = action.timing;
                timing.repeat > 1 && timing.stagger > 0
                && std::abs(timing.stagger * own.copies - timing.duration) < 1e-4)
                timing.stagger = timing.duration / copies;
        }
    };
    keepStreamsWhole(node, 0);
    node.editStored(keepStreamsWhole);
    node.copies = copies;
    for (const Action& action : node.actions) {
        if (action.type().emits && patternOf(node, action) == EmitPattern::Spiral)
            setSpiral(node, action.serial, spiralOf(node, action));
    }
}

void resizeRing(Node& node, int copies, const Animation& animation)
{
    const bool fillsLoop = delayFillsLoop(node, animation);
    setCopies(node, copies);
    if (fillsLoop && copies > 1)
        node.delay = delayToFillLoop(node, animation);
}

} // namespace epicycle
