#include "export/raster/frame_renderer.h"
#include "export/trimming.h"
#include "render/painting/painting.h"
#include "render/qt_conversions.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QLibrary>
#include <QPainter>
#include <QStandardPaths>

namespace epicycle::testing {
namespace {

constexpr int picturesCompared = 4;

// What the examples lack: images, shear, a flipbook, raw tics, a looping whole trail and an awkward name.
constexpr auto oddsAndEnds =
    R"({"id": "squash", "name": "<b>&\u0022月\u0027", "position": [-170, 70], "scale": [1.6, 0.7], "rotation": 15, "actions": [)"
    R"({"type": "scaleTo", "scale": [0.8, 1.3], "duration": 1, "repeat": 2, "yoyo": true, "ease": "sineInOut"}]},)"
    R"({"id": "sheared", "parent": "squash", "position": [30, 0],)"
    R"("look": {"type": "star", "radius": 40, "fill": "#4b8dff", "strokeWidth": 8, "stroke": "#ffffff"},)"
    R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 720, "duration": 2}]},)"
    R"({"id": "fader", "position": [0, 110], "opacity": 0.8, "actions": [{"type": "fadeTo", "opacity": 0.3, "duration": 2}]},)"
    R"({"id": "words", "parent": "fader", "scale": [-1, 1], "look": {"type": "text", "text": "<b>&8", "bold": true}},)"
    R"({"id": "photo", "position": [170, 90], "look": {"type": "image", "source": "book.png", "anchor": [0.2, 0.3]},)"
    R"("actions": [{"type": "rotateBy", "angle": 200, "duration": 2}]},)"
    R"({"id": "book", "position": [-220, -100], "scale": [2, 2],)"
    R"("look": {"type": "image", "source": "book.png", "frames": 3, "frameRate": 5, "pixelArt": true}},)"
    R"({"id": "drawing", "position": [-100, -100], "look": {"type": "image", "source": "drawing.svg", "frames": 2, "frameRate": 2}},)"
    R"({"id": "hub", "position": [120, -70], "look": {"type": "circle", "radius": 22, "fill": "#d8425c"},)"
    R"("trail": {"style": "whole", "width": 3}, "actions": [{"type": "rotateAroundBy", "pivot": [90, -70], "angle": 360, "duration": 2}]},)"
    R"({"id": "ball", "copies": 2, "delay": 0.2, "look": {"type": "spikeBall", "radius": 14}, "link": {"style": "line"},)"
    R"("actions": [{"type": "spikeBall", "speed": "6*FRACUNIT", "target": "hub", "duration": 2}]})";

// What Lottie and SVG write once and use again: a blink, a pulse, and trails; and copies that overlap in
// depth.
constexpr auto sharing =
    R"({"id": "sun", "position": [-150, 60], "look": {"type": "rectangle", "cornerRadius": 90, "fill": "#ffc845"}},)"
    R"({"id": "moon", "copies": 30, "look": {"type": "circle", "radius": 16, "fill": "#4b8dff", "strokeWidth": 3}, "actions": [)"
    R"({"type": "orbit", "pivot": "sun", "radius": 110, "angle": 360, "tilt": 70, "axis": 20, "farScale": 0.6, "duration": 2}]},)"
    R"({"id": "light", "position": [210, 80], "copies": 6, "look": {"type": "star", "radius": 12}, "actions": [)"
    R"({"type": "rotateAroundBy", "pivot": [150, 80], "angle": 120, "duration": 2},)"
    R"({"type": "fadeTo", "opacity": 0.3, "duration": 0.25, "repeat": 8, "yoyo": true, "ease": "sineInOut"}]},)"
    R"({"id": "pulse", "copies": 5, "look": {"type": "rectangle", "width": 18, "height": 10}, "actions": [)"
    R"({"type": "orbit", "id": "o", "pivot": [160, -90], "radius": 40, "angle": 360, "facing": "outward", "duration": 2},)"
    R"({"type": "animate", "property": "o.radius", "keys": [[0, 40, "sineInOut"], [0.125, 70, "sineInOut"], [0.25, 40]], "duration": 0.25, "repeat": 8}]},)"
    R"({"id": "spark", "copies": 2, "trail": {"style": "fading", "length": 0.4, "color": "#4fd1b0c0", "shrinks": true}, "actions": [)"
    R"({"type": "orbit", "pivot": [-130, -100], "radius": 130, "angle": 720, "tilt": 65, "farScale": 0.5, "duration": 2}]})";

QStringList projectNames()
{
    // These three have rings, depth, gradients, spike balls, strokes, text, and both kinds of link and trail.
    QStringList names{"atom", "boss-with-a-mace", "to-beside-by"};
    if (qEnvironmentVariableIsSet("EPICYCLE_PLAY_EVERY_EXAMPLE"))
        names = everyExample()
                    .replaceInStrings(QRegularExpression(".*/resources/examples/"), "gallery-")
                    .replaceInStrings(QRegularExpression(".*/|[.]epicycle"), "");
    return names << "odds-and-ends" << "sharing" << "version-2"
                 << "version-2-patterns"
                 << "version-2-lines" << "version-2-art";
}

QString fileOf(const QString& project)
{
    if (project.startsWith("gallery-"))
        return SOURCE_FOLDER "/resources/examples/" + project.section('-', 1) + ".epicycle";
    return project.startsWith("version-2") ? SOURCE_FOLDER "/tests/samples/" + project + ".epicycle"
                                           : firstReleaseSample(project);
}

// Loaded as the test runs, so that building the project does not need it.
QList<QImage> shownByRlottie(const ExportRequest& request, const QList<double>& frames)
{
    QLibrary library("rlottie");
    if (!library.load())
        throw std::runtime_error(library.errorString().toStdString());
    const auto open = reinterpret_cast<void* (*)(const char*)>(library.resolve("lottie_animation_from_file"));
    const auto close = reinterpret_cast<void (*)(void*)>(library.resolve("lottie_animation_destroy"));
    const auto render = reinterpret_cast<void (*)(void*, size_t, void*, size_t, size_t, size_t)>(
        library.resolve("lottie_animation_render"));
    const std::unique_ptr<void, void (*)(void*)> animation(open(QFile::encodeName(request.output)), close);
    QList<QImage> pictures;
    for (int i = 0; animation && i < frames.size(); ++i) {
        QImage& picture = pictures.emplace_back(request.framing().size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        render(animation.get(), static_cast<size_t>(frames[i]), picture.bits(), picture.width(),
               picture.height(), picture.bytesPerLine());
    }
    return pictures;
}

// Lottie has Screen in place of Add, and no keys on a tint. rlottie does not blend, and it measures curves a
// few percent out, so its dashes drift round an orbit or a circle. dotlottie-web draws a turned bitmap about
// a pixel off.
SharedScene withinReachOf(const QString& lottiePlayer, Project project)
{
    const bool isRlottie = lottiePlayer == "rlottie";
    for (auto& shared : project.nodes) {
        Node node = *shared;
        if (node.look.blend != Look::Blend::Normal)
            node.look.blend = isRlottie ? Look::Blend::Normal : Look::Blend::Screen;
        std::erase_if(node.actions, [](const Action& action) {
            return action.as<Animate>() && action.as<Animate>()->property == "look.tint";
        });
        if (lottiePlayer == "dotlottie-web" && node.id == "rocket")
            node.actions.clear();
        if (isRlottie && node.route.style == Route::Style::Dashed)
            node.route.style = Route::Style::Solid;
        if (isRlottie && std::holds_alternative<shape::Circle>(node.look.shape))
            node.look.pattern.dash = 0;
        shared = std::make_shared<const Node>(std::move(node));
    }
    return sceneOf(std::move(project));
}

class PlayersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ExportRequest requestFor(const QString& project, const QString& formatName) const
    {
        const ExportFormat* format = exportFormatNamed(formatName);
        const bool isInline = project == "odds-and-ends" || project == "sharing";
        const SharedScene scene =
            isInline ? sceneOf(project == "sharing" ? sharing : oddsAndEnds,
                               R"("stage": {"width": 600, "height": 360}, "duration": 2, "loop": true,)")
                     : sceneInFile(fileOf(project));
        ExportRequest request{scene, isInline ? m_folder.path() : QFileInfo(fileOf(project)).path(), format,
                              m_folder.filePath(project + '.' + format->ending)};
        const int finalPoses = format->restsOnLastFrame && !scene->animation().loop ? 1 : 0;
        if (!format->hasKeyframes) // Only the frames that are compared are encoded.
            request.options.fps = (picturesCompared - finalPoses - 0.3) / scene->animation().duration;
        return request;
    }

    static QList<double> framesToCompare(const ExportRequest& request)
    {
        QList<double> frames;
        const auto last = static_cast<double>(request.framing().frameCount - 1);
        for (const double fraction : {0.0, 0.31, 0.68, 1.0})
            frames << std::round(fraction * last);
        return frames;
    }

    static QList<QImage> shownBy(const QString& player, const ExportRequest& request, QList<double> frames)
    {
        if (player == "ffmpeg")
            return decodedByFfmpeg(request.output, request.framing().size);
        if (player == "rlottie")
            return shownByRlottie(request, frames);
        // A WebP's times are whole milliseconds, so its frames are asked for by their middles.
        for (double& moment : frames) {
            if (player == "Chromium")
                moment = (moment + (request.format->hasKeyframes ? 0 : 0.5)) / request.framing().fps;
        }
        return shownByChromium(request, frames);
    }

    static void compare(const QString& player, const ExportRequest& request)
    {
        exportOrThrow(request);
        const QList<double> frames = framesToCompare(request);
        const QList<QImage> shown = shownBy(player, request, frames);
        QCOMPARE(shown.size(), picturesCompared);
        // A video shares its colour among pixels, and a GIF has only 255. Their brightness must still be
        // right.
        const bool hasCoarseColor = QStringList{"mp4", "webm", "gif"}.contains(request.format->name);
        for (int i = 0; i < picturesCompared; ++i) {
            const QString mismatch = mismatchOf(
                QFileInfo(request.output).fileName() + (' ' + player + " frame " + textOf(frames[i])),
                renderedFrame(request, std::llround(frames[i])), shown[i], hasCoarseColor);
            QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));
        }
    }

private slots:
    void initTestCase()
    {
        QImage book(72, 24, QImage::Format_ARGB32);
        book.fill(0);
        QPainter painter(&book);
        painter.fillRect(2, 2, 20, 12, QColor(255, 200, 60));
        painter.fillRect(26, 8, 12, 14, QColor(60, 220, 160));
        painter.fillRect(52, 4, 16, 16, QColor(255, 255, 255, 160));
        painter.end();
        QVERIFY(book.save(m_folder.filePath("book.png")));
        writeFile(
            m_folder.filePath("drawing.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' width='120' height='60'>"
            "<circle cx='30' cy='30' r='24' fill='#f7a'/><path d='M70 6h40l-20 48z' fill='#7fa'/></svg>");
    }

    void showWhatWeRender_data()
    {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("player");
        for (const QString& project : projectNames()) {
            for (const QString pair :
                 {"gif ffmpeg", "apng ffmpeg", "mp4 ffmpeg", "webm ffmpeg", "webp Chromium", "svg Chromium",
                  "lottie rlottie", "lottie lottie-web"})
                QTest::newRow(qPrintable(project + ' ' + pair))
                    << project << pair.section(' ', 0, 0) << pair.section(' ', 1);
            if (project == "atom" || project == "version-2-art")
                QTest::newRow(qPrintable(project + " dotlottie"))
                    << project << "dotlottie" << "dotlottie-web";
        }
        QTest::newRow("trimmed open paths") << "gallery-coffee-badge" << "svg" << "Chromium";
        QTest::newRow("many faded SVGs") << "gallery-power-up-orbs" << "lottie" << "rlottie";
        QTest::newRow("html") << "atom" << "html" << "Chromium";
    }

    void showWhatWeRender()
    {
        QFETCH(const QString, project);
        QFETCH(const QString, format);
        QFETCH(const QString, player);
        ExportRequest request = requestFor(project, format);
        if (format.endsWith("lottie"))
            request.scene = withinReachOf(player, request.scene->project());
        compare(player, request);
    }

    void showEachAnimationOfADotLottie()
    {
        ExportRequest request = requestFor("version-2-animations", "dotlottie");
        request.scene = inAnimation(request.scene, "attack");
        compare("dotlottie-web", request);
        QCOMPARE(outputOf("unzip", {"-Z1", request.output}),
                 "manifest.json\na/idle.json\na/attack.json\na/death.json\n");
    }

    void showAStickerFittedToItsSquare()
    {
        ExportRequest request = requestFor("version-2-animations", "tgs");
        request.options = {.transparent = true, .trims = true};
        request.options.crop = drawnPart(request, neverCancelled);
        exportOrThrow(request);
        const QByteArray text =
            outputOf("gzip", {"--decompress", "--stdout", "--suffix=.tgs", request.output});
        const QJsonDocument sticker = QJsonDocument::fromJson(text);
        QCOMPARE((std::vector{sticker["tgs"].toInt(), sticker["w"].toInt(), sticker["h"].toInt(),
                              sticker["fr"].toInt(), sticker["op"].toInt()}),
                 (std::vector{1, 512, 512, 60, 180}));
        writeFile(request.output, text);
        const QImage shown = shownByRlottie(request, {100}).at(0);
        QCOMPARE(mismatchOf("sticker", renderedFrame(request, 100), shown), "");
        QCOMPARE(qAlpha(shown.pixel(256, 256)), 255);
    }

    void showALongWebpThatIsWrittenFrameByFrame()
    {
        ExportRequest request = requestFor("atom", "webp");
        request.scene = sceneOf(
            R"({"id": "a", "position": [20, 0], "look": {"type": "circle", "radius": 8},)"
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 300, "duration": 21}]})",
            R"("stage": {"width": 64, "height": 64}, "duration": 21,)");
        request.output = m_folder.filePath("long.webp");
        request.options = {.fps = 50, .transparent = true};
        compare("Chromium", request);
    }

    void showAScaledTransparentPart_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("player");
        QTest::newRow("part webp") << "webp"
                                   << "Chromium";
        QTest::newRow("part svg") << "svg"
                                  << "Chromium";
        QTest::newRow("part lottie") << "lottie"
                                     << "rlottie";
    }

    void showAScaledTransparentPart()
    {
        QFETCH(const QString, format);
        QFETCH(const QString, player);
        ExportRequest request = requestFor("atom", format);
        request.output = m_folder.filePath(QStringLiteral("part.") + request.format->ending);
        request.options = {.fps = request.format->hasKeyframes ? 24 : 2,
                           .from = 1.5,
                           .to = 3.5,
                           .scale = 0.75,
                           .transparent = true};
        compare(player, request);
    }

    void theSchemaCheckRejectsABrokenFile()
    {
        ExportRequest request = requestFor("to-beside-by", "lottie");
        request.output = m_folder.filePath("broken.json");
        exportOrThrow(request);
        writeFile(request.output, readFile(request.output).replace(R"("ind":1,)", R"("ind":"one",)"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("The schema rejects it"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, shownByChromium(request, {0}));
    }

    void theComparisonNoticesAnyOneBodyTwoPixelsOff_data()
    {
        QTest::addColumn<QString>("project");
        for (const char* project : {"boss-with-a-mace", "to-beside-by", "odds-and-ends"})
            QTest::newRow(project) << project;
    }

    void theComparisonNoticesAnyOneBodyTwoPixelsOff()
    {
        QFETCH(const QString, project);
        const ExportRequest request = requestFor(project, "mp4");
        const Framing framing = request.framing();
        FigureLibrary library(request.imageFolder);
        DrawListBuilder builder(request.scene, library);
        const DrawList list = exactDrawList(builder, framing, framing.timeOf(1), neverCancelled);
        const auto pictureWith = [&](std::size_t item, Vec2 shift) {
            DrawList moved = list;
            std::get<Sprite>(moved[item]).transform.origin += shift;
            QImage picture(framing.size, QImage::Format_RGB32);
            picture.fill(toQt(framing.background));
            QPainter painter(&picture);
            paint(painter, moved);
            return picture;
        };
        const QImage expected = renderedFrame(request, 1);
        int bodies = 0;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const auto* sprite = std::get_if<Sprite>(&list[i]);
            if (!sprite || sprite->role != Sprite::Role::Body)
                continue;
            const std::string id = request.scene->idOf(sprite->instance);
            QVERIFY2(differenceBetween(expected, pictureWith(i, {}), true).isEmpty(), id.c_str());
            const Vec2 shift = direction(50.0 * bodies++) * 2;
            QVERIFY2(!differenceBetween(expected, pictureWith(i, shift), true).isEmpty(), id.c_str());
        }
        QVERIFY(bodies >= 8);
    }
};

EPICYCLE_SUITE(PlayersTest)

} // namespace
} // namespace epicycle::testing

#include "players_test.moc"
