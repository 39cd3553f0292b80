#include "editing/properties/pattern_properties.h"

#include "editing/keys/speed_keys.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/vary_edits.h"
#include "editing/time/staggering.h"
#include "model/looks/shape_contours.h"
#include "model/math/rounding.h"

namespace epicycle {

namespace {

using Found = std::optional<Value>;

double numberOf(const Value& value)
{
    return std::get<double>(value);
}
int countOf(double number)
{
    return static_cast<int>(std::clamp(std::round(number), 1.0, limits::nodes + 1.0));
}

/// `get` takes the node and its emit, and `set` the node, the emit's serial and the value.
SharedProperty ofEmit(const SharedActions& actions, const PropertyInfo& info, Kind kind, auto get, auto set)
{
    return {Part::Action,
            info,
            kind,
            false,
            actions,
            {[get](const Scene& /*scene*/, const Node& node, const Action* action) -> Found {
                 return action->as<Emit>() ? Found(get(node, *action)) : std::nullopt;
             },
             [set](Draft& draft, const ActionRef& action, const Value& value) {
                 set(draft.edit(action.node), action.serial, numberOf(value));
             }}};
}

std::vector<SharedProperty> emitProperties(const SharedActions& actions)
{
    const auto ifSpiral = [](const Node& node, const Action& action, double value) {
        return patternOf(node, action) == EmitPattern::Spiral ? Found(value) : std::nullopt;
    };
    return {
        ofEmit(
            actions,
            {.key = "rate",
             .label = QT_TRANSLATE_NOOP("Model", "Shots"),
             .unit = Unit::ShotsPerSecond,
             .range = range::positive},
            Kind::Number,
            [](const Node& /*node*/, const Action& action) {
                return action.timing.stagger > 0 ? Found(1 / action.timing.stagger) : std::nullopt;
            },
            [](Node& node, int action, double rate) {
                Timing& timing = node.find(action)->timing;
                setCopies(node, countOf(rate * timing.duration));
                timing.stagger = timing.duration / node.copies;
            }),
        ofEmit(
            actions,
            {.key = "shots",
             .label = QT_TRANSLATE_NOOP("Model", "In flight"),
             .unit = Unit::Times,
             .range = {.min = 1, .max = limits::nodes}},
            Kind::Integer, [](const Node& node, const Action& /*action*/) { return 1.0 * node.copies; },
            [](Node& node, int /*action*/, double count) { setCopies(node, countOf(count)); }),
        ofEmit(
            actions,
            {.key = "lifetime",
             .label = QT_TRANSLATE_NOOP("Model", "Lifetime"),
             .unit = Unit::Seconds,
             .range = {.min = 0.01, .max = limits::seconds},
             .help = QT_TRANSLATE_NOOP("Model",
                                       "It loops if this fits into the duration a whole number of times.")},
            Kind::Number, [](const Node& /*node*/, const Action& action) { return action.timing.duration; },
            setLifetime),
        ofEmit(
            actions,
            {.key = "spread",
             .label = QT_TRANSLATE_NOOP("Model", "Spread"),
             .unit = Unit::Degrees,
             .range = {.min = 0, .max = 360}},
            Kind::Number,
            [](const Node& node, const Action& action) {
                const auto spread = spreadOf(node, action);
                return spread ? Found(*spread) : std::nullopt;
            },
            setSpread),
        ofEmit(
            actions,
            {.key = "arms",
             .label = QT_TRANSLATE_NOOP("Model", "Arms"),
             .range = {.min = 1, .max = Spiral::mostArms}},
            Kind::Integer,
            [=](const Node& node, const Action& action) {
                return ifSpiral(node, action, spiralOf(node, action).arms);
            },
            [](Node& node, int action, double arms) { setSpiral(node, action, {countOf(arms), node.arc}); }),
        ofEmit(
            actions,
            {.key = "twist",
             .label = QT_TRANSLATE_NOOP("Model", "Twist"),
             .unit = Unit::Degrees,
             .help = QT_TRANSLATE_NOOP(
                 "Model", "How far an arm winds round. It takes the nearest angle that leaves no gap.")},
            Kind::Number,
            [=](const Node& node, const Action& action) {
                return ifSpiral(node, action, spiralOf(node, action).twist);
            },
            [](Node& node, int action, double twist) {
                setSpiral(node, action, {spiralOf(node, *node.find(action)).arms, twist});
            })};
}

SharedProperty patternProperty(const SharedActions& actions)
{
    return {Part::Action,
            {.key = "pattern", .label = QT_TRANSLATE_NOOP("Model", "Pattern"), .choices = emitPatterns},
            Kind::Choice,
            false,
            actions,
            {[](const Scene& /*scene*/, const Node& node, const Action* action) -> Found {
                 return action->as<Emit>()
                            ? Found(std::string(
                                  emitPatterns.at(static_cast<std::size_t>(patternOf(node, *action))).key))
                            : std::nullopt;
             },
             [](Draft& draft, const ActionRef& action, const Value& key) {
                 setPattern(draft.edit(action.node), action.serial,
                            emitPatternNamed(std::get<std::string>(key)), draft.settings());
             }}};
}

/// In pixels a second, on the path as it begins.
double speedOfOneLap(const Scene& scene, const Action& action)
{
    const InstanceIndex path = scene.firstInstance(*action.pivotNode());
    Contour line = lineOf(scene.lookAt(path, action.timing.start).shape);
    line.transform(scene.instances()[path].rest.transform());
    return MeasuredContour(line).length() / action.timing.duration;
}

SharedProperty pathSpeedProperty(const SharedActions& actions)
{
    return {Part::Action,
            {.key = "pathSpeed",
             .label = QT_TRANSLATE_NOOP("Model", "Speed"),
             .unit = Unit::PixelsPerSecond,
             .help = QT_TRANSLATE_NOOP("Model", "Typing it sets the laps.")},
            Kind::Number,
            false,
            actions,
            {[](const Scene& scene, const Node& /*node*/, const Action* action) -> Found {
                 const double lap = action->as<FollowPath>() && action->timing.duration > 0
                                        ? speedOfOneLap(scene, *action)
                                        : 0;
                 return lap > 0 ? Found(lap * action->as<FollowPath>()->laps) : std::nullopt;
             },
             [](Draft& draft, const ActionRef& action, const Value& speed) {
                 draft.edit(action).as<FollowPath>()->laps =
                     roundTime(numberOf(speed) / speedOfOneLap(draft.scene(), draft.action(action)));
             }}};
}

/// The first circling action, if it turns by an angle.
const Action* turningOf(const Node& node)
{
    const auto found =
        std::ranges::find_if(node.actions, [](const Action& action) { return action.type().circles(); });
    return found != node.actions.end() && hasSpeed(*found) ? &*found : nullptr;
}

/// `get` and `set` take the entry.
SharedProperty ofVary(std::size_t entry, const PropertyInfo& info, Kind kind, auto get, auto set)
{
    return {Part::Node,
            info,
            kind,
            false,
            {},
            {[=](const Scene& /*scene*/, const Node& node, const Action* /*action*/) {
                 return entry < node.vary.size() ? Found(get(node.vary[entry])) : std::nullopt;
             },
             [=](Draft& draft, const ActionRef& owner, const Value& value) {
                 set(draft.edit(owner.node), draft.edit(owner.node).vary[entry], value);
             }}};
}

std::span<const Choice> formsFor(Kind kind)
{
    static constexpr std::array forColor{Vary::forms[0], Vary::forms[2], Vary::forms[4]};
    return kind == Kind::Color ? std::span<const Choice>(forColor) : std::span(Vary::forms).first(4);
}

constexpr int mostListedValues = 64;

/// A description only points at its words, so these last for good.
std::string_view labelOfValue(std::size_t index)
{
    static std::array<std::string, mostListedValues> labels;
    if (labels.at(index).empty())
        labels.at(index) = QCoreApplication::translate("Model", "Value %1").arg(index + 1).toStdString();
    return labels.at(index);
}

} // namespace

void addPatternProperties(std::vector<SharedProperty>& properties, const Action& sample,
                          const SharedActions& actions)
{
    const auto after = [&properties](std::string_view key) {
        return std::ranges::find(properties, key,
                                 [](const SharedProperty& property) { return property.info.key; })
               + 1;
    };
    if (sample.as<FollowPath>())
        properties.insert(after("laps"), pathSpeedProperty(actions));
    if (sample.as<Release>()) // It is what makes them go one by one.
        (after("stagger") - 1)->info.group = {};
    if (!sample.as<Emit>())
        return;
    std::erase_if(properties, [](const SharedProperty& property) {
        return property.info.key == "duration" || property.info.key == "stagger";
    });
    const std::vector<SharedProperty> own = emitProperties(actions);
    properties.insert(after("direction"), own.begin(), own.end());
    properties.insert(after("pivot"), patternProperty(actions));
}

std::vector<SharedProperty> ringProperties()
{
    const Computation turning{
        [](const Scene& /*scene*/, const Node& node, const Action* /*action*/) {
            return node.copies > 1 && turningOf(node) ? Found(meanSpeed(*turningOf(node)) != 0)
                                                      : std::nullopt;
        },
        [](Draft& draft, const ActionRef& owner, const Value& turns) {
            Action& action = draft.edit(ActionRef{owner.node, turningOf(draft.node(owner.node))->serial});
            setMeanSpeed(action, std::get<bool>(turns) ? 360 / action.timing.duration : 0);
        }};
    const Computation stagger{[](const Scene& /*scene*/, const Node& node, const Action* /*action*/) {
                                  const std::vector<const Action*> clips = clipsToStagger(node);
                                  return node.copies > 1 && !clips.empty() && !clips.back()->type().emits
                                             ? Found(clips.back()->timing.stagger)
                                             : std::nullopt;
                              },
                              [](Draft& draft, const ActionRef& owner, const Value& step) {
                                  setStagger(draft.edit(owner.node), numberOf(step));
                              }};
    const Computation fillsLoop{[](const Scene& scene, const Node& node, const Action* /*action*/) {
                                    return node.copies > 1 && scene.animation().wraps()
                                               ? Found(delayFillsLoop(node, scene.animation()))
                                               : std::nullopt;
                                },
                                [](Draft& draft, const ActionRef& owner, const Value& fills) {
                                    Node& node = draft.edit(owner.node);
                                    node.delay =
                                        std::get<bool>(fills) ? delayToFillLoop(node, draft.animation()) : 0;
                                }};
    return {{.info = {.key = "fillsLoop",
                      .label = QT_TRANSLATE_NOOP("Model", "Fills the loop"),
                      .help = QT_TRANSLATE_NOOP(
                          "Model", "Sets the delay so that the copies take turns through one whole loop."),
                      .group = QT_TRANSLATE_NOOP("Model", "Delay")},
             .kind = Kind::Flag,
             .computation = fillsLoop},
            {.info = {.key = "turning", .label = QT_TRANSLATE_NOOP("Model", "Turning")},
             .kind = Kind::Flag,
             .computation = turning},
            {.info = {.key = "ringStagger",
                      .label = QT_TRANSLATE_NOOP("Model", "Stagger"),
                      .unit = Unit::Seconds,
                      .range = range::time,
                      .help = QT_TRANSLATE_NOOP(
                          "Model", "How much later each copy plays its keys and plain actions. With none of "
                                   "those, it is the circling that waits.")},
             .computation = stagger}};
}

std::vector<SharedProperty> varyProperties(const Node& node, std::size_t entry)
{
    const Vary& vary = node.vary[entry];
    const auto target = findVariable(node, vary.property);
    if (!target)
        return {};
    std::vector<SharedProperty> properties;
    if (Vary::suits(Vary::Form::To, target->kind))
        properties.push_back(ofVary(
            entry,
            {.key = "form", .label = QT_TRANSLATE_NOOP("Model", "How"), .choices = formsFor(target->kind)},
            Kind::Choice, [](const Vary& own) { return std::string(own.formKey()); },
            [entry](Node& owner, Vary& /*own*/, const Value& key) {
                setForm(owner, entry,
                        static_cast<Vary::Form>(
                            std::ranges::find(Vary::forms, std::get<std::string>(key), &Choice::key)
                            - Vary::forms.begin()));
            }));

    const bool isList = vary.form == Vary::Form::Values;
    if (isList)
        properties.push_back(ofVary(
            entry,
            {.key = "count",
             .label = QT_TRANSLATE_NOOP("Model", "Values"),
             .unit = Unit::Times,
             .range = {.min = 1, .max = limits::valuesInVary},
             .help = QT_TRANSLATE_NOOP("Model", "The copies take them in turn.")},
            Kind::Integer, [](const Vary& own) { return static_cast<double>(own.values.size()); },
            [](Node& /*owner*/, Vary& own, const Value& count) {
                own.values.resize(static_cast<std::size_t>(numberOf(count)), Value(own.values.back()));
            }));
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("Model", "Last copy"), QT_TRANSLATE_NOOP("Model", "Each adds"), "",
        QT_TRANSLATE_NOOP("Model", "By up to"), QT_TRANSLATE_NOOP("Model", "Hue turn")};
    for (std::size_t i = 0; i < std::min<std::size_t>(vary.values.size(), mostListedValues); ++i) {
        const PropertyInfo info{.key = isList ? labelOfValue(i) : "amount",
                                .label =
                                    isList ? labelOfValue(i) : labels.at(static_cast<std::size_t>(vary.form)),
                                .unit = vary.form == Vary::Form::Hue ? Unit::Degrees : target->info->unit,
                                .choices = target->info->choices};
        properties.push_back(ofVary(
            entry, info, vary.kindOfValues(target->kind),
            [i](const Vary& own) { return i < own.values.size() ? Found(own.values[i]) : std::nullopt; },
            [i](Node& /*owner*/, Vary& own, const Value& value) { own.values[i] = value; }));
    }
    if (vary.form == Vary::Form::To)
        properties.push_back(ofVary(
            entry,
            {.key = "rampEase",
             .label = QT_TRANSLATE_NOOP("Model", "Ramp"),
             .group = QT_TRANSLATE_NOOP("Model", "Ease")},
            Kind::Ease, [](const Vary& own) { return own.ease; },
            [](Node& /*owner*/, Vary& own, const Value& ease) { own.ease = std::get<Ease>(ease); }));
    if (vary.form == Vary::Form::Random)
        properties.push_back(ofVary(
            entry, Vary::seedInfo, Kind::Integer, [](const Vary& own) { return own.seed; },
            [](Node& /*owner*/, Vary& own, const Value& seed) { own.seed = numberOf(seed); }));
    return properties;
}

} // namespace epicycle
