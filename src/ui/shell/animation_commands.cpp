#include "ui/shell/animation_commands.h"

#include "editing/animations/animation_edits.h"
#include "editing/animations/every_animation.h"

namespace epicycle {

AnimationCommands::AnimationCommands(Workspace& workspace)
    : m_workspace(workspace)
    , m_document(workspace.document)
{
    connect(&m_document, &Document::sceneChanged, this, &AnimationCommands::refresh);
    connect(&m_document, &Document::edited, this, &AnimationCommands::showScope);
    connect(&m_document, &Document::aboutToChange, this,
            [this] { showScope(ChangeScope::ListOfAnimations); });
    refresh();
}

void AnimationCommands::refresh()
{
    QStringList names;
    for (const Animation& animation : m_document.settings().animations)
        names << toQt(animation.name);
    if (std::exchange(m_names, names) != names)
        emit listChanged();
    emit currentChanged();
}

void AnimationCommands::showScope(ChangeScope scope)
{
    m_wasSceneChanged = scope == ChangeScope::Scene;
    m_lastChange = m_wasSceneChanged ? tr("Changed in every animation") : QString();
    if (scope == ChangeScope::OpenAnimation)
        m_lastChange = tr("Changed only in “%1”").arg(m_names[current()].simplified());
    emit lastChangeChanged();
}

bool AnimationCommands::add()
{
    return m_document.apply(tr("New animation"), addAnimation);
}
bool AnimationCommands::duplicate()
{
    return m_document.apply(tr("Duplicate animation"), duplicateAnimation);
}
void AnimationCommands::remove()
{
    m_document.apply(tr("Delete animation"), deleteAnimation);
}

void AnimationCommands::rename(const QString& name)
{
    m_document.apply(tr("Rename animation"),
                     [&](Draft& draft) { draft.animation().name = name.trimmed().toStdString(); });
}

void AnimationCommands::move(int place)
{
    m_document.apply(tr("Move animation"), [place](Draft& draft) {
        moveAnimation(draft, static_cast<std::size_t>(std::max(place, 0)));
    });
}

void AnimationCommands::showSelectionOnlyHere()
{
    m_document.apply(tr("Show only here"), showOnlyInOpenAnimation);
}

void AnimationCommands::hideSelectionHere()
{
    m_document.apply(tr("Hide here"), hideInOpenAnimation);
}

void AnimationCommands::setLoops(bool loops)
{
    m_document.apply(tr("Change loops"), [loops](Draft& draft) { draft.animation().loop = loops; });
}

void AnimationCommands::loopFromPlayhead()
{
    m_document.apply(tr("Loop from here"),
                     [this](Draft& draft) { loopFrom(draft, m_workspace.playback.time()); });
}

} // namespace epicycle
