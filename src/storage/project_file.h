#pragma once

#include "format/project_reader.h"

#include <QDir>

namespace epicycle {

/// Tells one text of a file from another. Empty when there is no file to read.
using Fingerprint = std::optional<std::size_t>;
Fingerprint fingerprintOf(const QString& file);

struct OpenedFile : LoadResult {
    Fingerprint fingerprint; ///< Of the very text that was read.
};

/// Reads a project in UTF-8, UTF-16 or UTF-32 from a file, or from a Qt resource such as an example.
OpenedFile openProjectFile(const QString& file);

/// Writes the whole file or leaves the old one as it was. Returns the cause of a failure, and nothing on
/// success.
std::optional<QString> saveProjectFile(const Project& project, const QString& file);

/// The same for any contents.
std::optional<QString> replaceFile(const QString& file, QByteArrayView contents);

Project withImagePaths(Project project, const std::function<QString(const QString&)>& newPath);

/// The project with its image paths, which were relative to one folder, made relative to another.
Project withImagesRelocated(Project project, const QDir& from, const QDir& to);

} // namespace epicycle
