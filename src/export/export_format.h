#pragma once

#include "model/math/timing.h"

#include <QStringList>
#include <optional>
#include <span>

namespace epicycle {

class ExportJob;
class Figure;
struct Node;
struct ExportRequest;

struct ExportFormat {
    const char* name; ///< As --format takes it.
    const char* label;
    const char* ending; ///< Without the dot. Empty when the output is a folder.
    void (*write)(ExportJob& job);

    /// Sentences on what the user will get, and warnings that need no export to find out. Either may be null.
    QStringList (*describe)(const ExportRequest& request) = nullptr;
    QStringList (*preflightWarnings)(const ExportRequest& request) = nullptr;
    /// What it cannot carry of a node's look, which has this figure. It may be null.
    QStringList (*warningsOfLook)(const Node& node, const Figure& figure) = nullptr;
    /// Why it cannot take a request that is otherwise valid, if it cannot. It may be null.
    std::optional<QString> (*validationError)(const ExportRequest& request) = nullptr;
    /// What puts the output on a page. It may be null.
    QString (*embedCode)(const ExportRequest& request) = nullptr;

    bool hasPictures = true; ///< False for game code, which has no size, background or choice of frame rate.
    bool hasTransparency = true;
    bool suggestsTransparency = false; ///< Choosing this format in the dialog switches transparency on.
    bool hasKeyframes = false;
    bool holdsAllAnimations = false;
    bool hasEvents = false;
    bool hasIntro = false; ///< It can tell an intro from the loop that follows.
    bool isSheet = false;
    bool needsFfmpeg = false;
    bool needsEvenSides = false;
    bool restsOnLastFrame = false; ///< When it does not loop, so that frame must hold the final pose.
    double highestFps = endless;
    std::optional<double> fixedFps;
    std::optional<int> squareSide; ///< The picture is fitted into a square of this size.
    std::int64_t mostFrames = 10'000'000;
    std::span<const char* const> otherEndings; ///< Of the files that it writes beside the output.
    bool (*isOwnOtherFile)(const QByteArray& contents) =
        nullptr; ///< Whether a file beside the output was left by an earlier export.

    bool writesFolder() const { return *ending == '\0'; }
};

/// Formats that go to one kind of place.
struct FormatGroup {
    const char* title;
    std::vector<const ExportFormat*> formats;
};

const std::vector<FormatGroup>& formatGroups();
/// Those of all the groups.
std::span<const ExportFormat* const> exportFormats();

/// These are null if there is no such format.
const ExportFormat* exportFormatNamed(const QString& name);
const ExportFormat* exportFormatFor(const QString& output);

/// Keyframes are found with all of a node's frames in memory, so these formats have a lower limit.
constexpr std::int64_t mostFramesWithKeyframes = 250'000;

/// Fills in what all formats that a game plays have in common.
constexpr ExportFormat gameFormat(ExportFormat format)
{
    format.hasPictures = format.hasTransparency = false;
    format.hasKeyframes = format.holdsAllAnimations = format.hasEvents = format.hasIntro = true;
    format.mostFrames = std::min(format.mostFrames, mostFramesWithKeyframes);
    return format;
}

/// In one frame of pixels, or the whole of a vector file. A bead of a chain counts as a point in the first,
/// and as a stroke in the second.
constexpr std::int64_t mostTrailPoints = 4'000'000;
constexpr std::int64_t mostStrokesInFile = 500'000;

/// Browsers show a frame of 10 ms or less for 100 ms.
constexpr double highestFpsOfAnimatedImage = 90;

} // namespace epicycle
