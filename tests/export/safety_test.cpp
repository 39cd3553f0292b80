#include "export/raster/frame_renderer.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <csignal>
#include <filesystem>

// An export harms none of its inputs, and leaves nothing behind however it ends.
namespace epicycle::testing {
namespace {

void writeProject(const QString& file, const std::string& image)
{
    writeFile(file, QByteArray::fromStdString(projectText(
                        R"({"id": "ship", "look": {"type": "image", "source": ")" + image + R"("}})",
                        R"("stage": {"width": 64, "height": 48}, "duration": 1, "fps": 10,)")));
}

QStringList stagingFolders()
{
    return QDir().entryList({".epicycle-export-*"}, QDir::Dirs | QDir::Hidden);
}

/// An export that would take hours.
class LongExport : public QProcess {
public:
    explicit LongExport(const QString& output)
    {
        start(EPICYCLE_PROGRAM, {"export", "ship.epicycle", "-o", output, "--to", "86400"});
        const auto isWriting = [&output] {
            return std::ranges::any_of(stagingFolders(), [&output](const QString& folder) {
                return QFile::exists(folder + "/new/" + output);
            });
        };
        if (!QTest::qWaitFor(isWriting, 120'000))
            giveUp("The export did not begin");
    }

    void send(int signal) const { ::kill(static_cast<pid_t>(processId()), signal); }
};

class SafetyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_previousFolder = QDir::currentPath();

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir::setCurrent(m_folder->path()));
        QImage sprite(8, 8, QImage::Format_ARGB32);
        sprite.fill(Qt::red);
        QVERIFY(sprite.save("ship.png"));
        writeProject("ship.epicycle", "ship.png");
    }

    void cleanup() { QDir::setCurrent(m_previousFolder); }

    void noInputIsReplaced_data()
    {
        QTest::addColumn<QString>("input");
        const auto row = [](const char* arguments, const char* input) { QTest::newRow(arguments) << input; };
        row("ship.epicycle -o ship.png", "the project's image");
        row("ship.epicycle -o art/../ship.png --format apng", "the project's image");
        row("ship.epicycle -o here/ship.png", "the project's image");
        row("ship.epicycle -o soft.png", "the project's image");
        row("ship.epicycle -o hard.png --format grid", "the project's image");
        row("ship.epicycle -o project-link.svg", "the project itself");
        row("linked.epicycle -o ship.png", "the project's image");
        row("missing.epicycle -o gone.png", "the project's image");
        row("sheet.json -o sheet.png", "the project itself");
        row("frame.epicycle -o art", "the project's image");
        row("lost-frame.epicycle -o art", "the project's image");
    }

    void noInputIsReplaced()
    {
        QVERIFY(QDir().mkdir("art") && QFile::copy("ship.png", "art/frame_00003.png"));
        QVERIFY(QFile::link(".", "here") && QFile::link("ship.png", "soft.png")
                && QFile::link("ship.epicycle", "project-link.svg"));
        std::filesystem::create_hard_link("ship.png", "hard.png");
        writeProject("linked.epicycle", "soft.png");
        writeProject("missing.epicycle", "gone.png");
        writeProject("sheet.json", "ship.png");
        writeProject("lost-frame.epicycle", "art/frame_00004.png");
        writeProject("frame.epicycle", "art/frame_00003.png");

        const Files before = filesIn();
        const Outcome outcome =
            runProgram(QStringList{"export"} + QString(QTest::currentDataTag()).split(' '));
        QFETCH(const QString, input);
        QVERIFY2(outcome.errors.contains("would replace " + input), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(filesIn(), before);
    }

    void framesMayBeWrittenBesideAnImageThatTheyLeaveAlone()
    {
        QVERIFY(QFile::rename("ship.png", "frame_00050.png"));
        writeProject("ship.epicycle", "frame_00050.png");
        QCOMPARE(runProgram({"export", "ship.epicycle", "-o", "."}).status, 0);
        QCOMPARE(QImage("frame_00050.png").width(), 8);
    }

    void aSignalLeavesNothingBehind_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("repeats");
        QTest::newRow("interrupt") << SIGINT << false;
        QTest::newRow("terminate") << SIGTERM << false;
        QTest::newRow("hang up") << SIGHUP << false;
        QTest::newRow("interrupt again and again") << SIGINT << true;
    }

    void aSignalLeavesNothingBehind()
    {
        QFETCH(const int, signal);
        QFETCH(const bool, repeats);
        writeFile("a.webm", "before");
        const Files before = filesIn();
        LongExport process("a.webm");
        process.send(signal);
        while (!process.waitForFinished(repeats ? 0 : 120'000))
            process.send(signal);
        QCOMPARE(filesIn(), before);
        QVERIFY(repeats || (process.exitCode() == 1 && process.readAllStandardError().contains("cancelled")));
    }

    void aLaterExportClearsWhatAKillLeftButNotWhatIsInUse()
    {
        LongExport running("running.webm");
        const QStringList inUse = stagingFolders();
        LongExport killed("killed.webm");
        killed.send(SIGKILL);
        QVERIFY(killed.waitForFinished(120'000));
        QCOMPARE(stagingFolders().size(), 2);

        QCOMPARE(runProgram({"export", "ship.epicycle", "-o", "a.svg"}).status, 0);
        QCOMPARE(stagingFolders(), inUse);
        running.send(SIGTERM);
        QVERIFY(running.waitForFinished(120'000));
    }

    void filesThatAKilledExportHadSetAsideGoBack()
    {
        QVERIFY(QDir().mkpath(".epicycle-export-abcdef/old"));
        writeFile(".epicycle-export-abcdef/old/a.json", "before");
        QCOMPARE(runProgram({"export", "ship.epicycle", "-o", "a.svg"}).status, 0);
        QCOMPARE(readFile("a.json"), "before");
        QCOMPARE(stagingFolders(), QStringList());
    }

    void oneSlowFigureAsksOftenToo()
    {
        const ExportRequest request{
            sceneOf(R"({"id": "a", "look": {"type": "text", "text": "Orbit", "strokeWidth": 3000}})"),
            {},
            exportFormatNamed("png")};
        int asked = 0;
        const QImage frame =
            FrameRenderer(request.scene, {}).render(request.framing(), 0, [&asked] { ++asked; });
        QVERIFY(asked > 20);
        for (int y = 0; y < frame.height(); ++y)
            QCOMPARE(frame.pixelColor(100, y), QColor(Qt::white));
    }

    void aRefusalComesBeforeAnyFrameEvenIfTheLastIsLight()
    {
        const ExportRequest request{
            sceneOf(
                R"({"id": "a", "position": [20, 0], "opacity": 0, "copies": 30000, "link": {"style": "chain", "beads": 200}, "actions": [)"
                R"({"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4},)"
                R"({"type": "fadeTo", "opacity": 1, "start": 2, "duration": 0.5, "repeat": 2, "yoyo": true}]})"),
            {},
            exportFormatNamed("png"),
            "frames"};
        double progress = 0;
        const ExportResult result = runExport(request, [&progress](double done) { progress = done; }, false);
        QVERIFY(result.problems.at(0).message.find("4,000,000") != std::string::npos);
        QCOMPARE(progress, 0.0);
    }

    void aFrameAsksOftenWhetherItIsCancelled()
    {
        const ExportRequest request{
            sceneOf(
                R"({"id": "a", "position": [90, 0], "copies": 50, "look": {"type": "star"}, "trail": {"style": "fading"},)"
                R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}]})"),
            {},
            exportFormatNamed("png")};
        FrameRenderer renderer(request.scene, {});
        int asked = 0;
        renderer.render(request.framing(), 2, [&asked] { ++asked; });
        QVERIFY(asked > 500); // For each body, and for each piece of each trail.

        int left = asked - 10;
        const auto cancelLate = [&left] {
            if (--left == 0)
                throw std::range_error("cancelled");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, renderer.render(request.framing(), 2, cancelLate));
    }
};

EPICYCLE_SUITE(SafetyTest)

} // namespace
} // namespace epicycle::testing

#include "safety_test.moc"
