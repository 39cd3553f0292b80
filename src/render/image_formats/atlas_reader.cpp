#include "render/image_formats/atlas_reader.h"

#include "format/json.h"
#include "model/project_limits.h"
#include "render/image_formats/pixel_reader.h"
#include "render/qt_conversions.h"

#include <QCollator>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <map>
#include <numeric>
#include <set>

namespace epicycle {
namespace {

constexpr int mostAtlasMegabytes = 16;

const Json& member(const Json& object, std::string_view key)
{
    static const Json none;
    const Json* found = object.type == Json::Type::Object ? object.find(key) : nullptr;
    return found ? *found : none;
}

class AtlasReader {
    Q_DECLARE_TR_FUNCTIONS(AtlasReader)

public:
    AtlasReader(const QString& file, ImageContents& contents)
        : m_folder(QFileInfo(file).dir())
        , m_baseName(QFileInfo(file).completeBaseName())
        , m_contents(contents)
    {
    }

    void read(const Json& root)
    {
        const Json& meta = member(root, "meta");
        const double rate = member(meta, "frameRate").number;
        m_seconds = rate > 0 ? 1 / rate : 0;
        m_contents.isPixelArt =
            toQt(member(meta, "app").text).contains(QRegularExpression("aseprite|libresprite"));
        m_contents.size = {0, 0};
        if (root.find("frames"))
            readSheet(member(meta, "image"), member(root, "frames"));
        for (const Json& texture : member(root, "textures").items)
            readSheet(member(texture, "image"), member(texture, "frames"));
        if (m_contents.frames.empty())
            throw ImageFault(tr("it has no \"frames\", so it is not a sprite sheet's atlas"));
        if (m_hasMixedSizes)
            m_contents.notes << tr("its frames differ in size, so each is centred in the largest");
        if (m_pivots.size() > 1)
            m_contents.notes << tr(
                "its frames have pivots of their own, and the node's anchor takes the place of them all");
        for (std::size_t i = 0; i < m_sizes.size(); ++i) {
            const QSize spare = m_contents.size.toSize() - m_sizes[i];
            m_contents.frames[i].corner += QPoint(spare.width() / 2, spare.height() / 2);
        }
        // A packer, and a tool that sorts keys, lists "10" before "2". Other sheets that have times are in
        // the order of playing.
        QStringList stems = m_names;
        stems.replaceInStrings(QRegularExpression("\\d+"), QString());
        const bool isOneSeries =
            member(root, "frames").type == Json::Type::Object && stems.count(stems.front()) == stems.size();
        if (isOneSeries
            || (m_contents.frames.front().seconds == 0 && member(meta, "frameTags").items.empty()))
            sortByName();
        for (qsizetype i = 0; i < m_names.size(); ++i)
            m_indexOf.insert(m_names[i], static_cast<int>(i));
        for (const Json& tag : member(meta, "frameTags").items)
            readRange(tag);
        for (const Json& list : member(root, "animations").items)
            readList(list);
    }

private:
    static int whole(const Json& object, std::string_view key, const QString& owner)
    {
        const Json& value = member(object, key);
        if (value.type != Json::Type::Number || std::abs(value.number) > 4 * limits::pictureSide)
            throw ImageFault(tr("\"%1\" has no usable \"%2\"").arg(owner, toQt(key)));
        return qRound(value.number);
    }

    void readSheet(const Json& image, const Json& frames)
    {
        // Aseprite may name no sheet, or write the path that it had on the artist's machine.
        const QString named = image.text.empty() ? m_baseName + ".png" : toQt(image.text).replace('\\', '/');
        const QString file =
            m_folder.absoluteFilePath(QFileInfo(m_folder, named).isFile() ? named : named.section('/', -1));
        m_contents.otherFiles << QDir::cleanPath(file);
        if (!QFileInfo(file).isFile())
            throw ImageFault(tr("its image \"%1\" is missing").arg(named));
        if (QImageReader::imageFormat(file).startsWith("svg"))
            throw ImageFault(tr("its image \"%1\" is an SVG, and an atlas needs pixels").arg(named));
        ImageContents sheet;
        readPixels(file, sheet);
        m_contents.notes << sheet.notes;
        m_cut.clear();
        for (const Json& frame : frames.items)
            readFrame(frame, sheet.frames.front().pixels);
    }

    void readFrame(const Json& frame, const QImage& sheet)
    {
        const QString name = toQt(frame.key.empty() ? member(frame, "filename").text : frame.key);
        const auto pairOf = [&](std::string_view key, std::string_view a, std::string_view b) {
            return QPoint(whole(member(frame, key), a, name), whole(member(frame, key), b, name));
        };
        const auto sizeOf = [&](std::string_view key) {
            const QPoint sides = pairOf(key, "w", "h");
            return QSize(sides.x(), sides.y());
        };
        // A rotated frame lies turned clockwise in the sheet, and its size is given as it stands upright.
        const bool isRotated = member(frame, "rotated").flag;
        const QSize upright = sizeOf("frame");
        const QRect box(pairOf("frame", "x", "y"), isRotated ? upright.transposed() : upright);
        if (!box.isEmpty() && !sheet.rect().contains(box))
            throw ImageFault(tr("the frame \"%1\" lies outside its image").arg(name));
        QImage& pixels = m_cut[{box.x(), box.y(), box.width(), box.height(), isRotated}];
        if (pixels.isNull() && !box.isEmpty()) {
            m_contents.makeRoomFor(upright);
            pixels = sheet.copy(box).transformed(QTransform().rotate(isRotated ? -90 : 0));
        }
        const QSize size = frame.find("sourceSize") ? sizeOf("sourceSize") : upright;
        if (size.isEmpty())
            throw ImageFault(tr("the frame \"%1\" has no size").arg(name));
        ImageContents::checkSides(size);
        const Json& pivot = member(frame, frame.find("pivot") ? "pivot" : "anchor");
        m_pivots.emplace(member(pivot, "x").number, member(pivot, "y").number);
        m_hasMixedSizes = m_hasMixedSizes || (!m_sizes.empty() && size != m_sizes.front());
        m_sizes.push_back(size);
        m_contents.size = m_contents.size.expandedTo(size);
        m_names << name;
        const double milliseconds = member(frame, "duration").number;
        m_contents.add({pixels,
                        frame.find("spriteSourceSize") ? pairOf("spriteSourceSize", "x", "y") : QPoint(),
                        milliseconds > 0 ? std::min(milliseconds / 1000, limits::seconds) : m_seconds});
    }

    void sortByName()
    {
        QCollator collator(QLocale::English);
        collator.setNumericMode(true);
        std::multimap<QString, ImageContents::Frame, QCollator> sorted(collator);
        for (qsizetype i = 0; i < m_names.size(); ++i)
            sorted.emplace(m_names[i], m_contents.frames[i]);
        for (qsizetype i = 0; const auto& [name, frame] : sorted) {
            m_names[i] = name;
            m_contents.frames[i++] = frame;
        }
    }

    void readRange(const Json& tag)
    {
        const QString name = toQt(member(tag, "name").text);
        const int from = whole(tag, "from", name);
        const int to = whole(tag, "to", name);
        if (from < 0 || to < from || to >= std::ssize(m_contents.frames)
            || m_contents.tags.size() == mostTags) {
            noteLostTag(name);
            return;
        }
        std::vector<int> frames(to - from + 1);
        std::iota(frames.begin(), frames.end(), from);
        const std::string& direction = member(tag, "direction").text;
        if (direction.ends_with("reverse"))
            std::ranges::reverse(frames);
        for (int back = to - from - 1; direction.starts_with("pingpong") && back > 0; --back)
            frames.push_back(frames[back]);
        m_contents.tags.push_back({name, std::move(frames)});
    }

    void readList(const Json& list)
    {
        std::vector<int> frames;
        frames.reserve(list.items.size());
        for (const Json& name : list.items)
            frames.push_back(m_indexOf.value(toQt(name.text), -1));
        if (frames.empty() || std::ranges::count(frames, -1) > 0 || m_contents.tags.size() == mostTags)
            noteLostTag(toQt(list.key));
        else
            m_contents.tags.push_back({toQt(list.key), std::move(frames)});
    }

    void noteLostTag(const QString& name)
    {
        if (!std::exchange(m_hasLostTag, true))
            m_contents.notes << tr("its tag \"%1\" is left out, since it names frames that are not there, or "
                                   "is past the limit of %2")
                                    .arg(name)
                                    .arg(mostTags);
    }

    static constexpr std::size_t mostTags = 1000;

    QDir m_folder;
    QString m_baseName;
    ImageContents& m_contents;
    double m_seconds = 0; ///< For a frame that has no time of its own.
    std::map<std::tuple<int, int, int, int, bool>, QImage>
        m_cut; ///< Frames that are alike share a place in the sheet.
    QStringList m_names;
    QHash<QString, int> m_indexOf;
    std::vector<QSize> m_sizes;
    std::set<std::pair<double, double>> m_pivots;
    bool m_hasMixedSizes = false;
    bool m_hasLostTag = false;
};

} // namespace

void readAtlas(const QString& file, ImageContents& contents)
{
    QFile input(file);
    if (input.size() > mostAtlasMegabytes << 20)
        throw ImageFault(
            AtlasReader::tr("it is larger than the limit of %1 MB for an atlas").arg(mostAtlasMegabytes),
            true);
    if (!input.open(QIODevice::ReadOnly))
        throw ImageFault(input.errorString());
    const QByteArray text = input.readAll();
    const auto parsed = parseJson({text.data(), static_cast<std::size_t>(text.size())},
                                  [](const Json& /*node*/) { return true; });
    if (const auto* fault = std::get_if<JsonFault>(&parsed))
        throw ImageFault(AtlasReader::tr("on line %1 of it, %2")
                             .arg(text.left(static_cast<qsizetype>(fault->offset)).count('\n') + 1)
                             .arg(toQt(fault->message)));
    AtlasReader(file, contents).read(std::get<Json>(parsed));
}

} // namespace epicycle
