#include "editing/loops/loop_fixes.h"
#include "motion/analysis/seam.h"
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

class LoopsTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkOfFindingFixesGrowsNoFasterThanTheRing()
    {
        const auto stepsFor = [](int copies) {
            const SharedScene scene = sceneOf(
                R"({"id": "a", "position": [260, 0], "copies": )" + std::to_string(copies)
                    + R"(, "arc": 200, "delay": 0.001, "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 333, "duration": 4}]})",
                R"("loop": true,)");
            std::int64_t steps = 0;
            return findLoopFixes(scene, [&steps] { ++steps; }).empty() ? 0 : steps;
        };
        const std::int64_t few = stepsFor(1000);
        const std::int64_t many = stepsFor(10'000);
        QVERIFY(many > 0 && many <= 12 * few);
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
        COMPARE_NEAR(fixes[1].project.settings.animation().duration, 320.0 / 60, 1e-9);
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
        for (const SharedNode& ball : std::span(fixes.back().project.nodes).subspan(1))
            QVERIFY(ball->actions.front().as<SpikeBall>()->speed.text().find("*FRACUNIT")
                    != std::string::npos);
    }

    void aFixKeepsASpikeBallsSpeedWhereItCan()
    {
        const SharedScene scene = sceneOf(
            turning("", 360)
                + R"(, {"id": "b", "actions": [{"type": "spikeBall", "speed": "10*FU", "target": "a", "lag": false, "duration": 4}]})",
            R"("loop": true, "fps": 35, )");
        const auto fixes = findLoopFixes(scene);
        COMPARE_NEAR(fixes.at(0).project.settings.animation().duration, 144.0 / 35, 1e-9);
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
        for (const QString& file : everyExample()) {
            const SharedScene scene = sceneInFile(file);
            looping += scene->animation().loop ? 1 : 0;
            QVERIFY2(!scene->animation().loop || isSeamless(scene->project()), qPrintable(file));
        }
        QVERIFY(looping >= 20);
    }

    void aTurnThatCannotBeSeenIsNoSeam()
    {
        const auto closes = [](const std::string& look, int angle) {
            return isSeamless(sceneOf(R"({"id": "a", "look": {)" + look
                                          + R"(}, "actions": [{"type": "rotateBy", "duration": 4, "angle": )"
                                          + std::to_string(angle) + "}]}",
                                      R"("loop": true,)")
                                  ->project());
        };
        QVERIFY(closes(R"("type": "star", "points": 24)", 90) && !closes(R"("type": "star")", 90));
        QVERIFY(closes(R"("type": "rectangle")", 180) && !closes(R"("type": "rectangle")", 90));
        QVERIFY(closes(R"("type": "circle")", 50)
                && !closes(R"("type": "circle", "fillStyle": "linear")", 50));
    }

    void aReturnComesAtTheEndOfTheLoop()
    {
        const auto fixes = findLoopFixes(sceneOf(
            R"({"id": "a", "scale": [0, 0], "look": {"type": "star"}, "actions": [{"type": "scaleTo", "scale": [1, 1], "duration": 0.5, "ease": "backOut"}]})",
            R"("duration": 12, "loop": true, )"));
        QVERIFY(isSeamless(fixes.at(0).project));
        const SharedScene fixed = sceneOf(fixes.at(0).project);
        for (const double time : {0.5, 6.0, 11.5})
            COMPARE_NEAR(poseOf(fixed, "a", time).scale, (Vec2{1, 1}), 1e-9);
        COMPARE_NEAR(poseOf(fixed, "a", 11.9).scale, poseOf(fixed, "a", 0.1).scale, 1e-9);
    }

    void aFlipbookMustEndOnItsFirstFrame()
    {
        constexpr auto flipbook =
            R"({"id": "a", "look": {"type": "image", "source": "a.png", "frames": 8, "frameRate": 12}})";
        QVERIFY(isSeamless(sceneOf(flipbook, R"("duration": 6, "loop": true, )")->project()));
        QVERIFY(!isSeamless(sceneOf(flipbook, R"("duration": 6.05, "loop": true, )")->project()));
        const SharedScene scene = sceneOf(flipbook, R"("duration": 7, "loop": true, )");
        QVERIFY(SeamFinder(scene).misses().at(0).amounts() == "4 flipbook frames");
        const auto fixes = findLoopFixes(scene);
        QVERIFY(!fixes.empty());
        for (const LoopFix& fix : fixes)
            QVERIFY(isSeamless(fix.project));
    }

    void barsThatNeverMoveDifferOnlyInOpacity()
    {
        const auto misses =
            SeamFinder(
                sceneOf(
                    R"({"id": "a", "position": [72, 0], "copies": 12, "delay": 0.1, "look": {"type": "rectangle"}, "actions": [
                {"type": "rotateAroundBy", "pivot": [0, 0], "angle": 0, "duration": 4},
                {"type": "fadeTo", "opacity": 0.1, "duration": 0.9, "repeat": "forever"}]})",
                    R"("loop": true, )"))
                .misses();
        QVERIFY(misses.at(0).opacity > 0);
        QCOMPARE(misses[0].distance + misses[0].rotation, 0.0);
    }

    void aBarThatHasFadedOutDoesNotTakeAnothersPlace()
    {
        const auto misses =
            SeamFinder(
                sceneOf(
                    R"({"id": "a", "position": [72, 0], "copies": 12, "delay": 0.1, "look": {"type": "rectangle"}, "actions": [
                {"type": "rotateAroundBy", "pivot": [0, 0], "angle": 0, "duration": 1},
                {"type": "fadeTo", "opacity": 0, "start": 0.5, "duration": 0.2}]})",
                    R"("duration": 1, "loop": true, )"))
                .misses();
        QVERIFY2(misses.at(0).amounts() == "100% in opacity", misses[0].amounts().c_str());
    }

    void aPopInThatOvershootsGetsAReturnToo()
    {
        const auto fixes = findLoopFixes(sceneOf(
            R"({"id": "a", "scale": [0, 0], "look": {"type": "star"}, "actions": [{"type": "scaleTo", "scale": [1.2, 1.2], "duration": 0.3},
                {"type": "scaleTo", "scale": [1, 1], "start": 0.3, "duration": 0.2}]})",
            R"("duration": 12, "loop": true, )"));
        COMPARE_NEAR(poseOf(sceneOf(fixes.at(0).project), "a", 11).scale, (Vec2{1, 1}), 1e-9);
    }

    void whatCannotBeSeenAtEitherEndMakesNoSeam()
    {
        QVERIFY(isSeamless(sceneOf(turning(R"("opacity": 0, )", 90))->project()));
        QVERIFY(isSeamless(sceneOf(turning(R"("hidden": true, )", 90))->project()));
    }
};

EPICYCLE_SUITE(LoopsTest)

} // namespace
} // namespace epicycle::testing

#include "loops_test.moc"
