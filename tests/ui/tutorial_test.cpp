#include "support/driver.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

// Follows docs/tutorial.md. scripts/pictures has it save the manual's pictures on the way.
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

NodeId place(Driver& ui, const QString& name, Vec2 position)
{
    ui.click("Circle");
    ui.click(ui.onStage(position));
    ui.enter("Name", name);
    return ui.document().selection().nodes.at(0);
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

    void theReadmeShowsACometsOrbit()
    {
        Driver ui;
        ui.menu({"File", "Examples", "Solar system"});
        ui.click("Comet");
        ui.scrubTo(1.9);
        QVERIFY(ui.action("comet").as<Orbit>()->eccentricity > 0.5);
        QCOMPARE(ui.selectedIds(), QStringList{"comet"});
        takePicture(ui, "editor.png");
    }
};

EPICYCLE_SUITE(TutorialTest)

} // namespace
} // namespace epicycle::testing

#include "tutorial_test.moc"
