#include "motion/analysis/seam.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto moon =
    R"({"id": "sun", "name": "Sun", "position": [-300, 0], "look": {"type": "circle", "radius": 30}},
    {"id": "moon", "name": "Moon", "look": {"type": "circle", "radius": 20}, "actions": [
        {"type": "orbit", "pivot": [0, 0], "radius": 200, "angle": 360, "axis": 45, "duration": 4}]})";
constexpr int mostGestures = 15;

double numberAt(Driver& ui, std::string_view id, std::string_view address, double time)
{
    return std::get<double>(keyedValueOf(ui.document().scene(), id, address, time));
}

class KeyingTest : public QObject {
    Q_OBJECT

private slots:
    void aSpinnersArcGrowsAndShrinksAsItTurns()
    {
        Driver ui;
        ui.keys("A");
        ui.click(ui.onStage({}));
        ui.enter("Sweep", "40");
        ui.click("Key on Sweep");
        ui.keys("End");
        ui.click("Key on Sweep");
        ui.scrubTo(2);
        ui.enter("Sweep", "300");
        ui.keys("Home");
        ui.keys("R");
        ui.click(ui.onStage({}), Qt::ControlModifier);
        QVERIFY2(ui.gestures() <= mostGestures, QByteArray::number(ui.gestures()));
        for (const auto& [time, sweep] : {std::pair{0, 40.0}, {1, 170.0}, {2, 300.0}, {4, 40.0}})
            QCOMPARE(numberAt(ui, "arc", "look.sweep", time), sweep);
        QCOMPARE(poseOf(ui.document().scene(), "arc", 3).rotation, 270.0);
        QVERIFY(SeamFinder(ui.document().scene()).misses().empty());
    }

    void aRingPulsesSpeedsUpAndFlashesRed()
    {
        Driver ui;
        ui.keys("C");
        ui.click(ui.onStage({200, 0}));
        ui.keys("E");
        ui.click(ui.onStage({}));
        ui.enter("Ring copies", "8");
        for (const char* preset : {"Pulse the orbit", "Spin up", "Flash"})
            ui.menu({"Presets", preset});
        QVERIFY2(ui.gestures() <= mostGestures, QByteArray::number(ui.gestures()));

        const auto armAt = [&ui](double time) { return positionOf(ui.document().scene(), "circle#3", time); };
        COMPARE_NEAR(length(armAt(0.5)) / length(armAt(1)), 1.25, 1e-6);
        double speed = 0;
        for (int frame = 0; frame < 239; ++frame) {
            const double now =
                60 * std::remainder(bearing(armAt((frame + 1) / 60.0)) - bearing(armAt(frame / 60.0)), 360);
            COMPARE_NEAR(now, speed, 2);
            speed = now;
        }
        QVERIFY(speed > 100);
        ui.scrubTo(0.1);
        QCOMPARE(ui.pixel(ui.onStage(ui.pose("circle#5").position * 0.93)), QColor(0xff, 0x30, 0x30));
    }

    void anOrbitTiltsFromFlatToEdgeOn()
    {
        Driver ui;
        ui.keys("C");
        ui.click(ui.onStage({200, 0}));
        ui.keys("E");
        ui.click(ui.onStage({}));
        ui.click("Key on Tilt");
        ui.scrubTo(3);
        ui.enter("Tilt", "90");
        QVERIFY(ui.gestures() <= mostGestures);
        QCOMPARE(numberAt(ui, "circle", "orbit.tilt", 0), 0.0);
        QCOMPARE(numberAt(ui, "circle", "orbit.tilt", 1.5), 45.0);
        COMPARE_NEAR(ui.pose("circle").position, Vec2{}, 1e-6);
    }

    void aDiamondAddsAndRemovesAKeyAndTheFieldFollowsThePlayhead()
    {
        Driver ui(moon);
        ui.click(ui.onNode("sun"));
        const auto diamond = [&ui] { return ui.find("Key on Radius").property("iconName").toString(); };
        QVERIFY(ui.findAll("Key on Name").isEmpty());
        ui.click("Key on Radius");
        QCOMPARE(diamond(), "onKey");
        ui.scrubTo(2);
        QCOMPARE(diamond(), "key");
        QCOMPARE(ui.find("Key on Radius").property("textColor"), Theme::key);
        ui.enter("Radius", "70");
        ui.scrubTo(1);
        QVERIFY(ui.textOf("Radius") == "50" && ui.findAll("laneValue").at(1)->property("text") == "50 px");
        QCOMPARE(ui.pixel(ui.onStage({-300 + 40, 15})), QColor(Qt::white));
        for (const char* keys : {"Ctrl+.", "Ctrl+,"}) {
            ui.keys(keys);
            ui.click("Key on Radius");
        }
        QVERIFY(ui.node("sun").actions.empty() && ui.node("sun").look.as<shape::Circle>()->radius == 30);
        QCOMPARE(ui.undoSteps(), 4);
    }

    void autoKeyRecordsWhatIsTypedOrDragged()
    {
        Driver ui(moon);
        const Vec2 atFirst = ui.pose("moon").position;
        ui.click(ui.onNode("moon"));
        ui.click("Auto-key");
        ui.scrubTo(2);
        ui.enter("Fill", "00ff00");
        ui.drag({ui.onHandle("tilt"), ui.besideHandle("tilt", {0, 100})});
        ui.drag({ui.onHandle("radius"), ui.besideHandle("radius", {-40, 0})});
        const SharedScene scene = ui.document().scene();
        QCOMPARE(ui.node("moon").actions.size(), 4U);
        QVERIFY(positionOf(scene, "moon", 0) == atFirst
                && keyedValueOf(scene, "moon", "look.fill", 0) == KeyValue(Color{}));
        QVERIFY(keyedValueOf(scene, "moon", "look.fill", 2) == KeyValue(Color{0, 255, 0}));
        QVERIFY(numberAt(ui, "moon", "orbit.tilt", 2) > 30
                && std::abs(numberAt(ui, "moon", "orbit.radius", 2) - 200) > 20);
        ui.enter("Ring copies", "3");
        QCOMPARE(ui.textOf("notice"),
                 "Ring copies cannot have keys, so it has changed for the whole animation.");
    }

    void speedIsTypedInAnyOfThreeUnits()
    {
        Driver ui(moon);
        ui.click(ui.onLane(1, 2));
        const auto angle = [&ui] { return ui.action("moon").as<Orbit>()->angle; };
        QCOMPARE(ui.textOf("Speed"), "90");
        ui.enter("Speed", "180");
        QCOMPARE(angle(), 720.0);
        ui.choose("Speed unit", "s/turn");
        QCOMPARE(ui.textOf("Speed"), "2");
        ui.enter("Speed", "0.5");
        QCOMPARE(angle(), 2880.0);
        ui.choose("Speed unit", "px/s");
        ui.enter("Speed", "314.159");
        COMPARE_NEAR(angle(), 360.0, 0.01);
    }

    void scaleIsLinkedUntilItIsUnlinked()
    {
        Driver ui(moon);
        ui.click(ui.onNode("sun"));
        ui.enter("Scale x", "200");
        QVERIFY(ui.node("sun").rest.scale == (Vec2{2, 2}));
        ui.click("Unlink x and y");
        ui.enter("Scale y", "100");
        ui.click("Link x and y");
        ui.enter("Scale y", "50");
        QVERIFY(ui.node("sun").rest.scale == (Vec2{1, 0.5}));
    }

    void aClipOpensMotionWithItsDetailFoldedAndNothingToScroll()
    {
        Driver ui(moon);
        ui.click(ui.onNode("moon"));
        QVERIFY(!ui.findAll("field:fill").isEmpty() && ui.findAll("field:tilt").isEmpty());
        ui.click(ui.onLane(1, 2));
        QVERIFY(!ui.findAll("field:tilt").isEmpty() && ui.findAll("field:axis").isEmpty());
        QCOMPARE(ui.find("summary", &ui.find("fold:Ellipse and spiral")).property("text"), "axis 45°");
        QCOMPARE(ui.find("summary", &ui.find("fold:Timing")).property("text"), "0 to 4 s · linear");
        for (const char* tab : {"Look", "Motion", "Copies"}) {
            ui.click(ui.at(ui.find(tab, &ui.find("tabs"))));
            QVERIFY2(ui.find("inspector").property("contentHeight").toDouble()
                         <= ui.find("inspector").height(),
                     tab);
        }
    }

    void timeStretchesByAFactorOrToALength()
    {
        Driver ui(moon);
        ui.keys("Ctrl+T");
        ui.enter("New length", "6");
        QVERIFY(ui.document().animation().duration == 6 && ui.action("moon").timing.duration == 6);
        ui.click(ui.onLane(1, 2));
        ui.menu({"Edit", "Stretch time…"});
        ui.enter("Factor", "50");
        QVERIFY(ui.document().animation().duration == 6 && ui.action("moon").timing.duration == 3);
    }

    void aNewDurationOffersToStretchEverything()
    {
        Driver ui(
            R"({"id": "a", "actions": [{"type": "rotateBy", "angle": 90, "start": 1, "duration": 1}]})");
        ui.enter("Duration", "8");
        QCOMPARE(ui.action("a").timing.start, 1.0);
        ui.click("Stretch everything");
        QVERIFY(ui.action("a").timing == (Timing{.start = 2, .duration = 2})
                && ui.document().animation().duration == 8);
        QCOMPARE(ui.undoSteps(), 1);
        ui.enter("Duration", "5");
        ui.click("Just move the end");
        QVERIFY(ui.findAll("stretchOffer").isEmpty() && ui.action("a").timing.start == 2);
    }

    void theSelectedNodesAreStaggeredByAStep()
    {
        Driver ui(moon);
        ui.keys("Ctrl+A");
        ui.menu({"Presets", "Pop in"});
        ui.keys("Ctrl+Shift+T");
        ui.enter("Step", "0.5");
        const SharedScene scene = ui.document().scene();
        QVERIFY(poseOf(scene, "sun", 0.5).scale.x == 1 && poseOf(scene, "moon", 0.5).scale.x == 0
                && poseOf(scene, "moon", 1).scale.x == 1);
    }
};

EPICYCLE_SUITE(KeyingTest)

} // namespace
} // namespace epicycle::testing

#include "keying_test.moc"
