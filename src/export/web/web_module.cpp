#include "export/baking/sprite_tree.h"
#include "export/baking/track_text.h"
#include "export/formats.h"
#include "render/qt_conversions.h"

#include <QCryptographicHash>

namespace epicycle {
namespace {

constexpr std::array otherEndings{"d.mts"};

QString pictureText(const PictureAtlas::Entry& picture)
{
    QStringList cells;
    for (const auto& [frame, cell] : picture.cells)
        cells << QString::asprintf("%d: [%d, %d]", frame, cell.x(), cell.y());
    const QRectF& box = picture.box;
    QStringList members{QString::asprintf("size: [%d, %d]", picture.size().width(), picture.size().height()),
                        "box: ["
                            + QStringList{numberText(box.x()), numberText(box.y()), numberText(box.width()),
                                          numberText(box.height())}
                                  .join(", ")
                            + ']'};
    if (const Look::Blend blend = picture.figure->look().blend; blend != Look::Blend::Normal)
        members << "blend: " + javaScriptString(toQt(Look::blends.at(static_cast<std::size_t>(blend)).key));
    if (picture.figure->isPixelArt())
        members << "pixelArt: true";
    if (picture.isSheared)
        members << "sheared: true";
    return "    {" + members.join(", ") + ", cells: {" + wrappedList(cells, 80, "        ") + "}}";
}

QString animationText(const BakedAnimation& animation)
{
    QStringList tracks;
    for (const BakedNode& node : animation.nodes)
        tracks << javaScriptTracks(node, {});
    return filledIn("web/animation.mjs.in",
                    {{"NAME", javaScriptString(animation.name)},
                     {"DURATION", numberText(animation.duration, valueDecimals)},
                     {"LOOP_FROM", animation.loops ? numberText(animation.loopFrom, valueDecimals) : "null"},
                     {"EVENTS", eventsOf(animation, "[%1]", javaScriptString)},
                     {"TRACKS", tracks.join(",\n")}})
        .trimmed();
}

QString unionOf(QStringList names)
{
    names.removeDuplicates();
    std::ranges::transform(names, names.begin(), javaScriptString);
    return names.isEmpty() ? "never" : names.join("\n    | ");
}

void write(ExportJob& job)
{
    const SpriteTree tree = SpriteTree::of(job, NodeBaker::Position::MayHaveArm);
    const QStringList paths = tree.paths(std::identity());
    QStringList nodes;
    QStringList bodies;
    for (const BakedNode& node : tree.nodes()) {
        QString text = "{parent: " + QString::number(node.parent);
        if (node.kind == BakedNode::Kind::Body)
            text += ", path: " + javaScriptString(bodies.emplace_back(paths[nodes.size()]));
        nodes << text + (node.picture == noIndex ? "}" : ", picture: " + QString::number(node.picture) + '}');
    }
    QStringList pictures;
    std::ranges::transform(tree.atlas.entries(), std::back_inserter(pictures), pictureText);
    QStringList animations;
    QStringList names;
    QStringList events;
    for (const BakedAnimation& animation : tree.animations) {
        animations << animationText(animation);
        names << animation.name;
        for (const Marker& event : animation.events)
            events << toQt(event.name);
    }
    const QString module = filledIn(
        "web/export.mjs.in", {{"TITLE", javaScriptString(job.title())},
                              {"FILE", javaScriptString("./" + job.fileName())},
                              {"FIRST", javaScriptString(names.front())},
                              {"SUMMARY", summaryOf(tree.animations, javaScriptString)},
                              {"TRACKS", engineSource("tracks.js")},
                              {"PLAYER", engineSource("web/player.js")},
                              {"ENGINES", engineSource("web/engines.js")},
                              {"NODES", wrappedList(nodes, 4, "    ")},
                              {"PICTURES", pictures.join(",\n")},
                              {"ANIMATIONS", animations.join(", ")},
                              {"ID", QCryptographicHash::hash(tree.texture + pictures.join(' ').toLatin1(),
                                                              QCryptographicHash::Sha1)
                                         .toHex()
                                         .left(12)},
                              {"TEXTURE", tree.texture.toBase64()}});
    const QString types =
        filledIn("web/export.d.mts.in",
                 {{"ANIMATIONS", unionOf(names)}, {"EVENTS", unionOf(events)}, {"BODIES", unionOf(bodies)}});
    job.commitFiles(
        {{job.otherFileName(otherEndings[0]), types.toLatin1()}, {job.fileName(), module.toLatin1()}});
}

QStringList describe(const ExportRequest& /*request*/)
{
    return {ExportJob::tr("One JavaScript module that holds its pictures, with its types beside it. The top "
                          "of the file says how to play it.")};
}

bool areOwnTypes(const QByteArray& contents)
{
    return contents.startsWith(engineSource("web/export.d.mts.in").section('\n', 0, 0).toLatin1());
}

} // namespace

const ExportFormat webFormat = gameFormat({.name = "web",
                                           .label = QT_TRANSLATE_NOOP("Model", "Phaser and PixiJS"),
                                           .ending = "mjs",
                                           .write = write,
                                           .describe = describe,
                                           .otherEndings = otherEndings,
                                           .isOwnOtherFile = areOwnTypes});

} // namespace epicycle
