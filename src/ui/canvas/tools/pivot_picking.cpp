#include "ui/canvas/tools/pivot_picking.h"

#include "editing/edits/arranging.h"
#include "editing/edits/new_actions.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/ring_presets.h"
#include "editing/wording.h"

namespace epicycle {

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

void pickPivot(Workspace& workspace, const Pivot& pivot)
{
    Document& document = workspace.document;
    const Workspace::Tool tool = workspace.tool();
    if (document.selection().nodes.empty() && tool.mode != Workspace::Tool::AddEmitter) {
        if (const auto* node = std::get_if<NodeId>(&pivot))
            document.select({{*node}});
        return;
    }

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
    } else if (const auto prototype = Action::ofType(tool.type.toStdString())) {
        isDone = document.apply(Wording::ofModel(prototype->type().label),
                                [&](Draft& draft) { addCirclingAction(draft, *prototype, pivot, time); });
    } else if (tool.mode == Workspace::Tool::AddSwing) {
        isDone = document.apply(Workspace::tr("Swing"), [&](Draft& draft) { addSwing(draft, pivot, time); });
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
