#include "export/export.h"

#include "export/export_job.h"
#include "export/files/output_files.h"
#include "export/look_warnings.h"
#include "export/trimming.h"
#include "model/validation.h"
#include "render/art_problems.h"

namespace epicycle {
namespace {

ExportResult attempt(const ExportRequest& request, const ExportProgress& progress,
                     const std::atomic<bool>& cancelled)
{
    ExportResult result;
    try {
        const auto held = picturesOf(request);
        for (const auto& obstacle : {request.validationError(), request.missingTool()}) {
            if (obstacle)
                throw ExportError(*obstacle);
        }
        ExportJob job(request, progress, cancelled, result.problems);
        result.problems = findArtProblems(request.scene->project(), job.library());
        if (const Problem* error = firstError(result.problems))
            return {ExportResult::Outcome::Failed, {*error}};
        if (request.options.trims && !request.options.crop)
            job.crop(drawnPart(request, job.cancelCheck()));
        for (const QString& warning : job.request().preflightWarnings())
            job.warn(warning);
        std::ranges::move(findLookWarnings(request), std::back_inserter(result.problems));
        request.format->write(job);
        result.outcome = ExportResult::Outcome::Written;
    } catch (const ExportError& error) {
        result.problems.push_back({Severity::Error, error.what(), error.location});
    } catch (const std::bad_alloc&) {
        result.problems.push_back({Severity::Error, "there is not enough memory"});
    } catch (const std::system_error& error) {
        result.problems.push_back({Severity::Error, error.what()});
    }
    return result;
}

} // namespace

ExportResult runExport(const ExportRequest& request, const ExportProgress& progress,
                       const std::atomic<bool>& cancelled)
{
    ExportResult result = attempt(request, progress, cancelled);
    addNodeNames(result.problems, request.scene->project());
    // Ctrl+C reaches ffmpeg too, whose end is then no failure.
    if (result.outcome == ExportResult::Outcome::Failed && cancelled)
        return {ExportResult::Outcome::Cancelled, {}};
    return result;
}

} // namespace epicycle
