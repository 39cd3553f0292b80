#pragma once

#include "export/framing.h"
#include "motion/scene.h"

#include <QStringList>

#include <atomic>

namespace epicycle {

class ExportJob;

struct ExportFormat {
    const char* name; ///< As --format takes it.
    const char* label;
    const char* ending; ///< Without the dot. Empty when the output is a folder.
    void (*write)(ExportJob& job);
    bool hasTransparency = true;
    bool hasKeyframes = false;
    bool needsFfmpeg = false;
    bool needsEvenSides = false;
    double highestFps = endless;
    std::span<const char* const> otherEndings; ///< Of the files that it writes beside the output.

    bool writesFolder() const { return *ending == '\0'; }
};

std::span<const ExportFormat* const> exportFormats();

/// These are null if there is no such format.
const ExportFormat* exportFormatNamed(const QString& name);
const ExportFormat* exportFormatFor(const QString& output);

constexpr Range toleranceRange{.min = 0.01, .max = 100};

struct ExportOptions {
    std::optional<double> fps; ///< The project's, if unset.
    double from = 0;
    std::optional<double> to; ///< The project's duration, if unset.
    double scale = 1;
    bool transparent = false;
    double tolerance = 0.25; ///< How far keyframes may stray, in the output's pixels.
};

struct ExportRequest {
    SharedScene scene;
    QString imageFolder; ///< What the project's image paths are relative to.
    const ExportFormat* format = nullptr;
    QString output;
    ExportOptions options;

    Framing framing() const;

    /// Why the options cannot be met, if they cannot.
    std::optional<QString> objection() const;

    /// Why this machine cannot write the format, if it cannot.
    std::optional<QString> missingTool() const;

    /// The names of files, other than the output itself, that are there now and may be replaced.
    QStringList otherFilesAtRisk() const;
};

struct ExportResult {
    enum class Outcome : std::uint8_t { Written, Failed, Cancelled };

    Outcome outcome = Outcome::Failed;
    Problems problems;
};

/// Told what fraction is done, on the thread that runs the export.
using ExportProgress = std::function<void(double)>;

/// Writes the whole output, or leaves what was there as it was. Any thread may run it, and any may cancel.
ExportResult runExport(const ExportRequest& request, const ExportProgress& progress,
                       const std::atomic<bool>& cancelled);

} // namespace epicycle
