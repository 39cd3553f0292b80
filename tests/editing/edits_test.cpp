#include "editing/arithmetic.h"
#include "editing/document/change.h"
#include "editing/document/document.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/deleting.h"
#include "editing/edits/markers.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/edits/posing.h"
#include "editing/edits/reparenting.h"
#include "editing/edits/ring_expansion.h"
#include "editing/properties/shared_properties.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

constexpr auto solarSystem = R"({"id": "sun", "position": [10, 20], "look": {"type": "circle"}},
    {"id": "planet", "position": [210, 20], "actions": [{"type": "rotateAroundBy", "pivot": "sun", "angle": 360, "duration": 4}]},
    {"id": "moon", "position": [260, 20], "actions": [{"type": "rotateAroundBy", "pivot": "planet", "angle": 1440, "duration": 4}]},
    {"id": "ball", "actions": [{"type": "spikeBall", "speed": "5*FU", "target": "sun", "duration": 4}]})";

SharedScene edited(const SharedScene& scene, Selection selection, const Edit& edit)
{
    Draft draft(scene, std::move(selection));
    edit(draft);
    return draft.settle();
}

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeRestoresAnyOrder()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Project before = randomProject(seed);
            Project after = before;
            std::shuffle(after.nodes.begin(), after.nodes.end(), QRandomGenerator(seed));
            if (seed % 2 == 0)
                after.nodes.pop_back();
            const Change change(before, after);
            QVERIFY(change.applyTo(before).nodes == after.nodes
                    && change.revert(after).nodes == before.nodes);
        }
    }

    void aDraggedNodeLandsUnderThePointerWhateverPlacesIt()
    {
        const std::string parent =
            R"({"id": "hub", "position": [30, 0]}, {"id": "p", "position": [50, 0], "scale": [2, -0.5], "rotation": 30,
            "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 200, "duration": 4}]}, {"id": "a", "parent": "p", "position": [40, 10], "copies": 3, "actions": [)";
        for (
            const std::string actions :
            {R"({"type": "rotateAroundTo", "pivot": "hub", "angle": 100, "duration": 3})",
             R"({"type": "moveTo", "position": [5, 5], "duration": 3}, {"type": "rotateAroundBy", "pivot": [9, 9], "angle": 500, "duration": 3})",
             R"({"type": "orbit", "pivot": "hub", "radius": 90, "endRadius": 40, "angle": 500, "duration": 3, "eccentricity": 0.6, "tilt": 50, "axis": 20})",
             R"({"type": "orbit", "pivot": "hub", "radius": 90, "angle": 500, "duration": 3, "eccentricity": 0.6, "pace": "evenSpeed"})",
             R"({"type": "orbit", "pivot": "hub", "radius": 90, "angle": 500, "duration": 3, "eccentricity": 0.6, "pace": "evenAngle"})",
             R"({"type": "spikeBall", "target": "hub", "speed": "-6*FU", "duration": 3})",
             R"({"type": "spikeBall", "target": "hub", "speed": "6*FU", "smooth": true, "duration": 3})"}) {
            for (const bool autoKey : {false, true}) {
                const SharedScene before = sceneOf(parent + actions + "]}");
                const SharedScene after = edited(before, {{"a"}}, [&](Draft& draft) {
                    moveSelection(draft, {25, -15}, {1.61, autoKey ? Keying::Auto : Keying::Keyed},
                                  instanceOf(*before, "a#1"));
                });
                COMPARE_NEAR(positionOf(after, "a#1", 1.61),
                             (positionOf(before, "a#1", 1.61) + Vec2{25, -15}), 0.3);
            }
        }
    }

    void aPlanetAndItsMoonMoveTogether()
    {
        const SharedScene before = sceneOf(solarSystem);
        const SharedScene after = edited(before, {{"moon", "planet"}},
                                         [](Draft& draft) { moveSelection(draft, {25, -15}, {0.7}); });
        for (const char* id : {"moon", "planet"})
            COMPARE_NEAR(positionOf(after, id, 0.7), (positionOf(before, id, 0.7) + Vec2{25, -15}), 1e-3);
    }

    void whatCirclesADraggedNodeComesAlong()
    {
        const SharedScene before = sceneOf(solarSystem);
        const SharedScene after =
            edited(before, {{"sun"}}, [](Draft& draft) { moveSelection(draft, {25, -15}, {0.7}); });
        for (const char* id : {"planet", "moon", "ball"})
            COMPARE_NEAR(positionOf(after, id, 2.2), (positionOf(before, id, 2.2) + Vec2{25, -15}), 1e-3);
    }

    void aGroupTakesAlongWhatCirclesSomethingOutsideIt()
    {
        const SharedScene before =
            edited(sceneOf(solarSystem), {{"planet", "moon"}}, [](Draft& draft) { groupNodes(draft, 0); });
        const SharedScene after =
            edited(before, {{"group"}}, [](Draft& draft) { moveSelection(draft, {30, 40}, {}); });
        for (const char* id : {"planet", "moon"})
            COMPARE_NEAR(positionOf(after, id, 0) - positionOf(before, id, 0), (Vec2{30, 40}), 1e-3);
    }

    void aMoonKeepsItsRadiusWhenItsPlanetsPositionIsTyped()
    {
        const auto radius = [](const SharedScene& scene) {
            return length(positionOf(scene, "moon", 0.7) - positionOf(scene, "planet", 0.7));
        };
        const SharedScene before = sceneOf(solarSystem);
        const SharedScene after = edited(before, {{"planet"}}, [](Draft& draft) {
            changeShared(draft, {Part::Node, {.key = "position"}, Kind::Vector},
                         [](const Value&) { return Vec2{10, 90}; });
        });
        QVERIFY(nodeOf(*after, "planet").rest.position == (Vec2{10, 90}));
        COMPARE_NEAR(radius(after), radius(before), 1e-3);
    }

    void aSpikeBallStaysPutWhenAddedOrReversed()
    {
        const SharedScene before = sceneOf(
            R"({"id": "boss", "actions": [{"type": "moveBy", "offset": [400, 0], "duration": 4}]}, {"id": "a", "position": [0, 90]})",
            R"("loop": true, )");
        const SharedScene added = edited(before, {{"a"}}, [](Draft& draft) {
            addCirclingAction(draft, {.effect = SpikeBall{}}, "boss", 0);
        });
        const SharedScene reversed = edited(added, {{"a"}}, reverseActions);
        COMPARE_NEAR(nodeOf(*reversed, "a").actions[0].as<SpikeBall>()->speed.radius(), -90.0, 0.1);
        for (const SharedScene& scene : {added, reversed})
            COMPARE_NEAR(positionOf(scene, "a", 0), (Vec2{0, 90}), 0.2);
    }

    void aNewCirclingActionMakesNothingJump()
    {
        const SharedScene before =
            sceneOf(std::string(solarSystem) + R"(, {"id": "a", "position": [-70, 90], "rotation": 20})");
        for (const char* type : {"rotateAroundBy", "rotateAroundTo", "orbit", "spikeBall"}) {
            for (const double time : {0.0, 1.3}) {
                const SharedScene after = edited(before, {{"a"}}, [&](Draft& draft) {
                    addCirclingAction(draft, Action::ofType(type).value(), "planet", time);
                });
                COMPARE_NEAR(positionOf(after, "a", time), (Vec2{-70, 90}), 0.5);
                QVERIFY(length(positionOf(after, "a", time + 0.3) - Vec2{-70, 90}) > 5);
            }
        }
    }

    void aSecondCirclingActionStartsWhereTheFirstEnds()
    {
        const SharedScene before = sceneOf(
            R"({"id": "a", "position": [9, 0], "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 90, "duration": 1.5}]})");
        const SharedScene after = edited(before, {{"a"}}, [](Draft& draft) {
            addCirclingAction(draft, {.effect = Orbit{}}, Vec2{50, 0}, 0);
        });
        QVERIFY(nodeOf(*after, "a").actions.at(1).timing == (Timing{.start = 1.5, .duration = 2.5}));
        COMPARE_NEAR(positionOf(after, "a", 1.5), (Vec2{0, -9}), 1e-3);
    }

    void convertingToAnOrbitKeepsTheMotion()
    {
        const SharedScene before = sceneOf(solarSystem);
        for (const std::string id : {"moon", "ball"}) {
            const SharedScene after = edited(before, {{id}}, convertToOrbits);
            QVERIFY(nodeOf(*after, id).actions[0].as<Orbit>());
            COMPARE_NEAR(positionOf(after, id, 1.2), positionOf(before, id, 1.2), 0.1);
            COMPARE_NEAR(
                std::remainder(poseOf(after, id, 1.2).rotation - poseOf(before, id, 1.2).rotation, 360), 0.0,
                0.01);
        }
    }

    void deletingAPivotLeavesThePointWhereItWas()
    {
        const SharedScene before = sceneOf(solarSystem);
        const SharedScene after = edited(before, {{"sun"}}, deleteNodes);
        for (const char* id : {"planet", "moon", "ball"})
            QVERIFY(positionOf(after, id, 1.2) == positionOf(before, id, 1.2));
        const SharedScene bare = edited(after, {{"pivot"}}, deleteNodes);
        QCOMPARE(bare->project().nodes.size(), 3U);
        QVERIFY(nodeOf(*bare, "ball").actions.empty());
    }

    void reparentingMakesNoJump()
    {
        const SharedScene before =
            sceneOf(std::string(solarSystem)
                    + R"(, {"id": "g", "position": [-40, 7], "rotation": 50, "scale": [2, 2]})");
        for (const std::string parent : {"g", "planet"}) {
            const SharedScene after =
                edited(before, {{"moon"}}, [&](Draft& draft) { reparent(draft, parent, 0.7); });
            QVERIFY(nodeOf(*after, "moon").parent == parent);
            COMPARE_NEAR(positionOf(after, "moon", 0.7), positionOf(before, "moon", 0.7), 0.02);
            COMPARE_NEAR(std::remainder(
                             poseOf(after, "moon", 0.7).rotation - poseOf(before, "moon", 0.7).rotation, 360),
                         0.0, 0.02);
            COMPARE_NEAR(poseOf(after, "moon", 0.7).scale, (Vec2{1, 1}), 1e-3);
        }
        QVERIFY_THROWS_EXCEPTION(
            Refusal, edited(before, {{"planet"}}, [](Draft& draft) { reparent(draft, "moon", 0); }));
    }

    void ungroupingKeepsTheMotionAndTheOrder()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "back"}, {"id": "g", "position": [30, 5], "rotation": 40, "scale": [2, 2]}, {"id": "front"},
            {"id": "a", "parent": "g", "position": [9, 0], "actions": [{"type": "rotateAroundBy", "pivot": "g", "angle": 300, "duration": 4}]},
            {"id": "b", "parent": "g", "actions": [{"type": "moveTo", "position": [5, 6], "duration": 4}]})");
        const Edit ungroup = [](Draft& draft) { ungroupNodes(draft, 1); };
        const SharedScene after = edited(scene, {{"g"}}, ungroup);
        std::string order;
        for (const SharedNode& node : after->project().nodes)
            order += node->parent + node->id + ' ';
        QVERIFY2(order == "back a b front ", order.c_str());
        for (const double time : {0.0, 1.0, 3.3}) {
            for (const char* id : {"a", "b"})
                COMPARE_NEAR(positionOf(after, id, time), positionOf(scene, id, time), 0.01);
        }

        QVERIFY_THROWS_EXCEPTION(Refusal, edited(scene, {{"a"}}, ungroup));
        QVERIFY_THROWS_EXCEPTION(
            Refusal,
            edited(sceneOf(R"({"id": "g", "opacity": 0.5}, {"id": "a", "parent": "g"})"), {{"g"}}, ungroup));
    }

    void aNewShapeSuitsASmallStage()
    {
        const auto radiusOn = [](std::string_view stage) {
            return newLook(*sceneOf("", stage), {.shape = shape::Circle{}}).as<shape::Circle>()->radius;
        };
        QCOMPARE(radiusOn(""), 24.0);
        QCOMPARE(radiusOn(R"("stage": {"width": 160, "height": 400}, )"), 8.0);
    }

    void anExpandedRingMovesAsTheRingDid()
    {
        const SharedScene before = edited(sceneOf(solarSystem), {}, [](Draft& draft) {
            draft.edit("planet").copies = draft.edit("ball").copies = 3;
        });
        const SharedScene after = edited(before, {{"planet", "ball"}}, expandRings);
        for (const std::string id : {"planet", "moon", "ball"}) {
            COMPARE_NEAR(positionOf(after, id + "-3", 1.3), positionOf(before, id + "#2", 1.3), 1e-3);
            COMPARE_NEAR(poseOf(after, id + "-3", 1.3).rotation, poseOf(before, id + "#2", 1.3).rotation,
                         1e-3);
        }
    }

    void aKeyBetweenTwoLeavesThemWhereTheyWere()
    {
        SharedScene scene = sceneOf(R"({"id": "a"})");
        scene =
            edited(scene, {{"a"}}, [](Draft& draft) { moveSelection(draft, {100, 0}, {2, Keying::Auto}); });
        scene =
            edited(scene, {{"a"}}, [](Draft& draft) { moveSelection(draft, {0, 30}, {1, Keying::Auto}); });
        QCOMPARE(nodeOf(*scene, "a").actions.at(0).as<Animate>()->keys.size(), 3U);
        COMPARE_NEAR(positionOf(scene, "a", 0), Vec2{}, 1e-9);
        COMPARE_NEAR(positionOf(scene, "a", 1), (Vec2{50, 30}), 1e-9);
        COMPARE_NEAR(positionOf(scene, "a", 2), (Vec2{100, 0}), 1e-9);
    }

    void numberFieldsTakeArithmetic()
    {
        const std::vector<std::pair<QString, double>> cases{{"360/7", 360.0 / 7},
                                                            {"1,5", 1.5},
                                                            {" -(2 + 1) * .5 ", -1.5},
                                                            {"−90°", -90},
                                                            {"12 px", 12},
                                                            {"1e3", 1000},
                                                            {"200*sin(30)", 100},
                                                            {"COS(45° + 15°)", 0.5},
                                                            {"sin(pi/6)", 0.5},
                                                            {"sqrt(3*3 + 16) px", 5},
                                                            {"200 px/s", 200},
                                                            {"90°/s", 90},
                                                            {"30 fps", 30},
                                                            {"3 s/turn", 3},
                                                            {"9 px/s²", 9},
                                                            {"6 a second", 6},
                                                            {"70 tics", 2},
                                                            {"(100+40)/2 tics", 2},
                                                            {"250 ms", 0.25},
                                                            {"2 + 250 ms", 2.25},
                                                            {"2 s + 250 ms", 2.25},
                                                            {"1 s / (250 ms)", 4},
                                                            {"250ms+250ms", 0.5},
                                                            {"35 tics*2", 2},
                                                            {"70 Tics", 2},
                                                            {"2s", 2},
                                                            {"2*pi", 2 * std::numbers::pi},
                                                            {"pi*sin(90)", std::numbers::pi}};
        for (const auto& [text, value] : cases)
            QCOMPARE(evaluateArithmetic(text).value_or(qQNaN()), value);
        for (const char* text : {"", "1/0", "1,2,3", "(1", "2 3", "abc", "1+", "sqrt(-1)", "sin 30", "cos(",
                                 "1/cos(90)", "1/sin(pi)", "1000 ms / 250 ms", "2 sin(30)"})
            QVERIFY2(!evaluateArithmetic(text), text);
    }

    void aSwingWithNoArmRocksEvenly()
    {
        Editing editing(sceneOf(R"({"id": "hub"}, {"id": "a"})"));
        QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { addSwing(draft, NodeId("hub"), 0); }));
        const double pass = editing.scene()->node(NodeId("a")).actions.front().timing.duration;
        COMPARE_NEAR(poseOf(editing.scene(), "a", 0).rotation, -40.0, 0.01);
        COMPARE_NEAR(poseOf(editing.scene(), "a", pass).rotation, 40.0, 0.01);
    }

    void autoKeyLeavesALayoutsStartAlone()
    {
        const SharedScene before = sceneOf(
            R"({"id": "wall"}, {"id": "a", "actions": [{"type": "orbit", "pivot": [-200, 0], "radius": 70, "angle": 360, "duration": 4}]})");
        Editing editing(before);
        QVERIFY(editing.apply({{"wall", "a"}}, [](Draft& draft) {
            moveSelection(draft, {50, 0}, {.time = 1, .keying = Keying::Auto});
        }));
        COMPARE_NEAR(positionOf(editing.scene(), "wall", 1), Vec2(50, 0), 0.01);
        COMPARE_NEAR(positionOf(editing.scene(), "a", 0), positionOf(before, "a", 0), 0.01);
    }

    void aNodeMayBeCalledName()
    {
        Editing editing(sceneOf(R"({"id": "name"}, {"id": "a", "parent": "name"})"));
        QVERIFY(!editing.apply({}, [](Draft& draft) { draft.edit(NodeId("name")).parent = "name"; }));
        QVERIFY(editing.refusal.startsWith("That cannot be done. name"));
    }

    void newMarkersHaveNamesOfTheirOwn()
    {
        Editing editing(sceneOf("", R"("markers": [{"time": 1, "name": "Marker 2"}],)"));
        QVERIFY(editing.apply({}, [](Draft& draft) { addMarker(draft, 2); }));
        QCOMPARE(editing.scene()->animation().markers.back().name, "Marker 3");
    }
};

EPICYCLE_SUITE(EditsTest)

} // namespace
} // namespace epicycle::testing

#include "edits_test.moc"
