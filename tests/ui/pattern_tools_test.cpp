#include "motion/analysis/seam.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr int mostGestures = 12;
constexpr double aim = 2.5; // A pixel of the window, on the stage.

constexpr auto ring =
    R"({"id": "hub", "look": {"type": "circle"}}, {"id": "a", "copies": 4, "look": {"type": "circle", "radius": 12},
    "actions": [{"type": "orbit", "pivot": "hub", "radius": 150, "angle": 360, "duration": 4}]})";

void place(Driver& ui, const char* tool, Vec2 point)
{
    ui.click(tool);
    ui.click(ui.onStage(point));
}

void pick(Driver& ui, const char* menu, const char* entry)
{
    ui.click(menu);
    ui.click(entry);
}

bool loops(Driver& ui)
{
    return SeamFinder(ui.document().scene()).misses().empty();
}
Vec2 placeOf(Driver& ui, std::string_view id, double time)
{
    return positionOf(ui.document().scene(), id, time);
}

class PatternToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aRingTakesTwoClicks()
    {
        Driver ui(
            R"({"id": "hub", "look": {"type": "circle"}}, {"id": "a", "position": [150, 0], "look": {"type": "star"}})");
        ui.click(ui.onNode("a"));
        ui.click(ui.at(*ui.findAll("Copies").constFirst()));
        ui.click(ui.onNode("hub"));
        QCOMPARE(ui.undoSteps(), 1);
        COMPARE_NEAR(placeOf(ui, "a\u00233", 1), Vec2(0, 150), 0.01);
        ui.click("Turning");
        COMPARE_NEAR(placeOf(ui, "a\u00233", 1), Vec2(-150, 0), 0.01);
    }

    void aFireBarOfFive()
    {
        Driver ui;
        place(ui, "Circle", {300, 0});
        pick(ui, "Copy patterns", "Spoke");
        ui.click(ui.onStage({0, 0}));
        QVERIFY(ui.gestures() <= mostGestures && loops(ui));
        for (int copy = 0; copy < 5; ++copy)
            COMPARE_NEAR(placeOf(ui, "circle\u0023" + std::to_string(copy), 1), Vec2(0, -60 * (copy + 1)),
                         2 * aim);
    }

    void aSpiralOf200BulletsFromABossThatMovesAndTurns()
    {
        Driver ui;
        place(ui, "Star", {0, 0});
        pick(ui, "Presets", "Bob");
        pick(ui, "More", "Rotate by");
        pick(ui, "Emit patterns", "Spiral");
        ui.click(ui.onNode("star"));
        ui.enter("In flight", "200");
        QVERIFY(ui.gestures() <= mostGestures && loops(ui));
        QCOMPARE(ui.node("bullet").copies, 200);
        QCOMPARE(ui.textOf("Arms"), "3");
        QCOMPARE(ui.textOf("Shots"), "100");
    }

    void sixShieldsFlungOffOneByOne()
    {
        Driver ui;
        place(ui, "Circle", {0, 0});
        place(ui, "Star", {150, 0});
        ui.keys("D");
        ui.click(ui.onNode("circle"));
        ui.scrubTo(2);
        pick(ui, "More", "Release one by one");
        QVERIFY(ui.gestures() <= mostGestures);
        QVERIFY(length(placeOf(ui, "star\u00230", 2.6)) > 200);
        COMPARE_NEAR(length(placeOf(ui, "star\u00235", 2.6)), 150.0, aim);
        QVERIFY(length(placeOf(ui, "star\u00235", 3.9)) > 250);
        const auto guides = ui.canvas().handles().guides;
        QCOMPARE(std::ranges::count(guides, true, &Guide::isDashed), 6);

        ui.drag({ui.onHandle("throw"), ui.besideHandle("throw", {0, 80})});
        QVERIFY(ui.action("star", 1).as<Release>()->speed > 300);
    }

    void aPlatformOnARoundedTrack()
    {
        Driver ui;
        ui.keys("Q");
        ui.drag({ui.onStage({0, 0}), ui.onStage({250, 120})});
        ui.enter("Corners", "60");
        ui.click(ui.onStage({-500, 300}));
        ui.keys("Q");
        ui.click(ui.onStage({100, -220}));
        pick(ui, "More", "Follow path");
        ui.click(ui.onNode("rectangle"));
        QVERIFY(ui.gestures() <= mostGestures && loops(ui));
        COMPARE_NEAR(placeOf(ui, "rectangle-2", 0), Vec2(100, -120), aim);
        COMPARE_NEAR(placeOf(ui, "rectangle-2", 2), Vec2(-100, 120), aim);
    }

    void aRainbowRingWhoseSizesRipple()
    {
        Driver ui;
        place(ui, "Circle", {200, 0});
        pick(ui, "Copy patterns", "Rainbow");
        ui.click(ui.onStage({0, 0}));
        pick(ui, "Copy patterns", "Ripple");
        QVERIFY(ui.gestures() <= mostGestures && loops(ui));
        QVERIFY(ui.pixel(ui.onNode("circle\u00234")) != ui.pixel(ui.onNode("circle\u00238")));
        QVERIFY(ui.pose("circle\u00230").scale.x > 2 * ui.pose("circle\u00236").scale.x);
    }

    void theCopiesTabVariesAPropertyAndItsHandlesChangeTheRing()
    {
        Driver ui(ring);
        ui.click(ui.onNode("a\u00230"));
        ui.reveal("Vary");
        ui.choose("Vary", "Orbit radius");
        COMPARE_NEAR(length(ui.pose("a\u00233").position), 300.0, 1e-6);
        ui.drag({ui.onHandle("ramp 0"), ui.besideHandle("ramp 0", {0, -100})});
        COMPARE_NEAR(length(ui.pose("a\u00233").position), 200.0, aim);

        ui.drag(ui.arc(ui.onHandle("arc"), {}, -135));
        COMPARE_NEAR(ui.node("a").arc, 180.0, 3);
        ui.drag({ui.onHandle("count"), ui.onHandle("count") + QPoint(36, 0)});
        QCOMPARE(ui.node("a").copies, 7);

        ui.choose("How", "List");
        ui.enter("Values", "3");
        ui.enter("Value 3", "42");
        COMPARE_NEAR(length(ui.pose("a\u00235").position), 42.0, 1e-6);
        ui.click("Stop varying orbit radius");
        QVERIFY(ui.node("a").vary.empty() && ui.action("a").id.empty());
    }

    void anEmitterIsSetInADesignersTerms()
    {
        Driver ui(R"({"id": "gun", "look": {"type": "circle"}})", R"("loop": true, )");
        ui.click("Emit");
        ui.click(ui.onNode("gun"));
        ui.enter("Shots", "5");
        ui.enter("Lifetime", "1");
        QVERIFY(ui.node("bullet").copies == 5 && ui.action("bullet").timing.stagger == 0.2 && loops(ui));

        const double speed = ui.action("bullet").as<Emit>()->speed;
        ui.drag({ui.onHandle("reach"), ui.besideHandle("reach", {100, 0})});
        COMPARE_NEAR(ui.action("bullet").as<Emit>()->speed, speed + 100, aim);
        ui.drag(ui.arc(ui.onHandle("spread"), {}, 24));
        COMPARE_NEAR(ui.textOf("Spread").toDouble(), 60.0, 3);
        ui.drag(ui.arc(ui.onHandle("direction"), {}, -90));
        QCOMPARE(ui.action("bullet").as<Emit>()->direction, -90.0);
        ui.choose("Pattern", "Burst");
        QVERIFY(ui.node("bullet").vary.empty() && ui.action("bullet").timing.stagger == 0);
    }

    void thePenDrawsAPathWhosePointsCanBeChangedLater()
    {
        Driver ui;
        const auto path = [&ui] { return *ui.node("path").look.as<shape::Path>(); };
        ui.click("Pen");
        ui.click(ui.onStage({-200, 100}));
        ui.drag({ui.onStage({100, 200}), ui.onStage({200, 200})});
        ui.click(ui.onStage({200, -150}));
        ui.click(ui.onStage({-200, 100}));
        QVERIFY(path().closed && path().points.size() == 3 && ui.undoSteps() == 4);
        COMPARE_NEAR(path().points[1].in, Vec2(-100, 0), aim);

        ui.drag({ui.onHandle("point 2"), ui.besideHandle("point 2", {60, -40})});
        COMPARE_NEAR(path().points[2].position, Vec2(460, -290), 2 * aim);
        const Vec2 middle = path().segment(0).at(0.5);
        ui.click(ui.onHandle("middle 0"));
        COMPARE_NEAR(path().points.at(1).position, middle, 1e-3);
        ui.drag({ui.onHandle("out"), ui.besideHandle("out", {0, 60})});
        COMPARE_NEAR(std::abs(bearing(path().points[1].in) - bearing(path().points[1].out)), 180.0, 0.01);
        ui.keys("Del");
        QCOMPARE(path().points.size(), 3U);

        ui.keys("N");
        ui.click(ui.onStage({-400, -200}));
        ui.click(ui.onStage({-300, -250}));
        ui.keys("Return");
        QVERIFY(ui.editor().workspace()->toolKey() == "select"
                && ui.node("path-2").look.as<shape::Path>()->points.size() == 2);
    }

    void theArrangeMenuSpacesNodesRoundAPivot()
    {
        Driver ui(
            R"({"id": "a", "position": [100, 0], "look": {"type": "circle"}}, {"id": "b", "position": [0, 100], "look": {"type": "circle"}})");
        ui.keys("Ctrl+A");
        ui.menu({"Arrange", "Space evenly round a pivot"});
        ui.click(ui.onStage({0, 0}));
        COMPARE_NEAR(ui.pose("b").position, Vec2(-100, 0), aim);
        ui.menu({"Arrange", "Align left"});
        COMPARE_NEAR(ui.pose("a").position.x, -100.0, aim);
    }
};

EPICYCLE_SUITE(PatternToolsTest)

} // namespace
} // namespace epicycle::testing

#include "pattern_tools_test.moc"
