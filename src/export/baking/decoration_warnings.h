#pragma once

#include "export/export_job.h"

namespace epicycle {

/// Code for a game moves bodies, and draws nothing between them.
inline void warnOfDecorations(ExportJob& job, NodeIndex node)
{
    const QString format = job.request().format->label;
    if (job.scene().node(node).trail.style != Trail::Style::None)
        job.warn(ExportJob::tr("%1 does not draw trails, so this one is left out").arg(format), node);
    if (job.scene().node(node).link.style != Link::Style::None)
        job.warn(ExportJob::tr("%1 does not draw links, so this one is left out").arg(format), node);
}

} // namespace epicycle
