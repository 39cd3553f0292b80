#pragma once

#include "ui/files/project_files.h"
#include "ui/files/recovery_keeper.h"

namespace epicycle {

/// Keeps the editor's unsaved work, and offers back, one at a time, what other editors left behind.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")

public:
    Recovery(Workspace& workspace, ProjectFiles& files);

    /// Begins with the work on the open file, if there is any.
    void offerAbandonedWork();

    Q_INVOKABLE void answerRecover();
    Q_INVOKABLE void answerDiscard();

    /// Leaves the work for the next start.
    Q_INVOKABLE void answerLater() { passOn(); }

signals:
    void offered(const QString& name, const QString& details);

private:
    void offer();
    void passOn();
    void recover();

    Workspace& m_workspace;
    ProjectFiles& m_files;
    RecoveryKeeper m_keeper;
    std::vector<std::unique_ptr<RecoverySlot>> m_abandoned; ///< The first of these is the one being offered.
};

} // namespace epicycle
