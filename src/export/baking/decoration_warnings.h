#pragma once

#include "export/export_job.h"

namespace epicycle {

/// Code for a game moves bodies, and draws no lines but the links of these styles.
inline void warnOfDecorations(ExportJob& job, NodeIndex node, const std::set<Link::Style>& carried = {})
{
    const QString format = job.request().format->label;
    if (job.scene().node(node).trail.style != Trail::Style::None)
        job.warn(ExportJob::tr("%1 does not draw trails, so this one is left out").arg(format), node);
    if (const Link::Style style = job.scene().node(node).link.style;
        style != Link::Style::None && !carried.contains(style))
        job.warn(ExportJob::tr("%1 does not draw such links, so this one is left out").arg(format), node);
    if (job.scene().node(node).route.style != Route::Style::None)
        job.warn(ExportJob::tr("%1 does not draw routes, so this one is left out; instead, draw the shape "
                               "and use Follow path")
                     .arg(format),
                 node);
}

/// Nor does it change their looks, except for an image's tint.
inline void warnOfKeyedLook(ExportJob& job, NodeIndex node,
                            const std::set<std::string_view>& carried = {"tint"})
{
    QStringList names;
    for (const KeyChannel& channel : job.scene().keysOf(node) ? job.scene().keysOf(node)->channels(Part::Look)
                                                              : std::span<const KeyChannel>()) {
        if (!carried.contains(channel.target.address.key))
            names << '"' + QString::fromStdString(channel.target.address.text()) + '"';
    }
    if (!names.isEmpty())
        job.warn(ExportJob::tr("an export for %1 carries poses and tint, so the keys on %2 are left out")
                     .arg(job.request().format->label, names.join(", ")),
                 node);
}

} // namespace epicycle
