#include "model/action.h"

#include "model/properties/describer.h"

#include <numeric>

namespace epicycle {
namespace {

template <class Type>
void describeAction(Describer<Action>& fields)
{
    auto effect = fields.part([](auto& action) -> auto& { return std::get<Type>(action.effect); });
    Type::describe(effect);

    auto timing = fields.part([](auto& action) -> auto& { return action.timing; });
    timing.add(&Timing::start,
               {.key = "start", .label = "Start", .unit = Unit::Seconds, .range = range::time});
    timing.add(&Timing::duration, {.key = "duration",
                                   .label = "Length",
                                   .unit = Unit::Seconds,
                                   .range = range::time,
                                   .required = true,
                                   .help = "Of one pass."});
    timing.add(&Timing::repeat, {.key = "repeat",
                                 .label = "Repeat",
                                 .unit = Unit::Times,
                                 .range = range::fromOne,
                                 .kind = Kind::Repeat});
    if constexpr (Type::type.family != Family::SpikeBall) {
        timing.add(&Timing::yoyo,
                   {.key = "yoyo", .label = "Yoyo", .help = "Every second pass runs backwards."});
        timing.add(&Timing::ease, {.key = "ease", .label = "Ease"});
    }
}

/// The `pivot` member of the types that have one.
template <class AnyEffect>
auto* pivotMember(AnyEffect& effect)
{
    using Pointer = std::conditional_t<std::is_const_v<AnyEffect>, const Pivot*, Pivot*>;
    return std::visit(
        [](auto& typed) -> Pointer {
            if constexpr (requires { typed.pivot; })
                return &typed.pivot;
            else
                return nullptr;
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
    if (const auto* ball = as<SpikeBall>())
        return ball->centre().empty() ? nullptr : &ball->centre();
    return std::get_if<NodeId>(pivotMember(effect));
}

std::optional<Pivot> Action::pivot() const
{
    if (const NodeId* node = pivotNode())
        return *node;
    const Pivot* member = pivotMember(effect);
    return member ? std::optional(*member) : std::nullopt;
}

void Action::setPivot(const Pivot& pivot)
{
    if (Pivot* member = pivotMember(effect))
        *member = pivot;
    else if (auto* ball = as<SpikeBall>(); ball && std::holds_alternative<NodeId>(pivot))
        ball->centre() = std::get<NodeId>(pivot);
}

void Action::restate(const SpaceChange& change)
{
    if (auto* point = std::get_if<Vec2>(pivotMember(effect)))
        *point = change.point(*point);
    std::visit(
        [&change](auto& typed) {
            if constexpr (requires { typed.restate(change); })
                typed.restate(change);
        },
        effect);
}

void Action::initFromPose(const Pose& pose)
{
    std::visit(
        [&pose](auto& typed) {
            if constexpr (requires { typed.initFromPose(pose); })
                typed.initFromPose(pose);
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
    // A spike ball overrides whatever begins while it runs, so it sorts by its end.
    const auto isBall = [actions](std::size_t i) { return actions[i].as<SpikeBall>() != nullptr; };
    const auto moment = [&](std::size_t i) {
        return isBall(i) ? actions[i].timing.end() : actions[i].timing.start;
    };

    std::vector<std::size_t> order(actions.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, moment);
    // Nearness is not transitive, so ties are found after sorting, not by the comparison.
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first + 1, order.end(),
                                       [&](std::size_t i) { return !isSameTime(moment(i), moment(*first)); });
        std::ranges::sort(first, last, {}, [&](std::size_t i) { return std::pair(!isBall(i), i); });
        first = last;
    }
    return order;
}

} // namespace epicycle
