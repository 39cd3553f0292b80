#include "editing/project_file.h"

#include "format/project_writer.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace epicycle {

LoadResult openProjectFile(const QString& file)
{
    if (QFile resource(file); file.startsWith(":/") && resource.open(QIODevice::ReadOnly))
        return readProject(resource.readAll().toStdString());
    return loadProject(QFileInfo(file).filesystemFilePath());
}

std::optional<QString> saveProjectFile(const Project& project, const QString& file)
{
    const std::string text = writeProject(project);
    if (text.size() > limits::fileBytes)
        return QCoreApplication::translate("ProjectFile", "The project is larger than the limit of %1 MB")
            .arg(limits::fileBytes >> 20U);
    QSaveFile output(file);
    // commit() does not notice when writing out the last of the buffer fails, so that is done first.
    if (output.open(QIODevice::WriteOnly) && output.write(text.data(), std::ssize(text)) == std::ssize(text)
        && output.flush() && output.commit())
        return std::nullopt;
    return output.errorString();
}

Project withImagesRelocated(Project project, const QDir& from, const QDir& to)
{
    if (from.absolutePath() == to.absolutePath())
        return project;
    for (SharedNode& shared : project.nodes) {
        const auto* image = shared->look.as<shape::Image>();
        if (!image || image->source.empty())
            continue;
        auto node = std::make_shared<Node>(*shared);
        const QString file = QDir::cleanPath(from.absoluteFilePath(toQt(image->source)));
        node->look.as<shape::Image>()->source = to.relativeFilePath(file).toStdString();
        shared = std::move(node);
    }
    return project;
}

} // namespace epicycle
