#pragma once

#include "editing/document/draft.h"

#include <QCoreApplication>

namespace epicycle {

/// Does nothing if there is one at the time.
inline void addMarker(Draft& draft, double time)
{
    std::vector<Marker>& markers = draft.animation().markers;
    if (std::ranges::any_of(markers, [time](const Marker& marker) { return isSameTime(marker.time, time); }))
        return;
    // Games tell events apart by their names.
    std::string name;
    for (std::size_t number = markers.size() + 1;
         name.empty() || std::ranges::count(markers, name, &Marker::name) > 0; ++number)
        name = QCoreApplication::translate("Markers", "Marker %1").arg(number).toStdString();
    markers.push_back({time, name});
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
