#include "motion/analysis/seam.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <numbers>

namespace epicycle::testing {
namespace {

constexpr auto looping = R"("duration": 4, "loop": true,)";

std::string image(const char* id, const char* position)
{
    return QStringLiteral(
               R"({"id": "%1", "position": %2, "scale": [8, 8], "look": {"type": "image", "source": "%3"}})")
        .arg(id, position, SOURCE_FOLDER "/tests/art/dot.png")
        .toStdString();
}

/// Jobs that would otherwise take arithmetic by hand, or a dummy node.
class NoSumsTest : public QObject {
    Q_OBJECT

private slots:
    void gearsTurnToothForToothAndLoop()
    {
        Driver ui(
            R"({"id": "a", "look": {"type": "star", "points": 18, "radius": 90}, "actions": [{"type": "rotateBy", "angle": 120, "duration": 4}]},)"
            R"({"id": "b", "position": [140, 0], "look": {"type": "star", "points": 12, "radius": 60}},)"
                + image("c", "[300, 0]"),
            looping);
        ui.keys("Ctrl+A");
        ui.menu({"Arrange", "Turn as gears"});
        QVERIFY(ui.textOf("notice").startsWith("c has no teeth"));
        ui.keys("Esc");
        ui.click(ui.onNode("c"));
        ui.enter("Symmetry", "10");
        ui.click(ui.onStage({-400, 250}));
        ui.keys("Ctrl+A");
        ui.menu({"Arrange", "Turn as gears"});
        QCOMPARE(ui.action("a").as<RotateBy>()->angle, 120.0);
        QCOMPARE(ui.action("b").as<RotateBy>()->angle, -180.0);
        QCOMPARE(ui.action("c").as<RotateBy>()->angle, 216.0);
        QVERIFY(SeamFinder(ui.document().scene()).misses().empty());
        ui.keys("Esc");
        ui.click(ui.onNode("c"));
        ui.enter("Anchor x", "0");
        QCOMPARE(SeamFinder(ui.document().scene()).misses().size(), 1U);
    }

    void dashesGoEvenlyRound()
    {
        Driver ui(
            R"({"id": "a", "look": {"type": "circle", "radius": 100, "strokeWidth": 4, "dash": 30, "gap": 10}})");
        ui.click(ui.onNode("a"));
        ui.enter("Dashes", "16");
        COMPARE_NEAR(ui.node("a").look.pattern.dash, 0.75 * 200 * std::numbers::pi / 16, 0.001);
        COMPARE_NEAR(ui.node("a").look.pattern.gapLength(), 0.25 * 200 * std::numbers::pi / 16, 0.001);
    }

    void anArcWithNoInnerRadiusIsAWedge()
    {
        Driver ui(R"({"id": "a", "look": {"type": "arc", "radius": 276, "thickness": 8}})");
        ui.keys("Ctrl+A");
        ui.enter("Inner radius", "0");
        QVERIFY(*ui.node("a").look.as<shape::Arc>()
                == (shape::Arc{.radius = 140, .thickness = 280, .roundCaps = false}));
    }

    void aDelayThatFillsTheLoopFollowsTheCount()
    {
        Driver ui(R"({"id": "a", "copies": 6, "look": {"type": "circle"}})", looping);
        ui.keys("Ctrl+A");
        ui.reveal("Fills the loop");
        ui.click("Fills the loop");
        QCOMPARE(ui.node("a").delay, 4.0 / 6);
        ui.enter("Ring copies", "9");
        QCOMPARE(ui.node("a").delay, 4.0 / 9);
    }

    void concentricCopiesAreOnePivot()
    {
        Driver ui(
            R"({"id": "rings", "position": [20, 10], "copies": 4, "vary": [{"property": "look.radius", "step": 20}], "look": {"type": "circle"}},)"
            R"({"id": "pin", "position": [250, 0], "look": {"type": "circle"}})");
        ui.click(ui.onNode("pin"));
        ui.click("Orbit");
        ui.click(ui.onStage({30, 10}));
        QVERIFY(ui.action("pin").pivot() == Pivot(Vec2{20, 10}));
        QCOMPARE(ui.document().scene()->instances().size(), 5U);
    }

    void aSignSwingsEvenlyOnItsOwnNail_data()
    {
        QTest::addColumn<double>("nail");
        QTest::addColumn<double>("rotation");
        QTest::newRow("above its middle") << 80.0 << 0.0;
        QTest::newRow("at its middle") << 0.0 << 0.0;
        QTest::newRow("at its foot") << -80.0 << 0.0;
        QTest::newRow("upside down") << 0.0 << 180.0;
    }

    void aSignSwingsEvenlyOnItsOwnNail()
    {
        QFETCH(const double, nail);
        QFETCH(const double, rotation);
        Driver ui(R"({"id": "sign", "rotation": )" + std::to_string(rotation)
                      + R"(, "look": {"type": "rectangle", "width": 200, "height": 200}})",
                  looping);
        ui.click(ui.onNode("sign"));
        ui.keys("W");
        ui.click(ui.onStage({0, nail}));
        QCOMPARE(ui.node("sign").link.style, Link::Style::None);
        ui.enter("Angle", "20");
        const SharedScene scene = ui.document().scene();
        const double pass = ui.action("sign").timing.duration;
        COMPARE_NEAR(poseOf(scene, "sign", 0).rotation, rotation - 10, 0.01);
        COMPARE_NEAR(poseOf(scene, "sign", pass).rotation, rotation + 10, 0.01);
        COMPARE_NEAR(positionOf(scene, "sign", pass / 2), Vec2(), 0.01);
    }

    void aLayoutTakesItsPointPivotsAlong()
    {
        Driver ui(
            R"({"id": "moon", "position": [-100, 0], "actions": [{"type": "rotateAroundBy", "pivot": "b", "angle": 720, "duration": 4}]},)"
            R"({"id": "wall", "look": {"type": "circle"}},)"
            R"({"id": "a", "position": [200, 0], "look": {"type": "circle"}, "actions": [{"type": "rotateAroundBy", "pivot": [200, 90], "angle": 360, "duration": 4}]},)"
            R"({"id": "b", "look": {"type": "circle"}, "actions": [{"type": "orbit", "pivot": [-200, 0], "radius": 70, "angle": 360, "duration": 4}]})",
            looping);
        const SharedScene before = ui.document().scene();
        ui.document().select({{"wall", "a", "b"}});
        ui.drag({ui.onNode("wall"), ui.onStage({20, -50}), ui.onStage({60, -120})});
        const Vec2 offset = ui.pose("wall").position;
        QVERIFY(length(offset) > 100);
        for (const char* id : {"a", "b", "moon"})
            COMPARE_NEAR(positionOf(ui.document().scene(), id, 1.5), positionOf(before, id, 1.5) + offset,
                         0.01);
    }

    void theAnchorIsClickedOrTypedOneAxisAtATime()
    {
        Driver ui(image("a", "[0, 0]"));
        const auto anchor = [&ui] { return ui.node("a").look.as<shape::Image>()->anchor; };
        ui.click(ui.onNode("a"));
        ui.enter("Anchor y", "0");
        COMPARE_NEAR(anchor(), Vec2(0.5, 0), 0);
        ui.click(ui.at("flipbook", {0.5, 0.25}));
        COMPARE_NEAR(anchor(), Vec2(0.5, 0.75), 0.02);
    }

    void timesMayBeTypedInTics()
    {
        Driver ui;
        ui.enter("Duration", "28 tics");
        QCOMPARE(ui.document().animation().duration, 0.8);
    }

    void reversingTurnsKeysRoundWithTheirClips()
    {
        Driver ui(
            R"({"id": "a", "look": {"type": "circle"}, "actions": [{"type": "rotateBy", "angle": 90, "duration": 2},)"
            R"({"type": "animate", "property": "opacity", "keys": [[0, 0, "sineIn"], [0.5, 1]], "duration": 0.5},)"
            R"({"type": "animate", "property": "look.radius", "keys": [[0, 10, "hold"], [0.5, 15, "hold"], [1, 20], [1.5, 25, "hold"], [2, 30]], "duration": 2}]})",
            looping);
        const SharedScene before = ui.document().scene();
        Selection selection = Selection::ofActions({{"a", 0}});
        for (const int serial : {1, 2})
            std::ranges::copy(Selection::ofClip(*before, {"a", serial}).keys,
                              std::back_inserter(selection.keys));
        ui.document().select(selection);
        ui.keys("Shift+R");
        QCOMPARE(ui.action("a").as<RotateBy>()->angle, -90.0);
        for (const double time : {0.1, 2.0, 0.3, 0.9, 1.4, 1.9}) {
            for (const char* property : {"opacity", "look.radius"})
                COMPARE_NEAR(std::get<double>(keyedValueOf(ui.document().scene(), "a", property, 2 - time)),
                             std::get<double>(keyedValueOf(before, "a", property, time)), 1e-6);
        }
    }
};

EPICYCLE_SUITE(NoSumsTest)

} // namespace
} // namespace epicycle::testing

#include "no_sums_test.moc"
