#include "ui/timeline/clip_gestures.h"

#include "editing/keys/key_edits.h"
#include "editing/wording.h"
#include "ui/theme.h"
#include <ranges>

namespace epicycle {
namespace {

template <class Item>
void toggle(std::vector<Item>& items, const Item& item)
{
    if (std::erase(items, item) == 0)
        items.push_back(item);
}

} // namespace

ClipGestures::ClipGestures(Workspace& workspace, TimelineModel& model, const TimeScale& scale)
    : m_workspace(workspace)
    , m_model(model)
    , m_scale(scale)
{
}

std::optional<ClipGestures::Hit> ClipGestures::hitAt(QPointF point) const
{
    const int row = TimelineModel::laneAt(point.y());
    if (row < 0 || row >= std::ssize(m_model.lanes()))
        return std::nullopt;
    const Node& node = m_workspace.scene().node(m_model.lanes()[row].node);
    for (const std::size_t index : m_model.lanes()[row].actions | std::views::reverse) {
        const Timing& timing = node.actions[index].timing;
        const double left = m_scale.xOf(timing.playsFrom());
        const double right =
            std::max(m_scale.xOf(timing.playsFrom() + timing.duration), left + TimelineModel::narrowestClip);
        if (point.x() < left || point.x() > std::max(right, m_scale.xOf(timing.playsUntil())))
            continue;
        const double grip = std::min(7.0, (right - left) / 4);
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
    constexpr double pixelsPerLetter = 7;
    const auto hit = hitAt(point);
    const auto keyHit = KeyHit::at(m_model, point);
    m_cursor = (hit && hit->edge) || (keyHit && !keyHit->row) ? Qt::SizeHorCursor : Qt::ArrowCursor;
    m_tip.clear();
    if (const Action* action = hit ? findAction(m_workspace.scene(), hit->action) : nullptr) {
        const QString caption = Wording::caption(m_workspace.scene(), *action);
        if (action->timing.duration * m_scale.pixelsPerSecond()
            < pixelsPerLetter * static_cast<double>(caption.size()))
            m_tip = caption;
    }
    if (keyHit)
        m_workspace.setHint(keyHit->hint());
    else if (hit && hit->edge)
        m_workspace.setHint(tr("Drag to change the length. Ctrl inverts snapping."));
    else if (hit)
        m_workspace.setHint(tr("Drag to move it in time, or to another node. Double-click to name it. "
                               "Shift+click adds to the selection."));
    else if (!m_model.keyRows(point.y(), point.y()).empty())
        m_workspace.setHint(tr(
            "Double-click to add a key. Drag to select keys. The arrow by the row's name shows its curve."));
    else
        m_workspace.setHint(tr("Drag to select clips and keys. Ctrl+wheel zooms, and Shift+wheel scrolls."));
    emit changed();
}

void ClipGestures::press(QPointF point, int modifiers)
{
    const Selection& selection = m_workspace.document.selection();
    m_drag.emplace(Drag{point, hitAt(point), KeyHit::at(m_model, point), selection,
                        (modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) != 0});
    const std::optional<KeyHit>& keyHit = m_drag->keyHit;
    // What is selected already stays so until the release, so that all of it can be dragged.
    if ((m_drag->hit && std::ranges::count(selection.actions, m_drag->hit->action) == 0)
        || (keyHit && keyHit->grip == KeyHit::Diamond
            && std::ranges::count(selection.keys, keyHit->key) == 0))
        selectPressed();
    else if (m_drag->hit && selection.areActionsNew)
        m_workspace.document.select(Selection::ofActions(selection.actions));
}

void ClipGestures::selectPressed()
{
    Selection selection = m_drag->extends ? m_drag->before : Selection{};
    if (m_drag->hit)
        toggle(selection.actions, m_drag->hit->action);
    else
        toggle(selection.keys, m_drag->keyHit->key);
    m_workspace.document.select(
        Selection::ofActions(std::move(selection.actions), std::move(selection.keys)));
}

void ClipGestures::drag(QPointF point, int modifiers)
{
    if (!m_drag || (!m_drag->hasMoved && (point - m_drag->origin).manhattanLength() < 4))
        return;
    const bool isFirstMove = !std::exchange(m_drag->hasMoved, true);
    if (m_drag->hit) {
        if (isFirstMove)
            prepareClipDrag();
        dragClips(point, Qt::KeyboardModifiers(modifiers));
    } else if (const std::optional<KeyHit>& hit = m_drag->keyHit) {
        if (isFirstMove) {
            m_drag->keyDrag.emplace(m_workspace, m_scale, *hit);
            m_model.holdRange(hit->key.clip, hit->row ? hit->row->range() : ValueRange{});
        }
        m_drag->keyDrag->drag(point - m_drag->origin, Qt::KeyboardModifiers(modifiers));
    } else {
        dragBox(point);
    }
}

void ClipGestures::prepareClipDrag()
{
    const Timing& timing = findAction(m_workspace.scene(), m_drag->hit->action)->timing;
    if (m_drag->hit->edge != Edge::End)
        m_drag->edges.push_back(timing.playsFrom());
    if (m_drag->hit->edge != Edge::Start)
        m_drag->edges.push_back(timing.playsFrom() + timing.duration);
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
    const int row = TimelineModel::laneAt(point.y());
    const bool mayChangeNode =
        !modifiers.testFlag(Qt::ShiftModifier) && row >= 0 && row < std::ssize(m_drag->laneOwners);
    m_workspace.document.preview([&](Draft& draft) {
        if (hit.edge)
            trimActions(draft, *hit.edge, shift);
        else
            shiftActions(draft, shift);
        const Timing timing = draft.action(hit.action).timing;
        m_workspace.setHint(tr("Starts at %1 and lasts %2")
                                .arg(Wording::quantity(timing.playsFrom(), Unit::Seconds),
                                     Wording::quantity(timing.duration, Unit::Seconds)));
        if (!hit.edge && mayChangeNode && m_drag->laneOwners[row] != hit.action.node)
            moveActionsTo(draft, m_drag->laneOwners[row]);
    });
}

void ClipGestures::dragBox(QPointF point)
{
    m_box = QRectF(m_drag->origin, point).normalized();
    std::vector<ActionRef> actions = m_drag->extends ? m_drag->before.actions : std::vector<ActionRef>();
    const int last =
        std::min(TimelineModel::laneAt(m_box.bottom()), static_cast<int>(m_model.lanes().size()) - 1);
    for (int row = std::max(0, TimelineModel::laneAt(m_box.top())); row <= last; ++row) {
        const Node& node = m_workspace.scene().node(m_model.lanes()[row].node);
        for (const std::size_t index : m_model.lanes()[row].actions) {
            const Timing& timing = node.actions[index].timing;
            const bool isInside = m_scale.xOf(timing.playsFrom()) <= m_box.right()
                                  && m_scale.xOf(timing.playsUntil()) >= m_box.left();
            if (isInside && std::ranges::count(actions, ActionRef{node.id, node.actions[index].serial}) == 0)
                actions.push_back({node.id, node.actions[index].serial});
        }
    }
    std::set<KeyRef> keys;
    if (m_drag->extends)
        keys.insert(m_drag->before.keys.begin(), m_drag->before.keys.end());
    for (const KeyRow& row : m_model.keyRows(m_box.top(), m_box.bottom())) {
        for (std::size_t i = 0; i < row.keys().size() * row.lineCount(); ++i) {
            const QPointF key = row.pointOf(i / row.lineCount(), i % row.lineCount());
            if (m_box.adjusted(-3, -3, 3, 3).contains(key.x(), row.isCurve() ? key.y() : m_box.top()))
                keys.insert({row.clip(), i / row.lineCount()});
        }
    }
    m_workspace.document.select(Selection::ofActions(std::move(actions), {keys.begin(), keys.end()}));
    emit changed();
}

void ClipGestures::release()
{
    if (!m_drag)
        return;
    Document& document = m_workspace.document;
    const int row = TimelineModel::laneAt(m_drag->origin.y());
    if (m_drag->hasMoved && m_drag->hit) {
        document.commitPreview(m_drag->hit->edge ? tr("Trim clip") : tr("Move clip"));
    } else if (m_drag->keyDrag) {
        document.commitPreview(m_drag->keyDrag->undoName());
    } else if (m_drag->hit || (m_drag->keyHit && m_drag->keyHit->grip == KeyHit::Diamond)) {
        selectPressed();
    } else if (!m_drag->hasMoved && !m_drag->extends && !m_drag->keyHit) {
        const bool isOnLane = row >= 0 && row < std::ssize(m_model.lanes());
        document.select(isOnLane ? Selection{{m_workspace.scene().node(m_model.lanes()[row].node).id}}
                                 : Selection{});
    }
    cancel();
}

void ClipGestures::cancel()
{
    if (m_drag && (m_drag->hit || m_drag->keyHit))
        m_workspace.document.cancelPreview();
    m_drag.reset();
    m_model.holdRange({}, {});
    m_box = {};
    emit changed();
}

void ClipGestures::doubleClick(QPointF point, int modifiers)
{
    cancel();
    if (hitAt(point)) {
        emit renameRequested();
    } else if (const auto hit = KeyHit::at(m_model, point)) {
        if (hit->row && hit->grip == KeyHit::Diamond)
            m_workspace.playback.seek(hit->row->keys()[hit->key.index].time);
    } else if (const std::vector<KeyRow> rows = m_model.keyRows(point.y(), point.y()); !rows.empty()) {
        const double time = TimeSnapper(m_workspace, m_scale, TimeSnapper::Dragged::Clips)
                                .snapTime(m_scale.timeAt(point.x()), Qt::KeyboardModifiers(modifiers));
        m_workspace.document.apply(tr("Add key"),
                                   [&](Draft& draft) { addKeyToClip(draft, rows.front().clip(), time); });
    }
}

} // namespace epicycle
