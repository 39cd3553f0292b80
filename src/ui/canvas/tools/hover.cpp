#include "ui/canvas/tools/hover.h"

#include "editing/edits/new_actions.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/canvas/tools/pen.h"
#include "ui/canvas/tools/pivot_picking.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Hover)
};

QString nameOf(const Scene& scene, InstanceIndex instance)
{
    return Wording::nodeName(scene, scene.nodeOf(instance).id);
}

bool isCarriedBySelection(const Document& document, InstanceIndex instance)
{
    const auto instances = document.scene()->instances();
    InstanceIndex selected = instance;
    while (selected != noIndex && !document.isSelected(instances[selected].node))
        selected = instances[selected].parent;
    return selected != noIndex && (selected != instance || document.selectedNodes().size() > 1);
}

QString hintFor(const Document& document, InstanceIndex under)
{
    if (under == noIndex)
        return Messages::tr("Click or drag a box to select. The wheel zooms, and the middle button pans.");
    return Messages::tr("Drag to move %1. Shift keeps to an axis, and Ctrl inverts snapping.")
        .arg(isCarriedBySelection(document, under) ? Messages::tr("the selection")
                                                   : nameOf(*document.scene(), under));
}

/// A line from the selection to the pivot that a click would pick. None if that pivot would be refused.
std::optional<Gesture::Feedback> pivotFeedback(const StageView& view, Vec2 point, InstanceIndex under)
{
    const Scene& scene = view.scene();
    const std::vector<NodeId>& selected = view.workspace().document.selection().nodes;
    const Workspace::Tool::Mode mode = view.workspace().tool().mode;
    const bool takesAny = mode == Workspace::Tool::AddCopies || mode == Workspace::Tool::SpaceEvenly;
    if (under != noIndex && !takesAny && pivotError(scene, selected, scene.instances()[under].node))
        return std::nullopt;
    const auto onCanvas = [&view](InstanceIndex instance) {
        return view.toCanvas(view.placement(instance).position());
    };
    const Vec2 from = onCanvas(view.instanceOf(scene.graph().find(selected.back())));
    return Gesture::Feedback{
        under == noIndex ? Messages::tr("Around this point")
                         : Messages::tr("Around %1").arg(nameOf(scene, under)),
        {{{from, under == noIndex ? point : onCanvas(under)}, Theme::accent, 1.5, true}}};
}

} // namespace

Hover hoverAt(const StageView& view, Vec2 point, const Handle* handle, bool isCtrlHeld)
{
    const Workspace::Tool& tool = view.workspace().tool();
    if (tool.mode == Workspace::Tool::Pen)
        return {penFeedback(view, point)};

    const Document& document = view.workspace().document;
    const bool hasSelection = !document.selection().nodes.empty();
    InstanceIndex under = view.instanceAt(point);
    if ((tool.picksPivot() && isCtrlHeld) || swingsOnItself(view.workspace(), under))
        under = noIndex;
    Hover hover{.hint = handle ? handle->hint : hintFor(document, under)};
    if (tool.mode == Workspace::Tool::AddEmitter) {
        hover.feedback.label = under == noIndex ? Messages::tr("From this point")
                                                : Messages::tr("From %1").arg(nameOf(view.scene(), under));
    } else if (tool.type == toQt(FollowPath::type.key) && hasSelection) {
        if (under != noIndex)
            hover.feedback.label =
                Messages::tr("Along %1, from the nearest point").arg(nameOf(view.scene(), under));
    } else if (tool.picksPivot() && hasSelection) {
        const auto feedback = pivotFeedback(view, point, under);
        hover.feedback = feedback.value_or(Gesture::Feedback{});
        hover.cursor = feedback ? Qt::CrossCursor : Qt::ForbiddenCursor;
    } else if (tool.mode == Workspace::Tool::Select) {
        hover.feedback.label = handle ? handle->name : QString();
        hover.cursor = handle ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }
    return hover;
}

} // namespace epicycle
