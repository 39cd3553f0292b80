#include "model/text.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"
#include "ui/timeline/ruler.h"

namespace epicycle::testing {
namespace {

constexpr auto clips = R"({"id": "a", "position": [100, 0], "look": {"type": "circle"}, "actions": [
        {"type": "rotateAroundBy", "pivot": [5, 5], "angle": 90, "duration": 1}, {"type": "fadeTo", "opacity": 0.5, "start": 0.5, "duration": 0.25, "repeat": 3}]},
    {"id": "b", "actions": [{"type": "moveBy", "offset": [10, 0], "start": 2.71, "duration": 1}]})";

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void clipsMoveTrimAndSnap()
    {
        Driver ui(clips);
        QCOMPARE(ui.editor().timeline()->rowCount(), 3);
        ui.drag({ui.onLane(0, 0.5), ui.onLane(0, 2.2)});
        COMPARE_NEAR(ui.action("a").timing.start, 1.71, 1e-9);
        QCOMPARE(ui.editor().timeline()->rowCount(), 2);
        ui.drag({ui.onLane(0, 2.71) - QPoint(2, 0), ui.onLane(0, 3.2) - QPoint(2, 0)});
        COMPARE_NEAR(ui.action("a").timing.end(), 3.2, 1e-9);
        ui.drag({ui.onLane(0, 1.71) + QPoint(2, 0), ui.onLane(0, 2) + QPoint(2, 0)});
        QVERIFY(ui.action("a").timing == (Timing{.start = 2, .duration = 1.2}));
        QCOMPARE(ui.undoSteps(), 3);

        ui.drag({ui.onLane(0, 2.5), ui.onLane(1, 2.5)});
        QVERIFY(ui.action("b", 1).as<RotateAroundBy>() && ui.node("a").actions.size() == 1);
    }

    void thePlayheadSnapsToWholeSeconds()
    {
        Driver ui(clips);
        ui.click(ui.onRuler(2) + QPoint(2, 0));
        QCOMPARE(ui.time(), 2.0);
    }

    void manyClipsAreEditedAtOnce()
    {
        Driver ui(clips);
        ui.drag({ui.onLane(1, 2), ui.onLane(0, 0.6)});
        QCOMPARE(ui.document().selection().actions.size(), 2U);
        ui.drag({ui.onLane(0, 0.3), ui.onLane(0, 0.5)});
        COMPARE_NEAR(ui.action("a", 1).timing.start, 0.7, 1e-9);
        ui.keys("Ctrl+D");
        COMPARE_NEAR(ui.action("a", 2).timing.start, 1.45, 1e-9);
        ui.keys("Ctrl+X");
        QCOMPARE(ui.node("a").actions.size(), 2U);

        ui.click(ui.onLane(2, 0.5));
        ui.scrubTo(1);
        ui.keys("Ctrl+V");
        QCOMPARE(ui.node("b").actions.size(), 3U);
        QVERIFY(ui.action("b", 1).pivot() == Pivot(Vec2{5, 5}));
        COMPARE_NEAR(ui.action("b", 2).timing.start, 1.5, 1e-9);
        ui.click(ui.onLane(0, 0.5), Qt::ShiftModifier);
        ui.keys("Del");
        QCOMPARE(ui.node("a").actions.size() + ui.node("b").actions.size(), 2U);
    }

    void theKeysStepAndSetTheRangeAndMarkers()
    {
        Driver ui(clips);
        const Playback& playback = *ui.editor().playback();
        for (const char* keys : {".", ".", "Shift+.", ","})
            ui.keys(keys);
        QCOMPARE(ui.textOf("frameReadout"), "frame 11");
        ui.keys("I");
        ui.keys("End");
        QCOMPARE(ui.time(), 4.0);
        ui.scrubTo(2);
        ui.keys("O");
        QVERIFY(playback.rangeStart() == 11.0 / 60 && playback.rangeEnd() == 2);
        ui.drag({ui.onRuler(2, 3), ui.onRuler(3, 3)});
        QCOMPARE(playback.rangeEnd(), 3.0);
        QVERIFY(!ui.document().isModified());

        ui.keys("M");
        ui.keys("Home");
        ui.drag({ui.onRuler(2.05, 28), ui.onRuler(1.55, 28)});
        ui.doubleClick(ui.onRuler(1.55, 28));
        ui.enter("Marker name", "Hit");
        QVERIFY(ui.document().animation().markers == (std::vector<Marker>{{1.5, "Hit"}}));
    }

    void playingFollowsTheClockAtAnySpeed()
    {
        Driver ui(clips);
        Playback& playback = *ui.editor().playback();
        playback.advance(4.5); // One very slow frame.
        QCOMPARE(ui.time(), 0.5);
        ui.menu({"speedButton", "4×"});
        ui.menu({"speedButton", "Backwards"});
        playback.advance(0.25);
        QCOMPARE(ui.time(), 3.5);
        ui.click("Loop");
        ui.click("playButton");
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(ui.time(), 0.0);
    }

    void itZoomsAtThePointerAndFits()
    {
        Driver ui(clips);
        const QPoint anchor = ui.onLane(0, 3);
        const QPoint start = ui.onLane(0, 0);
        ui.wheel(anchor, 6, Qt::ControlModifier);
        QVERIFY((ui.onLane(0, 3) - anchor).manhattanLength() <= 2 && ui.onLane(0, 0).x() < start.x() - 1000);
        QCOMPARE(ui.findAll("clip").size(), 1);
        ui.wheel(anchor, 2, Qt::ShiftModifier);
        QVERIFY(ui.onLane(0, 3).x() > anchor.x() + 100);
        ui.click("Fit the timeline");
        QCOMPARE(ui.onLane(0, 0), start);
    }

    void rulerLabelsAreRoundAndNeverCrowd()
    {
        QCOMPARE(Ruler::labelStep(0.03, Preferences::Seconds), 0.05);
        QCOMPARE(Ruler::labelStep(0.3, Preferences::Frames), 1.0);
        QCOMPARE(Ruler::labelStep(12, Preferences::Frames), 20.0);
        QCOMPARE(Ruler::labelStep(12, Preferences::Tics), 35.0);
        QCOMPARE(Ruler::labelStep(600, Preferences::Tics), 700.0);
    }

    void onlyTheRowsInViewAreMade()
    {
        std::string nodes = R"({"id": "first"})";
        for (int i = 0; i < 3000; ++i)
            nodes +=
                R"(, {"name": "Body", "actions": [{"type": "rotateBy", "angle": 9, "duration": 1}], "id": )"
                + inQuotes(std::to_string(i)) + '}';
        Driver ui(nodes);
        for (const char* name : {"Body", "clip"}) {
            const auto count = ui.findAll(name).size();
            QVERIFY2(count > 0 && count < 60, name);
        }
    }
};

EPICYCLE_SUITE(TimelineTest)

} // namespace
} // namespace epicycle::testing

#include "timeline_test.moc"
