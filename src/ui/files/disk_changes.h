#pragma once

#include "ui/files/project_files.h"

namespace epicycle {

/// Follows changes that other programs make to the open file. It reloads a document that has no edits of its
/// own, and otherwise asks, through `questionAsked`.
class DiskChanges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")

public:
    DiskChanges(Workspace& workspace, ProjectFiles& files);

    Q_INVOKABLE void reload();

signals:
    void questionAsked();

    /// What was said or asked about the last change no longer holds.
    void superseded();
    void failed(const QString& title, const QString& details);

private:
    void follow(FileWatch::State state);

    Workspace& m_workspace;
    Document& m_document;
    ProjectFiles& m_files;
};

} // namespace epicycle
