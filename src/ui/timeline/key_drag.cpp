#include "ui/timeline/key_drag.h"

#include "editing/ease_text.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/followers.h"
#include "editing/keys/key_clips.h"
#include "editing/keys/key_edits.h"
#include "editing/wording.h"
#include "model/math/rounding.h"
#include "ui/round_step.h"

namespace epicycle {

std::optional<KeyHit> KeyHit::at(const TimelineModel& model, QPointF point)
{
    std::optional<KeyHit> hit;
    double reach = 7;
    for (const KeyRow& row : model.keyRows(point.y(), point.y())) {
        const auto consider = [&](QPointF place, Grip grip, std::size_t key, std::size_t line) {
            const double distance =
                std::hypot(place.x() - point.x(), row.isCurve() ? place.y() - point.y() : 0);
            if (distance >= reach)
                return;
            reach = distance;
            hit = {grip, {row.clip(), key}, line};
        };
        for (std::size_t key = 0; key < row.keys().size(); ++key) {
            for (std::size_t line = 0; line < row.lineCount(); ++line)
                consider(row.pointOf(key, line), Diamond, key, line);
        }
        for (const KeyRow::Handle& handle : row.handles())
            consider(handle.point, handle.isAtEnd ? EndHandle : StartHandle, handle.span, 0);
        if (hit)
            hit->row = row;
    }
    const auto box = hit ? std::nullopt : model.keysBox();
    if (!box || point.y() < box->top() || point.y() > box->bottom())
        return hit;
    if (std::abs(point.x() - box->left()) <= 4)
        return KeyHit{BoxStart};
    return std::abs(point.x() - box->right()) <= 4 ? std::optional(KeyHit{BoxEnd}) : std::nullopt;
}

QString KeyHit::hint() const
{
    if (!row)
        return KeyDrag::tr("Drag to stretch the selected keys in time.");
    if (grip != Diamond)
        return KeyDrag::tr("Drag to ease the way between the keys. It may overshoot. Shift keeps it level.");
    return row->isCurve()
               ? KeyDrag::tr("Drag the key to another time or value. Shift keeps to one of them.")
               : KeyDrag::tr(
                     "Drag to move the key. Double-click to go to it. Shift+click adds to the selection.");
}

KeyDrag::KeyDrag(Workspace& workspace, const TimeScale& scale, KeyHit hit)
    : m_workspace(workspace)
    , m_scale(scale)
    , m_hit(std::move(hit))
    , m_snapper(workspace, scale, TimeSnapper::Dragged::Clips)
{
}

QString KeyDrag::undoName() const
{
    if (!m_hit.row)
        return tr("Stretch keys");
    return m_hit.grip == KeyHit::Diamond ? tr("Move keys") : tr("Change ease");
}

void KeyDrag::drag(QPointF offset, Qt::KeyboardModifiers modifiers) const
{
    m_workspace.document.preview([&](Draft& draft) {
        if (!m_hit.row)
            m_workspace.setHint(scale(draft, offset.x(), modifiers));
        else if (m_hit.grip == KeyHit::Diamond)
            m_workspace.setHint(move(draft, offset, modifiers));
        else
            m_workspace.setHint(bend(draft, offset, modifiers));
    });
}

double KeyDrag::shiftOf(double time, double pixels, Qt::KeyboardModifiers modifiers) const
{
    return std::abs(pixels) < 3
               ? 0
               : m_snapper.snapShift(std::array{time}, pixels / m_scale.pixelsPerSecond(), modifiers);
}

QString KeyDrag::move(Draft& draft, QPointF offset, Qt::KeyboardModifiers modifiers) const
{
    if (modifiers.testFlag(Qt::ShiftModifier))
        offset =
            std::abs(offset.x()) >= std::abs(offset.y()) ? QPointF(offset.x(), 0) : QPointF(0, offset.y());
    const auto isInRow = [this](const KeyRef& key) { return key.clip == m_hit.key.clip; };
    if (m_hit.row->isCurve() && std::abs(offset.y()) >= 3
        && std::ranges::all_of(draft.selection().keys, isInRow))
        raise(draft, -offset.y());

    const double time = m_hit.row->keys()[m_hit.key.index].time;
    const double shift = shiftOf(time, offset.x(), modifiers);
    shiftActions(draft, shift);
    if (draft.selection().keys.size() != 1)
        return tr("Moved by %1").arg(Wording::quantity(shift, Unit::Seconds));
    const auto& [clip, index] = draft.selection().keys.front();
    const Key key = timedKeys(draft.node(clip.node), draft.action(clip))[index];
    return tr("%1 at %2")
        .arg(Wording::keyValue(key.value, Wording::unitOfKeys(draft.node(clip.node), draft.action(clip))),
             Wording::quantity(key.time, Unit::Seconds));
}

void KeyDrag::raise(Draft& draft, double pixels) const
{
    const KeyRow& row = *m_hit.row;
    const double step = roundStep(row.valuePerPixel() / 2);
    const double grabbed = componentsOf(row.keys()[m_hit.key.index].value)[m_hit.line];
    const double rise = std::round((grabbed + pixels * row.valuePerPixel()) / step) * step - grabbed;
    const auto target = targetOf(row.node(), row.action());
    const Range range = target && row.action().as<Animate>()->mode == Animate::Mode::Set
                            ? target->info->keyedRange.value_or(target->info->range)
                            : Range{};
    const bool isLinked = m_workspace.preferences.linksScale && row.lineCount() == 2
                          && Wording::unitOfKeys(row.node(), row.action()) == Unit::Ratio;
    withFollowers(draft, [&] {
        changeKeys(draft, [&](Key& key) {
            Components value = componentsOf(key.value);
            const bool raisesBoth = isLinked && value[0] == value[1];
            value[m_hit.line] = std::clamp(roundForFile(value[m_hit.line] + rise), range.min, range.max);
            if (raisesBoth)
                value[1 - m_hit.line] = value[m_hit.line];
            key.value = keyValueOf(value, componentCount(key.value));
        });
    });
}

QString KeyDrag::scale(Draft& draft, double pixels, Qt::KeyboardModifiers modifiers) const
{
    auto [fixed, moving] = spanOfKeys(draft.scene(), draft.selection().keys).value_or(std::pair(0.0, 1.0));
    if (m_hit.grip == KeyHit::BoxStart)
        std::swap(fixed, moving);
    const double wanted = std::max(0.0, moving + shiftOf(moving, pixels, modifiers));
    const double least = std::min(1.0, 1 / draft.settings().fps / std::abs(moving - fixed));
    const TimeMap map{fixed, fixed, std::max((wanted - fixed) / (moving - fixed), least)};
    changeKeys(draft, [map](Key& key) { key.time = map(key.time); });
    return tr("Stretched to %1").arg(Wording::quantity(map.factor, Unit::Ratio));
}

QString KeyDrag::bend(Draft& draft, QPointF offset, Qt::KeyboardModifiers modifiers) const
{
    Keys keys = m_hit.row->keys();
    const std::size_t span = m_hit.key.index;
    const std::size_t line = leadingComponent(keys, span);
    const double width = (keys[span + 1].time - keys[span].time) * m_scale.pixelsPerSecond();
    const double height = m_hit.row->pointOf(span + 1, line).y() - m_hit.row->pointOf(span, line).y();
    const auto rounded = [](double number) { return std::round(number * 100) / 100 + 0.0; };

    std::array<double, 4> bezier = bezierOfSpan(keys, span);
    if (offset.isNull())
        return bezierText(bezier);
    const std::size_t end = m_hit.grip == KeyHit::EndHandle ? 1 : 0;
    double& x = bezier.at(2 * end);
    double& y = bezier.at(2 * end + 1);
    x = std::clamp(rounded(x + offset.x() / width), 0.0, 1.0);
    y = modifiers.testFlag(Qt::ShiftModifier) ? static_cast<double>(end) : rounded(y + offset.y() / height);
    setBezierOfSpan(keys, span, bezier);
    setTimedKeys(draft.edit(m_hit.key.clip.node), m_hit.key.clip.serial, std::move(keys));
    return bezierText(bezier);
}

} // namespace epicycle
