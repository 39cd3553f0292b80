#include "motion/draw_order.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

SharedScene orbiting(const std::string& keys)
{
    return sceneOf(
        R"({"id": "a", "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 200, "angle": 360, "duration": 1, )"
        + keys + "}]}");
}

QString orderAt(const SharedScene& scene, double time)
{
    Evaluator evaluator(scene);
    DrawOrder order(scene);
    QStringList ids;
    for (const InstanceIndex instance : order.at(time, evaluator.seek(time)))
        ids << QString::fromStdString(scene->idOf(instance));
    return ids.join(' ');
}

/// Adds up `measure` over small steps, in each of twelve equal parts of one turn.
std::vector<double> twelfths(const SharedScene& scene, double (*measure)(Vec2, Vec2))
{
    constexpr int steps = 4000;
    Evaluator evaluator(scene);
    std::vector<double> sums(12);
    Vec2 last = evaluator.placement(0, 0).position();
    for (int i = 0; i < 12 * steps; ++i) {
        const Vec2 next = evaluator.placement(0, (i + 1.0) / (12 * steps)).position();
        sums[i / steps] += measure(last, next);
        last = next;
    }
    return sums;
}

class OrbitTest : public QObject {
    Q_OBJECT

private slots:
    void aTiltedOrbitsFarSizeAndOpacityReplaceThoseOfTheOneBefore()
    {
        // The first ends at the far point, where it cannot be seen.
        const std::string orbit =
            R"({"type": "orbit", "pivot": [0, 0], "radius": 100, "tilt": 60, "farScale": 0.5, "farOpacity": 0, "duration": 1, )";
        const SharedScene scene = sceneOf(R"({"id": "a", "actions": [)" + orbit + R"("angle": 270}, )" + orbit
                                          + R"("start": 2, "phase": 270, "angle": 180}]})");
        for (const double time : {1.0, 1.5, 2.0})
            QVERIFY(poseOf(scene, "a", time).scale.x == 0.5 && poseOf(scene, "a", time).opacity == 0);
        for (const double time : {3.0, 3.5})
            QVERIFY(poseOf(scene, "a", time).scale.x == 1 && poseOf(scene, "a", time).opacity == 1);
    }

    void keplerSweepsEqualAreasInEqualTimes()
    {
        for (const double e : {0.3, 0.9, 0.99}) {
            const double twelfthOfEllipse = std::numbers::pi * 200 * 200 * std::sqrt(1 - e * e) / 12;
            for (const double area : twelfths(orbiting(R"("eccentricity": )" + std::to_string(e)),
                                              [](Vec2 a, Vec2 b) { return cross(b, a) / 2; }))
                COMPARE_NEAR(area / twelfthOfEllipse, 1.0, 1e-3);
        }
    }

    void keplersEquationHoldsForAComet()
    {
        for (const double mean : {0.0, 1e-9, 1e-4, 0.01, 1.0, 3.14159, -2.0, 100.0}) {
            const double anomaly = ellipse::keplerAnomaly(mean, 0.999);
            COMPARE_NEAR(anomaly - 0.999 * std::sin(anomaly), mean, 1e-12);
        }
    }

    void evenSpeedIsEvenOnTheStage()
    {
        for (const std::string keys : {R"("eccentricity": 0.6)", R"("eccentricity": 0.999, "phase": 10)",
                                       R"("eccentricity": 0.5, "tilt": 70, "axis": 20)"}) {
            const auto lengths = twelfths(orbiting(R"("pace": "evenSpeed", )" + keys),
                                          [](Vec2 a, Vec2 b) { return length(b - a); });
            COMPARE_NEAR(std::ranges::max(lengths) / std::ranges::min(lengths), 1.0, 1e-3);
        }
    }

    void evenAngleTurnsEvenlyAboutTheCentre()
    {
        const SharedScene scene = orbiting(R"("pace": "evenAngle", "eccentricity": 0.8)");
        COMPARE_NEAR(positionOf(scene, "a", 0), (Vec2{200, 0}), 1e-9);
        COMPARE_NEAR(positionOf(scene, "a", 0.25), (Vec2{0, -120}), 1e-9);
        COMPARE_NEAR(bearing(positionOf(scene, "a", 0.1)), 36.0, 1e-9);
    }

    void facingCountsWholeTurns()
    {
        COMPARE_NEAR(poseOf(orbiting(R"("facing": "outward", "repeat": 3)"), "a", 2.25).rotation, 810.0,
                     1e-6);
        COMPARE_NEAR(poseOf(orbiting(R"("facing": "inward")"), "a", 0.25).rotation, 270.0, 1e-6);
        const SharedScene scene =
            orbiting(R"("facing": "path", "eccentricity": 0.7, "tilt": 40, "endRadius": 50)");
        const Vec2 travel = positionOf(scene, "a", 0.3001) - positionOf(scene, "a", 0.2999);
        COMPARE_NEAR(std::remainder(poseOf(scene, "a", 0.3).rotation - bearing(travel), 360), 0.0, 1e-3);
    }

    void theFarSideShrinksAndDims()
    {
        const SharedScene scene = orbiting(R"("tilt": 60, "farScale": 0.5, "farOpacity": 0.25)");
        COMPARE_NEAR(poseOf(scene, "a", 0.25).scale.x, 1.0, 1e-9);
        COMPARE_NEAR(poseOf(scene, "a", 0.75).scale.x, 0.5, 1e-9);
        COMPARE_NEAR(poseOf(scene, "a", 0.75).opacity, 0.25, 1e-9);
    }

    void aPlanetTakesItsChildrenAndMoonsBehindTheSun()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "sky"}, {"id": "moon", "actions": [{"type": "rotateAroundBy", "pivot": "planet", "angle": 90, "duration": 1}]},
            {"id": "sun"}, {"id": "spot", "parent": "sun"}, {"id": "title"},
            {"id": "planet", "actions": [{"type": "orbit", "pivot": "sun", "radius": 200, "angle": 360, "duration": 1, "tilt": 60, "start": 1}]},
            {"id": "flag", "parent": "planet"})");
        QCOMPARE(orderAt(scene, 0.5), "sky moon sun spot title planet flag");
        QCOMPARE(orderAt(scene, 1.25), "sky sun spot moon planet flag title");
        QCOMPARE(orderAt(scene, 1.75), "sky moon planet flag sun spot title");
    }

    void blocksGoFromFarToNearAndNest()
    {
        const SharedScene scene = sceneOf(R"({"id": "sun"},
            {"id": "p", "copies": 3, "actions": [{"type": "orbit", "pivot": "sun", "radius": 200, "angle": 0, "phase": 10, "duration": 1, "tilt": 60}]},
            {"id": "m", "actions": [{"type": "orbit", "pivot": "p", "radius": 20, "angle": 0, "phase": -90, "duration": 1, "tilt": 60}]})");
        QCOMPARE(orderAt(scene, 0), "m#2 p#2 sun m#0 p#0 m#1 p#1");
    }
};

EPICYCLE_SUITE(OrbitTest)

} // namespace
} // namespace epicycle::testing

#include "orbit_test.moc"
