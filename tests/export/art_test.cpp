#include "export/look_warnings.h"
#include "render/outlines.h"
#include "render/qt_conversions.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <numbers>
#include <ranges>

namespace epicycle::testing {
namespace {

constexpr auto artFolder = SOURCE_FOLDER "/tests/art/";
constexpr std::array flipbookColors{0xffff0000U, 0xff00ff00U, 0xff0000ffU, 0xffffff00U};

ExportRequest requestFor(const SharedScene& scene, const QString& folder, const QString& format = "png")
{
    return {scene, folder, exportFormatNamed(format), {}, {.transparent = true}};
}

ExportRequest caseNamed(const QString& name)
{
    return requestFor(sceneInFile(artFolder + name + ".epicycle"), artFolder);
}

/// Of one look on a clear stage of 100 × 100.
QImage pictureOf(const std::string& look, const std::string& behind = {})
{
    return renderedFrame(requestFor(sceneOf(behind + R"({"id": "a", "look": {)" + look + "}}",
                                            R"("stage": {"width": 100, "height": 100},)"),
                                    artFolder),
                         0);
}

bool isNear(const QColor& found, const QColor& wanted, int tolerance = 2)
{
    return std::max({std::abs(found.red() - wanted.red()), std::abs(found.green() - wanted.green()),
                     std::abs(found.blue() - wanted.blue()), std::abs(found.alpha() - wanted.alpha())})
           <= tolerance;
}

#define COMPARE_COLOR(found, ...)                                                                            \
    QVERIFY2(isNear(found, __VA_ARGS__), qPrintable((found).name(QColor::HexArgb)))

/// Round the pixels that are half opaque or more.
QRect inkIn(const QImage& image)
{
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ink |= qAlpha(image.pixel(x, y)) >= 127 ? QRect(x, y, 1, 1) : QRect();
    }
    return ink;
}

Vec2 centreOfMass(const QImage& image)
{
    Vec2 sum;
    double mass = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            sum += Vec2{x + 0.5, y + 0.5} * qAlpha(image.pixel(x, y));
            mass += qAlpha(image.pixel(x, y));
        }
    }
    return sum * (1 / mass);
}

QString linesOf(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines << toQt(problem.location.node + ": " + problem.message);
    return lines.join('\n');
}

class ArtTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Problems write(ExportRequest& request, const QString& name) const
    {
        request.format = exportFormatFor(name);
        request.output = m_folder.filePath(name);
        return exportOrThrow(request);
    }

private slots:
    void aPixelIsAsBrowsersShowIt_data()
    {
        QTest::addColumn<QPoint>("pixel");
        QTest::addColumn<QColor>("color");
        QTest::newRow("svg-clip") << QPoint(4, 4) << QColor(0, 0, 0, 0);
        QTest::newRow("svg-mask") << QPoint(4, 4) << QColor(0, 0, 0, 0);
        QTest::newRow("svg-symbol") << QPoint(32, 32) << QColor(32, 128, 255);
        QTest::newRow("svg-rgba") << QPoint(32, 32) << QColor(32, 128, 255, 128);
        QTest::newRow("svg-fade") << QPoint(10, 32) << QColor(0, 0, 255, 128);
        QTest::newRow("png-p3") << QPoint(8, 8) << QColor(255, 0, 0);
        QTest::newRow("webp") << QPoint(8, 4) << QColor(255, 0, 0);
    }

    void aPixelIsAsBrowsersShowIt()
    {
        QFETCH(const QPoint, pixel);
        QFETCH(const QColor, color);
        ExportRequest request = caseNamed(QTest::currentDataTag());
        QCOMPARE(linesOf(write(request, "frames")), "");
        const QImage picture(request.output + "/frame_00000.png");
        COMPARE_COLOR(picture.pixelColor(pixel), color);
        QVERIFY(!inkIn(picture).isEmpty());
    }

    void anSvgHasItsBlurItsUnitsAndItsShape()
    {
        COMPARE_NEAR(qAlpha(renderedFrame(caseNamed("svg-blur"), 0).pixel(50, 32)), 42, 4);
        QCOMPARE(inkIn(renderedFrame(caseNamed("svg-mm"), 0)).size(), QSize(96, 96));
        QCOMPARE(inkIn(renderedFrame(caseNamed("svg-aspect"), 0)).size(), QSize(48, 48));
        QCOMPARE(inkIn(renderedFrame(caseNamed("svg-symbol"), 0)).size(), QSize(48, 48));
    }

    void anAnimatedSvgIsHeldStillEverywhere()
    {
        ExportRequest request = caseNamed("svg-smil");
        for (const int frame : {0, 7, 29})
            QCOMPARE(inkIn(renderedFrame(request, frame)), QRect(30, 4, 4, 28));
        QVERIFY(linesOf(write(request, "still.svg")).contains("it is animated, and is held still"));
        QCOMPARE(mismatchOf("held still", renderedFrame(request, 0), shownByChromium(request, {0.3}).at(0)),
                 "");
    }

    void flipbooksPlayOnTheProjectsClock()
    {
        for (const char* name : {"animated-gif", "grid"}) {
            for (int frame = 0; frame < 4; ++frame) {
                const QImage picture = renderedFrame(caseNamed(name), frame);
                QCOMPARE(inkIn(picture).size(), QSize(16, 16));
                QCOMPARE(picture.pixel(picture.rect().center()), flipbookColors.at(frame));
            }
        }
    }

    void ourOwnExportsLoadAsFlipbooks_data()
    {
        QTest::addColumn<QString>("source");
        for (const char* name : {"own.gif", "own.apng", "own.webp"})
            QTest::newRow(name) << name;
        QTest::newRow("sheet.png") << "sheet.json";
    }

    void ourOwnExportsLoadAsFlipbooks()
    {
        QFETCH(const QString, source);
        constexpr auto settings =
            R"("stage": {"width": 60, "height": 40}, "duration": 1, "fps": 5, "loop": true,)";
        ExportRequest made = requestFor(
            sceneOf(
                R"({"id": "a", "position": [-20, -10], "look": {"type": "rectangle", "width": 10, "height": 8},)"
                R"("actions": [{"type": "moveBy", "offset": [40, 20], "duration": 1}]})",
                settings),
            {});
        write(made, QTest::currentDataTag());
        ExportRequest loaded =
            requestFor(sceneOf(QStringLiteral(R"({"id": "a", "look": {"type": "image", "source": "%1"}})")
                                   .arg(source)
                                   .toStdString(),
                               settings),
                       m_folder.path());
        QCOMPARE(linesOf(write(loaded, "again")), "");
        for (int frame = 0; frame < 5; ++frame)
            QCOMPARE(renderedFrame(loaded, frame), renderedFrame(made, frame));
    }

    void anImageMovesByFractionsOfAPixel()
    {
        const ExportRequest request = caseNamed("image-steps");
        const Vec2 first = centreOfMass(renderedFrame(request, 0));
        QImage before;
        for (int frame = 0; frame < 240; ++frame) {
            const QImage picture = renderedFrame(request, frame);
            const Vec2 moved = positionOf(request.scene, "moon", frame / 30.0) - Vec2{20, 0};
            COMPARE_NEAR(centreOfMass(picture) - first, Vec2(moved.x, -moved.y), 0.05);
            QVERIFY(picture != std::exchange(before, picture));
        }
    }

    void anEmojiHasItsOwnColours()
    {
        ExportRequest request = caseNamed("text-emoji");
        QCOMPARE(linesOf(write(request, "emoji")), "");
        const QImage rocket = renderedFrame(request, 0);
        const QRect ink = inkIn(rocket);
        COMPARE_NEAR(Vec2(ink.width(), ink.height()), Vec2(48, 48), 6);
        QVERIFY(rocket.rect().marginsRemoved(QMargins() + 12).contains(ink));
        QVERIFY(!rocket.convertToFormat(QImage::Format_RGB32).allGray());
    }

    void soHasOneThatAPlainFontHasToo()
    {
        for (const char* emoji : {"😀", "⚡", "❤️", "1️⃣"}) {
            const Figure figure({.shape = shape::Text{emoji}});
            QVERIFY2(figure.colorGlyphs() && figure.outline().isEmpty(), emoji);
        }
        QVERIFY(!Figure({.shape = shape::Text{"1 © ❤"}}).colorGlyphs());
    }

    void aMissingFontOrCharacterIsNamed()
    {
        ExportRequest request = caseNamed("text-no-font");
        const QString said = linesOf(write(request, "fonts"));
        QVERIFY2(said.contains("t: the font \"No Such Family\" is not installed"), qPrintable(said));
        QCOMPARE(said.contains("u: no installed font has \"달\""),
                 QFontDatabase::families(QFontDatabase::Korean).isEmpty());
    }

    void aStrokeGoesRoundJoinedLetters()
    {
        Look look = nodeOf(*caseNamed("text-arabic-stroke").scene, "t").look;
        look.as<shape::Text>()->text += " كَتَبَ";
        const QPainterPath letters = outlineOf(look.shape);
        const auto isInside = [&letters](QPointF point) {
            return std::ranges::all_of(std::views::iota(0, 24), [&](int i) {
                return letters.contains(point + toQt(direction(15.0 * i)));
            });
        };
        const auto crossings = [&](const QPainterPath& outline) {
            return std::ranges::count_if(std::views::iota(0, 500),
                                         [&](int i) { return isInside(outline.pointAtPercent(i / 500.0)); });
        };
        QVERIFY(crossings(letters) > 0);
        QCOMPARE(crossings(Figure(look).outline()), 0);
    }

    void aGifOfGlowsHasNoBlotches()
    {
        ExportRequest request = caseNamed("gif-glow");
        request.options.transparent = false;
        write(request, "glow.gif");
        // From a distance the eye sees the mean of a few pixels, which dithering keeps right.
        const auto fromAfar = [](const QImage& image) {
            return image.convertToFormat(QImage::Format_RGB32)
                .scaled(100, 100, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage wanted = fromAfar(renderedFrame(request, 10));
        const QImage found = fromAfar(decodedByFfmpeg(request.output, {400, 400}).at(10));
        int off = 0;
        for (int i = 0; i < 100 * 100; ++i)
            off += isNear(found.pixelColor(i % 100, i / 100), wanted.pixelColor(i % 100, i / 100), 4) ? 0 : 1;
        COMPARE_NEAR(off, 0, 100);
    }

    void trackingAndBendKeepTheTrueSpacing()
    {
        const auto barsOf = [](double tracking, double bend) {
            QList<QPointF> centres;
            for (const QPolygonF& bar :
                 outlineOf(shape::Text{.text = "IIIII", .size = 40, .tracking = tracking, .bend = bend})
                     .toSubpathPolygons())
                centres << bar.boundingRect().center();
            return centres;
        };
        const double step = QLineF(barsOf(0, 0)[0], barsOf(0, 0)[1]).length() + 20;
        COMPARE_NEAR(fromQt(barsOf(20, 0)[4]), Vec2(2 * step, 0), 0.1);
        for (const double radius : {60.0, -60.0}) {
            const double angle = 2 * step / 60;
            COMPARE_NEAR(fromQt(barsOf(20, radius)[4]), Vec2(60 * std::sin(angle), -radius * std::cos(angle)),
                         0.1);
        }
    }

    void aSilhouetteIsAllInItsTint()
    {
        const QImage picture = pictureOf(
            R"("type": "image", "source": "svg-rgba.svg", "silhouette": true, "tint": "\u0023ffdd44")");
        COMPARE_COLOR(picture.pixelColor(50, 50), QColor(255, 221, 68, 128));
    }

    void aLinearGradientRunsAcrossTheShape()
    {
        const QImage picture = pictureOf(
            R"("type": "rectangle", "width": 100, "height": 100, "fill": "\u0023ff0000", "edgeFill": "\u00230000ff", "fillStyle": "linear", "gradientAngle": 180)");
        COMPARE_COLOR(picture.pixelColor(99, 3), QColor(254, 0, 1));
        COMPARE_COLOR(picture.pixelColor(25, 90), QColor(65, 0, 190));
    }

    void aGlowIsTheBlurredShapeBehindIt()
    {
        const QImage picture = pictureOf(
            R"("type": "rectangle", "width": 40, "height": 90, "glowSize": 8, "glowColor": "\u002300ff00", "glowOffset": [10, 0])");
        COMPARE_COLOR(picture.pixelColor(50, 50), Qt::white);
        for (const int x : {71, 79, 84, 95})
            COMPARE_NEAR(qAlpha(picture.pixel(x, 50)),
                         127.5 * std::erfc((x + 0.5 - 80) / 4 / std::numbers::sqrt2), 4);
        COMPARE_COLOR(picture.pixelColor(72, 50), QColor(0, 255, 0, 247), 4);
        COMPARE_NEAR(qAlpha(picture.pixel(28, 50)), 0, 2);
    }

    void anExportedGlowFadesWithItsShape()
    {
        ExportRequest request = requestFor(
            sceneOf(
                R"({"id": "a", "look": {"type": "circle", "glowSize": 10}, "actions": [)"
                R"({"type": "animate", "property": "look.fill", "keys": [[0, "\u0023ffffff"], [1, "\u0023ffffff00"]], "duration": 1}]})",
                R"("stage": {"width": 100, "height": 100}, "duration": 1,)"),
            {});
        write(request, "fade.svg");
        QCOMPARE(
            mismatchOf("fading glow", renderedFrame(request, 45), shownByChromium(request, {0.75}).at(0)),
            "");
    }

    void aFilesOwnFramesCountInTheLoop()
    {
        for (const auto& [seconds, status] : {std::pair("2", 0), std::pair("1.5", 1)}) {
            const std::string node =
                QStringLiteral(R"({"id": "a", "look": {"type": "image", "source": "%1animated.gif"}})")
                    .arg(artFolder)
                    .toStdString();
            writeFile(m_folder.filePath("loop.epicycle"),
                      QByteArray::fromStdString(
                          projectText(node, R"("loop": true, "duration": )" + std::string(seconds) + ',')));
            QCOMPARE(runProgram({"check", "--loop", m_folder.filePath("loop.epicycle")}).status, status);
        }
    }

    void blendsLightenWhatIsBehind()
    {
        const std::string behind = R"({"id": "b", "look": {"type": "circle", "fill": "\u0023804000"}},)";
        const std::string front = R"("type": "circle", "fill": "\u0023804080", "blend": )";
        COMPARE_COLOR(pictureOf(front + "\"add\"", behind).pixelColor(50, 50), QColor(255, 128, 128));
        COMPARE_COLOR(pictureOf(front + "\"screen\"", behind).pixelColor(50, 50), QColor(192, 112, 128));
    }

    void aSmallOutlineIconStaysVectorsInLottie()
    {
        writeFile(m_folder.filePath("lens.svg"),
                  "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24' fill='none' stroke='white' "
                  "stroke-width='2'><circle cx='10' cy='10' r='6'/><path d='M15 15l6 6'/></svg>");
        ExportRequest request = requestFor(
            sceneOf(R"({"id": "a", "scale": [4, 4], "look": {"type": "image", "source": "lens.svg"}})",
                    R"("stage": {"width": 120, "height": 120},)"),
            m_folder.path());
        QCOMPARE(linesOf(write(request, "lens.json")), "");
        QCOMPARE(mismatchOf("lens", renderedFrame(request, 0), shownByChromium(request, {0}).at(0)), "");
    }

    void iconsStayVectorsInLottie()
    {
        std::string nodes;
        for (int i = 0; i < 8; ++i) {
            writeFile(m_folder.filePath(QStringLiteral("icon%1.svg").arg(i)),
                      QStringLiteral("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' width='48' "
                                     "height='48'><linearGradient id='g'><stop stop-color='red'/>"
                                     "<stop offset='1' stop-color='gold'/></linearGradient><rect x='2' y='2' "
                                     "width='20' height='20' rx='%1' fill='url(\043g)'/>"
                                     "<path d='M6 12l4 4q4-9 9-8' fill='none' stroke='navy' stroke-width='2' "
                                     "stroke-linecap='round'/></svg>")
                          .arg(i + 1)
                          .toUtf8());
            nodes +=
                QStringLiteral(
                    R"(%1{"id": "i%2", "position": [%3, 0], "look": {"type": "image", "source": "icon%2.svg"}})")
                    .arg(i > 0 ? "," : "")
                    .arg(i)
                    .arg(50 * i - 175)
                    .toStdString();
        }
        ExportRequest request =
            requestFor(sceneOf(nodes, R"("stage": {"width": 400, "height": 60},)"), m_folder.path());
        QCOMPARE(linesOf(write(request, "icons.json")), "");
        QVERIFY(!readFile(request.output).contains("base64"));
        QVERIFY(readFile(request.output).size() < 30'000);
        QCOMPARE(mismatchOf("icons", renderedFrame(request, 0), shownByChromium(request, {0}).at(0)), "");
    }

    void whatAFormatCannotCarryIsKnownBeforehand()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "blurred", "look": {"type": "image", "source": "svg-blur.svg"}},)"
            R"({"id": "lamp", "copies": 2, "look": {"type": "circle", "glowSize": 4}, "vary": [{"property": "look.blend", "values": ["normal", "add"]}]}, {"id": "plain", "look": {"type": "circle"}})");
        const auto warningsIn = [&](const QString& format) {
            return linesOf(findLookWarnings(requestFor(scene, artFolder, format)));
        };
        QCOMPARE(warningsIn("gif"), "");
        QCOMPARE(warningsIn("svg"), "lamp: its glow is embedded as pixels");
        QVERIFY(warningsIn("lottie").contains(
            QRegularExpression("^blurred: .* pixels\nlamp: its glow .*\nlamp: it blends as Screen")));
        QVERIFY(warningsIn("srb2").contains(QRegularExpression("^lamp: .* glow is left out")));
    }

    void anSvgEmbedsAPictureAsLargeAsAnyUserNeeds()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.svg"), R"(<svg width="20" height="20"><text y="15">a</text></svg>)");
        ExportRequest request = requestFor(
            sceneOf(
                R"({"id": "a", "look": {"type": "image", "source": "a.svg"}},)"
                R"({"id": "b", "scale": [10, 10], "look": {"type": "image", "source": "a.svg", "tint": "\u0023ff0000"}})"),
            folder.path(), "svg");
        request.output = folder.filePath("out.svg");
        exportOrThrow(request);
        const QString png =
            QRegularExpression("image/png;base64,([^\"]+)").match(readFile(request.output)).captured(1);
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(png.toLatin1())).width(), 400);
    }

    void aCopyThatDiffersGetsItsOwnWarning()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.svg"),
                  R"(<svg width="20" height="20"><rect width="9" height="9"/></svg>)");
        const SharedScene scene =
            sceneOf(R"({"id": "a", "copies": 2, "look": {"type": "image", "source": "a.svg"},)"
                    R"("vary": [{"property": "look.tint", "values": ["\u0023ffffff", "\u0023ffffff80"]}]})");
        QCOMPARE(findLookWarnings(requestFor(scene, folder.path(), "lottie")).size(), 1U);
    }
};

EPICYCLE_SUITE(ArtTest)

} // namespace
} // namespace epicycle::testing

#include "art_test.moc"
