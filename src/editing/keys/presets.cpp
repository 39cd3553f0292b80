#include "editing/keys/presets.h"

#include "editing/keys/speed_keys.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <random>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Presets)
};

using Mode = Animate::Mode;
constexpr Ease sine{Ease::Family::Sine, Ease::Mode::InOut};
constexpr double popLength = 0.4;

const Step* lastCirclingStep(Draft& draft, const NodeId& id)
{
    const Step* step = draft.scene().circlingStep(draft.firstInstance(id), draft.animation().duration);
    if (step && step->action->type().runsOnTics)
        throw Refusal(
            Messages::tr("A spike ball goes only where the game puts it, so %1 cannot do that. Convert "
                         "it to an orbit first.")
                .arg(toQt(draft.node(id).displayName())));
    return step;
}

// A circling action overrides or turns the rest position, so after one the keys need a move of their own.
void addOffsets(Draft& draft, const NodeId& id, const QString& name, const Keys& keys)
{
    const bool circles = lastCirclingStep(draft, id) != nullptr;
    Node& node = draft.edit(id);
    if (!circles) {
        addNamedClip(node, {Part::Node, "position"}, name, keys, Mode::Add).timing.repeat = endless;
        return;
    }
    bool isFirst = true;
    for (const Step& step : draft.scene().steps(draft.firstInstance(id))) {
        if (!step.action->type().circles() || step.action->type().runsOnTics
            || !(std::exchange(isFirst, false) || step.action->type().setsPosition))
            continue;
        const auto old = std::ranges::find_if(node.actions, [&](const Action& action) {
            return action.as<MoveBy>() && action.name == name.toStdString()
                   && action.timing.start == step.start;
        });
        const int move =
            old != node.actions.end()
                ? old->serial
                : node.add({MoveBy{{}}, {.start = step.start, .duration = 0}, {}, name.toStdString()});
        addNamedClip(node, {Part::Action, "offset", move}, name, keys, Mode::Add).timing.repeat = endless;
    }
}

void pulse(Draft& draft, const NodeId& id, double /*time*/)
{
    addNamedClip(draft.edit(id), {Part::Node, "scale"}, Messages::tr("Pulse"),
                 thereAndBack(Vec2{1, 1}, Vec2{1.25, 1.25}, periodNear(draft.settings(), 1)), Mode::Multiply)
        .timing.repeat = endless;
}

void pulseOrbit(Draft& draft, const NodeId& id, double /*time*/)
{
    const Step* step = lastCirclingStep(draft, id);
    if (!step)
        throw Refusal(Messages::tr("%1 circles nothing yet. Choose Rotate around or Orbit first.")
                          .arg(toQt(draft.node(id).displayName())));
    Node& node = draft.edit(id);
    const double period = periodNear(draft.settings(), 1);
    const PropertyAddress radius{Part::Action, "radius", step->action->serial};
    const Vec2 outward = roundForFile((node.rest.position - step->pivotAtStart) / 4);
    Action& clip = findKeyable(node, radius)
                       ? addNamedClip(node, radius, Messages::tr("Pulse"), thereAndBack(1.0, 1.25, period),
                                      Mode::Multiply)
                       : addNamedClip(node, {Part::Node, "position"}, Messages::tr("Pulse"),
                                      thereAndBack(Vec2{}, outward, period), Mode::Add);
    clip.timing.repeat = endless;
}

void flash(Draft& draft, const NodeId& id, double time)
{
    Node& node = draft.edit(id);
    const auto property = findKeyable(node, node.look.type().painted ? "look.fill" : "look.tint");
    if (!property)
        throw Refusal(Messages::tr("%1 has no colour to flash. Select a shape or an image.")
                          .arg(toQt(node.displayName())));

    const double length = std::min(0.4, draft.animation().duration);
    const double start = std::min(time, draft.animation().duration - length);
    const NodeIndex index = draft.scene().graph().find(id);
    const auto at = [&](double share) {
        return KeyTime::of(draft.scene(), index, roundTime(start + share * length));
    };
    const Color usual = std::get<Color>(valueAt(node, draft.scene().keysOf(index), *property, at(0)));
    const bool isRed = usual.red > 200 && usual.green < 90 && usual.blue < 90;

    addKeyAt(node, *property, at(0));
    addKeyAt(node, *property, at(1));
    setValueAt(node, *property, at(0.25), isRed ? Color{} : Color{0xff, 0x30, 0x30}, Keying::Keyed);

    // The peak is selected, since its colour is what one changes next.
    for (const Action* clip : clipsOn(node, property->address)) {
        if (const auto peak = keyAt(timedKeys(node, *clip), timeAmongKeys(*clip, at(0.25))))
            draft.selection().keys.push_back({{id, clip->serial}, *peak});
    }
    draft.selection().actions.clear();
}

void popIn(Draft& draft, const NodeId& id, double time)
{
    const double length = std::min(popLength, draft.animation().duration / 2);
    const double start = hasReached(draft.animation().duration - length, time) ? time : 0;
    addNamedClip(
        draft.edit(id), {Part::Node, "scale"}, Messages::tr("Pop in"),
        {{start, Vec2{}, {Ease::Family::Back, Ease::Mode::Out}}, {start + length, Vec2{1, 1}, smoothEase}},
        Mode::Multiply);
    if (draft.animation().wraps()
        && std::ranges::count(draft.node(id).actions, Messages::tr("Pop out").toStdString(), &Action::name)
               == 0)
        draft.notice() =
            Messages::tr("It is too small to see until it has popped in. Add Pop out too, and it "
                         "loops without a seam.");
}

void popOut(Draft& draft, const NodeId& id, double time)
{
    const double length = std::min(popLength, draft.animation().duration / 2);
    const double latest = draft.animation().duration - length;
    const double start = time > timeTolerance ? std::min(time, latest) : latest;
    addNamedClip(
        draft.edit(id), {Part::Node, "scale"}, Messages::tr("Pop out"),
        {{start, Vec2{1, 1}, {Ease::Family::Back, Ease::Mode::In}}, {start + length, Vec2{}, smoothEase}},
        Mode::Multiply);
}

void bob(Draft& draft, const NodeId& id, double /*time*/)
{
    addOffsets(draft, id, Messages::tr("Bob"),
               thereAndBack(Vec2{}, Vec2{0, 20}, periodNear(draft.settings(), 2)));
}

void wiggle(Draft& draft, const NodeId& id, double /*time*/)
{
    constexpr double keysPerSecond = 6;
    constexpr double reach = 10;
    std::seed_seq seed(id.begin(),
                       id.end()); // So that each node has a wiggle of its own, and always the same.
    QRandomGenerator random(seed);
    const double period = periodNear(draft.settings(), 4);
    const int count = std::max(2, static_cast<int>(period * keysPerSecond));

    Keys keys{{0, Vec2{}, smoothEase}};
    for (int i = 1; i < count; ++i) {
        const Vec2 offset{std::round(random.bounded(2 * reach) - reach) + 0.0,
                          std::round(random.bounded(2 * reach) - reach) + 0.0};
        keys.push_back({period * i / count, offset, smoothEase});
    }
    keys.push_back({period, Vec2{}, smoothEase});
    addOffsets(draft, id, Messages::tr("Wiggle"), keys);
}

/// A selected action that turns, or else the node's first or last. A node with none is given a spin.
int turningAction(Draft& draft, const NodeId& id, bool wantsFirst)
{
    for (const ActionRef& action : draft.selection().actions) {
        if (action.node == id && hasSpeed(draft.action(action)))
            return action.serial;
    }
    Node& node = draft.edit(id);
    int found = noSerial;
    for (const std::size_t index : appliedOrder(node.actions)) {
        if (hasSpeed(node.actions[index]) && (found == noSerial || !wantsFirst))
            found = node.actions[index].serial;
    }
    if (found != noSerial)
        return found;
    lastCirclingStep(draft, id); // Refuses for a spike ball.
    return node.add({RotateBy{720}, {.duration = draft.animation().duration}});
}

// The action still turns as far as it did, so a loop that closed still does.
void rampSpeed(Draft& draft, const NodeId& id, bool isUp)
{
    const int serial = turningAction(draft, id, isUp);
    Node& node = draft.edit(id);
    prepareForSpeedKeys(*node.find(serial), draft.animation().duration);
    const Action action = *node.find(serial);
    const auto property = findKeyable(node, {Part::Action, Keyable::progressInfo.key, serial});
    if (!property)
        return;

    const double ramp = (action.timing.playsUntil() - action.timing.playsFrom()) * 3 / 8;
    const double still = isUp ? action.timing.playsFrom() : action.timing.playsUntil();
    const auto at = [&](double time) {
        return KeyTime{{time}, draft.animation().wraps(), draft.animation().duration};
    };
    addKeyAt(node, *property, at(isUp ? still + ramp : still - ramp));
    setValueAt(node, *property, at(still), 0.0, Keying::Keyed);
    node.find(serial)->effect = action.effect;
}

} // namespace

Keys thereAndBack(const KeyValue& rest, const KeyValue& peak, double period)
{
    return {{0, rest, sine}, {period / 2, peak, sine}, {period, rest, sine}};
}

Action& addNamedClip(Node& node, const PropertyAddress& address, const QString& name, Keys keys, Mode mode)
{
    const auto property = findKeyable(node, address);
    if (!property)
        throw std::logic_error("A preset names a property that cannot have keys");
    const std::string text = claimAddress(node, address);
    std::erase_if(node.actions, [&](const Action& old) {
        return old.type().isKeys() && old.name == name.toStdString() && old.as<Animate>()->property == text;
    });
    Action& clip = *node.find(addClip(node, *property, std::move(keys), mode));
    clip.name = name.toStdString();
    return clip;
}

double periodNear(const Settings& settings, double seconds)
{
    const double length = settings.animation().loopLength();
    return length / std::max(1.0, std::round(length / seconds));
}

const std::vector<Preset>& presets()
{
    static const std::vector<Preset> all{
        {"pulse", Messages::tr("Pulse"), Messages::tr("grows and shrinks"), pulse},
        {"pulseOrbit", Messages::tr("Pulse the orbit"), Messages::tr("swings out and back in"), pulseOrbit,
         true},
        {"flash", Messages::tr("Flash"), Messages::tr("turns red at the playhead"), flash},
        {"popIn", Messages::tr("Pop in"), Messages::tr("appears at the playhead"), popIn},
        {"popOut", Messages::tr("Pop out"), Messages::tr("shrinks away"), popOut},
        {"bob", Messages::tr("Bob"), Messages::tr("floats up and down"), bob},
        {"wiggle", Messages::tr("Wiggle"), Messages::tr("shakes at random"), wiggle},
        {"spinUp", Messages::tr("Spin up"), Messages::tr("gathers speed from rest"),
         [](Draft& draft, const NodeId& id, double /*time*/) { rampSpeed(draft, id, true); }, true},
        {"spinDown", Messages::tr("Spin down"), Messages::tr("slows to a stop"),
         [](Draft& draft, const NodeId& id, double /*time*/) { rampSpeed(draft, id, false); }, true}};
    return all;
}

void applyPreset(Draft& draft, const Preset& preset, double time)
{
    if (draft.selection().nodes.empty())
        throw Refusal(Messages::tr("Select the node that should get the preset first."));
    draft.selection().keys.clear();
    for (const NodeId& id : std::vector(draft.selection().nodes))
        preset.apply(draft, id, time);
}

} // namespace epicycle
