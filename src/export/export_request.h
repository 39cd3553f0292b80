#pragma once

#include "export/export_format.h"
#include "export/framing.h"
#include "motion/scene.h"

namespace epicycle {

constexpr Range toleranceRange{.min = 0.01, .max = 100};

struct ExportOptions {
    std::optional<double> fps; ///< The project's, if unset.
    double from = 0;
    std::optional<double> to; ///< The project's duration, if unset.
    double scale = 1;
    bool transparent = false;
    double tolerance = 0.25; ///< How far keyframes may stray, in the output's pixels.
    std::optional<Srb2AddOn> srb2; ///< The project's, if unset.
};

struct ExportRequest {
    SharedScene scene;
    QString imageFolder; ///< What the project's image paths are relative to.
    const ExportFormat* format = nullptr;
    QString output;
    ExportOptions options;
    QString projectFile; ///< Empty if the project has none.

    Framing framing() const;
    const Srb2AddOn& srb2() const { return options.srb2 ? *options.srb2 : scene->settings().srb2; }

    /// Seconds from the first frame to the range's end, which need not fall on a frame.
    double exactDuration() const;

    /// Why the options cannot be met, if they cannot.
    std::optional<QString> validationError() const;

    /// Why this machine cannot write the format, if it cannot.
    std::optional<QString> missingTool() const;

    /// The warnings that an export will give whatever the nodes do. The request must be valid.
    QStringList preflightWarnings() const;
};

} // namespace epicycle
