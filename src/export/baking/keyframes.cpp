#include "export/baking/keyframes.h"

#include "export/baking/corners.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace epicycle {
namespace {

using Curve = Keyframe::Curve;

constexpr double instant = 2.5e-4; // Seconds. A change within one is a jump.

/// How much of the way to the next value a keyframe has gone, at a fraction of the time.
double progressOf(const Keyframe& key, double u)
{
    if (key.curve != Curve::Eased)
        return key.curve == Curve::Hold ? 0 : u;
    return 3 * u * (1 - u) * ((1 - u) * key.y1 + u * key.y2) + u * u * u;
}

/// Covers samples with as few curves as it finds, each as long as it can be. Where there are several columns
/// of them, they share the curves, and a keyframe's value is the index of a row.
class Fitter {
public:
    enum class Fit : std::uint8_t { Throughout, AtSamples };
    using Column = std::vector<double>;

    Fitter(std::span<const double> times, std::vector<Column> columns, const Precision& channel,
           Fit fit = Fit::Throughout)
        : m_times(times)
        , m_columns(std::move(columns))
        , m_fit(fit)
        , m_allowance(fit == Fit::Throughout ? channel.tolerance / 2 : channel.tolerance)
        , m_stepsPerUnit(std::pow(10, std::clamp(std::ceil(-std::log10(m_allowance / 4)), 0.0, 12.0)))
    {
        Column& values = m_columns.front();
        double turns = 0;
        for (std::size_t i = 1; channel.isAngle && i < values.size(); ++i) {
            if (m_times[i] - m_times[i - 1] <= instant)
                turns = std::round((values[i - 1] - values[i]) / 360);
            values[i] += 360 * turns;
        }
    }

    Track track()
    {
        const auto isSteady = [this](const Column& values) {
            return std::ranges::all_of(
                values, [&](double v) { return std::abs(v - rounded(values[0])) <= m_allowance; });
        };
        if (std::ranges::all_of(m_columns, isSteady))
            return Track::constant(valueAt(0));
        std::size_t start = 0;
        for (std::size_t i = 1; i < m_times.size(); ++i) {
            if (std::ranges::none_of(m_columns, [&](const Column& values) { return jumpsTo(values, i); }))
                continue;
            cover(start, i - 1);
            add({m_times[i - 1], valueAt(i - 1), Curve::Hold});
            // Midway, so that a player's rounding cannot move the jump past a frame that it falls on.
            add({(m_times[i - 1] + m_times[i]) / 2, valueAt(i), Curve::Hold});
            start = i;
        }
        cover(start, m_times.size() - 1);
        add({m_times.back(), valueAt(m_times.size() - 1), Curve::Hold});
        return {std::move(m_keys)};
    }

    ListTrack listTrack()
    {
        ListTrack result{track()};
        result.rows.resize(m_rows.size());
        for (const auto& [row, index] : m_rows)
            result.rows[index] = row;
        return result;
    }

private:
    double rounded(double value) const { return std::round(value * m_stepsPerUnit) / m_stepsPerUnit; }

    double valueAt(std::size_t i)
    {
        if (m_columns.size() == 1)
            return rounded(m_columns.front()[i]);
        std::vector<double> row(m_columns.size());
        std::ranges::transform(m_columns, row.begin(),
                               [&](const Column& values) { return rounded(values[i]); });
        return static_cast<double>(m_rows.try_emplace(std::move(row), m_rows.size()).first->second);
    }

    // Fast motion changes a lot in an instant too, but no more than it does on either side.
    bool jumpsTo(const Column& values, std::size_t i) const
    {
        const auto slopeTo = [&](std::size_t to) {
            return (values[to] - values[to - 1]) / (m_times[to] - m_times[to - 1]);
        };
        const double span = m_times[i] - m_times[i - 1];
        if (span > instant)
            return false;
        const double before = i > 1 ? slopeTo(i - 1) : 0;
        const double after = i + 1 < values.size() ? slopeTo(i + 1) : 0;
        const double expected = std::clamp(slopeTo(i), std::min(before, after), std::max(before, after));
        return std::abs(slopeTo(i) - expected) * span > m_allowance;
    }

    void add(const Keyframe& key)
    {
        if (key.curve == Curve::Hold && !m_keys.empty() && m_keys.back().value == key.value)
            m_keys.back().curve = Curve::Hold;
        else
            m_keys.push_back(key);
    }

    void cover(std::size_t first, std::size_t last)
    {
        while (first < last) {
            Keyframe best{m_times[first]};
            const std::size_t reached =
                farthestFit(first, last, best, [&](std::size_t end) { return curveBetween(first, end); });
            best.value = valueAt(first);
            if (best.value == valueAt(reached))
                best.curve = Curve::Hold;
            add(best);
            first = reached;
        }
    }

    /// The keyframe has no value yet.
    std::optional<Keyframe> curveBetween(std::size_t first, std::size_t last) const
    {
        Keyframe key{m_times[first]};
        if (fits(key, first, last))
            return key;
        const auto changeOf = [&](const Column& column) {
            return rounded(column[last]) - rounded(column[first]);
        };
        const Column& values = *std::ranges::max_element(
            m_columns, {}, [&](const Column& column) { return std::abs(changeOf(column)); });
        const double change = changeOf(values);
        if (change == 0)
            return std::nullopt;

        // Least squares for the two handles, whose weights at a sample are a and b.
        double aa = 0, ab = 0, bb = 0, aRest = 0, bRest = 0;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double u = (m_times[i] - key.time) / (m_times[last] - key.time);
            const double a = 3 * u * (1 - u) * (1 - u);
            const double b = 3 * u * u * (1 - u);
            const double rest = (values[i] - rounded(values[first])) / change - u * u * u;
            aa += a * a;
            ab += a * b;
            bb += b * b;
            aRest += a * rest;
            bRest += b * rest;
        }
        if (m_fit == Fit::AtSamples && last - first == 2) {
            // One sample cannot settle two handles, so they lean a little towards a straight line.
            constexpr double lean = 1e-4;
            aa += lean;
            bb += lean;
            aRest += lean / 3;
            bRest += lean * 2 / 3;
        }
        const double determinant = aa * bb - ab * ab;
        if (determinant < 1e-12)
            return std::nullopt;
        const auto handle = [](double y) { return std::round(std::clamp(y, 0.0, 1.0) * 1e4) / 1e4; };
        key.curve = Curve::Eased;
        key.y1 = handle((aRest * bb - bRest * ab) / determinant);
        key.y2 = handle((bRest * aa - aRest * ab) / determinant);
        return fits(key, first, last) ? std::optional(key) : std::nullopt;
    }

    bool fits(const Keyframe& key, std::size_t first, std::size_t last) const
    {
        return std::ranges::all_of(m_columns,
                                   [&](const Column& values) { return fits(values, key, first, last); });
    }

    // Checked between the samples too, where a curve through only a few of them could stray.
    bool fits(const Column& values, const Keyframe& key, std::size_t first, std::size_t last) const
    {
        const double from = rounded(values[first]);
        const double change = rounded(values[last]) - from;
        const auto passesNear = [&](double time, double value) {
            const double u = (time - key.time) / (m_times[last] - key.time);
            return std::abs(from + change * progressOf(key, u) - value) <= m_allowance;
        };
        for (std::size_t i = first + 1; i <= last; ++i) {
            if (!passesNear(m_times[i], values[i]))
                return false;
            if (m_fit == Fit::Throughout
                && !passesNear((m_times[i - 1] + m_times[i]) / 2, (values[i - 1] + values[i]) / 2))
                return false;
        }
        return true;
    }

    std::span<const double> m_times;
    std::vector<Column> m_columns;
    std::map<std::vector<double>, std::size_t> m_rows; ///< With the index of each.
    Fit m_fit;
    double m_allowance;
    double m_stepsPerUnit; ///< Values keep no more digits than the tolerance needs.
    std::vector<Keyframe> m_keys;
};

} // namespace

double Track::at(double time) const
{
    const auto next = std::ranges::upper_bound(keys, time, {}, &Keyframe::time);
    if (next == keys.begin())
        return first();
    const Keyframe& key = *std::prev(next);
    if (next == keys.end())
        return key.value;
    return std::lerp(key.value, next->value, progressOf(key, (time - key.time) / (next->time - key.time)));
}

Track Track::scaled(double factor, double offset) const
{
    Track result = *this;
    for (Keyframe& key : result.keys)
        key.value = key.value * factor + offset;
    return result;
}

Track Track::delayed(double seconds) const
{
    Track result = *this;
    for (Keyframe& key : result.keys)
        key.time += isConstant() ? 0 : seconds;
    return result;
}

Track Track::clipped(double from, double to) const
{
    Track result{{}};
    if (keys.front().time <= from)
        result.keys.push_back({from, at(from)});
    std::ranges::copy_if(keys, std::back_inserter(result.keys),
                         [=](const Keyframe& key) { return key.time > from && key.time < to; });
    if (keys.back().time >= to)
        result.keys.push_back({to, at(to)});
    const auto isFirst = [&result](const Keyframe& key) { return key.value == result.first(); };
    return std::ranges::all_of(result.keys, isFirst) ? constant(result.first()) : result;
}

SampledSignal::SampledSignal(std::span<const double> times, std::span<const Precision> channels,
                             const Signal& signal)
    : m_channels(channels.begin(), channels.end())
    , m_columns(channels.size())
{
    Sample previous = sampleAt(times.front(), signal);
    keep(previous);
    for (const double time : times.subspan(1)) {
        Sample next = sampleAt(time, signal);
        refine(previous, next, signal);
        previous = std::move(next);
    }
}

SampledSignal::Sample SampledSignal::sampleAt(double time, const Signal& signal) const
{
    Sample sample{time, std::vector<double>(m_channels.size())};
    signal(time, sample.values);
    return sample;
}

void SampledSignal::keep(const Sample& sample)
{
    m_times.push_back(sample.time);
    for (std::size_t i = 0; i < m_columns.size(); ++i)
        m_columns[i].push_back(sample.values[i]);
}

void SampledSignal::refine(const Sample& from, const Sample& to, const Signal& signal)
{
    if (to.time - from.time > instant) {
        const Sample middle = sampleAt((from.time + to.time) / 2, signal);
        for (std::size_t i = 0; i < m_channels.size(); ++i) {
            const double bend = middle.values[i] - (from.values[i] + to.values[i]) / 2;
            if (std::abs(bend) > m_channels[i].tolerance / 4) {
                refine(from, middle, signal);
                refine(middle, to, signal);
                return;
            }
        }
        keep(middle);
    }
    keep(to);
}

Track SampledSignal::track(std::size_t channel, double looseness) const
{
    const auto [tolerance, isAngle] = m_channels[channel];
    return Fitter(m_times, {m_columns[channel]}, {tolerance * looseness, isAngle}).track();
}

bool SampledSignal::mayJumpTo(std::size_t sample) const
{
    return m_times[sample] - m_times[sample - 1] <= instant;
}

std::vector<Track> reduceToKeyframes(std::span<const double> times, std::span<const Precision> channels,
                                     const Signal& signal)
{
    const SampledSignal samples(times, channels, signal);
    std::vector<Track> tracks;
    tracks.reserve(channels.size());
    for (std::size_t i = 0; i < channels.size(); ++i)
        tracks.push_back(samples.track(i));
    return tracks;
}

Track reduceToKeyframes(std::span<const double> times, double tolerance,
                        const std::function<double(double)>& signal)
{
    const Precision channel{tolerance};
    return reduceToKeyframes(times, {&channel, 1},
                             [&signal](double time, std::span<double> values) { values[0] = signal(time); })
        .front();
}

ListTrack reduceTogether(std::span<const double> times, std::size_t count, double tolerance,
                         const Signal& signal)
{
    const SampledSignal samples(times, std::vector(count, Precision{tolerance}), signal);
    return Fitter(samples.times(), samples.columns(), {tolerance}).listTrack();
}

Track reduceSamples(std::span<const double> times, std::vector<double> values, double tolerance)
{
    return Fitter(times, {std::move(values)}, {tolerance}, Fitter::Fit::AtSamples).track();
}

std::size_t keysIn(std::initializer_list<std::reference_wrapper<const Track>> tracks)
{
    std::size_t count = 0;
    for (const Track& track : tracks)
        count += track.keys.size() - 1;
    return count;
}

} // namespace epicycle
