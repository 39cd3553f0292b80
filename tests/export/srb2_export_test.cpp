#include "engine_projects.h"
#include "export/baking/source_text.h"
#include "export/snippets/snippets.h"
#include "export/srb2_game.h"
#include "render/qt_conversions.h"
#include "support/pictures.h"
#include "support/program.h"
#include "support/suite.h"

#include <QRegularExpression>

namespace epicycle::testing {
namespace {

using srb2::ticsPerSecond;

constexpr double exactly = 0.71 / srb2::fracUnit; // Both coordinates round to the same fixed-point number.
constexpr auto placeHub = "place(4000, 0, 0)";

// A lagging chain on a hidden centre, a tracer, a scale, a child of its centre, and a ball that runs only a
// while.
constexpr auto balls =
    R"({"id": "centre", "hidden": true, "position": [20, -30], "actions": [{"type": "moveBy", "offset": [300, 90], "duration": 2, "ease": "quadIn"}]},)"
    R"({"id": "inner", "copies": 3, "arc": 200, "rotation": -280, "look": {"type": "spikeBall"},)"
    R"("actions": [{"type": "spikeBall", "speed": "10*FRACUNIT", "target": "centre", "duration": 2}]},)"
    R"({"id": "outer", "scale": [1.2345, 1.2345], "look": {"type": "circle"},)"
    R"("actions": [{"type": "spikeBall", "speed": -200001, "var1": 1, "tracer": "inner", "duration": 1, "repeat": "forever"}]},)"
    R"({"id": "cart", "actions": [{"type": "moveBy", "offset": [-200, 0], "duration": 2}]},)"
    R"({"id": "carried", "parent": "cart", "look": {"type": "circle"},)"
    R"("actions": [{"type": "spikeBall", "speed": "3*FRACUNIT", "target": "cart", "duration": 2}]},)"
    R"({"id": "late", "position": [50, 50], "look": {"type": "circle"}, "actions": [)"
    R"({"type": "spikeBall", "speed": "7*FRACUNIT", "target": "cart", "lag": false, "start": 0.4, "duration": 1},)"
    R"({"type": "moveBy", "offset": [0, 99], "start": 1.5, "duration": 0.5}]})";

/// By node. Where two would have one name, or a node the hub's, the later is numbered.
QStringList typeNamesOf(const Scene& scene)
{
    Identifiers identifiers;
    identifiers.claim("HUB");
    QStringList names;
    for (const SharedNode& node : scene.project().nodes)
        names << "MT_OUT_" + identifiers.claim(upperSnakeCase(toQt(node->displayName()), {}));
    return names;
}

const Object& objectOf(const Tic& tic, const QStringList& types, const Scene& scene, InstanceIndex instance)
{
    const auto objects = tic.find(types[scene.instances()[instance].node]);
    if (objects == tic.end()
        || objects->size() != scene.graph().instanceCount(scene.instances()[instance].node))
        throw std::runtime_error("the game lacks " + scene.idOf(instance));
    return objects->at(scene.instances()[instance].copy);
}

class Srb2ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_addOn = m_folder.filePath("out.pk3");

    QStringList exportAddOn(const SharedScene& scene, const ExportOptions& options = {}) const
    {
        return linesOf(exportOrThrow({scene, m_folder.path(), exportFormatNamed("srb2"), m_addOn, options}));
    }

    static bool outgrowsAMap(const SharedScene& scene)
    {
        Evaluator evaluator(scene);
        for (int tic = 0; tic <= scene->animation().duration * 35; ++tic) {
            for (InstanceIndex instance = 0; instance < std::ssize(scene->instances()); ++instance) {
                const Pose pose = evaluator.placement(instance, tic / 35.0).pose();
                if (length(pose.position) > 32'000 || length(pose.scale) > 1000)
                    return true;
            }
        }
        return false;
    }

    QStringList entries() const
    {
        return QString(outputOf("unzip", {"-Z1", m_addOn})).split('\n', Qt::SkipEmptyParts);
    }
    QByteArray entry(const QString& path) const { return outputOf("unzip", {"-p", m_addOn, path}); }

    QList<Tic> played(int tics, const QString& setup = placeHub) const
    {
        writeFile(m_folder.filePath("out.lua"), entry("Lua/*"));
        return playedInLua(m_folder.filePath("out.lua"), tics, setup);
    }

    /// Everything seen is within a unit. Unless `mayKeyBalls`, each running ball is the game's own, and
    /// exact.
    void compareWith(const SharedScene& scene, bool mayKeyBalls = false, double from = 0) const
    {
        const Settings& settings = scene->settings();
        const double duration = settings.animation().duration - from;
        const QList<Tic> tics = played(static_cast<int>(framesBefore(duration, ticsPerSecond))
                                           * (settings.animation().loop ? 2 : 1)
                                       - 1);
        const QStringList types = typeNamesOf(*scene);
        Evaluator evaluator(scene);
        double worst = 0;
        for (int tic = 0; tic < tics.size(); ++tic) {
            const double time = from + std::fmod(tic / ticsPerSecond + 1e-9, duration);
            for (InstanceIndex i = 0; i < std::ssize(scene->instances()); ++i) {
                if (scene->nodeOf(i).look.as<shape::None>())
                    continue;
                const Pose pose = evaluator.placement(i, time).pose();
                const Object& object = objectOf(tics[tic], types, *scene, i);
                worst = std::max(worst, distance(object.position, pose.position));
                COMPARE_NEAR(std::remainder(object.rotation - pose.rotation, 360), 0.0, 0.11);
                COMPARE_NEAR(object.scale, std::max(pose.scale.x, 0.01), 0.006);
                const Step* step = scene->circlingStep(i, time);
                const auto* ball = step ? step->action->as<SpikeBall>() : nullptr;
                if (mayKeyBalls || !ball || time < step->action->timing.start || time >= step->end)
                    continue;
                QVERIFY2(object.isMovedByTheAction, scene->idOf(i).c_str());
                COMPARE_NEAR(std::remainder(object.rotation - pose.rotation, 360), 0.0, 1e-7);
                COMPARE_NEAR(object.position, pose.position, exactly);
            }
        }
        qInfo("at worst %.3f units", worst);
        COMPARE_NEAR(worst, 0.0, 1);
    }

private slots:
    void anExampleFollowsTheEditor_data() { addRowForEachExample(); }

    void anExampleFollowsTheEditor()
    {
        QFETCH(const QString, file);
        const SharedScene scene = sceneInFile(file);
        exportAddOn(scene);
        compareWith(scene);
    }

    void randomMotionFollowsTheEditor()
    {
        int compared = 0;
        for (unsigned seed = 1; seed <= 14; ++seed) {
            const SharedScene scene = randomMotion(seed);
            if (outgrowsAMap(scene))
                continue;
            exportAddOn(scene);
            compareWith(scene, true);
            ++compared;
        }
        QCOMPARE_GE(compared, 10);
    }

    void spikeBallsAreTheGamesOwn()
    {
        for (const char* settings : {R"("duration": 2,)", R"("duration": 2, "loop": true,)"}) {
            const SharedScene scene = sceneOf(balls, settings);
            QCOMPARE(exportAddOn(scene), QStringList());
            compareWith(scene);
        }
        const SharedScene scene = sceneOf(balls, R"("duration": 2,)");
        exportAddOn(scene, {.from = 0.6});
        compareWith(scene, false, 0.6);
    }

    // 247 frames are 144.08 tics, which is what Close the loop offers for this ball.
    void aLoopThatClosesInTheEditorClosesInTheGame()
    {
        const SharedScene scene =
            sceneOf(R"({"id": "boss"}, {"id": "ball", "look": {"type": "circle"}, "actions": [)"
                    R"({"type": "spikeBall", "speed": "10*FRACUNIT", "target": "boss", "duration": 5}]})",
                    R"("duration": 4.116666666666666, "loop": true,)");
        QCOMPARE(exportAddOn(scene), QStringList());
        const QList<Tic> tics = played(300);
        for (int tic = 1; tic < tics.size(); ++tic) {
            const double turn =
                tics[tic]["MT_OUT_BALL"][0].rotation - tics[tic - 1]["MT_OUT_BALL"][0].rotation;
            COMPARE_NEAR(std::remainder(turn, 360), -10.0, 0.01);
        }
    }

    void withoutALoopBallsCarryOnAndTheRestStays()
    {
        const SharedScene scene = sceneOf(balls, R"("duration": 2,)");
        exportAddOn(scene);
        const Tic last = played(100).last();
        COMPARE_NEAR(last["MT_OUT_LATE"][0].position, positionOf(scene, "late", 2), 0.25);
        COMPARE_NEAR(std::remainder(last["MT_OUT_INNER"][0].rotation + 280 + 100 * 10, 360), 0.0, 0.01);
    }

    void whatTheActionCannotDoIsKeyedWithAWarning()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "centre"}, {"id": "pulsing", "look": {"type": "circle"}, "actions": [)"
            R"({"type": "spikeBall", "speed": "9*FRACUNIT", "target": "centre", "duration": 4}, {"type": "scaleTo", "scale": [3, 3], "start": 1, "duration": 2}]},)"
            R"({"id": "far", "look": {"type": "rectangle"}, "trail": {"style": "whole"}, "position": [20000, 0],)"
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 3000, "duration": 4}]},)"
            R"({"id": "glow", "look": {"type": "circle", "fillStyle": "radial"}, "actions": [{"type": "rotateBy", "angle": 9e6, "duration": 4}]})");
        const QStringList warnings = exportAddOn(scene);
        QCOMPARE(warnings.size(), 4);
        for (const char* pattern :
             {"^pulsing: .*keyframes", "^far: .*trails", "^far: .*turned", "^glow: .*hard edge"})
            QCOMPARE(warnings.filter(QRegularExpression(pattern)).size(), 1);
        compareWith(scene, true);
        QVERIFY(exportAddOn(sceneOf(balls, R"("duration": 1.51, "loop": true,)"))
                    .join(' ')
                    .contains("52.85 tics"));
    }

    void copiesThatChangePlacesAreWarnedOf()
    {
        const auto warningsOfTurn = [this](const std::string& angle) {
            return exportAddOn(
                       sceneOf(
                           R"({"id": "ring", "position": [100, 0], "copies": 4, "look": {"type": "circle"}, "actions": [)"
                           R"({"type": "rotateAroundBy", "pivot": [0, 0], "duration": 4, "angle": )"
                               + angle + "}]}",
                           R"("duration": 4, "loop": true,)"))
                .filter("change places");
        };
        QCOMPARE(warningsOfTurn("90").filter("jumps by 141 px").size(), 1);
        QCOMPARE(warningsOfTurn("360"), QStringList());
    }

    void theHubPlacesTurnsAndScalesIt()
    {
        const SharedScene scene = sceneOf(balls, R"("duration": 2,)");
        exportAddOn(scene);
        const Tic last =
            played(60, "local hub = place(4000, 1000, -500) hub.angle, hub.scale = 0x40000000, 2*FRACUNIT")
                .last();
        for (const char* id : {"late", "carried"})
            COMPARE_NEAR(objectOf(last, typeNamesOf(*scene), *scene, instanceOf(*scene, id)).position,
                         Vec2(1000, -500) + turn(positionOf(scene, id, 59 / ticsPerSecond), -90) * 2, 1);
    }

    void removingTheHubRemovesTheRest()
    {
        exportAddOn(sceneOf(balls));
        const QList<Tic> tics =
            played(2, "local hub = place(4000, 0, 0) mobjinfo.X = {spawnstate = 0, flags = 0} P_SpawnMobj(0, "
                      "0, 0, 'X') "
                      "addHook('MobjThinker', function() hub.valid = hub.epicycle_tic == 0 end, 'X')");
        QCOMPARE(tics[0]["MT_OUT_INNER"].size(), 3);
        QCOMPARE(tics[1].keys(), QStringList{"X"});
    }

    void theArchiveHasTheLayoutThatTheGameReads()
    {
        QImage book(80, 6, QImage::Format_RGB32);
        book.fill(Qt::green);
        QVERIFY(book.save(m_folder.filePath("book.png")));
        const SharedScene scene = sceneOf(
            R"({"id": "a", "look": {"type": "circle", "radius": 10, "fill": "\u0023ff000080"}},)"
            R"({"id": "b", "look": {"type": "circle", "radius": 10, "fill": "\u0023ff000080"}, "actions": [{"type": "fadeTo", "opacity": 0, "duration": 1}]},)"
            R"({"id": "book", "look": {"type": "image", "source": "book.png", "frames": 40, "frameRate": 35, "anchor": [0, 1]}})");
        exportAddOn(scene, {.srb2 = Srb2AddOn{.prefix = "orbt"}});
        outputOf("unzip", {"-t", m_addOn});
        const QStringList paths = entries();
        QCOMPARE(paths.size(), 1 + 1 + 40);
        QCOMPARE(paths.first(3), QStringList({"Lua/ORBT.lua", "Sprites/ORBTA0.png", "Sprites/ORBTB0.png"}));
        QCOMPARE(paths.filter(QRegularExpression("^Sprites/O\\d\\w\\w[A-E]0.png$")).size(), 5);

        const QByteArray png = entry("Sprites/ORBTA0.png");
        const QImage sprite = QImage::fromData(png);
        QCOMPARE(sprite.size(), QSize(20, 20));
        QCOMPARE(sprite.pixelColor(10, 10), QColor(Qt::red));
        QCOMPARE(sprite.pixelColor(1, 1).alpha(), 0);
        // The origin is (10, 20), and the checksum is zlib's.
        QCOMPARE(png.mid(33, 20).toHex(' '), "00 00 00 08 67 72 41 62 00 00 00 0a 00 00 00 14 d2 d6 a1 ba");

        const QList<Tic> tics = played(40);
        QCOMPARE(tics[0]["MT_ORBT_B"][0].frame, "ORBT:0:5");
        QCOMPARE(tics[39]["MT_ORBT_B"][0].frame, "-");
        QCOMPARE(tics[7]["MT_ORBT_BOOK"][0].frame, "ORBT:8:0");
        QCOMPARE(tics[39]["MT_ORBT_BOOK"][0].frame, paths.last().mid(8, 4) + ":4:0");

        const QByteArray before = readFile(m_addOn);
        exportAddOn(scene, {.srb2 = Srb2AddOn{.prefix = "orbt"}});
        QCOMPARE(readFile(m_addOn), before);
    }

    void aKeyedTintBecomesSprites()
    {
        QImage white(8, 8, QImage::Format_RGB32);
        white.fill(Qt::white);
        QVERIFY(white.save(m_folder.filePath("white.png")));
        exportAddOn(
            sceneOf(
                R"({"id": "a", "look": {"type": "image", "source": "white.png"}, "actions": [)"
                R"({"type": "animate", "property": "look.tint", "keys": [[0, "\u0023ffffff", "hold"], [1, "\u0023ff0000"]], "duration": 1}]})"),
            {.srb2 = Srb2AddOn{.prefix = "orbt"}});
        const QList<Tic> tics = played(40);
        QVERIFY(tics[30]["MT_ORBT_A"][0].frame == "ORBT:0:0" && tics[39]["MT_ORBT_A"][0].frame == "ORBT:1:0");
        QCOMPARE(QImage::fromData(entry("Sprites/ORBTB0.png")).pixelColor(4, 4), QColor(Qt::red));
    }

    void theCommandTakesItsOptions()
    {
        const QStringList command{"export", firstReleaseSample("boss-with-a-mace"), "-o", m_addOn};
        QCOMPARE(runProgram(command).status, 0);
        const Tic tic = played(1).last();
        QVERIFY(tic["MT_OUT_INNER_RING"][0].hurts && tic["MT_OUT_MACE"][0].hurts
                && !tic["MT_OUT_BOSS"][0].hurts);

        QCOMPARE(
            runProgram(command + QStringList{"--prefix", "MyBoss", "--thing", "3500", "--harmless"}).status,
            0);
        QVERIFY(!played(1, "place(3500, 0, 0)").last()["MT_MYBOSS_MACE"].at(0).hurts);
        QVERIFY(runProgram(command + QStringList{"--thing", "521"}).errors.contains("thing 521 of its own"));
    }

    void theProjectHoldsTheOptionsUnlessTheCommandGivesOthers()
    {
        const QString project = m_folder.filePath("a.epicycle");
        const std::string ball = R"({"id": "ball", "look": {"type": "spikeBall"}})";
        writeFile(
            project,
            projectText(ball, R"("srb2": {"prefix": "my_mod", "thing": 3100, "harmless": true},)").c_str());
        QCOMPARE(runProgram({"export", project, "-o", m_addOn}).status, 0);
        QVERIFY(!played(1, "place(3100, 0, 0)").last()["MT_MY_MOD_BALL"].at(0).hurts);
        QCOMPARE(runProgram({"export", project, "-o", m_addOn, "--thing", "3200"}).status, 0);
        QCOMPARE(played(1, "place(3200, 0, 0)").last()["MT_MY_MOD_BALL"].size(), 1);

        writeFile(project, projectText(ball, R"("srb2": {"prefix": "a b"},)").c_str());
        QVERIFY(runProgram({"export", project, "-o", m_addOn}).errors.contains("srb2.prefix"));
    }

    void theSummaryCountsTheTicsThatTheGamePlays()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a"}, {"id": "b", "look": {"type": "circle"}, "actions": [{"type": "spikeBall", "speed": "10*FU", "target": "a", "duration": 5}]})",
            R"("loop": true, "duration": 4.14,)");
        const ExportRequest request{scene, {}, exportFormatNamed("srb2")};
        QVERIFY(request.format->describe(request).first().startsWith("144 tics"));
        QCOMPARE(exportAddOn(scene).filter("so in the game it takes 144").size(), 1);
    }

    void namesStayText()
    {
        exportAddOn(sceneOfAwkwardNames());
        const Tic tic = played(1).last();
        QCOMPARE(tic.size(), awkwardNames().size() + 1);
        QCOMPARE(tic["MT_OUT_HUB_2"].at(0).position, Vec2(100, 0));
    }

    void whatAMapCannotHoldIsRefused()
    {
        for (const char* node : {R"({"id": "it", "position": [40000, 0], "look": {"type": "circle"}})",
                                 R"({"id": "it", "look": {"type": "circle", "radius": 3000}})"}) {
            const ExportResult result =
                runExport({sceneOf(node), {}, exportFormatNamed("srb2"), m_addOn}, {}, false);
            QVERIFY(result.outcome == ExportResult::Outcome::Failed);
            QCOMPARE(result.problems.back().location.node, "it");
        }
    }

    void copiedLuaMovesAsTheBallDoes()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "centre"}, {"id": "ball", "copies": 3, "rotation": 100, "scale": [1.5, 1.5], "actions": [)"
            R"({"type": "spikeBall", "speed": "-7 * FU", "var1": 2, "tracer": "centre", "duration": 1}]})");
        writeFile(m_folder.filePath("ball.lua"), luaSnippet({scene, 1, 0}).code.toUtf8());
        const QList<Tic> tics =
            playedInLua(m_folder.filePath("ball.lua"), 35,
                        "mobjinfo.X = {spawnstate = 0, flags = 0} spawnBall(P_SpawnMobj(0, 0, 0, 'X'))");
        for (int copy = 0; copy < 3; ++copy)
            COMPARE_NEAR(tics[34]["MT_ORBITING_BALL"].at(copy).position,
                         Evaluator(scene).placement(1 + copy, 34 / ticsPerSecond).position(), exactly);

        const Snippet soc = socSnippet({scene, 1, 0});
        for (const char* line :
             {"\nSpeed = -7*FRACUNIT\n", "\nAction = A_FindTracer\n", "\nVar1 = 2\n", "facing 260 degrees"})
            QVERIFY2(soc.code.contains(line), line);
        QVERIFY(soc.remark.contains("one ball"));
    }
};

EPICYCLE_SUITE(Srb2ExportTest)

} // namespace
} // namespace epicycle::testing

#include "srb2_export_test.moc"
