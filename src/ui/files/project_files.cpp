#include "ui/files/project_files.h"

#include "render/qt_conversions.h"
#include "storage/project_file.h"
#include "ui/entry.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/gallery.h"

#include <QSettings>

namespace epicycle {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 10;

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace)
    : m_workspace(workspace)
    , m_document(workspace.document)
{
    connect(&m_document, &Document::statusChanged, this, &ProjectFiles::statusChanged);
}

QString ProjectFiles::name() const
{
    if (!m_document.file().isEmpty())
        return QFileInfo(m_document.file()).fileName();
    return m_exampleName.isEmpty() ? tr("Untitled") : tr("%1 (example)").arg(m_exampleName);
}

QString ProjectFiles::stem() const
{
    return m_document.file().isEmpty() && !m_exampleName.isEmpty() ? m_exampleName
                                                                   : QFileInfo(name()).completeBaseName();
}

QVariantList ProjectFiles::recent()
{
    QVariantList entries;
    for (const QString& file : QSettings().value(recentKey).toStringList())
        entries << Entry{file, QFileInfo(file).fileName(), QDir::toNativeSeparators(QFileInfo(file).path())};
    return entries;
}

QVariantList ProjectFiles::examples()
{
    return Gallery::entries();
}

QVariantList ProjectFiles::stageSizes()
{
    const auto entry = [](int width, int height, const QString& use) {
        return Entry{QStringLiteral("%1x%2").arg(width).arg(height), use,
                     tr("%1 × %2").arg(width).arg(height)};
    };
    return {entry(1280, 720, tr("Game or video")), entry(1920, 1080, tr("Full HD")),
            entry(640, 360, tr("Pixel art")),      entry(256, 256, tr("Sprite or icon")),
            entry(512, 512, tr("Sticker")),        entry(1080, 1080, tr("Square post")),
            entry(1080, 1920, tr("Phone")),        entry(1440, 600, tr("Page banner"))};
}

QString ProjectFiles::folder() const
{
    const QString file = m_document.file().isEmpty() ? QSettings().value(recentKey).toStringList().value(0)
                                                     : m_document.file();
    return !file.isEmpty() && QFileInfo(file).dir().exists() ? QFileInfo(file).path() : QDir::homePath();
}

void ProjectFiles::startNew(const QString& size)
{
    Stage stage;
    if (!size.isEmpty())
        stage = {.width = size.section('x', 0, 0).toInt(), .height = size.section('x', 1).toInt()};
    unlessWorkIsLost([this, stage] {
        m_exampleName.clear();
        m_document.reset(Document::newScene(stage));
        m_watch.watch({}, {});
    });
}

void ProjectFiles::chooseAndOpen()
{
    FileDialogs::chooseToOpen(this, tr("Open a project"), FileDialogs::projectFilter(), folder(),
                              [this](const QString& file) { open(file); });
}

QString ProjectFiles::listErrors(const Problems& problems)
{
    constexpr qsizetype mostErrors = 8;
    QStringList errors;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && errors.size() < mostErrors)
            errors
                << (problem.location.line == 0
                        ? QString()
                        : tr("Line %1, column %2: ").arg(problem.location.line).arg(problem.location.column))
                       + toQt(problem.summary());
    }
    return errors.join('\n');
}

OpenedFile ProjectFiles::load(const QString& file, const QString& titleOfErrors)
{
    OpenedFile result = openProjectFile(file);
    if (!result.scene)
        emit failed(titleOfErrors, listErrors(result.problems));
    return result;
}

void ProjectFiles::open(const QString& file)
{
    // A file that will not open is no reason to ask about the open one. The answer may save over it, so it is
    // read again.
    const QString title = tr("%1 cannot be opened").arg(QFileInfo(file).fileName());
    if (isModified() && !load(file, title).scene)
        return;
    unlessWorkIsLost([this, file, title] {
        const bool isExample = Gallery::has(file);
        const OpenedFile opened = load(file, title);
        if (!opened.scene)
            return;
        m_exampleName = isExample ? Gallery::titleOf(file) : QString();
        if (isExample)
            m_document.reset(opened.scene, {}, Gallery::imageFolder());
        else
            m_document.reset(opened.scene, QFileInfo(file).absoluteFilePath());
        m_watch.watch(m_document.file(), isExample ? Fingerprint() : opened.fingerprint);
        if (!isExample)
            remember(m_document.file());
    });
}

void ProjectFiles::resume(const Project& project, const Origin& origin)
{
    m_exampleName.clear();
    m_document.resume(project, origin.imageFolder, origin.file);
    m_watch.watch(origin.file, origin.fingerprint);
}

bool ProjectFiles::requestClose()
{
    if (m_mayClose || !isModified())
        return true;
    unlessWorkIsLost([this] {
        m_mayClose = true;
        emit closeAllowed();
    });
    return false;
}

void ProjectFiles::answerDiscard()
{
    if (const Next next = std::exchange(m_pending, {}))
        next();
}

void ProjectFiles::unlessWorkIsLost(Next next)
{
    if (!isModified())
        return next();
    m_pending = std::move(next);
    emit questionAsked();
}

void ProjectFiles::saveThen(const Next& next)
{
    if (m_document.file().isEmpty())
        saveAsThen(next);
    else
        writeUnlessChanged(m_document.file(), next);
}

void ProjectFiles::saveAsThen(const Next& next)
{
    const QString suggested =
        QDir(folder()).filePath(m_document.file().isEmpty() ? stem() + ".epicycle" : name());
    FileDialogs::chooseToSave(this, tr("Save the project"), FileDialogs::projectFilter(), suggested,
                              [this, next](const QString& file) { writeUnlessChanged(file, next); });
}

void ProjectFiles::writeUnlessChanged(const QString& file, const Next& next)
{
    if (QFileInfo(file) != QFileInfo(m_document.file()) || m_watch.state() != FileWatch::State::Changed)
        return write(file, next);
    m_pending = next;
    emit overwriteAsked();
}

void ProjectFiles::write(const QString& file, const Next& next)
{
    std::optional<QString> fault;
    try {
        Project project =
            Gallery::withImagesCopied(m_document.projectToSave(), m_document.imageFolder(), file);
        fault = saveProjectFile(
            withImagesRelocated(project, m_document.imageFolder(), QFileInfo(file).absoluteDir()), file);
        if (!fault && project.nodes != m_document.scene()->project().nodes)
            m_document.apply(tr("Use the copied images"),
                             [&](Draft& draft) { draft.replace(std::move(project)); });
    } catch (const Refusal& refusal) {
        fault = refusal.what();
    }
    if (fault) {
        m_pending = next;
        emit saveFailed(tr("%1 was not saved").arg(QFileInfo(file).fileName()),
                        tr("%1: %2.\nYour work is still open. Use Save As to put it somewhere else.")
                            .arg(QDir::toNativeSeparators(file), *fault));
        return;
    }
    m_document.markSaved(file);
    m_watch.watch(file, fingerprintOf(file));
    remember(file);
    m_workspace.setHint(tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    if (next)
        next();
}

void ProjectFiles::remember(const QString& file)
{
    QSettings settings;
    QStringList files = settings.value(recentKey).toStringList();
    files.removeAll(file);
    files.prepend(file);
    settings.setValue(recentKey, files.mid(0, mostRecentFiles));
    emit recentChanged();
}

} // namespace epicycle
