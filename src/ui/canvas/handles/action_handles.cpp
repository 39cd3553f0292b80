#include "editing/edits/new_actions.h"
#include "editing/wording.h"
#include "ui/canvas/handles/handles.h"
#include "ui/canvas/handles/orbit_guide.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

using Style = Handle::Style;

/// The action in focus. Each handle's drag keeps a copy, so it goes on seeing things as they were at the
/// press.
struct Subject {
    SharedView view;
    ActionRef action;
    InstanceIndex instance = noIndex;
    std::size_t stepIndex = 0;

    const Step& step() const { return view->scene().steps(instance)[stepIndex]; }
    double trueTime(double clock) const { return clock + view->scene().instances()[instance].delay; }
    Affine space() const { return view->evaluator().parentSpace(instance, view->time()); }

    /// How far the pointer has come, in the node's parent's space.
    Vec2 offsetOf(const Pointer& pointer) const { return space().unmapVector(pointer.offset()); }
    double rounded(double length) const { return roundToPixel(length, view->zoom()); }
    Orbit& orbit(Draft& draft) const { return *draft.edit(action).as<Orbit>(); }

    /// Has a rotate-around start at the end of this arm from its pivot.
    void placeStart(Draft& draft, Vec2 arm) const
    {
        const double start = trueTime(step().action->timing.start);
        const Vec2 before =
            turn(view->evaluator().poseBeforeStep(instance, stepIndex, start).position - step().pivotAtStart,
                 step().lead);
        const Vec2 offset = view->evaluator().parentSpace(instance, start).mapVector(arm - before);
        poseInstances(draft, {{instance, view->evaluator().placement(instance, start).position() + offset}},
                      {start});
    }
};

class ActionHandles {
    Q_DECLARE_TR_FUNCTIONS(ActionHandles)

public:
    ActionHandles(Subject subject, Handles& result)
        : m_subject(std::move(subject))
        , m_view(*m_subject.view)
        , m_action(*m_subject.step().action)
        , m_color(Theme::colorOf(m_action.type().family))
        , m_result(result)
    {
    }

    void add()
    {
        if (m_action.as<MoveBy>() || m_action.as<MoveTo>())
            addMove();
        if (!OrbitGuide::suits(m_action))
            return;
        const OrbitGuide guide(m_view, m_subject.instance, m_subject.stepIndex);
        m_centre = m_view.toCanvas(guide.centreOnStage());
        m_result.guides.push_back({guide.whole(), Theme::faded(m_color, 0.45F), 1, true});
        if (m_view.scene().nodeOf(m_subject.instance).trail.style
            == Trail::Style::None) // The line would hide a trail.
            m_result.guides.push_back({guide.pass(), m_color, 1.75});
        m_result.guides.push_back(
            {{m_centre, m_view.toCanvas(m_view.placement(m_subject.instance).position())},
             Theme::faded(m_color, 0.7F),
             1,
             true});

        // A pivot shown anywhere but on the pivot would mislead, so the box's handles give way to it.
        std::erase_if(m_result.handles, [this](const Handle& handle) {
            return length(handle.position - m_centre) < 2 * Handles::reach;
        });
        addPivot(guide);
        if (const auto* orbit = m_action.as<Orbit>())
            addOrbit(guide, *orbit);
        else if (const auto* ball = m_action.as<SpikeBall>())
            addSpikeBall(guide, *ball);
        else
            addRotateAround(guide);
    }

private:
    bool isCovered(Vec2 point) const
    {
        const auto body = m_view.drawListBuilder().body(
            m_subject.instance, m_view.placement(m_subject.instance), m_view.time(), m_view.transform());
        if (body && !body->transform.isCollapsed()) {
            const Vec2 local = body->transform.unmap(point);
            const double margin = 6 / std::sqrt(std::abs(body->transform.determinant()));
            const QRectF bounds = body->figure->bounds().adjusted(-margin, -margin, margin, margin);
            if (bounds.contains(local.x, local.y)
                && length(body->transform.mapVector({bounds.width(), bounds.height()})) < 400)
                return true;
        }
        return std::ranges::any_of(m_result.handles, [point](const Handle& other) {
            return length(other.position - point) < 2 * Handles::reach;
        });
    }

    bool isInView(Vec2 point) const
    {
        return QRectF({}, m_view.size())
            .marginsRemoved(QMarginsF() + Handles::reach)
            .contains(point.x, point.y);
    }

    Vec2 firstClearPoint(Vec2 point, Vec2 way) const
    {
        for (int step = 0; step < 100 && isCovered(point) && !m_view.workspace().playback.isPlaying(); ++step)
            point += way * 4;
        return point;
    }

    /// Adds a handle at a point on the stage. If the node or another handle is there, it stands off: away
    /// from the pivot, unless that is out of view.
    void place(const QString& key, Style style, Vec2 onStage, const QString& name, const QString& hint,
               Handle::Drag drag)
    {
        Handle handle{key, name, hint, style, m_color, m_view.toCanvas(onStage), std::move(drag)};
        const Vec2 outward = length(handle.anchor - m_centre) > 1
                                 ? (handle.anchor - m_centre) / length(handle.anchor - m_centre)
                                 : direction(-135);
        handle.position = firstClearPoint(handle.anchor, outward);
        if (!isInView(handle.position) && isInView(handle.anchor))
            handle.position = firstClearPoint(handle.anchor, -outward);
        if (isFinite(handle.position))
            m_result.handles.push_back(std::move(handle));
    }

    void addMove()
    {
        const Vec2 from = m_view.evaluator()
                              .poseBeforeStep(m_subject.instance, m_subject.stepIndex,
                                              m_subject.trueTime(m_action.timing.start))
                              .position;
        const auto* by = m_action.as<MoveBy>();
        const Vec2 to = m_subject.space().map(by ? from + by->offset : m_action.as<MoveTo>()->position);
        m_centre = m_view.toCanvas(m_subject.space().map(from));
        m_result.guides.push_back({{m_centre, m_view.toCanvas(to)}, m_color, 1.75});
        place("target", Style::Dot, to, tr("Change destination"), tr("Drag to change where the move ends."),
              [=, s = m_subject](Draft& draft, const Pointer& pointer) {
                  const Vec2 target =
                      s.space().unmap(snapPoint(*s.view, to + pointer.offset(), {}, pointer.snaps).position);
                  Action& action = draft.edit(s.action);
                  Vec2& value =
                      action.as<MoveBy>() ? action.as<MoveBy>()->offset : action.as<MoveTo>()->position;
                  value = roundForFile(action.as<MoveBy>() ? target - from : target);
                  return Wording::pivot(draft.scene(), value);
              });
    }

    void addPivot(const OrbitGuide& guide)
    {
        const auto drag = [s = m_subject, centre = guide.centreOnStage()](Draft& draft,
                                                                          const Pointer& pointer) {
            const Scene& scene = s.view->scene();
            const NodeIndex node = scene.instances()[s.instance].node;
            std::vector<bool> skipped = scene.graph().dependantsOf({&node, 1});
            // A spike ball's bare pivot is its centre and nothing more, so it comes along.
            const InstanceIndex present = s.step().pivot;
            const bool carries = s.step().action->as<SpikeBall>()
                                 && scene.nodeOf(present).look.as<shape::None>()
                                 && scene.nodeOf(present).actions.empty();
            if (carries)
                skipped[scene.instances()[present].node] = true;

            const Vec2 wanted = centre + pointer.offset();
            const InstanceIndex under =
                pointer.inverts ? noIndex : s.view->instanceAt(s.view->toCanvas(wanted), skipped);
            const Pivot pivot = under != noIndex
                                    ? Pivot(scene.nodeOf(under).id)
                                    : snapPoint(*s.view, wanted, skipped, pointer.snaps).position;
            if (carries && under == noIndex)
                poseInstances(draft, {{present, std::get<Vec2>(pivot)}}, {s.view->time()});
            else
                setPivot(draft, s.action, pivot, s.view->time());
            return Wording::pivot(scene, pivot);
        };
        place("pivot", Style::Cross, guide.centreOnStage(), tr("Change pivot"),
              tr("Drag the pivot. Drop it on a node to follow that node; Ctrl keeps it a point."), drag);
    }

    /// A handle that goes round the pivot. `edit` gets the snapped angle, which begins as `initial`.
    void addAngle(const OrbitGuide& guide, const QString& key, Style style, Vec2 arm, double initial,
                  const QString& name, const QString& hint, const std::function<void(Draft&, double)>& edit)
    {
        place(key, style, guide.onStage(arm), name, hint,
              [=, toSpace = guide.space().inverse(),
               tracker = AngleTracker(guide.centreOnStage())](Draft& draft, const Pointer& pointer) mutable {
                  const double swept = tracker.swept(pointer, toSpace);
                  const double angle = std::abs(swept) < 0.25 ? initial : snapAngle(initial + swept, pointer);
                  edit(draft, angle);
                  return Wording::quantity(angle, Unit::Degrees);
              });
    }

    /// A handle that slides along its arm. `edit` gets how many times as long the arm has become.
    void addSlider(const OrbitGuide& guide, const QString& key, Vec2 arm, const QString& name,
                   const QString& hint, const std::function<QString(Draft&, double, const Pointer&)>& edit)
    {
        if (arm != Vec2{}) {
            place(key, Style::Diamond, guide.onStage(arm), name, hint,
                  [=, s = m_subject](Draft& draft, const Pointer& pointer) {
                      return edit(draft, std::max(0.0, dot(arm + s.offsetOf(pointer), arm) / dot(arm, arm)),
                                  pointer);
                  });
        }
    }

    static QString endHint()
    {
        return tr("Drag the end round to change the angle; it counts whole turns. Shift snaps to 15°.");
    }
    static QString startHint() { return tr("Drag round to change where it starts."); }

    void addRotateAround(const OrbitGuide& guide)
    {
        const Vec2 arm = guide.armAt(0);

        addAngle(guide, "end", Style::Dot, guide.armAt(guide.sweep()), m_action.as<RotateAround>()->angle,
                 tr("Change angle"), endHint(), [s = m_subject](Draft& draft, double degrees) {
                     draft.edit(s.action).as<RotateAround>()->angle = degrees;
                 });
        addAngle(guide, "start", Style::Ring, arm, bearing(arm), tr("Change start"), startHint(),
                 [=, s = m_subject](Draft& draft, double degrees) {
                     s.placeStart(draft, direction(degrees) * length(arm));
                 });
        addSlider(guide, "radius", turn(arm, std::copysign(135, guide.sweep())), tr("Change radius"),
                  tr("Drag to change the radius."),
                  [=, s = m_subject](Draft& draft, double factor, const Pointer&) {
                      const double radius = std::max(1.0, s.rounded(length(arm) * factor));
                      s.placeStart(draft, arm * (radius / length(arm)));
                      return Wording::quantity(radius, Unit::Pixels);
                  });
    }

    void addSpikeBall(const OrbitGuide& guide, const SpikeBall& ball)
    {
        const double rotation = m_view.scene().nodeOf(m_subject.instance).rest.rotation;
        addAngle(guide, "start", Style::Ring, guide.armAt(0), rotation, tr("Change start"), startHint(),
                 [s = m_subject](Draft& draft, double degrees) {
                     draft.edit(s.action.node).rest.rotation = unwrapNear(degrees, -180);
                 });
        addSlider(guide, "radius", guide.armAt(-135), tr("Change speed"),
                  tr("Drag to change the radius, and with it the speed. It snaps to whole FRACUNITs."),
                  [s = m_subject, perTic = ball.speed.degreesPerTic()](Draft& draft, double factor,
                                                                       const Pointer& pointer) {
                      const double steps = pointer.snaps ? 1 : srb2::radiusPerSpeed;
                      const Speed speed = Speed::ofDegreesPerTic(std::copysign(
                          std::max(1.0, std::round(std::abs(perTic) * factor * steps)) / steps, perTic));
                      draft.edit(s.action).as<SpikeBall>()->speed = speed;
                      return tr("%1 · radius %2")
                          .arg(QString::fromStdString(speed.text()), Wording::number(speed.radius(), 1));
                  });
    }

    /// A handle that goes round an orbit. `edit` gets how far the body's even sweep is from `swept` there.
    void addAlongOrbit(const OrbitGuide& guide, const Orbit& orbit, const QString& key, double swept,
                       double initial, double Orbit::* member)
    {
        const bool isEnd = member == &Orbit::angle;
        const double progress = isEnd ? 1 : 0;
        const Vec2 arm = guide.armAt(swept);
        place(key, isEnd ? Style::Dot : Style::Ring, guide.onStage(arm),
              isEnd ? tr("Change angle") : tr("Change start"), isEnd ? endHint() : startHint(),
              [=, s = m_subject, followed = orbit](Draft& draft, const Pointer& pointer) mutable {
                  // Each fit takes the phase nearest the last, which is what counts the turns.
                  fitOrbit(followed, arm + s.offsetOf(pointer), progress, s.step().lead);
                  const double change = followed.phase - orbit.phase;
                  s.orbit(draft).*member =
                      std::abs(change) < 0.25 ? initial : snapAngle(initial + change, pointer);
                  return Wording::quantity(s.orbit(draft).*member, Unit::Degrees);
              });
    }

    void addOrbit(const OrbitGuide& guide, const Orbit& orbit)
    {
        const Subject& s = m_subject;
        addAlongOrbit(guide, orbit, "end", orbit.angle, orbit.angle, &Orbit::angle);
        addAlongOrbit(guide, orbit, "start", 0, orbit.phase, &Orbit::phase);

        const Vec2 farEnd = orbit.armAt(180) * orbit.radius;
        addSlider(guide, "radius", farEnd, tr("Change radius"), tr("Drag to change the radius."),
                  [=](Draft& draft, double factor, const Pointer&) {
                      s.orbit(draft).radius = std::copysign(
                          std::max(1.0, s.rounded(std::abs(orbit.radius) * factor)), orbit.radius);
                      return Wording::quantity(s.orbit(draft).radius, Unit::Pixels);
                  });
        addAngle(guide, "axis", Style::Dot, farEnd, orbit.axis, tr("Change axis"),
                 tr("Drag round to turn the whole ellipse."),
                 [=](Draft& draft, double degrees) { s.orbit(draft).axis = degrees; });
        addSlider(
            guide, "endRadius", guide.armAt(orbit.angle), tr("Change end radius"),
            tr("Drag in or out to make a spiral."), [=](Draft& draft, double factor, const Pointer& pointer) {
                const double radius = s.rounded(orbit.radiusAt(1) * factor);
                const bool isCircle = pointer.snaps && std::abs(radius - orbit.radius) * s.view->zoom() < 5;
                s.orbit(draft).endRadius = isCircle ? std::nullopt : std::optional(radius);
                return isCircle ? tr("No spiral")
                                : tr("Ends at %1").arg(Wording::quantity(radius, Unit::Pixels));
            });
        if (orbit.radius != 0)
            addEllipse(guide, orbit);
    }

    void addEllipse(const OrbitGuide& guide, const Orbit& orbit)
    {
        // The pointer's offset along the ellipse's own axes, in radii.
        const auto alongAxes = [s = m_subject, orbit](const Pointer& pointer) {
            return turn(s.offsetOf(pointer), -orbit.axis) / orbit.radius;
        };
        place("tilt", Style::Diamond, guide.onStage(orbit.armAt(90) * orbit.radius), tr("Change tilt"),
              tr("Drag towards the middle to tilt the orbit back."),
              [=, s = m_subject](Draft& draft, const Pointer& pointer) {
                  const double cosine = (orbit.minorAxisOnStage() - alongAxes(pointer).y) / orbit.minorAxis();
                  s.orbit(draft).tilt = std::copysign(
                      snapAngle(toDegrees(std::acos(std::clamp(cosine, -1.0, 1.0))), pointer), orbit.tilt);
                  return tr("Tilt %1").arg(Wording::quantity(s.orbit(draft).tilt, Unit::Degrees));
              });
        // The handle is on the focus that the pivot is not at, or as far out as that would be.
        const double reach = orbit.pace == Orbit::Pace::EvenAngle ? 1 : 2;
        place("eccentricity", Style::Ring,
              guide.onStage(turn({-reach * orbit.eccentricity * orbit.radius, 0}, orbit.axis)),
              tr("Change eccentricity"),
              tr("Drag along the long axis to stretch the circle into an ellipse."),
              [=, s = m_subject](Draft& draft, const Pointer& pointer) {
                  const double eccentricity = std::abs(orbit.eccentricity - alongAxes(pointer).x / reach);
                  s.orbit(draft).eccentricity = std::min(std::round(eccentricity * 100) / 100, 0.99);
                  return tr("Eccentricity %1").arg(s.orbit(draft).eccentricity);
              });
    }

    Subject m_subject;
    const StageView& m_view;
    const Action& m_action;
    QColor m_color;
    Handles& m_result;
    Vec2 m_centre; ///< On the canvas.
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
            {view, actions.front(), instance, view->scene().stepOfAction(instance, actions.front().index)},
            result)
            .add();
}

} // namespace epicycle
