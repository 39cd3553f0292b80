#include "format/json.h"
#include "format/problem_report.h"
#include "format/project_reader.h"
#include "format/project_writer.h"
#include "format/reader_limits.h"
#include "model/text.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QDir>

namespace epicycle::testing {
namespace {

std::string withAction(const std::string& keys)
{
    return projectText(R"({"id": "a", "actions": [{)" + keys + "}]}");
}

std::string chain(int links, const std::string& keys)
{
    std::string nodes = R"({"id": "0"})";
    for (int i = 1; i <= links; ++i)
        nodes += R"(, {"id": )" + inQuotes(std::to_string(i)) + R"(, "parent": )"
                 + inQuotes(std::to_string(i - 1)) + keys + '}';
    return projectText(nodes);
}

std::string repeated(const std::string& item, int count)
{
    std::string list = item;
    for (int i = 1; i < count; ++i)
        list.append(",").append(item);
    return list;
}

std::string unknownKeys(int count)
{
    std::string keys;
    for (int i = 0; i < count; ++i)
        keys += ",\"x" + std::to_string(i) + "\":0";
    return keys;
}

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void savingAndLoadingLoseNothing()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Project project = randomProject(seed);
            const std::string text = writeProject(project);
            const SharedScene loaded = readProject(text).scene;
            QVERIFY2(loaded && loaded->project() == project, text.c_str());
            QVERIFY(writeProject(loaded->project()) == text);
        }
    }

    void theExamplesAndTheSavedSamplesAreCanonicalAndClean()
    {
        for (const char* folder : {SOURCE_FOLDER "/resources/examples", SOURCE_FOLDER "/tests/samples",
                                   SOURCE_FOLDER "/tests/samples/first-release"}) {
            const auto files = QDir(folder).entryInfoList({"*.epicycle"});
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files) {
                const std::string text = readFile(file.filePath()).toStdString();
                QCOMPARE(reportOf(text), "");
                QVERIFY2(writeProject(readProject(text).scene->project()) == text,
                         qPrintable(file.fileName()));
            }
        }
    }

    void aChangedValueChangesOneLine()
    {
        Project project = sceneInFile(SOURCE_FOLDER "/tests/samples/version-1.epicycle")->project();
        const QStringList before = QString::fromStdString(writeProject(project)).split('\n');
        auto node = std::make_shared<Node>(*project.nodes.back());
        node->actions.back().timing.start += 0.5;
        project.nodes.back() = node;
        QStringList after = QString::fromStdString(writeProject(project)).split('\n');
        QCOMPARE(after.size(), before.size());
        after.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(after.size(), 1);
    }

    void defaultsAreLeftOut()
    {
        const SharedScene scene = sceneOf(
            R"({"rotation": 0.0, "scale": [1, 1], "id": "a", "look": {"type": "none"}, "actions": []})",
            R"("fps": 60.0, "stage": {"width": 1280}, )");
        QVERIFY(writeProject(scene->project())
                == "{\n  \"format\": \"epicycle\",\n  \"version\": 1,\n  \"nodes\": [\n    {\"id\": \"a\"}\n "
                   " ]\n}\n");
    }

    void anUnknownKeyIsNamedAndKept()
    {
        const std::string text =
            projectText("\n"
                        R"({"id": "é", "look": {"type": "circle", "radious": [9007199254740993]}})");
        QCOMPARE(
            reportOf(text),
            R"(f:2:40: warning: node "é", "look.radious": this key is not known here, and has no effect; did you mean "radius"?)");
        QVERIFY(writeProject(readProject(text).scene->project()).find(R"("radious": [9007199254740993])")
                != std::string::npos);
    }

    void anUnknownKeyCannotPassForAKnownOneAfterAChangeOfType()
    {
        Node node =
            nodeOf(*sceneOf(R"({"id": "a", "look": {"type": "circle", "Width": "wide", "note": 1}})"), "a");
        node.look.shape = shape::Rectangle{};
        Project project;
        project.add(node);
        const SharedScene reopened = readProject(writeProject(project)).scene;
        QVERIFY(reopened);
        QCOMPARE(nodeOf(*reopened, "a").look.as<shape::Rectangle>()->width, 64.0);
        QVERIFY(nodeOf(*reopened, "a").look.unknown == (UnknownKeys{{"note", "1"}}));
    }

    void problemsAreListedOnlyUpToALimit()
    {
        const std::string id(100'000, 'a');
        const auto [scene, warnings] =
            readProject(projectText(R"({"id": )" + jsonString(id) + unknownKeys(5000) + '}'));
        QCOMPARE(scene->node(0).unknown.size(), 5000U);
        QCOMPARE(warnings.size(), 1001U);
        QVERIFY(warnings.front().location.node.size() < id.size());
        QCOMPARE(warnings.back().message, "there are more warnings than the 1,000 that are listed");
        QCOMPARE(readProject(projectText(repeated(R"({"id": "a"})", 5000))).problems.size(), 1000U);
        QCOMPARE(
            readProject(projectText(R"({"id": "a", )" + repeated(R"("arc": 1)", 5000) + '}')).problems.size(),
            1001U);
    }

    void aLongFileWithinTheLimitsIsRead()
    {
        const std::string name(limits::bytesBetweenQuotes, 'a');
        const SharedScene scene = readProject(projectText(R"({"id": "a", "name": )" + jsonString(name) + '}')
                                              + std::string(name.size() + 1, '\n'))
                                      .scene;
        QVERIFY(scene && scene->node(0).name == name);
    }

    void aBadFileNamesThePlaceAndTheCause()
    {
        const std::string fade = R"("type": "fadeTo", "opacity": 0, "duration": 1)";
        const std::vector<std::pair<std::string, QString>> cases{
            {"", "f:1:1: error: the file is empty"},
            {"[]", "expected an object"},
            {"[NaN]", "f:1:2: error: expected a value"},
            {"{\n  \"a\": 1,\n}", "f:2:9: error: JSON allows no comma"},
            {"{\n  // note\n}", "f:2:3: error: JSON has no comments"},
            {"{“a”: 1}", "f:1:2: error: this is a curly"},
            {"{\"a”: 1, \"b\": 2}", "f:1:4: error: this is a curly"},
            {"{\"a\": \"b”,\r\n}", "f:1:9: error: this is a curly"},
            {"{\"a\": \"“b”\" \"c\"}", "f:1:13: error: expected a comma"},
            {"{\u00a0}", "f:1:2: error: this is a no-break space"},
            {"{\"a\": \"caf\xe9\"}", "not UTF-8"},
            {"{\n<<<<<<< HEAD\n", "f:2:1: error: this is a git conflict marker"},
            {"{\"a\": 1\n \"b\": 2}", "f:2:2: error: expected a comma"},
            {R"({"a": "C:\qdir"})", "backslash"},
            {R"({"a": 1e999})", "too large"},
            {R"({"format": "epicycle", "nodes": [{"id": 5}], "version": 3})",
             "f:1:46: error: \"version\": this project is version 3, and needs a newer Epicycle"},
            {projectText("\n{\"id\": \"a\",\n  \"parent\": \"b\"}"),
             R"(f:3:3: error: node "a", "parent": no node has the id "b")"},
            {projectText(R"({"id": "a"}, {"id": "a"})"), "the same id"},
            {projectText(R"({"id": )" + inQuotes("a#1") + R"(})"), "contain #"},
            {projectText(R"({"name": "a"})"), R"(node 1: the key "id" is missing)"},
            {projectText(R"({"id": "a", "rotation": 1, "rotation": 2})"),
             R"("rotation": this key is given twice)"},
            {projectText(R"({"id": "a", "rotation": 1, "Rotation": 2})"),
             R"("Rotation": this key is given twice)"},
            {projectText(R"({"id": "a"})", R"("nodes": [], )"), R"("nodes": this key is given twice)"},
            {projectText(R"({"id": "a", "rotation": "1,5"})"),
             R"("rotation": expected a number, not the text "1,5")"},
            {projectText(R"({"id": "a", "rotation": "inf"})"), "expected a number"},
            {projectText(R"({"id": "a", "copies": 2.5})"), "whole number"},
            {projectText(
                 R"({"id": "a", "parent": "b"}, {"id": "b", "actions": [{"type": "orbit", "pivot": "a", "radius": 1, "angle": 1, "duration": 1}]})"),
             R"("a" → "b" → "a")"},
            {projectText(
                 R"({"id": "a", "copies": 2}, {"id": "b", "copies": 2}, {"id": "c", "parent": "a", "actions": [{"type": "rotateAroundBy", "pivot": "b", "angle": 1, "duration": 1}]})"),
             "two separate rings"},
            {withAction(R"("type": "rotateArondBy", "duration": 1)"),
             R"(action 1, "type": there is no type "rotateArondBy"; did you mean "rotateAroundBy"?)"},
            {withAction(R"("type": "moveBy", "duration": 1)"), R"(the key "offset" is missing)"},
            {withAction(R"("type": "fadeTo", "opacity": 0, "duration": 0, "repeat": "forever")"),
             "cannot repeat forever"},
            {withAction(fade + R"(, "ease": [2, 0, 1, 1])"), "x1 must be"},
            {withAction(fade + R"(, "ease": {"name": "rateIn", "rate": 0})"), "rate must be above 0"},
            {withAction(fade + R"(, "start": 86401)"), "limit of 86400"},
            {projectText(R"({"id": "a", "position": [2e9, 0]})"), "limit of 1000000000"},
            {projectText("", R"("stage": {"width": 16385}, )"), "limit of 16384"},
            {projectText(R"({"id": "a", "copies": 1000}, {"id": "b", "parent": "a", "copies": 1000})"),
             "limit of 500,000"},
            {projectText(R"({"id": "a", "actions": [)" + repeated('{' + fade + '}', 2001) + "]}"),
             "limit of 2,000"},
            {projectText(R"({"id": "a", "actions": [)" + repeated("[0]", 500'001) + "]}"),
             "more actions than the limit of 2,000"},
            {projectText(R"({"id": "a")" + unknownKeys(500'000) + R"(}, {"id": "b")" + unknownKeys(500'001)
                         + '}'),
             "more unknown keys than the limit of 1,000,000"},
            {"[\n" + jsonString(std::string(limits::bytesBetweenQuotes / 2 + 1, '"')) + ']',
             "f:2:2: error: from here to the next quote is longer than the limit of 8 MB"},
            {std::string(limits::bytesBetweenQuotes + 1, '['), "limit of 64"},
            {projectText(repeated(R"({"id": )" + jsonString(std::string(130, 'a')) + '}', 500'001)),
             "more nodes than the limit of 500,000"},
            {chain(2001, ""), "limit of 2,000"},
            {chain(101, R"(, "actions": [{"type": "spikeBall", "speed": 1, "target": "0", "duration": 1}])"),
             "limit of 100"},
        };
        for (const auto& [text, expected] : cases) {
            const LoadResult result = readProject(text);
            QVERIFY2(reportOf(result).contains(expected),
                     qPrintable(reportOf(result) + "\nlacks: " + expected));
            QVERIFY(!result.scene);
        }
    }

    void whatIsSeldomMeantGetsAWarning()
    {
        const std::string hub =
            R"({"id": "hub", "actions": [{"type": "moveBy", "offset": [9, 0], "duration": 4}]}, {"id": "a", "actions": [)";
        const auto around = [](const std::string& start) {
            return R"({"type": "rotateAroundBy", "pivot": "hub", "angle": 9, "duration": 1, "start": )"
                   + start + '}';
        };
        QCOMPARE(reportOf(projectText(hub + around("0") + ',' + around("1.0000001") + "]}")), "");
        QVERIFY(reportOf(projectText(hub + around("0") + ',' + around("2") + "]}"))
                    .contains("a gap from 1 s to 2 s"));
        QVERIFY(reportOf(projectText(hub + around("0") + ',' + around("0.5") + "]}")).contains("overlaps"));
        QVERIFY(reportOf(withAction(R"("type": "spikeBall", "speed": 1, "duration": 1)"))
                    .contains("has no target"));
        QVERIFY(
            reportOf(
                projectText(
                    hub
                    + R"({"type": "spikeBall", "speed": 1, "target": "hub", "duration": 2}, {"type": "moveBy", "offset": [1, 1], "start": 1, "duration": 1}]})"))
                .contains("the ball overrides it"));
    }
};

EPICYCLE_SUITE(ProjectFileTest)

} // namespace
} // namespace epicycle::testing

#include "project_file_test.moc"
