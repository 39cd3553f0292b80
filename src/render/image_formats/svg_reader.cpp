#include "render/image_formats/svg_reader.h"

#include "model/project_limits.h"
#include "render/image_formats/rsvg.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>
#include <cmath>
#include <optional>

namespace epicycle {
namespace {

constexpr int mostMegabytes = 16;

/// In pixels. None for a percentage, and for what is no length.
std::optional<double> lengthOf(QStringView text)
{
    static const QRegularExpression pattern(R"(^\s*([-+.\d]+(?:[eE][-+]?\d+)?)(\w*)\s*$)");
    static const QHash<QString, double> units{{"", 1},           {"px", 1},  {"pt", 96.0 / 72},
                                              {"pc", 16},        {"in", 96}, {"cm", 96 / 2.54},
                                              {"mm", 96 / 25.4}, {"em", 16}, {"ex", 8}};
    const auto match = pattern.match(text.toString());
    const double length = match.captured(1).toDouble() * units.value(match.captured(2).toLower());
    return length > 0 ? std::optional(std::round(length * 1000) / 1000) : std::nullopt;
}

/// Invalid if the root element does not tell.
QSizeF sizeOf(const QXmlStreamAttributes& root)
{
    static const QRegularExpression separator(R"([\s,]+)");
    const QStringList box = root.value("viewBox").toString().split(separator, Qt::SkipEmptyParts);
    const QSizeF view = box.size() == 4 ? QSizeF(box[2].toDouble(), box[3].toDouble()) : QSizeF();
    const auto sideOf = [&root](const QString& name) {
        const auto styled =
            QRegularExpression("(?:^|;)\\s*" + name + "\\s*:([^;]*)").match(root.value("style").toString());
        return lengthOf(styled.hasMatch() ? styled.capturedView(1) : root.value(name));
    };
    const auto width = sideOf("width");
    const auto height = sideOf("height");
    if (width && height)
        return {*width, *height};
    if (view.isEmpty())
        return {};
    return view * (width ? *width / view.width() : height.value_or(view.height()) / view.height());
}

/// Looks through a file for what librsvg leaves out.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(SvgScanner)

public:
    Scanner(const QString& file, ImageContents& contents)
        : m_folder(QFileInfo(file).absoluteDir())
        , m_contents(contents)
    {
    }

    void scan(QIODevice& input)
    {
        if (input.peek(2) == "\x1f\x8b")
            return note(
                tr("it is compressed, so it is not checked for what a browser would draw differently"));
        QXmlStreamReader xml(&input);
        for (bool isRoot = true; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (std::exchange(isRoot, false))
                scanRoot(xml.attributes());
            scanElement(xml.name(), xml.attributes());
            if (xml.name() == u"style")
                scanStyle(xml.readElementText(QXmlStreamReader::IncludeChildElements));
        }
    }

private:
    void note(const QString& text)
    {
        constexpr qsizetype mostNotes = 10;
        if (m_contents.notes.size() < mostNotes && !m_contents.notes.contains(text))
            m_contents.notes << text;
    }

    void noteAnimation() { note(tr("it is animated, and is held still")); }
    void noteUnsupported(const QString& what)
    {
        note(tr("it uses %1, which is not drawn as a browser draws it").arg(what));
    }

    void scanRoot(const QXmlStreamAttributes& attributes)
    {
        static const QRegularExpression background(
            R"((^|;)\s*background(-color|-image)?\s*:(?!\s*(none|transparent|0 0)))");
        m_contents.size = sizeOf(attributes);
        if (m_contents.size.isEmpty())
            note(tr("it has no size and no viewBox, so it may be cut off"));
        if (background.match(attributes.value("style").toString()).hasMatch())
            noteUnsupported("\"background\"");
    }

    void scanElement(QStringView name, const QXmlStreamAttributes& attributes)
    {
        if (name.startsWith(u"animate") || name == u"set")
            noteAnimation();
        else if (name == u"script" || name == u"textPath"
                 || (name == u"foreignObject" && !attributes.hasAttribute("requiredExtensions")))
            noteUnsupported('<' + name.toString() + '>');
        else if (name == u"feDropShadow")
            note(tr("librsvg 2.54 leaves out whatever has a <feDropShadow>; remove that, and give the node a "
                    "glow with an offset"));
        else if (name == u"text")
            note(tr("its text is drawn in this machine's fonts; turn it into paths to have it the same "
                    "everywhere"));
        if (attributes.hasAttribute("pathLength"))
            noteUnsupported("\"pathLength\"");
        for (const QXmlStreamAttribute& attribute : attributes) {
            if (attribute.name() == u"href" && name != u"a")
                scanLink(attribute.value().trimmed().toString());
            else if (attribute.name() != u"d" && attribute.name() != u"href")
                scanStyle(attribute.name().toString() + ':' + attribute.value().toString());
        }
    }

    void scanStyle(const QString& style)
    {
        static const QRegularExpression unsupported(
            R"(\b(var|calc|oklch|oklab|lab|lch|hwb|color|color-mix|light-dark|inset|circle|ellipse|polygon|path)\(|@(font-face|import|media)|)"
            R"((?<=[;:{\s])(translate|rotate|scale)(?=\s*:)|)"
            R"(\b(transform-origin|transform-box|mask-type(?=\s*:\s*alpha)|vector-effect(?=\s*:\s*non-)))");
        if (style.contains("@keyframes"))
            noteAnimation();
        else if (const auto match = unsupported.match(style); match.hasMatch())
            noteUnsupported('"' + match.captured() + (match.captured().endsWith('(') ? ")\"" : "\""));
    }

    // This only foresees what librsvg does, which itself loads nothing from outside the folder.
    void scanLink(const QString& link)
    {
        if (link.isEmpty() || link.startsWith('#') || link.startsWith("data:"))
            return;
        const QUrl url = QUrl::fromLocalFile(m_folder.path() + '/').resolved(QUrl(link));
        const QFileInfo file(url.toLocalFile());
        if (url.isLocalFile() && m_contents.otherFiles.size() < 100)
            m_contents.otherFiles << file.filePath();
        if (!url.isLocalFile() || !file.canonicalFilePath().startsWith(m_folder.canonicalPath() + '/'))
            note(tr("it links to \"%1\", which is left out, since only files in its own folder are loaded")
                     .arg(link.left(100)));
    }

    QDir m_folder;
    ImageContents& m_contents;
};

} // namespace

QSize svgPixelsAt(QSizeF size, double scale)
{
    constexpr double largestSquare = 4096;
    scale = std::min({scale, largestSquare / std::sqrt(size.width() * size.height()),
                      limits::pictureSide / std::max(size.width(), size.height())});
    return (size * scale).toSize().expandedTo({1, 1});
}

QImage drawSvg(const QString& file, QSize size)
{
    QImage pixels = QImage::fromData(runRsvg(file, "png", size), "png");
    if (pixels.isNull())
        throw ImageFault(Scanner::tr("it is too large to draw"), true);
    return std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void readSvg(const QString& file, ImageContents& contents)
{
    QFile input(file);
    if (input.size() > mostMegabytes << 20)
        throw ImageFault(Scanner::tr("it is larger than the limit of %1 MB for SVG").arg(mostMegabytes),
                         true);
    if (!input.open(QIODevice::ReadOnly))
        throw ImageFault(input.errorString());
    Scanner(file, contents).scan(input);
    ImageContents::checkSides(contents.size);
    const QImage pixels = drawSvg(file, contents.size.isEmpty() ? QSize() : svgPixelsAt(contents.size, 1));
    if (contents.size.isEmpty())
        contents.size = pixels.size();
    contents.makeRoomFor(pixels.size());
    contents.add({pixels, {}, 0});
}

} // namespace epicycle
