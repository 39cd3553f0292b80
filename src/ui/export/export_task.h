#pragma once

#include "ui/export/export_settings.h"
#include "ui/files/project_files.h"

#include <future>

namespace epicycle {

/// Takes the Export dialog from choosing where the output goes to its outcome. The export runs on another
/// thread, on the scene as it was at the start.
class ExportTask : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(epicycle::ExportSettings* settings READ settings CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QString report READ report NOTIFY stageChanged)
    Q_PROPERTY(QString warnings READ warnings NOTIFY stageChanged)
    Q_PROPERTY(bool hasEmbedCode READ hasEmbedCode NOTIFY stageChanged)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)

public:
    enum Stage { Ready, Confirming, Running, Written, Failed };
    Q_ENUM(Stage)

    ExportTask(Workspace& workspace, const ProjectFiles& files);

    /// Cancels, and waits until the export has cleared up.
    ~ExportTask() override;

    ExportSettings* settings() { return &m_settings; }
    Stage stage() const { return m_stage; }
    const QString& report() const { return m_report; }
    const QString& warnings() const { return m_warnings; }
    double progress() const { return m_progress; }

    /// For when the dialog opens.
    Q_INVOKABLE void prepare();

    Q_INVOKABLE void chooseOutput();

    /// Goes on after Confirming.
    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel();

    bool hasEmbedCode() const { return m_stage == Written && m_request.format->embedCode; }
    Q_INVOKABLE void copyEmbedCode();

signals:
    void stageChanged();
    void progressChanged();

    /// These two are emitted on the export's thread.
    void workerAdvanced(double progress);
    void workerEnded();

private:
    void exportTo(const QString& output);
    void finish(ExportResult result);
    void enterStage(Stage stage, const QString& report = {}, const QString& warnings = {});
    void setProgress(double progress);

    Workspace& m_workspace;
    const ProjectFiles& m_files;
    ExportSettings m_settings;
    ExportRequest m_request;
    Stage m_stage = Ready;
    QString m_report;
    QString m_warnings;
    double m_progress = 0;
    std::atomic<bool> m_cancelled;
    std::future<ExportResult> m_worker;
};

} // namespace epicycle
