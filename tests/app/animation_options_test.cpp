#include "format/overrides.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

Outcome sampled(const QStringList& options)
{
    return runProgram(QStringList{"sample", bossFile, "--time", "1"} + options);
}

class AnimationOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void sampleTakesTheFirstOrTheOneNamed()
    {
        QVERIFY(sampled({}).output.contains("\n1,boss,0,0,"));
        QVERIFY(sampled({"--animation", "attack"}).output.contains("\n1,boss,40,0,"));
    }

    void setChangesValuesInEveryAnimation()
    {
        const Outcome outcome = sampled({"--animation", "attack", "--set", "shield/copies=5", "--set",
                                         "shield/spin.radius=10", "--set", "boss/position=[0, 7]"});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output.count(",shield"), 5);
        QVERIFY2(outcome.output.contains("\n1,shield\0430,50,7,"), qPrintable(outcome.output));
        QVERIFY(sampled({"--set", "boss/scale=[2, 2]"}).errors.contains("warning: \"boss/scale\": keys"));
    }

    void setTakesBareTextAndAwkwardIds()
    {
        const SharedScene scene = sceneOf(R"({"id": "a/b=c", "look": {"type": "text", "text": "x"}})");
        const auto lookAfter = [&scene](const std::string& text) {
            return withOverrides(*scene, std::array{splitOverride(*scene, text).value()}).scene->node(0).look;
        };
        QCOMPARE(lookAfter("a/b=c/look.fill=\043ff0000").fill, (Color{255, 0, 0}));
        for (const std::string text : {"12", "true", "x/y=z", "[1", ""})
            QCOMPARE(lookAfter("a/b=c/look.text=" + text).as<shape::Text>()->text, text);
        QCOMPARE(lookAfter("a/b=c/look.text=\"a\\nb\"").as<shape::Text>()->text, "a\nb");
    }

    void aWrongNameOrValueIsAUsageError_data()
    {
        QTest::addColumn<QString>("options");
        const auto row = [](const char* options, const char* expected) {
            QTest::newRow(expected) << options;
        };
        row("--animation atack", "did you mean \"attack\"");
        row("--set sheild/copies=2", "did you mean \"shield\"");
        row("--set shield/copys=2", "did you mean \"copies\"");
        row("--set shield/fill=red", "did you mean \"look.fill\"");
        row("--set shield/spin.raduis=2", "did you mean \"spin.radius\"");
        row("--set shield/look.fill=red", "expected a colour");
        row("--set shield/copies=2.5", "must be a whole number");
        row("--set shield/copies=499999", "pass the limit");
        row("--set boss/parent=shield", "form a cycle");
        row("--set copies=2", "expected a node's id");
        row("--set shield/copies", "takes NODE/ADDRESS=VALUE");
        row("--only bos", "did you mean \"boss\"");
        row("--part loop", "choose that with --animation");
        row("--part loop --animation death", "has no intro");
        row("--from 1", "a range of time is of one animation");
        row("--columns 1.5", "--columns must be a whole number");
        row("--format svg --padding 1", "only for a sheet or a grid");
        row("--format srb2 --trim", "no picture to trim");
    }

    void aWrongNameOrValueIsAUsageError()
    {
        QFETCH(const QString, options);
        const QTemporaryDir folder;
        const Outcome outcome =
            runProgram(QStringList{"export", bossFile, "-o", folder.filePath("a.png")} + options.split(' '));
        QVERIFY2(outcome.errors.contains(QTest::currentDataTag()), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 2);
    }

    void checkTakesEveryAnimationThatLoops()
    {
        const Outcome all = runProgram({"check", "--loop", bossFile});
        QVERIFY2(all.output.contains("\"idle\" loops without a seam") && all.output.count("plays once") == 2,
                 qPrintable(all.output));
        QCOMPARE(all.status, 0);
        const Outcome one = runProgram({"check", "--loop", "--animation", "death", bossFile});
        QVERIFY2(one.output.contains("the loop of \"death\" has a seam"), qPrintable(one.output));
        QCOMPARE(one.status, 1);
    }
};

EPICYCLE_SUITE(AnimationOptionsTest)

} // namespace
} // namespace epicycle::testing

#include "animation_options_test.moc"
