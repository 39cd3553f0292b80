#pragma once

#include "model/action_type.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// Every colour and size of the editor, for QML and for what C++ paints.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor window MEMBER window CONSTANT)
    Q_PROPERTY(QColor backdrop MEMBER backdrop CONSTANT)
    Q_PROPERTY(QColor panel MEMBER panel CONSTANT)
    Q_PROPERTY(QColor field MEMBER field CONSTANT)
    Q_PROPERTY(QColor hover MEMBER hover CONSTANT)
    Q_PROPERTY(QColor line MEMBER line CONSTANT)
    Q_PROPERTY(QColor selected MEMBER selected CONSTANT)
    Q_PROPERTY(QColor text MEMBER text CONSTANT)
    Q_PROPERTY(QColor dimText MEMBER dimText CONSTANT)
    Q_PROPERTY(QColor disabledText MEMBER disabledText CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT)
    Q_PROPERTY(QColor spikeBall MEMBER spikeBall CONSTANT)
    Q_PROPERTY(QColor orbit MEMBER orbit CONSTANT)
    Q_PROPERTY(QColor otherAction MEMBER otherAction CONSTANT)
    Q_PROPERTY(QColor key MEMBER key CONSTANT)
    Q_PROPERTY(QColor warning MEMBER warning CONSTANT)
    Q_PROPERTY(QColor danger MEMBER danger CONSTANT)
    Q_PROPERTY(int fontSize MEMBER fontSize CONSTANT)
    Q_PROPERTY(int smallFontSize MEMBER smallFontSize CONSTANT)
    Q_PROPERTY(int titleFontSize MEMBER titleFontSize CONSTANT)
    Q_PROPERTY(int controlHeight MEMBER controlHeight CONSTANT)
    Q_PROPERTY(int rowHeight MEMBER rowHeight CONSTANT)
    Q_PROPERTY(int laneHeight MEMBER laneHeight CONSTANT)
    Q_PROPERTY(int iconSize MEMBER iconSize CONSTANT)
    Q_PROPERTY(int radius MEMBER radius CONSTANT)
    Q_PROPERTY(int gap MEMBER gap CONSTANT)
    Q_PROPERTY(int margin MEMBER margin CONSTANT)
    Q_PROPERTY(int labelWidth MEMBER labelWidth CONSTANT)

public:
    static constexpr QColor window{0x14, 0x16, 0x1c};
    static constexpr QColor backdrop{0x10, 0x12, 0x18};
    static constexpr QColor panel{0x1c, 0x1f, 0x27};
    static constexpr QColor field{0x27, 0x2b, 0x36};
    static constexpr QColor hover{0x31, 0x36, 0x44};
    static constexpr QColor line{0x31, 0x36, 0x44};
    static constexpr QColor selected{0x28, 0x3d, 0x5a};
    static constexpr QColor text{0xe6, 0xe8, 0xee};
    static constexpr QColor dimText{0x9a, 0xa1, 0xb2};
    static constexpr QColor disabledText{0x63, 0x6a, 0x7c};
    static constexpr QColor accent{0x5a, 0xa9, 0xff};
    static constexpr QColor spikeBall{0xff, 0x8a, 0x5c};
    static constexpr QColor orbit{0x4f, 0xd1, 0xb0};
    static constexpr QColor otherAction{0xb4, 0x97, 0xff};
    static constexpr QColor key{0xf2, 0x8f, 0xb8};
    static constexpr QColor warning{0xff, 0xd1, 0x66};
    static constexpr QColor danger{0xff, 0x6b, 0x81};

    static constexpr int fontSize = 13;
    static constexpr int smallFontSize = 11;
    static constexpr int titleFontSize = 15;
    static constexpr int controlHeight = 26;
    static constexpr int rowHeight = 28;
    static constexpr int laneHeight = 22;
    static constexpr int iconSize = 18;
    static constexpr int radius = 5;
    static constexpr int gap = 6;
    static constexpr int margin = 12;
    static constexpr int labelWidth = 92;

    static QColor colorOf(ClipColor color)
    {
        return std::array{otherAction, accent, spikeBall, orbit, warning}.at(static_cast<std::size_t>(color));
    }

    Q_INVOKABLE static QColor faded(QColor color, float alpha)
    {
        color.setAlphaF(alpha);
        return color;
    }
};

} // namespace epicycle
