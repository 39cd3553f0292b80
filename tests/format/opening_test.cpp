#include "storage/project_file.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr auto sampleFile = SOURCE_FOLDER "/tests/samples/version-1.epicycle";

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark)
{
    return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default)(text);
}

QByteArray replaced(QString text, const QString& pattern, const QString& replacement)
{
    return text.replace(QRegularExpression(pattern), replacement).toUtf8();
}

QByteArray withCapitals(QString text, const QString& pattern)
{
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString(text)))
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().toUpper());
    return text.toUtf8();
}

LoadResult opened(const QByteArray& contents)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("Étoile 月 نجمة.epicycle");
    writeFile(file, contents);
    return openProjectFile(file);
}

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAsPeopleSaveItGivesTheSameProject_data()
    {
        using enum QStringConverter::Encoding;
        const QString clean = readFile(sampleFile);
        const QString wholeNumber = "(?<=[ \\[])(-?\\d+)(?=[,\\]}])";
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("byte-order mark") << encoded(clean, Utf8, true);
        QTest::newRow("UTF-16") << encoded(clean, Utf16LE, true);
        QTest::newRow("UTF-16, big-endian") << encoded(clean, Utf16BE, true);
        QTest::newRow("UTF-16 with no mark") << encoded(clean, Utf16LE, false);
        QTest::newRow("UTF-32") << encoded(clean, Utf32LE, true);
        QTest::newRow("CRLF") << replaced(clean, "\n", "\r\n");
        QTest::newRow("sorted keys") << QJsonDocument::fromJson(clean.toUtf8()).toJson();
        QTest::newRow("4.0 for 4") << replaced(clean, wholeNumber, "\\1.0");
        QTest::newRow("4E0 for 4") << replaced(clean, wholeNumber, "\\1E0");
        QTest::newRow("numbers in quotes") << replaced(clean, "(?<=[ \\[])(-?[\\d.]+)(?=[,\\]}])", "\"\\1\"");
        QTest::newRow("backslashes") << replaced(clean, "art/", "art\\\\");
        QTest::newRow("keys in capitals") << withCapitals(clean, "\\w+\":");
        QTest::newRow("words in capitals")
            << withCapitals(clean, "(format|type|ease|[sS]tyle|pace|facing|repeat)\": \"\\w+|rateIn");
    }

    void aFileAsPeopleSaveItGivesTheSameProject()
    {
        QFETCH(const QByteArray, contents);
        QVERIFY(contents != readFile(sampleFile));
        const auto [scene, problems] = opened(contents);
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().text("f").c_str());
        QVERIFY(scene->project() == sceneInFile(sampleFile)->project());
    }

    void utf16IsReadWholeOrNotAtAll()
    {
        const auto named = [](const QString& name) {
            const QString text =
                QString::fromStdString(projectText(R"({"id": "NAME"})")).replace("NAME", name);
            return opened(encoded(text, QStringConverter::Utf16LE, true));
        };
        // Long enough that, in one of the two, a pair is cut where the file is read in pieces.
        for (const QString& name : {QString("🌙").repeated(20'000), 'a' + QString("🌙").repeated(20'000)})
            QVERIFY(named(name).scene->node(0).id == name.toStdString());
        QVERIFY(named(QString("🌙").left(1)).problems.at(0).message.find("not valid UTF-16")
                != std::string::npos);
    }

    void aFilePastTheLimitIsRefused()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("large");
        writeFile(file, readFile(sampleFile));
        QVERIFY(QFile::resize(file, limits::fileBytes + 1));
        QCOMPARE(openProjectFile(file).problems.at(0).message, "the file is larger than the limit of 256 MB");
    }
};

EPICYCLE_SUITE(OpeningTest)

} // namespace
} // namespace epicycle::testing

#include "opening_test.moc"
