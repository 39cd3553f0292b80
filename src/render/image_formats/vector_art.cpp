#include "render/image_formats/vector_art.h"

#include "render/image_formats/rsvg.h"
#include "render/image_formats/svg_reader.h"

#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtMath>

namespace epicycle {
namespace {

/// An element of what rsvg-convert writes: an SVG with all styles, shapes, texts and references resolved.
struct Element {
    QString name;
    QHash<QString, QString> values; ///< Its attributes, and the entries of its style.
    std::vector<Element> children;

    QString operator[](const QString& key) const { return values.value(key); }
    double number(const QString& key, double otherwise = 0) const
    {
        return values.contains(key) ? values[key].toDouble() : otherwise;
    }

    static Element read(QXmlStreamReader& xml)
    {
        Element element{.name = xml.name().toString()};
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            element.values.insert(attribute.name().toString(), attribute.value().toString());
        for (const QString& entry : element["style"].split(';', Qt::SkipEmptyParts))
            element.values.insert(entry.section(':', 0, 0).trimmed(), entry.section(':', 1).trimmed());
        while (xml.readNextStartElement())
            element.children.push_back(read(xml));
        return element;
    }
};

QList<double> numbersIn(const QString& text)
{
    static const QRegularExpression number(R"(-?[\d.]+(e-?\d+)?)");
    QList<double> numbers;
    for (const auto& match : number.globalMatch(text))
        numbers << match.captured().toDouble();
    return numbers;
}

QTransform transformOf(const QString& text)
{
    const QList<double> m = numbersIn(text);
    return m.size() == 6 ? QTransform(m[0], m[1], m[2], m[3], m[4], m[5]) : QTransform();
}

QColor colorOf(const QString& percentages, double opacity)
{
    const QList<double> rgb = numbersIn(percentages);
    const auto share = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
    return QColor::fromRgbF(share(rgb.value(0) / 100), share(rgb.value(1) / 100), share(rgb.value(2) / 100),
                            share(opacity));
}

QPainterPath pathOf(const Element& element)
{
    QPainterPath path;
    if (element.name == "rect")
        path.addRect(element.number("x"), element.number("y"), element.number("width"),
                     element.number("height"));
    const QStringList words = element["d"].split(' ', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < words.size(); ++i) {
        const auto point = [&](qsizetype n) {
            return QPointF(words.value(i + 2 * n + 1).toDouble(), words.value(i + 2 * n + 2).toDouble());
        };
        if (words[i] == "M" && i + 3 < words.size())
            path.moveTo(point(0));
        else if (words[i] == "L")
            path.lineTo(point(0)
                        + QPointF(point(0) == path.currentPosition() ? 1e-3 : 0, 0)); // Qt would drop a dot.
        else if (words[i] == "C")
            path.cubicTo(point(0), point(1), point(2));
        else if (words[i] == "Z")
            path.closeSubpath();
    }
    path.setFillRule(element["fill-rule"] == "evenodd" ? Qt::OddEvenFill : Qt::WindingFill);
    return path;
}

QPen penOf(const Element& element)
{
    static const QHash<QString, Qt::PenCapStyle> caps{{"round", Qt::RoundCap}, {"square", Qt::SquareCap}};
    static const QHash<QString, Qt::PenJoinStyle> joins{{"round", Qt::RoundJoin}, {"bevel", Qt::BevelJoin}};
    QPen pen(Qt::black, element.number("stroke-width", 1), Qt::SolidLine,
             caps.value(element["stroke-linecap"], Qt::FlatCap),
             joins.value(element["stroke-linejoin"], Qt::SvgMiterJoin));
    pen.setMiterLimit(element.number("stroke-miterlimit", 4));
    if (QList<double> dashes = numbersIn(element["stroke-dasharray"]); !dashes.isEmpty()) {
        for (double& dash : dashes)
            dash /= pen.widthF();
        pen.setDashPattern(dashes + dashes);
        pen.setDashOffset(element.number("stroke-dashoffset") / pen.widthF());
    }
    return pen;
}

bool isUniform(const QTransform& t)
{
    const QPointF x(t.m11(), t.m12());
    const QPointF y(t.m21(), t.m22());
    const double square = QPointF::dotProduct(x, x);
    return std::abs(QPointF::dotProduct(y, y) - square) + std::abs(QPointF::dotProduct(x, y))
           <= 0.01 * square;
}

QTransform frameOf(const VectorShape& shape)
{
    return QTransform().rotate(shape.turn).scale(1, shape.squash);
}

/// Takes the paths, and passes over clips, filters and all else.
class Collector {
public:
    VectorArt collect(const Element& root, const QTransform& toPicture)
    {
        index(root);
        add(root, toPicture, 1);
        return std::move(m_art);
    }

private:
    void index(const Element& element)
    {
        m_byId.insert(element["id"], &element);
        for (const Element& child : element.children)
            index(child);
    }

    const Element* target(const QString& reference) const
    {
        return reference.contains('#') ? m_byId.value(reference.section('#', 1).remove(')')) : nullptr;
    }

    // A group's opacity comes as a mask of one faint rectangle.
    static double opacityOfMask(const Element* mask)
    {
        while (mask && !mask->children.empty())
            mask = &mask->children.front();
        return mask ? mask->number("fill-opacity", 1) : 1;
    }

    void add(const Element& element, QTransform transform, double opacity)
    {
        transform = transformOf(element["transform"]) * transform;
        opacity *= opacityOfMask(target(element["mask"]));
        if (element.name == "svg" || element.name == "g") {
            for (const Element& child : element.children)
                add(child, transform, opacity);
        } else if (const Element* used = target(element["href"]); used && element.name == "use") {
            add(*used, QTransform::fromTranslate(element.number("x"), element.number("y")) * transform,
                opacity);
        } else if (element.name == "path" || element.name == "rect") {
            for (const QString& kind : {QStringLiteral("fill"), QStringLiteral("stroke")}) {
                if (!element[kind].isEmpty() && element[kind] != "none")
                    addShape(element, kind, transform, opacity * element.number(kind + "-opacity", 1));
            }
        }
    }

    void addShape(const Element& element, const QString& kind, const QTransform& transform, double opacity)
    {
        VectorShape shape{.path = pathOf(element), .brush = colorOf(element[kind], opacity)};
        if (const Element* gradient = target(element[kind]))
            setGradient(shape, *gradient, transformOf((*gradient)["gradientTransform"]) * transform, opacity);
        const QTransform toFrame = transform * frameOf(shape).inverted();
        if (const QPen pen = penOf(element);
            kind == "stroke" && pen.style() == Qt::SolidLine && isUniform(toFrame) && shape.squash == 1) {
            shape.pen = pen;
            shape.pen.setWidthF(pen.widthF() * std::sqrt(std::abs(toFrame.determinant())));
        } else if (kind == "stroke") {
            QPainterPathStroker stroker(pen);
            stroker.setCurveThreshold(0.01);
            shape.path = stroker.createStroke(shape.path);
        }
        shape.path = toFrame.map(shape.path);
        if (!shape.path.isEmpty())
            m_art.push_back(std::move(shape));
    }

    static void setGradient(VectorShape& shape, const Element& element, const QTransform& t, double opacity)
    {
        const auto point = [&](const QString& x, const QString& y) {
            return QPointF(element.number(x), element.number(y));
        };
        QGradient gradient;
        if (element.name == "linearGradient") {
            // Under a skew, the lines of one colour are no longer square to the gradient's own line.
            const QLineF own(point("x1", "y1"), point("x2", "y2"));
            const QLineF way = t.map(own.normalVector()).normalVector().unitVector();
            const QPointF unit(way.dx(), way.dy());
            gradient = QLinearGradient(
                way.p1(), way.p1() + unit * QPointF::dotProduct(t.map(own.p2()) - way.p1(), unit));
        } else if (element.name == "radialGradient") {
            // The axes of the ellipse that the transform makes of a circle.
            const double xx = t.m11() * t.m11() + t.m21() * t.m21();
            const double yy = t.m12() * t.m12() + t.m22() * t.m22();
            const double xy = t.m11() * t.m12() + t.m21() * t.m22();
            const double longest = std::sqrt((xx + yy) / 2 + std::hypot((xx - yy) / 2, xy));
            if (!isUniform(t)) {
                shape.squash = std::abs(t.determinant()) / (longest * longest);
                shape.turn = qRadiansToDegrees(std::atan2(2 * xy, xx - yy) / 2);
            }
            const QTransform toFrame = t * frameOf(shape).inverted();
            gradient = QRadialGradient(toFrame.map(point("cx", "cy")), longest * element.number("r"),
                                       toFrame.map(point("fx", "fy")));
        } else {
            return;
        }
        // Qt keeps only one of the stops at an offset.
        double offset = -1;
        for (const Element& stop : element.children) {
            offset = std::max(offset + 1e-4, stop.number("offset") * 0.99);
            gradient.setColorAt(std::min(offset / 0.99, 1.0),
                                colorOf(stop["stop-color"], opacity * stop.number("stop-opacity", 1)));
        }
        gradient.setInterpolationMode(QGradient::ComponentInterpolation);
        shape.brush = gradient;
    }

    QHash<QString, const Element*> m_byId;
    VectorArt m_art;
};

/// They may differ along edges, where two rasterisers never agree.
bool looksLike(const VectorArt& art, QSizeF size, const QImage& wanted)
{
    QImage drawn(wanted.size(), QImage::Format_ARGB32_Premultiplied);
    drawn.fill(Qt::transparent);
    {
        QPainter painter(&drawn);
        painter.setRenderHint(QPainter::Antialiasing);
        // Qt strokes a curve only to within a share of the path's own unit, which a small icon would show.
        const double fineness = drawn.width() / size.width();
        const QTransform finer = QTransform::fromScale(fineness, fineness);
        for (const VectorShape& shape : art) {
            painter.setTransform(frameOf(shape)
                                 * QTransform::fromScale(1, drawn.height() / size.height() / fineness));
            QBrush brush = shape.brush;
            brush.setTransform(brush.transform() * finer);
            QPen pen = shape.pen;
            pen.setBrush(brush);
            pen.setWidthF(pen.widthF() * fineness);
            if (pen.style() == Qt::NoPen)
                painter.fillPath(finer.map(shape.path), brush);
            else
                painter.strokePath(finer.map(shape.path), pen);
        }
    }
    const auto shrunk = [](const QImage& image) {
        return image.scaled((image.size() / 4).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation);
    };
    const QImage a = shrunk(drawn);
    const QImage b = shrunk(wanted);
    qsizetype clearlyOff = 0;
    qsizetype slightlyOff = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
        const int gap = std::abs(a.constBits()[i] - b.constBits()[i]);
        clearlyOff += gap > 64 ? 1 : 0;
        slightlyOff += gap > 12 ? 1 : 0;
    }
    return 2000 * clearlyOff <= a.sizeInBytes() && 100 * slightlyOff <= a.sizeInBytes();
}

} // namespace

std::optional<VectorArt> vectorArtOf(const QString& svgFile, QSizeF size)
{
    constexpr double side = 512;
    constexpr qsizetype mostBytes = 2 << 20; // Past that, pixels are smaller and quicker to play.
    const QSize pixels = svgPixelsAt(size, side / std::max(size.width(), size.height()));
    try {
        const QByteArray simplified = runRsvg(svgFile, "svg", pixels);
        QXmlStreamReader xml(simplified);
        if (simplified.size() > mostBytes || simplified.contains("<image") || !xml.readNextStartElement())
            return std::nullopt;
        const Element root = Element::read(xml);
        const QList<double> box = numbersIn(root["viewBox"]);
        VectorArt art = Collector().collect(
            root, QTransform::fromScale(size.width() / box.value(2, 1), size.height() / box.value(3, 1)));
        return looksLike(art, size, drawSvg(svgFile, pixels)) ? std::optional(std::move(art)) : std::nullopt;
    } catch (const ImageFault&) {
        return std::nullopt;
    }
}

} // namespace epicycle
