#include "support/driver.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

// Follows the tutorials in docs. scripts/pictures has it save the manual's pictures on the way.
namespace epicycle::testing {
namespace {

QString pictureFolder()
{
    return qEnvironmentVariable("EPICYCLE_PICTURE_FOLDER");
}

void takePicture(Driver& ui, const QString& name)
{
    if (pictureFolder().isEmpty())
        return;
    ui.moveTo(QPoint(ui.window().width() / 2, 10));
    if (!QTest::qWaitFor([&ui] { return ui.editor().diagnostics()->isUpToDate(); })
        || !ui.window().grabWindow().save(QDir(pictureFolder()).filePath(name)))
        throw std::runtime_error("the picture cannot be saved");
}

NodeId place(Driver& ui, const QString& name, Vec2 position, const QString& shape = "Circle")
{
    ui.click(shape);
    ui.click(ui.onStage(position));
    ui.enter("Name", name);
    return ui.document().selection().nodes.at(0);
}

void nameAnimation(Driver& ui, const QStringList& command, const QString& name)
{
    ui.menu(command);
    QTRY_VERIFY(!ui.findAll("Animation name").isEmpty());
    ui.enter("Animation name", name);
}

void exportTo(Driver& ui, const QString& file)
{
    ui.click("exportProceed");
    ui.chooseFile(file);
    QTRY_COMPARE_WITH_TIMEOUT(ui.editor().exportTask()->stage(), ExportTask::Written, 60'000);
}

class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromTheStartScreenToAGif()
    {
        const QTemporaryDir folder;
        Driver ui;
        ui.showStartScreen();
        takePicture(ui, "start.png");
        ui.click("New project");
        const NodeId sun = place(ui, "Sun", {0, 0});
        ui.enter("Radius", "60");
        const NodeId planet = place(ui, "Planet", {260, 0});
        const NodeId moon = place(ui, "Moon", {330, 0});
        ui.enter("Radius", "10");

        for (const auto& [body, pivot] : {std::pair(planet, sun), std::pair(moon, planet)}) {
            ui.click(ui.onNode(body));
            ui.click("Rotate around");
            ui.click(ui.onNode(pivot));
        }
        ui.keys("Space");
        ui.keys("Space");
        ui.scrubTo(0.4);
        takePicture(ui, "tutorial-orbits.png");

        ui.enter("Ring copies", "3");
        ui.choose("Trail", "Fading");
        ui.keys("Home");
        ui.click("Rotate around Sun by 360°");
        ui.keys("Delete");
        ui.click("Orbit");
        ui.click(ui.onNode(sun));
        ui.enter("Tilt", "75");
        QTRY_COMPARE(ui.editor().diagnostics()->loopStatus(), "Loops without a seam");
        ui.scrubTo(0.5);
        QVERIFY(ui.pose(planet).depth > 0);
        COMPARE_NEAR(length(ui.pose(moon + "#2").position - ui.pose(planet).position), 70.0, 2);
        takePicture(ui, "tutorial-tilted.png");

        ui.keys("Ctrl+S");
        ui.chooseFile(folder.filePath("moons"));
        QTRY_COMPARE(ui.textOf("documentName"), "moons.epicycle");
        ui.click("exportButton");
        QCOMPARE(ui.textOf("export.format"), "GIF");
        ui.enter("export.width", "480");
        ui.click("exportProceed");
        const QString gif = folder.filePath("moons.gif");
        ui.chooseFile(gif);
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("exportReport").contains("Exported to"), 300'000);
        QCOMPARE(decodedByFfmpeg(gif, {480, 270}).size(), 200);
        if (!pictureFolder().isEmpty())
            writeFile(QDir(pictureFolder()).filePath("moons.gif"), readFile(gif));
    }

    void leadsToABossForGodot()
    {
        const QTemporaryDir folder;
        Driver ui;
        const NodeId boss = place(ui, "Boss", {0, 0}, "Star");
        ui.enter("Radius", "80");
        const NodeId shield = place(ui, "Shield", {180, 0});
        ui.click("Orbit");
        ui.click(ui.onNode(boss));
        ui.enter("Tilt", "60");
        ui.enter("Ring copies", "4");
        nameAnimation(ui, {"Animation", "Rename this animation…"}, "idle");

        nameAnimation(ui, {"addAnimation", "Duplicate this animation"}, "attack");
        ui.menu({"Presets", "Pulse the orbit"});
        ui.click("projectButton");
        ui.enter("Duration", "1");
        ui.click("Loops");
        ui.scrubTo(0.5);
        ui.keys("M");
        ui.doubleClick(ui.onRuler(0.5, 28) + QPoint(8, 0));
        ui.enter("Marker name", "hit");
        COMPARE_NEAR(ui.pose(shield + "#0").position, Vec2(-225, 0), 3);
        ui.click(ui.onNode(shield + "#0"));
        takePicture(ui, "tutorial-boss.png");

        ui.click("tab:idle");
        nameAnimation(ui, {"addAnimation", "Duplicate this animation"}, "death");
        ui.click("projectButton");
        ui.enter("Duration", "1");
        ui.click("Loops");
        ui.scrubTo(0.2);
        ui.click(ui.onNode(shield + "#0"));
        ui.menu({"More", "Release"});
        ui.click(ui.onNode(boss));
        ui.menu({"Presets", "Pop out"});
        ui.keys("End");
        QCOMPARE(ui.pose(boss).scale.x, 0.0);
        QVERIFY(length(ui.pose(shield + "#0").position) > 400);

        ui.click("exportButton");
        ui.menu({"export.format", "Godot 4 scene"});
        exportTo(ui, folder.filePath("boss.tscn"));
        const QByteArray scene = readFile(folder.filePath("boss.tscn"));
        for (const char* name : {"\"idle\"", "\"attack\"", "\"death\"", "\"hit\"", "name=\"Shield#3\""})
            QVERIFY2(scene.contains(name), name);
        QVERIFY(QFile::exists(folder.filePath("boss.atlas.png")));
    }

    void leadsToAHeroInLottie()
    {
        const QTemporaryDir folder;
        Driver ui;
        ui.menu({"File", "New of Size", "Page banner"});
        ui.enter("Duration", "7");
        ui.enter("Loop from", "1");
        const NodeId logo = place(ui, "Logo", {0, 0});
        ui.enter("Radius", "110");
        const NodeId dot = place(ui, "Dot", {420, 0});
        ui.click("Orbit");
        ui.click(ui.onNode(logo));
        ui.enter("Tilt", "70");
        ui.choose("Route", "Solid");
        ui.menu({"Copy patterns", "Rainbow"});

        ui.keys("Ctrl+A");
        ui.menu({"Presets", "Pop in"});
        QCOMPARE(ui.pose(logo).scale.x, 0.0);
        QTRY_COMPARE(ui.editor().diagnostics()->loopStatus(), "Loops without a seam");
        ui.scrubTo(2);
        ui.click(ui.onNode(dot + "#0"));
        takePicture(ui, "tutorial-hero.png");

        ui.click("exportButton");
        ui.menu({"export.format", "Lottie"});
        ui.click("export.transparent");
        exportTo(ui, folder.filePath("hero.json"));
        const QByteArray text = readFile(folder.filePath("hero.json"));
        QVERIFY(text.size() < 50'000);
        QStringList segments;
        for (const QJsonValue marker : QJsonDocument::fromJson(text)["markers"].toArray())
            segments << QStringLiteral("%1 %2+%3")
                            .arg(marker["cm"].toString())
                            .arg(marker["tm"].toInt())
                            .arg(marker["dr"].toInt());
        QCOMPARE(segments, QStringList({"intro 0+60", "loop 60+360"}));
    }

    void theReadmeShowsABossWithItsAnimations()
    {
        Driver ui;
        ui.menu({"File", "Examples", "Crystal guardian"});
        QCOMPARE(ui.editor().animations()->names(), QStringList({"idle", "attack", "death"}));
        ui.click(ui.at(ui.find("Crystal", &ui.find("outline"))));
        ui.click("Motion");
        ui.scrubTo(0.9);
        QCOMPARE(ui.selectedIds(), QStringList{"crystal"});
        takePicture(ui, "editor.png");
    }
};

EPICYCLE_SUITE(TutorialTest)

} // namespace
} // namespace epicycle::testing

#include "tutorial_test.moc"
