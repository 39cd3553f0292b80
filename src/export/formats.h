#pragma once

#include "export/export_job.h"

// A new format is one file, one line here, and one entry in the list in export_format.cpp.
namespace epicycle {

extern const ExportFormat pngFormat;
extern const ExportFormat sheetFormat;
extern const ExportFormat gridFormat;
extern const ExportFormat gifFormat;
extern const ExportFormat apngFormat;
extern const ExportFormat webpFormat;
extern const ExportFormat mp4Format;
extern const ExportFormat webmFormat;
extern const ExportFormat lottieFormat;
extern const ExportFormat svgFormat;
extern const ExportFormat dotLottieFormat;
extern const ExportFormat tgsFormat;
extern const ExportFormat htmlFormat;
extern const ExportFormat godotFormat;
extern const ExportFormat webFormat;
extern const ExportFormat cocosJsFormat;
extern const ExportFormat cocosCppFormat;
extern const ExportFormat srb2Format;

} // namespace epicycle
