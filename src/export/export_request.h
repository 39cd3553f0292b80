#pragma once

#include "export/export_format.h"
#include "export/framing.h"
#include "motion/scene.h"

#include <QRect>

namespace epicycle {

constexpr Range toleranceRange{.min = 0.01, .max = 100};

constexpr Range sheetSpacingRange{.min = 0, .max = 256};
constexpr Range sheetColumnsRange{.min = 1, .max = limits::pictureSide};

struct SheetOptions {
    std::optional<int> padding; ///< Clear pixels between cells. Each layout has its own default.
    int extrusion = 0; ///< How far each cell's edge is repeated outwards.
    std::optional<int> columns;

    bool operator==(const SheetOptions&) const = default;
};

struct ExportOptions {
    std::optional<double> fps; ///< The project's, if unset.
    double from = 0;
    std::optional<double> to; ///< The animation's duration, if unset.
    double scale = 1;
    bool transparent = false;
    double tolerance = 0.25; ///< How far keyframes may stray, in the output's pixels.
    std::optional<Srb2AddOn> srb2; ///< The project's, if unset.
    bool onlyOpenAnimation = false; ///< Even in a format that holds all.
    bool trims = false; ///< The picture is cut down to what is drawn.
    std::optional<QRect>
        crop; ///< What that leaves of the whole picture. The export finds it, if it is unset.
    SheetOptions sheet;
};

struct ExportRequest {
    SharedScene scene;
    QString imageFolder; ///< What the project's image paths are relative to.
    const ExportFormat* format = nullptr;
    QString output;
    ExportOptions options;
    QString projectFile; ///< Empty if the project has none.

    /// The places of the animations that it exports, and a request for each alone.
    std::vector<std::size_t> animations() const;
    std::vector<ExportRequest> eachAnimation() const;

    /// The frames of the scene's open animation, which all that follows is about too, or those of another.
    Framing framing() const { return framing(scene->animation()); }
    Framing framing(const Animation& animation) const;
    /// Of all the animations together.
    std::int64_t frameCount() const;
    const Srb2AddOn& srb2() const { return options.srb2 ? *options.srb2 : scene->settings().srb2; }

    /// Seconds from the first frame to the range's end, which need not fall on a frame.
    double exactDuration() const;
    /// Likewise to where it repeats from.
    double exactIntro() const;
    /// The markers in the range, with their times counted from the first frame.
    std::vector<Marker> events(const Animation& animation) const;

    /// Why the options cannot be met, if they cannot.
    std::optional<QString> validationError() const;

    /// Why this machine cannot write the format, if it cannot.
    std::optional<QString> missingTool() const;

    /// The warnings that an export will give whatever the nodes do. The request must be valid.
    QStringList preflightWarnings() const;
};

} // namespace epicycle
