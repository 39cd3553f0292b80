#include "export/cocos_engine.h"
#include "export/engine_projects.h"
#include "export/srb2_game.h"
#include "support/pictures.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

QJsonObject jsonIn(const QString& file)
{
    return QJsonDocument::fromJson(readFile(file)).object();
}

QString frameOf(const char* animation, int frame)
{
    return QString::asprintf("boss_%s_%05d.png", animation, frame);
}

class AnimationsExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ExportRequest requestFor(const char* formatName, const ExportOptions& options = {},
                             const char* animation = "idle") const
    {
        const ExportFormat* format = exportFormatNamed(formatName);
        return {inAnimation(sceneInFile(bossFile), animation),
                {},
                format,
                m_folder.filePath(QStringLiteral("boss.") + format->ending),
                options};
    }

private slots:
    void phaserPlaysEachAnimationOfASheetByName()
    {
        const ExportOptions options{.transparent = true, .sheet = {.padding = 3, .extrusion = 2}};
        const ExportRequest request = requestFor("sheet", options);
        QCOMPARE(linesOf(exportOrThrow(request)), QStringList());
        const QJsonArray played =
            playedInPhaser(request.output, {400, 300}, 200, {"idle,idle/loop", "attack", "death"});
        for (int step = 0; step < 200; ++step) {
            QCOMPARE(played[0]["frames"][step].toString(),
                     frameOf("idle", step < 30 ? step : 30 + (step - 30) % 60));
            QCOMPARE(played[1]["frames"][step].toString(), frameOf("attack", std::min(step, 60)));
        }
        for (int i = 0; const char* name : {"idle", "attack", "death"}) {
            QCOMPARE(played[i]["isPlaying"].toBool(), i == 0);
            QCOMPARE(mismatchOf(name, renderedFrame(requestFor("sheet", options, name), 20),
                                QImage(request.output + QString::asprintf(".%d.png", i++))),
                     "");
        }
        const QJsonValue events = jsonIn(m_folder.filePath("boss.json"))["events"];
        QCOMPARE(events["attack"].toArray(),
                 (QJsonArray{QJsonObject{{"name", "hit"}, {"time", 1}, {"frame", 30}}}));
        QCOMPARE(events["idle/loop"].toArray(),
                 (QJsonArray{QJsonObject{{"name", "hum"}, {"time", 1}, {"frame", 30}}}));
    }

    void aGridHasItsColumnsAndEachAnimationBeginsARow()
    {
        exportOrThrow(requestFor(
            "grid", {.fps = 5, .scale = 0.1, .sheet = {.padding = 3, .extrusion = 2, .columns = 4}}));
        const QJsonValue frames = jsonIn(m_folder.filePath("boss.json"))["frames"];
        QCOMPARE(frames[frameOf("attack", 1)]["frame"].toObject(),
                 (QJsonObject{{"x", 2 + 47}, {"y", 2 + 4 * 37}, {"w", 40}, {"h", 30}}));
        const QImage sheet(m_folder.filePath("boss.png"));
        QCOMPARE(sheet.size(), QSize(4 * 47 - 3, 9 * 37 - 3));
        QCOMPARE(sheet.pixelColor(43, 33), QColor(0x09, 0x0c, 0x18));
        QCOMPARE(sheet.pixelColor(44, 10).alpha(), 0);
    }

    void aProjectWithoutTheListKeepsItsNames()
    {
        ExportRequest request = requestFor("sheet", {.fps = 1, .scale = 0.1});
        request.scene = sceneOf("", R"("duration": 2, "markers": [{"time": 2, "name": "end"}], )");
        exportOrThrow(request);
        const QJsonObject atlas = jsonIn(m_folder.filePath("boss.json"));
        QCOMPARE(atlas["animations"].toObject(),
                 (QJsonObject{{"boss", QJsonArray{"boss_00000.png", "boss_00001.png"}}}));
        QCOMPARE(atlas["events"]["boss"][0]["frame"].toInt(), 1);
    }

    void chromiumShowsAnSvgsIntroOnceAndItsLoopTwice()
    {
        const ExportRequest request = requestFor("svg");
        QCOMPARE(linesOf(exportOrThrow(request)),
                 QStringList{": Animated SVG cannot carry events, so the markers are left out"});
        const QList<std::pair<int, int>> frames{{0, 0},   {12, 12}, {29, 29},  {31, 31},  {70, 70},
                                                {89, 89}, {91, 31}, {102, 42}, {149, 89}, {155, 35}};
        QList<double> moments;
        for (const auto& [played, shown] : frames)
            moments << played / 30.0;
        const QList<QImage> pictures = shownByChromium(request, moments);
        for (int i = 0; i < frames.size(); ++i)
            QCOMPARE(mismatchOf("intro " + textOf(moments[i]), renderedFrame(request, frames[i].second),
                                pictures[i]),
                     "");
    }

    void lottieHasTheMarkersAndTheSegments()
    {
        const ExportRequest request = requestFor("lottie");
        QCOMPARE(linesOf(exportOrThrow(request)), QStringList());
        QStringList markers;
        for (const QJsonValue marker : jsonIn(request.output)["markers"].toArray())
            markers << marker["cm"].toString() + ' ' + textOf(marker["tm"].toDouble()) + ' '
                           + textOf(marker["dr"].toDouble());
        QCOMPARE(markers, QStringList({"intro 0 30", "loop 30 60", "roar 15 0", "hum 60 0"}));
        QCOMPARE(mismatchOf("segments", renderedFrame(request, 40), shownByChromium(request, {40}).first()),
                 "");
    }

    void aFormatWithoutIntrosSaysSoAndTakesEitherPart()
    {
        const QString gif = m_folder.filePath("part.gif");
        const QStringList command{"export", bossFile, "-o", gif, "--scale", "0.1", "--fps", "5"};
        QVERIFY(runProgram(command).errors.contains("cannot play an intro once"));
        // The intro rests on its final pose.
        for (const auto& [part, frames] : {std::pair{"intro", 6}, {"loop", 10}}) {
            QVERIFY(!runProgram(command + QStringList{"--part", part}).errors.contains("intro"));
            QCOMPARE(decodedByFfmpeg(gif, {40, 30}).size(), frames);
            QCOMPARE(readFile(gif).contains("NETSCAPE"), frames == 10);
        }
    }

    void onlyTheChosenNodesShowAndThePictureIsTrimmedToThem()
    {
        const QString folder = m_folder.filePath("frames");
        QCOMPARE(runProgram({"export", bossFile, "-o", folder, "--format", "png", "--animation", "attack",
                             "--fps", "1", "--only", "boss", "--trim", "--transparent"})
                     .status,
                 0);
        const QImage picture(folder + "/frame_00001.png");
        QCOMPARE(picture.size(), QSize(60 + 40 + 2, 60 + 2));
        QCOMPARE(picture.pixelColor(71, 31), QColor(0xd8, 0x42, 0x5c));
        QCOMPARE(picture.pixelColor(20, 31).alpha(), 0);

        ExportRequest request = requestFor("svg", {.crop = QRect(150, 100, 200, 90)}, "attack");
        request.scene = request.scene->showingOnly(std::array{1});
        exportOrThrow(request);
        QCOMPARE(
            mismatchOf("cropped", renderedFrame(request, 14), shownByChromium(request, {14 / 30.0}).first()),
            "");
    }

    void cocosGetsEachEventOnceAPass_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("expected");
        QTest::newRow("once") << "named('attack')" << "hit";
        QTest::newRow("three times") << "named('attack').repeat(3)" << "hit hit hit";
        QTest::newRow("for ever") << "named('attack').repeatForever()" << "hit hit hit hit hit hit";
        QTest::newRow("in RepeatForever") << "cc.repeatForever(named('attack'))" << "hit hit hit hit hit hit";
        QTest::newRow("overshooting") << "named('attack').easing(cc.easeElasticOut(0.3))" << "hit";
        QTest::newRow("intro") << "named('idle').repeatForever()" << "roar hum hum hum hum hum";
        QTest::newRow("intro in RepeatForever")
            << "cc.repeatForever(named('idle').clone())" << "roar hum hum hum hum hum";
        QTest::newRow("silenced from its callback")
            << "(function (a) { return a.onEvent(function (name) { cc.log(name); a.onEvent(null); }); "
               "})(named('idle').repeatForever())"
            << "roar";
        QTest::newRow("reversed") << "named('idle').reverse()" << "hum roar";
        QTest::newRow("in a sequence") << "cc.sequence(named('idle'), named('attack'))" << "roar hum hit";
    }

    void cocosGetsEachEventOnceAPass()
    {
        QFETCH(const QString, action);
        const ExportRequest request = requestFor("cocos2d-js");
        exportOrThrow(request);
        const QString code =
            "function named(name) { return epicycle.createBossNamed(name).onEvent(cc.log); } stage.runAction("
            + action + ");";
        // They land on an event and on the seam, and one is longer than two passes.
        const QList<double> steps{0.3, 0.7, 0, 0.013, 0.987, 0.9, 0.4, 4.9, 0.016, 1.2, 0.05, 1.9, 0.1};
        QTEST(runInCocos({request.output}, {{request.scene, code, steps}})[0].log.join(' '), "expected");
    }

    void cocosRepeatsOnlyTheLoopAndLeavesNothingOfAnotherAnimation()
    {
        const ExportRequest request = requestFor("cocos2d-js");
        exportOrThrow(request);
        const auto outcomes = runInCocos(
            {request.output},
            {{request.scene, "stage.runAction(cc.repeatForever(epicycle.createBoss()));", {2.9, 0.3, 2.1}},
             {request.scene,
              "stage.runAction(cc.sequence(epicycle.createBossNamed('death'), "
              "epicycle.createBossNamed('attack')));",
              {0.9, 0.6}}});
        COMPARE_NEAR(gapBetween(outcomes[0].seen(2, "/shield").transform,
                                poseOf(request.scene, "shield\0430", 1.3).transform()),
                     0.0, 0.25);
        COMPARE_NEAR(outcomes[0].seen(2, "/boss").transform.xAxis.x, 1.0, 0.01);
        const SharedScene attack = inAnimation(request.scene, "attack");
        COMPARE_NEAR(gapBetween(outcomes[1].seen(1, "/shield").transform,
                                poseOf(attack, "shield\0430", 0.5).transform()),
                     0.0, 0.25);
        QCOMPARE(outcomes[1].seen(1, "/boss").opacity, 1.0);
    }

    void cocosStillMovesTheParentOfAChosenNode()
    {
        ExportRequest request = requestFor("cocos2d-js");
        const SharedScene scene = sceneOf(
            R"({"id": "a", "actions": [{"type": "moveBy", "offset": [40, 0], "duration": 4}]}, {"id": "b", "parent": "a"}, {"id": "c", "position": [5, 5]})");
        request.scene = scene->showingOnly(std::array{1});
        exportOrThrow(request);
        const CocosOutcome outcome =
            runInCocos({request.output}, {{scene, "stage.runAction(epicycle.createBoss());", {1}}})[0];
        COMPARE_NEAR(outcome.seen(0, "/a/b").transform.origin, Vec2(10, 0), 0.25);
        QVERIFY(!readFile(request.output).contains("name: \"c\""));
    }

    void theCocosHeaderPlaysEachWithItsEvents()
    {
        const QStringList lines = QString(outputOf(COCOS_GAME, {})).split('\n');
        QCOMPARE(lines.first(3),
                 QStringList({"roar hum hum hum hum hum", "hit hit hit hit hit hit", "hum roar"}));
        const QStringList place = lines[3].split(' ');
        COMPARE_NEAR(Vec2(place[0].toDouble(), place[1].toDouble()),
                     positionOf(sceneInFile(bossFile), "shield\0430", 1.466), 0.25);
    }

    void srb2PlaysEachByNameAndCallsItsHook()
    {
        const ExportRequest request = requestFor("srb2");
        exportOrThrow(request);
        writeFile(m_folder.filePath("boss.lua"), outputOf("unzip", {"-p", request.output, "Lua/*"}));
        QStringList said;
        const QList<Tic> tics = playedInLua(m_folder.filePath("boss.lua"), 300,
                                            "local hums = 0 place(4000, 0, 0) BOSS_OnEvent(function(hub, "
                                            "event, animation) say(animation .. ' ' .. event) "
                                            "if event == 'hum' then hums = hums + 1 end if hums == 2 then "
                                            "hums = 3 BOSS_Play(hub, 'attack', 'death') end end)",
                                            &said);
        QCOMPARE(said, QStringList({"18 idle roar", "70 idle hum", "140 idle hum", "176 attack hit"}));
        const auto expected = [&](const char* animation, int tic) {
            return positionOf(inAnimation(request.scene, animation), "shield\0431", tic / 35.0);
        };
        COMPARE_NEAR(tics[110]["MT_BOSS_SHIELD"].at(1).position, expected("idle", 40), 0.5);
        QCOMPARE(tics[150]["MT_BOSS_SHIELD"].size(), 3);
        COMPARE_NEAR(tics[150]["MT_BOSS_SHIELD"].at(1).position, expected("attack", 9), 0.5);
        QVERIFY(!tics[220].contains("MT_BOSS_SHIELD")
                && tics[220]["MT_BOSS_SHIELD_2"].at(1).isMovedByTheAction);
        COMPARE_NEAR(tics[220]["MT_BOSS_SHIELD_2"].at(1).position, expected("death", 9), 1e-4);
    }

    void srb2EndsALapBeforeItBeginsTheNext()
    {
        ExportRequest request = requestFor("srb2");
        request.scene = sceneOf(
            R"({"id": "a", "look": {"type": "circle"}})",
            R"("animations": [{"name": "x", "duration": 0.5, "loop": true, "markers": [{"time": 0, "name": "in"}, {"time": 0.5, "name": "out"}]}], )");
        exportOrThrow(request);
        writeFile(m_folder.filePath("boss.lua"), outputOf("unzip", {"-p", request.output, "Lua/*"}));
        QStringList said;
        playedInLua(m_folder.filePath("boss.lua"), 40,
                    "place(4000, 0, 0) BOSS_OnEvent(function(_, event) say(event) end)", &said);
        QCOMPARE(said.mid(1), QStringList({"18 out", "18 in", "35 out", "35 in"}));
    }

    void aBallInSrb2KeepsToALoopAfterAnIntro()
    {
        ExportRequest request = requestFor("srb2");
        request.scene = sceneOf(
            R"({"id": "a"}, {"id": "b", "look": {"type": "circle"}, "actions": [{"type": "spikeBall", "speed": "7*FU", "target": "a", "duration": 2}]})",
            R"("animations": [{"name": "x", "duration": 2, "loop": true, "loopFrom": 1, "markers": [{"time": 1, "name": "in"}, {"time": 2, "name": "out"}]}], )");
        exportOrThrow(request);
        writeFile(m_folder.filePath("boss.lua"), outputOf("unzip", {"-p", request.output, "Lua/*"}));
        QStringList said;
        const QList<Tic> tics =
            playedInLua(m_folder.filePath("boss.lua"), 110,
                        "place(4000, 0, 0) BOSS_OnEvent(function(_, event) say(event) end)", &said);
        QCOMPARE(said, QStringList({"35 in", "70 out", "70 in", "105 out", "105 in"}));
        COMPARE_NEAR(tics[109]["MT_BOSS_B"].at(0).position, positionOf(request.scene, "b", 39 / 35.0), 1e-4);
    }
};

EPICYCLE_SUITE(AnimationsExportTest)

} // namespace
} // namespace epicycle::testing

#include "animations_export_test.moc"
