#pragma once

#include "export/export_job.h"

namespace epicycle {

/// A ring may loop by moving each copy into another's place. The eye sees no seam, but a game that has fixed
/// something to one copy does.
void warnOfChangedPlaces(ExportJob& job);

} // namespace epicycle
