#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/canvas/handles/handles.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

class TransformHandles {
    Q_DECLARE_TR_FUNCTIONS(TransformHandles)

public:
    TransformHandles(const SharedView& view, Handles& result)
        : m_view(view)
        , m_result(result)
    {
    }

    void add()
    {
        const std::vector<NodeId>& nodes = m_view->workspace().document.selection().nodes;
        if (nodes.empty())
            return;
        m_instance = m_view->instanceOf(m_view->scene().graph().find(nodes.back()));
        m_isLone = nodes.size() == 1;
        // A lone node's box turns with it. Either way, the frame's unit is a pixel of the canvas.
        const Affine& own = m_view->placement(m_instance).transform;
        const Vec2 xAxis =
            m_isLone && !own.isCollapsed() ? m_view->transform().mapVector(own.xAxis) : Vec2{1, 0};
        m_frame.xAxis = xAxis / length(xAxis);
        m_frame.yAxis = {m_frame.xAxis.y, -m_frame.xAxis.x};
        const auto bounds = m_view->selectionBounds(m_frame.inverse());
        if (!bounds || !m_frame.isFinite())
            return;

        m_centre = m_isLone ? own.origin : m_view->toStage(m_frame.map(fromQt(bounds->center())));
        const Vec2 middle = fromQt(bounds->center());
        const Vec2 half{std::max(bounds->width() / 2 + 3, 13.0), std::max(bounds->height() / 2 + 3, 13.0)};
        const auto at = [&](Vec2 side) {
            return m_frame.map(middle + Vec2{side.x * half.x, side.y * half.y});
        };
        m_result.guides.push_back({{at({-1, -1}), at({1, -1}), at({1, 1}), at({-1, 1}), at({-1, -1})},
                                   Theme::faded(Theme::text, 0.7F)});
        if (!m_view->isPickable(m_instance))
            return;

        for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, -1}, Vec2{-1, 1}})
            addScaleHandle(at(corner), corner);
        for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            if (m_isLone && (side.x != 0 ? half.y : half.x) > 24)
                addScaleHandle(at(side), side);
        }
        addTurnHandle(at({0, 1}));
    }

private:
    void addScaleHandle(Vec2 position, Vec2 side)
    {
        const bool isCorner = side.x != 0 && side.y != 0;
        const Vec2 axis = m_view->transform().unmapVector(m_frame.mapVector(side));
        const auto drag = [=, view = m_view, centre = m_centre, instance = m_instance,
                           isLone = m_isLone](Draft& draft, const Pointer& pointer) {
            const Vec2 along = isCorner ? pointer.origin - centre : axis;
            const double grip = dot(pointer.origin - centre, along);
            double factor = grip == 0 ? 1 : dot(pointer.position - centre, along) / grip;
            const double steps = pointer.constrains ? 10 : 100;
            factor = std::copysign(std::max(1.0, std::round(std::abs(factor) * steps)) / steps,
                                   isCorner ? 1 : factor);
            std::vector<PoseTarget> targets = targetsOfSelection(draft, view->time(), instance);
            for (PoseTarget& target : targets) {
                target.stretch = {side.x != 0 ? factor : 1, side.y != 0 ? factor : 1};
                if (!isLone)
                    target.position = lerp(centre, target.position, factor);
            }
            poseInstances(draft, std::move(targets), view->workspace().moment());
            return Wording::quantity(factor, Unit::Ratio);
        };
        m_result.handles.push_back(
            {QStringLiteral("scale %1 %2").arg(side.x).arg(side.y), tr("Scale"),
             isCorner ? tr("Drag to scale. Shift snaps to 10%.") : tr("Drag to stretch."),
             Handle::Style::Square, Theme::text, position, drag});
    }

    void addTurnHandle(Vec2 top)
    {
        const double rotation = m_isLone ? m_view->placement(m_instance).pose().rotation : 0;
        const auto drag = [=, view = m_view, centre = m_centre, instance = m_instance,
                           tracker = AngleTracker(m_centre)](Draft& draft, const Pointer& pointer) mutable {
            const double swept = tracker.swept(pointer);
            const double angle = std::abs(swept) < 0.5 ? 0 : snapAngle(rotation + swept, pointer) - rotation;
            rotateSelectionAround(draft, centre, angle, RotationMode::Add, view->workspace().moment(),
                                  instance);
            return Wording::quantity(rotation + angle, Unit::Degrees);
        };
        m_result.handles.push_back({"turn", tr("Rotate"),
                                    tr("Drag to turn it on the spot. Shift snaps to 15°."),
                                    Handle::Style::Dot, Theme::text, top, drag, top + m_frame.yAxis * 20});
    }

    const SharedView& m_view;
    Handles& m_result;
    InstanceIndex m_instance = noIndex;
    bool m_isLone = true;
    Affine m_frame;
    Vec2 m_centre; ///< On the stage.
};

} // namespace

void addTransformHandles(const SharedView& view, Handles& result)
{
    TransformHandles(view, result).add();
}

} // namespace epicycle
