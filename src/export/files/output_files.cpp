#include "export/files/output_files.h"

#include "export/export_job.h"
#include "export/raster/frame_renderer.h"

#include <filesystem>

namespace epicycle {
namespace {

/// The frames that the export will write and that may be inputs: those that are in the output folder, and
/// those that have the name of an image, which may be missing.
QFileInfoList framesReplaced(const ExportRequest& request, const QSet<QString>& images)
{
    const Framing framing = request.framing();
    const QDir folder(destinationOf(request).filePath());
    QFileInfoList files = folder.entryInfoList({"frame_*.png"}, QDir::Files);
    for (const QString& image : images)
        files << QFileInfo(folder.filePath(QFileInfo(image).fileName()));
    files.removeIf([&framing](const QFileInfo& file) {
        const std::int64_t frame = file.baseName().section('_', 1).toLongLong() - framing.firstFrame;
        return frame < 0 || frame >= framing.frameCount
               || file.fileName().compare(frameFileName("frame", framing, frame), Qt::CaseInsensitive) != 0;
    });
    return files;
}

QSet<QString> imagesOf(const ExportRequest& request)
{
    QSet<QString> files;
    for (const auto& picture : picturesOf(request)) {
        for (const QString& file : picture->files())
            files << file;
    }
    return files;
}

/// By whatever path, symbolic link or hard link. An image that is missing is known only by its path.
bool isSameFile(const QFileInfo& a, const QFileInfo& b)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (a.exists() || b.exists())
        return fs::equivalent(a.filesystemFilePath(), b.filesystemFilePath(), ignored);
    const fs::path path = fs::weakly_canonical(a.filesystemFilePath(), ignored);
    return !path.empty() && path == fs::weakly_canonical(b.filesystemFilePath(), ignored);
}

} // namespace

std::set<std::shared_ptr<const Picture>> picturesOf(const ExportRequest& request)
{
    return FigureLibrary(request.imageFolder).picturesOf(request.scene->project());
}

QFileInfo destinationOf(const ExportRequest& request)
{
    const QFileInfo output(QDir::current().filePath(request.output));
    if (request.format->writesFolder())
        return QFileInfo(QDir::cleanPath(output.filePath()));
    if (!output.isSymLink())
        return output;
    return QFileInfo(output.exists() ? output.canonicalFilePath() : output.symLinkTarget());
}

QFileInfoList filesBeside(const ExportRequest& request)
{
    const QFileInfo output = destinationOf(request);
    QFileInfoList files;
    for (const char* ending : request.format->otherEndings)
        files << QFileInfo(output.dir().filePath(output.completeBaseName() + '.' + ending));
    return files;
}

std::optional<QString> inputAtRisk(const ExportRequest& request)
{
    const QFileInfo output = destinationOf(request);
    const QSet<QString> images = imagesOf(request);
    // By size, so that a folder of many frames is not compared with each of many images.
    QMultiHash<qint64, QFileInfo> written{{output.size(), output}};
    for (const QFileInfo& file :
         request.format->writesFolder() ? framesReplaced(request, images) : filesBeside(request))
        written.insert(file.size(), file);

    const auto refusal = [&](const QFileInfo& input, const QString& what) -> std::optional<QString> {
        for (const QFileInfo& file : written.values(input.size())) {
            if (!isSameFile(file, input))
                continue;
            return file.filePath() == output.filePath()
                       ? ExportJob::tr("the output would replace %1").arg(what)
                       : ExportJob::tr("it also writes \"%1\", which would replace %2")
                             .arg(file.fileName(), what);
        }
        return std::nullopt;
    };
    if (!request.projectFile.isEmpty()) {
        if (auto why = refusal(QFileInfo(QDir::current().filePath(request.projectFile)),
                               ExportJob::tr("the project itself")))
            return why;
    }
    for (const QString& file : images) {
        if (auto why = refusal(QFileInfo(file),
                               ExportJob::tr("the project's image \"%1\"").arg(QFileInfo(file).fileName())))
            return why;
    }
    return std::nullopt;
}

QStringList otherFilesAtRisk(const ExportRequest& request)
{
    if (request.format->writesFolder())
        return QDir(request.output).entryList({"frame_*.png"}, QDir::Files);
    QStringList names;
    for (const QFileInfo& file : filesBeside(request)) {
        QFile other(file.filePath());
        if (file.isFile()
            && !(other.open(QIODevice::ReadOnly) && request.format->isOwnOtherFile(other.readAll())))
            names << file.fileName();
    }
    return names;
}

QString suggestedOutput(ExportRequest request, const QDir& folder, const QString& stem)
{
    for (int attempt = 0;; ++attempt) {
        const QString name = attempt == 0 ? stem : stem + '-' + request.format->name;
        request.output = folder.filePath(name + (attempt > 1 ? '-' + QString::number(attempt) : QString())
                                         + '.' + request.format->ending);
        if (!inputAtRisk(request))
            return request.output;
    }
}

} // namespace epicycle
