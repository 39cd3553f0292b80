#include "editing/edits/new_actions.h"
#include "editing/wording.h"
#include "ui/canvas/handles/handles.h"
#include "ui/canvas/handles/orbit_guide.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

/// Puts the handles that an action's editor describes on the canvas. Each handle's drag keeps the view, so it
/// goes on seeing things as they were at the press.
class ActionHandles {
    Q_DECLARE_TR_FUNCTIONS(ActionHandles)

public:
    ActionHandles(const SharedView& view, const StepView& step, Handles& result)
        : m_view(view)
        , m_step(step)
        , m_space(view->evaluator().parentSpace(step.instance(), view->time()))
        , m_color(Theme::colorOf(step.action().type().color))
        , m_result(result)
    {
    }

    void add()
    {
        const bool circles = m_step.action().type().circles();
        if (circles && !m_step.action().pivot())
            return;
        if (circles)
            addPathAndPivot();
        else
            m_origin = m_step.incomingAtStart().position;
        if (m_step.action().type().letsGo)
            addFlights();
        for (const ActionHandle& handle : editorFor(m_step.action()).handles(m_step)) {
            if (!circles)
                m_result.guides.push_back({{onCanvas({}), onCanvas(handle.arm)}, m_color});
            if (handle.drag)
                place({handle.key, handle.name, handle.hint, handle.style, m_color, onCanvas(handle.arm),
                       dragOf(handle)});
        }
    }

private:
    Vec2 onCanvas(Vec2 arm) const { return m_view->toCanvas(m_space.map(m_origin + arm)); }

    /// Where the copies will fly.
    void addFlights()
    {
        constexpr int mostCopies = 100;
        constexpr int segments = 24;
        const Scene& scene = m_view->scene();
        const NodeIndex node = scene.instances()[m_step.instance()].node;
        const int count = scene.graph().instanceCount(node);
        for (int copy = 0; copy < count; copy += 1 + count / mostCopies) {
            const InstanceIndex instance = scene.firstInstance(node) + copy;
            const Release::Flight& flight = scene.steps(instance)[m_step.index()].extras->flight;
            const Affine toCanvas =
                m_view->transform() * m_view->evaluator().parentSpace(instance, m_view->time());
            Guide& guide = m_result.guides.emplace_back(Guide{{}, Theme::faded(m_color, 0.7F), 1, true});
            for (int i = 0; i <= segments; ++i)
                guide.points.push_back(
                    toCanvas.map(flight.positionAfter(m_step.timing().duration * i / segments)));
        }
    }

    void addPathAndPivot()
    {
        const OrbitGuide guide(*m_view, m_step);
        m_origin = guide.centre();
        if (m_step.action().type().followsOutline)
            return; // Its path can be seen, and is chosen in the inspector.

        const Vec2 centre = onCanvas({});
        if (m_step.node().route.style == Route::Style::None)
            m_result.guides.push_back({guide.whole(), Theme::faded(m_color, 0.45F), 1, true});
        if (m_step.node().trail.style == Trail::Style::None
            && m_step.node().route.style == Route::Style::None) // The line would hide those.
            m_result.guides.push_back({guide.pass(), Theme::faded(m_color, 0.7F)});
        if (!m_step.action().type().emits)
            m_result.guides.push_back(
                {{centre, m_view->toCanvas(m_view->placement(m_step.instance()).position())},
                 Theme::faded(m_color, 0.7F),
                 1,
                 true});

        // A pivot shown anywhere but on the pivot would mislead, so the box's handles give way to it.
        std::erase_if(m_result.handles,
                      [centre](const Handle& handle) { return Handles::overlap(handle.position, centre); });
        place({"pivot", tr("Change pivot"),
               tr("Drag the pivot. Drop it on a node to follow that node; Ctrl keeps it a point."),
               HandleStyle::Cross, m_color, centre, pivotDrag()});
    }

    Handle::Drag dragOf(const ActionHandle& handle) const
    {
        return [view = m_view, space = m_space, origin = m_origin, edit = handle.drag,
                tracker = AngleTracker(m_space.map(m_origin))](Draft& draft, const Pointer& pointer) mutable {
            return edit(
                draft,
                {.offset = space.unmapVector(pointer.offset()),
                 .swept = tracker.swept(pointer, space.inverse()),
                 .snaps = pointer.snaps,
                 .zoom = view->zoom(),
                 .snapAngle = [&](double degrees) { return snapAngle(degrees, pointer); },
                 .roundLength = [&](double length) { return roundToPixel(length, view->zoom()); },
                 .snapArm =
                     [&](Vec2 arm) {
                         return space.unmap(
                                    snapPoint(*view, space.map(origin + arm), {}, pointer.snaps).position)
                                - origin;
                     }});
        };
    }

    Handle::Drag pivotDrag() const
    {
        return [view = m_view, step = m_step, centre = m_space.map(m_origin)](Draft& draft,
                                                                              const Pointer& pointer) {
            const Scene& scene = view->scene();
            const NodeIndex node = scene.instances()[step.instance()].node;
            std::vector<bool> skipped = scene.graph().dependantsOf({&node, 1});
            // A spike ball's bare pivot is its centre and nothing more, so it comes along.
            const InstanceIndex present = step.step().pivot;
            const bool carries = step.action().type().pivot == PivotKind::NodeOnly
                                 && scene.nodeOf(present).look.as<shape::None>()
                                 && scene.nodeOf(present).actions.empty();
            if (carries)
                skipped[scene.instances()[present].node] = true;

            const Vec2 wanted = centre + pointer.offset();
            const InstanceIndex under =
                pointer.inverts ? noIndex : view->instanceAt(view->toCanvas(wanted), skipped);
            const Pivot pivot = under != noIndex ? Pivot(scene.nodeOf(under).id)
                                                 : snapPoint(*view, wanted, skipped, pointer.snaps).position;
            if (carries && under == noIndex)
                poseInstances(draft, {{present, std::get<Vec2>(pivot)}}, {view->time()});
            else
                setPivot(draft, step.ref(), pivot, view->time());
            return Wording::pivot(scene, pivot);
        };
    }

    bool isCovered(Vec2 point) const
    {
        const auto body = m_view->drawListBuilder().body(
            m_step.instance(), m_view->placement(m_step.instance()), m_view->time(), m_view->transform());
        if (body && !body->transform.isCollapsed()) {
            const Vec2 local = body->transform.unmap(point);
            const double margin = 6 / std::sqrt(std::abs(body->transform.determinant()));
            const QRectF bounds = body->figure->bounds().adjusted(-margin, -margin, margin, margin);
            if (bounds.contains(local.x, local.y)
                && length(body->transform.mapVector({bounds.width(), bounds.height()})) < 400)
                return true;
        }
        return m_result.isTaken(point);
    }

    bool isInView(Vec2 point) const
    {
        return QRectF({}, m_view->size())
            .marginsRemoved(QMarginsF() + Handles::reach)
            .contains(point.x, point.y);
    }

    Vec2 firstClearPoint(Vec2 point, Vec2 way) const
    {
        for (int step = 0; step < 100 && isCovered(point) && !m_view->workspace().playback.isPlaying();
             ++step)
            point += way * 4;
        return point;
    }

    /// If the node or another handle is at its anchor, the handle stands off: away from the pivot, unless
    /// that is out of view.
    void place(Handle handle)
    {
        const Vec2 arm = handle.anchor - onCanvas({});
        const Vec2 outward = length(arm) > 1 ? arm / length(arm) : direction(-135);
        handle.outward = outward;
        handle.position = firstClearPoint(handle.anchor, outward);
        if (!isInView(handle.position) && isInView(handle.anchor))
            handle.position = firstClearPoint(handle.anchor, -outward);
        if (isFinite(handle.position))
            m_result.handles.push_back(std::move(handle));
    }

    SharedView m_view;
    StepView m_step;
    Affine m_space; ///< From the parent's space to the stage.
    QColor m_color;
    Handles& m_result;
    Vec2 m_origin; ///< Where the handles' arms begin.
};

} // namespace

void addActionHandles(const SharedView& view, Handles& result)
{
    const std::vector<ActionRef> actions =
        view->workspace().document.selection().actionsInFocus(view->scene());
    if (actions.size() != 1)
        return;
    const InstanceIndex instance = view->instanceOf(view->scene().graph().find(actions.front().node));
    if (view->placement(instance).isFinite())
        ActionHandles(
            view, view->step(instance, view->scene().stepOfSerial(instance, actions.front().serial)), result)
            .add();
}

} // namespace epicycle
