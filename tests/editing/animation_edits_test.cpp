#include "editing/animations/animation_edits.h"
#include "editing/animations/every_animation.h"
#include "editing/document/clipboard.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/deleting.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/reparenting.h"
#include "editing/edits/ring_expansion.h"
#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"
#include "editing/patterns/emitters.h"
#include "editing/time/duration.h"
#include "editing/time/stretching.h"
#include "format/problem_report.h"
#include "format/project_writer.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

using IdMap = std::function<std::string(const std::string&)>;

/// Where a body of `before` is not as it was, in any animation that both have. `idAfter` gives nothing for
/// one to skip.
QString differenceIn(const SharedScene& before, const SharedScene& after,
                     const IdMap& idAfter = std::identity())
{
    for (const Animation& animation : before->settings().animations) {
        if (std::ranges::count(after->settings().animations, animation.name, &Animation::name) == 0)
            continue;
        Evaluator old(inAnimation(before, animation.name));
        Evaluator now(inAnimation(after, animation.name));
        for (InstanceIndex i = 0; i < std::ssize(before->instances()); ++i) {
            const std::string id = idAfter(before->idOf(i));
            for (const double time :
                 id.empty() ? std::vector<double>() : std::vector{0.0004, 0.4103, 0.9307, 1.7701}) {
                const Placement a = old.placement(i, time);
                const Placement b = now.placement(instanceOf(*after, id), time);
                if (distance(a.transform.map({10, 10}), b.transform.map({10, 10}))
                        > 0.5 + 1e-3 * length(a.position())
                    || distance(a.opacity, b.opacity) > 1e-3)
                    return QString::fromStdString(id + " in " + animation.name) + " at " + textOf(time);
            }
        }
    }
    return {};
}

QStringList namesIn(const Document& document)
{
    QStringList names;
    for (const Animation& animation : document.settings().animations)
        names << QString::fromStdString(animation.name) + (&animation == &document.animation() ? "*" : "");
    return names;
}

class AnimationEditsTest : public QObject {
    Q_OBJECT

private slots:
    void theListChangesAndEachKeepsItsMotion()
    {
        const SharedScene before = sceneInFile(bossFile);
        Editing editing(inAnimation(before, "attack"));
        QVERIFY(editing.apply({}, duplicateAnimation));
        QCOMPARE(namesIn(editing.document), QStringList({"idle", "attack", "attack 2*", "death"}));
        COMPARE_NEAR(positionOf(editing.scene(), "shield\0432", 0.7),
                     positionOf(inAnimation(before, "attack"), "shield\0432", 0.7), 0);
        QVERIFY(editing.apply({}, [](Draft& draft) { moveAnimation(draft, 0); }));
        QVERIFY(editing.apply({}, addAnimation));
        QCOMPARE(namesIn(editing.document),
                 QStringList({"attack 2", "animation*", "idle", "attack", "death"}));
        QCOMPARE(differenceIn(before, editing.scene()), "");

        QVERIFY(!editing.apply({}, [](Draft& draft) { draft.animation().name = "idle"; }));
        QVERIFY2(editing.refusal.contains("another animation is called"), qPrintable(editing.refusal));
        for (const std::size_t index : {3, 0, 0}) {
            editing.document.openAnimation(index);
            QVERIFY(editing.apply({}, deleteAnimation));
        }
        QCOMPARE(namesIn(editing.document), QStringList({"idle*", "death"}));
        QCOMPARE(nodeOf(*editing.scene(), "shield").vary.size(), 1U);
        QCOMPARE(differenceIn(before, editing.scene(),
                              [](const std::string& id) { return id.starts_with("shot") ? "" : id; }),
                 "");
    }

    void aCopyOfAnEmitterHasItsOwnSpread()
    {
        Editing editing(sceneOf(R"({"id": "a"})"));
        QVERIFY(editing.apply({}, [](Draft& draft) { addEmitter(draft, EmitPattern::Stream, Vec2{}, 0); }));
        QVERIFY(editing.apply({}, duplicateAnimation));
        const SharedScene before = editing.scene();
        QVERIFY(editing.apply({}, [](Draft& draft) { setSpread(draft.edit("bullet"), 0, 90); }));
        QVERIFY(differenceIn(before, editing.scene()).contains(" in main 2 at"));
        QCOMPARE(scopeOf(before->project(), editing.scene()->project()), ChangeScope::OpenAnimation);
    }

    void undoOpensTheAnimationThatItChanges()
    {
        Editing editing(inAnimation(sceneInFile(bossFile), "attack"));
        Document& document = editing.document;
        QVERIFY(editing.applyTo({"boss", 1}, deleteActions));
        QVERIFY(editing.apply({}, [](Draft& draft) { draft.edit("boss").name = "Boss"; }));
        document.openAnimation(2);
        document.undo();
        QCOMPARE(document.animation().name, "death");
        document.undo();
        QCOMPARE(document.animation().name, "attack");
        document.openAnimation(0);
        QVERIFY(!document.isModified());
        document.redo();
        QCOMPARE(document.animation().name, "attack");
        QVERIFY(nodeOf(*editing.scene(), "boss").actions.empty());
    }

    void groupingAndReparentingKeepEveryAnimation()
    {
        int made = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            Project project = randomAnimations(seed);
            project.add({.id = "frame", .rest = {.position = {30, -70}, .rotation = 40, .scale = {2, 2}}});
            const SharedScene before = sceneOf(project)->inAnimation(seed % 3);
            for (const Edit& edit : {Edit([](Draft& draft) { groupNodes(draft, 0.5); }),
                                     Edit([](Draft& draft) { reparent(draft, "frame", 0.5); })}) {
                Editing editing(before);
                if (!editing.apply({{"a"}}, edit))
                    continue;
                ++made;
                const QString difference = differenceIn(before, editing.scene());
                QVERIFY2(difference.isEmpty(), qPrintable(textOf(seed) + ": " + difference));
            }
        }
        QCOMPARE_GT(made, 60); // A turned parent cannot carry some emits and releases.
    }

    void expandingKeepsEveryAnimation()
    {
        const auto expanded = [](const std::string& ring) {
            return [ring](const std::string& id) {
                if (!id.starts_with(ring + '\043'))
                    return id.find('\043') == std::string::npos ? id : "";
                return id.ends_with('0') ? ring : ring + '-' + static_cast<char>(id.back() + 1);
            };
        };
        for (const char* open : {"idle", "attack", "death"}) {
            const SharedScene before = inAnimation(sceneInFile(bossFile), open);
            Editing editing(before);
            QVERIFY2(editing.apply({{"shield"}}, expandRings), qPrintable(editing.refusal));
            QCOMPARE(differenceIn(before, editing.scene(), expanded("shield")), "");
        }
        int made = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const SharedScene before = sceneOf(randomAnimations(seed))->inAnimation(seed % 3);
            const NodeId ring = std::ranges::max(before->project().nodes, {}, &Node::copies)->id;
            Editing editing(before);
            if (nodeOf(*before, ring).copies == 1 || !editing.apply({{ring}}, expandRings))
                continue;
            ++made;
            const QString difference = differenceIn(before, editing.scene(), expanded(ring));
            QVERIFY2(difference.isEmpty(), qPrintable(textOf(seed) + ": " + difference));
        }
        QCOMPARE_GT(made, 15);
    }

    void whatCircledADeletedNodeGoesOnInEveryAnimation()
    {
        Editing editing(sceneInFile(bossFile));
        QVERIFY(editing.apply({{"boss"}}, deleteNodes));
        COMPARE_NEAR(positionOf(inAnimation(editing.scene(), "attack"), "shield\0430", 0.25), Vec2(0, -70),
                     1e-9);
        COMPARE_NEAR(length(positionOf(inAnimation(editing.scene(), "death"), "shield\0430", 0.5)), 60.0,
                     0.01);
        QCOMPARE(reportOf(writeProject(editing.scene()->project())), "");
    }

    void aPastedNodeBringsEveryAnimation()
    {
        const SharedScene boss = sceneInFile(bossFile);
        const auto copied = [](const std::string& id) {
            return id.starts_with("shot") ? "" : id == "boss" ? "boss-2" : "shield-2" + id.substr(6);
        };
        Editing editing(inAnimation(boss, "attack"));
        Clipboard clipboard(editing.document);
        editing.document.select({{"boss", "shield"}});
        QVERIFY(clipboard.copy(0));
        QVERIFY(editing.apply({}, [](Draft& draft) { moveAnimation(draft, 0); }));
        editing.document.openAnimation(2);
        clipboard.paste(0);
        QCOMPARE(differenceIn(boss, editing.scene(), copied), "");

        Editing other(sceneOf(R"({"id": "boss"}, {"id": "shield"})",
                              R"("animations": [{"name": "walk"}, {"name": "death"}], )"));
        Clipboard(other.document).paste(0);
        QCOMPARE(namesIn(other.document), QStringList({"walk*", "death", "idle", "attack"}));
        QCOMPARE(differenceIn(boss, other.scene(), copied), "");

        Editing blank(Document::newScene());
        Clipboard(blank.document).paste(0);
        QCOMPARE(namesIn(blank.document), QStringList({"idle*", "attack", "death"}));
    }

    void clipsPasteFromOneAnimationToAnother()
    {
        const SharedScene attack = inAnimation(sceneInFile(bossFile), "attack");
        Editing editing(attack);
        Clipboard clipboard(editing.document);
        editing.document.select(Selection::ofActions({{"shield", 1}}));
        QVERIFY(clipboard.copy(0));
        QVERIFY(editing.apply({{"shield"}}, addAnimation));
        clipboard.paste(0);
        COMPARE_NEAR(length(positionOf(editing.scene(), "shield\0432", 0.3)), 90.0, 1e-9);
        QCOMPARE(differenceIn(attack, editing.scene()), "");
    }

    void editingActionsLeavesTheOtherAnimationsAlone()
    {
        const SharedScene before =
            sceneOf(R"({"id": "sun"}, {"id": "a", "position": [60, 80], "look": {"type": "star"}})",
                    R"("animations": [{"name": "x"}, {"name": "y"}], )");
        for (const Action& prototype : {Action{SpikeBall{}}, Action{RotateAroundBy{}}}) {
            Editing editing(before);
            QVERIFY(
                editing.apply({{"a"}}, [&](Draft& draft) { addCirclingAction(draft, prototype, "sun", 1); }));
            COMPARE_NEAR(positionOf(editing.scene(), "a", 1), Vec2(60, 80), 1);
            QVERIFY(poseOf(inAnimation(editing.scene(), "y"), "a", 0) == poseOf(before, "a", 0));
        }
    }

    void expandingKeepsAVariedChildInEveryAnimation()
    {
        const SharedScene before = sceneOf(
            R"({"id": "ring", "copies": 2}, {"id": "kid", "parent": "ring", "vary": [{"property": "position", "values": [[100, 0], [200, 0]]}],
                "actions": [{"type": "rotateBy", "angle": 90, "duration": 1, "stagger": 0.2}]})",
            R"("animations": [{"name": "x"}, {"name": "y"}], )");
        Editing editing(before);
        QVERIFY(editing.apply({{"ring"}}, expandRings));
        COMPARE_NEAR(positionOf(inAnimation(editing.scene(), "y"), "kid", 0), Vec2(100, 0), 1e-9);
    }

    void anEditLeavesWhatVariesOnAnotherAnimationsNamesake()
    {
        const SharedScene before = sceneOf(
            R"({"id": "s", "copies": 3, "vary": [{"property": "go.offset", "step": [100, 0]}, {"property": "fire.speed", "step": 100}], "actions": [
                {"type": "moveBy", "id": "go", "offset": [10, 0], "duration": 1}, {"type": "emit", "id": "fire", "pivot": [0, 0], "speed": 100, "start": 1, "duration": 1},
                {"type": "moveBy", "animation": "y", "id": "go", "offset": [10, 0], "duration": 1},
                {"type": "emit", "animation": "y", "id": "fire", "pivot": [0, 0], "speed": 100, "start": 1, "duration": 1}]})",
            R"("animations": [{"name": "x", "duration": 2}, {"name": "y", "duration": 2}], )");
        const std::vector<std::function<void(Draft&)>> edits{
            [](Draft& draft) {
                editWithKeys(draft.edit("s"),
                             [](Node& node) { node.actions[0].as<MoveBy>()->offset.x *= -1; });
            },
            [](Draft& draft) { replaceEffect(draft.edit("s"), 0, MoveTo{{5, 5}}); },
            [](Draft& draft) { stretchTime(draft, 2); }};
        for (const auto& edit : edits) {
            Editing editing(before);
            QVERIFY2(editing.apply({}, edit), qPrintable(editing.refusal));
            QVERIFY(differenceIn(before, editing.scene()).contains(" in x at"));
            COMPARE_NEAR(positionOf(inAnimation(editing.scene(), "y"), "s\0432", 1.5),
                         positionOf(inAnimation(before, "y"), "s\0432", 1.5), 1e-9);
        }
    }

    void pastingAfterAReloadFindsEachAnimation()
    {
        Editing editing(sceneInFile(bossFile));
        Clipboard clipboard(editing.document);
        QVERIFY(editing.apply({}, duplicateAnimation));
        editing.document.select({{"boss"}});
        QVERIFY(clipboard.copy(0));
        Project reread = editing.scene()->project();
        for (int serial = 0; Animation & animation : reread.settings.animations)
            animation.serial = serial++;
        editing.document.reload(reread);
        clipboard.paste(0);
        const NodeId pasted = editing.document.selection().nodes.front();
        for (const char* name : {"idle", "idle 2", "attack", "death"}) {
            const SharedScene scene = inAnimation(editing.scene(), name);
            QCOMPARE(nodeOf(*scene, pasted).actions, nodeOf(*scene, "boss").actions);
        }
    }

    void aNodeShowsInOneAnimationOrHidesInIt()
    {
        Editing editing(inAnimation(sceneInFile(bossFile), "attack"));
        const auto opacityIn = [&](const char* name) {
            return poseOf(inAnimation(editing.scene(), name), "boss", 0.1).opacity;
        };
        QVERIFY(editing.apply({{"boss"}}, hideInOpenAnimation));
        QCOMPARE(QList({opacityIn("idle"), opacityIn("attack")}), QList({1.0, 0.0}));
        editing.document.undo();
        QVERIFY(editing.apply({{"boss"}}, showOnlyInOpenAnimation));
        QCOMPARE(QList({opacityIn("idle"), opacityIn("attack"), opacityIn("death")}), QList({0.0, 1.0, 0.0}));
    }

    void newClipsFitTheIntroAndTheLoop()
    {
        Editing editing(
            sceneOf(R"({"id": "a", "position": [50, 0]})",
                    R"("animations": [{"name": "x", "duration": 2.5, "loop": true, "loopFrom": 0.5}], )"));
        QVERIFY(editing.apply({{"a"}},
                              [](Draft& draft) { addCirclingAction(draft, {RotateAroundBy{}}, Vec2{}, 0); }));
        COMPARE_NEAR(positionOf(editing.scene(), "a", 2.5), positionOf(editing.scene(), "a", 0.5), 1e-6);
        QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { addPlainAction(draft, {FadeTo{}}, 0); }));
        QCOMPARE(nodeOf(*editing.scene(), "a").actions.back().timing.duration, 0.5);
    }

    void deletingTheLastKeyLeavesTheSharedValue()
    {
        Editing editing(sceneInFile(bossFile));
        QVERIFY(editing.apply(Selection::ofClip(*editing.scene(), {"boss", 0}), deleteKeys));
        QVERIFY(nodeOf(*editing.scene(), "boss").rest == Pose{});
    }

    void keysThatANewShapeLacksGoFromEveryAnimation()
    {
        Editing editing(sceneInFile(bossFile));
        QVERIFY(editing.apply({}, [](Draft& draft) { draft.edit("boss").look = {}; }));
        QVERIFY(editing.notice.contains("has gone"));
        QCOMPARE(nodeOf(*inAnimation(editing.scene(), "death"), "boss").actions.size(), 1U);
    }

    void aShorterDurationKeepsTheIntroWithin()
    {
        Project project = sceneInFile(bossFile)->project();
        setDuration(project, 0.6);
        QCOMPARE(project.settings.animation().loopFrom, 0.2);
        QCOMPARE(project.settings.animations[1].duration, 2.0);
    }
};

EPICYCLE_SUITE(AnimationEditsTest)

} // namespace
} // namespace epicycle::testing

#include "animation_edits_test.moc"
