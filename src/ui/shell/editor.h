#pragma once

#include "ui/export/export_task.h"
#include "ui/files/disk_changes.h"
#include "ui/files/project_files.h"
#include "ui/files/recovery.h"
#include "ui/inspector/inspector.h"
#include "ui/shell/animation_commands.h"
#include "ui/shell/diagnostics.h"
#include "ui/shell/edit_commands.h"
#include "ui/shell/first_steps.h"
#include "ui/shell/pattern_commands.h"
#include "ui/shell/time_commands.h"
#include "ui/timeline/clip_gestures.h"

namespace epicycle {

/// All that QML sees of one open editor.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one")
    Q_PROPERTY(epicycle::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(epicycle::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(epicycle::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(epicycle::ProjectFiles* files READ files CONSTANT)
    Q_PROPERTY(epicycle::DiskChanges* diskChanges READ diskChanges CONSTANT)
    Q_PROPERTY(epicycle::Recovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(epicycle::EditCommands* commands READ commands CONSTANT)
    Q_PROPERTY(epicycle::TimeCommands* timeCommands READ timeCommands CONSTANT)
    Q_PROPERTY(epicycle::AnimationCommands* animations READ animations CONSTANT)
    Q_PROPERTY(epicycle::PatternCommands* patterns READ patterns CONSTANT)
    Q_PROPERTY(epicycle::Diagnostics* diagnostics READ diagnostics CONSTANT)
    Q_PROPERTY(epicycle::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(epicycle::OutlineModel* outline READ outline CONSTANT)
    Q_PROPERTY(epicycle::TimeScale* timeScale READ timeScale CONSTANT)
    Q_PROPERTY(epicycle::TimelineModel* timeline READ timeline CONSTANT)
    Q_PROPERTY(epicycle::ClipGestures* clipGestures READ clipGestures CONSTANT)
    Q_PROPERTY(epicycle::ExportTask* exportTask READ exportTask CONSTANT)
    Q_PROPERTY(epicycle::FirstSteps* firstSteps READ firstSteps CONSTANT)

public:
    Workspace* workspace() { return &m_workspace; }
    Playback* playback() { return &m_workspace.playback; }
    Preferences* preferences() { return &m_workspace.preferences; }
    ProjectFiles* files() { return &m_files; }
    DiskChanges* diskChanges() { return &m_diskChanges; }
    Recovery* recovery() { return &m_recovery; }
    EditCommands* commands() { return &m_commands; }
    TimeCommands* timeCommands() { return &m_timeCommands; }
    AnimationCommands* animations() { return &m_animations; }
    PatternCommands* patterns() { return &m_patterns; }
    Diagnostics* diagnostics() { return &m_diagnostics; }
    Inspector* inspector() { return &m_inspector; }
    OutlineModel* outline() { return &m_outline; }
    TimeScale* timeScale() { return &m_timeScale; }
    TimelineModel* timeline() { return &m_timeline; }
    ClipGestures* clipGestures() { return &m_clipGestures; }
    ExportTask* exportTask() { return &m_exportTask; }
    FirstSteps* firstSteps() { return &m_firstSteps; }

    /// Opens a project, or adds images at a point on the stage.
    Q_INVOKABLE void dropFiles(const QList<QUrl>& files, QPointF position)
    {
        if (files.size() == 1 && files.front().fileName().endsWith(".epicycle", Qt::CaseInsensitive))
            m_files.open(files.front().toLocalFile());
        else
            m_commands.addImages(files, position);
    }

private:
    Workspace m_workspace;
    ProjectFiles m_files{m_workspace};
    DiskChanges m_diskChanges{m_workspace, m_files};
    Recovery m_recovery{m_workspace, m_files};
    EditCommands m_commands{m_workspace};
    TimeCommands m_timeCommands{m_workspace};
    AnimationCommands m_animations{m_workspace};
    PatternCommands m_patterns{m_workspace};
    Diagnostics m_diagnostics{m_workspace};
    Inspector m_inspector{m_workspace};
    OutlineModel m_outline{m_workspace};
    TimeScale m_timeScale{m_workspace};
    TimelineModel m_timeline{m_workspace, m_outline, m_timeScale};
    ClipGestures m_clipGestures{m_workspace, m_timeline, m_timeScale};
    ExportTask m_exportTask{m_workspace, m_files};
    FirstSteps m_firstSteps{m_workspace};
};

} // namespace epicycle
