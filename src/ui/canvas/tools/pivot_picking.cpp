#include "ui/canvas/tools/pivot_picking.h"

#include "editing/edits/new_actions.h"
#include "editing/wording.h"

namespace epicycle {

void pickPivot(Workspace& workspace, const Pivot& pivot)
{
    Document& document = workspace.document;
    if (document.selection().nodes.empty()) {
        if (const auto* node = std::get_if<NodeId>(&pivot))
            document.select({{*node}});
        return;
    }

    const double time = workspace.playback.time();
    bool isDone = false;
    if (const auto prototype = Action::ofType(workspace.tool().type.toStdString())) {
        isDone = document.apply(Wording::ofModel(prototype->type().label),
                                [&](Draft& draft) { addCirclingAction(draft, *prototype, pivot, time); });
    } else if (workspace.tool().mode == Workspace::Tool::AddSwing) {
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
