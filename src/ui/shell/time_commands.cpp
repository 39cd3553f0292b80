#include "ui/shell/time_commands.h"

#include "editing/keys/key_edits.h"
#include "editing/keys/presets.h"
#include "editing/wording.h"
#include "ui/entry.h"

#include <numeric>

namespace epicycle {

TimeCommands::TimeCommands(Workspace& workspace)
    : m_workspace(workspace)
{
    connect(&workspace.document, &Document::settled, this, &TimeCommands::declineStretchOffer);
    connect(&workspace, &Workspace::durationEdited, this, [this](double before) {
        const auto hasActions = [](const SharedNode& node) { return !node->actions.empty(); };
        if (std::ranges::any_of(m_workspace.scene().project().nodes, hasActions))
            m_durationBefore = before;
        emit offerChanged();
    });
}

QVariantList TimeCommands::presetEntries()
{
    QVariantList entries;
    for (const Preset& preset : presets())
        entries << Entry{preset.key, preset.label, preset.help};
    return entries;
}

void TimeCommands::applyPreset(const QString& key)
{
    const auto preset = std::ranges::find(presets(), key, &Preset::key);
    if (preset == presets().end() || !m_workspace.document.apply(preset->label, [&](Draft& draft) {
            epicycle::applyPreset(draft, *preset, m_workspace.playback.time());
        }))
        return;
    // A key that it leaves selected is there to be changed, which should show.
    if (const auto span = spanOfKeys(m_workspace.scene(), m_workspace.document.selection().keys);
        span && !m_workspace.playback.isPlaying())
        m_workspace.playback.seek(span->first);
}

void TimeCommands::easeKeys(const QString& name)
{
    m_workspace.document.apply(tr("Change key ease"), [&](Draft& draft) {
        changeKeys(draft, [&](Key& key) { key.ease = Ease::named(name.toStdString()).value_or(key.ease); });
    });
}

void TimeCommands::goToKey(bool forwards)
{
    const auto selected = m_workspace.document.selectedNodes();
    std::vector<NodeIndex> nodes(selected.begin(), selected.end());
    if (nodes.empty()) {
        nodes.resize(m_workspace.scene().project().nodes.size());
        std::iota(nodes.begin(), nodes.end(), 0);
    }
    m_workspace.playback.pause();
    if (const auto time = nextKeyTime(m_workspace.scene(), nodes, m_workspace.playback.time(), forwards))
        m_workspace.playback.seek(*time);
    else
        m_workspace.setHint(forwards ? tr("There is no later key.") : tr("There is no earlier key."));
}

TimeSpan TimeCommands::span(bool isWhole) const
{
    return spanToStretch(m_workspace.scene(), isWhole ? Selection{} : m_workspace.document.selection());
}

double TimeCommands::lengthToStretch(bool isWhole) const
{
    const TimeSpan whole = span(isWhole);
    return whole.until - whole.from;
}

QString TimeCommands::stretchWarning(bool isWhole) const
{
    return span(isWhole).hasSpikeBall ? spikeBallsCannotStretch() : QString();
}

void TimeCommands::stretch(bool isWhole, double factor)
{
    m_workspace.document.apply(tr("Stretch time"), [=](Draft& draft) {
        if (!isWhole)
            return stretchTime(draft, factor);
        Selection selection = std::exchange(draft.selection(), {});
        stretchTime(draft, factor);
        draft.selection() = std::move(selection);
    });
}

void TimeCommands::stagger(double step)
{
    m_workspace.document.apply(tr("Stagger"), [step](Draft& draft) { staggerSelection(draft, step); });
}

QString TimeCommands::stretchOffer() const
{
    if (!m_durationBefore)
        return {};
    return tr("The end has moved from %1. Clips that ended with it have moved too.")
        .arg(Wording::quantity(*m_durationBefore, Unit::Seconds));
}

void TimeCommands::acceptStretchOffer()
{
    if (!m_durationBefore)
        return;
    const double factor = m_workspace.playback.duration() / *m_durationBefore;
    m_workspace.document.undo();
    stretch(true, factor);
}

void TimeCommands::declineStretchOffer()
{
    if (std::exchange(m_durationBefore, std::nullopt))
        emit offerChanged();
}

} // namespace epicycle
