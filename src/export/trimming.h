#pragma once

#include "export/export_request.h"
#include "motion/cancel_check.h"

namespace epicycle {

/// The part of the whole picture in which any frame of the export draws. It is all of it if nothing is drawn.
QRect drawnPart(ExportRequest request, const CancelCheck& checkCancelled);

} // namespace epicycle
