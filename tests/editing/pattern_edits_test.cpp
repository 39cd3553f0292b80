#include "editing/document/clipboard.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/arranging.h"
#include "editing/edits/deleting.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/ring_expansion.h"
#include "editing/loops/loop_fixes.h"
#include "editing/patterns/emitters.h"
#include "editing/patterns/ring_presets.h"
#include "editing/properties/shared_properties.h"
#include "editing/time/duration.h"
#include "motion/analysis/seam.h"
#include "motion/analysis/warnings.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

SharedScene stageWith(const std::string& nodes)
{
    return sceneOf(R"({"id": "hub", "look": {"type": "circle"}}, )" + nodes, R"("loop": true, )");
}

constexpr auto star = R"({"id": "a", "position": [120, 50], "look": {"type": "star", "radius": 10}})";

Edit ringPreset(const QString& key)
{
    return [=](Draft& draft) {
        applyRingPreset(draft, *std::ranges::find(ringPresets(), key, &RingPreset::key), NodeId("hub"), 0);
    };
}

Edit emitting(EmitPattern pattern)
{
    return [=](Draft& draft) { addEmitter(draft, pattern, NodeId("hub"), 0); };
}

Edit typing(Part part, const PropertyInfo& info, Kind kind, const Value& value, Moment moment = {})
{
    return [=](Draft& draft) {
        changeShared(
            draft, {part, info, kind, false, std::make_shared<std::vector<ActionRef>>(1, ActionRef{"a", 0})},
            [&value](const Value&) { return value; }, moment);
    };
}

bool isClean(const SharedScene& scene)
{
    return SeamFinder(scene).misses().empty() && findWarnings(scene).empty();
}

class PatternEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRingPresetSpreadsCopiesAndLoops()
    {
        for (const RingPreset& first : ringPresets()) {
            for (const RingPreset& second : ringPresets()) {
                Editing editing(stageWith(star));
                QVERIFY(editing.apply({{"a"}}, ringPreset(first.key))
                        && editing.apply({{"a"}}, ringPreset(second.key)));
                const QByteArray names = (first.key + ' ' + second.key).toUtf8();
                QVERIFY2(length(positionOf(editing.scene(), "a\u00231", 0)
                                - positionOf(editing.scene(), "a\u00232", 0))
                             > 10,
                         names);
                QVERIFY2(isClean(editing.scene()), names);
            }
        }
    }

    void aNewRingLeavesItsFirstCopyAsItWas()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"a"}}, ringPreset("ring")));
        COMPARE_NEAR(positionOf(editing.scene(), "a\u00230", 0), Vec2(120, 50), 1e-3);
        COMPARE_NEAR(poseOf(editing.scene(), "a\u00230", 0).rotation, 0.0, 1e-3);
    }

    void everyEmitPatternIsInFlightAtOnceAndLoopsAtAnyDuration()
    {
        for (const EmitPattern pattern :
             {EmitPattern::Stream, EmitPattern::Burst, EmitPattern::Spiral, EmitPattern::Fountain}) {
            Editing editing(stageWith(star));
            QVERIFY(editing.apply({{"hub"}}, emitting(pattern)));
            const Node& bullet = nodeOf(*editing.scene(), "bullet");
            QVERIFY(patternOf(bullet, bullet.actions[0]) == pattern);
            QVERIFY(poseOf(editing.scene(), "bullet\u00233", 0).opacity > 0 && isClean(editing.scene()));
            Project project = editing.scene()->project();
            setDuration(project, 2.7);
            QVERIFY(isClean(sceneOf(project)));
        }
    }

    void aSpiralKeepsItsArmsWhateverItsCount()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"a"}}, emitting(EmitPattern::Spiral)));
        QVERIFY(editing.apply({{"a"}}, typing(Part::Node, {.key = "copies"}, Kind::Integer, 200.0)));
        const auto gap = [&](const char* a, const char* b) {
            return std::abs(std::remainder(bearing(positionOf(editing.scene(), a, 0.505))
                                               - bearing(positionOf(editing.scene(), b, 0.505)),
                                           360));
        };
        COMPARE_NEAR(gap("a\u00237", "a\u00238"), 120.0, 3);
        COMPARE_NEAR(gap("a\u00237", "a\u002310"), 6.0, 3);
        COMPARE_NEAR(gap("a\u0023199", "a\u00232"), gap("a\u00237", "a\u002310"), 1e-6);
        QVERIFY(isClean(editing.scene()));
    }

    void anyCountOfArmsReadsBackAndASecondSourceGetsItsOwnBullet()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"hub"}}, emitting(EmitPattern::Spiral)));
        Node node = nodeOf(*editing.scene(), "bullet");
        for (int arms = 1; arms <= 12; ++arms) {
            setSpiral(node, 0, {arms, 360});
            setCopies(node, 9 + arms);
            QCOMPARE(spiralOf(node, node.actions[0]).arms, arms);
        }
        QVERIFY(editing.apply({{"bullet"}}, emitting(EmitPattern::Burst)));
        QVERIFY(nodeOf(*editing.scene(), "bullet").copies == 60
                && nodeOf(*editing.scene(), "bullet-2").copies == 16);
        QVERIFY(!editing.apply({{"bullet"}}, ringPreset("fan")));
    }

    void keysFromBeforeASpokeLeaveItsCopiesApart()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"a"}}, ringPreset("ring")));
        QVERIFY(editing.apply(
            {{"a"}}, typing(Part::Action, {.key = "radius"}, Kind::Number, 200.0, {2, Keying::Auto})));
        QVERIFY(editing.apply({{"a"}}, ringPreset("spoke")));
        COMPARE_NEAR(
            length(positionOf(editing.scene(), "a\u00234", 2) - positionOf(editing.scene(), "a\u00230", 2)),
            104.0, 1e-3);
    }

    void aRingRoundAPointIsAlignedAsOne()
    {
        Editing editing(stageWith(
            R"({"id": "a", "copies": 4, "look": {"type": "circle", "radius": 10}, "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 100, "angle": 0, "duration": 4}]})"));
        FigureLibrary library;
        QVERIFY(editing.apply({{"a"}},
                              [&library](Draft& draft) { alignSelection(draft, library, {1, 0}, 1, {}); }));
        COMPARE_NEAR(positionOf(editing.scene(), "a\u00232", 0), Vec2(430, 0), 0.01);
    }

    void closeTheLoopFitsALifetimeAndLaps()
    {
        const SharedScene scene =
            stageWith(R"({"id": "a", "copies": 5, "look": {"type": "circle"}, "actions": [
            {"type": "emit", "pivot": "hub", "speed": 50, "duration": 1.5, "stagger": 0.3, "repeat": "forever"}]},
            {"id": "b", "actions": [{"type": "followPath", "path": "hub", "laps": 1.2, "duration": 4}]})");
        QCOMPARE(SeamFinder(scene).misses().size(), 2U);
        QCOMPARE(findLoopFixes(scene).at(0).project.settings.animation().duration, 4.0);
    }

    void expandingKeepsEveryCopysLookAndPlace()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"a"}}, ringPreset("scatter"))
                && editing.apply({{"a"}}, ringPreset("rainbow")));
        const SharedScene before = editing.scene();
        QVERIFY2(editing.apply({{"a"}}, expandRings), qPrintable(editing.refusal));
        for (int copy = 0; copy < 30; ++copy) {
            const std::string old = "a\u0023" + std::to_string(copy);
            const Node& node = nodeOf(*editing.scene(), copy == 0 ? "a" : "a-" + std::to_string(copy + 1));
            QVERIFY(node.vary.empty() && node.look == before->lookOf(instanceOf(*before, old)));
            COMPARE_NEAR(positionOf(editing.scene(), node.id, 1), positionOf(before, old, 1), 1e-9);
        }
    }

    void whatIsVariedGoesWithItsAction()
    {
        Editing editing(stageWith(star + std::string(R"(, {"id": "b", "copies": 5, "arc": 0})")));
        QVERIFY(editing.apply({{"a"}}, ringPreset("spoke")));
        const Vec2 last = positionOf(editing.scene(), "a\u00234", 1);
        QVERIFY(editing.applyTo({"a", 0}, [](Draft& draft) { moveActionsTo(draft, "b"); }));
        QVERIFY(nodeOf(*editing.scene(), "a").vary.empty());
        COMPARE_NEAR(positionOf(editing.scene(), "b\u00234", 1), last, 1e-9);
    }

    void keysOnAVariedValueLeaveTheCopiesApart()
    {
        Editing editing(stageWith(star));
        QVERIFY(editing.apply({{"a"}}, ringPreset("spoke")));
        QVERIFY(editing.apply(
            {{"a"}}, typing(Part::Action, {.key = "radius"}, Kind::Number, 100.0, {2, Keying::Auto})));
        COMPARE_NEAR(length(positionOf(editing.scene(), "a\u00230", 2)), 100.0, 1e-3);
        COMPARE_NEAR(length(positionOf(editing.scene(), "a\u00234", 2)), 204.0, 1e-3);
        COMPARE_NEAR(length(positionOf(editing.scene(), "a\u00234", 0)), 130.0, 1e-3);
    }

    void aStillRingIsThrownOutwards()
    {
        for (const char* preset : {"stillRing", "scatter"}) {
            Editing editing(stageWith(star));
            QVERIFY(editing.apply({{"a"}}, ringPreset(preset)));
            QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { addRelease(draft, 1, false); }));
            const Vec2 start = positionOf(editing.scene(), "a\u00232", 1);
            COMPARE_NEAR(positionOf(editing.scene(), "a\u00232", 2), start * (1 + 200 / length(start)), 0.01);
        }
    }

    void aFollowerJoinsAtTheNearestPointAndOutlivesItsPath()
    {
        Editing editing(stageWith(
            R"({"id": "wire", "look": {"type": "path", "points": [[0, 0], [400, 0]]}}, {"id": "a", "position": [300, 40]})"));
        QVERIFY(editing.apply(
            {{"a"}}, [](Draft& draft) { addCirclingAction(draft, {FollowPath{}}, NodeId("wire"), 0); }));
        COMPARE_NEAR(positionOf(editing.scene(), "a", 0), Vec2(300, 0), 0.01);
        COMPARE_NEAR(positionOf(editing.scene(), "a", 2), Vec2(0, 0), 0.01);
        QVERIFY(isClean(editing.scene()));

        Clipboard clipboard(editing.document);
        editing.document.select({{"a"}});
        QVERIFY(clipboard.copy(0));
        QVERIFY(editing.apply({{"wire"}}, deleteNodes) && nodeOf(*editing.scene(), "a").actions.empty());
        clipboard.paste(0);
        COMPARE_NEAR(positionOf(editing.scene(), "a-2", 1), Vec2(150, 0), 0.01);
    }

    void nodesThatWouldCoincideAreSpread()
    {
        for (const Action& prototype : {Action{Orbit{}}, Action{RotateAroundBy{}}, Action{FollowPath{}}}) {
            Editing editing(
                stageWith(R"({"id": "a", "position": [24, 0]}, {"id": "b", "position": [24, 0]})"));
            QVERIFY(editing.apply(
                {{"a", "b"}}, [&](Draft& draft) { addCirclingAction(draft, prototype, NodeId("hub"), 0); }));
            COMPARE_NEAR(positionOf(editing.scene(), "a", 0), Vec2(24, 0), 0.01);
            COMPARE_NEAR(positionOf(editing.scene(), "b", 0), Vec2(-24, 0), 0.01);
        }
    }

    void nodesAreSpacedAlignedAndDistributed()
    {
        const SharedScene before =
            stageWith(R"({"id": "a", "position": [100, 0], "look": {"type": "circle", "radius": 10}},
            {"id": "b", "position": [120, -160], "look": {"type": "circle", "radius": 30}}, {"id": "c", "position": [300, 0], "look": {"type": "circle", "radius": 20}})");
        FigureLibrary library;
        const auto after = [&](const Edit& edit, const char* id) {
            Editing editing(before);
            editing.apply({{"a", "b", "c"}}, edit);
            return positionOf(editing.scene(), id, 0);
        };
        COMPARE_NEAR(after([](Draft& draft) { spaceEvenly(draft, NodeId("hub"), {}); }, "b"),
                     direction(240) * 200, 0.01);
        COMPARE_NEAR(after([&](Draft& draft) { alignSelection(draft, library, {1, 0}, -1, {}); }, "c"),
                     Vec2(110, 0), 0.01);
        COMPARE_NEAR(after([&](Draft& draft) { distributeSelection(draft, library, {1, 0}, {}); }, "b"),
                     Vec2(195, -160), 0.01);
    }

    void newChainsAndFarTrailsGetBetterValuesThanTheDefaults()
    {
        Editing editing(stageWith(
            R"({"id": "a", "trail": {"style": "whole"}, "actions": [{"type": "orbit", "pivot": "hub", "radius": 90, "angle": 360, "tilt": 60, "duration": 4}]})"));
        QVERIFY(
            editing.apply({{"a"}}, typing(Part::Link, {.key = "style"}, Kind::Choice, std::string("chain"))));
        QVERIFY(nodeOf(*editing.scene(), "a").link.width == 12
                && !nodeOf(*editing.scene(), "a").trail.shrinks);
        QVERIFY(editing.apply({{"a"}}, typing(Part::Action, {.key = "farScale"}, Kind::Number, 0.5)));
        QVERIFY(nodeOf(*editing.scene(), "a").trail.shrinks);
    }

    void whatFollowsAVariedValueIsVariedToo()
    {
        const SharedScene scene = stageWith(
            R"({"id": "a", "copies": 2, "vary": [{"property": "spin.radius", "step": 50}, {"property": "look.columns", "step": -2}],)"
            R"("look": {"type": "image", "source": "a.png", "frames": 4}, "actions": [{"type": "orbit", "id": "spin", "pivot": "hub", "radius": 100, "angle": 360, "duration": 4}]})");
        QCOMPARE(scene->lookOf(instanceOf(*scene, "a\0430")).as<shape::Image>()->columnCount(), 4);
        QCOMPARE(scene->lookOf(instanceOf(*scene, "a\0431")).as<shape::Image>()->columnCount(), 2);
        Editing editing(scene);
        QVERIFY(editing.apply(
            {{"a"}}, typing(Part::Action, {.key = "endRadius"}, Kind::Number, 200.0, {2, Keying::Auto})));
        const auto reach = [&](const char* id) { return length(positionOf(editing.scene(), id, 3)); };
        COMPARE_NEAR(reach("a\0431") - reach("a\0430"), 50.0, 1e-6);
    }
};

EPICYCLE_SUITE(PatternEditsTest)

} // namespace
} // namespace epicycle::testing

#include "pattern_edits_test.moc"
