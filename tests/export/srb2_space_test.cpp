#include "export/srb2_game.h"
#include "format/project_reader.h"
#include "motion/analysis/seam.h"
#include "support/pictures.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

// A ring above another, on a boss that rises, and a tilted orbit with a child.
constexpr auto levels =
    R"({"id": "boss", "height": 10, "look": {"type": "spikeBall"}, "actions": [{"type": "animate", "property": "height", "keys": [[0, 10], [2, 50]], "duration": 2}]},)"
    R"({"id": "ball", "copies": 2, "height": 5, "vary": [{"property": "height", "step": 30}], "look": {"type": "spikeBall"},)"
    R"("actions": [{"type": "spikeBall", "speed": "10*FRACUNIT", "target": "boss", "duration": 2}]},)"
    R"({"id": "moon", "look": {"type": "circle"}, "actions": [{"type": "orbit", "pivot": "boss", "radius": 100, "angle": 360, "tilt": 90, "duration": 4}]},)"
    R"({"id": "flag", "parent": "moon", "height": 1, "look": {"type": "circle"}})";

constexpr auto mace =
    R"({"id": "mace", "position": [120, 0], "look": {"type": "rectangle", "width": 20, "height": 30}, "height": 7, "link": {"style": "chain", "width": 10, "beads": 2},)"
    R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}]})";

class Srb2SpaceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_lua = m_folder.filePath("out.lua");

    QList<Tic> played(const SharedScene& scene, const QString& setup = "place(4000, 0, 0)") const
    {
        const QString addOn = m_folder.filePath("out.pk3");
        exportOrThrow({scene, {}, exportFormatFor(addOn), addOn});
        writeFile(m_lua, outputOf("unzip", {"-p", addOn, "Lua/*"}));
        return playedInLua(m_lua, 36, setup);
    }

private slots:
    void sampleGivesEachBodysZ()
    {
        writeFile(m_folder.filePath("levels.epicycle"), QByteArray::fromStdString(projectText(levels)));
        const QStringList rows =
            runProgram({"sample", m_folder.filePath("levels.epicycle"), "--time", "1", "--height"})
                .output.trimmed()
                .split('\n');
        QStringList last;
        for (const QString& row : rows)
            last << row.section(',', -1);
        QCOMPARE(last, QStringList({"z", "30", "35", "65", "130", "131"}));
        QVERIFY(runProgram({"sample", m_folder.filePath("levels.epicycle"), "--time", "1"})
                    .output.section('\n', 0, 0)
                    .endsWith(",opacity"));
    }

    void heightCountsInASeam()
    {
        const auto misses = SeamFinder(sceneOf(levels, R"("duration": 4, "loop": true,)")).misses();
        QCOMPARE(misses.at(0).description(), "ends 40 px from its start");
    }

    void objectsHaveTheirZAndBallsAreStillTheGames()
    {
        const Tic tic = played(sceneOf(levels)).at(35);
        const std::array objects{tic["MT_OUT_BOSS"][0], tic["MT_OUT_BALL"][0], tic["MT_OUT_BALL"][1],
                                 tic["MT_OUT_MOON"][0], tic["MT_OUT_FLAG"][0]};
        for (std::size_t i = 0; const double z : {30, 35, 65, 130, 131}) {
            COMPARE_NEAR(objects.at(i).z, z, 0.25);
            ++i;
        }
        QVERIFY(objects[1].isMovedByTheAction && objects[2].isMovedByTheAction);
    }

    void anUprightMaceSwingsItsChainThroughZ()
    {
        const Tic tic = played(sceneOf(mace, R"("srb2": {"plane": "upright"},)")).at(35);
        const Object head = tic["MT_OUT_MACE"].at(0);
        // Each stands on its picture's lower edge.
        COMPARE_NEAR(head.position, Vec2(0, -7), 0.25);
        COMPARE_NEAR(head.z, -120 - 15, 0.25);
        COMPARE_NEAR(std::remainder(head.roll - 90, 360), 0, 0.5);
        QCOMPARE(tic["MT_OUT_MACE_CHAIN"].size(), 2);
        COMPARE_NEAR(tic["MT_OUT_MACE_CHAIN"][1].z, -80 - 5, 0.25);
        COMPARE_NEAR(tic["MT_OUT_MACE_CHAIN"][1].position, Vec2(0, -7.0 * 2 / 3), 0.25);
        COMPARE_NEAR(played(sceneOf(mace)).at(35)["MT_OUT_MACE_CHAIN"][0].position, Vec2(0, -40), 0.25);
    }

    void aChainStaysOnABallThatCirclesOn()
    {
        const Tic tic =
            played(
                sceneOf(
                    R"({"id": "hub"}, {"id": "ball", "look": {"type": "circle"}, "link": {"style": "chain", "beads": 1},)"
                    R"("actions": [{"type": "spikeBall", "speed": "10*FRACUNIT", "target": "hub", "duration": 0.4}]})",
                    R"("duration": 0.4,)"))
                .at(35);
        COMPARE_NEAR(tic["MT_OUT_BALL_CHAIN"].at(0).position, tic["MT_OUT_BALL"].at(0).position / 2, 0.01);
    }

    void itRidesOnAnObjectUntilThatDies()
    {
        const QList<Tic> tics = played(sceneOf(levels, R"("srb2": {"rider": "mt_player"},)"),
                                       "local player = P_SpawnMobj(0, 0, 0, MT_PLAYER) local tic = 0 "
                                       "states[0].action = function(mo) if mo == player then tic = tic + 1 "
                                       "mo.x = tic * FRACUNIT mo.health = 30 - tic end end");
        const Object boss = tics[20]["MT_OUT_BOSS"].at(0);
        COMPARE_NEAR(boss.position, tics[20]["MT_PLAYER"].at(0).position, 0);
        COMPARE_NEAR(boss.z, 24 + 10 + 20 * 20 / 35.0, 0.25);
        QVERIFY(!boss.hurts);
        QCOMPARE(tics[35].keys(), QStringList("MT_PLAYER"));
    }

    void eachNodeHurtsOrNotAndMayHaveTheGamesSprite()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "hurts": "always", "gameSprite": "spikc", "look": {"type": "circle"}},)"
            R"({"id": "b", "hurts": "never", "look": {"type": "spikeBall"}}, {"id": "c", "look": {"type": "spikeBall"}})");
        const Tic tic = played(scene).at(1);
        QVERIFY(tic["MT_OUT_A"][0].hurts && !tic["MT_OUT_B"][0].hurts && tic["MT_OUT_C"][0].hurts);
        QCOMPARE(tic["MT_OUT_A"][0].frame, "SPIK:2:0");
        QVERIFY(readFile(m_lua).contains("--$Sprite " + tic["MT_OUT_B"][0].frame.left(4).toLatin1() + "A0"));
        QVERIFY(!readProject(projectText("", R"("srb2": {"rider": "MT_X end"},)")).scene);
        QVERIFY(!readProject(projectText(R"({"id": "a", "gameSprite": "A, b"})")).scene);
    }

    void aRiderIsSparedAndCanLoseItsHubAndGetItBack()
    {
        const QString addOn = m_folder.filePath("out.pk3");
        const SharedScene scene = sceneOf(
            R"({"id": "a", "hurts": "always", "look": {"type": "circle"}})",
            R"("srb2": {"rider": "MT_PLAYER"}, "animations": [{"name": "idle", "duration": 0.2, "loop": true, "markers": [{"time": 0, "name": "hum"}]},)"
            R"({"name": "burst", "duration": 0.2, "loop": true, "markers": [{"time": 0, "name": "blast"}]}],)");
        exportOrThrow({scene, {}, exportFormatFor(addOn), addOn});
        writeFile(m_lua, outputOf("unzip", {"-p", addOn, "Lua/*"}));
        QStringList said;
        const QList<Tic> tics =
            playedInLua(m_lua, 20,
                        "local player, tic = P_SpawnMobj(0, 0, 0, MT_PLAYER), 0 "
                        "OUT_OnEvent(function(hub, event) local part = hub.epicycle_parts[1] "
                        "say(event .. ' ' .. tostring(wouldHurt(part, hub.epicycle_rider)) .. ' ' .. "
                        "tostring(wouldHurt(part, {}))) end) "
                        "states[0].action = function(mo) if mo == player then tic = tic + 1 "
                        "if tic == 3 then OUT_Stop(player) elseif tic == 10 then OUT_Play(player, 'burst', "
                        "'idle') end end end",
                        &said);
        QCOMPARE(said, QStringList({"0 hum false true", "9 blast false true", "16 hum false true"}));
        QCOMPARE(tics[6].keys(), QStringList("MT_PLAYER"));
        QCOMPARE(tics[12]["MT_OUT_A"].size(), 1);
    }

    void aChainThatKeysWidenFromNothingIsSeen()
    {
        const Tic tic =
            played(
                sceneOf(
                    R"({"id": "a", "position": [120, 0], "look": {"type": "circle"}, "link": {"style": "chain", "width": 0, "beads": 1},)"
                    R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}, {"type": "animate", "property": "link.width", "keys": [[0, 12]], "duration": 4}]})"))
                .at(5);
        const Object bead = tic["MT_OUT_A_CHAIN"].at(0);
        QVERIFY(bead.frame.endsWith(":0"));
        COMPARE_NEAR(bead.scale, 1.0, 0.01);
    }
};

EPICYCLE_SUITE(Srb2SpaceTest)

} // namespace
} // namespace epicycle::testing

#include "srb2_space_test.moc"
