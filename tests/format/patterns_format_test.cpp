#include "format/problem_report.h"
#include "format/project_reader.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

std::string varying(const std::string& entries, int copies = 3)
{
    return projectText(R"({"id": "a", "look": {"type": "star"}, "copies": )" + std::to_string(copies) + ",\n"
                       + R"("vary": [)" + entries + "]}");
}

std::string acting(const std::string& action)
{
    return projectText(R"({"id": "words", "look": {"type": "text", "text": "a"}}, {"id": "a",)"
                       "\n"
                       R"("actions": [)"
                       + action + "]}");
}

std::string times(int count, const std::string& item)
{
    return QStringList(count, QString::fromStdString(item)).join(", ").toStdString();
}

class PatternsFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsToldWithItsPlace_data()
    {
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const std::string& text) {
            QTest::newRow(expected) << reportOf(text) << expected;
        };
        row("did you mean \"look.points\"", varying(R"({"property": "look.pionts", "step": 1})"));
        row("cannot be varied; that takes", varying(R"({"property": "arc", "step": 1})"));
        row("use \"to\" or \"values\" or \"hue\"", varying(R"({"property": "look.fill", "step": 1})"));
        row("it needs one of", varying(R"({"property": "rotation"})"));
        row("already has \"to\"", varying(R"({"property": "rotation", "to": 1, "step": 1})"));
        row("at least one value", varying(R"({"property": "rotation", "values": []})"));
        row("value 2: expected two numbers", varying(R"({"property": "scale", "values": [[1, 1], 2]})"));
        row("must be one of \"solid\"", varying(R"({"property": "look.fillStyle", "values": ["plaid"]})"));
        row("must be a whole number", varying(R"({"property": "rotation", "random": 5, "seed": 0.5})"));
        row("more entries than the limit of 100",
            varying(times(101, R"({"property": "rotation", "step": 1})")));
        row("more values than the limit of 10,000",
            varying(R"({"property": "rotation", "values": [)" + times(10'001, "1") + "]}"));
        row("varied values pass the limit",
            varying(times(5, R"({"property": "rotation", "step": 1})"), 450'000));
        row("has no outline to follow", acting(R"({"type": "followPath", "path": "words", "duration": 1})"));
        row("has no value to change",
            acting(
                R"({"type": "release", "id": "go", "duration": 1}, {"type": "animate", "property": "go.speed", "mode": "add", "keys": [[0, 1]], "duration": 1})"));
        row("must be a node's id", acting(R"({"type": "followPath", "path": "", "duration": 1})"));
        row("must be above", acting(R"({"type": "emit", "pivot": "words", "speed": 1, "duration": 0})"));
        const auto path = [](const std::string& points) {
            return projectText("\n"
                               R"({"id": "a", "look": {"type": "path", "points": [)"
                               + points + "]}}");
        };
        row("for point 2", path("[0, 0], [1, 2, 3]"));
        row("more points than the limit of 5,000", path(times(5001, "[0, 0]")));
    }

    void aMistakeIsToldWithItsPlace()
    {
        QFETCH(const QString, report);
        QFETCH(const QString, expected);
        QVERIFY2(report.startsWith("f:2:") && report.contains("error: node \"a\"")
                     && report.contains(expected),
                 qPrintable(report));
    }

    void inVersionOneTheNewKeysSayWhatTheyNeed()
    {
        const QString report = reportOf(
            R"({"format": "epicycle", "version": 1, "nodes": [{"id": "a", "vary": [], "route": {"style": "solid"}}]})");
        QCOMPARE(report.count("warning"), 2);
        QCOMPARE(report.count("needs version 2"), 2);
    }
};

EPICYCLE_SUITE(PatternsFormatTest)

} // namespace
} // namespace epicycle::testing

#include "patterns_format_test.moc"
