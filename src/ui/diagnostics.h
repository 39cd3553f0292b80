#pragma once

#include "motion/loop_fixes.h"
#include "ui/workspace.h"

namespace epicycle {

/// The document's warnings, and whether it loops without a seam.
class Diagnostics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(int objectCount READ objectCount NOTIFY changed)
    Q_PROPERTY(QVariantList problems READ problems NOTIFY changed)
    Q_PROPERTY(QVariantList seams READ seams NOTIFY changed)
    Q_PROPERTY(QString loopStatus READ loopStatus NOTIFY changed)
    Q_PROPERTY(bool isMeantToLoop READ isMeantToLoop NOTIFY changed)

public:
    explicit Diagnostics(Workspace& workspace);

    int objectCount() const { return static_cast<int>(m_workspace.scene().instances().size()); }
    bool isMeantToLoop() const { return m_workspace.document.settings().loop; }
    QVariantList problems() const;

    /// An entry for each node that does not end where it began, with its id as the key.
    const QVariantList& seams() const { return m_seams; }

    /// Empty while nothing moves.
    const QString& loopStatus() const { return m_loopStatus; }

    /// Selects what a problem is about, and moves the playhead there.
    Q_INVOKABLE void revealProblem(int index);
    Q_INVOKABLE void revealNode(const QString& id);

    /// Searches for ways to close the loop, for applyLoopFix to choose from.
    Q_INVOKABLE QVariantList findFixes();
    Q_INVOKABLE void applyLoopFix(int index);

signals:
    void changed();

private:
    void refresh();
    void findSeams();

    Workspace& m_workspace;
    QTimer m_refreshSoon;
    Problems m_problems;
    QVariantList m_seams;
    QString m_loopStatus;
    std::vector<LoopFix> m_fixes;
};

} // namespace epicycle
