#include "editing/edits/shared_properties.h"

#include "editing/edits/followers.h"
#include "editing/edits/retime.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

/// Changes the type, keeping the paint and whatever else the two types share.
void setLookType(Look& look, const Value& key)
{
    Look changed = Look::ofType(std::get<std::string>(key)).value_or(Look{});
    copySharedProperties(look, changed);
    changed.unknown = look.unknown;
    look = std::move(changed);
}

const Property<Look>& lookType()
{
    static const std::vector<Choice> types = [] {
        std::vector<Choice> choices;
        for (const Look& look : Look::prototypes())
            choices.push_back({look.type().key, look.type().label});
        return choices;
    }();
    static const Property<Look> property{
        .info = {.key = "type", .label = "Shape", .choices = types},
        .kind = Kind::Choice,
        .get = [](const Look& look) { return Value(std::string(look.type().key)); },
        .set = setLookType};
    return property;
}

/// Null unless it has a spike ball's kind of speed.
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
                 .label = "Radius",
                 .unit = Unit::Pixels,
                 .range = {-widest, widest},
                 .help = "Always 12 times the speed in FRACUNITs."},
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
                 .label = "Start angle",
                 .unit = Unit::Degrees,
                 .help = "As in the game: 0 is east and 90 is north."},
        .get =
            [](const Node& node) {
                return Value(roundForFile(-node.rest.rotation - 360 * std::floor(-node.rest.rotation / 360)));
            },
        .set = [](Node& node, const Value& angle) { node.rest.rotation = 0 - std::get<double>(angle); }};
    return property;
}

/// The property of this owner that is not in the file.
template <class Owner>
const Property<Owner>* derivedProperty([[maybe_unused]] const Owner& owner)
{
    if constexpr (std::is_same_v<Owner, Look>)
        return &lookType();
    else if constexpr (std::is_same_v<Owner, Action>)
        return speedOf(owner) ? &spikeBallRadius() : nullptr;
    else if constexpr (std::is_same_v<Owner, Node>)
        return &gameAngle();
    else
        return nullptr;
}

template <class Owner>
const Property<Owner>* lookUp(const Owner& owner, std::string_view key)
{
    const Property<Owner>* derived = derivedProperty(owner);
    return derived && derived->info.key == key ? derived : findProperty(owner.properties(), key);
}

/// Visits the part in each selected thing. `settings` and `nodeAt` decide whether it may be changed.
void forEachSelected(const Scene& scene, const Selection& selection, std::span<const NodeIndex> selectedNodes,
                     Part part, auto& settings, const auto& nodeAt, const auto& visit)
{
    if (const PropertyAddress address{part}; !address.isInNode()) {
        visitOwner(settings, address, visit);
    } else if (part == Part::Action) {
        for (const ActionRef& action : selection.actionsInFocus(scene))
            visitOwner(nodeAt(scene.graph().find(action.node)), {part, {}, action.serial}, visit);
    } else {
        for (const NodeIndex index : selectedNodes)
            visitOwner(nodeAt(index), address, visit);
    }
}

void readEach(const Document& document, Part part, const auto& visit)
{
    const Scene& scene = *document.scene();
    const auto nodeAt = [&scene](NodeIndex index) -> const Node& { return scene.node(index); };
    forEachSelected(scene, document.selection(), document.selectedNodes(), part, scene.settings(), nodeAt,
                    visit);
}

template <class Owner>
SharedProperty shared(Part part, const Property<Owner>& property)
{
    const bool isDescribed = static_cast<bool>(property.matters);
    return {part, property.info, property.kind,
            isDescribed && std::holds_alternative<std::monostate>(property.initial)};
}

} // namespace

std::vector<SharedProperty> sharedProperties(const Document& document, Part part)
{
    std::vector<SharedProperty> list;
    const void* lastSeen = nullptr;
    readEach(document, part, [&](const auto& owner) {
        const void* previous = std::exchange(lastSeen, &owner.properties());
        if (!previous) {
            if (const auto* derived = derivedProperty(owner); derived && part != Part::Node)
                list.push_back(shared(part, *derived));
            for (const auto& property : owner.properties())
                list.push_back(shared(part, property));
        } else if (previous != lastSeen) {
            std::erase_if(list, [&](const SharedProperty& wanted) {
                const auto* own = lookUp(owner, wanted.info.key);
                return !own || own->kind != wanted.kind;
            });
        }
    });
    return list;
}

SharedValue readShared(const Document& document, const SharedProperty& property)
{
    std::optional<SharedValue> result;
    readEach(document, property.part, [&](const auto& owner) {
        if (result && result->isMixed[0] && result->isMixed[1] && result->matters)
            return;
        const auto* own = lookUp(owner, property.info.key);
        if (!own)
            return;
        const Value value = own->get(owner);
        if (!result)
            result = SharedValue{value};
        const auto* a = std::get_if<Vec2>(&result->first);
        const auto* b = std::get_if<Vec2>(&value);
        result->isMixed[0] |= a && b ? a->x != b->x : value != result->first;
        result->isMixed[1] |= a && b ? a->y != b->y : value != result->first;
        result->matters |= !own->matters || own->matters(owner);
    });
    return result.value_or(SharedValue{});
}

void changeShared(Draft& draft, const SharedProperty& property,
                  const std::function<Value(const Value&)>& change)
{
    const auto nodeAt = [&draft](NodeIndex index) -> Node& {
        return draft.edit(draft.scene().node(index).id);
    };
    Settings settings = draft.settings();
    const auto changeEach = [&] {
        forEachSelected(draft.scene(), draft.selection(), indicesOf(draft.scene(), draft.selection().nodes),
                        property.part, settings, nodeAt, [&](auto& owner) {
                            const auto* own = lookUp(owner, property.info.key);
                            if (!own)
                                return;
                            const Value value = change(own->get(owner));
                            if (const auto why = validationError(own->info, own->kind, value))
                                throw Refusal(QCoreApplication::translate("Model", own->info.label.data())
                                              + ' ' + toQt(*why) + '.');
                            own->set(owner, value);
                        });
    };
    if (property.info.unit != Unit::Seconds && (property.part == Part::Node || property.part == Part::Action))
        withFollowers(draft, changeEach);
    else
        changeEach();
    if (settings.duration != draft.settings().duration) {
        Project project = draft.scene().project();
        setDuration(project, settings.duration);
        draft.replace(std::move(project));
    }
    draft.settings() = std::move(settings);
}

SharedProperty gameAngleProperty()
{
    return shared(Part::Node, gameAngle());
}

} // namespace epicycle
