#pragma once

#include "motion/batch/lanes.h"
#include "motion/batch/packed_action.h"

namespace epicycle::batch {

/// The keys on a block's lanes. They are read lane by lane into columns, which then stand in for the block's
/// own.
class KeyedColumns {
public:
    /// Fields are counted through the Body, then the motion's record, and last comes progress.
    static constexpr std::size_t firstOfMotion = sizeof(Body) / sizeof(double);
    static constexpr std::size_t progress = firstOfMotion + sizeof(MildOrbit) / sizeof(double);
    using Scratch = std::array<Column, progress + 1>;

    /// Adds the instance's keys, or adds nothing and returns false if any of them needs the general way.
    /// `motionKeys` names the fields of the motion's record that can take keys.
    bool add(std::size_t lane, const Instance& instance, std::span<const std::string_view> motionKeys);

    bool isEmpty() const { return m_fields.empty(); }

    /// Calls `columnOf(field)` for a reference to each keyed field's column pointer, and points it into the
    /// scratch.
    void apply(double time, Scratch& scratch, const auto& columnOf) const
    {
        for (const auto& [field, lanes] : m_fields) {
            const Column*& column = columnOf(field);
            scratch[field] = *column;
            column = &scratch[field];
            read(lanes, time, scratch[field]);
        }
    }

private:
    /// The clip is a copy, so that those of a block lie together in memory.
    struct Lane {
        KeyClip clip;
        double min = 0;
        double max = 0;
        int copy = 0;
        std::uint8_t lane = 0;
        std::uint8_t component = 0;
    };

    static void read(std::span<const Lane> lanes, double time, Column& column);

    std::vector<std::pair<std::size_t, std::vector<Lane>>> m_fields;
};

} // namespace epicycle::batch
