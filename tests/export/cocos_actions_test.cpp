#include "cocos_engine.h"
#include "export/snippets/snippets.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto actionsFile = SOURCE_FOLDER "/resources/engines/cocos2d-js/actions.js";

/// The moon has the action, and is the last node. The sun is in another branch, under a turned parent.
SharedScene sceneWith(const std::string& action, double rotation = 20)
{
    return sceneOf(
        R"({"id": "sky", "position": [5, 9], "rotation": 40}, {"id": "sun", "parent": "sky", "position": [30, 0]},)"
        R"({"id": "moon", "position": [120, 40], "rotation": )"
        + std::to_string(rotation) + R"(, "actions": [)" + action + "]}");
}

SnippetSource moonsAction(const SharedScene& scene)
{
    return {scene, scene->graph().find("moon"), 0};
}

struct Case {
    SharedScene scene;
    QString code;
};

/// Runs each case's code in the engine. Returns that of the first whose moon does not do as its scene's does.
QString firstMismatch(const QList<Case>& cases)
{
    const QList<double> steps{0.13, 0.011, 0.3, 0.25, 0.47, 0.016, 0.6, 1.43, 0.9, 58.3};
    QList<CocosRun> runs;
    for (const Case& each : cases)
        runs << CocosRun{each.scene, each.code, steps, CocosRun::Nodes::PlainAtRest};
    const QList<CocosOutcome> outcomes = runInCocos({actionsFile}, runs);
    for (qsizetype i = 0; i < cases.size(); ++i) {
        double time = 0;
        for (qsizetype frame = 0; frame < steps.size(); ++frame) {
            time += steps[frame];
            const Pose pose = poseOf(cases[i].scene, "moon", time);
            const CocosNode& moon = outcomes[i].seen(frame, "/moon");
            if (gapBetween(moon.transform, pose.transform()) > 0.01
                || distance(moon.opacity, pose.opacity) > 0.005)
                return cases[i].code + " at " + textOf(time) + " s is at " + textOf(moon.transform.origin);
        }
    }
    return {};
}

class CocosActionsTest : public QObject {
    Q_OBJECT

private slots:
    void copiedCodeMovesAsTheActionDoes()
    {
        const std::vector<std::string> effects{
            R"("type": "rotateAroundBy", "pivot": [10, -20], "angle": 250)",
            R"("type": "rotateAroundBy", "pivot": "sun", "angle": -400, "upright": true)",
            R"("type": "rotateAroundTo", "pivot": "sun", "angle": 270)",
            R"("type": "rotateAroundTo", "pivot": [0, 0], "angle": 200)",
            R"("type": "rotateAroundTo", "pivot": [0, 0], "angle": 720)",
            R"("type": "orbit", "pivot": "sun", "radius": 80, "angle": 300, "phase": 30, "axis": 10)",
            R"("type": "orbit", "pivot": [4, 4], "radius": 80, "angle": 300, "facing": "path")",
            R"("type": "moveBy", "offset": [50, -7.5])",
            R"("type": "moveTo", "position": [-50, 7])",
            R"("type": "rotateBy", "angle": 100)",
            R"("type": "rotateTo", "angle": 300)",
            R"("type": "scaleTo", "scale": [2, 0.5])",
            R"("type": "fadeTo", "opacity": 0.2)"};
        std::vector<std::string> actions;
        for (const std::string& effect : effects) {
            for (const char* timing :
                 {R"("duration": 0)", R"("duration": 1)",
                  R"("duration": 0.71, "repeat": 3, "ease": "quadIn")",
                  R"("duration": 0.71, "repeat": "forever")",
                  R"("duration": 0.6, "repeat": 4, "yoyo": true, "ease": [0.3, 0.1, 0.6, 1.2])"})
                actions.push_back('{' + effect + ", " + timing + '}');
        }
        for (const std::string_view ease : Ease::names())
            actions.push_back('{' + effects[0] + R"(, "duration": 2, "ease": )" + ("\"" + std::string(ease))
                              + "\"}");
        QList<Case> cases;
        for (const std::string& action : actions) {
            const SharedScene scene = sceneWith(action);
            cases << Case{scene, javaScriptSnippet(moonsAction(scene)).code};
        }
        QCOMPARE(firstMismatch(cases), QString());
    }

    void cloneReverseAndEasingKeepThePivot()
    {
        const auto run = [](const char* action) {
            return QStringLiteral("var by = epicycle.rotateAroundBy(1, 100, sunNode), to = "
                                  "epicycle.rotateAroundTo(1, 300, cc.p(7, 9));"
                                  "moonNode.runAction(%1);")
                .arg(action);
        };
        const std::string by = R"({"type": "rotateAroundBy", "pivot": "sun", "duration": 1, )";
        const std::string to = R"({"type": "rotateAroundTo", "pivot": [7, 9], "duration": 1, "angle": 300)";
        QCOMPARE(firstMismatch({
                     {sceneWith(by + R"("angle": 100, "ease": "sineIn"})"),
                      run("by.easing(cc.easeSineIn()).clone()")},
                     {sceneWith(by + R"("angle": -100, "ease": "sineOut"})"),
                      run("by.easing(cc.easeSineIn()).reverse()")},
                     {sceneWith(by + R"("angle": 100, "ease": "backOut"})"),
                      run("new cc.EaseBackOut(by).clone()")},
                     {sceneWith(by + R"("angle": -100, "repeat": 3})"),
                      run("epicycle.repeat(by, 3).reverse().clone()")},
                     {sceneWith(to + '}', 740), run("to.reverse().reverse().clone()")},
                     {sceneWith(to + R"(, "repeat": 2, "yoyo": true})"),
                      run("cc.sequence(to, to.reverse()).clone()")},
                 }),
                 QString());
    }

    void itFollowsAMovingPivotAndKeepsAMoveBesideIt()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "sun", "actions": [{"type": "moveBy", "offset": [90, 30], "duration": 1.5}]},)"
            R"({"id": "moon", "position": [100, 0], "actions": [{"type": "rotateAroundBy", "pivot": "sun", "angle": 500, "duration": 2},)"
            R"({"type": "moveBy", "offset": [0, 70], "duration": 3}]})");
        QCOMPARE(firstMismatch({{scene, "sunNode.runAction(cc.moveBy(1.5, 90, 30));"
                                        "moonNode.runAction(cc.spawn(epicycle.rotateAroundBy(2, 500, "
                                        "sunNode), cc.moveBy(3, 0, 70)));"}}),
                 QString());
        QVERIFY(!firstMismatch({{scene, "moonNode.runAction(epicycle.rotateAroundBy(2, 500, sunNode));"}})
                     .isEmpty());
    }

    void cppIsSpelledAsTheEngineSpellsIt()
    {
        const auto code = [](const char* action) { return cppSnippet(moonsAction(sceneWith(action))).code; };
        QCOMPARE(code(R"({"type": "rotateAroundBy", "pivot": [1.5, 0], "angle": 90, "duration": 2})"),
                 "moonNode->runAction(epicycle::cocos::RotateAroundBy::create(2, 90, Vec2(1.5f, 0)));\n");
        QCOMPARE(
            code(
                R"({"type": "fadeTo", "opacity": 0.2, "duration": 0.5, "ease": "elasticIn", "repeat": "forever", "yoyo": true})"),
            "moonNode->runAction(epicycle::cocos::Passes::yoyo(EaseElasticIn::create(FadeTo::create(0.5f, "
            "51), 0.3f), "
            "epicycle::cocos::Passes::Forever));\n");
    }

    void whatTheEngineLacksIsExplained()
    {
        const Snippet snippet = javaScriptSnippet(moonsAction(sceneWith(
            R"({"type": "orbit", "pivot": "sun", "radius": 9, "angle": 9, "tilt": 30, "duration": 1})")));
        QVERIFY(snippet.code.isEmpty());
        QVERIFY(snippet.remark.contains("Export"));

        const auto remarkOnFade = [](const std::string& ease) {
            return cppSnippet(
                       moonsAction(sceneWith(R"({"type": "fadeTo", "opacity": 0.5, "duration": 1, "ease": )"
                                             + ease + '}')))
                .remark;
        };
        QVERIFY(remarkOnFade(R"("backIn")").contains("out of range"));
        QCOMPARE(remarkOnFade(R"("backOut")"), QString());
    }
};

EPICYCLE_SUITE(CocosActionsTest)

} // namespace
} // namespace epicycle::testing

#include "cocos_actions_test.moc"
