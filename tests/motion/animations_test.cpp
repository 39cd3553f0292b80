#include "editing/loops/loop_fixes.h"
#include "motion/analysis/seam.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

/// A project with only one animation's actions and settings.
Project alone(Project project, std::size_t index)
{
    project.openAnimation(index);
    project.settings.animations = {project.settings.animation()};
    project.settings.openAnimation = 0;
    for (SharedNode& shared : project.nodes) {
        Node node = *shared;
        node.stored.clear();
        shared = std::make_shared<const Node>(std::move(node));
    }
    return project;
}

constexpr auto intro = R"("animations": [{"name": "a", "duration": 3, "loop": true, "loopFrom": 1}], )";

class AnimationsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMovesAsItWouldAlone()
    {
        int compared = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            const SharedScene all = sceneOf(randomAnimations(seed));
            for (std::size_t index = 0; index < 3; ++index) {
                Problems none;
                const SharedScene own = Scene::compile(alone(all->project(), index), none);
                if (own->instances().size()
                    != all->instances().size()) // Another animation ties a node to a ring.
                    continue;
                Evaluator evaluator(all->inAnimation(index));
                for (InstanceIndex i = 0; i < std::ssize(all->instances()); ++i, ++compared) {
                    QCOMPARE(evaluator.scene().idOf(i), all->idOf(i));
                    COMPARE_NEAR(evaluator.seek(1.3)[i].position(), positionOf(own, all->idOf(i), 1.3), 0);
                }
            }
        }
        QCOMPARE_GT(compared, 200);
    }

    void aRingInOneAnimationCopiesItsDependantsInAll()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "moon", "actions": [{"type": "orbit", "animation": "y", "pivot": "ring", "radius": 1, "angle": 1, "duration": 1}]},)"
            R"({"id": "ring", "copies": 3})",
            R"("animations": [{"name": "x"}, {"name": "y"}], )");
        QCOMPARE(scene->instances().size(), 6U);
    }

    void whatIsFiredInOneIsUnseenInTheOthers()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "shot", "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 5, "angle": 9, "duration": 2},)"
            R"({"type": "emit", "animation": "y", "pivot": [0, 0], "speed": 1, "duration": 2}]})",
            R"("animations": [{"name": "x"}, {"name": "y"}, {"name": "z"}], )");
        for (const auto& [name, opacity] : {std::pair{"x", 0.0}, {"y", 1.0}, {"z", 0.0}})
            QCOMPARE(Evaluator(inAnimation(scene, name)).seek(1)[0].opacity, opacity);
    }

    void varyOnAnActionAppliesWhereThatIs()
    {
        const SharedScene scene = sceneInFile(bossFile);
        COMPARE_NEAR(length(positionOf(scene, "shield\0432", 0)), 70.0, 1e-9);
        COMPARE_NEAR(length(positionOf(inAnimation(scene, "attack"), "shield\0432", 0)), 90.0, 1e-9);
    }

    void withAnIntroNothingComesBeforeTheStart()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "copies": 2, "delay": 0.5, "actions": [{"type": "moveBy", "offset": [30, 0], "duration": 3}]},)"
            R"({"id": "b", "copies": 2, "actions": [{"type": "moveBy", "offset": [10, 0], "duration": 1, "repeat": "forever", "stagger": 0.5}]})",
            intro);
        for (const char* id : {"a\0431", "b\0431"})
            COMPARE_NEAR(positionOf(scene, id, 0.25), Vec2(), 0);
    }

    void theSeamIsBetweenTheLoopsStartAndTheEnd()
    {
        const auto turning = [](const std::string& angle) {
            return sceneOf(
                R"({"id": "a", "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 50, "duration": 3, "angle": )"
                    + angle + R"(}, {"type": "scaleTo", "scale": [2, 2], "duration": 1}]})",
                intro);
        };
        QVERIFY(SeamFinder(turning("540")).misses().empty());
        QCOMPARE(SeamFinder(turning("360")).misses().size(), 1U);
        const std::vector<LoopFix> fixes = findLoopFixes(turning("360"));
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(fixes[0].project.nodes[0]->actions[0].as<Orbit>()->angle, 540.0);
        QCOMPARE(fixes[1].project.settings.animation().duration, 4.0);
    }
};

EPICYCLE_SUITE(AnimationsTest)

} // namespace
} // namespace epicycle::testing

#include "animations_test.moc"
