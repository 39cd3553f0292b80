#include "ui/shell/diagnostics.h"

#include "editing/edits/joins.h"
#include "editing/wording.h"
#include "model/validation.h"
#include "motion/analysis/warnings.h"
#include "render/art_problems.h"
#include "render/qt_conversions.h"
#include "ui/entry.h"

namespace epicycle {
namespace {

constexpr std::size_t mostListed = 500;

} // namespace

Diagnostics::Diagnostics(Workspace& workspace)
    : m_workspace(workspace)
{
    // After a moment's rest, so that a run of undos in a large project does not wait for each check.
    m_refreshSoon.setSingleShot(true);

    connect(&workspace.document, &Document::sceneChanged, this, &Diagnostics::sceneChanged);
    connect(&m_refreshSoon, &QTimer::timeout, this, &Diagnostics::refresh);
    connect(&workspace.renderCache, &RenderCache::imagesChanged, this, [this] { m_refreshSoon.start(); });
    connect(&workspace.document, &Document::settled, this, [this] {
        m_seamSearch.cancel();
        m_survey.cancel();
        cancelFixes();
        emit fixesOutdated();
        m_refreshSoon.start(std::clamp(objectCount() / 20, 50, 1000));
    });
}

void Diagnostics::refresh()
{
    m_checkedScene = m_workspace.document.scene();
    const Scene& scene = *m_checkedScene;
    m_problems = findWarnings(m_workspace.document.scene());
    std::ranges::move(findArtProblems(scene.project(), m_workspace.renderCache.library()),
                      std::back_inserter(m_problems));
    forEachUnknownKey(scene.project(), [this](const UnknownKey& unknown, const Location& location) {
        if (m_problems.size() < mostListed)
            m_problems.push_back({Severity::Warning,
                                  tr("the file's key \"%1\" is not known; it is kept, but has no effect")
                                      .arg(toQt(unknown.key))
                                      .toStdString(),
                                  location});
    });
    m_problems.resize(std::min(m_problems.size(), mostListed));
    findSeams();
    surveyOtherAnimations();
    emit changed();
}

void Diagnostics::surveyOtherAnimations()
{
    using Survey = std::pair<QVariantList, Problems>;
    if (!m_checkedScene->settings().hasSeveralAnimations()) {
        m_seamsByAnimation.clear();
        return;
    }
    const auto survey = [scene = m_checkedScene](const CancelCheck& check) {
        Survey found;
        for (std::size_t index = 0; index < scene->settings().animations.size(); ++index) {
            check();
            const SharedScene other = scene->inAnimation(index);
            found.first << (other != scene && other->animation().loop
                            && !SeamFinder(other, check).misses().empty());
            if (other != scene)
                std::ranges::move(findWarnings(other), std::back_inserter(found.second));
        }
        return found;
    };
    m_survey.start(survey, [this](const Survey& found) {
        m_seamsByAnimation = found.first;
        m_problems.insert(m_problems.end(), found.second.begin(), found.second.end());
        m_problems.resize(std::min(m_problems.size(), mostListed));
        emit changed();
    });
}

void Diagnostics::findSeams()
{
    const SharedScene scene = m_workspace.document.scene();
    if (scene->settings().hasSeveralAnimations() && !scene->animation().loop) {
        m_seams.clear();
        m_loopStatus = tr("Plays once");
        return;
    }
    const auto ofFiles = findSeamsOfOwnFrames(scene->project(), m_workspace.renderCache.library());
    if (ofFiles.empty() && std::ranges::all_of(scene->project().nodes, [](const SharedNode& node) {
            return node->actions.empty() && !runningFlipbook(*node);
        })) {
        m_seams.clear();
        m_loopStatus.clear();
        return;
    }
    m_seamSearch.start([scene](const CancelCheck& check) { return SeamFinder(scene, check).misses(); },
                       [this, scene, ofFiles](std::vector<SeamMiss> misses) {
                           misses.insert(misses.end(), ofFiles.begin(), ofFiles.end());
                           showSeams(*scene, misses);
                       });
}

void Diagnostics::showSeams(const Scene& scene, std::span<const SeamMiss> misses)
{
    m_seams.clear();
    for (const SeamMiss& miss : misses.first(std::min(misses.size(), mostListed))) {
        const NodeId& id = scene.node(miss.node).id;
        m_seams << Entry{toQt(id), Wording::nodeName(scene, id), toQt(miss.description())};
    }
    if (misses.empty())
        m_loopStatus = tr("Loops without a seam");
    else if (const auto first = m_seams.front().value<Entry>(); misses.size() == 1)
        m_loopStatus = first.label + ' ' + first.detail;
    else
        m_loopStatus = tr("%1 and %2 more end away from their starts")
                           .arg(first.label, QString::number(misses.size() - 1));
    emit changed();
}

QVariantList Diagnostics::problems() const
{
    const Scene& scene = m_workspace.scene();
    QVariantList entries;
    for (const Problem& problem : m_problems) {
        const bool isOnNode = scene.graph().find(problem.location.node) != noIndex;
        QString where = isOnNode ? Wording::nodeName(scene, problem.location.node) : tr("Project");
        if (const Settings& settings = m_checkedScene->settings();
            problem.location.animation && settings.hasSeveralAnimations())
            where = tr("%1, in “%2”")
                        .arg(where, toQt(settings.animations[*problem.location.animation].name).simplified());
        entries << Entry{toQt(problem.location.node), where, toQt(problem.message), true,
                         problem.isJump ? tr("Join") : QString()};
    }
    return entries;
}

std::optional<ActionRef> Diagnostics::goToActionOf(int index)
{
    const Location location = m_problems[index].location;
    const NodeIndex node = m_checkedScene->graph().find(location.node);
    if (node == noIndex || !location.action)
        return std::nullopt;
    const std::size_t animation = location.animation.value_or(m_checkedScene->settings().openAnimation);
    const ActionRef action{
        location.node, m_checkedScene->inAnimation(animation)->node(node).actions[*location.action].serial};
    m_workspace.document.openAnimation(animation);
    return findAction(m_workspace.scene(), action) ? std::optional(action) : std::nullopt;
}

void Diagnostics::revealProblem(int index)
{
    if (index >= std::ssize(m_problems))
        return;
    if (const auto action = goToActionOf(index)) {
        m_workspace.playback.seek(findAction(m_workspace.scene(), *action)->timing.start);
        m_workspace.document.select(Selection::ofClip(m_workspace.scene(), *action));
    } else {
        revealNode(toQt(m_problems[index].location.node));
    }
}

void Diagnostics::mendProblem(int index)
{
    if (const auto action = index < std::ssize(m_problems) ? goToActionOf(index) : std::nullopt)
        m_workspace.document.apply(tr("Join"), [&action](Draft& draft) { joinAction(draft, *action); });
}

void Diagnostics::revealNode(const QString& id)
{
    m_workspace.document.select({{id.toStdString()}});
}

void Diagnostics::findFixes()
{
    m_fixes.clear();
    m_fixSearch.start([scene = m_workspace.document.scene()](
                          const CancelCheck& check) { return findLoopFixes(scene, check); },
                      [this](const std::vector<LoopFix>& fixes) {
                          m_fixes = fixes;
                          emit fixesChanged();
                      });
    emit fixesChanged();
}

void Diagnostics::cancelFixes()
{
    m_fixSearch.cancel();
    m_fixes.clear();
    emit fixesChanged();
}

QVariantList Diagnostics::fixes() const
{
    QVariantList entries;
    for (const LoopFix& fix : m_fixes)
        entries << Entry{{}, toQt(fix.description)};
    return entries;
}

void Diagnostics::applyLoopFix(int index)
{
    if (index < std::ssize(m_fixes))
        m_workspace.document.apply(tr("Close the loop"), [project = m_fixes[index].project](Draft& draft) {
            draft.replace(project);
        });
}

} // namespace epicycle
