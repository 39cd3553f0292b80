#pragma once

#include "export/export_request.h"
#include "render/picture.h"

#include <QFileInfo>
#include <set>

// Which files an export writes, and what they would replace. The dialog and the command both ask here.
namespace epicycle {

/// What the format writes beside the output.
QFileInfoList filesBeside(const ExportRequest& request);

/// No image file is read again while these are held.
std::set<std::shared_ptr<const Picture>> picturesOf(const ExportRequest& request);

/// The output as an absolute path. Writing to a symbolic link replaces the file that it leads to.
QFileInfo destinationOf(const ExportRequest& request);

/// Why the export must not run, if one of its files is the project or one of the project's images.
std::optional<QString> inputAtRisk(const ExportRequest& request);

/// The names of files, other than the output itself, that may be replaced. Those that an earlier export wrote
/// are not among them.
QStringList otherFilesAtRisk(const ExportRequest& request);

/// A path in the folder, named after `stem`, that puts no input at risk.
QString suggestedOutput(ExportRequest request, const QDir& folder, const QString& stem);

} // namespace epicycle
