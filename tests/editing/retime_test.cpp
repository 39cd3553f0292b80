#include "editing/time/duration.h"
#include "editing/time/staggering.h"
#include "editing/time/stretching.h"
#include "model/text.h"
#include "motion/analysis/warnings.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

SharedScene withDuration(const std::string& actions, double duration)
{
    Project project = sceneOf(R"({"id": "a", "actions": [)" + actions + "]}")->project();
    setDuration(project, duration);
    return sceneOf(project);
}

Edit stretching(double factor)
{
    return [factor](Draft& draft) { stretchTime(draft, factor); };
}

class RetimeTest : public QObject {
    Q_OBJECT

private slots:
    void aStretchedAnimationShowsTheSamePosesLater()
    {
        int compared = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const SharedScene before = sceneOf(randomAnimation(seed, true));
            Editing editing(before);
            QVERIFY2(editing.apply({}, stretching(2.5)), qPrintable(editing.refusal));
            // A release measures its velocity over a millisecond, however long the animation is.
            const auto releases = [](const SharedNode& node) {
                return std::ranges::any_of(node->actions,
                                           [](const Action& action) { return action.as<Release>(); });
            };
            if (editing.notice == spikeBallsCannotStretch()
                || std::ranges::any_of(before->project().nodes, releases))
                continue;
            ++compared;
            for (InstanceIndex instance = 0; instance < std::ssize(before->instances()); ++instance) {
                for (const double time : {0.013, 0.81, 1.77, 3.61})
                    COMPARE_NEAR(positionOf(editing.scene(), before->idOf(instance), 2.5 * time),
                                 positionOf(before, before->idOf(instance), time), 0.01);
            }
        }
        QVERIFY(compared > 30 && compared < 200);
    }

    void trailsFlipbooksAndMarkersStretchToo()
    {
        Editing editing(sceneOf(R"({"id": "a", "trail": {"style": "fading", "length": 0.5},
            "look": {"type": "image", "source": "a.png", "frames": 4, "frameRate": 12}})",
                                R"("markers": [{"time": 1, "name": "Hit"}], )"));
        QVERIFY(editing.apply({}, stretching(2)));
        const Node& node = nodeOf(*editing.scene(), "a");
        QVERIFY(node.trail.length == 1 && node.look.as<shape::Image>()->frameRate == 6);
        QVERIFY(editing.scene()->animation().duration == 8
                && editing.scene()->animation().markers[0].time == 2);
    }

    void anOutroStaysWithTheEndAndKeepsItsLength()
    {
        for (const double duration : {7.6, 2.0}) {
            const SharedScene clips = withDuration(R"({"type": "rotateBy", "angle": 90, "duration": 4},
                {"type": "fadeTo", "opacity": 0, "start": 3.1, "duration": 0.9})",
                                                   duration);
            const SharedScene keys = withDuration(
                R"({"type": "animate", "property": "opacity", "keys": [[0, 0], [0.5, 1], [3.1, 1], [4, 0]], "duration": 4})",
                duration);
            QCOMPARE(nodeOf(*clips, "a").actions[0].timing.duration, duration);
            for (const SharedScene& scene : {clips, keys}) {
                COMPARE_NEAR(poseOf(scene, "a", duration - 0.9).opacity, 1.0, 1e-6);
                COMPARE_NEAR(poseOf(scene, "a", duration - 0.45).opacity, 0.5, 1e-6);
            }
        }
    }

    void aStaggeredOutroStaysWithTheEndToo()
    {
        Project project =
            sceneOf(
                R"({"id": "ring", "copies": 6, "actions": [{"type": "fadeTo", "opacity": 0, "start": 3, "duration": 0.5, "stagger": 0.1}]},
        {"id": "early", "actions": [{"type": "fadeTo", "opacity": 0, "start": 2.75, "duration": 0.5}]})")
                ->project();
        setDuration(project, 8);
        QCOMPARE(project.nodes[0]->actions[0].timing.start, 7.0);
        QCOMPARE(project.nodes[1]->actions[0].timing.start, 6.75);
    }

    void whatAShorterDurationWouldCutOffIsAnOutro()
    {
        const SharedScene scene =
            withDuration(R"({"type": "fadeTo", "opacity": 0, "start": 3.25, "duration": 0.5})", 3);
        QCOMPARE(nodeOf(*scene, "a").actions[0].timing.start, 2.25);
    }

    void staggeringALoneRingHasItsCopiesTakeTurns()
    {
        Editing editing(sceneOf(
            R"({"id": "a", "copies": 3, "actions": [{"type": "fadeTo", "opacity": 0, "duration": 1}]})"));
        QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { staggerSelection(draft, 0.25); }));
        COMPARE_NEAR(poseOf(editing.scene(), "a#2", 1).opacity, 0.5, 1e-9);
    }

    void staggeredNodesWaitInTheOrderOfTheSelection()
    {
        std::string nodes = R"({"id": "hub"})";
        for (const std::string id : {"a", "b", "c"})
            nodes +=
                R"(, {"actions": [{"type": "orbit", "pivot": "hub", "radius": 50, "angle": 90, "duration": 1}], "id": )"
                + inQuotes(id) + '}';
        Editing editing(sceneOf(nodes));
        QVERIFY(editing.apply({{"c", "a", "b"}}, [](Draft& draft) { staggerSelection(draft, 0.25); }));
        COMPARE_NEAR(positionOf(editing.scene(), "b", 0.2), (Vec2{50, 0}), 1e-9);
        COMPARE_NEAR(positionOf(editing.scene(), "b", 0.9), positionOf(editing.scene(), "c", 0.4), 1e-9);
        COMPARE_NEAR(positionOf(editing.scene(), "a", 0.65), positionOf(editing.scene(), "c", 0.4), 1e-9);
        QVERIFY(findWarnings(editing.scene()).empty());
    }
};

EPICYCLE_SUITE(RetimeTest)

} // namespace
} // namespace epicycle::testing

#include "retime_test.moc"
