#include "export/godot/godot_tracks.h"

#include "export/baking/source_text.h"

namespace epicycle {
namespace {

struct BezierKey {
    double time = 0;
    double value = 0;
    double inSpan = 0; ///< Seconds from the key before.
    double inSlope = 0;
    double outSpan = 0;
    double outSlope = 0;
};

/// Between two keyframes, at a time. The value is a cubic in time, so any part of it is one Bézier span.
double slopeBetween(const Keyframe& key, const Keyframe& next, double time)
{
    const double mean = (next.value - key.value) / (next.time - key.time);
    if (key.curve != Keyframe::Curve::Eased)
        return key.curve == Keyframe::Curve::Hold ? 0 : mean;
    const double u = (time - key.time) / (next.time - key.time);
    return 3 * mean
           * ((1 - u) * (1 - u) * key.y1 + 2 * u * (1 - u) * (key.y2 - key.y1) + u * u * (1 - key.y2));
}

QString packedFloats(const QStringList& numbers)
{
    return "PackedFloat32Array(" + numbers.join(", ") + ')';
}

} // namespace

QString godotString(const QString& text)
{
    QString escaped;
    for (const QChar letter : text)
        escaped += letter < u' ' || letter == u'"' || letter == u'\\'
                       ? QString::asprintf("\\u%04x", letter.unicode())
                       : QString(letter);
    return '"' + escaped + '"';
}

QString godotFloat(double number)
{
    const QString text = QString::number(number == 0 ? 0 : number, 'g', 8);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString bezierKeys(const Track& track, TimeSpan span)
{
    constexpr double instant = 1e-4; // Such a track cannot hold, so it jumps in this long.
    std::vector<BezierKey> keys{{span.from, track.at(span.from)}};
    for (std::size_t i = 1; i < track.keys.size(); ++i) {
        const Keyframe& key = track.keys[i - 1];
        const Keyframe& next = track.keys[i];
        const double start = keys.back().time;
        const double end = std::min(next.time, span.to);
        if (end <= start)
            continue;
        if (key.curve == Keyframe::Curve::Hold) {
            if (end - instant > start && track.at(end) != key.value)
                keys.push_back({end - instant, key.value});
            keys.push_back({end, track.at(end)});
            continue;
        }
        keys.back().outSpan = end - start;
        keys.back().outSlope = slopeBetween(key, next, start);
        keys.push_back({end, track.at(end), end - start, slopeBetween(key, next, end)});
    }
    QStringList points;
    QStringList times;
    for (const BezierKey& key : keys) {
        for (const double number : {key.value, -key.inSpan / 3, -key.inSlope * key.inSpan / 3,
                                    key.outSpan / 3, key.outSlope * key.outSpan / 3})
            points << numberText(number);
        times << numberText(key.time - span.from);
    }
    return "{\n\"handle_modes\": PackedInt32Array(" + QStringList(times.size(), "0").join(", ")
           + "),\n\"points\": " + packedFloats(points) + ",\n\"times\": " + packedFloats(times) + "\n}";
}

QString discreteKeys(const Track& track, TimeSpan span, const std::function<QString(int)>& textOf)
{
    std::vector<std::pair<double, QString>> values{{0, textOf(static_cast<int>(track.at(span.from)))}};
    for (const Keyframe& key : track.keys) {
        if (key.time > span.from && key.time <= span.to)
            values.emplace_back(key.time - span.from, textOf(static_cast<int>(key.value)));
    }
    return timedValues(values, "\"update\": 1,\n");
}

QString timedValues(const std::vector<std::pair<double, QString>>& values, const QString& more)
{
    QStringList times;
    QStringList texts;
    for (const auto& [time, text] : values) {
        times << numberText(time);
        texts << text;
    }
    return "{\n\"times\": " + packedFloats(times)
           + ",\n\"transitions\": " + packedFloats(QStringList(times.size(), "1")) + ",\n" + more
           + "\"values\": [" + texts.join(", ") + "]\n}";
}

} // namespace epicycle
