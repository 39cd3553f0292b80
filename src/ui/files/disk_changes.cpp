#include "ui/files/disk_changes.h"

#include <QGuiApplication>

namespace epicycle {

DiskChanges::DiskChanges(Workspace& workspace, ProjectFiles& files)
    : m_workspace(workspace)
    , m_document(workspace.document)
    , m_files(files)
{
    connect(&files.watch(), &FileWatch::changed, this, &DiskChanges::follow);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &files.watch(), &FileWatch::checkSoon);
}

void DiskChanges::follow(FileWatch::State state)
{
    emit superseded();
    m_document.setDiffersFromFile(state != FileWatch::State::AsKnown);
    if (state == FileWatch::State::Missing && !QFileInfo(m_document.file()).dir().exists())
        emit m_workspace.noticed(
            tr("The folder of %1 has been deleted or moved. Use Save As to put it somewhere else.")
                .arg(m_files.name()));
    else if (state == FileWatch::State::Missing)
        emit m_workspace.noticed(
            tr("%1 has been deleted or moved. Save to write it again.").arg(m_files.name()));
    else if (state == FileWatch::State::Changed
             && (m_document.isPreviewing() || !m_document.history().isClean()))
        emit questionAsked();
    else if (state == FileWatch::State::Changed)
        reload();
}

void DiskChanges::reload()
{
    const QString file = m_document.file();
    const OpenedFile result = openProjectFile(file);
    if (!result.scene) {
        emit failed(tr("%1 has changed on disk, and cannot be reloaded").arg(m_files.name()),
                    ProjectFiles::listErrors(result.problems) + '\n'
                        + tr("The version that you had is still open."));
        return;
    }
    m_files.watch().watch(file, result.fingerprint);
    m_document.reload(result.scene->project());
    emit m_workspace.noticed(
        tr("%1 changed on disk and was reloaded. Undo brings back what you had.").arg(m_files.name()));
}

} // namespace epicycle
