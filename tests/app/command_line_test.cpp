#include "model/text.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr auto quarterTurn =
    R"({"id": "a", "position": [100, 0], "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 90, "duration": 1}]})";

QString written(const QTemporaryDir& folder, const std::string& text)
{
    QString file = folder.filePath("a 月.epicycle");
    writeFile(file, QByteArray::fromStdString(text));
    return file;
}

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void samplePrintsPosesOnTheStage()
    {
        const QTemporaryDir folder;
        const Outcome outcome =
            runProgram({"sample", written(folder, projectText(quarterTurn)), "--time", "0,1"});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output,
                 "time,id,x,y,rotation,scaleX,scaleY,opacity\n0,a,100,0,0,1,1,1\n1,a,0,-100,90,1,1,1\n");
        QCOMPARE(outcome.status, 0);
    }

    void sampleListsEveryFrameButTheEndAndEveryCopy()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder, projectText(R"({"id": "a", "copies": 2})", R"("duration": 3, )"));
        const QJsonArray rows =
            QJsonDocument::fromJson(runProgram({"sample", file, "--fps", "10", "--json"}).output.toUtf8())
                .array();
        QCOMPARE(rows.size(), 60);
        QCOMPARE(rows.last()["id"].toString(), "a#1");
        QCOMPARE(rows.last()["time"].toDouble(), 2.9);
    }

    void idsStayTextInASpreadsheet()
    {
        const QTemporaryDir folder;
        const QString output =
            runProgram(
                {"sample",
                 written(folder, projectText(R"({"id": "=1+1"}, {"id": "a,\u0022b\u0022"}, {"id": "a;=1"})")),
                 "--time", "0"})
                .output;
        QVERIFY(output.contains("\n0,'=1+1,0,"));
        QVERIFY(output.contains("\n0,\"a;=1\",0,"));
        QVERIFY(output.contains("\n0,\"a,\"\"b\"\"\",0,"));
    }

    void aPoseThatIsNotFiniteNamesItsNode()
    {
        std::string nodes = R"({"id": "0"})";
        for (int i = 1; i < 40; ++i)
            nodes += R"(, {"scale": [1e9, 1e9], "id": )" + inQuotes(std::to_string(i)) + R"(, "parent": )"
                     + inQuotes(std::to_string(i - 1)) + '}';
        const QTemporaryDir folder;
        const Outcome outcome = runProgram({"sample", written(folder, projectText(nodes)), "--time", "0"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("node \"35\""), qPrintable(outcome.errors));
    }

    void checkReportsEveryFileAndFailsOnAnError()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder, projectText(R"({"id": "a", "look": {"type": "image", "source": "gone.png"}})"));
        QCOMPARE(runProgram({"check", file}).status, 0);
        const Outcome outcome = runProgram({"check", folder.filePath("missing"), file});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.contains("missing: error: the file cannot be read: No such file"));
        QVERIFY(outcome.output.contains("the image \"gone.png\" cannot be shown"));
    }

    void anImagePastALimitIsAnError()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder, projectText(R"({"id": "a", "look": {"type": "image", "source": "a.png"}})"));
        const auto check = [&](int width, int height) {
            QImage image(width, height, QImage::Format_Mono);
            image.fill(0);
            return image.save(folder.filePath("a.png")) ? runProgram({"check", file}) : Outcome();
        };
        const Outcome largest = check(16384, 4096);
        QCOMPARE(largest.output + largest.errors, "");
        QCOMPARE(largest.status, 0);
        const Outcome wide = check(16385, 1);
        QVERIFY(wide.status == 1 && wide.output.contains("limit of 16384 px"));
        const Outcome huge = check(16384, 4097);
        QVERIFY(huge.status == 1 && huge.output.contains("limit of 8192 × 8192"));
        const Outcome exported = runProgram({"export", file, "-o", folder.filePath("a.svg")});
        QVERIFY(exported.status == 1 && exported.errors.contains("limit of 8192 × 8192"));
        QVERIFY(!QFile::exists(folder.filePath("a.svg")));
    }

    void imagesHaveALimitTogetherToo()
    {
        const QTemporaryDir folder;
        QImage image(8192, 6000, QImage::Format_Mono);
        image.fill(0);
        QStringList nodes;
        for (const QString name : {"a", "b", "c"}) {
            QVERIFY(image.save(folder.filePath(name + ".png")));
            nodes << QString(R"({"id": "%1", "look": {"type": "image", "source": "%1.png"}})").arg(name);
        }
        const Outcome outcome =
            runProgram({"check", written(folder, projectText(nodes.join(',').toStdString()))});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output.count("error"), 1);
        QVERIFY(outcome.output.contains("\"c.png\" cannot be shown: with the project's other images"));
    }

    void theLocaleChangesNothing()
    {
        const QTemporaryDir folder;
        const QString file = written(folder, projectText(R"({"id": "é", "position": [1234.5, 2.5e-7]})"));
        // Their decimal signs are a comma, and a character of two bytes.
        for (const QString name : {"de_DE", "ps_AF"})
            QCOMPARE(
                QProcess::execute("localedef", {"-i", name, "-f", "UTF-8", folder.filePath(name + ".UTF-8")}),
                0);
        for (const char* locale : {"C", "de_DE.UTF-8", "ps_AF.UTF-8"}) {
            const Outcome outcome = runProgram({"sample", file, "--time", "0.5"}, [&](QProcess& process) {
                QProcessEnvironment environment = process.processEnvironment();
                environment.insert("LOCPATH", folder.path());
                environment.insert("LC_ALL", locale);
                process.setProcessEnvironment(environment);
            });
            QCOMPARE(outcome.output.section('\n', 1), "0.5,é,1234.5,2.5e-07,0,1,1,1\n");
        }
    }

    void checkLoopReportsTheSeamAndTheFix()
    {
        const QTemporaryDir folder;
        const Outcome outcome = runProgram({"check", "--loop", written(folder, projectText(quarterTurn))});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.contains("ends 141.4 px and 90° from its start"));
        QVERIFY(outcome.output.contains("Turn a by 360° instead of 90°"));
        QCOMPARE(runProgram({"check", "--loop", firstReleaseSample("atom")}).status, 0);
    }

    void formatRewritesAGoodFileAndLeavesABadOne()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder, projectText(R"({"id": "a", "look": {"type": "image", "source": "art\\a.png"}})"));
        QVERIFY(QDir(folder.path()).mkdir("copy"));
        QCOMPARE(runProgram({"format", file, "-o", folder.filePath("copy/b.epicycle")}).status, 0);
        QVERIFY(readFile(folder.filePath("copy/b.epicycle")).contains("\"../art/a.png\""));
        QCOMPARE(runProgram({"format", file}).status, 0);
        QVERIFY(readFile(file).startsWith("{\n  \"format\""));
        QCOMPARE(runProgram({"format", file, "-o", folder.filePath("no/such/folder")}).status, 1);

        writeFile(file, "{broken");
        QCOMPARE(runProgram({"format", file}).status, 1);
        QCOMPARE(readFile(file), "{broken");
    }

    void wrongUsageExitsWithTwo()
    {
        for (const QStringList& arguments : QList<QStringList>{{"sample"},
                                                               {"check"},
                                                               {"sampel"},
                                                               {"--bogus"},
                                                               {"sample", "f", "--time", "x"},
                                                               {"sample", "f", "--fps", "0"},
                                                               {"format", "a", "b"}}) {
            const Outcome outcome = runProgram(arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.output.isEmpty() && outcome.errors.startsWith("epicycle: "));
        }
        QVERIFY(runProgram({"--help"}).output.contains("sample"));
        QVERIFY(runProgram({"sample", "--help"}).output.startsWith("Usage: epicycle sample [options] FILE"));
    }

    void theEditorSaysSoWhenThereIsNoDisplay()
    {
        const Outcome outcome = runProgram({});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("no display"));
    }

    void aSheetSparesAnotherToolsPlist()
    {
        const QTemporaryDir folder;
        const QStringList arguments{"export", written(folder, projectText(quarterTurn)),
                                    "--to",   "0.01",
                                    "-o",     folder.filePath("hero.png")};
        const QByteArray own = "<key>realTextureFileName</key>";
        writeFile(folder.filePath("hero.plist"), own + "<key>smartupdate</key>");
        QCOMPARE(runProgram(arguments).status, 1);
        writeFile(folder.filePath("hero.plist"), own);
        QCOMPARE(runProgram(arguments).status, 0);
    }
};

EPICYCLE_SUITE(CommandLineTest)

} // namespace
} // namespace epicycle::testing

#include "command_line_test.moc"
