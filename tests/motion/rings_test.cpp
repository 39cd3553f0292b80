#include "motion/analysis/path_tracer.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

std::string turning(const std::string& keys, double angle)
{
    return R"({"id": "a", "position": [100, 0], )" + keys
           + R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "duration": 4, "angle": )"
           + std::to_string(angle) + "}]}";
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

    void aTrailGoesOnAlongTheCopyWhosePlaceItHasTaken()
    {
        PointBudget budget;
        PathTracer tracer(sceneOf(turning(R"("copies": 6, )", 420), R"("loop": true, )"));
        for (InstanceIndex copy = 0; copy < 6; ++copy) {
            for (const PathPoint& point : tracer.trace(copy, -5, 0.5, budget))
                COMPARE_NEAR(point.position, turn({100, 0}, 60 * copy + 105 * point.time), 1e-6);
        }
    }

    void aStillNodesPathCostsLittle()
    {
        PointBudget budget{.points = 20'000};
        PathTracer(sceneOf(R"({"id": "a"})", R"("duration": 3600, )")).trace(0, 0, 3600, budget);
        QVERIFY(!budget.isExceeded());
    }

    void aPathsDetailDoesNotDependOnTheProjectsLength()
    {
        const auto pathIn = [](const char* settings) {
            PointBudget budget;
            return PathTracer(sceneOf(turning("", 4320), settings)).trace(0, 1, 2, budget);
        };
        const auto path = pathIn(R"("duration": 3600, )");
        QVERIFY(std::ranges::equal(path, pathIn(""), {}, &PathPoint::position, &PathPoint::position));
        for (std::size_t i = 1; i < path.size(); ++i)
            COMPARE_NEAR(length((path[i - 1].position + path[i].position) / 2), 100.0, 0.11);
    }

    void aPathThatIsOverItsBudgetKeepsItsLatestPart()
    {
        PointBudget budget{.points = 50};
        const auto path = PathTracer(sceneOf(turning("", 360))).trace(0, 0, 4, budget);
        QVERIFY(budget.isExceeded() && path.size() > 10 && path.size() <= 52);
        QVERIFY(path.front().time > 0 && path.back().time == 4);
    }
};

EPICYCLE_SUITE(RingsTest)

} // namespace
} // namespace epicycle::testing

#include "rings_test.moc"
