#pragma once

#include "export/export_job.h"

namespace epicycle {

/// The job's open animation as Lottie's JSON. It takes the progress to 1.
QByteArray lottieOf(ExportJob& job);

} // namespace epicycle
