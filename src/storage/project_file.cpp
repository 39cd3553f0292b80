#include "storage/project_file.h"

#include "format/project_writer.h"
#include "model/image_files.h"
#include "model/validation.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <QSaveFile>
#include <QStringConverter>

#include <utility>

namespace epicycle {
namespace {

/// In UTF-8. It is read in pieces, since a pipe does not know its size.
std::variant<std::string, Problem> readText(const QString& file)
{
    constexpr qint64 pieceSize = 1 << 16;
    QFile input(file);
    if (QFileInfo(file).isDir())
        return fileUnreadable("this is a folder, not a project file");
    if (!input.open(QIODevice::ReadOnly))
        return fileUnreadable(input.errorString().toStdString());
    if (std::cmp_greater(input.size(), limits::fileBytes))
        return fileTooLarge();

    const auto encoding =
        QStringConverter::encodingForData(input.peek(4), u'{').value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding);
    QStringEncoder encoder(QStringConverter::Utf8);
    std::string text;
    text.reserve(static_cast<std::size_t>(input.size()));
    for (QByteArray piece; !(piece = input.read(pieceSize)).isEmpty();) {
        // UTF-8 is left for the parser to check, which can say where it is wrong.
        if (encoding != QStringConverter::Utf8)
            piece = encoder(QString(decoder(piece)));
        if (text.size() + static_cast<std::size_t>(piece.size()) > limits::fileBytes)
            return fileTooLarge();
        text.append(piece.constData(), static_cast<std::size_t>(piece.size()));
    }
    if (input.error() != QFile::NoError)
        return fileUnreadable(input.errorString().toStdString());
    if (decoder.hasError() || encoder.hasError())
        return fileUnreadable(std::string("it is not valid ") + decoder.name() + "; save it as UTF-8");
    return text;
}

Fingerprint fingerprintOfText(const std::variant<std::string, Problem>& text)
{
    const auto* problem = std::get_if<Problem>(&text);
    return std::hash<std::string>{}(problem ? problem->message : std::get<std::string>(text));
}

} // namespace

OpenedFile openProjectFile(const QString& file)
{
    const auto text = readText(file);
    const auto* problem = std::get_if<Problem>(&text);
    return {problem ? LoadResult{nullptr, {*problem}} : readProject(std::get<std::string>(text)),
            fingerprintOfText(text)};
}

std::optional<QString> saveProjectFile(const Project& project, const QString& file)
{
    const std::string text = writeProject(project);
    if (text.size() > limits::fileBytes)
        return QCoreApplication::translate("ProjectFile", "The project is larger than the limit of %1 MB")
            .arg(limits::fileBytes >> 20U);
    // Edits keep to every limit but those on unknown keys, which duplicating can multiply.
    bool hasUnknownKeys = false;
    forEachUnknownKey(project, [&](const UnknownKey&, const Location&) { hasUnknownKeys = true; });
    if (hasUnknownKeys) {
        const Problems problems = readProject(text).problems;
        if (const Problem* error = firstError(problems))
            return QCoreApplication::translate("ProjectFile", "It would not open again, since %1")
                .arg(toQt(error->message));
    }
    return replaceFile(file, text);
}

std::optional<QString> replaceFile(const QString& file, QByteArrayView contents)
{
    const QFileInfo old(file);
    if (old.exists() && !old.isFile())
        return QCoreApplication::translate("ProjectFile", "It is a folder or a device, not a file");
    if (old.exists() && !old.isWritable())
        return QCoreApplication::translate("ProjectFile", "The file is read-only");

    // QSaveFile follows links by their text, which goes astray for a ".." inside a linked folder.
    QSaveFile output(old.exists() ? old.canonicalFilePath() : file);
    // Unbuffered, since commit() does not notice when writing out the last of a buffer fails.
    if (!output.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return output.errorString();
    // It would also give the owner whatever this user may do.
    if (old.exists())
        output.setPermissions(old.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    // A write that fills the disk only stops short. It is the next one that gives the cause.
    while (!contents.isEmpty()) {
        const qint64 written = output.write(contents.data(), contents.size());
        if (written <= 0)
            return output.errorString();
        contents = contents.sliced(written);
    }
    return output.commit() ? std::nullopt : std::optional(output.errorString());
}

Fingerprint fingerprintOf(const QString& file)
{
    return QFileInfo(file).isFile() ? fingerprintOfText(readText(file)) : std::nullopt;
}

Project withImagePaths(Project project, const std::function<QString(const QString&)>& newPath)
{
    for (SharedNode& shared : project.nodes) {
        bool hasFiles = false;
        forEachImageFile(
            *shared, [&hasFiles](const std::string& /*source*/, const auto& /*key*/) { hasFiles = true; });
        if (!hasFiles)
            continue;
        editNode(shared, [&](Node& node) {
            forEachImageFile(node, [&](std::string& source, const auto& /*key*/) {
                if (!source.empty())
                    source = newPath(toQt(source)).toStdString();
            });
        });
    }
    return project;
}

Project withImagesRelocated(Project project, const QDir& from, const QDir& to)
{
    if (from.absolutePath() == to.absolutePath())
        return project;
    return withImagePaths(std::move(project), [&](const QString& source) {
        return to.relativeFilePath(QDir::cleanPath(from.absoluteFilePath(source)));
    });
}

} // namespace epicycle
