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
    bool hasPictures =
        true; ///< Code for a game has none, and so no size, background or choice of frame rate.
    bool hasTransparency = true;
    bool hasKeyframes = false;
    bool needsFfmpeg = false;
    bool needsEvenSides = false;
    double highestFps = endless;
    std::optional<double> fixedFps;
    std::int64_t mostFrames = 10'000'000;
    std::span<const char* const> otherEndings; ///< Of the files that it writes beside the output.

    bool writesFolder() const { return *ending == '\0'; }
};

std::span<const ExportFormat* const> exportFormats();

/// These are null if there is no such format.
const ExportFormat* exportFormatNamed(const QString& name);
const ExportFormat* exportFormatFor(const QString& output);

constexpr Range toleranceRange{.min = 0.01, .max = 100};

/// A node's motion is reduced in memory.
constexpr std::int64_t mostFramesWithKeyframes = 250'000;

struct Srb2Options {
    QString prefix; ///< Of the names of the object types. If empty, it comes from the output's name.
    int thingNumber = 4000;
    bool ballsHurt = true;

    /// These say what the value must be, if it is not that.
    static std::optional<QString> objectionToPrefix(const QString& prefix);
    static std::optional<QString> objectionToThingNumber(double number);
};

struct ExportOptions {
    std::optional<double> fps; ///< The project's, if unset.
    double from = 0;
    std::optional<double> to; ///< The project's duration, if unset.
    double scale = 1;
    bool transparent = false;
    double tolerance = 0.25; ///< How far keyframes may stray, in the output's pixels.
    Srb2Options srb2;
};

struct ExportRequest {
    SharedScene scene;
    QString imageFolder; ///< What the project's image paths are relative to.
    const ExportFormat* format = nullptr;
    QString output;
    ExportOptions options;

    Framing framing() const;

    /// Seconds from the first frame to the range's end, which need not fall on a frame.
    double exactDuration() const;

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
