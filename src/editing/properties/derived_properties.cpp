#include "editing/properties/derived_properties.h"

#include "editing/actions/start_turn.h"
#include "model/looks/shape_contours.h"
#include "model/math/rounding.h"

namespace epicycle {
namespace {

/// Changes the type, keeping the paint and whatever else the two types share.
void setLookType(Look& look, const Value& key)
{
    Look changed = Look::ofType(std::get<std::string>(key)).value_or(Look{});
    copySharedProperties(look, changed);
    changed.unknown = look.unknown;
    if (changed.as<shape::Path>() && !look.as<shape::Path>() && canBeFollowed(look.shape)) {
        changed.shape = pathAlong(lineOf(look.shape));
        if (const auto* arc = look.as<shape::Arc>()) {
            changed.stroke =
                std::exchange(changed.fill, Color{look.fill.red, look.fill.green, look.fill.blue, 0});
            changed.strokeWidth = arc->thickness;
        }
        for (Anchor& point : changed.as<shape::Path>()->points)
            point = {roundForFile(point.position), roundForFile(point.in), roundForFile(point.out)};
    }
    look = std::move(changed);
}

} // namespace

const Property<Look>& lookType()
{
    static const std::vector<Choice> types = [] {
        std::vector<Choice> choices;
        for (const Look& look : Look::prototypes())
            choices.push_back({look.type().key, look.type().label});
        return choices;
    }();
    static const Property<Look> property{
        .info = {.key = "type", .label = QT_TRANSLATE_NOOP("Model", "Shape"), .choices = types},
        .kind = Kind::Choice,
        .get = [](const Look& look) { return Value(std::string(look.type().key)); },
        .set = setLookType};
    return property;
}

const Property<Action>* speedOf(const Action& action)
{
    const auto found = std::ranges::find(action.properties(), Kind::Speed, &Property<Action>::kind);
    return found == action.properties().end() ? nullptr : &*found;
}

const Property<Action>& spikeBallRadius()
{
    constexpr double widest = 32767; // Beyond it the game's radius overflows.
    static const Property<Action> property{
        .info = {.key = "ballRadius",
                 .label = QT_TRANSLATE_NOOP("Model", "Radius"),
                 .unit = Unit::Pixels,
                 .range = {-widest, widest},
                 .help = QT_TRANSLATE_NOOP("Model", "Always 12 times the speed in FRACUNITs.")},
        .get =
            [](const Action& action) {
                return Value(std::get<Speed>(speedOf(action)->get(action)).radius());
            },
        .set =
            [](Action& action, const Value& radius) {
                speedOf(action)->set(action, Speed::ofRadius(std::get<double>(radius)));
            }};
    return property;
}

const Property<Node>& gameAngle()
{
    static const Property<Node> property{
        .info = {.key = "gameAngle",
                 .label = QT_TRANSLATE_NOOP("Model", "Start angle"),
                 .unit = Unit::Degrees,
                 .help = QT_TRANSLATE_NOOP("Model", "As in the game: 0 is east and 90 is north.")},
        .get =
            [](const Node& node) {
                const double angle = -node.rest.rotation - startTurnAngle(node, 0);
                return Value(roundForFile(angle - 360 * std::floor(angle / 360)));
            },
        .set =
            [](Node& node, const Value& angle) {
                const double rotation = 0 - std::get<double>(angle);
                if (startTurn(node, 0)
                    || !node.stored.empty()) { // The rest pose is the other animations' too.
                    if (!startTurn(node, 0))
                        node.add({RotateBy{0}, {.duration = 0}});
                    turnFrom(node, 0, rotation - node.rest.rotation - startTurnAngle(node, 0));
                } else {
                    node.rest.rotation = unwrapNear(rotation, 0.01);
                }
            }};
    return property;
}

} // namespace epicycle
