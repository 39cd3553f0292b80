#include "export/baking/track_text.h"

#include "render/qt_conversions.h"

namespace epicycle {

QStringList keyTexts(const Track& track, const QString& shape, const QString& hold)
{
    QStringList texts;
    for (const Keyframe& key : track.keys) {
        QStringList items{numberText(key.time), numberText(key.value, valueDecimals)};
        if (key.curve == Keyframe::Curve::Eased)
            items << numberText(key.y1) << numberText(key.y2);
        else if (key.curve == Keyframe::Curve::Hold && &key != &track.keys.back())
            items << hold;
        texts << shape.arg(items.join(", "));
    }
    return texts;
}

QString javaScriptTracks(const BakedNode& node, QStringList constants)
{
    const QString indent(12, ' ');
    const QString inner = indent + "    ";
    QStringList lines;
    for (const auto& [name, track, isNeeded] : node.properties) {
        const QString label = name + QStringLiteral(": ");
        if (track.isConstant())
            constants << label + numberText(track.first(), valueDecimals);
        else
            lines << label + '['
                         + wrappedList(keyTexts(track, "[%1]", "\"hold\""), inner.size() + label.size(),
                                       inner + "    ")
                         + ']';
    }
    if (lines.isEmpty())
        return indent + '{' + wrappedList(constants, inner.size(), inner) + '}';
    if (!constants.isEmpty())
        lines.prepend(wrappedList(constants, inner.size(), inner));
    return indent + "{\n" + inner + lines.join(",\n" + inner) + '\n' + indent + '}';
}

QString eventsOf(const BakedAnimation& animation, const QString& shape, Quoter quoted)
{
    QStringList texts;
    for (const Marker& event : animation.events)
        texts << shape.arg(numberText(event.time, valueDecimals) + ", " + quoted(toQt(event.name)));
    return wrappedList(texts, 16, "            ");
}

QString summaryOf(std::span<const BakedAnimation> animations, Quoter quoted)
{
    QStringList lines;
    for (const BakedAnimation& animation : animations) {
        QStringList events;
        for (const Marker& event : animation.events)
            events << quoted(toQt(event.name));
        events.removeDuplicates();
        lines << "//     " + quoted(animation.name) + ": " + numberText(animation.duration, 3) + " s"
                     + (animation.loops ? ", to be repeated" : "")
                     + (animation.loopFrom > 0 ? " from " + numberText(animation.loopFrom, 3) + " s" : "")
                     + (events.isEmpty() ? "" : ", with " + events.join(", "));
    }
    return lines.join('\n');
}

} // namespace epicycle
