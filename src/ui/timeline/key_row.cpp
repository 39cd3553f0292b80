#include "ui/timeline/key_row.h"

#include "editing/keys/key_clips.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/speed_keys.h"
#include "editing/wording.h"
#include "model/keys/key_curve.h"

namespace epicycle {

KeyRow::KeyRow(const Document& document, const TimeScale& scale, ActionRef clip, double top, bool isCurve,
               ValueRange least)
    : m_scene(document.scene())
    , m_scale(&scale)
    , m_clip(std::move(clip))
    , m_keys(timedKeys(node(), action()))
    , m_selected(m_keys.size())
    , m_top(top)
    , m_isCurve(isCurve)
    , m_range(least)
{
    for (const KeyRef& key : document.selection().keys) {
        if (key.clip == m_clip)
            m_selected[key.index] = true;
    }
    if (!isCurve)
        return;
    m_lineCount = componentCount(m_keys.front().value);
    const auto hasOtherAlpha = [this](const Key& key) {
        return componentsOf(key.value)[3] != componentsOf(m_keys.front().value)[3];
    };
    if (m_lineCount == 4 && std::ranges::none_of(m_keys, hasOtherAlpha))
        m_lineCount = 3;
    if (!holdsSpeeds(node(), action())) // A speed changes steadily.
        findHandles();
    fitRange();
}

void KeyRow::findHandles()
{
    for (std::size_t span = 0; span + 1 < m_keys.size(); ++span) {
        const Key& from = m_keys[span];
        const Key& to = m_keys[span + 1];
        if ((!m_selected[span] && !m_selected[span + 1]) || from.ease.family == Ease::Family::Hold
            || from.value == to.value)
            continue;
        const std::size_t line = leadingComponent(m_keys, span);
        const std::array<double, 4> bezier = bezierOfSpan(m_keys, span);
        for (const std::size_t end : {0U, 1U}) {
            if (m_selected[span + end])
                m_handles.push_back({span, end == 1, line, std::lerp(from.time, to.time, bezier.at(2 * end)),
                                     std::lerp(componentsOf(from.value)[line], componentsOf(to.value)[line],
                                               bezier.at(2 * end + 1))});
        }
    }
}

void KeyRow::fitRange()
{
    const KeyCurve curve(m_keys);
    const int samples = m_keys.size() > 200 ? 1 : 24; // Of each span, since an ease may overshoot.
    for (std::size_t i = 0; i < m_keys.size(); ++i) {
        const double until = m_keys[std::min(i + 1, m_keys.size() - 1)].time;
        for (int sample = 0; sample < samples; ++sample) {
            const Components value = curve.at(std::lerp(m_keys[i].time, until, 1.0 * sample / samples));
            for (std::size_t line = 0; line < m_lineCount; ++line)
                m_range.add(value[line]);
        }
    }
    for (const HandleValue& handle : m_handles)
        m_range.add(handle.value);
    if (m_range.high - m_range.low < 1e-6) {
        const double usual = Wording::unitOfKeys(node(), action()) == Unit::Ratio ? 0.5 : 50;
        const double reach = m_range.low == 0 ? usual : std::abs(m_range.low) / 2;
        m_range = {m_range.low - reach, m_range.high + reach};
    }
}

double KeyRow::yOf(double value) const
{
    return m_isCurve ? m_top + padding + (m_range.high - value) / valuePerPixel() : m_top + height() / 2;
}

QPointF KeyRow::pointOf(std::size_t key, std::size_t line) const
{
    return {m_scale->xOf(m_keys[key].time), yOf(componentsOf(m_keys[key].value)[line])};
}

std::vector<KeyRow::Handle> KeyRow::handles() const
{
    std::vector<Handle> handles;
    handles.reserve(m_handles.size());
    for (const auto& [span, isAtEnd, line, time, value] : m_handles)
        handles.push_back(
            {span, isAtEnd, pointOf(span + (isAtEnd ? 1 : 0), line), {m_scale->xOf(time), yOf(value)}});
    return handles;
}

} // namespace epicycle
