#include "model/text.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QAbstractEventDispatcher>

namespace epicycle::testing {
namespace {

std::string shapes()
{
    return R"({"id": "a", "position": [-200, 100], "look": {"type": "rectangle", "width": 120, "height": 100, "fill": )"
           + inQuotes("#ff0000") + R"(}},
    {"id": "b", "position": [200, -100], "look": {"type": "circle", "radius": 40, "fill": )"
           + inQuotes("#00ff00") + R"(}})";
}

// A pixel of the window is up to two units of the stage.
constexpr double aim = 2.5;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAndBoxesSelect()
    {
        Driver ui(shapes());
        ui.click(ui.onNode("a"));
        QCOMPARE(ui.selectedIds(), QStringList{"a"});
        ui.click(ui.onNode("b"), Qt::ShiftModifier);
        QCOMPARE(ui.selectedIds(), (QStringList{"a", "b"}));
        ui.click(ui.onNode("a"), Qt::ShiftModifier);
        QCOMPARE(ui.selectedIds(), QStringList{"b"});
        ui.click(ui.onStage({0, 300}));
        QCOMPARE(ui.selectedIds(), QStringList{});
        ui.drag({ui.onStage({-400, 300}), ui.onStage({200, -100})});
        QCOMPARE(ui.selectedIds(), (QStringList{"a", "b"}));
        QVERIFY(!ui.document().isModified());

        ui.drag({ui.onNode("b"), ui.onStage({250, -160})});
        COMPARE_NEAR(ui.pose("a").position, (Vec2{-150, 40}), aim);
        ui.keys("Shift+Left");
        ui.keys("Up");
        COMPARE_NEAR(ui.pose("a").position - ui.pose("b").position, (Vec2{-400, 200}), 1e-9);
        COMPARE_NEAR(ui.pose("a").position, (Vec2{-160, 41}), aim);
    }

    void aDragOverManyFramesIsOneUndoStep()
    {
        Driver ui(shapes());
        ui.press(ui.onNode("a"));
        for (int i = 1; i <= 10; ++i) {
            ui.moveTo(ui.onStage({-200 + 10.0 * i, 100 + 10.0 * i}));
            QCOMPARE(ui.pixel(ui.onNode("a")), QColor(Qt::red));
        }
        ui.release();
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(ui.editor().commands()->undoName(), "Move");
        ui.keys("Ctrl+Z");
        QVERIFY(ui.pose("a").position == (Vec2{-200, 100}));
        ui.keys("Ctrl+Shift+Z");
        COMPARE_NEAR(ui.pose("a").position, (Vec2{-100, 200}), aim);
    }

    void aDragThatIsCancelledOrComesBackIsNoStep()
    {
        Driver ui(shapes());
        ui.drag({ui.onNode("a"), ui.onStage({50, 50}), ui.onNode("a")});
        ui.press(ui.onNode("a"));
        ui.moveTo(ui.onStage({50, 50}));
        ui.keys("Esc");
        ui.moveTo(ui.onStage({80, 50}));
        ui.release();
        QVERIFY(ui.pose("a").position == (Vec2{-200, 100}));
        QCOMPARE(ui.undoSteps(), 0);
    }

    void dragsSnapUnlessCtrlIsDown()
    {
        Driver ui(shapes());
        ui.drag({ui.onNode("a"), ui.onStage({4, -96})});
        QVERIFY(ui.pose("a").position == (Vec2{0, -100}));
        ui.drag({ui.onNode("a"), ui.onStage({-100, 200}), ui.onStage({5, 200})}, Qt::ControlModifier);
        QVERIFY(ui.pose("a").position.x > 2);
        ui.drag({ui.onNode("b"), ui.onStage({330, -140})}, Qt::ShiftModifier);
        QCOMPARE(ui.pose("b").position.y, -100.0);
        ui.menu({"Overlays", "Grid"});
        ui.drag({ui.onNode("b"), ui.onStage({392, -243})});
        QVERIFY(ui.pose("b").position == (Vec2{400, -250}));
    }

    void handlesTurnAndScale()
    {
        Driver ui(shapes());
        ui.click(ui.onNode("a"));
        const QPoint centre = ui.onNode("a");
        ui.drag({ui.onHandle("scale 1 1"), centre + 2 * (ui.onHandle("scale 1 1") - centre)});
        COMPARE_NEAR(ui.pose("a").scale, (Vec2{2, 2}), 0.05);
        ui.drag({ui.onHandle("scale 1 0"), centre + (ui.onHandle("scale 1 0") - centre) / 2});
        COMPARE_NEAR(ui.pose("a").scale, (Vec2{1, 2}), 0.05);
        ui.drag(ui.arc(ui.onHandle("turn"), {-200, 100}, 49), Qt::ShiftModifier);
        QCOMPARE(ui.pose("a").rotation, 45.0);
        QVERIFY(ui.pose("a").position == (Vec2{-200, 100}));
    }

    void autoKeyRecordsMovesTurnsAndScales()
    {
        Driver ui(shapes());
        ui.click("Auto-key");
        ui.drag({ui.onNode("a"), ui.onStage({-300, 200})});
        ui.scrubTo(1);
        ui.drag({ui.onNode("a"), ui.onStage({-100, 200})});
        ui.drag({ui.onNode("a"), ui.onStage({-100, 50})});
        ui.scrubTo(3);
        ui.drag({ui.onNode("a"), ui.onStage({100, 50})});
        ui.drag(ui.arc(ui.onHandle("turn"), ui.pose("a").position, 90));
        ui.drag({ui.onHandle("scale 1 1"), ui.onHandle("scale 1 1") * 2 - ui.onNode("a")});
        QCOMPARE(ui.node("a").actions.size(), 3U);
        const auto poseAt = [&ui](double time) { return poseOf(ui.document().scene(), "a", time); };
        COMPARE_NEAR(poseAt(0).position, (Vec2{-300, 200}), 2 * aim);
        COMPARE_NEAR(poseAt(1).position, (Vec2{-100, 50}), 2 * aim);
        QVERIFY(poseAt(0).rotation == 0 && poseAt(3).rotation == 90);
        QVERIFY(poseAt(0).scale == (Vec2{1, 1}) && poseAt(3).scale.x > 1.5);
    }

    void theWheelZoomsAtThePointerAndEdgesStaySharp()
    {
        Driver ui(shapes());
        const QPoint edge = ui.onStage({240, -100});
        const QPointF under = ui.canvas().toStage(ui.canvas().mapFromScene(edge));
        ui.wheel(edge, 28);
        QVERIFY(ui.canvas().zoom() > 50);
        QCOMPARE(ui.onStage({under.x(), under.y()}), edge);
        ui.drag({ui.at("canvas"), ui.at("canvas") + edge - ui.onStage({240, -100})}, {}, Qt::MiddleButton);
        QCOMPARE(ui.pixel(ui.onStage({240, -100}) - QPoint(2, 0)), QColor(Qt::green));
        QCOMPARE(ui.pixel(ui.onStage({240, -100}) + QPoint(2, 0)), QColor(0x09, 0x0c, 0x18));

        ui.keys("Ctrl+0");
        QCOMPARE(ui.onStage({240, -100}), edge);
        ui.click(ui.onNode("a"));
        ui.keys("F");
        QVERIFY((ui.onNode("a") - ui.at("canvas")).manhattanLength() <= 2);
        QVERIFY(!ui.document().isModified());
    }

    void pathsAndOnionSkinShowWhereANodeHasBeen()
    {
        Driver ui(
            R"({"id": "a", "position": [-500, 0], "look": {"type": "circle"}, "actions": [{"type": "moveBy", "offset": [1000, 0], "duration": 1}]})");
        ui.scrubTo(0.5);
        const QPoint earlier = ui.onStage({-100, 12});
        const QColor empty = ui.pixel(earlier);
        ui.menu({"Overlays", "Onion skin"});
        QVERIFY(ui.pixel(earlier).lightness() > empty.lightness() + 40);

        ui.document().reset(sceneOf(
            R"({"id": "a", "position": [200, 0], "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}]},
            {"id": "m", "position": [280, 0], "look": {"type": "circle"}, "actions": [{"type": "rotateAroundBy", "pivot": "a", "angle": 1440, "duration": 4}]})"));
        ui.click(ui.onNode("m"));
        const QPoint onLoop = ui.onStage(positionOf(ui.document().scene(), "m", 2));
        QVERIFY(ui.pixel(onLoop) != empty);
        ui.menu({"Overlays", "Paths"});
        QCOMPARE(ui.pixel(onLoop), empty);
    }

    void pickingFollowsTheDrawnOrder()
    {
        Driver ui(R"({"id": "sun", "look": {"type": "circle", "radius": 90, "fill": )" + inQuotes("#ffff00")
                  + R"(}}, {"id": "planet", "look": {"type": "circle", "fill": )" + inQuotes("#0000ff")
                  + R"(},
            "actions": [{"type": "orbit", "pivot": "sun", "radius": 200, "angle": 360, "tilt": 75, "duration": 4}]})");
        for (const auto& [time, front, color] :
             {std::tuple{1.0, "planet", Qt::blue}, {3.0, "sun", Qt::yellow}}) {
            ui.scrubTo(time);
            QCOMPARE(ui.pixel(ui.onNode("planet")), QColor(color));
            ui.click(ui.onNode("planet"));
            QCOMPARE(ui.selectedIds(), QStringList{front});
            ui.keys("Esc");
        }
    }

    void shapeToolsPlaceEveryLook()
    {
        Driver ui;
        double x = -500;
        for (const char* tool : {"Circle", "Rectangle", "Star", "Spiked ball", "Arc", "Text", "Bare pivot"}) {
            if (ui.findAll(tool).isEmpty())
                ui.click("More shapes");
            ui.click(tool);
            ui.drag({ui.onStage({x, 0}), ui.onStage({x + 30, 40})});
            x += 150;
        }
        QCOMPARE(ui.undoSteps(), 7);
        COMPARE_NEAR(ui.node("star").look.as<shape::Star>()->radius, 50.0, aim);
        COMPARE_NEAR(ui.node("rectangle").look.as<shape::Rectangle>()->height, 80.0, 2 * aim);
        QVERIFY(ui.node("pivot").look.as<shape::None>() && ui.node("text").look.as<shape::Text>());
        QCOMPARE(ui.pixel(ui.onNode("spiked-ball")), QColor(0xb8, 0xc0, 0xd4));
    }

    void aPausedEditorDrawsNothing()
    {
        Driver ui(shapes());
        // A window that has asked for another frame has a timer for it.
        const auto wantsAFrame = [&ui] {
            return !QAbstractEventDispatcher::instance()->registeredTimers(&ui.window()).isEmpty();
        };
        ui.keys("Space");
        for (int frame = 0; frame < 10; ++frame) {
            const double before = ui.time();
            QTRY_VERIFY(ui.time() != before);
            QVERIFY(wantsAFrame());
        }
        ui.keys("Space");
        QTRY_VERIFY_WITH_TIMEOUT(ui.editor().diagnostics()->isUpToDate() && !wantsAFrame(), 60'000);
    }
};

EPICYCLE_SUITE(CanvasTest)

} // namespace
} // namespace epicycle::testing

#include "canvas_test.moc"
