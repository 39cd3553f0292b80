#include "ui/timeline/clip_gestures.h"

#include "editing/wording.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

int laneAt(double y)
{
    return static_cast<int>(std::floor(y / Theme::laneHeight));
}

} // namespace

ClipGestures::ClipGestures(Workspace& workspace, const TimelineModel& model, const TimeScale& scale)
    : m_workspace(workspace)
    , m_model(model)
    , m_scale(scale)
{
}

std::optional<ClipGestures::Hit> ClipGestures::hitAt(QPointF point) const
{
    const int row = laneAt(point.y());
    if (row < 0 || row >= std::ssize(m_model.lanes()))
        return std::nullopt;
    const Node& node = m_workspace.scene().node(m_model.lanes()[row].node);
    for (const std::size_t index : m_model.lanes()[row].actions) {
        const Timing& timing = node.actions[index].timing;
        const double left = m_scale.xOf(timing.start);
        const double right =
            std::max(m_scale.xOf(timing.start + timing.duration), left + TimelineModel::narrowestClip);
        if (point.x() < left || point.x() > std::max(right, m_scale.xOf(timing.end())))
            continue;
        const double grip = std::min(7.0, (right - left) / 3);
        Hit hit{{node.id, node.actions[index].serial}};
        if (std::abs(point.x() - right) <= grip)
            hit.edge = Edge::End;
        else if (point.x() - left <= grip)
            hit.edge = Edge::Start;
        return hit;
    }
    return std::nullopt;
}

void ClipGestures::hover(QPointF point)
{
    const auto hit = hitAt(point);
    m_cursor = hit && hit->edge ? Qt::SizeHorCursor : Qt::ArrowCursor;
    if (!hit)
        m_workspace.setHint(tr("Drag to select clips. Ctrl+wheel zooms, and Shift+wheel scrolls."));
    else if (hit->edge)
        m_workspace.setHint(tr("Drag to change the length. Ctrl inverts snapping."));
    else
        m_workspace.setHint(
            tr("Drag to move it in time, or to another node. Shift+click adds to the selection."));
    emit changed();
}

void ClipGestures::press(QPointF point, int modifiers)
{
    Document& document = m_workspace.document;
    m_drag.emplace(Drag{point, hitAt(point), document.selection(),
                        (modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) != 0});
    if (!m_drag->hit)
        return;
    std::vector<ActionRef> actions = document.selection().actions;
    if (std::ranges::count(actions, m_drag->hit->action) == 0) {
        if (!m_drag->extends)
            actions.clear();
        actions.push_back(m_drag->hit->action);
        document.select(Selection::ofActions(std::move(actions)));
    }
}

void ClipGestures::drag(QPointF point, int modifiers)
{
    if (!m_drag || (!m_drag->hasMoved && (point - m_drag->origin).manhattanLength() < 4))
        return;
    if (!std::exchange(m_drag->hasMoved, true) && m_drag->hit)
        prepareClipDrag();
    if (m_drag->hit)
        dragClips(point, Qt::KeyboardModifiers(modifiers));
    else
        dragBox(point);
}

void ClipGestures::prepareClipDrag()
{
    const Timing& timing = findAction(m_workspace.scene(), m_drag->hit->action)->timing;
    if (m_drag->hit->edge != Edge::End)
        m_drag->edges.push_back(timing.start);
    if (m_drag->hit->edge != Edge::Start)
        m_drag->edges.push_back(timing.start + timing.duration);
    m_drag->snapper.emplace(m_workspace, m_scale, TimeSnapper::Dragged::Clips);
    for (const TimelineModel::Lane& lane : m_model.lanes())
        m_drag->laneOwners.push_back(m_workspace.scene().node(lane.node).id);
}

void ClipGestures::dragClips(QPointF point, Qt::KeyboardModifiers modifiers)
{
    const Hit& hit = *m_drag->hit;
    const double pixels = point.x() - m_drag->origin.x();
    const double shift =
        std::abs(pixels) < 2
            ? 0
            : m_drag->snapper->snapShift(m_drag->edges, pixels / m_scale.pixelsPerSecond(), modifiers);
    const int row = laneAt(point.y());
    const bool mayChangeNode =
        !modifiers.testFlag(Qt::ShiftModifier) && row >= 0 && row < std::ssize(m_drag->laneOwners);
    m_workspace.document.preview([&](Draft& draft) {
        if (hit.edge)
            trimActions(draft, *hit.edge, shift);
        else
            shiftActions(draft, shift);
        const Timing timing = draft.action(hit.action).timing;
        m_workspace.setHint(tr("Starts at %1 and lasts %2")
                                .arg(Wording::quantity(timing.start, Unit::Seconds),
                                     Wording::quantity(timing.duration, Unit::Seconds)));
        if (!hit.edge && mayChangeNode && m_drag->laneOwners[row] != hit.action.node)
            moveActionsTo(draft, m_drag->laneOwners[row]);
    });
}

void ClipGestures::dragBox(QPointF point)
{
    m_box = QRectF(m_drag->origin, point).normalized();
    std::vector<ActionRef> actions = m_drag->extends ? m_drag->before.actions : std::vector<ActionRef>();
    const int last = std::min(laneAt(m_box.bottom()), static_cast<int>(m_model.lanes().size()) - 1);
    for (int row = std::max(0, laneAt(m_box.top())); row <= last; ++row) {
        const Node& node = m_workspace.scene().node(m_model.lanes()[row].node);
        for (const std::size_t index : m_model.lanes()[row].actions) {
            const Timing& timing = node.actions[index].timing;
            const bool isInside =
                m_scale.xOf(timing.start) <= m_box.right() && m_scale.xOf(timing.end()) >= m_box.left();
            if (isInside && std::ranges::count(actions, ActionRef{node.id, node.actions[index].serial}) == 0)
                actions.push_back({node.id, node.actions[index].serial});
        }
    }
    m_workspace.document.select(Selection::ofActions(std::move(actions)));
    emit changed();
}

void ClipGestures::release()
{
    if (!m_drag)
        return;
    Document& document = m_workspace.document;
    const int row = laneAt(m_drag->origin.y());
    if (m_drag->hasMoved && m_drag->hit) {
        document.commitPreview(m_drag->hit->edge ? tr("Trim clip") : tr("Move clip"));
    } else if (m_drag->hit) {
        std::vector<ActionRef> actions = m_drag->extends ? m_drag->before.actions : std::vector<ActionRef>();
        if (std::erase(actions, m_drag->hit->action) == 0)
            actions.push_back(m_drag->hit->action);
        document.select(Selection::ofActions(std::move(actions)));
    } else if (!m_drag->hasMoved && !m_drag->extends) {
        const bool isOnLane = row >= 0 && row < std::ssize(m_model.lanes());
        document.select(isOnLane ? Selection{{m_workspace.scene().node(m_model.lanes()[row].node).id}}
                                 : Selection{});
    }
    cancel();
}

void ClipGestures::cancel()
{
    if (m_drag && m_drag->hit)
        m_workspace.document.cancelPreview();
    m_drag.reset();
    m_box = {};
    emit changed();
}

} // namespace epicycle
