#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr auto bodies = R"({"id": "sun", "look": {"type": "circle"}},)"
                        R"({"id": "planet", "position": [200, 0], "look": {"type": "circle"}},)"
                        R"({"id": "moon", "position": [290, 0], "look": {"type": "circle"}})";

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void aMoonMayBeMadeToCircleBeforeItsPlanet()
    {
        Driver ui(bodies, R"("duration": 4, "loop": true,)");
        for (const auto& [body, pivot] : {std::pair("moon", "planet"), {"planet", "sun"}}) {
            ui.click(ui.onNode(body));
            ui.click("Rotate around");
            ui.click(ui.onNode(pivot));
        }
        QCOMPARE(ui.action("planet").as<RotateAroundBy>()->angle, 360.0);
        QCOMPARE(ui.action("moon").as<RotateAroundBy>()->angle, 1440.0);
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.action("moon").as<RotateAroundBy>()->angle, 360.0);
    }

    void aPositionThatAnOrbitOverridesSaysSo()
    {
        Driver ui(bodies);
        ui.click(ui.onNode("planet"));
        ui.enter("Position x", "210");
        QVERIFY(ui.findAll("notice").isEmpty());
        ui.click("Orbit");
        ui.click(ui.onNode("sun"));
        ui.enter("Position x", "50");
        QVERIFY(ui.textOf("notice").startsWith("“Orbit” places planet here"));
    }

    void duplicateTakesWhatWasLastPicked()
    {
        Driver ui(bodies);
        ui.click(ui.onNode("planet"));
        ui.click("Orbit");
        ui.click(ui.onNode("sun"));
        ui.keys("Ctrl+D");
        QCOMPARE(ui.document().scene()->project().nodes.size(), 4U);
        ui.keys("Ctrl+Z");
        ui.click("clip");
        ui.keys("Ctrl+D");
        QCOMPARE(ui.node("planet").actions.size(), 2U);
    }

    void arrowsNudgeWhatWasSelectedInTheOutline()
    {
        Driver ui(bodies);
        ui.click(ui.at(ui.find("planet", &ui.find("outline"))));
        ui.keys("Up");
        ui.keys("Right");
        QCOMPARE(ui.node("planet").rest.position, (Vec2{201, 1}));
    }

    void aMenuOpensAgainAfterEsc()
    {
        Driver ui(bodies);
        ui.click("View");
        ui.keys("Esc");
        ui.moveTo(ui.at("Play"));
        QVERIFY(ui.findAll("Forward ten frames").isEmpty());
        ui.menu({"View", "Grid"});
        QVERIFY(ui.editor().preferences()->showsGrid);
    }

    void aNewSpikeBallsRotationIsSmall()
    {
        Driver ui(
            R"({"id": "sun", "look": {"type": "circle"}}, {"id": "planet", "position": [200, -40], "look": {"type": "circle"}})");
        ui.click(ui.onNode("planet"));
        ui.click("Spike ball");
        ui.click(ui.onNode("sun"));
        QVERIFY(std::abs(ui.node("planet").rest.rotation) < 45);
        COMPARE_NEAR(ui.pose("planet").position, Vec2(200, -40), 1);
    }

    void aLargeToAngleOffersBy()
    {
        Driver ui(R"({"id": "a", "actions": [{"type": "rotateTo", "angle": 1845, "duration": 4}]})");
        ui.click("clip");
        QVERIFY(ui.textOf("note").contains("It turns 1485°") && ui.textOf("note").contains("choose By"));
    }

    void imagesShowAsThumbnailsAndAsMixed()
    {
        const QTemporaryDir folder;
        QList<QUrl> files;
        for (const char* color : {"red", "blue"}) {
            QImage image(16, 16, QImage::Format_RGB32);
            image.fill(QColor(color));
            files << QUrl::fromLocalFile(folder.filePath(color) + ".png");
            QVERIFY(image.save(files.last().toLocalFile()));
        }
        Driver ui;
        ui.editor().commands()->addImages(files, {});
        ui.settle();
        QStringList shown;
        for (QQuickItem* thumbnail : ui.findAll("thumbnail"))
            shown << ui.pixel(ui.at(*thumbnail)).name();
        shown.sort();
        QCOMPARE(shown, QStringList({"#0000ff", "#ff0000"}));
        QCOMPARE(ui.textOf("fileName"), "mixed");
    }

    void aTextKeepsItsBackslashes()
    {
        Driver ui(R"({"id": "a", "look": {"type": "text", "text": "C:\\new\nline"}})");
        ui.keys("Ctrl+A");
        QCOMPARE(ui.find("Text", &ui.find("field:text")).property("text"), R"(C:\\new\nline)");
        ui.enter("Text", R"(D:\\new\nline)");
        QCOMPARE(ui.node("a").look.as<shape::Text>()->text, "D:\\new\nline");
    }

    void theAnimationMenuSaysWhetherItLoops()
    {
        Driver ui(bodies, R"("loop": true,)");
        ui.menu({"Animation", "This animation loops"});
        QVERIFY(!ui.document().animation().loop);
        ui.keys("Ctrl+Z");
        ui.menu({"Animation", "This animation loops"});
        QVERIFY(!ui.document().animation().loop);
    }

    void aMarkerAtTheEndIsGrabbedByItsWholeFlag()
    {
        Driver ui(bodies, R"("duration": 4, "markers": [{"time": 4, "name": "WWWWWWWW"}],)");
        ui.doubleClick(ui.onRuler(4, 28) - QPoint(70, 0));
        QCOMPARE(ui.textOf("Marker name"), "WWWWWWWW");
    }
};

EPICYCLE_SUITE(HabitsTest)

} // namespace
} // namespace epicycle::testing

#include "habits_test.moc"
