#pragma once

#include "motion/cancel_check.h"
#include "render/painting/long_line_cache.h"

namespace epicycle {

/// Paints a draw list with QPainter, under the painter's own transform.
void paint(QPainter& painter, const DrawList& list, const CancelCheck& checkCancelled = neverCancelled,
           LongLineCache* cache = nullptr);

} // namespace epicycle
