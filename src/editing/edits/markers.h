#pragma once

#include "editing/document/draft.h"

#include <QCoreApplication>

namespace epicycle {

/// Does nothing if there is one at the time.
inline void addMarker(Draft& draft, double time)
{
    std::vector<Marker>& markers = draft.animation().markers;
    if (std::ranges::none_of(markers, [time](const Marker& marker) { return isSameTime(marker.time, time); }))
        markers.push_back(
            {time,
             QCoreApplication::translate("Markers", "Marker %1").arg(markers.size() + 1).toStdString()});
}

inline void renameMarker(Draft& draft, int index, const QString& name)
{
    if (index < std::ssize(draft.animation().markers))
        draft.animation().markers[index].name = name.toStdString();
}

inline void removeMarker(Draft& draft, int index)
{
    if (std::vector<Marker>& markers = draft.animation().markers; index < std::ssize(markers))
        markers.erase(markers.begin() + index);
}

} // namespace epicycle
