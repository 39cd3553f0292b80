#include "editing/keys/key_clips.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

// The lanes are a's clip, its radius and its opacity, and then b's.
constexpr auto keyed = R"({"id": "a", "copies": 3, "look": {"type": "circle"}, "actions": [
        {"type": "orbit", "pivot": [0, 0], "radius": 100, "angle": 90, "duration": 3.21},
        {"type": "animate", "property": "look.radius", "keys": [[0, 10, "quadIn"], [1, 50], [2, 10]], "duration": 2},
        {"type": "animate", "property": "opacity", "keys": [[0, 1], [1, 0.5]], "duration": 1, "wait": 1}]},
    {"id": "b", "look": {"type": "circle"}})";

Keys keysOf(Driver& ui, std::string_view id, std::size_t clip)
{
    return timedKeys(ui.node(id), ui.action(id, clip));
}

QString timesOf(Driver& ui, std::string_view id, std::size_t clip)
{
    QStringList times;
    for (const Key& key : keysOf(ui, id, clip))
        times << QString::number(key.time);
    return times.join(' ');
}

KeyRow curveOf(Driver& ui)
{
    return ui.editor().timeline()->keyRows(0, 1000).at(0);
}

QPoint inLanes(Driver& ui, QPointF point)
{
    return ui.find("clipArea").mapToScene(point).toPoint();
}

class KeyRowsTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreAddedMovedSnappedAndDeleted()
    {
        Driver ui(keyed);
        ui.doubleClick(ui.onLane(1, 1.5));
        QVERIFY(timesOf(ui, "a", 1) == "0 1 1.5 2" && keysOf(ui, "a", 1)[2].value == KeyValue(30.0));
        ui.drag({ui.onLane(1, 2), ui.onLane(1, 2.5), ui.onLane(1, 3.2)});
        QCOMPARE(timesOf(ui, "a", 1), "0 1 1.5 3.21");
        ui.drag({ui.onLane(1, 1), ui.onLane(1, 2.5)});
        QCOMPARE(timesOf(ui, "a", 1), "0 1.5 2.5 3.21");
        ui.keys("Del");
        QCOMPARE(timesOf(ui, "a", 1), "0 1.5 3.21");
        QCOMPARE(ui.undoSteps(), 4);
        ui.doubleClick(ui.onLane(1, 3.21));
        QCOMPARE(ui.time(), 3.21);
    }

    void aBoxOfKeysIsScaledMovedCopiedAndPasted()
    {
        Driver ui(keyed);
        ui.drag({ui.onLane(2, 2.5), ui.onLane(1, 0.5)});
        QCOMPARE(ui.document().selection().keys.size(), 4U);
        ui.drag({ui.onLane(1, 2) + QPoint(10, 0), ui.onLane(1, 3) + QPoint(10, 0)});
        QVERIFY(timesOf(ui, "a", 1) == "0 1 3" && timesOf(ui, "a", 2) == "1 3");
        ui.drag({ui.onLane(2, 1), ui.onLane(2, 0.5)});
        QVERIFY(timesOf(ui, "a", 1) == "0 0.5 2.5" && timesOf(ui, "a", 2) == "0.5 2.5");
        ui.keys("Ctrl+C");
        ui.click(ui.onLane(3, 1));
        ui.scrubTo(1);
        ui.keys("Ctrl+V");
        QVERIFY(timesOf(ui, "b", 0) == "1 3" && timesOf(ui, "b", 1) == "1 3");
        QCOMPARE(poseOf(ui.document().scene(), "b", 2).opacity, 0.75);
        ui.keys("Ctrl+X");
        QVERIFY(ui.node("b").actions.empty());
    }

    void aCurvesKeysAndHandlesAreDraggedAndTheViewFollows()
    {
        Driver ui(keyed);
        ui.click("Show the curve of Radius");
        const QPoint peak = inLanes(ui, curveOf(ui).pointOf(1, 0));
        ui.drag({peak, peak + QPoint(0, 45)});
        QVERIFY(keysOf(ui, "a", 1)[1] == (Key{1, 30.0}));

        const QPoint handle = inLanes(ui, curveOf(ui).handles().at(0).point);
        ui.drag({handle, handle - QPoint(0, 40), handle - QPoint(0, 150)});
        const Ease ease = keysOf(ui, "a", 1)[0].ease;
        QVERIFY(ease.family == Ease::Family::Bezier && ease.bezier[3] > 1.5);
        QVERIFY(std::get<double>(keyedValueOf(ui.document().scene(), "a#0", "look.radius", 0.85)) > 32);
        const KeyRow row = curveOf(ui);
        QVERIFY(row.handles().at(0).point.y() > row.top()
                && row.pointOf(0, 0).y() < row.top() + row.height());
        QCOMPARE(ui.undoSteps(), 2);
    }

    void aKeysEaseIsShownAndTypedAsNumbers()
    {
        Driver ui(keyed);
        ui.click(ui.onLane(1, 0));
        ui.choose("Key ease", "Bézier");
        for (const double share : {0.2, 0.5, 0.8})
            COMPARE_NEAR(keysOf(ui, "a", 1)[0].ease(share), share * share, 0.01);
        ui.enter("Key ease numbers", "cubic-bezier(.34, 1.56, 0.64, 1)");
        QCOMPARE(ui.textOf("Key ease numbers"), "0.34, 1.56, 0.64, 1");
        ui.enter("Key ease numbers", "1, 2");
        QVERIFY(ui.textOf("notice").contains("is not an ease"));
        ui.choose("Key ease", "Hold");
        ui.enter("Key value", "25");
        ui.enter("Key time", "0.25");
        QVERIFY(keysOf(ui, "a", 1)[0] == (Key{0.25, 25.0, {.family = Ease::Family::Hold}}));
    }

    void keysRepeatYoyoAndStagger()
    {
        Driver ui(keyed);
        ui.click(ui.onLane(2, 0) - QPoint(120, 0));
        QCOMPARE(ui.document().selection().keys.size(), 2U);
        const QPoint wedge = ui.onLane(2, 3.1) + QPoint(0, 3);
        const QColor bare = ui.pixel(wedge);
        ui.enter("Repeat", "2");
        ui.click("Yoyo");
        ui.enter("Stagger", "0.25");
        QCOMPARE(poseOf(ui.document().scene(), "a#0", 2.5).opacity, 0.75);
        QCOMPARE(poseOf(ui.document().scene(), "a#2", 2.5).opacity, 0.5);
        QVERIFY(ui.pixel(wedge) != bare);
    }

    void aNodeFoldsToOneRowAndTenRowsFit()
    {
        Driver ui(keyed);
        QVERIFY(ui.find("lanes").height() >= 10 * Theme::laneHeight);
        ui.click("Fold the rows of a");
        QCOMPARE(ui.editor().timeline()->rowCount(), 2);
        ui.click("Unfold the rows of a");
        QCOMPARE(ui.editor().timeline()->rowCount(), 4);
        QVERIFY(!ui.document().isModified());
    }

    void clipsAreNamed()
    {
        Driver ui(keyed);
        ui.doubleClick(ui.onLane(0, 1));
        ui.enter("New clip name", "<b>Wind up");
        QCOMPARE(ui.findAll("<b>Wind up", &ui.find("lanes")).size(), 1);
        ui.click(ui.onLane(1, 1));
        ui.keys("F2");
        ui.enter("New clip name", "Throb");
        QVERIFY(ui.action("a").name == "<b>Wind up" && ui.action("a", 1).name == "Throb");
    }
};

EPICYCLE_SUITE(KeyRowsTest)

} // namespace
} // namespace epicycle::testing

#include "key_rows_test.moc"
