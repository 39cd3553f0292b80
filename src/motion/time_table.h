#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace epicycle {

/// Remembers a value for an index at a time. Unlike std::unordered_map it keeps its memory when cleared,
/// so that evaluating a frame allocates nothing once the table has grown.
template <class Value>
class TimeTable {
public:
    std::size_t size() const { return m_entries.size(); }

    /// The pointer lasts until the next insert or clear.
    const Value* find(std::size_t index, double time) const
    {
        if (m_entries.empty())
            return nullptr;
        const std::uint32_t entry = m_slots[slotFor(index, time)];
        return entry == 0 ? nullptr : &m_entries[entry - 1].value;
    }

    void reserve(std::size_t count)
    {
        if (count <= m_entries.capacity())
            return;
        m_entries.reserve(count);
        m_slots.assign(std::bit_ceil(2 * m_entries.capacity()), 0);
        for (std::size_t i = 0; i < m_entries.size(); ++i)
            link(i);
    }

    /// The key must be new.
    void insert(std::size_t index, double time, const Value& value)
    {
        if (m_entries.size() == m_entries.capacity())
            reserve(std::max<std::size_t>(32, 2 * m_entries.size()));
        m_entries.push_back({index, time, 0, value});
        link(m_entries.size() - 1);
    }

    void clear()
    {
        for (const Entry& entry : m_entries)
            m_slots[entry.slot] = 0;
        m_entries.clear();
    }

private:
    struct Entry {
        std::size_t index = 0;
        double time = 0;
        std::size_t slot = 0;
        Value value;
    };

    void link(std::size_t entry)
    {
        const std::size_t slot = slotFor(m_entries[entry].index, m_entries[entry].time);
        m_entries[entry].slot = slot;
        m_slots[slot] = static_cast<std::uint32_t>(entry + 1);
    }

    std::size_t slotFor(std::size_t index, double time) const
    {
        constexpr std::uint64_t goldenRatio = 0x9e37'79b9'7f4a'7c15;
        const auto bits = std::bit_cast<std::uint64_t>(time + 0.0); // Adding zero makes -0 into 0.
        const std::uint64_t hash = (((bits ^ (bits >> 32U)) * goldenRatio) + index) * goldenRatio;
        for (std::size_t slot = hash >> 32U;; ++slot) {
            slot &= m_slots.size() - 1;
            const std::uint32_t entry = m_slots[slot];
            if (entry == 0 || (m_entries[entry - 1].index == index && m_entries[entry - 1].time == time))
                return slot;
        }
    }

    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_slots; ///< One more than an entry's place, or 0.
};

} // namespace epicycle
