#include "format/project_schema.h"
#include "format/project_writer.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr auto schemaFile = SOURCE_FOLDER "/resources/epicycle.schema.json";

/// Those that python-jsonschema accepts. It checks the schema itself first.
QStringList validAmong(const QStringList& files)
{
    QStringList arguments{"--output", "pretty", schemaFile};
    for (const QString& file : files)
        arguments << "--instance" << file;
    QProcess validator;
    validator.start("jsonschema", arguments);
    if (!validator.waitForFinished(300'000))
        throw std::runtime_error("jsonschema cannot be run; scripts/test installs it");
    const QString output = validator.readAllStandardOutput();
    QStringList valid = files;
    valid.removeIf([&output](const QString& file) { return !output.contains("[SUCCESS]===(" + file + ')'); });
    return valid;
}

QStringList written(const QTemporaryDir& folder, const std::vector<std::string>& texts)
{
    QStringList files;
    for (const std::string& text : texts) {
        files << folder.filePath(QString::number(files.size()));
        writeFile(files.back(), QByteArray::fromStdString(text));
    }
    return files;
}

std::string withAction(const std::string& keys)
{
    return projectText(R"({"id": "a", "actions": [{"duration": 1, )" + keys + "}]}");
}

/// The keys, and the types of action and look, that a schema allows.
QSet<QString> namesIn(const QJsonValue& schema)
{
    QSet<QString> names;
    for (const QString& key : schema["properties"].toObject().keys())
        names << key;
    if (const QJsonValue type = schema["properties"]["type"]["const"]; type.isString())
        names << type.toString();
    for (const QJsonValue part : schema.toObject())
        names += namesIn(part);
    for (const QJsonValue part : schema.toArray())
        names += namesIn(part);
    return names;
}

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedSchemaFollowsTheDescriptions()
    {
        QVERIFY2(readFile(schemaFile).toStdString() == projectSchema(),
                 "Run: build/epicycle schema > resources/epicycle.schema.json");
        QVERIFY(runProgram({"schema"}).output.toStdString() == projectSchema());
    }

    void theExamplesAndWhateverIsSavedAreValid()
    {
        const QTemporaryDir folder;
        std::vector<std::string> texts;
        for (unsigned seed = 0; seed < 40; ++seed)
            texts.push_back(writeProject(randomProject(seed)));
        QStringList files = written(folder, texts);
        for (const char* source : {SOURCE_FOLDER "/resources/examples", SOURCE_FOLDER "/tests/samples"}) {
            for (QDirIterator file(source, {"*.epicycle"}); file.hasNext();)
                files << file.next();
        }
        QVERIFY(files.size() > std::ssize(texts) + 12);
        QCOMPARE(validAmong(files), files);
    }

    void oneSampleHasEveryKeyAndType()
    {
        QSet<QString> lacking = namesIn(QJsonDocument::fromJson(readFile(schemaFile)).object());
        QVERIFY(lacking.contains("farOpacity") && lacking.contains("followPath"));
        const QString sample = readFile(SOURCE_FOLDER "/tests/samples/version-2-every-key.epicycle");
        lacking.removeIf([&sample](const QString& name) {
            return sample.contains('"' + name + "\":") || sample.contains("\"type\": \"" + name + '"');
        });
        QCOMPARE(lacking.values().join(' '), "none"); // A look of that type is saved as no look.
    }

    void mistakesAreNot()
    {
        const QTemporaryDir folder;
        const QStringList files =
            written(folder, {
                                withAction(R"("type": "rotateBy", "angle": 1)"), // The only valid one.
                                withAction(R"("type": "rotateBy")"),
                                withAction(R"("type": "spin", "angle": 1)"),
                                withAction(R"("type": "rotateBy", "angle": 2e9)"),
                                withAction(R"("type": "rotateBy", "angle": 1, "repeat": 1.5)"),
                                withAction(R"("type": "rotateBy", "angle": 1, "ease": "wobble")"),
                                withAction(R"("type": "rotateBy", "angle": 1, "ease": [2, 0, 1, 1])"),
                                withAction(R"("type": "rotateAroundBy", "angle": 1, "pivot": [1])"),
                                withAction(R"("type": "spikeBall", "speed": 2147483648)"),
                                projectText(R"({"name": "a"})"),
                                projectText(R"({"id": "a\u00231"})"),
                                projectText(R"({"id": "a", "look": {"type": "circle", "fill": "red"}})"),
                                projectText(R"({"id": "a", "trail": {"style": "dotted"}})"),
                                projectText("", R"("fps": 0, )"),
                                R"({"format": "epicycle", "version": 3})",
                                withAction(R"("type": "animate", "property": "rotation", "keys": [])"),
                                withAction(R"("type": "animate", "property": "rotation", "keys": [[0]])"),
                                withAction(R"("type": "rotateBy", "angle": 1, "ease": "hold")"),
                            });
        QCOMPARE(validAmong(files), files.first(1));
    }
};

EPICYCLE_SUITE(SchemaTest)

} // namespace
} // namespace epicycle::testing

#include "schema_test.moc"
