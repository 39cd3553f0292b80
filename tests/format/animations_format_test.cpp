#include "format/problem_report.h"
#include "format/project_writer.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto two = R"("animations": [{"name": "idle"}, {"name": "attack"}], )";

std::string acting(const std::string& actions)
{
    return projectText(R"({"id": "b"}, {"id": "a", "actions": [)" + actions + "]}", two);
}

class AnimationsFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsToldWithItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        // Each mistake is on the second line.
        const auto row = [](const char* expected, const std::string& text) {
            QTest::newRow(expected) << QString::fromStdString(text) << expected;
        };
        const auto listing = [](const std::string& list) {
            return projectText("", R"("animations": [{"name": "a"},)"
                                   "\n" + list
                                       + "], ");
        };
        row("\"animations.2.name\": another animation is called \"a\"", listing(R"({"name": "a"})"));
        row("\"animations.2.name\": must not be empty", listing(R"({"name": ""})"));
        row("\"animations.2\": the key \"name\" is missing", listing("{}"));
        row("\"animations.2.loopFrom\": must be below the duration of 4",
            listing(R"({"name": "b", "loopFrom": 4})"));
        row("\"animations.2.markers.time\"", listing(R"({"name": "b", "markers": [{"time": -1}]})"));
        row("at least one animation", projectText("", "\n"
                                                      R"("animations": [], )"));
        row("more than the limit of 100",
            projectText("", "\n"
                            R"("animations": [)"
                                + QStringList(101, R"({"name": "a"})").join(',').toStdString() + "], "));
        row("\"duration\": with \"animations\"", projectText("", two
                                                                     + std::string("\n"
                                                                                   R"("duration": 2, )")));
        const std::string first =
            R"({"type": "rotateBy", "animation": "attack", "id": "x", "angle": 1, "duration": 1},)"
            "\n";
        row("action 2, \"animation\": there is no animation \"atack\"; did you mean \"attack\"",
            acting(first + R"({"type": "fadeTo", "animation": "atack", "opacity": 0, "duration": 1})"));
        row("action 2, \"property\": the node has no property \"x.angle\"",
            acting(first + R"({"type": "animate", "property": "x.angle", "keys": [[0, 1]], "duration": 1})"));
        row("action 2, \"pivot\": no node has the id",
            acting(
                R"({"type": "rotateBy", "angle": 1, "duration": 1},)"
                "\n"
                R"({"type": "orbit", "animation": "attack", "pivot": "c", "radius": 1, "angle": 1, "duration": 1})"));
        row("form a cycle",
            projectText(
                "\n"
                R"({"id": "a", "actions": [{"type": "rotateAroundBy", "pivot": "b", "angle": 1, "duration": 1}]},)"
                R"({"id": "b", "actions": [{"type": "rotateAroundBy", "animation": "attack", "pivot": "a", "angle": 1, "duration": 1}]})",
                two));
        row("the node has no property \"y.angle\"",
            projectText(
                R"({"id": "a", "actions": [)" + first
                    + R"({"type": "rotateBy", "angle": 1, "duration": 1}], "vary": [{"property": "y.angle", "step": 1}]})",
                two));
        QStringList many;
        while (many.size() < 20)
            many << QStringLiteral(R"({"name": "%1"})").arg(many.size());
        row("the nodes times the animations",
            projectText("\n"
                        R"({"id": "a", "copies": 300000})",
                        R"("animations": [)" + many.join(',').toStdString() + "], "));
    }

    void aMistakeIsToldWithItsPlace()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const QString report = reportOf(text.toStdString());
        QVERIFY2(report.startsWith("f:2:") && report.contains("error") && report.contains(expected),
                 qPrintable(report));
    }

    void everyAnimationIsWarnedOf()
    {
        const QString report =
            reportOf(acting(R"({"type": "rotateBy", "angle": 1, "duration": 1},)"
                            "\n"
                            R"({"type": "spikeBall", "animation": "attack", "speed": 1, "duration": 1})"));
        QVERIFY2(report.startsWith("f:2:") && report.contains("warning: node \"a\", action 2"),
                 qPrintable(report));
    }

    void theListMayFollowTheNodesAndTheFirstNeedNotBeNamed()
    {
        const SharedScene scene =
            readProject(
                R"({"format": "epicycle", "version": 2, "nodes": [{"id": "a", "actions": [)"
                R"({"type": "moveTo", "animation": "y", "position": [9, 0], "duration": 1}, {"type": "moveTo", "animation": "x", "position": [1, 0], "duration": 1},)"
                R"({"type": "moveTo", "position": [2, 0], "duration": 1}]}], "animations": [{"name": "x"}, {"name": "y"}]})")
                .scene;
        QVERIFY(scene);
        COMPARE_NEAR(positionOf(scene, "a", 1), Vec2(2, 0), 0);
        COMPARE_NEAR(positionOf(inAnimation(scene, "y"), "a", 1), Vec2(9, 0), 0);
    }

    void whicheverIsOpenTheSameBytesAreSaved()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const SharedScene scene = sceneOf(randomAnimations(seed));
            const std::string text = writeProject(scene->project());
            QVERIFY(readProject(text).scene->project() == scene->project());
            QCOMPARE(writeProject(scene->inAnimation(2)->project()), text);
        }
        QCOMPARE(writeProject(sceneInFile(bossFile)->project()), readFile(bossFile).toStdString());
    }

    void aLoneMainAnimationNeedsNoList()
    {
        const std::string saved =
            writeProject(sceneOf("", R"("animations": [{"name": "main", "duration": 2}], )")->project());
        QCOMPARE(
            saved,
            "{\n  \"format\": \"epicycle\",\n  \"version\": 1,\n  \"duration\": 2,\n  \"nodes\": []\n}\n");
    }

    void inVersionOneTheKeysAreUnknownAndStayHarmless()
    {
        const LoadResult read = readProject(
            R"({"format": "epicycle", "version": 1, "animations": 5, "nodes": [{"id": "a", "actions": [)"
            R"({"type": "rotateBy", "animation": "x", "angle": 1, "duration": 1}]}]})");
        QCOMPARE(reportOf(read).count("needs version 2"), 2);
        Project project = read.scene->project();
        project.settings.animation().name = "idle";
        QCOMPARE(readProject(writeProject(project)).scene->node(0).actions.size(), 1U);
    }
};

EPICYCLE_SUITE(AnimationsFormatTest)

} // namespace
} // namespace epicycle::testing

#include "animations_format_test.moc"
