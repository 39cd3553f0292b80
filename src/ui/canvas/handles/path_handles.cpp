#include "editing/edits/path_points.h"
#include "editing/wording.h"
#include "model/math/rounding.h"
#include "ui/canvas/handles/handles.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

class PathHandles {
    Q_DECLARE_TR_FUNCTIONS(PathHandles)

public:
    PathHandles(const SharedView& view, InstanceIndex instance, Handles& result)
        : m_view(view)
        , m_id(view->scene().nodeOf(instance).id)
        , m_path(*view->scene().nodeOf(instance).look.as<shape::Path>())
        , m_space(view->placement(instance).transform)
        , m_result(result)
    {
    }

    void add()
    {
        if (m_space.isCollapsed() || !m_space.isFinite())
            return;
        std::vector<Handle> box = std::exchange(m_result.handles, {});
        for (std::size_t i = 0; i < m_path.points.size(); ++i) {
            addPoint(i);
            if (m_path.closed || i + 1 < m_path.points.size())
                addMiddle(i);
        }
        if (const auto selected = m_view->workspace().selectedPoint()) {
            addControl(*selected, &Anchor::in);
            addControl(*selected, &Anchor::out);
        }
        // The box's handles give way, since a path's corners are often the box's too.
        std::erase_if(box, [this](const Handle& handle) { return m_result.isTaken(handle.position); });
        std::ranges::move(box, std::back_inserter(m_result.handles));
    }

private:
    Vec2 onCanvas(Vec2 point) const { return m_view->toCanvas(m_space.map(point)); }
    static shape::Path& edit(Draft& draft, const NodeId& id)
    {
        return *draft.edit(id).look.as<shape::Path>();
    }

    Handle::Drag pointDrag(std::size_t index) const
    {
        return [index, view = m_view, id = m_id, space = m_space](Draft& draft, const Pointer& pointer) {
            Vec2& position = edit(draft, id).points[index].position;
            const Vec2 onStage =
                snapPoint(*view, space.map(position) + pointer.offset(), {}, pointer.snaps).position;
            position = roundForFile(space.unmap(onStage));
            return Wording::pivot(view->scene(), onStage);
        };
    }

    void addPoint(std::size_t index)
    {
        Workspace& workspace = m_view->workspace();
        const Vec2 at = onCanvas(m_path.points[index].position);
        m_result.handles.push_back(
            {QStringLiteral("point %1").arg(index), tr("Move point"),
             tr("Drag to move the point. Click it for its curve's handles, or to delete it with Delete."),
             HandleStyle::Square, workspace.selectedPoint() == index ? Theme::warning : Theme::accent, at,
             pointDrag(index), at, [&workspace, index] { workspace.selectPoint(index); }});
    }

    void addMiddle(std::size_t index)
    {
        const Segment segment = m_path.segment(index);
        const Vec2 at = onCanvas(segment.at(0.5));
        if (length(at - onCanvas(segment.from)) < 3 * Handles::reach)
            return;
        const auto drag = [index, id = m_id, move = pointDrag(index + 1)](Draft& draft,
                                                                          const Pointer& pointer) {
            splitSegment(edit(draft, id), index);
            return move(draft, pointer);
        };
        const auto click = [index, id = m_id, &workspace = m_view->workspace()] {
            if (workspace.document.apply(tr("Add point"),
                                         [&](Draft& draft) { splitSegment(edit(draft, id), index); }))
                workspace.selectPoint(index + 1);
        };
        m_result.handles.push_back({QStringLiteral("middle %1").arg(index), tr("Add point"),
                                    tr("Click or drag to add a point here."), HandleStyle::Ring,
                                    Theme::dimText, at, drag, at, click});
    }

    // A handle with no length stands a little way along the line, so that it can be pulled out.
    void addControl(std::size_t index, Vec2 Anchor::* member)
    {
        const std::size_t count = m_path.points.size();
        const bool isIn = member == &Anchor::in;
        if (!m_path.closed && index == (isIn ? 0 : count - 1))
            return;
        const Anchor& point = m_path.points[index];
        const Vec2 neighbour = m_path.points[(index + (isIn ? count - 1 : 1)) % count].position;
        const Vec2 shown = point.*member == Vec2{} ? (neighbour - point.position) / 4 : point.*member;
        const auto drag = [=, id = m_id, space = m_space](Draft& draft, const Pointer& pointer) {
            moveHandle(edit(draft, id).points[index], member, shown + space.unmapVector(pointer.offset()),
                       pointer.inverts);
            return QString();
        };
        const auto click = [=, id = m_id, &document = m_view->workspace().document] {
            document.apply(tr("Straighten"),
                           [&](Draft& draft) { edit(draft, id).points[index].*member = {}; });
        };
        m_result.handles.push_back(
            {isIn ? "in" : "out", tr("Bend"),
             tr("Drag to bend the line; with Ctrl, only this side. Click to straighten it."),
             HandleStyle::Dot, Theme::accent, onCanvas(point.position), drag,
             onCanvas(point.position + shown), click});
    }

    const SharedView& m_view;
    NodeId m_id;
    const shape::Path& m_path;
    Affine m_space;
    Handles& m_result;
};

} // namespace

void addPathHandles(const SharedView& view, Handles& result)
{
    const Document& document = view->workspace().document;
    if (document.selectedNodes().size() != 1 || !document.selection().isOfWholeNodes())
        return;
    const InstanceIndex instance = view->instanceOf(document.selectedNodes().front());
    if (view->scene().nodeOf(instance).look.as<shape::Path>() && view->isPickable(instance))
        PathHandles(view, instance, result).add();
}

} // namespace epicycle
