#include "ui/timeline/timeline_model.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

bool overlap(const Timing& a, const Timing& b)
{
    return isSameTime(a.start, b.start) || (!hasReached(a.start, b.end()) && !hasReached(b.start, a.end()));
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
    });
    connect(&scale, &TimeScale::changed, this, [this] { announceChange({Clips}); });
    connect(&workspace.document, &Document::selectionChanged, this, [this] {
        announceChange({Selected, Clips});
        emit currentRowChanged();
    });
}

QHash<int, QByteArray> TimelineModel::roleNames() const
{
    return {{Name, "name"},       {OutlineRow, "outlineRow"}, {Depth, "depth"},
            {IsFirst, "isFirst"}, {Selected, "selected"},     {Clips, "clips"}};
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const
{
    if (index.row() >= std::ssize(m_lanes))
        return {};
    const Lane& lane = m_lanes[index.row()];
    switch (role) {
    case Name:
        return toQt(m_workspace.scene().node(lane.node).displayName());
    case OutlineRow:
        return lane.outlineRow;
    case Depth:
        return m_outline.rows()[lane.outlineRow].depth;
    case IsFirst:
        return lane.isFirst;
    case Selected:
        return m_workspace.document.isSelected(lane.node);
    case Clips:
        return clipsOf(lane);
    default:
        return {};
    }
}

int TimelineModel::currentRow() const
{
    const Selection& selection = m_workspace.document.selection();
    if (selection.nodes.empty())
        return -1;
    const NodeIndex node = m_workspace.scene().graph().find(
        selection.actions.empty() ? selection.nodes.back() : selection.actions.back().node);
    const auto found = std::ranges::find_if(m_lanes, [&](const Lane& lane) {
        return lane.node == node
               && (selection.actions.empty() || std::ranges::any_of(lane.actions, [&](std::size_t index) {
                       return m_workspace.scene().node(node).actions[index].serial
                              == selection.actions.back().serial;
                   }));
    });
    return found == m_lanes.end() ? -1 : static_cast<int>(found - m_lanes.begin());
}

// Clips take lanes in file order, so that they stay in theirs while one is dragged past another.
void TimelineModel::rebuild()
{
    m_lanes.clear();
    for (int row = 0; row < std::ssize(m_outline.rows()); ++row) {
        const NodeIndex node = m_outline.rows()[row].node;
        const std::vector<Action>& actions = m_workspace.scene().node(node).actions;
        const std::size_t first = m_lanes.size();
        m_lanes.push_back({row, node});
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const auto collides = [&](std::size_t other) {
                return overlap(actions[i].timing, actions[other].timing);
            };
            std::size_t lane = first;
            while (lane < m_lanes.size() && std::ranges::any_of(m_lanes[lane].actions, collides))
                ++lane;
            if (lane == m_lanes.size())
                m_lanes.push_back({row, node, false});
            m_lanes[lane].actions.push_back(i);
        }
    }
    announceRows(m_lanes.size());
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
        const double left = inView(timing.start);
        const double right = inView(timing.start + timing.duration);
        const double end = inView(timing.end());
        if (end == -overhang || left > m_scale.width())
            continue;
        Clip clip{left,
                  std::max(right - left, narrowestClip),
                  right,
                  end - right,
                  end > right ? 1 : 0,
                  Wording::caption(scene, action),
                  Theme::colorOf(action.type().color),
                  std::ranges::count(selected, ActionRef{node.id, action.serial}) > 0};
        // Repeats too narrow to tell apart stay one band.
        if (const double pass = timing.duration * m_scale.pixelsPerSecond();
            end > right && pass >= narrowestGhost) {
            clip.ghostX = right - std::fmod(right - m_scale.xOf(timing.start + timing.duration), pass);
            clip.ghostWidth = pass;
            clip.ghostCount = static_cast<int>(std::ceil((end - clip.ghostX - 0.5) / pass));
        }
        clips << QVariant::fromValue(clip);
    }
    return clips;
}

} // namespace epicycle
