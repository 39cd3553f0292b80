#include "format/project_writer.h"
#include "support/driver.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

QStringList tabsIn(Driver& ui)
{
    return ui.editor().animations()->names();
}

void name(Driver& ui, const QString& text)
{
    QTRY_VERIFY(!ui.findAll("Animation name").isEmpty());
    ui.enter("Animation name", text);
}

void open(Driver& ui, const QString& animation)
{
    ui.click("tab:" + animation);
    QTRY_COMPARE(ui.document().animation().name, animation.toStdString());
}

void openBoss(Driver& ui)
{
    ui.document().reset(sceneInFile(bossFile));
    ui.settle();
}

class AnimationTabsTest : public QObject {
    Q_OBJECT

private slots:
    void typingIsEnteredBeforeAShortcutOpensAnotherAnimation()
    {
        Driver ui;
        openBoss(ui);
        ui.click("Duration");
        ui.keys("Ctrl+A");
        ui.type("5");
        ui.keys("Ctrl+PgDown");
        ui.keys("Return");
        QCOMPARE(ui.document().animation().name, "attack");
        QCOMPARE(ui.document().settings().animations[0].duration, 5.0);
        QCOMPARE(ui.document().animation().duration, 2.0);
    }

    void aBossGetsThreeAnimationsAndAnEvent()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("boss.epicycle");
        const NodeId boss = "circle";
        const NodeId shield = "circle-2";
        std::string saved;
        {
            Driver ui;
            QVERIFY(ui.findAll("animationTabs").isEmpty());
            for (const Vec2 position : {Vec2{0, 0}, Vec2{150, 0}}) {
                ui.click("Circle");
                ui.click(ui.onStage(position));
            }
            ui.click("Orbit");
            ui.click(ui.onNode(boss));
            ui.menu({"Animation", "Rename this animation…"});
            name(ui, "idle");

            ui.menu({"addAnimation", "Duplicate this animation"});
            name(ui, "attack");
            ui.keys("Esc");
            ui.enter("Duration", "2");
            ui.click("Loops");
            QCOMPARE(ui.textOf("lastChange"), "Changed only in “attack”");
            ui.scrubTo(1);
            ui.keys("M");
            ui.doubleClick(ui.onRuler(1, 28) + QPoint(8, 0));
            ui.enter("Marker name", "hit");

            ui.menu({"addAnimation", "New empty animation"});
            name(ui, "death");
            QCOMPARE(ui.findAll("clip").size(), 0);
            ui.click(ui.onNode(boss));
            ui.menu({"Presets", "Pop out"});
            ui.enter("Name", "Boss");
            QCOMPARE(ui.textOf("lastChange"), "Changed in every animation");

            ui.keys("Ctrl+S");
            ui.chooseFile(file);
            QTRY_COMPARE(ui.textOf("documentName"), "boss.epicycle");
            saved = writeProject(ui.document().scene()->project());
        }
        Driver ui(Driver::Memory::Keep);
        ui.menu({"File", "Open Recent", "boss.epicycle"});
        QCOMPARE(writeProject(ui.document().scene()->project()), saved);
        QCOMPARE(tabsIn(ui), QStringList({"idle", "attack", "death"}));
        ui.scrubTo(1);
        COMPARE_NEAR(ui.pose(shield).position, Vec2(0, -150), 2);
        open(ui, "attack");
        QCOMPARE(ui.document().animation().markers, (std::vector<Marker>{{1, "hit"}}));
        ui.scrubTo(1);
        COMPARE_NEAR(ui.pose(shield).position, Vec2(-150, 0), 2);
        QTRY_COMPARE(ui.textOf("loopStatus"), "Plays once");
        open(ui, "death");
        ui.keys("End");
        QCOMPARE(ui.pose(boss).scale.x, 0.0);
        QVERIFY(!ui.document().isModified());

        ui.keys("Ctrl+E");
        ui.menu({"export.format", "Sprite sheet"});
        QCOMPARE(ui.textOf("export.animation"), "All animations");
        ui.enter("export.fps", "15");
        ui.enter("export.scale", "25");
        ui.click("exportProceed");
        ui.chooseFile(folder.filePath("boss.png"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.editor().exportTask()->stage(), ExportTask::Written, 60'000);
        const QJsonArray played = playedInPhaser(folder.filePath("boss.png"), {320, 180}, 21, tabsIn(ui));
        for (int i = 0; i < 3; ++i)
            QCOMPARE(played[i]["frames"][20].toString(), "boss_" + tabsIn(ui)[i] + "_00020.png");
    }

    void tabsMoveRenameAndGoWithUndo()
    {
        Driver ui;
        openBoss(ui);
        ui.drag({ui.at("tab:death"), ui.at("tab:attack"), ui.at("tab:idle")});
        QTRY_COMPARE(tabsIn(ui), QStringList({"death", "idle", "attack"}));
        open(ui, "idle");
        ui.doubleClick(ui.at("tab:idle"));
        name(ui, "wait");
        ui.click(ui.at("tab:attack"), {}, Qt::RightButton);
        QTRY_VERIFY(!ui.findAll("Delete this animation").isEmpty());
        ui.click("Delete this animation");
        QCOMPARE(tabsIn(ui), QStringList({"death", "wait"}));
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document().animation().name, "attack");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document().animation().name, "idle");
        ui.keys("Ctrl+Z");
        QCOMPARE(tabsIn(ui), QStringList({"idle", "attack", "death"}));
        QVERIFY(!ui.document().isModified());
    }

    void eachHasItsOwnPlayheadAndSeamStatus()
    {
        Driver ui;
        openBoss(ui);
        ui.scrubTo(2.5);
        ui.keys("Ctrl+PgUp");
        QCOMPARE(ui.textOf("timeReadout"), "0.00 s");
        ui.scrubTo(0.5);
        ui.click("Loops");
        QTRY_VERIFY(ui.textOf("loopStatus").contains("away from their starts"));
        ui.keys("Ctrl+PgDown");
        QCOMPARE(ui.textOf("timeReadout"), "2.50 s");
        QTRY_COMPARE(ui.textOf("loopStatus"), "Loops without a seam");
        QTRY_VERIFY(ui.find("tab:death").property("hasSeam").toBool()
                    && !ui.find("tab:idle").property("hasSeam").toBool());
        open(ui, "death");
        QCOMPARE(ui.time(), 0.5);
    }

    void theLoopsStartIsDraggedAndPlaybackKeepsToIt()
    {
        Driver ui;
        openBoss(ui);
        const QPoint toHandle(-4, 0);
        ui.drag({ui.onRuler(1, 28) + toHandle, ui.onRuler(1.5, 28) + toHandle});
        QCOMPARE(ui.document().animation().loopFrom, 1.5);
        QCOMPARE(ui.undoSteps(), 1);
        Playback& playback = *ui.editor().playback();
        playback.advance(1);
        QCOMPARE(ui.time(), 1.0);
        playback.advance(2.1);
        COMPARE_NEAR(ui.time(), 1.6, 1e-9);
        ui.keys("J");
        playback.advance(0.2);
        COMPARE_NEAR(ui.time(), 2.9, 1e-9);
    }

    void aProblemLeadsToItsAnimation()
    {
        Driver ui(
            R"({"id": "a", "actions": [{"type": "spikeBall", "animation": "y", "speed": 1, "duration": 1}]})",
            R"("animations": [{"name": "x"}, {"name": "y"}], )");
        QTRY_COMPARE(ui.textOf("problemsButton"), "1 problem");
        ui.menu({"problemsButton", "a, in “y”"});
        QCOMPARE(ui.document().animation().name, "y");
        QCOMPARE(ui.document().selection().actions.size(), 1U);
    }

    void theDialogChoosesTheAnimationThePartAndTheNodes()
    {
        Driver ui;
        openBoss(ui);
        ui.document().select({{"boss"}});
        ui.keys("Ctrl+E");
        const ExportSettings& settings = *ui.editor().exportTask()->settings();
        QVERIFY(ui.textOf("exportCautions").contains("cannot play an intro once"));
        ui.menu({"export.part", "Just the loop"});
        QVERIFY(ui.textOf("exportSummary").startsWith("60 frames")
                && !ui.editor().exportTask()->settings()->cautions().contains("loop"));
        ui.menu({"export.animation", "attack"});
        QVERIFY(ui.findAll("export.part").isEmpty());
        ui.click("export.onlySelected");
        ui.click("export.trims");
        QTRY_COMPARE(settings.request({}).framing().size, QSize(102, 62));
        QCOMPARE(ui.textOf("export.width"), "102");
        QCOMPARE(ui.document().animation().name, "idle");
    }
};

EPICYCLE_SUITE(AnimationTabsTest)

} // namespace
} // namespace epicycle::testing

#include "animation_tabs_test.moc"
