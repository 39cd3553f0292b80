#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"

namespace epicycle {

const ActionEditor& editorFor(const Action& action)
{
    return std::visit(
        []<class Type>(const Type&) -> const ActionEditor& {
            if constexpr (Type::type.isKeys())
                throw std::logic_error("Keys have no action editor");
            else
                return editorOf<Type>();
        },
        action.effect);
}

const PlainEditor* plainEditorFor(const Action& action)
{
    return dynamic_cast<const PlainEditor*>(&editorFor(action));
}

const CirclingEditor* circlingEditorFor(const Action& action)
{
    return dynamic_cast<const CirclingEditor*>(&editorFor(action));
}

void keepFacing(Node& node, const StepView& step, const SpaceChange& change)
{
    const auto faces = [](const Step& any) {
        return !any.action->type().runsOnTics && takesStartTurn(*any.action);
    };
    if (change.heading(0) != 0 && faces(step.step()) && std::ranges::none_of(step.earlierSteps(), faces))
        turnFrom(node, step.timing().start, -change.heading(0));
}

void changeSpace(Node& node, const StepView& step, const SpaceChange& change)
{
    Action& action = *node.find(step.action().serial);
    if (const auto pivot = action.pivot(); pivot && !action.pivotNode())
        action.setPivot(change.point(std::get<Vec2>(*pivot)));
    editorFor(action).changeSpace(node, step, change);
}

} // namespace epicycle
