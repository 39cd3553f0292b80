#include "ui/export/export_task.h"

#include "editing/wording.h"
#include "export/files/output_files.h"
#include "export/files/stop_signals.h"
#include "render/qt_conversions.h"
#include "ui/export/file_sizes.h"
#include "ui/files/file_dialogs.h"

#include <QSettings>

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <csignal>

namespace epicycle {
namespace {

constexpr auto folderKey = "export/folder";
constexpr int mostWarningsListed = 100;

} // namespace

ExportTask::ExportTask(Workspace& workspace, const ProjectFiles& files)
    : m_workspace(workspace)
    , m_files(files)
    , m_settings(workspace)
{
    connect(this, &ExportTask::workerAdvanced, this, &ExportTask::setProgress, Qt::QueuedConnection);
    connect(this, &ExportTask::workerEnded, this, [this] { finish(m_worker.get()); }, Qt::QueuedConnection);
    connect(&m_settings, &ExportSettings::changed, this, [this] {
        if (m_stage != Running)
            enterStage(Ready);
    });
    connect(&m_settings, &ExportSettings::refused, this, [this](const QString& why) {
        if (m_stage != Running)
            enterStage(Failed, why);
    });
}

ExportTask::~ExportTask()
{
    m_cancelled = true;
    if (m_worker.valid())
        m_worker.wait();
}

void ExportTask::prepare()
{
    m_workspace.playback.pause();
    m_settings.refresh();
}

void ExportTask::chooseOutput()
{
    if (m_stage == Running || !m_settings.obstacle().isEmpty())
        return;
    const QString remembered = QSettings().value(folderKey).toString();
    const QDir folder(QFileInfo(remembered).isDir() ? remembered : m_files.folder());
    const ExportRequest request = m_settings.request({});
    const ExportFormat& format = *request.format;
    const auto chosen = [this](const QString& output) { exportTo(output); };
    if (format.writesFolder()) {
        FileDialogs::chooseFolder(this, tr("Export frames into"), folder.path(), chosen);
        return;
    }
    QString stem = m_files.stem();
    if (request.scene->settings().hasSeveralAnimations() && request.animations().size() == 1)
        stem +=
            '-'
            + toQt(request.scene->animation().name)
                  .replace(QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-");
    FileDialogs::chooseToSave(this, tr("Export"),
                              QStringLiteral("%1 (*.%2)").arg(m_settings.formatLabel(), format.ending),
                              suggestedOutput(request, folder, stem), chosen);
}

// The file dialog has asked about the output itself, but knows of no others.
void ExportTask::exportTo(const QString& output)
{
    m_request = m_settings.request(output);
    QSettings().setValue(folderKey, QFileInfo(output).path());
    const QStringList atRisk = otherFilesAtRisk(m_request);
    if (atRisk.isEmpty()
        || inputAtRisk(m_request)) // An export over an input is refused, so there is nothing to ask.
        start();
    else if (!m_request.format->writesFolder())
        enterStage(Confirming, tr("This format writes other files beside %1, and would replace %2. Cancel to "
                                  "choose another name.")
                                   .arg(QFileInfo(output).fileName(), atRisk.join(tr(" and "))));
    else if (atRisk.size() <= 2)
        enterStage(Confirming, tr("This may replace %1.").arg(atRisk.join(tr(" and "))));
    else
        enterStage(
            Confirming,
            tr("This may replace %1 and %2 more files.").arg(atRisk[0], QString::number(atRisk.size() - 1)));
}

void ExportTask::start()
{
    if (m_stage == Running)
        return;
    m_cancelled = false;
    setProgress(0);
    enterStage(Running, tr("Exporting %1…").arg(QFileInfo(m_request.output).fileName()));
    m_worker = std::async(std::launch::async, [this, request = m_request] {
        int lastShown = 0;
        const auto show = [&](double done) {
            if (const auto step = static_cast<int>(500 * done); std::exchange(lastShown, step) != step)
                emit workerAdvanced(done);
        };
        ExportResult result = [&] {
            const StopSignals stopSignals(m_cancelled);
            return runExport(request, show, m_cancelled);
        }();
        if (StopSignals::caught() != 0) // The signal was held back until the export had cleaned up.
            std::raise(StopSignals::caught());
        emit workerEnded();
        return result;
    });
}

void ExportTask::cancel()
{
    m_cancelled = true;
    if (m_stage == Confirming)
        enterStage(Ready);
}

void ExportTask::finish(ExportResult result)
{
    if (result.outcome == ExportResult::Outcome::Cancelled) {
        enterStage(Ready, tr("Cancelled. Nothing was written."));
        return;
    }
    const auto withName = [this](const Problem& problem) {
        const auto node = problem.location.nodeIndex;
        const QString message = toQt(problem.message);
        return node ? tr("%1: %2").arg(toQt(m_request.scene->project().nodes[*node]->displayName()), message)
                    : message;
    };
    const auto inWords = [&withName](const Problem& problem) {
        return problem.location.nodeIndex ? withName(problem) + '.' : Wording::sentence(withName(problem));
    };
    const QString output = QDir::toNativeSeparators(m_request.output);
    if (result.outcome == ExportResult::Outcome::Failed) {
        const Problem& error = result.problems.back();
        enterStage(Failed, tr("%1 was not written: %2").arg(output, withName(error)));
        return;
    }
    // The summary has said these already.
    std::erase_if(result.problems, [foreseen = m_request.preflightWarnings()](const Problem& problem) {
        return foreseen.contains(toQt(problem.message));
    });
    QStringList warnings;
    for (std::size_t i = 0; i < result.problems.size() && i < mostWarningsListed; ++i)
        warnings << inWords(result.problems[i]);
    if (result.problems.size() > mostWarningsListed)
        warnings << tr("And %1 more.").arg(result.problems.size() - mostWarningsListed);
    enterStage(Written, tr("Exported to %1").arg(output) + '\n' + FileSizes::written(m_request),
               warnings.join('\n'));
}

void ExportTask::copyEmbedCode()
{
    QGuiApplication::clipboard()->setText(m_request.format->embedCode(m_request));
}

void ExportTask::enterStage(Stage stage, const QString& report, const QString& warnings)
{
    m_stage = stage;
    m_report = report;
    m_warnings = warnings;
    emit stageChanged();
}

void ExportTask::setProgress(double progress)
{
    m_progress = progress;
    emit progressChanged();
}

} // namespace epicycle
