#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

/// Each node circles the one before, with actions that overlap and all start at different times.
Project busyChain(int nodes, std::size_t actions)
{
    Project project;
    project.add({.id = "0"});
    for (int i = 1; i <= nodes; ++i) {
        Node node{.id = std::to_string(i), .rest = {.position = {10.0 * i, 0}}};
        for (std::size_t k = 0; k < actions; ++k)
            node.actions.push_back({RotateAroundBy{{std::to_string(i - 1), 1}},
                                    {.start = 0.001 * static_cast<double>(k) + 0.00001 * i, .duration = 3}});
        project.add(std::move(node));
    }
    return project;
}

bool isAllFinite(const SharedScene& scene, double time)
{
    Evaluator evaluator(scene);
    return std::ranges::all_of(evaluator.seek(time), &Placement::isFinite);
}

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void recompilingGivesWhatCompilingDoes()
    {
        int shared = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const SharedScene before = sceneOf(randomProject(seed));
            Project project = before->project();
            SharedNode& changed = project.nodes[random.bounded(static_cast<int>(project.nodes.size()))];
            Node node = *changed;
            node.rest.position.x += 7;
            node.delay += 0.1;
            for (Action& action : node.actions)
                action.timing.start = random.bounded(3.0);
            if (seed % 4 == 1)
                node.parent.clear();
            if (seed % 4 == 2 && !node.actions.empty())
                node.actions.front().setPivot(Vec2{3, 4});
            if (seed % 8 == 3)
                project.settings.animation().loop = !project.settings.animation().loop;
            changed = std::make_shared<const Node>(std::move(node));

            Problems none;
            const SharedScene after = before->recompile(project, none);
            shared += after->sharesStructureWith(*before) ? 1 : 0;
            Evaluator earlier(before);
            earlier.seek(0.7);
            Evaluator redone(after);
            redone.resume(earlier);
            Evaluator fresh(sceneOf(project));
            for (const double time : {0.7, 0.0, 1.3, 3.1, 9.0})
                QVERIFY2(std::ranges::equal(redone.seek(time), fresh.seek(time)),
                         qPrintable(QString::number(seed)));
        }
        QVERIFY(shared > 150 && shared < 300);
    }

    void anEditCostsWhatItTouches()
    {
        const std::string swing =
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4, "ease": "sineIn"}]})";
        const SharedScene before = sceneOf(R"({"id": "ring", "position": [90, 0], "copies": 1000, )" + swing
                                           + R"(, {"id": "a", )" + swing);
        Project project = before->project();
        Node moved = *project.nodes[1];
        moved.rest.position = {50, 0};
        moved.actions.front().timing.duration = 2;
        project.nodes[1] = std::make_shared<const Node>(std::move(moved));
        Problems none;
        const SharedScene after = before->recompile(project, none);
        QCOMPARE(after->steps(0).data(), before->steps(0).data());
        QCOMPARE((std::pair(before->steps(1000).front().end, after->steps(1000).front().end)),
                 (std::pair(4.0, 2.0)));

        Evaluator earlier(before);
        earlier.seek(1);
        Evaluator resumed(after);
        resumed.resume(earlier);
        QCOMPARE(resumed.work(), 1U);
        QVERIFY(std::ranges::equal(resumed.seek(1), Evaluator(sceneOf(project)).seek(1)));
    }

    void recompilingStillFindsACycle()
    {
        const SharedScene scene = sceneOf(R"({"id": "a"}, {"id": "b", "parent": "a"})");
        Project project = scene->project();
        project.nodes[0] = std::make_shared<const Node>(Node{.id = "a", .parent = "b"});
        Problems problems;
        QVERIFY(!scene->recompile(project, problems));
        QVERIFY(problems.at(0).message.find("cycle") != std::string::npos);
    }

    void theMostActionsOnEachOfSeveralChainedNodes()
    {
        QVERIFY(isAllFinite(sceneOf(busyChain(4, limits::actionsOnNode)), 2.5));
    }

    void theLongestChainWithEveryStartDifferent()
    {
        QVERIFY(isAllFinite(sceneOf(busyChain(limits::chainLength, 1)), 2.5));
    }

    void workThatWouldNeverEndIsRefused()
    {
        Problems problems;
        QVERIFY(!Scene::compile(busyChain(200, 200), problems, 1'000'000));
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(problems[0].message.find("limit of 1,000,000") != std::string::npos,
                 problems[0].message.c_str());
        QCOMPARE(problems[0].location.key, "actions");
    }

    void anEditThatOnlyAddsAKeyCannotPassTheLimit()
    {
        const auto keyed = [](std::string id, std::size_t count) {
            Animate animate{.property = "rotation"};
            for (std::size_t i = 0; i < count; ++i)
                animate.keys.push_back({.time = 0.001 * static_cast<double>(i), .value = 0.0});
            return Node{.id = std::move(id), .actions = {{std::move(animate), {.duration = 60}}}};
        };
        Project project;
        project.add(keyed("edited", 1));
        for (std::size_t left = limits::keys - 2; left > 0; left -= std::min(left, limits::keysOnNode))
            project.add(keyed(std::to_string(left), std::min(left, limits::keysOnNode)));
        const SharedScene before = sceneOf(project);

        Problems problems;
        project.nodes[0] = std::make_shared<const Node>(keyed("edited", 2));
        QVERIFY(before->recompile(project, problems));
        project.nodes[0] = std::make_shared<const Node>(keyed("edited", 3));
        QVERIFY(!before->recompile(project, problems));
        QCOMPARE(firstError(problems)->message, "the keys pass the limit of 1,000,000");
    }

    void aSmoothSpanIsLevelBesideAnInstantOne()
    {
        const QString node =
            R"({"id": "a", "actions": [{"type": "animate", "property": "position", "duration": 2, )"
            R"("keys": [[0, [0, 0], "%1"], [%2, [40, 0], "smooth"], [2, [80, 0]]]}]})";
        for (const char* gap : {"5e-324", "1e-7"}) {
            for (const char* ease : {"linear", "smooth"})
                COMPARE_NEAR(positionOf(sceneOf(node.arg(ease, gap).toStdString()), "a", 1), Vec2(60, 0),
                             0.001);
        }
    }

    void zeroAndEnormousScalesUnderEveryAction()
    {
        for (const double scale : {0.0, 1e-300, -limits::magnitude, limits::magnitude}) {
            for (Action action : Action::prototypes()) {
                action.setPivot("hub");
                if (auto* ball = action.as<SpikeBall>())
                    ball->speed = Speed::ofDegreesPerTic(10);
                if (auto* animate = action.as<Animate>())
                    *animate = {"scale", {{0, Vec2{scale, scale}}}, Animate::Mode::Multiply};
                const Pose rest{
                    .position = {limits::magnitude, 1}, .rotation = limits::magnitude, .scale = {scale, 1}};
                Project project;
                project.add({.id = "hub", .rest = rest, .look = {shape::Circle{}}});
                project.add({.id = "parent", .parent = "hub", .rest = rest});
                project.add(
                    {.id = "body", .parent = "parent", .rest = rest, .copies = 2, .actions = {action}});
                QVERIFY2(isAllFinite(sceneOf(project), 0.4), action.type().key.data());
            }
        }
    }
};

EPICYCLE_SUITE(SceneTest)

} // namespace
} // namespace epicycle::testing

#include "scene_test.moc"
