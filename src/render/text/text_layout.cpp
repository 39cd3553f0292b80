#include "render/text/text_layout.h"

#include "render/painting/layers.h"
#include "render/qt_conversions.h"
#include "render/text/fonts.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <set>
#include <span>

namespace epicycle {
namespace {

// Text is laid out large and unhinted, then scaled, so that its shape is the same at every size and on every
// screen.
constexpr int layoutSize = 256;

QFont fontOf(const shape::Text& text)
{
    QFont font;
    font.setFamilies({text.font.empty() ? bundledFontFamily() : toQt(text.font), bundledFontFamily()});
    font.setPixelSize(layoutSize);
    font.setWeight(text.bold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    if (text.tracking != 0 && text.size > 0)
        font.setLetterSpacing(QFont::AbsoluteSpacing,
                              std::clamp(text.tracking / text.size, -1.0, 50.0) * layoutSize);
    return font;
}

bool hasColors(const QRawFont& font)
{
    return std::ranges::any_of(std::array{"CBLC", "CPAL", "sbix"},
                               [&font](const char* table) { return !font.fontTable(table).isEmpty(); });
}

// Qt would take an emoji from the first font that has it, which is often one with plain outlines.
QList<QTextLayout::FormatRange> emojiIn(const QString& line, QFont font)
{
    static const QRegularExpression emoji(R"((?=\p{Emoji_Presentation}(?!\x{FE0E})|.\x{FE0F})\X)");
    font.setFamilies(QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"}
                     + font.families());
    QTextCharFormat format;
    format.setFont(font);
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : emoji.globalMatch(line))
        ranges.append(
            {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format});
    return ranges;
}

/// About a glyph's origin, with room for any that is in colour.
constexpr QRect colorGlyphBox(-layoutSize / 16, -layoutSize, layoutSize * 11 / 8, layoutSize * 21 / 16);

// QPainterPath::simplified leaves the ways round to chance, and everything here fills by the winding rule.
QPainterPath withoutOverlaps(const QPainterPath& path)
{
    const QList<QPolygonF> rings = path.simplified().toSubpathPolygons();
    QPainterPath united;
    for (QPolygonF ring : rings) {
        const QPointF onIt = (ring[0] + ring[1]) / 2;
        const auto depth = std::ranges::count_if(rings, [&](const QPolygonF& other) {
            return other != ring && other.containsPoint(onIt, Qt::OddEvenFill);
        });
        double area = 0;
        for (qsizetype i = 1; i < ring.size(); ++i)
            area += ring[i - 1].x() * ring[i].y() - ring[i].x() * ring[i - 1].y();
        if ((area > 0) != (depth % 2 == 0))
            std::ranges::reverse(ring);
        united.addPolygon(ring);
        united.closeSubpath();
    }
    return united;
}

} // namespace

TextLayout::TextLayout(const shape::Text& text)
    : m_scale(text.size / layoutSize)
{
    const QFont font = fontOf(text);
    const QFontMetricsF metrics(font);
    const QStringList lines = toQt(text.text).split('\n');
    double baseline =
        (metrics.capHeight() - static_cast<double>(lines.size() - 1) * metrics.lineSpacing()) / 2;
    for (const QString& line : lines) {
        addLine(line, font, baseline, text.size > 0 ? text.bend / m_scale : 0);
        baseline += metrics.lineSpacing();
    }
}

void TextLayout::addLine(const QString& line, const QFont& font, double baseline, double radius)
{
    const QFontMetricsF metrics(font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout(line, font);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.setFormats(emojiIn(line, font));
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();
    const QPointF start(-(laidOut.horizontalAdvance()
                          - (font.letterSpacingType() == QFont::AbsoluteSpacing ? font.letterSpacing() : 0))
                            / 2,
                        baseline - laidOut.ascent());
    // A bent line keeps its spacing at half the height of its capitals.
    const double middle = baseline - metrics.capHeight() / 2;
    const double arm = radius - middle;
    QList<QGlyphRun> runs = layout.glyphRuns();
    // They come in the order of a hash.
    std::ranges::sort(runs, {}, [](const QGlyphRun& run) { return run.positions().value(0).x(); });
    for (const QGlyphRun& run : std::as_const(runs)) {
        const QRawFont raw = run.rawFont();
        std::vector<Glyph>& glyphs = hasColors(raw) ? m_colored : m_outlined;
        const QList<quint32> indices = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        const QList<QPointF> advances = raw.advancesForGlyphIndexes(indices);
        for (qsizetype i = 0; i < indices.size(); ++i) {
            const QPointF origin = start + positions[i];
            QTransform place;
            if (radius != 0 && arm != 0) {
                const double centre =
                    origin.x()
                    + (advances[i].x() > 0 ? advances[i].x() / 2 : raw.boundingRect(indices[i]).center().x());
                place.rotateRadians(centre / arm).translate(-centre, -radius);
            }
            glyphs.push_back({raw, indices[i], place.translate(origin.x(), origin.y())});
        }
    }
}

QPainterPath TextLayout::outline(bool united) const
{
    constexpr std::size_t neighbours = 4; // Marks may come between two letters that join.
    QPainterPath path;
    // A word at a time, since uniting costs more than its share for a longer path.
    std::vector<QPainterPath> word;
    bool overlaps = false;
    const auto finishWord = [&] {
        QPainterPath whole;
        whole.setFillRule(Qt::WindingFill);
        for (const QPainterPath& letter : std::exchange(word, {}))
            whole.addPath(letter);
        path.addPath(std::exchange(overlaps, false) ? withoutOverlaps(whole) : whole);
    };
    for (const Glyph& glyph : m_outlined) {
        const QPainterPath own = glyph.place.map(glyph.font.pathForGlyph(glyph.index));
        for (const QPainterPath& other : std::span(word).last(std::min(word.size(), united ? neighbours : 0)))
            overlaps = overlaps || own.intersects(other);
        word.push_back(own);
        if (own.isEmpty())
            finishWord();
    }
    finishWord();
    path.setFillRule(Qt::WindingFill);
    return QTransform::fromScale(m_scale, m_scale).map(path);
}

QRectF TextLayout::colorGlyphBounds() const
{
    QRectF bounds;
    for (const Glyph& glyph : m_colored)
        bounds |= (glyph.place * QTransform::fromScale(m_scale, m_scale)).mapRect(QRectF(colorGlyphBox));
    return bounds;
}

// Each goes by way of an image, since Qt cannot turn a glyph that is a bitmap.
void TextLayout::paintColorGlyphs(QPainter& painter) const
{
    const QTransform base = QTransform::fromScale(m_scale, m_scale) * painter.transform();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Glyph& glyph : m_colored) {
        QGlyphRun run;
        run.setRawFont(glyph.font);
        run.setGlyphIndexes({glyph.index});
        run.setPositions({QPointF()});
        QImage image = clearImage(colorGlyphBox.size());
        QPainter(&image).drawGlyphRun(-colorGlyphBox.topLeft(), run);
        painter.setTransform(glyph.place * base);
        painter.drawImage(colorGlyphBox.topLeft(), image);
    }
    painter.restore();
}

QStringList TextLayout::missingCharacters(const shape::Text& text)
{
    const QFontMetrics metrics(fontOf(text));
    const QList<uint> points = toQt(text.text).toUcs4();
    QStringList missing;
    for (const char32_t point : std::set<char32_t>(points.begin(), points.end())) {
        const bool isSelector = (point >= 0xfe00 && point <= 0xfe0f) || point >= 0xe0000;
        if (QChar::isPrint(point) && !QChar::isSpace(point) && !isSelector && !metrics.inFontUcs4(point))
            missing << QString::fromUcs4(&point, 1);
    }
    return missing;
}

bool TextLayout::lacksFont(const shape::Text& text)
{
    return !text.font.empty() && toQt(text.font) != bundledFontFamily()
           && !QFontDatabase::hasFamily(toQt(text.font));
}

} // namespace epicycle
