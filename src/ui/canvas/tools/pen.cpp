#include "ui/canvas/tools/pen.h"

#include "editing/edits/new_nodes.h"
#include "model/math/rounding.h"
#include "ui/theme.h"

namespace epicycle {

namespace {

/// The path that the pen has drawn so far. An undo may have taken it away.
struct Drawn {
    const shape::Path* path = nullptr;
    Affine space; ///< From its points to the stage.

    static Drawn in(const StageView& view)
    {
        const NodeIndex node = view.scene().graph().find(view.workspace().tool().path);
        if (node == noIndex)
            return {};
        return {view.scene().node(node).look.as<shape::Path>(),
                view.placement(view.scene().firstInstance(node)).transform};
    }

    bool isAt(const Anchor& anchor, const StageView& view, Vec2 point) const
    {
        return length(view.toCanvas(space.map(anchor.position)) - point) <= Handles::reach;
    }
    bool closesAt(const StageView& view, Vec2 point) const
    {
        return path && path->points.size() > 1 && isAt(path->points.front(), view, point);
    }
    bool endsAt(const StageView& view, Vec2 point) const
    {
        return path && isAt(path->points.back(), view, point);
    }
};

class PenGesture final : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(PenGesture)

public:
    PenGesture(SharedView view, Vec2 point)
        : m_view(std::move(view))
        , m_workspace(m_view->workspace())
        , m_drawn(Drawn::in(*m_view))
        , m_closes(m_drawn.closesAt(*m_view, point))
        , m_ends(m_closes || m_drawn.endsAt(*m_view, point))
    {
    }

    Feedback drag(const Pointer& pointer) override
    {
        const Vec2 pull = pointer.offset();
        draw(pointer, {roundToPixel(pull.x, m_view->zoom()), roundToPixel(pull.y, m_view->zoom())});
        return {
            {},
            {{{m_view->toCanvas(pointer.origin - pull), m_view->toCanvas(pointer.position)}, Theme::accent}}};
    }

    void finishDrag() override
    {
        m_workspace.document.commitPreview(m_drawn.path ? tr("Add point") : tr("Add path"));
        const std::vector<NodeId>& selected = m_workspace.document.selection().nodes;
        m_workspace.setTool(m_ends || selected.empty()
                                ? Workspace::Tool{}
                                : Workspace::Tool{.mode = Workspace::Tool::Pen, .path = selected.front()});
    }

    void click(const Pointer& pointer) override
    {
        if (m_closes || !m_ends)
            draw(pointer, {});
        finishDrag();
    }

private:
    void draw(const Pointer& pointer, Vec2 pull)
    {
        const Vec2 place = snapPoint(*m_view, pointer.origin, {}, pointer.snaps).position;
        const Vec2 out = roundForFile(m_drawn.space.unmapVector(pull));
        m_workspace.document.preview([&](Draft& draft) {
            if (!m_drawn.path)
                return addNode(draft, tr("Path").toStdString(),
                               newLook(draft.scene(), {shape::Path{{{{}, Vec2{} - out, out}}}}), place);
            draft.selection() = {{m_workspace.tool().path}};
            shape::Path& path = *draft.edit(draft.selection().nodes.front()).look.as<shape::Path>();
            path.closed = m_closes;
            if (!m_ends)
                path.points.push_back({roundForFile(m_drawn.space.unmap(place))});
            if (Anchor& point = m_closes ? path.points.front() : path.points.back(); out != Vec2{})
                point = {point.position, Vec2{} - out, out};
        });
    }

    SharedView m_view;
    Workspace& m_workspace;
    Drawn m_drawn;
    bool m_closes;
    bool m_ends;
};

} // namespace

std::unique_ptr<Gesture> startPenGesture(const SharedView& view, Vec2 point)
{
    return std::make_unique<PenGesture>(view, point);
}

Gesture::Feedback penFeedback(const StageView& view, Vec2 point)
{
    const Drawn drawn = Drawn::in(view);
    if (!drawn.path)
        return {};
    if (drawn.endsAt(view, point))
        return {PenGesture::tr("End here")};
    const bool closes = drawn.closesAt(view, point);
    const Anchor next = closes ? drawn.path->points.front() : Anchor{drawn.space.unmap(view.toStage(point))};
    Contour line{{shape::Path{{drawn.path->points.back(), next}}.segment(0)}};
    line.transform(view.transform() * drawn.space);
    return {closes ? PenGesture::tr("Close the path") : QString(),
            {{line.flattened(0.2), Theme::accent, 1.5}}};
}

} // namespace epicycle
