#include "export/svg/svg.h"

#include "export/files/xml_text.h"
#include "export/formats.h"
#include "export/svg/smil_writer.h"
#include "export/svg/svg_looks.h"
#include "export/svg/svg_shape_writer.h"
#include "export/vector/storyboard.h"
#include "render/qt_conversions.h"

#include <QXmlStreamWriter>

namespace epicycle {
namespace {

class SvgWriter : private SvgShapeWriter {
public:
    SvgWriter(ExportJob& job, QIODevice& file)
        : SvgShapeWriter(file)
        , m_job(job)
        , m_framing(job.framing())

    {
    }

    void write()
    {
        const QSize size = m_framing.size;
        begin("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                      {"width", number(size.width())},
                      {"height", number(size.height())},
                      {"viewBox", "0 0 " + number(size.width()) + ' ' + number(size.height())},
                      {"stroke-linejoin", "round"}});
        xml().writeTextElement("title", xmlText(m_job.title()));
        // This changes nothing that is seen. It keeps what inherits an animated value out of Chromium's style
        // cache, which would gain an entry for each on every frame, and search them one by one.
        xml().writeTextElement("style", "animate,path[pathLength]{content:attr(id)}");
        m_job.beginPhase(1);
        if (m_framing.introFrames == 0) {
            // There is only one, but this gives it the phases of progress that a part has.
            m_job.forEachAnimation([this](std::size_t /*part*/) { writePart(0); });
        } else {
            writeIntroAndLoop();
        }
        xml().writeEndDocument();
    }

private:
    using FigureKey = std::tuple<quint64, int, Paint,
                                 const Drawing*>; ///< The figure, its flipbook frame, its paint and any keys.

    using SharedKey = std::pair<const SharedMotion*, int>;

    struct Embedded {
        QString id;
        int width = 0;
    };

    struct OpenJoint {
        JointIndex joint = noIndex;
        int groups = 0;
    };

    // SMIL repeats only from an animation's start, so the two are separate groups, of which one shows at a
    // time.
    void writeIntroAndLoop()
    {
        const double intro = static_cast<double>(m_framing.introFrames) / m_framing.fps;
        std::array parts{m_job.request(), m_job.request()};
        parts[0].options.to = parts[1].options.from = m_framing.timeOf(m_framing.introFrames);
        m_job.forEachPart(parts, [&](std::size_t part) {
            const bool isIntro = part == 0;
            begin("g", {{"id", isIntro ? "intro" : "loop"}, {"display", isIntro ? "inline" : "none"}});
            begin("set", {{"attributeName", "display"},
                          {"to", isIntro ? "none" : "inline"},
                          {"begin", number(intro) + 's'}});
            end();
            writePart(isIntro ? 0 : intro);
            end();
        });
    }

    void writePart(double begins)
    {
        setClock({begins, m_framing.duration(), m_framing.loops});
        m_board = makeStoryboard(m_job, VectorFormat::Svg);
        m_figureIds.clear();
        m_legIds.clear();
        m_pieceIds.clear();
        m_sharedIds.clear();
        defineFigures();
        m_job.beginPhase(1);
        for (std::int64_t i = 0; i < std::ssize(m_board.layers); ++i) {
            enterJoint(m_board.layers[i].joint);
            writeLayer(m_board.layers[i]);
            m_job.advance(i + 1, std::ssize(m_board.layers));
        }
        enterJoint(noIndex);
    }

    void defineFigures()
    {
        std::map<quint64, double> magnifications; // By figure, since its tints share one picture.
        for (const Layer& layer : m_board.layers) {
            if (layer.figure) {
                double& most = magnifications[layer.figure->serial()];
                most = std::max(most, layer.magnification);
            }
        }
        begin("defs");
        for (const Layer& layer : m_board.layers) {
            m_job.stopIfCancelled();
            if (!layer.figure && !m_legIds.contains(layer.trail.leg.get()))
                defineLeg(m_legIds[layer.trail.leg.get()] = newId("leg"), *layer.trail.leg, m_framing.zoom());
            if (!layer.figure || m_figureIds.contains(keyOf(layer)))
                continue;
            const QString id = newId("figure");
            m_figureIds[keyOf(layer)] = id;
            if (const Drawing drawing = layer.drawing(); drawing.isDashed() && drawing.isTrimmed())
                m_job.warn(ExportJob::tr("SVG trims a dashed stroke with a mask, so a dash at either end may "
                                         "be cut differently"),
                           m_job.scene().instances()[layer.instance].node);
            if (layer.figure->isPicture())
                defineTintedImage(id, layer, magnifications[layer.figure->serial()]);
            else
                defineOutline(id, layer.drawing(), magnifications[layer.figure->serial()]);
        }
        for (const Layer& layer : m_board.layers) {
            if (isShared(layer) && !m_sharedIds.contains(sharedKeyOf(layer)))
                defineShared(m_sharedIds[sharedKeyOf(layer)] = newId("shared"), layer);
        }
        end();
    }

    static bool isShared(const Layer& layer) { return layer.motion || layer.sharedFade != noIndex; }
    static SharedKey sharedKeyOf(const Layer& layer) { return {layer.motion.get(), layer.sharedFade}; }

    void defineShared(const QString& id, const Layer& layer)
    {
        begin("g", {{"id", id}});
        if (layer.sharedFade != noIndex)
            writeTracks({{"opacity", layer.opacity}});
        int groups = 0;
        for (const Joint& joint : layer.motion ? layer.motion->joints : std::vector<Joint>())
            groups += openGroups(joint);
        begin("use", {{"xlink:href", '#' + m_figureIds.at(keyOf(layer))}});
        for (int i = 0; i < groups + 2; ++i)
            end();
    }

    QString newId(const char* kind) { return kind + QString::number(m_idCount++); }

    static FigureKey keyOf(const Layer& layer)
    {
        return {layer.figure->serial(), layer.flipbookFrame, layer.paint, layer.keyed.get()};
    }

    static bool isVectorImage(const Figure& figure)
    {
        return figure.picture() && canBeEmbedded(*figure.picture());
    }

    /// Each picture is embedded once, however many tints it has.
    void defineTintedImage(const QString& id, const Layer& layer, double magnification)
    {
        Embedded& picture = m_pictures[{layer.figure->serial(), layer.flipbookFrame}];
        // A loop may need more pixels than its intro had.
        if (const int width =
                isVectorImage(*layer.figure) ? 1 : embeddedSize(*layer.figure, false, magnification).width();
            width > picture.width) {
            picture = {id + "picture", width};
            defineImage(picture.id, *layer.figure, layer.flipbookFrame, magnification);
        }
        const std::optional<ColorTrack> tint =
            layer.keyed || layer.paint.fill != Color{} ? layer.drawing().fill : std::nullopt;
        if (tint) {
            begin("filter", {{"id", id + "tint"}, {"color-interpolation-filters", "sRGB"}});
            begin("feColorMatrix", {{"type", "matrix"}});
            writeTracks({{"values", tint->rgb.track, [&tint](const Keyframe& key) {
                              const std::vector<double>& rgb = tint->rgb.rowAt(key);
                              return QStringLiteral("%1 0 0 0 0 0 %2 0 0 0 0 0 %3 0 0 0 0 0 1 0")
                                  .arg(number(rgb[0], 4), number(rgb[1], 4), number(rgb[2], 4));
                          }}});
            end();
            end();
        }
        begin("use", {{"id", id}, {"xlink:href", '#' + picture.id}});
        if (tint) {
            xml().writeAttribute("filter", "url(#" + id + "tint)");
            writeTracks({{"opacity", tint->opacity}});
        }
        end();
    }

    // The inner <svg> crops a vector flipbook to one frame. An SVG in an <image> runs no script.
    void defineImage(const QString& id, const Figure& figure, int frame, double magnification)
    {
        const QRectF& box = figure.bounds();
        const bool isVector = isVectorImage(figure);
        const QRectF place = isVector ? QRectF(-figure.cellOf(frame).topLeft(), figure.picture()->size())
                                      : QRectF({}, box.size());
        begin("g", {{"id", id}});
        begin("svg", {{"x", number(box.x())},
                      {"y", number(box.y())},
                      {"width", number(box.width())},
                      {"height", number(box.height())}});
        begin("image", {{"x", number(place.x())},
                        {"y", number(place.y())},
                        {"width", number(place.width())},
                        {"height", number(place.height())},
                        {"preserveAspectRatio", "none"},
                        {"xlink:href",
                         isVector ? svgDataUrl(*figure.look().as<shape::Image>())
                                  : pngDataUrl(figure, frame, embeddedSize(figure, false, magnification))}});
        if (figure.isPixelArt())
            xml().writeAttribute("style", "image-rendering:pixelated");
        if (isVector && figure.isSilhouette())
            xml().writeAttribute("filter", "brightness(0) invert(1)");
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
            m_open.push_back({next, openGroups(m_board.joints[next])});
    }

    /// Returns how many.
    int openGroups(const Joint& joint)
    {
        int groups = 0;
        QString constants;
        const auto beginGroup = [&](const QString& transform) {
            begin("g", {{"transform", transform}});
            ++groups;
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
        if (joint.movesInStep()) {
            add("translate", joint.x, "0 0", [&joint](const Keyframe& key) {
                return valueText(key) + ' ' + number(joint.y.at(key.time));
            });
        } else {
            add("translate", joint.x, "0", valueText);
            add("translate", joint.y, "0 0", [](const Keyframe& key) { return "0 " + valueText(key); });
        }
        add("rotate", joint.rotation, "0", valueText);
        add("scale", joint.scaleKeys(), "1 1", [&joint](const Keyframe& key) {
            return number(joint.scaleAtKey(key).x) + ' ' + number(joint.scaleAtKey(key).y);
        });
        if (!constants.isEmpty())
            beginGroup(constants);
        return groups;
    }

    void writeLayer(const Layer& layer)
    {
        if (layer.figure)
            begin("use", {{"xlink:href", '#'
                                             + (isShared(layer) ? m_sharedIds.at(sharedKeyOf(layer))
                                                                : m_figureIds.at(keyOf(layer)))}});
        else
            begin("g");
        if (const auto blend = layer.figure ? layer.figure->look().blend : Look::Blend::Normal;
            blend != Look::Blend::Normal)
            xml().writeAttribute("style", blend == Look::Blend::Add ? "mix-blend-mode:plus-lighter"
                                                                    : "mix-blend-mode:screen");
        if (layer.instance != noIndex)
            xml().writeAttribute("data-name",
                                 xmlText(toQt(m_job.scene().nodeOf(layer.instance).displayName())));
        if (layer.opacity != Track::constant(1) && layer.sharedFade == noIndex)
            writeTracks({{"opacity", layer.opacity}});
        if (!layer.figure)
            writeTrail(layer);
        end();
    }

    /// A piece that is in several layers has one joint, and is written in the first.
    void writeTrail(const Layer& layer)
    {
        if (const auto known = m_pieceIds.find(layer.joint); known != m_pieceIds.end()) {
            begin("use", {{"xlink:href", '#' + known->second}});
            return end();
        }
        begin("g", {{"id", m_pieceIds[layer.joint] = newId("trail")}, {"fill", "none"}});
        writeTracks({colorAttribute("stroke", layer.trail.leg->color)});
        writeBands(m_legIds.at(layer.trail.leg.get()), layer.trail, m_framing.zoom());
        end();
    }

    ExportJob& m_job;
    const Framing& m_framing;
    Storyboard m_board;
    std::map<std::pair<quint64, int>, Embedded> m_pictures;
    std::map<FigureKey, QString> m_figureIds;
    std::map<const TrailLeg*, QString> m_legIds;
    std::map<JointIndex, QString> m_pieceIds;
    std::map<SharedKey, QString> m_sharedIds;
    int m_idCount = 0;
    std::vector<OpenJoint> m_open;
};

void write(ExportJob& job)
{
    job.staging().write(job.fileName(), [&job](QIODevice& file) {
        file.write(R"(<?xml version="1.0" encoding="UTF-8"?>)");
        writeSvg(job, file);
    });
    job.commitFile();
}

} // namespace

void writeSvg(ExportJob& job, QIODevice& file)
{
    SvgWriter(job, file).write();
}

const ExportFormat svgFormat{.name = "svg",
                             .label = QT_TRANSLATE_NOOP("Model", "Animated SVG"),
                             .ending = "svg",
                             .write = write,
                             .warningsOfLook = svgWarningsOf,
                             .hasKeyframes = true,
                             .hasIntro = true,
                             .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
