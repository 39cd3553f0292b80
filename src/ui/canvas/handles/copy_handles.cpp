#include "editing/patterns/emitters.h"
#include "editing/wording.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"
#include "ui/canvas/handles/handles.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

class CopyHandles {
    Q_DECLARE_TR_FUNCTIONS(CopyHandles)

public:
    CopyHandles(const SharedView& view, NodeIndex ring, Handles& result)
        : m_view(view)
        , m_node(view->scene().node(ring))
        , m_first(view->scene().firstInstance(ring))
        , m_last(m_first + m_node.copies - 1)
        , m_space(view->evaluator().parentSpace(m_first, view->time()))
        , m_centre(linkStart(view->evaluator(), m_first, view->time())
                       .value_or(view->placement(m_first).position()))
        , m_result(result)
    {
    }

    void add()
    {
        if (!isFinite(m_centre) || !m_view->placement(m_first).isFinite()
            || !m_view->placement(m_last).isFinite())
            return;
        addCount();
        if (m_node.arc != 0 && length(armOf(m_last)) > 1)
            addArc();
        for (std::size_t entry = 0; entry < m_node.vary.size(); ++entry) {
            const Vary& vary = m_node.vary[entry];
            const auto target = findVariable(m_node, vary.property);
            if (target && target->kind != Kind::Color
                && (vary.form == Vary::Form::To || vary.form == Vary::Form::Step))
                addRamp(entry, *target);
        }
    }

private:
    Vec2 armOf(InstanceIndex copy) const { return m_view->placement(copy).position() - m_centre; }
    Vec2 outwardAt(InstanceIndex copy) const
    {
        return length(armOf(copy)) < 1 ? Vec2{0, 1} : armOf(copy) / length(armOf(copy));
    }

    /// On a stalk that leads out from a copy, clear of it and of the other handles.
    void place(Handle handle, InstanceIndex copy)
    {
        const auto body = m_view->drawListBuilder().body(copy, m_view->placement(copy), m_view->time(),
                                                         m_view->transform());
        const QSizeF size = body ? toQt(body->transform).mapRect(body->figure->bounds()).size() : QSizeF();
        const Vec2 way = m_view->transform().mapVector(outwardAt(copy)) / m_view->zoom();
        handle.anchor = m_view->toCanvas(m_view->placement(copy).position());
        handle.position =
            handle.anchor + way * (std::min(std::max(size.width(), size.height()) / 2, 80.0) + 16);
        while (m_result.isTaken(handle.position))
            handle.position += way * 4;
        m_result.handles.push_back(std::move(handle));
    }

    void addCount()
    {
        const double perPixel = std::max(1.0, m_node.copies / 12.0) / 12 * m_view->zoom();
        const auto drag = [id = m_node.id, copies = m_node.copies, perPixel,
                           way = outwardAt(m_first)](Draft& draft, const Pointer& pointer) {
            const int count = static_cast<int>(std::clamp(
                copies + std::round(dot(pointer.offset(), way) * perPixel), 2.0, 1.0 * limits::nodes));
            resizeRing(draft.edit(id), count, draft.animation());
            return tr("%1 copies").arg(count);
        };
        place({"count",
               tr("Change count"),
               tr("Drag outwards for more copies, and inwards for fewer."),
               HandleStyle::Square,
               Theme::otherAction,
               {},
               drag},
              m_first);
    }

    void addArc()
    {
        const auto drag = [id = m_node.id, factor = m_node.copies / (m_node.copies - 1.0), space = m_space,
                           tracker = AngleTracker(m_centre)](Draft& draft, const Pointer& pointer) mutable {
            double& arc = draft.edit(id).arc;
            arc = snapAngle(arc + factor * tracker.swept(pointer, space.inverse()), pointer);
            return tr("Arc %1").arg(Wording::quantity(arc, Unit::Degrees));
        };
        place({"arc",
               tr("Change arc"),
               tr("Drag round to spread the copies or bunch them up."),
               HandleStyle::Ring,
               Theme::otherAction,
               {},
               drag},
              m_last);
    }

    void addRamp(std::size_t entry, const Keyable& target)
    {
        const Unit unit = target.info->unit;
        const bool isStep = m_node.vary[entry].form == Vary::Form::Step;
        const QString label = Wording::property(m_node, target);
        // How far the last copy's value goes for a unit of the stage.
        double gain = unit == Unit::Pixels ? 1 : m_view->zoom();
        if (unit == Unit::Ratio || unit == Unit::None)
            gain /= target.kind == Kind::Integer ? 10 : 100;
        gain /= isStep ? m_node.copies - 1 : 1;
        const auto drag = [=, id = m_node.id, space = m_space, way = outwardAt(m_last),
                           isPoint = target.kind == Kind::Vector && unit == Unit::Pixels,
                           count = target.componentCount()](Draft& draft, const Pointer& pointer) {
            Value& value = draft.edit(id).vary[entry].values.front();
            const double along = dot(pointer.offset(), way);
            const Vec2 change = (isPoint ? space.unmapVector(pointer.offset()) : Vec2{along, along}) * gain;
            const Components old = componentsOf(toKeyValue(value).value_or(0.0));
            const double steps = unit == Unit::Ratio || unit == Unit::None ? 1000 : 10;
            const KeyValue dragged = keyValueOf({std::round((old[0] + change.x) * steps) / steps,
                                                 std::round((old[1] + change.y) * steps) / steps},
                                                count);
            value = toValue(dragged);
            return (isStep ? tr("Each adds %1") : tr("Last copy %1")).arg(Wording::keyValue(dragged, unit));
        };
        place({QStringLiteral("ramp %1").arg(entry),
               tr("Vary %1").arg(label.toLower()),
               tr("Drag in or out to change the last copy's %1.").arg(label.toLower()),
               HandleStyle::Diamond,
               Theme::otherAction,
               {},
               drag},
              m_last);
    }

    const SharedView& m_view;
    const Node& m_node;
    InstanceIndex m_first;
    InstanceIndex m_last;
    Affine m_space;
    Vec2 m_centre; ///< On the stage.
    Handles& m_result;
};

} // namespace

bool addCopyHandles(const SharedView& view, Handles& result)
{
    const auto nodes = view->workspace().document.selectedNodes();
    if (nodes.size() != 1 || view->scene().node(nodes.front()).copies == 1
        || view->scene().instances()[view->scene().firstInstance(nodes.front())].emits)
        return false;
    CopyHandles(view, nodes.front(), result).add();
    return true;
}

} // namespace epicycle
