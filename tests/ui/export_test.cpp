#include "render/qt_conversions.h"
#include "support/driver.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr auto smallStage = R"("stage": {"width": 200, "height": 100}, "duration": 2, "fps": 10,)";
constexpr auto comet =
    R"({"id": "comet", "name": "<b>Comet", "position": [-60, 0], "look": {"type": "circle", "fill": "#ff0000"},)"
    R"("trail": {"style": "fading"}, "actions": [{"type": "moveBy", "offset": [120, 0], "duration": 2}]})";

// Enough in a row to be drawn without a texture, and shrinking one after another to less than a pixel.
constexpr auto crowd =
    R"({"id": "disc", "copies": 90, "delay": 0.02, "position": [200, 0], "look": {"type": "circle", "radius": 9, "fill": "#ffc845c0"},)"
    R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 20, "duration": 2}, {"type": "scaleTo", "scale": [0.03, 0.03], "duration": 1.5}]})";

void chooseFormat(Driver& ui, const QString& label)
{
    ui.click("export.format");
    ui.click(label);
}

void exportTo(Driver& ui, const QString& output)
{
    ui.click("exportProceed");
    ui.chooseFile(output);
}

void beginLongExport(Driver& ui, const QTemporaryDir& folder)
{
    ui.keys("Ctrl+E");
    chooseFormat(ui, "Animated PNG");
    ui.enter("export.to", "20000");
    exportTo(ui, folder.filePath("long.apng"));
    QTRY_VERIFY_WITH_TIMEOUT(ui.editor().exportTask()->progress() > 0, 120'000);
}

bool reports(Driver& ui, const QString& words)
{
    return QTest::qWaitFor([&] { return ui.textOf("exportReport").contains(words); }, 120'000);
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void exportsWithTheChosenSettingsAndRemembersThem()
    {
        const QTemporaryDir folder;
        const QString output = folder.filePath("-my comet.apng");
        {
            Driver ui(comet, smallStage);
            ui.keys("Ctrl+E");
            chooseFormat(ui, "Animated PNG");
            ui.enter("export.width", "100");
            ui.enter("export.from", "0.5");
            ui.enter("export.to", "3/2");
            ui.enter("export.fps", "4");
            ui.click("export.transparent");
            QCOMPARE(ui.textOf("export.height"), "50");
            QCOMPARE(ui.textOf("exportSummary"), "5 frames at 4 fps · 1.25 s · 100 × 50 px");
            exportTo(ui, output);
            QVERIFY(reports(ui, "Exported to " + output));
            QCOMPARE(ui.undoSteps(), 0);
            ui.keys("Esc");
            QTRY_VERIFY(ui.findAll("exportProceed").isEmpty());
            ui.keys("Ctrl+S");
            ui.chooseFile(folder.filePath("comet.epicycle"));
            ui.keys("Ctrl+N");
            ui.keys("Ctrl+E");
            QCOMPARE(ui.textOf("export.scale"), "100");
            QCOMPARE(ui.textOf("export.fps"), "60");
        }
        const QList<QImage> frames = decodedByFfmpeg(output, {100, 50});
        QCOMPARE(frames.size(), 5);
        QCOMPARE(frames[2].pixelColor(50, 25), QColor(Qt::red));
        QCOMPARE(frames[2].pixelColor(90, 25).alpha(), 0);

        Driver ui(Driver::Memory::Keep);
        ui.menu({"File", "Open Recent", "comet.epicycle"});
        ui.menu({"File", "Export…"});
        QCOMPARE(ui.textOf("export.format"), "Animated PNG");
        QCOMPARE(ui.textOf("export.scale"), "50");
        QCOMPARE(ui.textOf("export.fps"), "4");
        QCOMPARE(ui.textOf("export.from"), "0");
        QVERIFY(ui.find("export.transparent").property("on").toBool());
        ui.keys("Esc");
        QTRY_VERIFY(ui.findAll("exportProceed").isEmpty());
    }

    void thePreviewFollowsTheSliderAndTheSettings()
    {
        Driver ui(comet, smallStage);
        ui.click("exportButton");
        const QPoint centre = ui.at("exportPreview");
        const QColor background = toQt(Stage{}.background);
        QCOMPARE(ui.pixel(centre - QPoint(60, 0)), QColor(Qt::red));
        QCOMPARE(ui.pixel(centre + QPoint(54, 0)), background);
        ui.click(ui.at("exportPreviewSlider", {0.99, 0.5}));
        QCOMPARE(ui.textOf("exportPreviewCaption"), "frame 20 · 2 s");
        QCOMPARE(ui.pixel(centre + QPoint(54, 0)), QColor(Qt::red));
        QCOMPARE(ui.pixel(centre - QPoint(60, 0)), background);
        ui.click("export.transparent");
        QVERIFY(ui.pixel(centre - QPoint(60, 0)) != background);
    }

    void badValuesAreExplained()
    {
        Driver ui(comet, smallStage);
        ui.keys("Ctrl+E");
        ui.enter("export.fps", "fast");
        QVERIFY(reports(ui, "is not a number"));
        ui.click("export.width");
        ui.type("12x8");
        ui.click("exportProceed");
        QVERIFY(reports(ui, "Width: “12x8” is not a number") && !QGuiApplication::modalWindow());
        QCOMPARE(ui.textOf("export.fps"), "10");
        ui.enter("export.width", "20000");
        QVERIFY(reports(ui, "16,384"));
        QVERIFY(!ui.find("exportProceed").isEnabled());
        ui.enter("export.scale", "100");
        QVERIFY(ui.find("exportProceed").isEnabled());
    }

    void aWarningNamesTheNode()
    {
        const QTemporaryDir folder;
        Driver ui(comet, smallStage);
        ui.keys("Ctrl+E");
        chooseFormat(ui, "Lottie");
        exportTo(ui, folder.filePath("comet"));
        QVERIFY(reports(ui, "Exported to " + folder.filePath("comet.json")));
        QVERIFY(ui.textOf("exportWarnings").startsWith("<b>Comet: "));
    }

    void whatIsKnownBeforehandIsSaidOnceAndTheButtonsHoldStill()
    {
        const QTemporaryDir folder;
        Driver ui(comet, smallStage);
        ui.keys("Ctrl+E");
        const QPoint button = ui.at("exportProceed");
        ui.enter("export.fps", "60");
        QVERIFY(ui.textOf("exportCautions").contains("GIF cannot play 60 frames a second"));
        exportTo(ui, folder.filePath("comet"));
        QVERIFY(reports(ui, "Exported to"));
        QCOMPARE(ui.textOf("exportWarnings"), "");
        chooseFormat(ui, "Lottie");
        exportTo(ui, folder.filePath("comet"));
        QVERIFY(reports(ui, "Exported to"));
        QCOMPARE(ui.at("exportProceed"), button);
    }

    void aPageShowsItsSizeAndItsCode()
    {
        const QTemporaryDir folder;
        Driver ui(comet, smallStage);
        ui.keys("Ctrl+E");
        ui.click("export.format");
        ui.click("Pages and apps");
        QCOMPARE(ui.textOf("export.format"), "GIF");
        ui.click("Telegram sticker");
        QVERIFY(ui.find("export.transparent").property("on").toBool());
        chooseFormat(ui, "HTML page");
        QVERIFY(!ui.find("export.transparent").property("on").toBool());
        QTRY_VERIFY(ui.textOf("exportSizes").endsWith("kB of .html"));
        const QString size = ui.textOf("exportSizes").section(" of", 0, 0);
        exportTo(ui, folder.filePath("comet.html"));
        QVERIFY(reports(ui, "comet.html · " + size));
        COMPARE_NEAR(size.section(' ', 0, 0).toDouble(),
                     static_cast<double>(readFile(folder.filePath("comet.html")).size()) / 1024, 1);
        ui.click("Copy the code for your page");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("<iframe src=\"comet.html\""));
    }

    void aGameExportHasItsOwnSettings()
    {
        const QTemporaryDir folder;
        {
            Driver ui(comet, smallStage);
            ui.keys("Ctrl+E");
            ui.enter("export.scale", "50");
            QVERIFY(ui.findAll("export.prefix").isEmpty());
            chooseFormat(ui, "Sonic Robo Blast 2");
            QCOMPARE(ui.textOf("export.format"), "Sonic Robo Blast 2");
            QVERIFY(ui.findAll("export.scale").isEmpty() && ui.findAll("export.fps").isEmpty());
            ui.enter("export.prefix", "my mod");
            QVERIFY(reports(ui, "Prefix must be"));
            ui.enter("export.thing", "5000");
            QVERIFY(reports(ui, "within the limit of 4095"));
            ui.enter("export.prefix", "cmet");
            ui.enter("export.thing", "3600");
            ui.click("export.ballsHurt");
            ui.enter("export.rider", "mt_eggmobile");
            ui.click("export.upright");
            QVERIFY(ui.textOf("exportSummary").startsWith("70 tics"));
            exportTo(ui, folder.filePath("comet"));
            QVERIFY(reports(ui, "Exported to " + folder.filePath("comet.pk3")));
            QVERIFY(ui.textOf("exportWarnings").startsWith("<b>Comet: "));
            ui.keys("Esc");
            QTRY_VERIFY(ui.findAll("exportProceed").isEmpty());
            ui.keys("Ctrl+S");
            ui.chooseFile(folder.filePath("comet.epicycle"));
        }
        QVERIFY(outputOf("unzip", {"-p", folder.filePath("comet.pk3"), "Lua/CMET.lua"})
                    .contains("doomednum = 3600"));

        Driver ui(Driver::Memory::Keep);
        ui.keys("Ctrl+E");
        QCOMPARE(ui.textOf("export.prefix"), "");
        ui.keys("Esc");
        QTRY_VERIFY(ui.findAll("exportProceed").isEmpty());
        ui.menu({"File", "Open Recent", "comet.epicycle"});
        ui.keys("Ctrl+E");
        QCOMPARE(ui.textOf("export.prefix"), "CMET");
        QCOMPARE(ui.textOf("export.thing"), "3600");
        QCOMPARE(ui.textOf("export.rider"), "MT_EGGMOBILE");
        QVERIFY(ui.find("export.upright").property("on").toBool());
        QVERIFY(!ui.find("export.ballsHurt").property("on").toBool());
        QVERIFY(readFile(folder.filePath("comet.epicycle")).contains("CMET"));
    }

    void anActionIsCopiedAsCode()
    {
        Driver ui(
            std::string(comet)
                + R"(, {"id": "ball", "look": {"type": "circle", "radius": 8}, "actions": [)"
                  R"({"type": "spikeBall", "speed": "10*FRACUNIT", "target": "comet", "duration": 2}]})",
            smallStage);
        ui.click(ui.onNode("comet"));
        ui.menu({"Edit", "Copy as code", "JavaScript"});
        QCOMPARE(QGuiApplication::clipboard()->text(), "bCometNode.runAction(cc.moveBy(2, cc.p(120, 0)));\n");

        ui.click(ui.onNode("ball"), {}, Qt::RightButton);
        ui.click("Copy as code");
        ui.click("SOC");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Speed = 10*FRACUNIT"));
        QCOMPARE(ui.undoSteps(), 0);
    }

    void asksBeforeReplacingFrames()
    {
        const QTemporaryDir folder;
        const QString frame = folder.filePath("frame_00003.png");
        writeFile(frame, "before");
        Driver ui(comet, smallStage);
        ui.keys("Ctrl+E");
        chooseFormat(ui, "PNG frames");
        exportTo(ui, folder.path());
        QVERIFY(reports(ui, "replace frame_00003.png"));
        ui.click("Cancel");
        QCOMPARE(readFile(frame), "before");
        exportTo(ui, folder.path());
        ui.click("Replace");
        QVERIFY(reports(ui, "Exported"));
        QCOMPARE(QImage(frame).size(), QSize(200, 100));
    }

    void aLongExportShowsProgressAndCanBeCancelled()
    {
        const QTemporaryDir folder;
        Driver ui(comet, smallStage);
        beginLongExport(ui, folder);
        ui.keys("Return");
        QCOMPARE(ui.findAll("exportProgress").size(), 1);
        ui.click("Cancel");
        QVERIFY(reports(ui, "Cancelled"));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void closingTheWindowInMidExportAsks()
    {
        const QTemporaryDir folder;
        Driver ui(comet, smallStage);
        beginLongExport(ui, folder);
        ui.window().close();
        ui.click("Keep exporting");
        QVERIFY(ui.window().isVisible() && ui.findAll("exportProgress").size() == 1);
        ui.window().close();
        ui.click("Stop and quit");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), 120'000);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void itNeitherSuggestsNorReplacesTheProjectsOwnFiles()
    {
        const QTemporaryDir folder;
        const QString sprite = folder.filePath("ship.png");
        const QString project = folder.filePath("ship.json");
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(sprite));
        writeFile(project,
                  QByteArray::fromStdString(projectText(
                      R"({"id": "a", "look": {"type": "image", "source": "ship.png"}})", smallStage)));
        const QByteArray before = readFile(sprite) + readFile(project);
        Driver ui;
        ui.editor().files()->open(project);
        ui.keys("Ctrl+E");
        for (const auto& [format, file] : {std::pair("Sprite sheet", sprite), std::pair("Lottie", project)}) {
            chooseFormat(ui, format);
            ui.click("exportProceed");
            QTRY_VERIFY(QApplication::activeModalWidget());
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog->selectedFiles().at(0).startsWith(folder.filePath("ship-")));
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            ui.chooseFile(file);
            QVERIFY(reports(ui, file + " was not written") && reports(ui, "would replace the project"));
            QCOMPARE(readFile(sprite) + readFile(project), before);
        }
    }

    void theCanvasShowsTheExportedFrame_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name : {"atom", "boss-with-a-mace", "to-beside-by", "a crowd of discs"})
            QTest::newRow(name) << name;
    }

    void theCanvasShowsTheExportedFrame()
    {
        QFETCH(const QString, example);
        const QTemporaryDir folder;
        Driver ui;
        if (qEnvironmentVariable("QT_QUICK_BACKEND") != "software")
            QVERIFY(ui.window().rendererInterface()->graphicsApi() != QSGRendererInterface::Software);
        // Small enough to fit the canvas at 100%, and even or odd as it is, so that their pixels line up.
        const SharedScene scene =
            example == "a crowd of discs" ? sceneOf(crowd) : sceneInFile(firstReleaseSample(example));
        Project project = scene->project();
        const QSize canvasSize = ui.canvas().size().toSize();
        project.settings.stage.width = canvasSize.width() - 2;
        project.settings.stage.height = canvasSize.height() - 2;
        ui.document().reset(sceneOf(project));
        ui.menu({"Overlays", "Paths"});
        ui.keys("Ctrl+1");

        for (const double time : {0.4, 1.7}) {
            ui.editor().playback()->seek(time);
            ui.settle();
            const double density = ui.window().devicePixelRatio();
            exportOrThrow({ui.document().scene(),
                           {},
                           exportFormatNamed("png"),
                           folder.path(),
                           {.from = time, .to = time + 0.001, .scale = density}});
            const QImage exported(folder.filePath(QString::asprintf("frame_%05.0f.png", time * 60)));
            const QPointF corner = ui.canvas().mapToScene(ui.canvas().stageRect().topLeft()) * density;
            const QImage shown = ui.window().grabWindow().copy({corner.toPoint(), exported.size()});
            const QString mismatch = mismatchOf("canvas " + example + " at " + textOf(time), exported, shown);
            QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));
        }
    }

    void whatOnlyAnExportFindsIsSaidBeforehandToo()
    {
        const auto ring = [](int angle) {
            return R"({"id": "cabin", "copies": 6, "look": {"type": "circle", "strokeWidth": 2, "dash": 5}, "actions": [)"
                   R"({"type": "animate", "property": "look.gap", "keys": [[0, 5], [2, 0], [4, 5]], "duration": 4},)"
                   R"({"type": "orbit", "pivot": [0, 0], "radius": 100, "duration": 4, "angle": )"
                   + std::to_string(angle) + "}]}";
        };
        for (const int angle : {120, 360}) {
            Driver ui(ring(angle), R"("duration": 4, "loop": true,)");
            ui.keys("Ctrl+E");
            chooseFormat(ui, "Godot 4 scene");
            QTRY_VERIFY(!ui.findAll("exportCautions").isEmpty()
                        && ui.textOf("exportCautions").contains("\"look.gap\""));
            QCOMPARE(ui.textOf("exportCautions").contains("jumps by 173 px"), angle == 120);
        }
    }

    void suggestedTransparencyDoesNotOutliveARestart()
    {
        for (const bool isRestarted : {false, true}) {
            Driver ui(isRestarted ? Driver::Memory::Keep : Driver::Memory::Forget);
            ui.keys("Ctrl+E");
            chooseFormat(ui, isRestarted ? "GIF" : "Sprite sheet");
            QCOMPARE(ui.editor().exportTask()->settings()->request({}).options.transparent, !isRestarted);
        }
    }
};

EPICYCLE_SUITE(ExportTest)

} // namespace
} // namespace epicycle::testing

#include "export_test.moc"
