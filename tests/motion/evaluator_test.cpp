#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QThread>

namespace epicycle::testing {
namespace {

Node follower(int index, Action action)
{
    action.setPivot("n" + std::to_string(index - 1));
    return {.id = "n" + std::to_string(index),
            .rest = {.position = {static_cast<double>(index), 0}},
            .actions = {std::move(action)}};
}

Action spikeBall(double start, double duration)
{
    return {.effect = SpikeBall{.speed = Speed::ofDegreesPerTic(1), .smooth = true},
            .timing = {.start = start, .duration = duration}};
}

class EvaluatorTest : public QObject {
    Q_OBJECT

private slots:
    void aPoseDoesNotDependOnWhatWasAskedBefore()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const SharedScene scene = sceneOf(randomProject(seed));
            QRandomGenerator random(seed);
            Evaluator used(scene);
            for (int i = 0; i < 12; ++i) {
                const double time = random.bounded(8.0);
                const auto instance = random.bounded(static_cast<int>(scene->instances().size()));
                const Placement alone = used.placement(instance, time);
                used.seek(random.bounded(8.0));
                Evaluator fresh(scene);
                const auto expected = fresh.seek(time);
                QVERIFY2(alone == expected[instance] && std::ranges::equal(used.seek(time), expected),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void aChainOfPivotsTwoThousandDeepNeedsNoDeepStack()
    {
        Project project;
        for (int i = limits::chainLength; i > 0; --i)
            project.add(follower(i, {.effect = RotateAroundBy{}, .timing = {.duration = 4}}));
        project.add({.id = "n0"});
        const SharedScene scene = sceneOf(project);

        Vec2 tip;
        const std::unique_ptr<QThread> thread(QThread::create([&] { tip = positionOf(scene, "n2000", 1); }));
        thread->setStackSize(128 * 1024);
        thread->start();
        QVERIFY(thread->wait());
        COMPARE_NEAR(tip, (Vec2{0, -2000}), 1e-6);
    }

    // Each ball asks for the one before at three times, so without a memory this would never end.
    void aHundredLaggingSpikeBallsThatAreEachOthersChildren()
    {
        Project project;
        project.add({.id = "n0"});
        for (int i = 1; i <= limits::spikeBallsAlongChain; ++i) {
            Node node = follower(i, spikeBall(0.001 * i, 10));
            node.parent = "n" + std::to_string(i - 1);
            project.add(std::move(node));
        }
        const SharedScene scene = sceneOf(project);
        Evaluator evaluator(scene);
        const auto placements = evaluator.seek(5.01);
        for (std::size_t i = 1; i < placements.size(); ++i)
            COMPARE_NEAR(length(placements[i].position() - placements[i - 1].position()), 12.0, 0.01);
    }

    void aHundredSpikeBallsOnOneNode()
    {
        Node node{.id = "ball"};
        for (int i = 0; i < limits::spikeBallsAlongChain; ++i) {
            node.actions.push_back(spikeBall(0.001 * i, 10));
            node.actions.back().setPivot("hub");
        }
        node.actions.back().as<SpikeBall>()->smooth = false;
        Project project;
        project.add({.id = "hub", .rest = {.position = {50, 0}}});
        project.add(std::move(node));
        COMPARE_NEAR(length(positionOf(sceneOf(project), "ball", 5.01) - Vec2{50, 0}), 12.0, 0.01);
    }

    void hourEightIsAsExactAsSecondOne()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "position": [100, 0], "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 1, "repeat": "forever"}]})");
        const Pose pose = poseOf(scene, "a", 8 * 3600 + 0.25);
        QVERIFY(pose.position == (Vec2{0, -100}));
        QCOMPARE(pose.rotation, 8 * 3600 * 360 + 90.0);
    }

    void aSpikeBallWithNoCentreIsRemoved()
    {
        const SharedScene scene = sceneOf(R"({"id": "hub"}, {"id": "a", "position": [5, 6], "actions": [
            {"type": "spikeBall", "speed": "FU", "target": "hub", "var1": 1, "start": 1, "duration": 1}, {"type": "fadeTo", "opacity": 1, "start": 3, "duration": 0}]})");
        QCOMPARE(poseOf(scene, "a", 0.5).opacity, 1.0);
        QCOMPARE(poseOf(scene, "a", 4).opacity, 0.0);
        QVERIFY(positionOf(scene, "a", 1.5) == (Vec2{5, 6}));
    }
};

EPICYCLE_SUITE(EvaluatorTest)

} // namespace
} // namespace epicycle::testing

#include "evaluator_test.moc"
