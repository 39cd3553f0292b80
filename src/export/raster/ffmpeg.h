#pragma once

#include "export/raster/frame_renderer.h"

#include <QCoreApplication>

namespace epicycle {

/// One run of the ffmpeg program, whose first input is the export's frames.
struct Ffmpeg {
    Q_DECLARE_TR_FUNCTIONS(Ffmpeg)

public:
    QStringList arguments; ///< Those between the first input and the output's path.
    QString output;
    std::int64_t stride = 1;
    bool bleedsColors = true;

    /// Empty if it is not installed.
    static QString program();

    /// A path in the form that ffmpeg takes for neither an option nor a protocol.
    static QString fileArgument(const QString& path) { return "file:" + path; }

    /// Throws an ExportError if it fails, with the missing encoder's name or else ffmpeg's own words.
    void run(ExportJob& job) const;
};

} // namespace epicycle
