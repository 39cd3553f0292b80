#pragma once

#include "export/export.h"
#include "export/export_error.h"
#include "export/files/staging.h"
#include "render/draw_list_builder.h"

#include <set>

namespace epicycle {

/// One run of an export: all that a format is given. A format writes its files to the staging, and commits
/// them as its last step.
class ExportJob {
    Q_DECLARE_TR_FUNCTIONS(ExportJob)

public:
    ExportJob(ExportRequest request, const ExportProgress& progress, const std::atomic<bool>& cancelled,
              Problems& problems);

    const ExportRequest& request() const { return m_request; }
    const Scene& scene() const { return *m_request.scene; }
    const Framing& framing() const { return m_framing; }
    Staging& staging() { return m_staging; }

    /// These two are for the thread that runs the export.
    FigureLibrary& library() { return m_library; }
    DrawListBuilder& drawListBuilder();

    /// The output's file name, with and without its ending.
    QString fileName() const { return m_output.fileName(); }
    QString otherFileName(const char* ending) const { return title() + '.' + ending; }
    QString title() const { return m_output.completeBaseName(); }

    /// The work that comes next takes the progress from where the last phase ended to this fraction.
    void beginPhase(double until);

    /// Calls `write` for each of these requests, which stands in for the job's own meanwhile. They share the
    /// phase that has been begun, and each has phases of its own, from 0 to 1.
    void forEachPart(std::span<const ExportRequest> parts,
                     const std::function<void(std::size_t part)>& write);
    void forEachAnimation(const std::function<void(std::size_t part)>& write)
    {
        forEachPart(m_request.eachAnimation(), write);
    }
    /// Reports the phase's progress. These two throw once the export is cancelled.
    void advance(std::int64_t done, std::int64_t total) const;
    void stopIfCancelled() const;
    CancelCheck cancelCheck() const
    {
        return [this] { stopIfCancelled(); };
    }

    /// A node gets each warning once, however many copies it has.
    void warn(const QString& message, NodeIndex node = noIndex);

    /// Throws, naming the node, unless every placement is finite. Any thread may call it.
    void requireFinite(std::span<const Placement> placements, double time) const;

    /// Cuts the picture down. It must come before any frame is made.
    void crop(QRect part);

    /// Puts the staged file of the output's name in place.
    void commitFile();
    /// Writes these names and contents, and puts all in place. It ends the progress.
    void commitFiles(const QList<std::pair<QString, QByteArray>>& files);

private:
    ExportRequest m_request;
    const ExportProgress& m_progress;
    const std::atomic<bool>& m_cancelled;
    Problems& m_problems;
    Framing m_framing;
    QFileInfo m_output;
    Staging m_staging;
    FigureLibrary m_library;
    std::optional<DrawListBuilder> m_drawListBuilder;
    double m_phaseStart = 0;
    double m_phaseEnd = 0;
    std::pair<double, double> m_share{0, 1}; ///< Of the whole progress, which the phases divide.
    std::set<std::pair<NodeIndex, QString>> m_warned;
};

} // namespace epicycle
