#include "model/looks/shape_contours.h"
#include "motion/analysis/path_tracer.h"
#include "motion/analysis/route_line.h"
#include "motion/analysis/seam.h"
#include "motion/analysis/warnings.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto looping = R"("loop": true, )";

std::string ringWith(const std::string& more, const std::string& actions = {})
{
    return R"({"id": "hub", "look": {"type": "circle"}}, {"id": "a", "copies": 4, "look": {"type": "star", "fill": "\u0023ff0000"}, )"
           + more
           + R"("actions": [{"type": "orbit", "id": "spin", "pivot": "hub", "radius": 100, "angle": 90, "duration": 4})"
           + actions + "]}";
}

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormGivesEachCopyItsValue()
    {
        const SharedScene scene = sceneOf(
            ringWith(R"("vary": [{"property": "look.fill", "hue": 480}, {"property": "look.points", "to": 9},
            {"property": "look.innerRatio", "step": 0.3}, {"property": "look.fillStyle", "values": ["solid", "radial"]}], )"));
        const Look second = scene->lookOf(instanceOf(*scene, "a\u00231"));
        const Look third = scene->lookOf(instanceOf(*scene, "a\u00232"));
        QVERIFY(second.fill == Color(0, 255, 0) && third.fill == Color(0, 0, 255));
        QVERIFY(second.as<shape::Star>()->points == 6 && third.as<shape::Star>()->points == 8);
        QCOMPARE(third.as<shape::Star>()->innerRatio, 1.0);
        QVERIFY(second.fillStyle == Look::FillStyle::Radial && third.fillStyle == Look::FillStyle::Solid);
    }

    void keysStartFromTheVariedValueBeforeItIsClamped()
    {
        const SharedScene scene = sceneOf(ringWith(
            R"("vary": [{"property": "opacity", "step": 0.5}], )",
            R"(, {"type": "animate", "property": "opacity", "mode": "multiply", "keys": [[0, 0.25]], "start": 1, "duration": 1})"));
        QCOMPARE(poseOf(scene, "a\u00232", 0).opacity, 1.0);
        QCOMPARE(poseOf(scene, "a\u00232", 2).opacity, 0.5);
    }

    void copiesChangePlacesOnlyWhereTheyLookAlike()
    {
        const auto missesOf = [](const std::string& vary) {
            Project project = sceneOf(ringWith(vary), looping)->project();
            return SeamFinder(sceneOf(project)).misses();
        };
        QVERIFY(missesOf("").empty());
        QCOMPARE(missesOf(R"("vary": [{"property": "look.fill", "hue": 360}], )").at(0).description(),
                 "ends with another fill");
    }

    void dashesMayMarchByWholePeriodsButARouteMustMeet()
    {
        const auto missesOf = [](const std::string& property, const std::string& last) {
            return SeamFinder(
                       sceneOf(
                           R"({"id": "a", "look": {"type": "circle", "strokeWidth": 2, "dash": 10, "trimEnd": 0.5}, "route": {"style": "solid"}, "actions": [
            {"type": "orbit", "id": "spin", "pivot": [0, 0], "radius": 50, "angle": 360, "duration": 4},
            {"type": "animate", "duration": 4, "property": ")"
                               + property + R"(", "keys": [[0, 0], [4, )" + last + "]]}]}",
                           looping))
                .misses()
                .size();
        };
        QCOMPARE(missesOf("look.dashOffset", "40") + missesOf("look.trimOffset", "1"), 0U);
        QCOMPARE(missesOf("look.dashOffset", "30") + missesOf("look.trimOffset", "0.5")
                     + missesOf("spin.tilt", "70"),
                 3U);
    }

    void aSharedRouteIsAsClearAsItsClearestCopy()
    {
        const SharedScene scene = sceneOf(ringWith(R"("vary": [{"property": "opacity", "to": 0}], )"));
        Evaluator evaluator(scene);
        QVERIFY(
            sharesRoute(*scene, 1)
            && !sharesRoute(*sceneOf(ringWith(R"("vary": [{"property": "spin.radius", "step": 9}], )")), 1));
        QCOMPARE(routeOpacity(evaluator, instanceOf(*scene, "a\u00233"), 1, true), 1.0);
    }

    void aReleasedNodeKeepsItsFarSizeAndLosesItsLink()
    {
        const SharedScene scene = sceneOf(R"({"id": "a", "actions": [
            {"type": "orbit", "pivot": [0, 0], "radius": 100, "angle": 360, "tilt": 60, "farScale": 0.2, "farOpacity": 0.5, "duration": 4},
            {"type": "release", "start": 3, "duration": 1}]})");
        for (const double time : {3.0, 3.6, 9.0}) {
            COMPARE_NEAR(poseOf(scene, "a", time).scale.x, 0.2, 1e-9);
            COMPARE_NEAR(poseOf(scene, "a", time).opacity, 0.5, 1e-9);
        }
        QVERIFY(scene->holdingStep(0, 2.9) && !scene->holdingStep(0, 3));
    }

    void afterASpikeBallItKeepsTheLastTicsStep()
    {
        const SharedScene scene = sceneOf(R"({"id": "hub"}, {"id": "a", "actions": [
            {"type": "spikeBall", "target": "hub", "speed": "8*FRACUNIT", "duration": 1}, {"type": "release", "start": 1, "duration": 1}]})");
        const Vec2 step = positionOf(scene, "a", 34 / 35.0) - positionOf(scene, "a", 33 / 35.0);
        COMPARE_NEAR(positionOf(scene, "a", 2) - positionOf(scene, "a", 1), step * 35, 1e-6);
        QVERIFY(length(step) > 10 && findWarnings(scene).empty());
    }

    void whatFliesUnderAMovingParentIsWarnedOf()
    {
        const Problems warnings = findWarnings(
            sceneOf(R"({"id": "ship", "actions": [{"type": "rotateBy", "angle": 90, "duration": 1}]},
            {"id": "a", "parent": "ship", "actions": [{"type": "emit", "pivot": [0, 0], "speed": 9, "duration": 1}]})"));
        QVERIFY(warnings.size() == 1 && warnings[0].message.find("moving parent") != std::string::npos);
    }

    void shotsInABatchAreThoseWorkedOutAlone()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "boss", "actions": [{"type": "rotateAroundBy", "pivot": [50, 0], "angle": 360, "duration": 4}]},
            {"id": "a", "copies": 40, "arc": 1080, "vary": [{"property": "gun.speed", "random": 20}], "actions": [
            {"type": "emit", "id": "gun", "pivot": "boss", "speed": 90, "curl": 20, "aim": true, "duration": 0.5, "stagger": 0.0125, "repeat": "forever"}]},
            {"id": "b", "copies": 90, "actions": [{"type": "emit", "pivot": "boss", "speed": 70, "endScale": 2, "start": 0.1, "duration": 1, "stagger": 0.01, "repeat": 2}]})",
            looping);
        Evaluator together(scene);
        Evaluator alone(scene);
        for (const double time : {0.0, 3.3, 1.3, 0.31, 3.31}) {
            const auto placements = together.seek(time);
            for (InstanceIndex instance = 0; instance < std::ssize(placements); ++instance)
                QVERIFY(alone.placement(instance, time) == placements[instance]);
        }
        QVERIFY(SeamFinder(scene).misses().empty());
    }

    void aTrailBreaksBetweenShots()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "actions": [{"type": "emit", "pivot": [0, 0], "speed": 100, "start": 0.3, "duration": 1, "repeat": 3}]})");
        PointBudget budget;
        const std::vector<PathPoint> points = PathTracer(scene).trace(0, 0, 4, budget);
        double drawn = 0;
        for (std::size_t i = 1; i < points.size(); ++i)
            drawn +=
                points[i].continues(points[i - 1]) ? length(points[i].position - points[i - 1].position) : 0;
        COMPARE_NEAR(drawn, 300.0, 1);
    }

    void everyClosedShapeBeginsAtTheTopAndRunsClockwise()
    {
        for (const Shape& shape : std::vector<Shape>{
                 shape::Circle{}, shape::Rectangle{}, shape::Rectangle{80, 40, 99}, shape::Star{},
                 shape::Star{.cornerRadius = 6}, shape::SpikedBall{}, shape::Arc{}}) {
            const MeasuredContour line(lineOf(shape, arcForMeasuring));
            QVERIFY(std::abs(line.at(0).position.x) < 1e-9 && line.at(0).position.y > 0
                    && line.at(0).direction.x > 0);
            QCOMPARE(line.contour().isClosed, !std::holds_alternative<shape::Arc>(shape));
        }
    }

    void aFollowerKeepsToAPathWhoseShapeIsKeyed()
    {
        const SharedScene scene = sceneOf(R"({"id": "track", "look": {"type": "circle"}, "actions": [
            {"type": "animate", "property": "look.radius", "keys": [[0, 100], [4, 5000]], "duration": 4}]},
            {"id": "a", "actions": [{"type": "followPath", "path": "track", "duration": 3}]})");
        COMPARE_NEAR(positionOf(scene, "a", 1.1), direction(360 * 1.1 / 3 - 90) * (100 + 4900 * 1.1 / 4),
                     0.01);
        COMPARE_NEAR(positionOf(scene, "a", 3.5), Vec2(0, 3775), 0.01);
    }

    void aRoutePassesThroughItsNode()
    {
        for (const char* action :
             {R"("orbit", "radius": 90, "angle": 300, "tilt": 70, "eccentricity": 0.4, "axis": 20)",
              R"("orbit", "radius": 20, "endRadius": 200, "angle": -900, "phase": 33)",
              R"("rotateAroundBy", "angle": 200)",
              R"("emit", "speed": 80, "curl": 70, "gravity": [0, -30])"}) {
            const SharedScene scene = sceneOf(
                R"({"id": "space", "scale": [1, 2], "rotation": 30}, {"id": "a", "parent": "space", "position": [70, 9], "actions": [{"type": )"
                + std::string(action) + R"(, "pivot": [10, 20], "duration": 4}]})");
            Evaluator evaluator(scene);
            for (const double time : {0.4, 1.9, 3.7}) {
                const RouteLine route = routeLineOf(evaluator, 1, time);
                const Vec2 arm = positionOf(scene, "a", time) - route.origin;
                double nearest = endless;
                for (const RouteLine::Piece& piece : route.pieces) {
                    const MeasuredContour line(piece.line);
                    nearest = std::min(nearest, length(line.at(line.nearestShare(arm, {})).position - arm));
                }
                QVERIFY2(nearest < 0.25, action);
            }
        }
    }
};

EPICYCLE_SUITE(PatternsTest)

} // namespace
} // namespace epicycle::testing

#include "patterns_test.moc"
