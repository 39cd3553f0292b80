#pragma once

#include "render/draw_list.h"

#include <QImage>

#include <map>

namespace epicycle {

/// What has been painted of long lines, so that the next frame paints only what a whole trail has grown by.
/// The pixels are the same as without it. It serves pictures that are painted under one transform.
class LongLineCache {
public:
    struct Entry {
        std::vector<Strip::Point> points; ///< Those that the coverage shows.
        QImage coverage;
    };

    /// The entry is empty unless the strip begins with its points. Null once the cache is full.
    Entry* entryFor(const Strip& strip, QSize picture)
    {
        constexpr qint64 mostPixels = 32 << 20;
        if (!m_entries.contains(strip.instance)
            && (std::ssize(m_entries) + 1) * picture.width() * picture.height() > mostPixels)
            return nullptr;
        Entry& entry = m_entries[strip.instance];
        const auto isSame = [](const Strip::Point& a, const Strip::Point& b) {
            return a.position == b.position && a.width == b.width;
        };
        if (entry.coverage.size() != picture
            || std::ranges::mismatch(entry.points, strip.points, isSame).in1 != entry.points.end())
            entry = {};
        return &entry;
    }

private:
    std::map<InstanceIndex, Entry> m_entries;
};

} // namespace epicycle
