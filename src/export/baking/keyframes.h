#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace epicycle {

struct Keyframe {
    /// How the value goes on to the next keyframe's.
    enum class Curve : std::uint8_t { Linear, Eased, Hold };

    double time = 0;
    double value = 0;
    Curve curve = Curve::Linear;

    /// When eased, the CSS Bézier [1/3, y1, 2/3, y2]. Both lie in 0..1, since SVG allows no more.
    double y1 = 0;
    double y2 = 1;

    bool operator==(const Keyframe&) const = default;
};

/// A number over time. Before the first keyframe and after the last, it stays at theirs.
struct Track {
    std::vector<Keyframe> keys{{}};

    static Track constant(double value) { return {{{0, value}}}; }

    bool operator==(const Track&) const = default;
    bool isConstant() const { return keys.size() == 1; }
    double first() const { return keys.front().value; }
    double at(double time) const;

    /// With each value times `factor`, plus `offset`.
    Track scaled(double factor, double offset = 0) const;
    Track delayed(double seconds) const;
    /// For a track of straight lines: the same from one time to another, with no keyframes outside them.
    Track clipped(double from, double to) const;
};

/// Several numbers that share their keyframes and eases, such as a colour or a path.
struct ListTrack {
    Track track; ///< Each value is the index of a row.
    std::vector<std::vector<double>> rows{{}};

    static ListTrack constant(std::vector<double> numbers) { return {{}, {std::move(numbers)}}; }

    bool isConstant() const { return track.isConstant(); }
    const std::vector<double>& rowAt(const Keyframe& key) const
    {
        return rows[static_cast<std::size_t>(key.value)];
    }
    const std::vector<double>& first() const { return rowAt(track.keys.front()); }
};

constexpr double opacityTolerance = 1.0 / 255;
/// A keyed colour moves in whole steps, which must not count as jumps.
constexpr double colorTolerance = 5.0 / 255;

/// How closely keyframes must follow one of a signal's numbers.
struct Precision {
    double tolerance = 0;
    bool isAngle = false; ///< A jump of whole turns is then no jump. Turns that are swept are kept.
};

/// Fills in each channel's value at a time.
using Signal = std::function<void(double time, std::span<double> values)>;

/// A signal, read at the given times and so finely between them that straight lines between the samples are
/// within half of each tolerance.
class SampledSignal {
public:
    SampledSignal(std::span<const double> times, std::span<const Precision> channels, const Signal& signal);

    std::span<const double> times() const { return m_times; }
    const std::vector<std::vector<double>>& columns() const { return m_columns; }

    /// Few keyframes that stay within so many times the channel's tolerance.
    Track track(std::size_t channel, double looseness = 1) const;

    /// Whether the signal may jump on its way to this sample.
    bool mayJumpTo(std::size_t sample) const;

private:
    struct Sample {
        double time = 0;
        std::vector<double> values;
    };

    Sample sampleAt(double time, const Signal& signal) const;
    void keep(const Sample& sample);
    void refine(const Sample& from, const Sample& to, const Signal& signal);

    std::vector<Precision> m_channels;
    std::vector<double> m_times;
    std::vector<std::vector<double>> m_columns;
};

/// Reduces each channel of a signal to few keyframes that stay within its tolerance. The signal is read at
/// the given times, which rise, and more finely between them wherever it bends or jumps. A jump becomes a
/// hold, timed to a quarter of a millisecond.
std::vector<Track> reduceToKeyframes(std::span<const double> times, std::span<const Precision> channels,
                                     const Signal& signal);

Track reduceToKeyframes(std::span<const double> times, double tolerance,
                        const std::function<double(double)>& signal);

/// The same for two or more numbers together, each of which has this tolerance.
ListTrack reduceTogether(std::span<const double> times, std::size_t count, double tolerance,
                         const Signal& signal);

/// For a player that steps: the keyframes are within the tolerance at these times, and free between them.
Track reduceSamples(std::span<const double> times, std::vector<double> values, double tolerance);

/// How many keyframes the tracks have, beyond the one that each needs to be a constant.
std::size_t keysIn(std::initializer_list<std::reference_wrapper<const Track>> tracks);

} // namespace epicycle
