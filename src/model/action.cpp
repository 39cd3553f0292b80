#include "model/action.h"

#include "model/properties/describer.h"
#include "model/text.h"

#include <numeric>

namespace epicycle {
namespace {

constexpr std::string_view timingGroup = QT_TRANSLATE_NOOP("Model", "Timing");

std::optional<std::string> idError(std::string_view id)
{
    if (id.find('.') != std::string_view::npos)
        return "must not contain a dot, which parts an id from a property";
    for (const std::string_view word : {"look", "trail", "link", "route"}) {
        if (isSameWord(id, word))
            return "must not be " + inQuotes(word) + ", which names a part of the node";
    }
    return std::nullopt;
}

template <class Type>
void describeAction(Describer<Action>& fields)
{
    fields.add(&Action::id, {.key = "id",
                             .label = QT_TRANSLATE_NOOP("Model", "Id"),
                             .textError = idError,
                             .version = 2,
                             .isShown = false});
    fields.add(&Action::name, {.key = "name",
                               .label = QT_TRANSLATE_NOOP("Model", "Clip name"),
                               .version = 2,
                               .group = timingGroup});
    auto effect = fields.part([](auto& action) -> auto& { return std::get<Type>(action.effect); });
    Type::describe(effect);

    auto timing = fields.part([](auto& action) -> auto& { return action.timing; });
    const auto add = [&timing](auto member, PropertyInfo info) {
        info.isKeyable = false;
        info.group = timingGroup;
        timing.add(member, info);
    };
    add(&Timing::start, {.key = "start",
                         .label = QT_TRANSLATE_NOOP("Model", "Start"),
                         .unit = Unit::Seconds,
                         .range = range::time});
    add(&Timing::duration,
        {.key = "duration",
         .label = QT_TRANSLATE_NOOP("Model", "Length"),
         .unit = Unit::Seconds,
         .range = Type::type.emits ? Range{.min = timeTolerance, .max = limits::seconds, .excludesMin = true}
                                   : range::time,
         .required = true,
         .help = QT_TRANSLATE_NOOP("Model", "Of one pass.")});
    if constexpr (Type::type.canRepeat)
        add(&Timing::repeat, {.key = "repeat",
                              .label = QT_TRANSLATE_NOOP("Model", "Repeat"),
                              .unit = Unit::Times,
                              .range = range::fromOne,
                              .kind = Kind::Repeat});
    if constexpr (!Type::type.runsOnTics) {
        if constexpr (Type::type.canYoyo)
            add(&Timing::yoyo, {.key = "yoyo",
                                .label = QT_TRANSLATE_NOOP("Model", "Yoyo"),
                                .help = QT_TRANSLATE_NOOP("Model", "Every second pass runs backwards.")});
        add(&Timing::ease, {.key = "ease", .label = QT_TRANSLATE_NOOP("Model", "Ease")});
        add(&Timing::wait,
            {.key = "wait",
             .label = QT_TRANSLATE_NOOP("Model", "Wait"),
             .unit = Unit::Seconds,
             .range = range::time,
             .help = QT_TRANSLATE_NOOP("Model", "How long it stays at its beginning after its start."),
             .version = 2});
        add(&Timing::stagger, {.key = "stagger",
                               .label = QT_TRANSLATE_NOOP("Model", "Stagger"),
                               .unit = Unit::Seconds,
                               .range = range::time,
                               .help = QT_TRANSLATE_NOOP(
                                   "Model", "How much longer each copy of a ring waits than the one before."),
                               .version = 2});
    }
}

/// Takes the place of a Describer, to find the members that hold a node's id.
template <class Type, class Visit>
struct ReferenceFinder {
    Type& effect;
    const Visit& visit;

    template <class Part, class Member>
    void add(Member Part::* member, const PropertyInfo& info, const auto&... /*matters*/) const
    {
        if constexpr (std::is_same_v<Member, Pivot>) {
            if (auto* id = std::get_if<NodeId>(&(effect.*member)))
                visit(info.key, *id);
        } else if constexpr (std::is_same_v<Member, NodeId>) {
            if (info.kind == Kind::Node)
                visit(info.key, effect.*member);
        }
    }
};

template <class Visit>
void findReferences(auto& effect, const Visit& visit)
{
    std::visit(
        [&visit]<class Type>(Type& typed) {
            ReferenceFinder<Type, Visit> finder{typed, visit};
            Type::describe(finder);
        },
        effect);
}

} // namespace

const ActionType& Action::type() const
{
    return std::visit([]<class Type>(const Type&) -> const ActionType& { return Type::type; }, effect);
}

const Properties<Action>& Action::properties() const
{
    return std::visit(
        []<class Type>(const Type&) -> const Properties<Action>& {
            static const auto list = describe<Action>(describeAction<Type>, {.effect = Type{}});
            return list;
        },
        effect);
}

const NodeId* Action::pivotNode() const
{
    return std::visit(
        []<class Type>(const Type& typed) -> const NodeId* {
            if constexpr (Type::type.pivot == PivotKind::PointOrNode)
                return std::get_if<NodeId>(&typed.pivot);
            else if constexpr (Type::type.pivot == PivotKind::NodeOnly)
                return typed.centre().empty() ? nullptr : &typed.centre();
            else
                return nullptr;
        },
        effect);
}

std::optional<Pivot> Action::pivot() const
{
    return std::visit(
        [this]<class Type>(const Type& typed) -> std::optional<Pivot> {
            if constexpr (Type::type.pivot == PivotKind::PointOrNode)
                return typed.pivot;
            else
                return pivotNode() ? std::optional<Pivot>(*pivotNode()) : std::nullopt;
        },
        effect);
}

void Action::setPivot(const Pivot& pivot)
{
    std::visit(
        [&pivot]<class Type>(Type& typed) {
            if constexpr (Type::type.pivot == PivotKind::PointOrNode) {
                typed.pivot = pivot;
            } else if constexpr (Type::type.pivot == PivotKind::NodeOnly) {
                if (const auto* id = std::get_if<NodeId>(&pivot))
                    typed.centre() = *id;
            }
        },
        effect);
}

void Action::forEachReference(const std::function<void(std::string_view, NodeId&)>& visit)
{
    findReferences(effect, visit);
}

void Action::forEachReference(const std::function<void(std::string_view, const NodeId&)>& visit) const
{
    findReferences(effect, visit);
}

std::string_view Action::pivotKey() const
{
    return std::visit(
        [this]<class Type>(const Type& typed) {
            std::string_view found = "pivot";
            if constexpr (Type::type.pivot == PivotKind::NodeOnly)
                forEachReference([&](std::string_view key, const NodeId& id) {
                    found = &id == &typed.centre() ? key : found;
                });
            return found;
        },
        effect);
}

bool Action::setsPosition() const
{
    return std::visit(
        []<class Type>(const Type& typed) {
            if constexpr (Type::type.runsOnTics)
                return Type::type.setsPosition && typed.spins();
            else
                return Type::type.setsPosition && !Type::type.emits;
        },
        effect);
}

bool isTilted(const Effect& effect)
{
    return std::visit(
        []<class Type>(const Type& typed) {
            if constexpr (Type::type.hasDepth)
                return typed.isTilted();
            else
                return false;
        },
        effect);
}

const std::vector<Action>& Action::prototypes()
{
    static const auto actions = oneOfEachType<Action>(std::type_identity<Effect>{});
    return actions;
}

std::vector<std::size_t> appliedOrder(std::span<const Action> actions)
{
    // What runs on tics overrides whatever begins while it runs, so it sorts by its end.
    const auto sortsByEnd = [actions](std::size_t i) { return actions[i].type().runsOnTics; };
    const auto moment = [&](std::size_t i) {
        return sortsByEnd(i) ? actions[i].timing.end() : actions[i].timing.start;
    };

    std::vector<std::size_t> order(actions.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, moment);
    // Nearness is not transitive, so ties are found after sorting, not by the comparison.
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first + 1, order.end(),
                                       [&](std::size_t i) { return !isSameTime(moment(i), moment(*first)); });
        std::ranges::sort(first, last, {}, [&](std::size_t i) { return std::pair(!sortsByEnd(i), i); });
        first = last;
    }
    std::ranges::stable_partition(order, [actions](std::size_t i) { return !actions[i].type().isKeys(); });
    return order;
}

} // namespace epicycle
