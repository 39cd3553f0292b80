#pragma once

#include "model/looks/shapes.h"

#include <QPainterPath>
#include <QRawFont>
#include <QTransform>

namespace epicycle {

/// A text's glyphs in their places about its origin, with y down.
class TextLayout {
public:
    explicit TextLayout(const shape::Text& text);

    /// Of all glyphs but those in colour. If it is `united`, a stroke does not cross where they overlap.
    QPainterPath outline(bool united) const;

    /// Of the glyphs that have colours of their own, such as emoji. Empty if there are none.
    QRectF colorGlyphBounds() const;
    void paintColorGlyphs(QPainter& painter) const;

    /// Those that no font on this machine has, each once.
    static QStringList missingCharacters(const shape::Text& text);
    static bool lacksFont(const shape::Text& text);

private:
    struct Glyph {
        QRawFont font;
        quint32 index = 0;
        QTransform place; ///< From the glyph's own space to the layout's.
    };

    void addLine(const QString& line, const QFont& font, double baseline, double radius);

    double m_scale; ///< From the layout's size to the text's.
    std::vector<Glyph> m_outlined;
    std::vector<Glyph> m_colored;
};

} // namespace epicycle
