#include "format/project_writer.h"
#include "render/qt_conversions.h"
#include "support/driver.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto artFolder = SOURCE_FOLDER "/tests/art/";

const shape::Text& textIn(Driver& ui, std::string_view id)
{
    return *ui.node(id).look.as<shape::Text>();
}

std::string imageNode(const QString& file)
{
    return QStringLiteral(R"({"id": "art", "scale": [8, 8], "look": {"type": "image", "source": "%1"}})")
        .arg(file)
        .toStdString();
}

QString shownAt(Driver& ui, double time)
{
    ui.scrubTo(time);
    return ui.pixel(ui.onStage({20, 20})).name();
}

class ArtToolsTest : public QObject {
    Q_OBJECT

private slots:
    void textIsTypedOnTheCanvas()
    {
        Driver ui;
        ui.click("Text");
        ui.click(ui.onStage({}));
        ui.type("Boss");
        QCOMPARE(textIn(ui, "text").text, "Boss");
        ui.keys("Shift+Return");
        ui.type("<b>fight");
        ui.keys("Return");
        QCOMPARE(textIn(ui, "text").text, "Boss\n<b>fight");
        QCOMPARE(ui.undoSteps(), 2);

        ui.doubleClick(ui.onNode("text"));
        ui.type("Oops");
        QCOMPARE(textIn(ui, "text").text, "Oops");
        ui.keys("Esc");
        QCOMPARE(textIn(ui, "text").text, "Boss\n<b>fight");
        QCOMPARE(ui.undoSteps(), 2);

        ui.click("fontList");
        ui.click("DejaVu Sans");
        QCOMPARE(textIn(ui, "text").font, "DejaVu Sans");
    }

    void aGridIsCutAndARangeOfItPlays()
    {
        Driver ui(imageNode(QString(artFolder) + "grid.png"), R"("loop": true,)");
        ui.click(ui.onNode("art"));
        ui.enter("Frames", "4");
        ui.enter("Columns", "2");
        ui.enter("Frame rate", "1");
        QCOMPARE(ui.pixel(ui.at("flipbook", {0.4, 0.8})).name(), "\0430000ff");
        QCOMPARE(shownAt(ui, 1.5), "\04300ff00");
        ui.scrubTo(0);
        ui.drag({ui.at("flipbook", {0.6, 0.8}), ui.at("flipbook", {0.4, 0.8})});
        ui.click("Play frames 3 to 2");
        QCOMPARE(QStringList({shownAt(ui, 0.5), shownAt(ui, 1.5), shownAt(ui, 2.5)}),
                 QStringList({"\043ffff00", "\0430000ff", "\043ffff00"}));
        ui.keys("Ctrl+Z");
        QCOMPARE(shownAt(ui, 0.5), "\043ff0000");
    }

    void aTagPlaysWithItsOwnTimes()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QString(artFolder) + "grid.png", folder.filePath("grid.png")));
        writeFile(
            folder.filePath("hero.json"),
            R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 100},)"
            R"({"frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 2000}, {"frame": {"x": 0, "y": 16, "w": 16, "h": 16}, "duration": 500}],)"
            R"("meta": {"image": "grid.png", "frameTags": [{"name": "<i>die", "from": 1, "to": 2}]}})");
        Driver ui(imageNode(folder.filePath("hero.json")), R"("loop": false,)");
        ui.click(ui.onNode("art"));
        ui.menu({"Play a tag", "<i>die"});
        QCOMPARE(ui.action("art").name, "<i>die");
        QCOMPARE(QStringList({shownAt(ui, 0), shownAt(ui, 1.8), shownAt(ui, 2.2), shownAt(ui, 3.5)}),
                 QStringList({"\04300ff00", "\04300ff00", "\0430000ff", "\0430000ff"}));
    }

    void manyFilesAreLaidOutSideBySide()
    {
        Driver ui;
        ui.click("Image…");
        ui.chooseFile(QStringLiteral(R"("%1svg-clip.svg" "%1svg-mm.svg" "%1still.webp")").arg(artFolder));
        QTRY_COMPARE(ui.selectedIds(), QStringList({"still", "svg-clip", "svg-mm"}));
        COMPARE_NEAR(ui.pose("svg-clip").position - ui.pose("still").position, Vec2(112, 0), 0);
        COMPARE_NEAR(ui.pose("svg-mm").position - ui.pose("still").position, Vec2(0, -112), 0);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aProjectColourChangesEverywhere()
    {
        Driver ui(
            R"({"id": "a", "copies": 2, "look": {"type": "circle", "fill": "\u0023ff000080", "glowSize": 4, "glowColor": "\u0023ff0000"},)"
            R"("vary": [{"property": "look.stroke", "to": "\u0023ff0000"}], "actions": [)"
            R"({"type": "animate", "animation": "y", "property": "look.fill", "keys": [[0, "\u0023ff0000"], [1, "\u0023112233"]], "duration": 1}]})",
            R"("animations": [{"name": "x"}, {"name": "y"}],)");
        const QString before = toQt(writeProject(ui.document().scene()->project()));
        ui.click("projectColor:\043ff0000");
        ui.enter("typedColor", "0a8");
        QCOMPARE(toQt(writeProject(ui.document().scene()->project())),
                 QString(before).replace("ff0000", "00aa88"));
        QCOMPARE(ui.undoSteps(), 1);
        QTRY_COMPARE(ui.findAll("projectColor:\04300aa88").size(), 1);
    }

    void thePickerOffersColoursAndTakesOneFromTheWindow()
    {
        Driver ui(
            R"({"id": "a", "look": {"type": "circle"}}, {"id": "b", "position": [-200, 0], "look": {"type": "circle", "radius": 60, "fill": "\u0023123456"}})");
        ui.click(ui.onNode("a"));
        ui.enter("Fill", "f80");
        ui.click("Pick fill");
        ui.click("inProject:\043123456");
        QCOMPARE(ui.node("a").look.fill.text(), "\043123456");
        ui.click("recent:\043ff8800");
        QCOMPARE(ui.node("a").look.fill.text(), "\043ff8800");
        ui.click("Eyedropper");
        ui.click(ui.onNode("b"));
        QCOMPARE(ui.node("a").look.fill.text(), "\043123456");
        QCOMPARE(ui.selectedIds(), QStringList("a"));
    }

    void theCanvasPaintsAsExportsDo()
    {
        Driver ui;
        const SharedScene scene = sceneInFile(QString(artFolder) + "../samples/version-2-art.epicycle");
        ui.document().reset(scene, QString(artFolder) + "../samples/version-2-art.epicycle");
        ui.settle();
        const QImage exported =
            renderedFrame({scene, QString(artFolder) + "../samples", exportFormatNamed("png")}, 0);
        // A gradient, a glow, a shadow, two blends, and a blend over the bare stage.
        for (const Vec2 point :
             {Vec2{-240, 120}, Vec2{-10, 110}, Vec2{125, 70}, Vec2{-205, 0}, Vec2{-115, 0}, Vec2{-245, 0}}) {
            const QColor shown = ui.pixel(ui.onStage(point));
            const QColor wanted = exported.pixelColor(toQt(Vec2{300 + point.x, 180 - point.y}).toPoint());
            QVERIFY2(std::abs(shown.red() - wanted.red()) + std::abs(shown.green() - wanted.green())
                             + std::abs(shown.blue() - wanted.blue())
                         <= 16,
                     qPrintable(textOf(point) + shown.name() + wanted.name()));
        }
    }

    void aNodeGetsItsHeightAndItsPlaceInSrb2()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        ui.click(ui.onNode("a"));
        ui.enter("Height above", "32");
        ui.choose("Hurts", "Always");
        ui.enter("Game's sprite", "SPIK");
        ui.enter("Game's sprite", "a spike");
        QVERIFY(ui.node("a").height == 32 && ui.node("a").hurts == Node::Hurts::Always);
        QCOMPARE(ui.node("a").gameSprite, "SPIK");
    }

    void theExportDialogNamesWhatItApproximates()
    {
        Driver ui(R"({"id": "a", "name": "<b>Lamp", "look": {"type": "circle", "glowSize": 9}})");
        ui.keys("Ctrl+E");
        ui.menu({"export.format", "Lottie"});
        QVERIFY(ui.textOf("exportCautions").contains("<b>Lamp: its glow is embedded as pixels"));
    }
};

EPICYCLE_SUITE(ArtToolsTest)

} // namespace
} // namespace epicycle::testing

#include "art_tools_test.moc"
