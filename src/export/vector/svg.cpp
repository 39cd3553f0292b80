#include "export/formats.h"
#include "export/vector/storyboard.h"
#include "export/xml_text.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QXmlStreamWriter>

// Animated with SMIL, which needs no script and plays in an <img>. Each animated attribute also has its first
// value, so a viewer that plays nothing shows the first frame.
namespace epicycle {
namespace {

QString number(double value, int decimals = 6)
{
    return toQt(roundedText(value, decimals));
}

QString pathData(const QPainterPath& path, double magnification)
{
    const int decimals = magnification > 4 ? 5 : 2;
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += "MLC "[element.type] + number(element.x, decimals) + ' ' + number(element.y, decimals);
        if (element.isMoveTo())
            start = element;
        else if (QPointF(element) == start
                 && (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
            data += 'Z';
    }
    return data;
}

class SvgWriter {
public:
    SvgWriter(ExportJob& job, QIODevice& file)
        : m_job(job)
        , m_framing(job.framing())
        , m_board(makeStoryboard(job))
        , m_xml(&file)
    {
    }

    void write()
    {
        const QSize size = m_framing.size;
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(0);
        m_xml.writeStartDocument();
        begin("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                      {"width", number(size.width())},
                      {"height", number(size.height())},
                      {"viewBox", "0 0 " + number(size.width()) + ' ' + number(size.height())},
                      {"stroke-linejoin", "round"}});
        m_xml.writeTextElement("title", xmlText(m_job.title()));
        defineFigures();
        m_job.beginPhase(1);
        for (std::int64_t i = 0; i < std::ssize(m_board.layers); ++i) {
            enterJoint(m_board.layers[i].joint);
            writeLayer(m_board.layers[i]);
            m_job.advance(i + 1, std::ssize(m_board.layers));
        }
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;
    using ValueText = std::function<QString(const Keyframe&)>;

    using FigureKey = std::tuple<quint64, int, Paint>; ///< The figure, its flipbook frame and its paint.

    struct OpenJoint {
        JointIndex joint = noIndex;
        int groups = 0;
    };

    void begin(const QString& element, Attributes attributes = {})
    {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void end() { m_xml.writeEndElement(); }

    void writeColor(const QString& attribute, const QString& opacityAttribute, const QColor& color)
    {
        m_xml.writeAttribute(attribute, color.name());
        if (color.alpha() < 255)
            m_xml.writeAttribute(opacityAttribute, number(color.alphaF(), 4));
    }

    void defineFigures()
    {
        std::map<FigureKey, double> magnifications;
        for (const Layer& layer : m_board.layers) {
            if (layer.figure) {
                double& most = magnifications[keyOf(layer)];
                most = std::max(most, layer.magnification);
            }
        }
        begin("defs");
        for (const Layer& layer : m_board.layers) {
            m_job.stopIfCancelled();
            if (!layer.figure || m_figureIds.contains(keyOf(layer)))
                continue;
            const QString id = "figure" + QString::number(m_figureIds.size());
            m_figureIds[keyOf(layer)] = id;
            if (layer.figure->picture())
                defineImage(id, *layer.figure, layer.flipbookFrame);
            else
                defineOutline(id, *layer.figure, layer.paint, magnifications[keyOf(layer)]);
        }
        end();
    }

    static FigureKey keyOf(const Layer& layer)
    {
        return {layer.figure->serial(), layer.flipbookFrame, layer.paint};
    }

    void defineOutline(const QString& id, const Figure& figure, const Paint& paint, double magnification)
    {
        const QBrush brush = figure.brush(paint);
        const auto* gradient = static_cast<const QRadialGradient*>(brush.gradient());
        if (gradient) {
            begin("radialGradient", {{"id", id + "fill"},
                                     {"gradientUnits", "userSpaceOnUse"},
                                     {"cx", "0"},
                                     {"cy", "0"},
                                     {"r", number(gradient->radius())}});
            for (const auto& [offset, color] : gradient->stops()) {
                begin("stop", {{"offset", number(offset)}});
                writeColor("stop-color", "stop-opacity", color);
                end();
            }
            end();
        }
        begin("path", {{"id", id}, {"d", pathData(figure.outline(), magnification)}});
        if (gradient)
            m_xml.writeAttribute("fill", "url(#" + id + "fill)");
        else
            writeColor("fill", "fill-opacity", brush.color());
        if (figure.hasStroke()) {
            writeColor("stroke", "stroke-opacity", toQt(paint.stroke));
            m_xml.writeAttribute("stroke-width", number(figure.look().strokeWidth));
            m_xml.writeAttribute("stroke-linecap", "round");
        }
        end();
    }

    // The inner <svg> crops a vector flipbook to one frame. An SVG in an <image> runs no script.
    void defineImage(const QString& id, const Figure& figure, int frame)
    {
        const QRectF& box = figure.bounds();
        const auto& image = *figure.look().as<shape::Image>();
        const bool isVector = figure.picture()->isVector();
        begin("g", {{"id", id}});
        begin("svg", {{"x", number(box.x())},
                      {"y", number(box.y())},
                      {"width", number(box.width())},
                      {"height", number(box.height())}});
        begin("image",
              {{"x", number(isVector ? -frame * box.width() : 0)},
               {"width", number(isVector ? figure.picture()->size().width() : box.width())},
               {"height", number(box.height())},
               {"preserveAspectRatio", "none"},
               {"xlink:href", isVector ? svgDataUrl(image)
                                       : pngDataUrl(figure, frame, box.size().toSize().expandedTo({1, 1}))}});
        if (image.pixelArt)
            m_xml.writeAttribute("style", "image-rendering:pixelated");
        end();
        end();
        end();
    }

    QString svgDataUrl(const shape::Image& image) const
    {
        QFile file(m_job.library().fileOf(image));
        if (!file.open(QIODevice::ReadOnly))
            throw ExportError(
                ExportJob::tr("\"%1\" cannot be read: %2").arg(file.fileName(), file.errorString()));
        return "data:image/svg+xml;base64," + file.readAll().toBase64();
    }

    /// Closes and opens groups until they are the joint's chain. Neighbouring layers share what they can.
    void enterJoint(JointIndex joint)
    {
        std::vector<JointIndex> chain;
        for (; joint != noIndex; joint = m_board.joints[joint].parent)
            chain.push_back(joint);
        std::ranges::reverse(chain);
        const auto shared = static_cast<std::size_t>(
            std::ranges::mismatch(chain, m_open, {}, {}, &OpenJoint::joint).in1 - chain.begin());
        for (; m_open.size() > shared; m_open.pop_back()) {
            for (int i = 0; i < m_open.back().groups; ++i)
                end();
        }
        for (const JointIndex next : std::span(chain).subspan(shared))
            openJoint(next);
    }

    void openJoint(JointIndex index)
    {
        const Joint& joint = m_board.joints[index];
        m_open.push_back({index});
        QString constants;
        const auto beginGroup = [this](const QString& transform) {
            begin("g", {{"transform", transform}});
            ++m_open.back().groups;
        };
        const auto add = [&](const QString& type, const Track& track, const QString& identity,
                             const ValueText& textOf) {
            const QString first = textOf(track.keys.front());
            if (track.isConstant()) {
                constants += first == identity ? QString() : type + '(' + first + ')';
                return;
            }
            if (!constants.isEmpty())
                beginGroup(std::exchange(constants, {}));
            beginGroup(type + '(' + first + ')');
            begin("animateTransform", {{"attributeName", "transform"}, {"type", type}});
            finishAnimation(track, textOf);
        };
        add("translate", joint.x, "0", valueText);
        add("translate", joint.y, "0 0", [](const Keyframe& key) { return "0 " + valueText(key); });
        add("rotate", joint.rotation, "0", valueText);
        add("scale", joint.scaleKeys(), "1 1", [&joint](const Keyframe& key) {
            return number(joint.scaleAtKey(key).x) + ' ' + number(joint.scaleAtKey(key).y);
        });
        if (!constants.isEmpty())
            beginGroup(constants);
    }

    static QString valueText(const Keyframe& key) { return number(key.value); }

    void writeLayer(const Layer& layer)
    {
        if (layer.figure)
            begin("use", {{"xlink:href", '#' + m_figureIds.at(keyOf(layer))}});
        else
            begin("g", {{"fill", "none"}, {"stroke", toQt(trailOf(layer).color).name()}});
        if (layer.instance != noIndex)
            m_xml.writeAttribute("data-name",
                                 xmlText(toQt(m_job.scene().nodeOf(layer.instance).displayName())));
        if (layer.opacity != Track::constant(1))
            writeTracks({{"opacity", layer.opacity}});
        for (const Stroke& stroke : layer.strokes)
            writeStroke(stroke, trailOf(layer));
        end();
    }

    const Trail& trailOf(const Layer& layer) const { return m_job.scene().nodeOf(layer.instance).trail; }

    // One dash, as long as the path, slides onto it.
    void writeStroke(const Stroke& stroke, const Trail& trail)
    {
        begin("path", {{"d", pathData(stroke.path(), m_framing.zoom())}});
        if (stroke.drawn != Track::constant(1)) {
            m_xml.writeAttribute("pathLength", "100");
            m_xml.writeAttribute("stroke-dasharray", "100 200");
        }
        writeTracks({{"stroke-width", stroke.strength.scaled(trail.width)},
                     {"stroke-opacity", stroke.strength},
                     {"stroke-dashoffset", stroke.drawn.scaled(-100, 100)}});
        end();
    }

    void writeTracks(std::initializer_list<std::pair<const char*, Track>> tracks)
    {
        for (const auto& [attribute, track] : tracks)
            m_xml.writeAttribute(attribute, number(track.first()));
        for (const auto& [attribute, track] : tracks) {
            if (!track.isConstant()) {
                begin("animate", {{"attributeName", attribute}});
                finishAnimation(track, valueText);
            }
        }
    }

    // Among curves, SMIL has no hold; two values at one time make the jump.
    void finishAnimation(const Track& track, const ValueText& textOf)
    {
        using Curve = Keyframe::Curve;
        const auto curves = std::span(track.keys).first(track.keys.size() - 1);
        const bool onlyHolds =
            std::ranges::all_of(curves, [](const Keyframe& key) { return key.curve == Curve::Hold; });
        const bool hasEases = std::ranges::find(curves, Curve::Eased, &Keyframe::curve) != curves.end();
        const QString straight = "0 0 1 1";
        QStringList times;
        QStringList values;
        QStringList splines;
        const auto add = [&](double time, const Keyframe& key, const QString& spline) {
            times << number(std::clamp(time / m_framing.duration(), 0.0, 1.0), 8);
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
            add(m_framing.duration(), track.keys.back(), straight);
        splines.removeLast();

        m_xml.writeAttribute("dur", number(m_framing.duration()) + 's');
        if (m_job.scene().settings().loop)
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

    ExportJob& m_job;
    const Framing& m_framing;
    Storyboard m_board;
    QXmlStreamWriter m_xml;
    std::map<FigureKey, QString> m_figureIds;
    std::vector<OpenJoint> m_open;
};

void write(ExportJob& job)
{
    job.staging().write(job.fileName(), [&job](QIODevice& file) { SvgWriter(job, file).write(); });
    job.commitFile();
}

} // namespace

const ExportFormat svgFormat{.name = "svg",
                             .label = "Animated SVG",
                             .ending = "svg",
                             .write = write,
                             .hasKeyframes = true,
                             .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
