#pragma once

#include "export/export_job.h"

namespace epicycle {

/// Writes the job's open animation as an <svg> element, with no XML declaration.
void writeSvg(ExportJob& job, QIODevice& file);

} // namespace epicycle
