#include "motion/loop_fixes.h"
#include "motion/path_tracer.h"
#include "motion/seam.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QDir>

namespace epicycle::testing {
namespace {

std::string turning(const std::string& keys, double angle)
{
    return R"({"id": "a", "position": [100, 0], )" + keys
           + R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "duration": 4, "angle": )"
           + std::to_string(angle) + "}]}";
}

bool isSeamless(const Project& project)
{
    return SeamFinder(sceneOf(project)).misses().empty();
}

class RingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlanetOfARingHasItsOwnMoon()
    {
        const SharedScene scene = sceneOf(
            turning(R"("copies": 4, )", 360)
            + R"(, {"id": "m", "position": [120, 0], "copies": 2, "actions": [{"type": "rotateAroundBy", "pivot": "a", "angle": 720, "duration": 4}]})");
        QCOMPARE(scene->instances().size(), 12U);
        COMPARE_NEAR(positionOf(scene, "a#1", 1), (Vec2{-100, 0}), 1e-9);
        COMPARE_NEAR(positionOf(scene, "m#1#0", 1), (Vec2{-120, 0}), 1e-9);
        COMPARE_NEAR(positionOf(scene, "m#1#1", 1), (Vec2{-80, 0}), 1e-9);
    }

    void copiesAreSpreadBeforeTheyStart()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "position": [100, 0], "copies": 2, "arc": 180, "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 90, "start": 2, "duration": 1}]})");
        COMPARE_NEAR(positionOf(scene, "a#1", 0), (Vec2{0, -100}), 1e-9);
        COMPARE_NEAR(poseOf(scene, "a#1", 0).rotation, 90.0, 1e-9);
    }

    void aRingOfSpikeBallsIsBallsWithOtherStartAngles()
    {
        const std::string ball =
            R"("actions": [{"type": "spikeBall", "speed": "10*FU", "target": "hub", "duration": 4}]})";
        const SharedScene scene = sceneOf(R"({"id": "hub"}, {"id": "ring", "copies": 3, )" + ball
                                          + R"(, {"id": "lone", "rotation": 240, )" + ball);
        QVERIFY(poseOf(scene, "ring#2", 1.3) == poseOf(scene, "lone", 1.3));
    }

    void aDelayedRingStaysOnAMovingCentre()
    {
        const std::string nodes =
            R"({"id": "hub", "actions": [{"type": "moveBy", "offset": [400, 0], "duration": 4}]},
            {"id": "a", "position": [100, 0], "copies": 2, "arc": 0, "delay": 1, "actions": [{"type": "rotateAroundBy", "pivot": "hub", "angle": 360, "duration": 4}]})";
        COMPARE_NEAR(positionOf(sceneOf(nodes), "a#1", 2), (Vec2{200, -100}), 1e-9);
        COMPARE_NEAR(positionOf(sceneOf(nodes), "a#1", 0.5), (Vec2{150, 0}), 1e-9);
        COMPARE_NEAR(positionOf(sceneOf(nodes, R"("loop": true, )"), "a#1", 0), (Vec2{0, 100}), 1e-9);
    }

    void aPathIsTheSameAfterAJumpAndWrapsInALoop()
    {
        const SharedScene scene = sceneOf(turning("", 360), R"("loop": true, )");
        PathTracer played(scene);
        PointBudget budget;
        for (int frame = 0; frame < 30; ++frame)
            played.trace(0, frame / 60.0 - 1, frame / 60.0, budget);
        const auto path = PathTracer(scene).trace(0, -0.5, 0.5, budget);
        QVERIFY(std::ranges::equal(played.trace(0, -0.5, 0.5, budget), path, {}, &PathPoint::position,
                                   &PathPoint::position));
        COMPARE_NEAR(path.front().position, turn({100, 0}, -45), 1e-9);
        COMPARE_NEAR(PathTracer(sceneOf(turning("", 360))).trace(0, -0.5, 0.5, budget).front().position,
                     (Vec2{100, 0}), 1e-9);
    }

    void aSeamSaysWhoMissesAndByHowMuch()
    {
        const auto misses = SeamFinder(sceneOf(turning("", 180))).misses();
        QCOMPARE(misses.size(), 1U);
        QVERIFY(misses.front().amounts() == "200 px and 180°");
    }

    void aRingOfSixNeedsOnlyASixthOfATurn()
    {
        QVERIFY(isSeamless(sceneOf(turning(R"("copies": 6, )", 60))->project()));
        const auto fixes = findLoopFixes(sceneOf(turning(R"("copies": 6, )", 70)));
        QCOMPARE(fixes.at(0).project.nodes[0]->actions[0].as<RotateAroundBy>()->angle, 60.0);
    }

    void aCirclesOwnRotationDoesNotCount()
    {
        const std::string spin = R"(}, "actions": [{"type": "rotateBy", "angle": 10, "duration": 4}]})";
        QVERIFY(isSeamless(sceneOf(R"({"id": "a", "look": {"type": "circle")" + spin)->project()));
        QVERIFY(!isSeamless(sceneOf(R"({"id": "a", "look": {"type": "star")" + spin)->project()));
    }

    void theFixesAreWholeTurnsOrTheShortestLength()
    {
        const auto fixes = findLoopFixes(sceneOf(turning("", 270)));
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(fixes[0].project.nodes[0]->actions[0].as<RotateAroundBy>()->angle, 360.0);
        COMPARE_NEAR(fixes[1].project.settings.duration, 320.0 / 60, 1e-9);
    }

    void theLastResortsSayWhatTheyChange()
    {
        const auto fixes = findLoopFixes(
            sceneOf(R"({"id": "boss", "actions": [{"type": "moveBy", "offset": [400, 0], "duration": 4}]},
            {"id": "a", "copies": 6, "actions": [{"type": "spikeBall", "speed": 611669, "target": "boss", "duration": 4}]},
            {"id": "b", "copies": 6, "actions": [{"type": "spikeBall", "speed": -1037653, "target": "boss", "duration": 4}]})",
                    R"("loop": true, )"));
        QVERIFY(!fixes.empty() && isSeamless(fixes.back().project));
        QVERIFY2(
            fixes.back().description.starts_with(
                "Have boss go there and back, and adjust the spike balls' speeds, which changes a radius"),
            fixes.back().description.c_str());
    }

    void aFixKeepsASpikeBallsSpeedWhereItCan()
    {
        const SharedScene scene = sceneOf(
            turning("", 360)
                + R"(, {"id": "b", "actions": [{"type": "spikeBall", "speed": "10*FU", "target": "a", "lag": false, "duration": 4}]})",
            R"("loop": true, "fps": 35, )");
        const auto fixes = findLoopFixes(scene);
        COMPARE_NEAR(fixes.at(0).project.settings.duration, 144.0 / 35, 1e-9);
        for (const LoopFix& fix : fixes) {
            QVERIFY(isSeamless(fix.project));
            QVERIFY(fix.project.nodes[1]->actions[0].effect == scene->node(1).actions[0].effect);
        }
    }

    void twoFixesOfOneLengthAreOne()
    {
        const auto fixes = findLoopFixes(sceneOf(
            R"({"id": "a"}, {"id": "b", "actions": [{"type": "spikeBall", "speed": "FU", "target": "a", "duration": 4}]})",
            R"("loop": true, "fps": 35, )"));
        QCOMPARE(std::ranges::count_if(fixes,
                                       [](const LoopFix& fix) {
                                           return fix.description.find("360 frames") != std::string::npos;
                                       }),
                 1);
    }

    void aFixForSpikeBallsEndsAsNearATicAsItCan()
    {
        // Frames 232 and 233 both lie in tic 135, in which the ring is back.
        const auto fixes = findLoopFixes(sceneOf(
            R"({"id": "a"}, {"id": "b", "copies": 4, "actions": [{"type": "spikeBall", "speed": "14*FU", "target": "a", "duration": 4}]})",
            R"("loop": true, )"));
        QVERIFY(fixes.at(0).description == "Shorten it to 3.867 s (232 frames) to fit the spike balls");
    }

    void theExamplesThatLoopHaveNoSeam()
    {
        int looping = 0;
        for (const QFileInfo& file : QDir(SOURCE_FOLDER "/resources/examples").entryInfoList(QDir::Files)) {
            const SharedScene scene = sceneInFile(file.filePath());
            looping += scene->settings().loop ? 1 : 0;
            QVERIFY2(!scene->settings().loop || isSeamless(scene->project()), qPrintable(file.fileName()));
        }
        QVERIFY(looping >= 7);
    }
};

EPICYCLE_SUITE(RingsTest)

} // namespace
} // namespace epicycle::testing

#include "rings_test.moc"
