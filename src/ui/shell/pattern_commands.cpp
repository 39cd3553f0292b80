#include "ui/shell/pattern_commands.h"

#include "editing/edits/arranging.h"
#include "editing/edits/new_actions.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/gears.h"
#include "editing/patterns/ring_presets.h"
#include "editing/patterns/vary_edits.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/canvas/tools/pivot_picking.h"
#include "ui/entry.h"

namespace epicycle {

namespace {

Vec2 axisOf(bool horizontally)
{
    return horizontally ? Vec2{1, 0} : Vec2{0, 1};
}

} // namespace

QVariantList PatternCommands::ringEntries()
{
    QVariantList entries;
    for (const RingPreset& preset : ringPresets())
        entries << Entry{preset.key, preset.label, preset.help};
    return entries;
}

QVariantList PatternCommands::emitEntries()
{
    const std::array helps{tr("one after another"), tr("all at once"), tr("several winding arms"),
                           tr("up, and down again")};
    QVariantList entries;
    for (std::size_t i = 0; i < emitPatterns.size(); ++i)
        entries << Entry{toQt(emitPatterns.at(i).key), Wording::ofModel(emitPatterns.at(i).label),
                         helps.at(i)};
    return entries;
}

void PatternCommands::addCopies(const QString& preset)
{
    if (m_workspace.scene().project().nodes.empty()) {
        emit m_workspace.noticed(
            tr("There is nothing to copy yet. Pick a shape in the tool bar and click the stage."));
    } else if (needsPivot(m_workspace.scene(), m_workspace.document.selection())) {
        m_workspace.setTool({Workspace::Tool::AddCopies, preset});
    } else {
        makeRing(m_workspace, preset, {});
    }
}

void PatternCommands::releaseOneByOne()
{
    m_workspace.document.apply(
        tr("Release"), [this](Draft& draft) { addRelease(draft, m_workspace.playback.time(), true); });
}

void PatternCommands::turnAsGears()
{
    m_workspace.document.apply(tr("Turn as gears"), epicycle::turnAsGears);
}

void PatternCommands::align(bool horizontally, int side)
{
    m_workspace.document.apply(tr("Align"), [&](Draft& draft) {
        alignSelection(draft, m_workspace.renderCache.library(), axisOf(horizontally), side,
                       m_workspace.moment());
    });
}

void PatternCommands::distribute(bool horizontally)
{
    m_workspace.document.apply(tr("Distribute"), [&](Draft& draft) {
        distributeSelection(draft, m_workspace.renderCache.library(), axisOf(horizontally),
                            m_workspace.moment());
    });
}

void PatternCommands::restack(bool toFront)
{
    m_workspace.document.apply(toFront ? tr("Bring to front") : tr("Send to back"),
                               [toFront](Draft& draft) { epicycle::restack(draft, toFront); });
}

QVariantList PatternCommands::variables() const
{
    QVariantList entries;
    for (const Keyable& property :
         m_workspace.loneNode() ? offeredVariables(*m_workspace.loneNode()) : std::vector<Keyable>())
        entries << Entry{QString::number(entries.size()),
                         Wording::property(*m_workspace.loneNode(), property)};
    return entries;
}

void PatternCommands::addVary(const QString& key)
{
    m_workspace.document.apply(tr("Vary"), [&](Draft& draft) {
        if (const Node* node = m_workspace.loneNode())
            epicycle::addVary(draft.edit(node->id), offeredVariables(*node).at(key.toUInt()));
    });
}

void PatternCommands::removeVary(int entry)
{
    m_workspace.document.apply(tr("Stop varying"), [&](Draft& draft) {
        if (const Node* node = m_workspace.loneNode(); node && entry < std::ssize(node->vary))
            draft.edit(node->id).vary.erase(draft.edit(node->id).vary.begin() + entry);
    });
}

} // namespace epicycle
