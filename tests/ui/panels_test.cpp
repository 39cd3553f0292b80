#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QClipboard>
#include <QGuiApplication>

namespace epicycle::testing {
namespace {

constexpr auto solarSystem =
    R"({"id": "sun", "name": "Sun", "rotation": 40, "scale": [2, 2], "look": {"type": "circle"}},
    {"id": "planet", "name": "Planet", "position": [200, 0], "look": {"type": "circle", "radius": 10}, "actions": [{"type": "rotateAroundBy", "pivot": "sun", "angle": 360, "duration": 4}]},
    {"id": "moon", "name": "Moon", "position": [260, 0], "look": {"type": "star", "radius": 12}, "actions": [{"type": "rotateAroundBy", "pivot": "planet", "angle": 1440, "duration": 4}]})";

QPoint onRow(Driver& ui, const QString& name, double down = 0.5)
{
    return ui.at(ui.find(name, &ui.find("outline")), {0.3, down});
}

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void renamingTriggersNoShortcut()
    {
        Driver ui(solarSystem);
        ui.click(onRow(ui, "Moon"));
        ui.keys("F2");
        ui.type("Moon - 2, m");
        ui.keys("Return");
        QCOMPARE(ui.node("moon").name, "Moon - 2, m");
        QCOMPARE(ui.undoSteps(), 1);
        ui.enter("Name", "<b>Ice. I, O</b>");
        QCOMPARE(ui.node("moon").name, "<b>Ice. I, O</b>");
        QVERIFY(ui.time() == 0 && !ui.editor().playback()->isPlaying()
                && !ui.editor().playback()->hasRange());
        QCOMPARE(ui.editor().workspace()->toolKey(), "select");
    }

    void undoWorksWhicheverPanelHasFocus()
    {
        Driver ui(solarSystem);
        for (const char* panel : {"canvas", "outline", "ruler", "clipArea", "Filter", "Frame rate"}) {
            ui.click(ui.onNode("sun"));
            ui.keys("Del");
            ui.click(ui.at(panel, {0.2, 0.9}));
            ui.keys("Ctrl+Z");
            QVERIFY2(ui.undoSteps() == 0, panel);
        }
    }

    void theOutlineReordersReparentsAndGroups()
    {
        Driver ui(solarSystem);
        ui.scrubTo(0.7);
        const Vec2 moon = ui.pose("moon").position;
        ui.drag({onRow(ui, "Moon"), onRow(ui, "Planet"), onRow(ui, "Sun", 0.1)});
        QCOMPARE(ui.document().scene()->node(0).id, "moon");
        ui.drag({onRow(ui, "Moon"), onRow(ui, "Planet"), onRow(ui, "Sun")});
        QCOMPARE(ui.node("moon").parent, "sun");
        COMPARE_NEAR(ui.pose("moon").position, moon, 0.01);

        ui.click(onRow(ui, "Sun"));
        ui.click(onRow(ui, "Planet"), Qt::ControlModifier);
        ui.keys("Ctrl+G");
        QCOMPARE(ui.node("planet").parent, "group");
        COMPARE_NEAR(ui.pose("moon").position, moon, 0.01);
        ui.moveTo(ui.onNode("planet"));
        QVERIFY(ui.textOf("hint").startsWith("Drag to move the selection"));
        ui.click("Fold");
        QVERIFY(ui.textOf("hint").startsWith("Drag a row"));
        QCOMPARE(ui.editor().outline()->rowCount(), 1);
        ui.enter("Filter", "MOO");
        QCOMPARE(ui.editor().outline()->rowCount(), 3);

        ui.click(onRow(ui, "Group"));
        ui.keys("Ctrl+Shift+G");
        QCOMPARE(ui.selectedIds(), (QStringList{"planet", "sun"}));
        COMPARE_NEAR(ui.pose("moon").position, moon, 0.01);
    }

    void hiddenAndLockedNodesCannotBePicked()
    {
        Driver ui(solarSystem);
        for (const char* button : {"Hide", "Lock"}) {
            ui.moveTo(onRow(ui, "Sun"));
            ui.click(button);
            ui.click(ui.onNode("sun"));
            QCOMPARE(ui.selectedIds(), QStringList{});
            QCOMPARE(ui.pixel(ui.onNode("sun")) == Qt::white, !ui.node("sun").hidden);
            ui.keys("Ctrl+Z");
        }
        QCOMPARE(ui.document().history().count(), 1);
    }

    void aCopiedMoonCirclesTheCopiedPlanet()
    {
        Driver ui(solarSystem);
        ui.click(onRow(ui, "Planet"));
        ui.click(onRow(ui, "Moon"), Qt::ShiftModifier);
        ui.keys("Ctrl+C");
        ui.keys("Ctrl+V");
        QVERIFY(ui.action("moon-2").pivot() == Pivot("planet-2")
                && ui.action("planet-2").pivot() == Pivot("sun"));
        ui.keys("Ctrl+D");
        QVERIFY(ui.action("moon-3").pivot() == Pivot("planet-3"));
        QCOMPARE(ui.node("moon-3").name, "Moon 3");
    }

    void aMoonPastedInAnotherEditorCirclesThePointWhereItsPlanetWas()
    {
        {
            Driver first(solarSystem);
            first.click(first.onNode("moon"));
            first.keys("Ctrl+C");
        }
        Driver second(R"({"id": "planet", "position": [-300, 0]})");
        second.keys("Ctrl+V");
        QVERIFY(second.action("moon").pivot() == Pivot(Vec2{200, 0}));
        QGuiApplication::clipboard()->setText("Hello");
        second.keys("Ctrl+V");
        QVERIFY(second.textOf("notice").startsWith("There is nothing to paste"));
    }

    void whatCannotBeCopiedIsNotCut()
    {
        // Out of its parent, its position is past the limit.
        Driver ui(
            R"({"id": "huge", "scale": [1e9, 1e9]}, {"id": "a", "name": "Child", "parent": "huge", "position": [50, 0]})");
        ui.click(onRow(ui, "Child"));
        ui.keys("Ctrl+X");
        QVERIFY(!ui.textOf("notice").isEmpty());
        QCOMPARE(ui.undoSteps(), 0);
    }

    void numbersScrubAndTakeArithmetic()
    {
        Driver ui(solarSystem);
        ui.click(ui.onNode("moon"));
        ui.enter("Angle", "360/8");
        ui.enter("Length", "1,5");
        QVERIFY(ui.action("moon").as<RotateAroundBy>()->angle == 45
                && ui.action("moon").timing.duration == 1.5);
        ui.click("Look");
        const QPoint label = ui.at(ui.find("fieldLabel", &ui.find("field:rotation")));
        ui.drag({label, label + QPoint(10, 0), label + QPoint(25, 0)});
        QCOMPARE(ui.node("moon").rest.rotation, 25.0);
        QCOMPARE(ui.undoSteps(), 3);

        ui.enter("Length", "-1");
        QCOMPARE(ui.textOf("notice"), "Length must be at least 0, not -1.");
        QCOMPARE(ui.textOf("Length"), "1.5");
    }

    void typingIsEnteredBeforeAnotherNodeIsSelected()
    {
        Driver ui(solarSystem);
        for (const QPoint other : {ui.onNode("sun"), onRow(ui, "Sun"), ui.onLane(1, 2)}) {
            ui.click(ui.onNode("moon"));
            ui.click("Look");
            ui.click("Opacity");
            ui.type("50");
            ui.click(other);
            QVERIFY(ui.node("moon").rest.opacity == 0.5 && ui.node("sun").rest.opacity == 1
                    && ui.node("planet").rest.opacity == 1);
            ui.keys("Ctrl+Z");
        }
    }

    void theInspectorKeepsItsShapeAsItsSectionsChangePlaces()
    {
        Driver ui(solarSystem);
        for (const QPoint point :
             {ui.onLane(1, 2), onRow(ui, "Planet"), ui.onLane(2, 2), onRow(ui, "Moon")}) {
            ui.click(point);
            for (const char* field : {"Angle", "Pivot", "Name", "Radius"}) {
                ui.reveal(field);
                QTRY_VERIFY2(ui.find(field).width() > 150, field);
            }
        }
    }

    void aFoldedSectionStaysFoldedForTheNextNode()
    {
        Driver ui(solarSystem);
        ui.click(onRow(ui, "Moon"));
        ui.click("fold:look");
        QVERIFY(ui.findAll("field:fill").isEmpty());
        ui.click(onRow(ui, "Sun"));
        QVERIFY(ui.findAll("field:fill").isEmpty());
        ui.click("fold:look");
        QCOMPARE(ui.findAll("field:fill").size(), 1);
    }

    void theManualListsEveryShortcut()
    {
        const QString manual = readFile(SOURCE_FOLDER "/docs/shortcuts.md");
        Driver ui;
        ui.keys("F1");
        ui.find("shortcut");
        const QList<QQuickItem*> lines = ui.findAll("shortcut");
        QCOMPARE(lines.size(), manual.count("` |"));
        for (const QQuickItem* line : lines) {
            const QStringList words = line->property("modelData").toStringList();
            QVERIFY2(manual.contains("| " + words.at(0) + " | `" + words.at(1) + "` |"),
                     qPrintable(words[0]));
        }
    }

    void severalThingsShowWhatTheyShare()
    {
        Driver ui(solarSystem);
        ui.keys("Ctrl+A");
        QVERIFY(ui.textOf("Position x").isEmpty() && ui.textOf("Position y") == "0"
                && ui.findAll("Points").isEmpty());
        ui.enter("Position y", "30");
        ui.enter("Radius", "18");
        QVERIFY(ui.node("moon").rest.position == (Vec2{260, 30})
                && ui.node("sun").rest.position == (Vec2{0, 30}));
        QVERIFY(ui.node("moon").look.as<shape::Star>()->radius == 18
                && ui.node("sun").look.as<shape::Circle>()->radius == 18);
    }

    void clipsThatReachTheEndFollowTheDuration()
    {
        Driver ui(solarSystem);
        ui.enter("Duration", "6");
        QCOMPARE(ui.action("moon").timing.duration, 6.0);
    }

    void easesArePickedByTheirCurvesAndBeziersDragged()
    {
        Driver ui(solarSystem);
        ui.click(ui.onLane(1, 2));
        ui.choose("Ease", "Elastic out");
        ui.enter("period", "0.5");
        QVERIFY(ui.action("planet").timing.ease.name() == "elasticOut"
                && ui.action("planet").timing.ease.period == 0.5);
        ui.enter("Ease numbers", "ease-in-out");
        ui.drag({ui.at("bezierHandle0"), ui.at("bezierHandle0") + QPoint(-300, -32)});
        QVERIFY(ui.action("planet").timing.ease.bezier == (std::array<double, 4>{0, 0.5, 0.58, 1}));
    }

    void theColourPickerSetsAlpha()
    {
        Driver ui(solarSystem);
        ui.click(ui.onNode("sun"));
        ui.enter("Fill", "ff0000");
        ui.click("Pick fill");
        ui.drag({ui.at("alphaPad", {0.9, 0.5}), ui.at("alphaPad")});
        QCOMPARE(ui.undoSteps(), 2);
        const Color fill = ui.node("sun").look.fill;
        QVERIFY(fill.red == 255 && fill.green == 0 && std::abs(fill.alpha - 128) <= 2);
    }

    void aProblemLeadsToItsAction()
    {
        Driver ui(
            R"({"id": "x"}, {"id": "ball", "name": "Lost ball", "actions": [{"type": "spikeBall", "speed": 1, "start": 2, "duration": 1}]})");
        ui.menu({"1 problem", "Lost ball"});
        QVERIFY(ui.document().selection().actions == (std::vector<ActionRef>{{"ball", 0}}));
        QCOMPARE(ui.time(), 2.0);
    }

    void theLayoutAndViewOptionsAreRemembered()
    {
        {
            Driver ui;
            ui.window().resize(1300, 800);
            QTRY_COMPARE(ui.window().contentItem()->width(), 1300.0);
            ui.menu({"Overlays", "Grid"});
            const QPoint edge = ui.at("canvas", {0, 0.5}) - QPoint(1, 0);
            ui.drag({edge, edge + QPoint(30, 0), edge + QPoint(60, 0)});
            ui.keys("Ctrl+Q");
        }
        Driver ui(Driver::Memory::Keep);
        QCOMPARE(ui.window().size(), QSize(1300, 800));
        QVERIFY(ui.editor().preferences()->showsGrid);
        COMPARE_NEAR(static_cast<double>(ui.at("canvas", {0, 0}).x()), 301.0, 2);
    }

    void nothingIsClippedInASmallWindow()
    {
        Driver ui(solarSystem, R"("duration": 3, "loop": true, )");
        ui.window().resize(1280, 720);
        QTRY_COMPARE(ui.window().contentItem()->width(), 1280.0);
        ui.click(onRow(ui, "Moon"));
        ui.find("Close the loop…");
        ui.keys("F1");
        ui.find("Close");
        ui.settle();
        for (QList<QQuickItem*> items{ui.window().contentItem()}; !items.isEmpty();) {
            const QQuickItem* item = items.takeFirst();
            if (!item->isVisible())
                continue;
            items << item->childItems();
            if (!item->inherits("QQuickText") || item->objectName() == "hint")
                continue;
            const QRectF box = item->mapRectToScene(item->boundingRect());
            QVERIFY2(box.left() >= 0 && box.right() <= 1280 && !item->property("truncated").toBool(),
                     qPrintable(item->property("text").toString()));
        }
        QVERIFY(ui.at("Close", {1, 1}).y() <= 720);
    }
};

EPICYCLE_SUITE(PanelsTest)

} // namespace
} // namespace epicycle::testing

#include "panels_test.moc"
