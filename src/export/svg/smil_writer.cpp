#include "export/svg/smil_writer.h"

#include "model/text.h"

#include <QtMath>

namespace epicycle {

QString SmilWriter::number(double value, int decimals)
{
    return QString::fromStdString(roundedText(value, decimals));
}

SmilWriter::SmilWriter(QIODevice& file)
    : m_xml(&file)
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
}

void SmilWriter::begin(const QString& element, Attributes attributes)
{
    m_xml.writeStartElement(element);
    for (const auto& [name, value] : attributes)
        m_xml.writeAttribute(name, value);
}

void SmilWriter::writeTracks(const std::vector<TrackedAttribute>& attributes)
{
    for (const auto& [name, track, textOf, isRough] : attributes)
        m_xml.writeAttribute(name, textOf(track.keys.front()));
    for (const auto& [name, track, textOf, isRough] : attributes) {
        if (!track.isConstant()) {
            begin("animate", {{"attributeName", name}});
            finishAnimation(track, textOf, isRough);
        }
    }
}

// Among curves, SMIL has no hold; two values at one time make the jump.
void SmilWriter::finishAnimation(const Track& track, const ValueText& textOf, bool isRough)
{
    using Curve = Keyframe::Curve;
    const auto curves = std::span(track.keys).first(track.keys.size() - 1);
    const bool onlyHolds =
        std::ranges::all_of(curves, [](const Keyframe& key) { return key.curve == Curve::Hold; });
    const bool hasEases = std::ranges::find(curves, Curve::Eased, &Keyframe::curve) != curves.end();
    const QString straight = "0 0 1 1";
    // A jump is timed only to a quarter of a millisecond.
    const int decimals = isRough || onlyHolds ? qCeil(std::log10(2e4 * m_clock.duration)) : 8;
    QStringList times;
    QStringList values;
    QStringList splines;
    const auto add = [&](double time, const Keyframe& key, const QString& spline) {
        const QString share = number(std::clamp(time / m_clock.duration, 0.0, 1.0), decimals);
        times << (share.startsWith("0.") ? share.mid(1) : share);
        values << textOf(key);
        splines << spline;
    };
    if (track.keys.front().time > 0)
        add(0, track.keys.front(), straight);
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const Keyframe& key = track.keys[i];
        add(key.time, key,
            key.curve == Curve::Eased ? ".333333 " + number(key.y1) + " .666667 " + number(key.y2)
                                      : straight);
        if (key.curve == Curve::Hold && !onlyHolds && i < curves.size())
            add(track.keys[i + 1].time, key, straight);
    }
    if (times.back() != "1" && !onlyHolds)
        add(m_clock.duration, track.keys.back(), straight);
    splines.removeLast();

    if (m_clock.begin > 0)
        m_xml.writeAttribute("begin", number(m_clock.begin) + 's');
    m_xml.writeAttribute("dur", number(m_clock.duration) + 's');
    if (m_clock.loops)
        m_xml.writeAttribute("repeatCount", "indefinite");
    else
        m_xml.writeAttribute("fill", "freeze");
    if (onlyHolds || hasEases)
        m_xml.writeAttribute("calcMode", onlyHolds ? "discrete" : "spline");
    m_xml.writeAttribute("keyTimes", times.join(';'));
    m_xml.writeAttribute("values", values.join(';'));
    if (hasEases)
        m_xml.writeAttribute("keySplines", splines.join(';'));
    end();
}

} // namespace epicycle
