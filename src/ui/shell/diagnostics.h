#pragma once

#include "editing/loops/loop_fixes.h"
#include "motion/analysis/seam.h"
#include "ui/background_task.h"
#include "ui/shell/workspace.h"

namespace epicycle {

/// The document's warnings, and whether it loops without a seam.
class Diagnostics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(int objectCount READ objectCount NOTIFY sceneChanged)
    Q_PROPERTY(QVariantList problems READ problems NOTIFY changed)
    Q_PROPERTY(QVariantList seams READ seams NOTIFY changed)
    Q_PROPERTY(QVariantList seamsByAnimation MEMBER m_seamsByAnimation NOTIFY changed)
    Q_PROPERTY(QString loopStatus READ loopStatus NOTIFY changed)
    Q_PROPERTY(bool isMeantToLoop READ isMeantToLoop NOTIFY sceneChanged)
    Q_PROPERTY(QVariantList fixes READ fixes NOTIFY fixesChanged)
    Q_PROPERTY(bool isFindingFixes READ isFindingFixes NOTIFY fixesChanged)

public:
    explicit Diagnostics(Workspace& workspace);

    int objectCount() const { return static_cast<int>(m_workspace.scene().instances().size()); }
    bool isMeantToLoop() const { return m_workspace.document.animation().loop; }

    /// The problems and seams are found a moment after each edit. This is false until then.
    bool isUpToDate() const
    {
        return !m_refreshSoon.isActive() && !m_seamSearch.isRunning() && !m_survey.isRunning();
    }
    QVariantList problems() const;

    /// An entry for each node that does not end where it began, with its id as the key.
    const QVariantList& seams() const { return m_seams; }

    /// Empty while nothing moves.
    const QString& loopStatus() const { return m_loopStatus; }

    /// Selects what a problem is about, and moves the playhead there.
    Q_INVOKABLE void revealProblem(int index);
    Q_INVOKABLE void revealNode(const QString& id);

    /// Does what the problem's button says.
    Q_INVOKABLE void mendProblem(int index);

    /// Ways to close the loop, for applyLoopFix to choose from. The search for them runs on another thread.
    QVariantList fixes() const;
    bool isFindingFixes() const { return m_fixSearch.isRunning(); }
    Q_INVOKABLE void findFixes();
    Q_INVOKABLE void cancelFixes();
    Q_INVOKABLE void applyLoopFix(int index);

signals:
    void sceneChanged();
    void changed();
    void fixesChanged();

    /// The project has changed, so the fixes and any search for them have been dropped.
    void fixesOutdated();

private:
    void refresh();
    /// Opens the animation that the problem is in.
    std::optional<ActionRef> goToActionOf(int index);
    void findSeams();
    void surveyOtherAnimations();
    void showSeams(const Scene& scene, std::span<const SeamMiss> misses);

    Workspace& m_workspace;
    QTimer m_refreshSoon;
    SharedScene m_checkedScene; ///< The one that the problems were found in.
    Problems m_problems;
    QVariantList m_seams;
    QVariantList m_seamsByAnimation; ///< For each that is not open, whether it loops with a seam.
    QString m_loopStatus;
    std::vector<LoopFix> m_fixes;
    BackgroundTask m_seamSearch;
    BackgroundTask m_survey;
    BackgroundTask m_fixSearch;
};

} // namespace epicycle
