#include "format/problem_report.h"
#include "format/project_reader.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

std::string withKeys(const std::string& property, const std::string& keys, const std::string& more = {})
{
    return projectText(
        R"({"id": "a", "look": {"type": "star"}, "actions": [{"type": "orbit", "id": "spin", "pivot": [0, 0], "radius": 5, "angle": 9, "duration": 1},)"
        "\n"
        R"({"type": "animate", "duration": 1, "property": ")"
        + property + R"(", "keys": )" + keys + more + "}]}");
}

class KeysFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsToldWithItsPlace_data()
    {
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const std::string& text) {
            QTest::newRow(expected) << reportOf(text) << expected;
        };
        row("did you mean \"spin.radius\"", withKeys("spin.radios", "[[0, 1]]"));
        row("did you mean \"look.fill\"", withKeys("look.fil", "[[0, 1]]"));
        row("did you mean \"spin.tilt\"", withKeys("tilt", "[[0, 1]]"));
        row("cannot have keys", withKeys("look.points", "[[0, 1]]"));
        row("an action's timing", withKeys("spin.start", "[[0, 1]]"));
        row("at least one key", withKeys("rotation", "[]"));
        row("must be later than", withKeys("rotation", "[[0.5, 1], [0.5, 2]]"));
        row("duration of 1, not 2", withKeys("rotation", "[[2, 1]]"));
        row("two numbers", withKeys("scale", "[[0, 1]]"));
        row("did you mean \"smooth\"", withKeys("rotation", R"([[0, 1, "smoth"]])"));
        row("a colour can only be set",
            withKeys("look.fill", R"([[0, "\u0023ff0000"]])", R"(, "mode": "add")"));
        row("another action of this node has the id", withKeys("rotation", "[[0, 1]]", R"(, "id": "spin")"));
    }

    void aMistakeIsToldWithItsPlace()
    {
        QFETCH(const QString, report);
        QFETCH(const QString, expected);
        QVERIFY2(report.startsWith("f:2:") && report.contains("error: node \"a\", action 2")
                     && report.contains(expected),
                 qPrintable(report));
    }

    void inAVersionOneFileTheNewKeysAreUnknown()
    {
        const std::string text = R"({"format": "epicycle", "version": 1, "nodes": [
            {"id": "a", "actions": [{"type": "rotateBy", "angle": 90, "duration": 1, "wait": 2}]}]})";
        QVERIFY2(reportOf(text).contains("warning") && reportOf(text).contains("version 2"),
                 qPrintable(reportOf(text)));
        QCOMPARE(poseOf(readProject(text).scene, "a", 1).rotation, 90.0);
    }
};

EPICYCLE_SUITE(KeysFormatTest)

} // namespace
} // namespace epicycle::testing

#include "keys_format_test.moc"
