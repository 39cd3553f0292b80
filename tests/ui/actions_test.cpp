#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto bodies =
    R"({"id": "sun", "name": "Sun", "look": {"type": "circle"}}, {"id": "other", "name": "Other", "position": [-450, 250], "look": {"type": "circle"}},
    {"id": "a", "name": "Planet", "position": [200, 0], "look": {"type": "circle", "radius": 14})";

std::string planetWith(const std::string& action)
{
    return bodies + (action.empty() ? "}" : R"(, "actions": [{"duration": 4, )" + action + "}]}");
}

constexpr double aim = 3;

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void aRotateAroundsHandlesAllDrag()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 90)"));
        const auto around = [&ui] { return *ui.action("a").as<RotateAroundBy>(); };
        ui.click(ui.onNode("a"));
        ui.drag(ui.arc(ui.onHandle("end"), {}, 630));
        QCOMPARE(around().angle, 720.0);
        ui.drag({ui.onHandle("radius"), ui.besideHandle("radius", direction(135) * 60)});
        COMPARE_NEAR(ui.node("a").rest.position, (Vec2{260, 0}), aim);
        ui.scrubTo(0.5);
        ui.drag(ui.arc(ui.onHandle("start"), {}, -90));
        COMPARE_NEAR(ui.node("a").rest.position, (Vec2{0, 260}), aim);

        ui.drag({ui.onHandle("pivot"), ui.onStage({80, 70})});
        COMPARE_NEAR(std::get<Vec2>(around().pivot), (Vec2{80, 70}), aim);
        ui.drag({ui.onHandle("pivot"), ui.onStage({-440, 245})});
        QVERIFY(around().pivot == Pivot("other"));
        QCOMPARE(ui.undoSteps(), 5);
    }

    void anOrbitsHandlesAllDrag()
    {
        Driver ui(planetWith(""));
        ui.click(ui.onNode("a"));
        ui.click("Orbit");
        ui.click(ui.onNode("sun"));
        const auto orbit = [&ui] { return *ui.action("a").as<Orbit>(); };
        QVERIFY(ui.pose("a").position == (Vec2{200, 0}));

        ui.drag({ui.onHandle("radius"), ui.besideHandle("radius", {-40, 0})});
        COMPARE_NEAR(orbit().radius, 240.0, aim);
        const auto alongOrbit = [&](const QString& handle, double from, double by) {
            QList<QPoint> points;
            for (int i = 0; i <= 6; ++i)
                points << ui.besideHandle(handle,
                                          (direction(from + by * i / 6) - direction(from)) * orbit().radius);
            return points;
        };
        ui.drag(alongOrbit("end", 0, 450));
        QCOMPARE(orbit().angle, 810.0);
        ui.drag(alongOrbit("start", 0, -90));
        QCOMPARE(orbit().phase, -90.0);
        ui.drag({ui.onHandle("tilt"), ui.besideHandle("tilt", {0, orbit().radius / 2})});
        COMPARE_NEAR(orbit().tilt, 60.0, 1);
        ui.drag({ui.onHandle("endRadius"), ui.besideHandle("endRadius", {-100, 0})});
        COMPARE_NEAR(orbit().endRadius.value_or(0), orbit().radius - 100, aim);
        ui.drag({ui.onHandle("eccentricity"), ui.besideHandle("eccentricity", {-orbit().radius, 0})});
        COMPARE_NEAR(orbit().eccentricity, 0.5, 0.02);
        ui.drag(ui.arc(ui.onHandle("axis"), {}, 30), Qt::ShiftModifier);
        QCOMPARE(orbit().axis, 30.0);

        ui.choose("Pace", "Even speed");
        ui.choose("Facing", "Along the path");
        QVERIFY(orbit().pace == Orbit::Pace::EvenSpeed && orbit().facing == Orbit::Facing::Path);
        ui.enter("End radius", "");
        QVERIFY(!orbit().endRadius);
    }

    void aSpikeBallTakesItsSpeedFromItsRadius()
    {
        Driver ui(planetWith(""));
        const auto ball = [&ui] { return *ui.action("a").as<SpikeBall>(); };
        ui.click(ui.onNode("a"));
        ui.click("Spike ball");
        ui.click(ui.onStage({200, -120}));
        COMPARE_NEAR(ui.node(ball().target).rest.position, (Vec2{200, -120}), aim);
        COMPARE_NEAR(ball().speed.radius(), 120.0, aim);
        COMPARE_NEAR(ui.pose("a").position, (Vec2{200, 0}), 0.7);
        QVERIFY(ui.textOf("Speed").contains("FRACUNIT"));
        ui.scrubTo(3.5); // By now, a rounded speed has added up to a large angle.
        ui.drag({ui.onNode("a"), ui.onStage({251, 33})});
        COMPARE_NEAR(ui.pose("a").position, (Vec2{251, 33}), aim);
        QVERIFY(ui.textOf("Speed").contains("FRACUNIT"));
        ui.keys("Home");

        ui.enter("Speed", "10*FRACUNIT");
        QCOMPARE(ui.textOf("Radius"), "120");
        QVERIFY(ui.textOf("note").startsWith("10° a tic · 36 tics a turn · 20.9 units a tic"));
        ui.enter("Radius", "100");
        QCOMPARE(ui.textOf("Speed"), "100*FRACUNIT/12");
        ui.enter("Radius", "-24");
        QCOMPARE(ui.textOf("Speed"), "-2*FRACUNIT");
        ui.enter("Speed", "10*FU");
        ui.enter("Start angle", "270");
        QCOMPARE(ui.node("a").rest.rotation, 90.0);
        ui.enter("Speed", "1.5*FU");
        QVERIFY(ui.textOf("notice").contains("whole numbers"));

        const Vec2 centre = ui.pose(ball().target).position;
        ui.drag({ui.onHandle("radius"),
                 ui.onHandle("radius") + (ui.onHandle("radius") - ui.onStage(centre)) / 2});
        QCOMPARE(ui.textOf("Speed"), "15*FRACUNIT");
        ui.click("Convert to orbit");
        QCOMPARE(ui.action("a").as<Orbit>()->radius, 180.0);
    }

    void handlesStayInViewAtTheStagesEdge()
    {
        Driver ui(
            R"({"id": "a", "position": [0, 340], "look": {"type": "circle", "radius": 40},)"
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}]})");
        ui.click(ui.onNode("a"));
        const QRectF canvas = ui.canvas().mapRectToScene(ui.canvas().boundingRect());
        QVERIFY(canvas.contains(ui.onHandle("start")) && canvas.contains(ui.onHandle("end")));
    }

    void aPivotThatWouldMakeACycleIsRefusedWithTheReason()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 360)"));
        ui.click("Rotate around");
        ui.click(ui.onNode("sun"));
        ui.click(ui.onNode("a"));
        QVERIFY(ui.textOf("notice").startsWith("Planet already follows Sun"));
        QCOMPARE(ui.undoSteps(), 0);
        ui.click(ui.onNode("other"));
        QVERIFY(ui.action("sun").pivot() == Pivot("other"));
    }

    void theMenuOffersEveryType()
    {
        Driver ui(planetWith(""));
        for (const Action& prototype : Action::prototypes()) {
            if (prototype.type().isKeys())
                continue;
            ui.click(ui.onNode("a"));
            ui.menu({"More", QString::fromStdString(std::string(prototype.type().label))});
            if (prototype.type().circles())
                ui.click(ui.onNode("sun"));
            QCOMPARE(ui.action("a").effect.index(), prototype.effect.index());
            ui.keys("Del");
            QVERIFY(ui.node("a").actions.empty());
            ui.keys("Ctrl+Z");
            ui.keys("Ctrl+Z"); // An emit has made it a ring.
        }
    }

    void byAndToSwitchInPlace()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 270, "upright": true)"));
        ui.click(ui.onNode("a"));
        ui.menu({"Motion", "To"});
        QVERIFY(ui.action("a").effect == Effect(RotateAroundTo{{"sun", 630, true}}));
        QVERIFY(ui.textOf("note").contains("turns 270°"));
        ui.click("By");
        ui.click("Reverse action");
        QVERIFY(ui.action("a").effect == Effect(RotateAroundBy{{"sun", -270, true}}));
    }

    void aJumpBetweenClipsIsAWarningWithAJoin()
    {
        Driver ui(planetWith(R"("type": "orbit", "pivot": "sun", "radius": 200, "angle": 90},
            {"type": "orbit", "pivot": "sun", "radius": 200, "angle": 90, "start": 4, "duration": 1)"),
                  R"("duration": 5, )");
        ui.menu({"1 problem", "Join"});
        QCOMPARE(ui.action("a", 1).as<Orbit>()->phase, 90.0);
        QTRY_COMPARE(ui.textOf("problemsButton"), "No problems");

        ui.click(ui.onLane(2, 2));
        ui.drag({ui.onHandle("radius"), ui.besideHandle("radius", {-40, 0})});
        QCOMPARE(ui.action("a", 1).as<Orbit>()->radius, ui.action("a", 0).as<Orbit>()->radius);
        QCOMPARE(ui.undoSteps(), 2);
    }

    void aMovesDestinationDrags()
    {
        for (const char* move :
             {R"("type": "moveBy", "offset": [100, 100])", R"("type": "moveTo", "position": [300, 100])"}) {
            Driver ui(planetWith(move));
            ui.click(ui.onNode("a"));
            ui.drag({ui.onHandle("target"), ui.onStage({380, -150})});
            COMPARE_NEAR(positionOf(ui.document().scene(), "a", 4), (Vec2{380, -150}), aim);
        }
    }

    void rotateAroundPointAddsSetsOrKeepsTheRotation()
    {
        for (const auto& [mode, rotation] :
             {std::pair{"Add to it", 120.0}, {"Set it", 90.0}, {"Keep it", 30.0}}) {
            Driver ui(R"({"id": "a", "position": [200, 0], "rotation": 30, "look": {"type": "star"}})");
            ui.click(ui.onNode("a"));
            ui.menu({"Edit", "Rotate around point…", mode});
            ui.enter("Point x", "50*2");
            COMPARE_NEAR(ui.node("a").rest.position, (Vec2{100, -100}), 1e-9);
            QCOMPARE(ui.node("a").rest.rotation, rotation);
        }
    }

    void escClosesADialogThatHasLostTheFocus()
    {
        Driver ui(R"({"id": "a", "look": {"type": "star"}})");
        ui.click(ui.onNode("a"));
        ui.keys("Ctrl+R");
        ui.find("Point x");
        ui.canvas().forceActiveFocus();
        ui.keys("Esc");
        QTRY_VERIFY(ui.findAll("Point x").isEmpty());
    }

    void swingMakesAPendulumThatLoops()
    {
        Driver ui(R"({"id": "a", "position": [100, -100], "look": {"type": "circle"}})", R"("loop": true, )");
        ui.click(ui.onNode("a"));
        ui.menu({"Add", "Swing"});
        ui.click(ui.onStage({}));
        COMPARE_NEAR(positionOf(ui.document().scene(), "a", 1), (Vec2{-100, -100}), 1e-3);
        QTRY_COMPARE(ui.textOf("loopStatus"), "Loops without a seam");
    }

    void closingTheLoopIsOneStep()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 270)"),
                  R"("loop": true, )");
        QTRY_COMPARE(ui.textOf("loopStatus"), "Planet ends 282.8 px from its start");
        ui.menu({"Close the loop…", "loopFix0"});
        QCOMPARE(ui.action("a").as<RotateAroundBy>()->angle, 360.0);
        QCOMPARE(ui.undoSteps(), 1);
        QTRY_COMPARE(ui.textOf("loopStatus"), "Loops without a seam");
    }

    void aRingIsOneRowUntilItIsExpanded()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 360)"));
        ui.click(ui.onNode("a"));
        ui.enter("Ring copies", "4");
        QCOMPARE(ui.editor().outline()->rowCount(), 3);
        ui.drag({ui.onNode("a#2"), ui.onStage({-300, 0})});
        COMPARE_NEAR(ui.pose("a#1").position, (Vec2{0, -300}), aim);
        ui.click("Expand ring into nodes");
        QCOMPARE(ui.editor().timeline()->rowCount(), 6);
        COMPARE_NEAR(ui.pose("a-2").position, (Vec2{0, -300}), aim);
    }

    void trailsAndLinksAreDrawn()
    {
        Driver ui(planetWith(R"("type": "rotateAroundBy", "pivot": "sun", "angle": 360)"),
                  R"("loop": true, )");
        ui.click(ui.onNode("a"));
        ui.choose("Trail", "Fading");
        ui.enter("Trail width", "20");
        ui.choose("Link to pivot", "Chain of beads");
        ui.enter("Beads", "1");
        ui.enter("Link width", "20");
        ui.keys("Esc");
        ui.menu({"Overlays", "Paths"});
        QCOMPARE(ui.pixel(ui.onStage({100, 0})), QColor(Qt::white));
        const auto lightAt = [&ui](double angle) {
            return ui.pixel(ui.onStage(direction(angle) * 200)).lightness();
        };
        QVERIFY(lightAt(-10) > lightAt(-30) && lightAt(-30) > lightAt(-50) + 30);
        QCOMPARE(lightAt(20), lightAt(-50));
    }
};

EPICYCLE_SUITE(ActionsTest)

} // namespace
} // namespace epicycle::testing

#include "actions_test.moc"
