#include "editing/edits/action_edits.h"
#include "editing/edits/joins.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/edits/posing.h"
#include "editing/edits/ring_expansion.h"
#include "editing/loops/loop_fixes.h"
#include "editing/wording.h"
#include "motion/analysis/warnings.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/suite.h"

// Edits of nodes whose actions start late, or follow one another.
namespace epicycle::testing {
namespace {

SharedScene bodyWith(const std::string& actions, const std::string& keys = {})
{
    return sceneOf(R"({"id": "hub"}, {"id": "a", "position": [0, 120], )" + keys + R"("actions": [)" + actions
                   + "]}");
}

/// The worst gap between the tips of two arrows of 50 px, from one time to another.
double worstGap(const SharedScene& before, const std::string& oldId, const SharedScene& after,
                const std::string& newId, double until = 4)
{
    double worst = 0;
    for (int frame = 0; frame < 25 * until; ++frame) {
        const Affine old = poseOf(before, oldId, frame / 25.0 + 0.001).transform();
        const Affine now = poseOf(after, newId, frame / 25.0 + 0.001).transform();
        worst =
            std::max({worst, length(old.origin - now.origin), length(old.map({50, 0}) - now.map({50, 0}))});
    }
    return worst;
}

constexpr auto lateTurn =
    R"({"type": "rotateAroundBy", "pivot": "hub", "angle": 200, "start": 1, "duration": 2})";
constexpr auto twoBalls = R"({"type": "spikeBall", "speed": "10*FU", "target": "hub", "duration": 2},
    {"type": "spikeBall", "speed": "10*FU", "target": "hub", "start": 2, "duration": 2})";
constexpr auto threeOrbits = R"({"type": "orbit", "pivot": "hub", "radius": 90, "angle": 90, "duration": 1},
    {"type": "orbit", "pivot": "hub", "radius": 90, "endRadius": 140, "phase": 90, "angle": 90, "start": 1, "duration": 1},
    {"type": "orbit", "pivot": "hub", "radius": 140, "phase": 180, "angle": 90, "start": 2, "duration": 1})";

class SequencesTest : public QObject {
    Q_OBJECT

private slots:
    void aLateRotateAroundConvertsWithNoChangeBeforeItsStart()
    {
        for (const char* keys : {"", R"("copies": 3, )"}) {
            const SharedScene before = bodyWith(lateTurn, keys);
            Editing editing(before);
            QVERIFY2(editing.apply({{"a"}}, convertToOrbits), qPrintable(editing.refusal));
            QVERIFY(nodeOf(*editing.scene(), "a").actions[0].as<Orbit>());
            const std::string id = *keys == 0 ? "a" : "a#2";
            COMPARE_NEAR(worstGap(before, id, editing.scene(), id), 0.0, 0.01);
        }
    }

    void whatNoOrbitCanDoIsRefusedWithTheReason()
    {
        Editing repeats(bodyWith(
            R"({"type": "rotateAroundTo", "pivot": "hub", "angle": 45, "duration": 1, "repeat": 3})"));
        QVERIFY(!repeats.apply({{"a"}}, convertToOrbits) && repeats.refusal.contains("Set Repeat to 1"));
        Editing epicycle(
            bodyWith(R"({"type": "rotateAroundBy", "pivot": [0, 100], "angle": 1440, "duration": 4},)"
                     + std::string(lateTurn)));
        QVERIFY(!epicycle.applyTo({"a", 1}, convertToOrbits) && epicycle.refusal.contains("would override"));
    }

    void reversingOrDraggingTheSecondSpikeBallLeavesTheFirst()
    {
        const SharedScene before = bodyWith(twoBalls);
        Editing reversed(before);
        QVERIFY(reversed.applyTo({"a", 1}, reverseActions));
        COMPARE_NEAR(worstGap(before, "a", reversed.scene(), "a", 2), 0.0, 1e-9);
        COMPARE_NEAR(positionOf(reversed.scene(), "a", 2), positionOf(before, "a", 2), 0.2);
        QVERIFY(reversed.applyTo({"a", 1}, reverseActions));
        QCOMPARE(nodeOf(*reversed.scene(), "a").actions.size(), 2U);
        COMPARE_NEAR(worstGap(before, "a", reversed.scene(), "a"), 0.0, 1e-9);

        Editing dragged(before);
        QVERIFY(dragged.apply({{"a"}}, [](Draft& draft) { moveSelection(draft, {30, 40}, {3}); }));
        COMPARE_NEAR(worstGap(before, "a", dragged.scene(), "a", 2), 0.0, 1e-9);
        COMPARE_NEAR(positionOf(dragged.scene(), "a", 3) - positionOf(before, "a", 3), (Vec2{30, 40}), 0.3);
    }

    void aStartTurnGoesWithItsAction()
    {
        Editing editing(bodyWith(twoBalls));
        QVERIFY(editing.applyTo({"a", 1}, reverseActions));
        QVERIFY(editing.applyTo({"a", 1}, [](Draft& draft) { shiftActions(draft, 0.5); }));
        QCOMPARE(nodeOf(*editing.scene(), "a").actions.at(2).timing.start, 2.5);
        QVERIFY(editing.applyTo({"a", 1}, deleteActions));
        QCOMPARE(nodeOf(*editing.scene(), "a").actions.size(), 1U);
    }

    void aDuplicateDoesNotTakeTheOriginalsStartTurn()
    {
        Editing editing(bodyWith(twoBalls));
        QVERIFY(editing.applyTo({"a", 1}, reverseActions));
        const SharedScene before = editing.scene();
        QVERIFY(editing.applyTo({"a", 1}, duplicateActions));
        QVERIFY(editing.document.apply("Delete", deleteActions));
        COMPARE_NEAR(worstGap(before, "a", editing.scene(), "a"), 0.0, 1e-9);
    }

    void aSpikeBallAfterAnotherGoesOnWithoutAPause()
    {
        const Edit addBall = [](Draft& draft) { addCirclingAction(draft, {SpikeBall{}}, "hub", 0); };
        for (const Edit& edit : {addBall, Edit(duplicateActions)}) {
            Editing editing(
                bodyWith(R"({"type": "spikeBall", "speed": "10*FU", "target": "hub", "duration": 2})"));
            QVERIFY(editing.applyTo({"a", 0}, edit));
            COMPARE_NEAR(worstGap(bodyWith(twoBalls), "a", editing.scene(), "a"), 0.0, 0.3);
        }
    }

    void aJumpIntoAFastSpikeBallIsNotTakenForATicsTravel()
    {
        const SharedScene scene =
            bodyWith(R"({"type": "spikeBall", "speed": "20*FU", "target": "hub", "duration": 2},
            {"type": "spikeBall", "speed": "24*FU", "target": "hub", "start": 2, "duration": 2})");
        QVERIFY(findWarnings(scene).at(0).isJump);
    }

    void orbitsInARowCloseTheLoopTogether()
    {
        const std::vector<LoopFix> fixes = findLoopFixes(bodyWith(
            R"({"type": "orbit", "pivot": "hub", "radius": 90, "angle": 100, "duration": 2},
               {"type": "orbit", "pivot": "hub", "radius": 90, "phase": 100, "angle": 200, "start": 2, "duration": 2})"));
        QCOMPARE(fixes.at(0).project.nodes[1]->actions[1].as<Orbit>()->angle, 260.0);
    }

    void aRingWithAnEarlierRotateToExpands()
    {
        for (const char* then :
             {lateTurn,
              R"({"type": "spikeBall", "speed": "10*FU", "target": "hub", "start": 1, "duration": 2})"}) {
            const SharedScene before =
                bodyWith(R"({"type": "rotateTo", "angle": 40, "duration": 1},)" + std::string(then),
                         R"("copies": 3, )");
            Editing editing(before);
            QVERIFY2(editing.apply({{"a"}}, expandRings), qPrintable(editing.refusal));
            COMPARE_NEAR(worstGap(before, "a#1", editing.scene(), "a-2"), 0.0, 0.1);
        }
    }

    void aDelayedRingExpandsUnlessItLoops()
    {
        const SharedScene before =
            bodyWith(R"({"type": "orbit", "pivot": "hub", "radius": 90, "angle": 360, "duration": 4})",
                     R"("copies": 3, "delay": 0.5, )");
        Editing editing(before);
        QVERIFY(editing.apply({{"a"}}, expandRings));
        COMPARE_NEAR(worstGap(before, "a#2", editing.scene(), "a-3"), 0.0, 1e-6);

        Project looping = before->project();
        looping.settings.animation().loop = true;
        Editing refused(sceneOf(looping));
        QVERIFY(!refused.apply({{"a"}}, expandRings) && refused.refusal.contains("Switch off Loops"));
    }

    void aKeyInsideAnEasedMoveChangesOnlyWhatWasNudged()
    {
        for (const std::string ease : {"linear", "sineInOut", "bounceOut"}) {
            const SharedScene before = bodyWith(
                R"({"type": "moveBy", "offset": [300, 0], "duration": 3, "ease": ")" + ease + R"("})");
            Editing editing(before);
            for (const double time : {1.0, 2.0})
                QVERIFY(editing.apply(
                    {{"a"}}, [time](Draft& draft) { moveSelection(draft, {0, 10}, {time, Keying::Auto}); }));
            for (int frame = 0; frame < 40; ++frame)
                COMPARE_NEAR(positionOf(editing.scene(), "a", frame / 10.0).x,
                             positionOf(before, "a", frame / 10.0).x, 1e-3);
            COMPARE_NEAR(positionOf(editing.scene(), "a", 1).y, 130.0, 1e-3);
            COMPARE_NEAR(positionOf(editing.scene(), "a", 3).y, 140.0, 1e-3);
        }
    }

    void laterOrbitsFollowAnEditOfAnEarlierOne()
    {
        Editing editing(bodyWith(threeOrbits));
        QVERIFY(editing.apply({}, [](Draft& draft) {
            Orbit& first = *draft.edit(ActionRef{"a", 0}).as<Orbit>();
            first.angle = 130;
            first.radius = 60;
        }));
        const std::vector<Action>& actions = nodeOf(*editing.scene(), "a").actions;
        QVERIFY(actions[1].effect
                == Effect(Orbit{.pivot = "hub", .radius = 60, .endRadius = 140, .angle = 90, .phase = 130}));
        QVERIFY(actions[2].effect == Effect(Orbit{.pivot = "hub", .radius = 140, .angle = 90, .phase = 220}));
        QVERIFY(findWarnings(editing.scene()).empty());
    }

    void aSpikeBallFollowsTheOneBeforeAndKeepsItsSpeed()
    {
        Editing editing(bodyWith(twoBalls));
        QVERIFY(editing.applyTo({"a", 0}, reverseActions));
        QVERIFY(findWarnings(editing.scene()).empty());
        QCOMPARE(nodeOf(*editing.scene(), "a").actions[1].as<SpikeBall>()->speed.text(), "10*FU");
    }

    void anOrbitThatIsEditedAwayJumpsWithAWarningUntilItIsJoined()
    {
        Editing editing(bodyWith(threeOrbits));
        QVERIFY(
            editing.apply({}, [](Draft& draft) { draft.edit(ActionRef{"a", 2}).as<Orbit>()->radius = 200; }));
        const Problems warnings = findWarnings(editing.scene());
        QVERIFY(warnings.at(0).isJump && warnings[0].location.action == 2U);
        QCOMPARE(warnings[0].message, "the node jumps 60 px into this orbit at 2 s");
        QVERIFY(editing.apply({}, [](Draft& draft) { joinAction(draft, {"a", 2}); }));
        QVERIFY(findWarnings(editing.scene()).empty());
    }

    void aNewOrbitStartsAfterTheLastMoveOrSaysWhatItOverrides()
    {
        const Edit addOrbit = [](Draft& draft) { addCirclingAction(draft, {Orbit{}}, "hub", 0); };
        Editing after(bodyWith(R"({"type": "moveBy", "offset": [50, 0], "duration": 1.5})"));
        QVERIFY(after.apply({{"a"}}, addOrbit) && after.notice.isEmpty());
        QCOMPARE(nodeOf(*after.scene(), "a").actions[1].timing.start, 1.5);
        COMPARE_NEAR(positionOf(after.scene(), "a", 1.5), (Vec2{50, 120}), 1e-3);

        Editing over(bodyWith(R"({"type": "moveBy", "offset": [50, 0], "duration": 4})"));
        QVERIFY(over.apply({{"a"}}, addOrbit) && over.notice.contains("overrides “Move by”"));
        QVERIFY(findWarnings(over.scene()).at(0).message.ends_with("and overrides it"));
    }

    void aSelectedActionIsKnownWhateverIsDeletedBeforeIt()
    {
        Editing editing(bodyWith(threeOrbits));
        QVERIFY(editing.applyTo({"a", 2}, [](Draft& draft) { draft.remove(ActionRef{"a", 0}); }));
        QCOMPARE(findAction(*editing.scene(), editing.document.selection().actions.at(0))->timing.start, 2.0);
    }

    void everyCaptionNamesOnlyKeysThatItsActionHas()
    {
        const SharedScene scene = sceneOf("");
        for (const Action& action : Action::prototypes()) {
            const QString caption = Wording::caption(*scene, action);
            QVERIFY2(!caption.contains('{'), qPrintable(caption));
        }
    }
};

EPICYCLE_SUITE(SequencesTest)

} // namespace
} // namespace epicycle::testing

#include "sequences_test.moc"
