#pragma once

#include "export/baking/keyframes.h"

#include <QXmlStreamWriter>

namespace epicycle {

/// Writes SVG elements whose attributes follow tracks. SMIL needs no script and plays in an <img>. Each
/// animated attribute also has its first value, so a viewer that plays nothing shows the first frame.
class SmilWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;
    using ValueText = std::function<QString(const Keyframe&)>;

    static QString number(double value, int decimals = 6);
    static QString valueText(const Keyframe& key) { return number(key.value); }

    struct TrackedAttribute {
        QString name;
        Track track;
        ValueText textOf = valueText;
        bool isRough = false; ///< Its times may be out by a fortieth of a millisecond.
    };

    /// When the tracks play.
    struct Clock {
        double begin = 0;
        double duration = 0;
        bool loops = false;
    };

    explicit SmilWriter(QIODevice& file);

    void setClock(Clock clock) { m_clock = clock; }
    const Clock& clock() const { return m_clock; }

    QXmlStreamWriter& xml() { return m_xml; }
    void begin(const QString& element, Attributes attributes = {});
    void end() { m_xml.writeEndElement(); }

    /// These must be the open element's last attributes.
    void writeTracks(const std::vector<TrackedAttribute>& attributes);

    /// Completes and ends an animation element that has been begun.
    void finishAnimation(const Track& track, const ValueText& textOf, bool isRough = false);

private:
    QXmlStreamWriter m_xml;
    Clock m_clock;
};

} // namespace epicycle
