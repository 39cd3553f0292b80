#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>
#include <utility>

// One copy of the function for each width of vector, of which the loader picks the best that the processor
// has.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define EPICYCLE_VECTORISED [[gnu::flatten, gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define EPICYCLE_VECTORISED
#endif

// Records laid out for loops that the compiler turns into vector instructions.
namespace epicycle {

constexpr std::size_t laneCount = 32;

/// One field of so many records.
struct alignas(64) Column : std::array<double, laneCount> {};

/// The work for one lane must not depend on that for another.
void forEachLane(const auto& work)
{
#pragma omp simd
    for (std::size_t lane = 0; lane < laneCount; ++lane)
        work(lane);
}

/// Owns columns. Those that hold one value throughout, as most scales and starts do, are kept only once,
/// since a large scene is evaluated as fast as it can be read from memory.
class ColumnStore {
public:
    const Column* keep(const Column& column)
    {
        const auto bitsOf = [](double value) { return std::bit_cast<std::uint64_t>(value); };
        if (std::ranges::adjacent_find(column, std::not_equal_to(), bitsOf) != column.end())
            return &m_columns.emplace_back(column);
        const Column*& known = m_uniform[bitsOf(column[0])];
        return known ? known : known = &m_columns.emplace_back(column);
    }

private:
    std::deque<Column> m_columns;
    std::unordered_map<std::uint64_t, const Column*> m_uniform;
};

/// Up to laneCount records, which must be made only of doubles, with a column for each field.
template <class Record>
class Lanes {
public:
    /// Spare lanes repeat the last record.
    Lanes(std::span<const Record> records, ColumnStore& store)
    {
        std::array<Column, fieldCount> columns;
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const auto fields = std::bit_cast<Fields>(records[std::min(lane, records.size() - 1)]);
            for (std::size_t field = 0; field < fieldCount; ++field)
                columns[field][lane] = fields[field];
        }
        for (std::size_t field = 0; field < fieldCount; ++field)
            m_columns[field] = store.keep(columns[field]);
    }

    const Column*& column(std::size_t field) { return m_columns[field]; }

    Record operator[](std::size_t lane) const
    {
        return [&]<std::size_t... Field>(std::index_sequence<Field...>) {
            return Record{(*m_columns[Field])[lane]...};
        }(std::make_index_sequence<fieldCount>());
    }

private:
    static constexpr std::size_t fieldCount = sizeof(Record) / sizeof(double);
    using Fields = std::array<double, fieldCount>;

    std::array<const Column*, fieldCount> m_columns{};
};

} // namespace epicycle
