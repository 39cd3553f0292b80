#include "ui/timeline/timeline_model.h"

#include "editing/keys/key_clips.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/keying.h"
#include "editing/wording.h"
#include "model/keys/key_curve.h"
#include "render/qt_conversions.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

bool overlap(const Timing& a, const Timing& b)
{
    return isSameTime(a.start, b.start)
           || (!hasReached(a.start, b.playsUntil()) && !hasReached(b.start, a.playsUntil()));
}

QString iconOf(const ActionType& type)
{
    constexpr std::array icons{"move", "turn", "scale", "fade"}; // In the order of PosePart.
    return type.circles() ? "orbit" : icons.at(static_cast<std::size_t>(type.changes));
}

} // namespace

TimelineModel::TimelineModel(Workspace& workspace, const OutlineModel& outline, const TimeScale& scale)
    : m_workspace(workspace)
    , m_outline(outline)
    , m_scale(scale)
{
    connect(&outline, &OutlineModel::rowsRebuilt, this, &TimelineModel::rebuild);
    connect(&outline, &OutlineModel::nodesRestyled, this, [this](const std::vector<bool>& nodes) {
        announceChangeWhere([&](int row) { return nodes[m_lanes[row].node]; });
        emit marksChanged();
    });
    connect(&scale, &TimeScale::changed, this, [this] {
        announceChange({Clips});
        emit marksChanged();
    });
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        announceChange({Selected, Clips});
        updateKeyClipCount();
        emit currentRowChanged();
        emit marksChanged();
    });
    connect(&workspace.document, &Document::wasReset, this, [this] {
        m_foldedNodes.clear();
        m_curves.clear();
        rebuild();
    });
    connect(&workspace.playback, &Playback::timeChanged, this, [this] {
        if (m_hasMarks)
            announceChange({Detail, Swatch});
    });
}

QHash<int, QByteArray> TimelineModel::roleNames() const
{
    return {{Name, "name"},     {OutlineRow, "outlineRow"}, {Depth, "depth"},
            {IsKeys, "isKeys"}, {CanFold, "canFold"},       {IsFolded, "isFolded"},
            {Detail, "detail"}, {Swatch, "swatch"},         {Selected, "selected"},
            {Clips, "clips"}};
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const
{
    if (index.row() >= std::ssize(m_lanes))
        return {};
    const Lane& lane = m_lanes[index.row()];
    switch (role) {
    case Name:
        return lane.place == 0 ? nameOf(lane) : QString();
    case OutlineRow:
        return lane.outlineRow;
    case Depth:
        return m_outline.rows()[lane.outlineRow].depth + (lane.keys == noSerial ? 0 : 1);
    case IsKeys:
        return lane.keys != noSerial;
    case CanFold:
        return lane.canFold;
    case IsFolded:
        return lane.isFolded;
    case Detail:
        return lane.place == 0 ? detailOf(lane) : QString();
    case Swatch: {
        const KeyValue value = lane.keys != noSerial && lane.place == 0 ? valueAtPlayhead(lane) : 0.0;
        return std::holds_alternative<Color>(value) ? toQt(std::get<Color>(value)) : QColor(Qt::transparent);
    }
    case Selected:
        return m_workspace.document.isSelected(lane.node);
    case Clips:
        return clipsOf(lane);
    default:
        return {};
    }
}

QString TimelineModel::nameOf(const Lane& lane) const
{
    const Node& node = m_workspace.scene().node(lane.node);
    return lane.keys == noSerial ? toQt(node.displayName())
                                 : Wording::keysCaption(node, *node.find(lane.keys));
}

QString TimelineModel::detailOf(const Lane& lane) const
{
    const Node& node = m_workspace.scene().node(lane.node);
    if (lane.keys == noSerial)
        return node.copies > 1 ? tr("× %1").arg(node.copies) : QString();
    const KeyValue value = valueAtPlayhead(lane);
    return std::holds_alternative<Color>(value)
               ? QString()
               : Wording::keyValue(value, Wording::unitOfKeys(node, *node.find(lane.keys)));
}

KeyValue TimelineModel::valueAtPlayhead(const Lane& lane) const
{
    const Node& node = m_workspace.scene().node(lane.node);
    const Action& clip = *node.find(lane.keys);
    const Keys keys = timedKeys(node, clip);
    const double time =
        timeAmongKeys(clip, KeyTime::of(m_workspace.scene(), lane.node, m_workspace.playback.time()));
    return keyValueOf(KeyCurve(keys).at(time), componentCount(keys.front().value));
}

int TimelineModel::currentRow() const
{
    const Selection& selection = m_workspace.document.selection();
    if (selection.nodes.empty())
        return -1;
    ActionRef last{selection.nodes.back(), noSerial};
    if (!selection.isOfWholeNodes())
        last = selection.keys.empty() ? selection.actions.back() : selection.keys.back().clip;
    const NodeIndex node = m_workspace.scene().graph().find(last.node);
    const auto isLast = [&](std::size_t index) {
        return m_workspace.scene().node(node).actions[index].serial == last.serial;
    };
    const auto found = std::ranges::find_if(m_lanes, [&](const Lane& lane) {
        return lane.node == node && (lane.keys == last.serial || std::ranges::any_of(lane.actions, isLast));
    });
    return found == m_lanes.end() ? -1 : static_cast<int>(found - m_lanes.begin());
}

void TimelineModel::rebuild()
{
    m_lanes.clear();
    m_hasMarks = false;
    for (int row = 0; row < std::ssize(m_outline.rows()); ++row) {
        const Node& node = m_workspace.scene().node(m_outline.rows()[row].node);
        const bool isFolded = m_foldedNodes.contains(node.id);
        const std::size_t first = m_lanes.size();
        addClipLanes(row, isFolded);
        if (!isFolded)
            addKeyLanes(row);
        m_lanes[first].isFolded = isFolded;
        m_lanes[first].canFold = isFolded || m_lanes.size() > first + 1;
        m_hasMarks = m_hasMarks || std::ranges::any_of(node.actions, [](const Action& action) {
                         return action.type().isKeys() || action.timing.waitOf(1) > 0;
                     });
    }
    announceRows(m_lanes.size());
    emit marksChanged();
    if (updateKeyClipCount() && currentRow() >= 0)
        emit keyRowAdded(lastLaneOfNode(currentRow()));
}

bool TimelineModel::updateKeyClipCount()
{
    const auto selected = m_workspace.document.selectedNodes();
    if (selected.empty())
        return false;
    const Node& node = m_workspace.scene().node(selected.back());
    const auto count =
        std::ranges::count_if(node.actions, [](const Action& action) { return action.type().isKeys(); });
    const auto [id, before] = std::exchange(m_keyClipCount, {node.id, count});
    return id == node.id && count > before;
}

// Clips take lanes in file order, so that they stay in theirs while one is dragged past another.
void TimelineModel::addClipLanes(int outlineRow, bool isFolded)
{
    const NodeIndex node = m_outline.rows()[outlineRow].node;
    const std::vector<Action>& actions = m_workspace.scene().node(node).actions;
    const std::size_t first = m_lanes.size();
    m_lanes.push_back({outlineRow, node});
    for (std::size_t i = 0; i < actions.size(); ++i) {
        if (actions[i].type().isKeys())
            continue;
        const auto collides = [&](std::size_t other) {
            return overlap(actions[i].timing, actions[other].timing);
        };
        std::size_t lane = first;
        while (!isFolded && lane < m_lanes.size() && std::ranges::any_of(m_lanes[lane].actions, collides))
            ++lane;
        if (lane == m_lanes.size())
            m_lanes.push_back({outlineRow, node, noSerial, static_cast<int>(lane - first)});
        m_lanes[lane].actions.push_back(i);
    }
}

void TimelineModel::addKeyLanes(int outlineRow)
{
    const NodeIndex index = m_outline.rows()[outlineRow].node;
    const Node& node = m_workspace.scene().node(index);
    for (const Action& clip : node.actions) {
        if (!clip.type().isKeys())
            continue;
        const bool isCurve = m_curves.contains({node.id, clip.serial});
        for (int place = 0; place < (isCurve ? KeyRow::curveLanes : 1); ++place)
            m_lanes.push_back({outlineRow, index, clip.serial, place, place == 0, !isCurve});
    }
}

int TimelineModel::lastLaneOfNode(int row) const
{
    while (row + 1 < std::ssize(m_lanes) && m_lanes[row + 1].node == m_lanes[row].node)
        ++row;
    return row;
}

void TimelineModel::toggleFold(int row)
{
    const Lane& lane = m_lanes.at(row);
    const auto toggle = [](auto& set, const auto& member) {
        if (set.erase(member) == 0)
            set.insert(member);
    };
    if (lane.keys == noSerial)
        toggle(m_foldedNodes, keysOf(lane).node);
    else
        toggle(m_curves, keysOf(lane));
    rebuild();
}

void TimelineModel::selectKeys(int row)
{
    m_workspace.document.select(Selection::ofClip(m_workspace.scene(), keysOf(m_lanes.at(row))));
}

std::vector<KeyRow> TimelineModel::keyRows(double top, double bottom) const
{
    std::vector<KeyRow> rows;
    const int first = std::max(0, laneAt(top));
    for (int row = first; row <= laneAt(bottom) && row < std::ssize(m_lanes); ++row) {
        const Lane& lane = m_lanes[row];
        if (lane.keys != noSerial && (lane.place == 0 || row == first))
            rows.emplace_back(m_workspace.document, m_scale, keysOf(lane),
                              (row - lane.place) * Theme::laneHeight, !lane.isFolded,
                              m_heldRange.first == keysOf(lane) ? m_heldRange.second : ValueRange{});
    }
    return rows;
}

std::optional<QRectF> TimelineModel::keysBox() const
{
    constexpr double margin = 10;
    const Selection& selection = m_workspace.document.selection();
    const auto span = spanOfKeys(m_workspace.scene(), selection.keys);
    if (!span || !selection.actions.empty() || isSameTime(span->first, span->second))
        return std::nullopt;
    std::set<ActionRef> clips;
    for (const KeyRef& key : selection.keys)
        clips.insert(key.clip);
    QRectF box;
    for (int row = 0; row < std::ssize(m_lanes); ++row) {
        if (m_lanes[row].keys != noSerial && clips.contains(keysOf(m_lanes[row])))
            box |= QRectF(QPointF(m_scale.xOf(span->first) - margin, row * Theme::laneHeight),
                          QPointF(m_scale.xOf(span->second) + margin, (row + 1) * Theme::laneHeight));
    }
    return box.isNull() ? std::nullopt : std::optional(box);
}

void TimelineModel::holdRange(const ActionRef& clip, ValueRange range)
{
    m_heldRange = {clip, range};
    emit marksChanged();
}

QVariantList TimelineModel::clipsOf(const Lane& lane) const
{
    constexpr double overhang = 20;
    constexpr double narrowestGhost = 12;
    const Scene& scene = m_workspace.scene();
    const Node& node = scene.node(lane.node);
    const std::vector<ActionRef>& selected = m_workspace.document.selection().actions;
    const auto inView = [this](double time) {
        return std::clamp(m_scale.xOf(time), -overhang, m_scale.width() + overhang);
    };

    QVariantList clips;
    for (const std::size_t index : lane.actions) {
        const Action& action = node.actions[index];
        const Timing& timing = action.timing;
        const double left = inView(timing.playsFrom());
        const double right = inView(timing.playsFrom() + timing.duration);
        const double end = inView(timing.playsUntil());
        if (end == -overhang || left > m_scale.width())
            continue;
        Clip clip{left,
                  std::max(right - left, narrowestClip),
                  right,
                  end - right,
                  end > right ? 1 : 0,
                  Wording::caption(scene, action),
                  iconOf(action.type()),
                  Theme::colorOf(action.type().color),
                  std::ranges::count(selected, ActionRef{node.id, action.serial}) > 0};
        // Repeats too narrow to tell apart stay one band.
        if (const double pass = timing.duration * m_scale.pixelsPerSecond();
            end > right && pass >= narrowestGhost) {
            clip.ghostX = right - std::fmod(right - m_scale.xOf(timing.playsFrom() + timing.duration), pass);
            clip.ghostWidth = pass;
            clip.ghostCount = static_cast<int>(std::ceil((end - clip.ghostX - 0.5) / pass));
        }
        clips << QVariant::fromValue(clip);
    }
    return clips;
}

} // namespace epicycle
