#include "ui/canvas/tools/pivot_picking.h"

#include "editing/edits/arranging.h"
#include "editing/edits/new_actions.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/ring_presets.h"
#include "editing/wording.h"
#include "model/keys/keyable.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// Copies that stay on one spot, such as concentric circles, stand for that spot. Otherwise each of them
/// would get its own copy of whatever circles it.
Pivot withoutStackedCopies(const SharedScene& scene, const Pivot& pivot)
{
    const auto* id = std::get_if<NodeId>(&pivot);
    if (!id)
        return pivot;
    const Node& node = scene->node(*id);
    const bool staysPut = node.parent.empty() && !node.hasAnywhere([&node](const Action& action) {
        const auto target = targetOf(node, action);
        return action.type().moves()
               || (target && target->address == PropertyAddress{Part::Node, "position"});
    });
    const auto isAtRest = [&node](const Instance& copy) { return copy.rest.position == node.rest.position; };
    return node.copies > 1 && staysPut
                   && std::ranges::all_of(scene->instances().subspan(scene->firstInstance(*id), node.copies),
                                          isAtRest)
               ? Pivot(node.rest.position)
               : pivot;
}

} // namespace

bool swingsOnItself(const Workspace& workspace, InstanceIndex under)
{
    return workspace.tool().mode == Workspace::Tool::AddSwing && under != noIndex
           && workspace.document.isSelected(workspace.scene().instances()[under].node);
}

bool makeRing(Workspace& workspace, const QString& preset, const Pivot& pivot)
{
    const RingPreset& chosen = *std::ranges::find(ringPresets(), preset, &RingPreset::key);
    if (!workspace.document.apply(chosen.label, [&](Draft& draft) {
            applyRingPreset(draft, chosen, pivot, workspace.playback.time());
        }))
        return false;
    workspace.setEditsCopies(true);
    return true;
}

void pickPivot(Workspace& workspace, const Pivot& picked, bool isOnOwnArt)
{
    Document& document = workspace.document;
    const Workspace::Tool tool = workspace.tool();
    if (document.selection().nodes.empty() && tool.mode != Workspace::Tool::AddEmitter) {
        if (const auto* node = std::get_if<NodeId>(&picked))
            document.select({{*node}});
        return;
    }

    const bool isNew = tool.mode != Workspace::Tool::ChangePivot && tool.type != toQt(FollowPath::type.key);
    const Pivot pivot = isNew ? withoutStackedCopies(document.scene(), picked) : picked;
    const double time = workspace.playback.time();
    bool isDone = false;
    if (tool.mode == Workspace::Tool::AddEmitter) {
        isDone = document.apply(Workspace::tr("Emit"), [&](Draft& draft) {
            addEmitter(draft, emitPatternNamed(tool.type.toStdString()), pivot, time);
        });
    } else if (tool.mode == Workspace::Tool::AddCopies) {
        isDone = makeRing(workspace, tool.type, pivot);
    } else if (tool.mode == Workspace::Tool::SpaceEvenly) {
        isDone = document.apply(Workspace::tr("Space evenly"),
                                [&](Draft& draft) { spaceEvenly(draft, pivot, workspace.moment()); });
    } else if (tool.mode == Workspace::Tool::AddAction) {
        const Action prototype = Action::ofType(tool.type.toStdString()).value_or(Action{});
        isDone = document.apply(Wording::ofModel(prototype.type().label),
                                [&](Draft& draft) { addCirclingAction(draft, prototype, pivot, time); });
    } else if (tool.mode == Workspace::Tool::AddSwing) {
        isDone = document.apply(Workspace::tr("Swing"),
                                [&](Draft& draft) { addSwing(draft, pivot, time, isOnOwnArt); });
    } else {
        isDone = document.apply(Workspace::tr("Change pivot"), [&](Draft& draft) {
            for (const ActionRef& action : draft.selection().actionsInFocus(draft.scene()))
                setPivot(draft, action, pivot, time);
        });
    }
    if (isDone)
        workspace.setTool({});
}

} // namespace epicycle
