#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

const QColor background(0x09, 0x0c, 0x18);
const QColor sunColor(0xff, 0xc8, 0x45);
const QColor planetColor(0x4b, 0x8d, 0xff);
const QColor moonColor(0xe6, 0xe8, 0xee);

void place(Driver& ui, const QString& name, Vec2 position)
{
    ui.click("Circle");
    ui.click(ui.onStage(position));
    ui.enter("Name", name);
}

class StoryTest : public QObject {
    Q_OBJECT

private slots:
    void aMoonCirclesAPlanetThatCirclesASun()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("my system.epicycle");
        const std::array times{0.0, 0.3, 1.0, 2.0, 3.9};
        std::vector<Pose> poses;
        {
            Driver ui;
            if (qEnvironmentVariable("QT_QUICK_BACKEND") != "software")
                QVERIFY(ui.window().rendererInterface()->graphicsApi() != QSGRendererInterface::Software);
            place(ui, "Sun", {0, 0});
            place(ui, "Planet", {220, 0});
            place(ui, "Moon", {300, 0});
            const NodeId sun = "circle";
            const NodeId planet = "circle-2";
            const NodeId moon = "circle-3";

            // The four gestures.
            ui.click(ui.onNode(planet));
            ui.click("Rotate around");
            ui.click(ui.onNode(sun));
            ui.click(ui.onNode(moon));
            ui.click("Rotate around");
            ui.click(ui.onNode(planet));
            QCOMPARE(ui.findAll("clip").size(), 2);
            QCOMPARE(ui.findAll("Rotate around Sun by 360°").size(), 1);
            QCOMPARE(ui.findAll("Rotate around Planet by 1440°").size(), 1);

            ui.keys("Esc");
            ui.menu({"Overlays", "Paths"});
            const double planetRadius = length(ui.pose(planet).position);
            const double moonRadius = length(ui.pose(moon).position - ui.pose(planet).position);
            bool wasNearer = false;
            bool wasFarther = false;
            ui.press(ui.onRuler(0));
            for (const double time : {0.5, 1.0, 1.4, 2.0, 2.6}) {
                const QPoint whereItWas = ui.onNode(planet);
                ui.moveTo(ui.onRuler(time));
                COMPARE_NEAR(ui.time(), time, 1e-9);
                COMPARE_NEAR(ui.pose(planet).position, turn({planetRadius, 0}, 90 * time), 1e-6);
                COMPARE_NEAR(length(ui.pose(moon).position - ui.pose(planet).position), moonRadius, 1e-6);
                QCOMPARE(ui.pixel(ui.onNode(sun)), sunColor);
                QCOMPARE(ui.pixel(ui.onNode(planet)), planetColor);
                QCOMPARE(ui.pixel(ui.onNode(moon)), moonColor);
                QVERIFY(ui.pixel(whereItWas) != planetColor);
                wasNearer = wasNearer || length(ui.pose(moon).position) < planetRadius - 20;
                wasFarther = wasFarther || length(ui.pose(moon).position) > planetRadius + 20;
            }
            ui.release();
            QVERIFY(wasNearer && wasFarther);
            QCOMPARE(ui.pixel(ui.onStage({-600, 300})), background);
            QCOMPARE(ui.textOf("timeReadout"), "2.60 s");
            QCOMPARE(ui.textOf("frameReadout"), "frame 156");

            const int steps = ui.undoSteps();
            ui.keys("Space");
            QTRY_VERIFY(ui.time() != 2.6);
            ui.keys("Space");
            QVERIFY(!ui.editor().playback()->isPlaying());
            QCOMPARE(ui.undoSteps(), steps);

            QCOMPARE(ui.textOf("documentName"), "Untitled •");
            ui.keys("Ctrl+S");
            ui.chooseFile(folder.filePath("my system"));
            QTRY_COMPARE(ui.textOf("documentName"), "my system.epicycle");
            for (const double time : times)
                poses.push_back(poseOf(ui.document().scene(), moon, time));
            ui.keys("Ctrl+Q");
            QTRY_VERIFY(!ui.window().isVisible());
        }

        Driver ui(Driver::Memory::Keep);
        ui.menu({"File", "Open Recent", "my system.epicycle"});
        QCOMPARE(ui.document().file(), file);
        QCOMPARE(ui.node("circle-3").name, "Moon");
        for (std::size_t i = 0; i < times.size(); ++i)
            QVERIFY(poseOf(ui.document().scene(), "circle-3", times.at(i)) == poses[i]);
        ui.scrubTo(1);
        QCOMPARE(ui.pixel(ui.onStage({0, -220})), planetColor);
    }
};

EPICYCLE_SUITE(StoryTest)

} // namespace
} // namespace epicycle::testing

#include "story_test.moc"
