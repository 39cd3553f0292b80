#include "ui/export/file_sizes.h"

#include "export/export.h"
#include "export/files/output_files.h"
#include "export/look_warnings.h"
#include "render/qt_conversions.h"
#include "ui/export/export_notes.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>

namespace epicycle {
namespace {

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, bytes < 10'000'000 && bytes > 1'000'000 ? 1 : 0,
                                       QLocale::DataSizeTraditionalFormat);
}

QFileInfoList filesOf(const ExportRequest& request)
{
    return QFileInfoList{destinationOf(request)} + filesBeside(request);
}

} // namespace

QString FileSizes::written(const ExportRequest& request)
{
    if (request.format->writesFolder()) {
        qint64 total = 0;
        const QFileInfoList frames = QDir(request.output).entryInfoList({"frame_*.png"}, QDir::Files);
        for (const QFileInfo& frame : frames)
            total += frame.size();
        return tr("%1 frames · %2").arg(frames.size()).arg(sizeText(total));
    }
    QStringList lines;
    for (const QFileInfo& file : filesOf(request))
        lines << file.fileName() + " · " + sizeText(file.size());
    return lines.join('\n');
}

FileSizes::Forecast FileSizes::foreseen(ExportRequest request, const std::atomic<bool>& cancelled)
{
    const QTemporaryDir folder;
    request.output = folder.filePath(QStringLiteral("trial.") + request.format->ending);
    ExportResult result = runExport(request, {}, cancelled);
    if (result.outcome == ExportResult::Outcome::Cancelled)
        return {};
    if (result.outcome != ExportResult::Outcome::Written)
        return {tr("It would fail: %1.").arg(toQt(result.problems.back().message))};
    QStringList sizes;
    for (const QFileInfo& file : filesOf(request))
        sizes << tr("%1 of .%2").arg(sizeText(file.size()), file.completeSuffix());
    // The dialog already shows those of looks, and those about no node.
    std::set<std::pair<NodeId, std::string>> shown;
    for (const Problem& warning : findLookWarnings(request))
        shown.emplace(warning.location.node, warning.message);
    std::erase_if(result.problems, [&shown](const Problem& warning) {
        return warning.location.node.empty() || shown.contains({warning.location.node, warning.message});
    });
    return {sizes.join(" · "), ExportNotes::ofNodes(*request.scene, result.problems).join('\n')};
}

} // namespace epicycle
