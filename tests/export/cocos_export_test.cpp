#include "cocos_engine.h"
#include "engine_projects.h"
#include "export/baking/source_text.h"
#include "motion/draw_order.h"
#include "support/program.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <numeric>
#include <random>

namespace epicycle::testing {
namespace {

constexpr double tolerance = 0.25;
constexpr auto play = "stage.runAction(epicycle.createOut());";

constexpr auto hand = R"({"id": "hand", "position": [100, 0], "look": {"type": "star"}, "actions": [)"
                      R"({"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 0.71}]})";

// What the examples lack: rings in rings, a ring's dependant, a fading parent, a mirror, a jump and depth on
// a parent.
constexpr auto oddsAndEnds =
    R"({"id": "arm", "position": [150, 0], "copies": 3, "delay": 0.1, "scale": [-1, 1], "actions": [)"
    R"({"type": "rotateAroundBy", "pivot": [10, 20], "angle": 300, "duration": 2, "ease": "backInOut"},)"
    R"({"type": "fadeTo", "opacity": 0.2, "duration": 1.5}]},)"
    R"({"id": "group", "parent": "arm", "rotation": 30},)"
    R"({"id": "bead", "parent": "group", "copies": 2, "look": {"type": "circle"}, "actions": [)"
    R"({"type": "orbit", "pivot": "group", "radius": 40, "angle": 700, "phase": 5, "tilt": 60, "duration": 2}]},)"
    R"({"id": "follower", "look": {"type": "circle"}, "actions": [)"
    R"({"type": "orbit", "pivot": "arm", "radius": 30, "angle": -500, "duration": 2}]},)"
    R"({"id": "jumper", "look": {"type": "star"}, "actions": [{"type": "moveTo", "position": [90, 40], "duration": 0.6, "repeat": 3}]})";

QString pathOf(const Scene& scene, InstanceIndex index)
{
    const Instance& instance = scene.instances()[index];
    const bool isRoot = instance.parent == noIndex;
    const int copy = instance.copy
                     % (scene.graph().instanceCount(instance.node)
                        / (isRoot ? 1 : scene.graph().instanceCount(scene.graph().parent(instance.node))));
    return (isRoot ? QString() : pathOf(scene, instance.parent)) + '/'
           + toQt(scene.nodeOf(index).displayName())
           + (copy > 0 ? QChar(0x23) + QString::number(copy) : QString());
}

/// Seeded, and clear of the tics, on which a spike ball jumps.
QList<double> unevenTimes(double until, int count)
{
    std::mt19937 random(1);
    QList<double> times;
    while (times.size() < count) {
        const double time = std::uniform_real_distribution(0.0, until)(random);
        if (std::abs(std::remainder(time, 1 / srb2::ticsPerSecond)) > 0.001)
            times << time;
    }
    std::ranges::sort(times);
    return times;
}

QList<double> stepsTo(QList<double> times)
{
    std::adjacent_difference(times.begin(), times.end(), times.begin());
    return times;
}

/// The worst gap between the game's nodes and the scene's, at the project's time for each frame.
double worstGap(const SharedScene& scene, const CocosOutcome& outcome, const QList<double>& times)
{
    Evaluator evaluator(scene);
    double worst = 0;
    for (qsizetype frame = 0; frame < times.size(); ++frame) {
        const auto placements = evaluator.seek(times[frame]);
        for (InstanceIndex i = 0; i < std::ssize(placements); ++i) {
            const CocosNode& node = outcome.seen(frame, pathOf(*scene, i));
            worst = std::max({worst, gapBetween(node.transform, placements[i].transform),
                              distance(node.opacity, placements[i].opacity) < 3.0 / 255 ? 0 : endless});
        }
    }
    return worst;
}

class CocosExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_script = m_folder.filePath("out.js");

    Problems exportScript(const SharedScene& scene, const ExportOptions& options = {}) const
    {
        return exportOrThrow({scene, {}, exportFormatNamed("cocos2d-js"), m_script, options});
    }

private slots:
    void theHeaderIncludesWhicheverEngineIsThere()
    {
        const QString header = m_folder.filePath("out.h");
        exportOrThrow({sceneOf(hand), {}, exportFormatNamed("cocos2d-x"), header});
        for (const QString engine : {"cocos2d.h", "axmol.h", "axmol/axmol.h"}) {
            const QTemporaryDir includes;
            QVERIFY(QDir(includes.path()).mkdir("axmol"));
            writeFile(includes.filePath(engine), "");
            QVERIFY(outputOf("c++", {"-x", "c++", "-MM", "-I", includes.path(), header})
                        .contains(includes.filePath(engine).toUtf8()));
        }
    }

    void anExampleMovesAsSampleSays_data() { addRowForEachExample(); }

    void anExampleMovesAsSampleSays()
    {
        QFETCH(const QString, file);
        const SharedScene scene = sceneInFile(file);
        QCOMPARE(runProgram({"export", file, "-o", m_script}).status, 0);
        const double duration = scene->animation().duration;
        const bool loops = scene->animation().loop;
        const QList<double> times = unevenTimes(loops ? 3 * duration : duration, 30);
        const CocosOutcome outcome = runInCocos(
            {m_script}, {{scene, loops ? "stage.runAction(epicycle.createOut().repeatForever());" : play,
                          stepsTo(times)}})[0];
        QCOMPARE(outcome.log, QStringList());

        QStringList projectTimes;
        for (const double time : times)
            projectTimes << QString::number(std::fmod(time, duration), 'g', 17);
        const QJsonArray rows =
            QJsonDocument::fromJson(
                runProgram({"sample", file, "--json", "--time", projectTimes.join(',')}).output.toUtf8())
                .array();
        const qsizetype count = std::ssize(scene->instances());
        QCOMPARE(rows.size(), times.size() * count);
        QHash<QString, QString> paths;
        for (InstanceIndex i = 0; i < count; ++i)
            paths[toQt(scene->idOf(i))] = pathOf(*scene, i);
        double worst = 0;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const QJsonValue row = rows[i];
            const Pose pose{{row["x"].toDouble(), row["y"].toDouble()},
                            row["rotation"].toDouble(),
                            {row["scaleX"].toDouble(), row["scaleY"].toDouble()}};
            const CocosNode& node = outcome.seen(i / count, paths[row["id"].toString()]);
            worst = std::max(worst, gapBetween(node.transform, pose.transform()));
            COMPARE_NEAR(node.opacity, row["opacity"].toDouble(), 2.0 / 255);
        }
        qInfo("at worst %.3f px", worst);
        COMPARE_NEAR(worst, 0.0, tolerance);
    }

    void ringsAndFadesPlayOverAPartOfTheRange()
    {
        const SharedScene scene = sceneOf(oddsAndEnds, R"("duration": 2,)");
        exportScript(scene, {.from = 0.5, .to = 1.91});
        QList<double> times = unevenTimes(1.41, 40) << 1.41;
        QList<double> steps = stepsTo(times);
        steps.last() += 1;
        // The second run finds the copies that the first made.
        const CocosOutcome outcome = runInCocos(
            {m_script}, {{scene, play + QStringLiteral("stage.stopAllActions();") + play, steps}})[0];
        for (double& time : times)
            time += 0.5;
        COMPARE_NEAR(worstGap(scene, outcome, times), 0.0, tolerance);
        QCOMPARE(outcome.frames.last().size(), std::ssize(scene->instances()));
        QVERIFY(!outcome.isRunning);
    }

    void randomMotionKeepsToTheTolerance()
    {
        const QList<double> times = unevenTimes(2, 20);
        QStringList scripts;
        QList<CocosRun> runs;
        for (unsigned seed = 1; seed <= 12; ++seed) {
            scripts << m_folder.filePath(QString::number(seed) + ".js");
            runs << CocosRun{randomMotion(seed),
                             QStringLiteral("stage.runAction(epicycle.create%1());").arg(seed),
                             stepsTo(times)};
            exportOrThrow({runs.last().scene, {}, exportFormatNamed("cocos2d-js"), scripts.last()});
        }
        const QList<CocosOutcome> outcomes = runInCocos(scripts, runs);
        for (qsizetype i = 0; i < runs.size(); ++i) {
            const double gap = worstGap(runs[i].scene, outcomes[i], times);
            QVERIFY2(gap <= tolerance, qPrintable(scripts[i] + " is off by " + textOf(gap)));
        }
    }

    void theDrawOrderIsTheCanvases()
    {
        for (const SharedScene& scene : {sceneInFile(firstReleaseSample("atom")), sceneOf(oddsAndEnds)}) {
            exportScript(scene);
            const CocosOutcome outcome =
                runInCocos({m_script}, {{scene, play, QList<double>(30, 7.0 / 60)}})[0];
            Evaluator evaluator(scene);
            DrawOrder order(scene);
            for (int step = 0; step < 30; ++step) {
                const double time = 7 * (step + 1) / 60.0;
                QStringList expected;
                for (const InstanceIndex instance : order.at(time, evaluator.seek(time)))
                    expected << pathOf(*scene, instance);
                QStringList drawn;
                for (const CocosNode& node : outcome.frames[step])
                    drawn << node.path;
                QCOMPARE(drawn, expected);
            }
        }
    }

    void itIsAnOrdinaryAction_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("steps"); // Of 0.07 s.
        QTest::addColumn<double>("time");
        QTest::addColumn<bool>("isRunning");
        const double afterTenMinutes = std::fmod(0.07 * 8600, 0.71);
        QTest::newRow("forever") << "a.repeatForever()" << 8600 << afterTenMinutes << true;
        QTest::newRow("in RepeatForever") << "cc.repeatForever(a)" << 8600 << afterTenMinutes << true;
        QTest::newRow("third pass") << "a.repeat(3)" << 25 << 1.75 - 1.42 << true;
        QTest::newRow("after three passes") << "a.repeat(3)" << 31 << 0.71 << false;
        QTest::newRow("sped up") << "a.speed(2)" << 3 << 0.42 << true;
        QTest::newRow("in Speed") << "cc.speed(a, 0.5)" << 4 << 0.14 << true;
        QTest::newRow("cloned") << "a.speed(2).clone()" << 3 << 0.42 << true;
        QTest::newRow("reversed") << "a.reverse()" << 3 << 0.5 << true;
        QTest::newRow("eased") << "a.easing(cc.easeIn(2))" << 5 << 0.35 * 0.35 / 0.71 << true;
        QTest::newRow("in a sequence") << "cc.sequence(cc.delayTime(0.5), a)" << 10 << 0.2 << true;
        QTest::newRow("stopped") << "(handNode.runAction(cc.sequence(cc.delayTime(0.2), cc.callFunc(function "
                                    "() { stage.stopAction(a); }))), a)"
                                 << 9 << 0.14 << false;
    }

    void itIsAnOrdinaryAction()
    {
        QFETCH(const QString, action);
        QFETCH(const int, steps);
        QFETCH(const double, time);
        const SharedScene scene = sceneOf(hand, R"("duration": 0.71,)");
        exportScript(scene);
        const CocosOutcome outcome =
            runInCocos({m_script}, {{scene, "var a = epicycle.createOut(); stage.runAction(" + action + ");",
                                     QList<double>(steps, 0.07)}})[0];
        COMPARE_NEAR(outcome.seen(steps - 1, "/hand").transform.origin, positionOf(scene, "hand", time),
                     tolerance);
        QTEST(outcome.isRunning, "isRunning");
    }

    void itSaysWhichNamesItCannotFind()
    {
        exportScript(sceneOf(
            R"({"id": "pin"}, {"id": "guide", "hidden": true, "look": {"type": "circle"}},)"
            R"({"id": "boss"}, {"id": "eye", "parent": "boss", "look": {"type": "circle"}},)"
            R"({"id": "ring", "copies": 3, "actions": [{"type": "orbit", "pivot": "pin", "radius": 9, "angle": 9, "duration": 1}]})"));
        const auto outcomes =
            runInCocos({m_script}, {{sceneOf(R"({"id": "boss"})"),
                                     "stage.runAction(cc.repeatForever(epicycle.createOut()));",
                                     {3, 3, 3}},
                                    {sceneOf(R"({"id": "ring"})"),
                                     "var a = stage.runAction(epicycle.createOut(function () { return "
                                     "null; })); cc.log(a.getMissingNames().length);"}});
        QCOMPARE(outcomes[0].log, QStringList{"out cannot find: boss/eye, ring"});
        QCOMPARE(outcomes[1].log, QStringList({"out cannot find: boss, ring\0431, ring\0432", "3"}));
    }

    void namesStayText()
    {
        const SharedScene scene = sceneOfAwkwardNames();
        const QString script = m_folder.filePath("3 \"*\\ 月.js");
        exportOrThrow({scene, {}, exportFormatNamed("cocos2d-js"), script});
        QVERIFY(!readFile(script).contains("</script"));
        const CocosOutcome outcome =
            runInCocos({script}, {{scene, "stage.runAction(epicycle.create3U6708());", {0.5}}})[0];
        QCOMPARE(outcome.log, QStringList());
        for (int i = 0; i < awkwardNames().size(); ++i) {
            QCOMPARE(outcome.frames[0][i].path, '/' + awkwardNames()[i]);
            COMPARE_NEAR(outcome.frames[0][i].transform.origin, Vec2(-10.0 * (i + 1), 0), tolerance);
        }
    }

    // The engine's headers are not to be had here, so the header is read instead of compiled.
    void theHeaderKeepsNamesInStringsAndItsIdentifiersApart()
    {
        exportOrThrow(
            {sceneOfAwkwardNames(), {}, exportFormatNamed("cocos2d-x"), m_folder.filePath("new.h")});
        const QString header = readFile(m_folder.filePath("new.h"));
        QVERIFY(header.contains("inline Animation* createNew("));
        QVERIFY(!header.contains(QRegularExpression("[^\n -~]|\\\\\n|\\?\\?")));
        QCOMPARE(header.count(QRegularExpression("\n +Part\\(\"([^\"\\\\\n]|\\\\.)*\"\\)\\s*\\.radius")),
                 awkwardNames().size());
        QSet<QString> arrays;
        for (const auto& match : QRegularExpression("static const Key ([a-z]\\w*)\\[\\]").globalMatch(header))
            arrays << match.captured(1);
        QCOMPARE(arrays.size(), 2 * awkwardNames().size());
        QCOMPARE(cppString("é?\"\\\n1"), "\"\\303\\251\\077\\\"\\\\\\0121\"");
    }

    void keysOnPosesAndTintAreCarriedAndOthersNamed()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "look": {"type": "image", "source": "a.png"}, "actions": [)"
            R"({"type": "animate", "property": "position", "keys": [[0, [0, 0], "smooth"], [2, [80, 40]]], "duration": 2},)"
            R"({"type": "animate", "property": "look.tint", "keys": [[0, "\u0023ffffff"], [2, "\u0023ff3700"]], "duration": 2}]},)"
            R"({"id": "b", "look": {"type": "circle"}, "actions": [)"
            R"({"type": "animate", "property": "look.radius", "keys": [[0, 5], [2, 9]], "duration": 2}]})");
        const QStringList warnings = linesOf(exportScript(scene)).filter("keys");
        QVERIFY2(warnings.size() == 1 && warnings[0].startsWith("b: ") && warnings[0].contains("look.radius"),
                 qPrintable(warnings.join(' ')));
        const QList<double> times{0.4, 1.5};
        const CocosOutcome outcome = runInCocos({m_script}, {{scene, play, stepsTo(times)}})[0];
        COMPARE_NEAR(worstGap(scene, outcome, times), 0.0, tolerance);
        QCOMPARE(outcome.seen(0, "/a").tint, QColor(255, 215, 204));
    }

    void whatTheEngineCannotDoIsAWarning()
    {
        const QStringList warnings = linesOf(exportScript(sceneOf(
            R"({"id": "group"}, {"id": "sun", "parent": "group", "trail": {"style": "whole"}},)"
            R"({"id": "moon", "copies": 2, "link": {"style": "line"}, "actions": [)"
            R"({"type": "orbit", "pivot": "sun", "radius": 50, "angle": 360, "tilt": 60, "duration": 4}]})")));
        QCOMPARE(warnings.size(), 3);
        for (const char* pattern : {"^sun: .*trails", "^moon: .*links", "^moon: .*wrong side"})
            QCOMPARE(warnings.filter(QRegularExpression(pattern)).size(), 1);
    }
};

EPICYCLE_SUITE(CocosExportTest)

} // namespace
} // namespace epicycle::testing

#include "cocos_export_test.moc"
