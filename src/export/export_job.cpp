#include "export/export_job.h"

#include "export/files/output_files.h"
#include "model/text.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

QFileInfo checkedDestinationOf(const ExportRequest& request)
{
    if (request.output.isEmpty())
        throw ExportError(ExportJob::tr("the output has no name"));
    if (const auto why = inputAtRisk(request))
        throw ExportError(*why);
    QFileInfo output = destinationOf(request);
    if (request.format->writesFolder())
        return output;
    if (output.fileName().isEmpty())
        throw ExportError(ExportJob::tr("%1 is written to a file, not a folder").arg(request.format->name));
    Staging::requireReplaceable(output.filePath());
    return output;
}

} // namespace

ExportJob::ExportJob(ExportRequest request, const ExportProgress& progress,
                     const std::atomic<bool>& cancelled, Problems& problems)
    : m_request(std::move(request))
    , m_progress(progress)
    , m_cancelled(cancelled)
    , m_problems(problems)
    , m_framing(m_request.framing())
    , m_output(checkedDestinationOf(m_request))
    , m_staging(m_request.format->writesFolder() ? m_output.filePath() : m_output.path(),
                m_request.format->writesFolder(), cancelled)
    , m_library(m_request.imageFolder)
{
}

void ExportJob::crop(QRect part)
{
    m_request.options.crop = part;
    m_framing = m_request.framing();
}

void ExportJob::forEachPart(std::span<const ExportRequest> parts,
                            const std::function<void(std::size_t)>& write)
{
    const auto take = [this](const ExportRequest& request) {
        if (request.scene != m_request.scene)
            m_drawListBuilder.reset();
        m_request = request;
        m_framing = request.framing();
    };
    const ExportRequest whole = m_request;
    const std::pair phase(m_phaseStart, m_phaseEnd);
    const auto progressAt = [&](std::size_t part) {
        return std::lerp(phase.first, phase.second,
                         static_cast<double>(part) / static_cast<double>(parts.size()));
    };
    for (std::size_t part = 0; part < parts.size(); ++part) {
        take(parts[part]);
        m_share = {progressAt(part), progressAt(part + 1)};
        m_phaseStart = m_phaseEnd = 0;
        write(part);
    }
    take(whole);
    m_share = {0, 1};
    m_phaseStart = m_phaseEnd = phase.second;
}

DrawListBuilder& ExportJob::drawListBuilder()
{
    return m_drawListBuilder ? *m_drawListBuilder : m_drawListBuilder.emplace(m_request.scene, m_library);
}

void ExportJob::beginPhase(double until)
{
    m_phaseStart = std::exchange(m_phaseEnd, until);
}

void ExportJob::advance(std::int64_t done, std::int64_t total) const
{
    if (m_progress)
        m_progress(std::lerp(
            m_share.first, m_share.second,
            std::lerp(m_phaseStart, m_phaseEnd, static_cast<double>(done) / static_cast<double>(total))));
    stopIfCancelled();
}

void ExportJob::stopIfCancelled() const
{
    if (m_cancelled)
        throw ExportError(tr("cancelled"));
}

void ExportJob::warn(const QString& message, NodeIndex node)
{
    if (m_warned.emplace(node, message).second)
        m_problems.push_back({Severity::Warning, message.toStdString(),
                              node == noIndex ? Location{} : Location{node, scene().node(node).id}});
}

void ExportJob::requireFinite(std::span<const Placement> placements, double time) const
{
    const auto faulty = std::ranges::find_if_not(placements, &Placement::isFinite);
    if (faulty == placements.end())
        return;
    const auto instance = static_cast<InstanceIndex>(faulty - placements.begin());
    throw ExportError(
        tr("its pose at %1 s is too large to be a finite number").arg(toQt(roundedText(time, 4))),
        {scene().instances()[instance].node, scene().idOf(instance)});
}

void ExportJob::commitFiles(const QList<std::pair<QString, QByteArray>>& files)
{
    beginPhase(1);
    for (const auto& file : files)
        m_staging.write(file.first, [&file](QIODevice& device) { device.write(file.second); });
    advance(1, 1);
    m_staging.commit(files.size(), [&files](std::int64_t i) { return files[i].first; });
}

void ExportJob::commitFile()
{
    stopIfCancelled();
    m_staging.commit(1, [this](std::int64_t) { return fileName(); });
}

} // namespace epicycle
