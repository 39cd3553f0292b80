#include "engine_projects.h"
#include "export/snippets/snippets.h"
#include "render/qt_conversions.h"
#include "sprite_projects.h"
#include "support/suite.h"

#include <QJsonObject>

namespace epicycle::testing {
namespace {

QStringList wordsIn(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

SnippetSource lastAction(const SharedScene& scene)
{
    return {scene, static_cast<NodeIndex>(scene->project().nodes.size()) - 1, 0};
}

class WebExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_module = m_folder.filePath("out.mjs");

    QJsonArray played(const ExportRequest& request, const QString& engine, const QStringList& steps) const
    {
        const QSize size = request.framing().size;
        return runInChromium("web", QStringList{m_module, QString::number(size.width()),
                                                QString::number(size.height()), engine}
                                        + steps)
            .array();
    }

    /// What some code prints as JSON, given a `player` that has no engine.
    QJsonDocument printedByNode(const QString& code) const
    {
        writeFile(m_folder.filePath("main.mjs"),
                  "import { Player } from './out.mjs'; const player = new Player();" + code.toUtf8());
        return QJsonDocument::fromJson(outputOf("node", {m_folder.filePath("main.mjs")}));
    }

    ExportRequest exportBoss() const
    {
        ExportRequest request = spriteRequest("version-2-animations", m_module);
        exportOrThrow(request);
        return request;
    }

private slots:
    void eachEngineShowsOurFramesAndPoses_data() { addRowForEachSpriteProject(); }

    void eachEngineShowsOurFramesAndPoses()
    {
        QFETCH(const QString, project);
        const ExportRequest request = spriteRequest(project, m_module);
        QCOMPARE(exportOrThrow(request).size(), 0U);
        const auto frames = framesOfEachAnimation(request);
        QStringList steps;
        for (const auto& [part, frame] : frames)
            steps << QStringLiteral("player.play('%1'); player.seek(%2); return player.bodies.map((body) => "
                                    "[body.x, -body.y]);")
                         .arg(toQt(part.scene->animation().name), textOf(part.framing().timeOf(frame)));
        for (const QString engine : {"phaser", "pixi"}) {
            const QJsonArray poses = played(request, engine, steps);
            for (int step = 0; const auto& [part, frame] : frames) {
                Evaluator evaluator(part.scene);
                for (int body = 0; const InstanceIndex instance : part.scene->treeOrder()) {
                    const QJsonValue found = poses[step][body++];
                    COMPARE_NEAR(Vec2(found[0].toDouble(NAN), found[1].toDouble(NAN)),
                                 evaluator.placement(instance, part.framing().timeOf(frame)).position(),
                                 0.25);
                }
                const QString name = QString::number(step++);
                QCOMPARE(mismatchOf(project + ' ' + engine + ' ' + name, renderedFrame(part, frame),
                                    QImage(m_module + '.' + name + ".png")),
                         "");
            }
        }
    }

    void theEnginesClockMovesItAndTheGamesOwnObjects()
    {
        const ExportRequest request = exportBoss();
        for (const QString engine : {"phaser", "pixi"}) {
            const QJsonArray results = played(
                request, engine,
                {"const heard = []; player.onEvent((name) => heard.push(name)); player.play('attack'); "
                 "player.speed = 2;"
                 "const own = game.square(10); player.attach('shot', own); player.attach('boss', own);"
                 "player.attach('shot', game.square(1)); game.tick(0.2); game.tick(0.31); return [heard, "
                 "player.body('boss').object.x];",
                 "player.destroy(); const time = player.time; game.tick(0.1); return player.time - time;"});
            QCOMPARE(wordsIn(results[0][0]), QStringList("hit"));
            COMPARE_NEAR(results[0][1].toDouble(), 39.2, 0.25);
            const QImage picture(m_module + ".0.png");
            QCOMPARE(picture.pixel(239, 150), 0xffffffff);
            QCOMPARE(picture.pixel(249, 160), 0xff090c18);
            QCOMPARE(results[1].toDouble(NAN), 0.0);
            QCOMPARE(QImage(m_module + ".1.png").pixel(239, 150), 0xff090c18);
        }
    }

    void itGoesWithItsRootOrItsScene()
    {
        const ExportRequest request = exportBoss();
        const QString stands =
            "; game.tick(0.1); const time = player.time; game.tick(0.1); return player.time === time;";
        QVERIFY(played(request, "phaser", {"player.root.scene.scene.stop()" + stands})[0].toBool());
        QVERIFY(played(request, "pixi", {"player.root.destroy()" + stands})[0].toBool());
    }

    void eventsComeOnceAPassInEitherDirection()
    {
        exportBoss();
        const QJsonDocument heard =
            printedByNode("let heard = []; player.onEvent((name) => heard.push(name)); "
                          "player.onComplete((name) => heard.push('end of ' + name));"
                          "const run = (...steps) => { heard = []; steps.forEach((step) => "
                          "player.update(step)); return heard; };"
                          "const all = [run(0.5, 0, 0.5, 1, 0.3, 4.1)];"
                          "player.speed = -1; all.push(run(0.4, 0.1, 2));"
                          "player.speed = 1; player.play('attack', 'idle'); all.push(run(1.9, 0.7), "
                          "[player.animation, player.time.toFixed(3)]);"
                          "player.play('idle', 'death'); all.push(run(5, 5));"
                          "console.log(JSON.stringify(all));");
        QCOMPARE(wordsIn(heard[0]), QStringList({"roar", "hum", "hum", "hum"}));
        QCOMPARE(wordsIn(heard[1]), QStringList({"hum", "hum"}));
        QCOMPARE(wordsIn(heard[2]), QStringList({"hit", "end of attack", "roar"}));
        QCOMPARE(wordsIn(heard[3]), QStringList({"idle", "0.600"}));
        QCOMPARE(wordsIn(heard[4]), QStringList({"roar", "hum", "end of idle", "end of death"}));
    }

    void namesStayText()
    {
        exportOrThrow({sceneOfAwkwardNames(), {}, exportFormatFor(m_module), m_module});
        QStringList paths = awkwardNames();
        paths[paths.lastIndexOf("twin")] = "twin_2";
        QCOMPARE(wordsIn(printedByNode("console.log(JSON.stringify(player.bodies.map((body) => body.path)));")
                             .array()),
                 paths);
    }

    void thePlayerIsSmall()
    {
        exportBoss();
        const QByteArray text = readFile(m_module);
        QCOMPARE_LT(qCompress(text.first(text.indexOf("const NODES")), 9).size(), 10'000);
    }

    void whatPicturesCannotDoIsNamed()
    {
        const Problems warnings = exportOrThrow(
            {sceneOf(
                 R"({"id": "comet", "trail": {"style": "fading"}}, {"id": "pie", "look": {"type": "arc"}, "actions": [)"
                 R"({"type": "animate", "property": "look.sweep", "keys": [[0, 10], [1, 300]], "duration": 1}]})"),
             {},
             exportFormatFor(m_module),
             m_module});
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(warnings[0].location.node == "comet"
                && warnings[0].message.ends_with("trails, so this one is left out"));
        QVERIFY(warnings[1].location.node == "pie"
                && warnings[1].message.find("cannot reshape, so those on \"look.sweep\"")
                       != std::string::npos);
    }

    void aPageFitsPausesAndHoldsStill()
    {
        const QString page = m_folder.filePath("a --> \"b\" <i>.html");
        exportOrThrow({sceneInFile(bossFile), {}, exportFormatFor(page), page});
        const QJsonDocument seen = runInChromium("page", {page});
        COMPARE_NEAR(Vec2(seen["width"].toDouble(), seen["height"].toDouble()), Vec2(200, 150), 0.1);
        QCOMPARE(seen["still"].toDouble(), 1.0);
        QCOMPARE(seen["requests"].toInt(), 2);
        QCOMPARE(seen["title"].toString(), "a --> \"b\" <i>");
    }

    void aStickerSaysHowToMeetItsLimits()
    {
        const auto refusalOf = [this](const std::string& look, const char* settings) {
            const SharedScene scene =
                sceneOf(R"({"id": "a", "name": "Lamp", "look": {"type": "circle", "fillStyle": "solid" )"
                            + look + "}}",
                        settings);
            return toQt(
                runExport({scene, {}, exportFormatNamed("tgs"), m_folder.filePath("out.tgs")}, {}, false)
                    .problems.back()
                    .message);
        };
        QVERIFY(refusalOf("", R"("duration": 3.1,)")
                    .endsWith("may last 3; speed it up with Edit > Stretch time, or export a part"));
        QVERIFY(refusalOf(R"(, "glowSize": 4)", R"("duration": 3,)")
                    .contains("\"Lamp\" has a glow; use a radial gradient"));
        QVERIFY(refusalOf(R"(, "radius": 900)", R"("duration": 3,)").contains("make the stage larger"));
        const SharedScene crowd = sceneOf(
            R"({"id": "a", "copies": 150, "look": {"type": "circle"}, "actions": [)"
            R"({"type": "orbit", "pivot": [0, 0], "radius": 300, "eccentricity": 0.7, "angle": 1400, "duration": 3}]})",
            R"("duration": 3,)");
        const ExportResult result =
            runExport({crowd, {}, exportFormatNamed("tgs"), m_folder.filePath("big.tgs")}, {}, false);
        QVERIFY(toQt(result.problems.back().message).contains("may take 64; raise the tolerance")
                && !QFile::exists(m_folder.filePath("big.tgs")));
    }

    void aCopiedRingFollowsTheEditorAndItsVariables_data()
    {
        QTest::addColumn<QString>("action");
        const QString orbit =
            R"("type": "orbit", "pivot": "hub", "radius": 90, "angle": -500, "phase": 25, )";
        QTest::newRow("by") << R"("type": "rotateAroundBy", "pivot": "hub", "angle": 400)";
        QTest::newRow("to") << R"("type": "rotateAroundTo", "pivot": "hub", "angle": 270, "upright": true)";
        QTest::newRow("kepler") << orbit + R"("eccentricity": 0.9, "axis": 30, "facing": "path")";
        QTest::newRow("tilted")
            << orbit
                   + R"("eccentricity": 0.3, "pace": "evenAngle", "tilt": 60, "farScale": 0.5, "farOpacity": 0.2, "facing": "inward")";
        QTest::newRow("ball") << R"("type": "spikeBall", "target": "hub", "speed": "-7*FRACUNIT")";
    }

    void aCopiedRingFollowsTheEditorAndItsVariables()
    {
        QFETCH(const QString, action);
        const SharedScene scene = sceneOf(
            R"({"id": "hub", "position": [5, 7]}, {"id": "orb", "position": [60, 40], "rotation": 10, "copies": 3, "arc": 200, "actions": [{"duration": 2, )"
            + action.toStdString() + "}]}");
        const QString code =
            plainJavaScriptSnippet(lastAction(scene)).code
            + "orbRing.pivot = {x: 5, y: -7}; orbRing.update(0.3); const first = orbRing.update(0.5);"
              "orbRing.count = 5; orbRing.radius = 0; console.log(JSON.stringify([first, "
              "orbRing.update(0)]));";
        const QJsonDocument bodies = QJsonDocument::fromJson(outputOf("node", {"-e", code}));
        for (int copy = 0; copy < 3; ++copy) {
            const Placement wanted = Evaluator(scene).placement(scene->firstInstance(1) + copy, 0.8);
            const auto found = [&](const char* key) { return bodies[0][copy][key].toDouble(NAN); };
            COMPARE_NEAR(Vec2(found("x"), -found("y")), wanted.position(), 0.1);
            COMPARE_NEAR(Vec2(found("scale"), found("alpha")), Vec2(wanted.pose().scale.x, wanted.opacity),
                         1e-4);
            QCOMPARE(found("depth") < 0, wanted.depth < 0);
            if (!action.contains("upright"))
                COMPARE_NEAR(std::remainder(toDegrees(found("rotation")) - wanted.pose().rotation, 360), 0,
                             0.1);
        }
        QCOMPARE(bodies[1][4]["x"].toDouble(), 5.0);
        QVERIFY(javaScriptSnippet(lastAction(scene)).code.isEmpty()
                || javaScriptSnippet(lastAction(scene)).remark.contains("first of the ring's 3 copies"));
    }
};

EPICYCLE_SUITE(WebExportTest)

} // namespace
} // namespace epicycle::testing

#include "web_export_test.moc"
