#include "ui/canvas/tools/gestures.h"

#include "editing/edits/followers.h"
#include "editing/edits/new_nodes.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/canvas/tools/pen.h"
#include "ui/canvas/tools/pivot_picking.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

class ViewGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

protected:
    explicit ViewGesture(SharedView view)
        : m_view(std::move(view))
    {
    }

    const StageView& view() const { return *m_view; }
    Workspace& workspace() const { return m_view->workspace(); }
    Document& document() const { return workspace().document; }

    std::vector<Guide> guidesOf(const SnappedPoint& point) const
    {
        constexpr double far = 20'000;
        const Vec2 at = view().toCanvas(point.position);
        std::vector<Guide> guides;
        if (point.guideX)
            guides.push_back({{at - Vec2{0, far}, at + Vec2{0, far}}, Theme::faded(Theme::danger, 0.7F)});
        if (point.guideY)
            guides.push_back({{at - Vec2{far, 0}, at + Vec2{far, 0}}, Theme::faded(Theme::danger, 0.7F)});
        return guides;
    }

private:
    SharedView m_view;
};

class HandleGesture final : public ViewGesture {
public:
    HandleGesture(const SharedView& view, Handle handle)
        : ViewGesture(view)
        , m_handle(std::move(handle))
    {
    }

    Feedback drag(const Pointer& pointer) override
    {
        Feedback feedback;
        document().preview([&](Draft& draft) {
            if (pointer.offset() == Vec2{})
                return;
            Moment moment = workspace().moment();
            moment.copy = view().grabbedCopy();
            const auto drag = [&] {
                draft.at(moment, [&] { feedback.label = m_handle.drag(draft, pointer); });
            };
            // The pivot may itself be a node that the drag has moved.
            m_handle.style == Handle::Style::Cross ? drag() : withFollowers(draft, drag);
        });
        return feedback;
    }

    void finishDrag() override { document().commitPreview(m_handle.name); }

    // A handle may lie on the very node that one would click to select, and a pivot's always does.
    void click(const Pointer& pointer) override
    {
        if (m_handle.click)
            return m_handle.click();
        if (const InstanceIndex under = view().instanceAt(view().toCanvas(pointer.origin));
            under != noIndex
            && (m_handle.style == Handle::Style::Cross
                || !document().isSelected(view().scene().instances()[under].node)))
            document().select({{view().scene().nodeOf(under).id}});
    }

private:
    Handle m_handle;
};

class MoveGesture final : public ViewGesture {
public:
    MoveGesture(const SharedView& view, InstanceIndex grabbed, bool extends)
        : ViewGesture(view)
        , m_grabbed(grabbed)
        , m_id(view->scene().nodeOf(grabbed).id)
        , m_extends(extends)
        , m_before(document().selection())
    {
        const Scene& scene = view->scene();
        // Pressing on part of a selected group drags the group.
        const NodeIndex node = scene.instances()[grabbed].node;
        if (!m_before.withDescendants(scene)[node])
            select();
        m_moving = scene.graph().dependantsOf(indicesOf(scene, document().selection().nodes));
    }

    Feedback drag(const Pointer& pointer) override
    {
        const Vec2 from = view().placement(m_grabbed).position();
        SnappedPoint to = snapPoint(view(), from + pointer.offset(), m_moving, pointer.snaps);
        if (pointer.constrains && std::abs(pointer.offset().x) >= std::abs(pointer.offset().y))
            to.guideY = to.position.y = from.y;
        else if (pointer.constrains)
            to.guideX = to.position.x = from.x;
        if (length(pointer.offset()) * view().zoom() < 1)
            to = {from};
        Moment moment = workspace().moment();
        moment.roundsRadii = pointer.snaps;
        document().preview(
            [&](Draft& draft) { moveSelection(draft, to.position - from, moment, m_grabbed); });
        return {Wording::pivot(view().scene(), to.position), guidesOf(to)};
    }

    void finishDrag() override { document().commitPreview(tr("Move")); }
    void click(const Pointer& /*pointer*/) override
    {
        select();
        workspace().selectPoint({});
    }

private:
    void select()
    {
        std::vector<NodeId> nodes = m_extends ? m_before.nodes : std::vector<NodeId>();
        if (std::erase(nodes, m_id) == 0)
            nodes.push_back(m_id);
        document().select({std::move(nodes)});
    }

    InstanceIndex m_grabbed;
    NodeId m_id;
    bool m_extends;
    Selection m_before;
    std::vector<bool> m_moving;
};

class BoxGesture final : public ViewGesture {
public:
    BoxGesture(const SharedView& view, bool extends)
        : ViewGesture(view)
        , m_kept(extends ? document().selection().nodes : std::vector<NodeId>())
    {
    }

    Feedback drag(const Pointer& pointer) override
    {
        const Vec2 a = view().toCanvas(pointer.origin);
        const Vec2 b = view().toCanvas(pointer.position);
        std::vector<NodeId> nodes = m_kept;
        const std::unordered_set<std::string_view> kept(m_kept.begin(), m_kept.end());
        std::ranges::copy_if(view().nodesTouching(QRectF(toQt(a), toQt(b)).normalized()),
                             std::back_inserter(nodes),
                             [&kept](const NodeId& id) { return !kept.contains(id); });
        document().select({std::move(nodes)});
        return {{}, {{{a, {b.x, a.y}, b, {a.x, b.y}, a}, Theme::accent}}};
    }

    void finishDrag() override {}
    void click(const Pointer& /*pointer*/) override { document().select({m_kept}); }

private:
    std::vector<NodeId> m_kept;
};

class PlaceShapeGesture final : public ViewGesture {
public:
    explicit PlaceShapeGesture(const SharedView& view)
        : ViewGesture(view)
        , m_look(newLook(view->scene(), Look::ofType(workspace().tool().type.toStdString()).value_or(Look{})))
    {
    }

    Feedback drag(const Pointer& pointer) override
    {
        const auto rounded = [this](double size) {
            return std::max(1.0, roundToPixel(std::abs(size), view().zoom()));
        };
        const Vec2 reach = pointer.offset();
        Look look = m_look;
        double size = rounded(length(reach));
        if (auto* box = look.as<shape::Rectangle>()) {
            size = box->width = rounded(2 * reach.x);
            box->height = pointer.constrains ? box->width : rounded(2 * reach.y);
        }
        for (const std::string_view key : {"radius", "size"}) {
            if (const auto* property = findProperty(look.properties(), key))
                property->set(look, size);
        }
        place(look, pointer);
        return {Wording::quantity(size, Unit::Pixels)};
    }

    void finishDrag() override
    {
        document().commitPreview(tr("Add %1").arg(name().toLower()));
        workspace().setTool({});
    }

    void click(const Pointer& pointer) override
    {
        place(m_look, pointer);
        finishDrag();
    }

private:
    QString name() const
    {
        return m_look.as<shape::None>() ? tr("Pivot") : Wording::ofModel(m_look.type().label);
    }

    void place(const Look& look, const Pointer& pointer)
    {
        const Vec2 centre = snapPoint(view(), pointer.origin, {}, pointer.snaps).position;
        document().preview([&](Draft& draft) { addNode(draft, name().toStdString(), look, centre); });
    }

    Look m_look;
};

class PickPivotGesture final : public ViewGesture {
public:
    explicit PickPivotGesture(const SharedView& view)
        : ViewGesture(view)
    {
    }

    Feedback drag(const Pointer& pointer) override
    {
        m_last = pointer;
        return {};
    }

    void finishDrag() override { click(m_last); }

    void click(const Pointer& pointer) override
    {
        const InstanceIndex under = view().instanceAt(view().toCanvas(pointer.position));
        const bool isOnOwnArt = swingsOnItself(workspace(), under);
        pickPivot(workspace(),
                  under == noIndex || isOnOwnArt || pointer.inverts
                      ? snapPoint(view(), pointer.position, {}, pointer.snaps).position
                      : Pivot(view().scene().nodeOf(under).id),
                  isOnOwnArt);
    }

private:
    Pointer m_last;
};

} // namespace

std::unique_ptr<Gesture> startGesture(const SharedView& view, Vec2 point, const Handle* handle,
                                      bool extendsSelection)
{
    const Workspace::Tool& tool = view->workspace().tool();
    if (tool.mode == Workspace::Tool::PlaceShape)
        return std::make_unique<PlaceShapeGesture>(view);
    if (tool.mode == Workspace::Tool::Pen)
        return startPenGesture(view, point);
    if (tool.picksPivot())
        return std::make_unique<PickPivotGesture>(view);
    if (handle)
        return std::make_unique<HandleGesture>(view, *handle);
    if (const InstanceIndex instance = view->instanceAt(point); instance != noIndex)
        return std::make_unique<MoveGesture>(view, instance, extendsSelection);
    return std::make_unique<BoxGesture>(view, extendsSelection);
}

} // namespace epicycle
