#include "ui/canvas/stage_view.h"

#include "render/qt_conversions.h"

#include <ranges>

namespace epicycle {
namespace {

const Sprite* asBody(const DrawList::value_type& item)
{
    const auto* sprite = std::get_if<Sprite>(&item);
    return sprite && sprite->role == Sprite::Role::Body ? sprite : nullptr;
}

} // namespace

StageView::StageView(Workspace& workspace, const Affine& stageToCanvas, QSizeF size, int grabbedCopy,
                     PointBudget budget)
    : m_workspace(&workspace)
    , m_drawListBuilder(workspace.renderCache.drawListBuilder())
    , m_transform(stageToCanvas)
    , m_size(size)
    , m_time(workspace.playback.time())
    , m_grabbedCopy(grabbedCopy)
    , m_drawing(m_drawListBuilder->draw(m_time, stageToCanvas, budget))
    , m_isComplete(!budget.isExceeded())
{
    const auto placements = evaluator().seek(m_time);
    m_placements.assign(placements.begin(), placements.end());

    const auto count = static_cast<NodeIndex>(scene().project().nodes.size());
    std::vector<bool> isParent(scene().project().nodes.size());

    for (NodeIndex node = 0; node < count; ++node) {
        if (scene().graph().parent(node) != noIndex)
            isParent[scene().graph().parent(node)] = true;
    }

    for (NodeIndex node = 0; node < count; ++node) {
        if (m_drawListBuilder->figure(node) || !m_drawListBuilder->isShown(node))
            continue;
        // A node that has children or a link needs no cross to show where it is.
        if (workspace.document.isSelected(node)
            || (!isParent[node] && scene().node(node).link.style == Link::Style::None))
            m_barePivots.push_back(instanceOf(node));
    }
}

InstanceIndex StageView::instanceOf(NodeIndex node) const
{
    return scene().firstInstance(node)
           + (m_grabbedCopy < scene().graph().instanceCount(node) ? m_grabbedCopy : 0);
}

bool StageView::isPickable(InstanceIndex instance) const
{
    while (instance != noIndex && !scene().nodeOf(instance).locked)
        instance = scene().instances()[instance].parent;
    return instance == noIndex;
}

InstanceIndex StageView::instanceAt(Vec2 point, const std::vector<bool>& skipped) const
{
    const auto counts = [&](InstanceIndex instance) {
        return isPickable(instance) && (skipped.empty() || !skipped[scene().instances()[instance].node]);
    };
    for (const InstanceIndex instance : m_barePivots) {
        if (counts(instance) && length(toCanvas(placement(instance).position()) - point) <= 8)
            return instance;
    }
    // A direct hit wins over a near miss of something in front.
    for (const double reach : {0.25, 5.0}) {
        for (const auto& item : m_drawing | std::views::reverse) {
            const Sprite* body = asBody(item);
            if (!body || body->transform.isCollapsed())
                continue;
            if (body->figure->touches(body->paint, toQt(body->transform.unmap(point)),
                                      reach / std::sqrt(std::abs(body->transform.determinant())))
                && counts(body->instance))
                return body->instance;
        }
    }
    return noIndex;
}

std::vector<NodeId> StageView::nodesTouching(const QRectF& box) const
{
    std::vector<bool> touches(scene().project().nodes.size());
    for (const auto& item : m_drawing) {
        const Sprite* body = asBody(item);
        if (!body)
            continue;
        const QTransform transform = toQt(body->transform);
        const QRectF bounds = transform.mapRect(body->figure->bounds());
        if (box.contains(bounds)
            || (box.intersects(bounds) && transform.map(body->figure->outline()).intersects(box)))
            touches[scene().instances()[body->instance].node] = true;
    }
    for (const InstanceIndex instance : m_barePivots) {
        if (box.contains(toQt(toCanvas(placement(instance).position()))))
            touches[scene().instances()[instance].node] = true;
    }
    std::vector<NodeId> nodes;
    for (NodeIndex node = 0; node < std::ssize(touches); ++node) {
        if (touches[node] && isPickable(scene().firstInstance(node)))
            nodes.push_back(scene().node(node).id);
    }
    return nodes;
}

std::optional<QRectF> StageView::selectionBounds(const Affine& space) const
{
    std::vector<bool> isInside(scene().instances().size());
    for (InstanceIndex index = 0; index < std::ssize(isInside); ++index) {
        const Instance& instance = scene().instances()[index];
        isInside[index] =
            (m_workspace->document.isSelected(instance.node) && index == instanceOf(instance.node))
            || (instance.parent != noIndex && isInside[instance.parent]);
    }
    std::optional<QRectF> bounds;
    for (const auto& item : m_drawing) {
        if (const Sprite* body = asBody(item); body && isInside[body->instance])
            bounds =
                bounds.value_or(QRectF()) | toQt(space * body->transform).mapRect(body->figure->bounds());
    }
    return bounds;
}

} // namespace epicycle
