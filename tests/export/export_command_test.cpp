#include "support/pictures.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QLibraryInfo>

namespace epicycle::testing {
namespace {

Outcome exportWith(const QStringList& arguments)
{
    return runProgram(QStringList{"export", "a.epicycle"} + arguments);
}

class ExportCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_previousFolder = QDir::currentPath();
    QByteArray m_path = qgetenv("PATH");

    static void writeProject(std::string_view nodes)
    {
        writeFile("a.epicycle",
                  QByteArray::fromStdString(projectText(
                      nodes, R"("stage": {"width": 64, "height": 48}, "duration": 1, "fps": 10,)")));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir::setCurrent(m_folder->path()));
        writeProject(
            R"({"id": "dot", "position": [15, 0], "look": {"type": "circle", "radius": 5},)"
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 1}]})");
    }

    void cleanup()
    {
        QDir::setCurrent(m_previousFolder);
        qputenv("PATH", m_path);
    }

    void theEndingChoosesTheFormatOfAnAwkwardPath_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QByteArray>("signature");
        const std::initializer_list<std::pair<const char*, const char*>> signatures{
            {"gif", "GIF89a"},           {"apng", "acTL"}, {"webp", "ANIM"},   {"MP4", "ftyp"},
            {"webm", "V_VP9"},           {"png", "IHDR"},  {"json", "\"fr\""}, {"svg", "<animateTransform"},
            {"js", "cc.ActionInterval"}, {"h", "axmol.h"}, {"pk3", "Sprites/"}};
        for (const auto& [ending, signature] : signatures)
            QTest::newRow(ending) << ending << QByteArray(signature);
    }

    void theEndingChoosesTheFormatOfAnAwkwardPath()
    {
        QFETCH(const QString, ending);
        QFETCH(const QByteArray, signature);
        const QString name = "-y a:b %d $HOME <b>&\"月'." + ending;
        const Outcome outcome = exportWith({"-o", name});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "");
        QVERIFY(!outcome.errors.contains('\r')); // No progress bar off a terminal.
        QVERIFY(readFile(name).contains(signature));
    }

    void aNamedFormatOverridesTheEnding()
    {
        QCOMPARE(exportWith({"-o", "out.png", "--format", "apng"}).status, 0);
        QCOMPARE(decodedByFfmpeg("out.png", {64, 48}).size(), 11);
    }

    void thePartsOfASplitExportMakeTheWhole()
    {
        QCOMPARE(exportWith({"-o", "whole"}).status, 0);
        QCOMPARE(exportWith({"-o", "parts/", "--from", "0.35"}).status, 0);
        QCOMPARE(filesIn("parts").firstKey(), "frame_00004.png");
        QCOMPARE(exportWith({"-o", "parts", "--to", "0.35"}).status, 0);
        QCOMPARE(filesIn("whole").size(), 10);
        QCOMPARE(filesIn("parts"), filesIn("whole"));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const char* cause) {
            QTest::newRow(arguments) << arguments << status << cause;
        };
        row("--fps 5", 2, "-o OUT");
        row("-o a.avi", 2, "a.avi");
        row("-o a --format flash", 2, "lottie");
        row("-o a.gif --fps 0", 2, "--fps");
        row("-o a.gif --scale big", 2, "--scale");
        row("-o a.gif --scale 300", 2, "16,384");
        row("-o a.gif --from 0.5 --to 0.2", 2, "no frame");
        row("-o a --fps 1e9", 2, "10,000,000");
        row("-o a.svg --tolerance 0", 2, "--tolerance");
        row("-o a.mp4 --transparent", 2, "webm");
        row("-o a.js --scale 2", 2, "no frame rate, scale or transparency");
        row("-o a.pk3 --fps 60", 2, "no frame rate, scale or transparency");
        row("-o a.pk3 --to 2000", 2, "42,000");
        row("-o a.pk3 --prefix 1up", 2, "--prefix must be");
        row("-o a.pk3 --thing 4096", 2, "--thing must be");
        row("-o a.pk3 --thing 1.5", 2, "--thing must be");
        row("-o a.h --harmless", 2, "only for the format srb2");
        row("-o a.epicycle --format svg", 2, "the project itself");
        row("-o nowhere/a.gif", 1, "there is no folder");
        row("-o . --format gif", 1, "not an ordinary file");
        row("-o a.json --format sheet", 1, "atlas");
    }

    void refusesWithTheCause()
    {
        QFETCH(const QString, arguments);
        const Files before = filesIn();
        const Outcome outcome = exportWith(arguments.split(' '));
        QTEST(outcome.status, "status");
        QFETCH(const QString, cause);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(filesIn(), before);
    }

    void aSheetReplacesItsOwnAtlasButNoOtherFile()
    {
        for (int run = 0; run < 2; ++run)
            QCOMPARE(exportWith({"-o", "a.png"}).status, 0);
        QCOMPARE(exportWith({"-o", "a.json"}).status, 0);
        const Files before = filesIn();
        const Outcome outcome = exportWith({"-o", "a.png"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("a.json"), qPrintable(outcome.errors));
        QCOMPARE(filesIn(), before);
    }

    void aPoseThatIsNotFiniteNamesItsNode()
    {
        std::string nodes = R"({"id": "n0", "look": {"type": "circle"}})";
        for (int i = 1; i <= 40; ++i)
            nodes += QStringLiteral(R"(, {"id": "n%1", "parent": "n%2", "scale": [1e9, 1e9]})")
                         .arg(i)
                         .arg(i - 1)
                         .toStdString();
        writeProject(nodes);
        for (const char* output : {"frames", "a.svg"}) {
            const Outcome outcome = exportWith({"-o", output});
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains("node \"n35\""), qPrintable(outcome.errors));
            QCOMPARE(filesIn().size(), 1);
        }
    }

    void withoutFfmpegItSaysHowToGetItAndTheRestWorks()
    {
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        const Outcome outcome = exportWith({"-o", "a.gif"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("apt install ffmpeg"), qPrintable(outcome.errors));
        for (const char* output : {"frames", "sheet.png", "a.json", "a.svg"})
            QCOMPARE(exportWith({"-o", output}).status, 0);
    }

    void aFailingFfmpegIsQuotedAndKeepsTheOldFile()
    {
        writeFile(
            "ffmpeg",
            "#!/bin/sh\nfor last; do :; done\n[ \"$last\" = -encoders ] || echo part > \"${last#file:}\"\n"
            "echo 'Unknown encoder' >&2\nexit 1\n");
        QVERIFY(QFile::setPermissions("ffmpeg", QFile::ReadOwner | QFile::ExeOwner));
        writeFile("a.mp4", "before");
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        const Files before = filesIn();
        const Outcome outcome = exportWith({"-o", "a.mp4", "--scale", "8"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("a.mp4: error: ffmpeg failed: Unknown encoder"),
                 qPrintable(outcome.errors));
        QCOMPARE(filesIn(), before);
    }

    void runningOutOfRoomKeepsTheOldFile_data()
    {
        QTest::addColumn<QString>("output");
        for (const char* output : {"a.gif", "a.mp4", "a.png", "a.json", "a.svg"})
            QTest::newRow(output) << output;
    }

    void runningOutOfRoomKeepsTheOldFile()
    {
        QFETCH(const QString, output);
        writeFile(output, "before");
        const Files before = filesIn();
        const QByteArray shown =
            outputOf("sh", {"-c", "trap '' XFSZ; ulimit -f 1; \"$@\" 2>&1; echo status $?", "sh",
                            EPICYCLE_PROGRAM, "export", "a.epicycle", "-o", output, "--scale", "4"});
        QVERIFY2(shown.contains("File too large") && shown.endsWith("status 1\n"), shown);
        QCOMPARE(filesIn(), before);
    }

    void framesAlreadyInPlaceGoBackWhenOneCannot()
    {
        QVERIFY(QDir().mkpath("frames/frame_00006.png"));
        writeFile("frames/frame_00002.png", "before");
        const Files before = filesIn();
        const Outcome outcome = exportWith({"-o", "frames"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("frame_00006.png"), qPrintable(outcome.errors));
        QCOMPARE(filesIn(), before);
    }

    void aLinkIsWrittenThrough()
    {
        writeFile("real.svg", "before");
        QVERIFY(QFile::link("real.svg", "link.svg"));
        QCOMPARE(exportWith({"-o", "link.svg"}).status, 0);
        QVERIFY(QFileInfo("link.svg").isSymLink());
        QVERIFY(readFile("real.svg").contains("<svg"));
    }

    void aMissingEncoderIsNamed()
    {
        writeFile("ffmpeg", "#!/bin/sh\n[ \"$2\" = -encoders ] && echo ' V..... gif  GIF' && exit\n"
                            "echo 'Unrecognized option' >&2\nexit 1\n");
        QVERIFY(QFile::setPermissions("ffmpeg", QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        for (const auto& [output, encoder] :
             {std::pair("a.mp4", "libx264"), std::pair("a.webm", "libvpx-vp9"),
              std::pair("a.webp", "libwebp_anim")}) {
            const QString errors = exportWith({"-o", output}).errors;
            QVERIFY2(errors.contains(QString("without the encoder ") + encoder)
                         && errors.contains("apt install ffmpeg"),
                     qPrintable(errors));
        }
        QVERIFY(exportWith({"-o", "a.gif"}).errors.contains("Unrecognized option"));
    }

    void aWarningGivesTheNodesNameAndId()
    {
        writeProject(
            R"({"id": "n3", "name": "Moon", "colour": 1, "trail": {"style": "whole"}, "look": {"type": "circle"}})");
        const Outcome outcome = exportWith({"-o", "a.js"});
        QVERIFY2(outcome.errors.count(R"(node "Moon" (id "n3"))") == 2, qPrintable(outcome.errors));
    }

    void tooManyTrailsAreRefusedWithTheLimit()
    {
        writeProject(
            R"({"id": "a", "position": [20, 0], "copies": 100000, "link": {"style": "chain", "beads": 100},)"
            R"("actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 1}]})");
        for (const auto& [output, limit] :
             {std::pair("frames", "4,000,000"), std::pair("a.svg", "500,000")}) {
            const Outcome outcome = exportWith({"-o", output});
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(limit), qPrintable(outcome.errors));
        }
    }

    void aDesktopThemeNeedsNoDisplay()
    {
        QVERIFY2(QFile::exists(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platformthemes/libqgtk3.so"),
                 "scripts/test installs the theme");
        const Outcome outcome = runProgram({"export", "a.epicycle", "-o", "frames"}, [](QProcess& process) {
            QProcessEnvironment environment = process.processEnvironment();
            environment.insert("QT_QPA_PLATFORMTHEME", "gtk3");
            process.setProcessEnvironment(environment);
        });
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void aTerminalGetsAProgressBar()
    {
        const QString command = "'" EPICYCLE_PROGRAM "' export a.epicycle -o frames";
        const QByteArray shown =
            outputOf("script", {"--quiet", "--return", "--command", command, "/dev/null"});
        QVERIFY2(shown.contains("#-") && shown.contains("] 50%") && shown.contains("] 100%"), shown);
    }

    void memoryDoesNotGrowWithLength_data()
    {
        QTest::addColumn<QString>("output");
        for (const char* output : {"frames", "a.gif", "a.apng"})
            QTest::newRow(output) << output;
    }

    // The peak is that of the program or of ffmpeg, whichever is greater. Holding the frames would add 140
    // MB.
    void memoryDoesNotGrowWithLength()
    {
        QFETCH(const QString, output);
        // ASan would hold on to freed memory.
        const QString noQuarantine =
            "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS") + ":quarantine_size_mb=0";
        const auto peakMegabytes = [&](const QString& seconds) {
            outputOf("env", {noQuarantine, "time", "--format=%M", "--output=peak", EPICYCLE_PROGRAM, "export",
                             "a.epicycle", "-o", output, "--scale", "8", "--to", seconds});
            return readFile("peak").trimmed().toDouble() / 1024;
        };
        const double brief = peakMegabytes("6");
        QVERIFY(brief > 1);
        COMPARE_NEAR(peakMegabytes("24"), brief, 50);
    }
};

EPICYCLE_SUITE(ExportCommandTest)

} // namespace
} // namespace epicycle::testing

#include "export_command_test.moc"
