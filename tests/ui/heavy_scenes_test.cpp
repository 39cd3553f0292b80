#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <sys/resource.h>

namespace epicycle::testing {
namespace {

std::string ring(const std::string& keys, double angle = 360)
{
    return R"({"id": "a", "position": [260, 0], "look": {"type": "circle", "radius": 8}, )" + keys
           + R"(, "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "duration": 4, "angle": )"
           + std::to_string(angle) + "}]}";
}

bool saysItIsReduced(Driver& ui)
{
    ui.window().grabWindow();
    ui.settle();
    return ui.textOf("reducedNotice").contains("shows only part");
}

// Each of these once froze or aborted the editor, which here would end in the test's time-out.
class HeavyScenesTest : public QObject {
    Q_OBJECT

private slots:
    void tooManyTrailsAreDrawnInPartAndTheCanvasSaysSo_data()
    {
        QTest::addColumn<QString>("style");
        for (const char* style : {"whole", "fading"})
            QTest::newRow(style) << style;
    }

    void tooManyTrailsAreDrawnInPartAndTheCanvasSaysSo()
    {
        QFETCH(const QString, style);
        Driver ui(ring(R"("trail": {"style": ")" + style.toStdString() + R"("})"), R"("loop": true, )");
        ui.click(ui.onNode("a"));
        QVERIFY(!saysItIsReduced(ui));
        ui.enter("Ring copies", "100000");
        QVERIFY(saysItIsReduced(ui));
        QVERIFY(ui.pixel(ui.onStage({-264, 0})).lightness() > 200);

        ui.keys("Ctrl+E");
        QTRY_VERIFY(ui.textOf("exportPreviewCaption").endsWith("shown in part"));
        ui.keys("Esc");
        QTRY_VERIFY(ui.findAll("exportProceed").isEmpty());
        ui.keys("Ctrl+Z");
        QVERIFY(!saysItIsReduced(ui));
    }

    void anEnormousLookIsDrawn_data()
    {
        QTest::addColumn<QString>("look");
        QTest::newRow("text") << R"("type": "text", "text": "I", "size": 100000)";
        QTest::newRow("stroke")
            << R"("type": "text", "text": "Orbit", "stroke": "\u0023ffffff", "strokeWidth": 100000)";
        QTest::newRow("star") << R"("type": "star", "radius": 1000000)";
    }

    void anEnormousLookIsDrawn()
    {
        QFETCH(const QString, look);
        Driver ui(R"({"id": "a", "look": {)" + look.toStdString() + "}}");
        QCOMPARE(ui.pixel(ui.onStage({300, 200})), QColor(Qt::white));
        ui.keys("Ctrl+E");
        QCOMPARE(ui.pixel(ui.at("exportPreview")), QColor(Qt::white));
    }

    void aFigureThatTakesSeveralFramesIsFinished()
    {
        Driver ui(
            R"({"id": "a", "look": {"type": "text", "text": "Orbit animations, for everyone to see", "strokeWidth": 3000}})");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.canvas().isReduced() && ui.editor().diagnostics()->isUpToDate(),
                                 120'000);
        QCOMPARE(ui.pixel(ui.onStage({600, -340})), QColor(Qt::white));
    }

    void theSearchForALoopCanBeCancelledWhileTheEditorAnswers()
    {
        Driver ui(ring(R"("copies": 5000, "arc": 200, "delay": 0.001)", 333), R"("loop": true, )");
        const Diagnostics& diagnostics = *ui.editor().diagnostics();
        QTRY_VERIFY_WITH_TIMEOUT(diagnostics.isUpToDate(), 120'000);
        ui.click("Close the loop…");
        QVERIFY(diagnostics.isFindingFixes());
        ui.click("cancelLoopFixes");
        QVERIFY(!diagnostics.isFindingFixes() && diagnostics.fixes().isEmpty());
        QCOMPARE(ui.undoSteps(), 0);
    }

    void cleanupTestCase()
    {
#ifndef __SANITIZE_ADDRESS__
        rusage usage{};
        QCOMPARE(getrusage(RUSAGE_SELF, &usage), 0);
        QVERIFY2(usage.ru_maxrss < 1'500'000, "the editor took more than 1.5 GB");
#endif
    }
};

EPICYCLE_SUITE(HeavyScenesTest)

} // namespace
} // namespace epicycle::testing

#include "heavy_scenes_test.moc"
