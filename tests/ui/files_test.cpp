#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"
#include "ui/entry.h"

#include <QMimeData>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

void addCircle(Driver& ui)
{
    ui.click("Circle");
    ui.click(ui.onStage({}));
}

/// Two pixels side by side.
void writeImage(const QString& file, const QColor& left, const QColor& right)
{
    QImage image(2, 1, QImage::Format_ARGB32);
    image.setPixelColor(0, 0, left);
    image.setPixelColor(1, 0, right);
    QVERIFY(image.save(file));
}

void dropFile(Driver& ui, const QString& file, QPoint point)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 has no other constructor.
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&ui.window(), &enter);
    QCoreApplication::sendEvent(&ui.window(), &drop);
    ui.settle();
}

QList<QQuickItem*> labelsShowing(const QString& text, QQuickItem* within)
{
    QList<QQuickItem*> labels;
    if (within->inherits("QQuickText") && within->property("text").toString().contains(text))
        labels << within;
    for (QQuickItem* child : within->childItems())
        labels << labelsShowing(text, child);
    return labels;
}

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void workIsNeverDiscardedUnasked()
    {
        const QTemporaryDir folder;
        Driver ui;
        addCircle(ui);
        for (const char* keys : {"Ctrl+N", "Ctrl+Q"}) {
            ui.keys(keys);
            ui.click("Cancel");
            QVERIFY(ui.window().isVisible() && ui.document().isModified());
        }
        ui.keys("Ctrl+N");
        ui.click("Save");
        ui.chooseFile(folder.filePath("kept"));
        QTRY_VERIFY(ui.document().scene()->project().nodes.empty());
        QVERIFY(ui.document().animation().loop);
        QCOMPARE(sceneInFile(folder.filePath("kept.epicycle"))->project().nodes.size(), 1U);

        addCircle(ui);
        ui.keys("Ctrl+Q");
        ui.click("Discard");
        QTRY_VERIFY(!ui.window().isVisible());
    }

    void aNameTypedWithoutItsEndingReplacesNothingUnasked()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("boss v1.2.epicycle");
        writeFile(file, "before");
        Driver ui;
        for (const bool replaces : {false, true}) {
            ui.keys("Ctrl+Shift+S");
            ui.chooseFile(folder.filePath("boss v1.2"));
            ui.answerReplacing(replaces);
            QCOMPARE(readFile(file) != "before", replaces);
        }
    }

    void aFailedSaveSaysSoAndLeavesTheDocumentModified()
    {
        QTemporaryDir folder;
        Driver ui;
        ui.keys("Ctrl+Shift+S");
        ui.chooseFile(folder.filePath("a"));
        addCircle(ui);
        QVERIFY(folder.remove());
        ui.keys("Ctrl+S");
        QVERIFY(ui.textOf("questionDetails").contains("No such file or directory"));
        QCOMPARE(ui.textOf("documentName"), "a.epicycle •");
    }

    void aBadFileLeavesTheOpenOneAsItWas()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.epicycle"),
                  QByteArray::fromStdString(projectText("\n"
                                                        R"({"id": "a", "parent": "b"})")));
        Driver ui;
        addCircle(ui);
        ui.keys("Ctrl+O");
        ui.chooseFile(folder.filePath("bad.epicycle"));
        QTRY_COMPARE(ui.textOf("messageDetails"),
                     R"(Line 2, column 13: node "a", "parent": no node has the id "b")");
        ui.keys("Return");
        QCOMPARE(ui.undoSteps(), 1);
        QVERIFY(ui.findAll("messageDetails").isEmpty());
    }

    void namesShowAsPlainText()
    {
        const QTemporaryDir folder;
        const QString name = "<h1>%1 &lt; R&D";
        const QString file = folder.filePath(name + ".epicycle");
        const QString project = QString::fromStdString(projectText(
            R"({"id": "a", "name": "NAME", "NAME": 1}, {"id": "b", "name": "NAME", "parent": "a", "position": [90, 0],
                "actions": [{"type": "rotateAroundBy", "pivot": "a", "angle": 90, "duration": 4}]})",
            R"("markers": [{"time": 1, "name": "NAME"}], )"));
        writeFile(file, QString(project).replace("NAME", name).toUtf8());
        Driver ui;
        dropFile(ui, file, ui.onStage({}));
        ui.click(ui.onNode("b"));
        QCOMPARE(ui.window().title(), name + ".epicycle – Epicycle");
        const QList<QStringList> routes{
            {"1 problem"}, {"File", "Open Recent"}, {"Parent"}, {"Rotate around"}};
        for (const QStringList& route : routes) {
            ui.menu(route);
            const QList<QQuickItem*> labels = labelsShowing(name, ui.window().contentItem());
            QVERIFY(labels.size() > 4);
            for (const QQuickItem* label : labels)
                QCOMPARE(label->property("textFormat").toInt(), Qt::PlainText);
            for (qsizetype i = 0; i < route.size(); ++i)
                ui.keys("Esc");
        }
    }

    void theHintOnAnEmptyStageGoesWithTheEditThatFillsIt()
    {
        Driver ui;
        QCOMPARE(ui.findAll("emptyStageHint").size(), 1);
        ui.document().reset(sceneOf(R"({"id": "a"})"));
        QCOMPARE(ui.findAll("emptyStageHint").size(), 0);
    }

    void aDroppedImageIsCrispFlipsAndReloads()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("ship.png");
        writeImage(file, Qt::red, Qt::blue);
        Driver ui;
        dropFile(ui, file, ui.onStage({}));
        ui.enter("Position x", "0");
        ui.enter("Scale x", "10000");
        ui.enter("Scale y", "10000");
        ui.click("Pixel art");
        QCOMPARE(ui.pixel(ui.onStage({-6, 20})), QColor(Qt::red));
        QCOMPARE(ui.pixel(ui.onStage({6, 20})), QColor(Qt::blue));

        ui.enter("Frames", "2");
        QCOMPARE(ui.pixel(ui.onStage({6, 20})), QColor(Qt::red));
        ui.scrubTo(0.1);
        QCOMPARE(ui.pixel(ui.onStage({-6, 20})), QColor(Qt::blue));
        writeImage(file, Qt::red, Qt::green);
        QTRY_COMPARE(ui.pixel(ui.onStage({-6, 20})), QColor(Qt::green));

        writeFile(folder.filePath("notes.txt"), "Hello");
        dropFile(ui, folder.filePath("notes.txt"), ui.onStage({}));
        QVERIFY(ui.textOf("notice").startsWith("notes.txt cannot be added"));
    }

    void imagesSurviveSaveAsAndCanBeRelinked()
    {
        const QTemporaryDir folder;
        QDir root(folder.path());
        QVERIFY(root.mkpath("game/art"));
        writeFile(root.filePath("game/art/a.svg"),
                  R"(<svg width="80" height="80"><rect width="80" height="80" fill="red"/></svg>)");
        Driver ui;
        ui.click("Image…");
        ui.chooseFile(root.filePath("game/art/a.svg"));
        QTRY_COMPARE(ui.undoSteps(), 1);
        ui.keys("Ctrl+S");
        ui.chooseFile(root.filePath("game/level"));
        QTRY_VERIFY(!ui.document().isModified());
        QVERIFY(readFile(root.filePath("game/level.epicycle")).contains(R"("source": "art/a.svg")"));

        QVERIFY(root.rename("game", "moved"));
        dropFile(ui, root.filePath("moved/level.epicycle"), ui.onStage({}));
        QCOMPARE(ui.pixel(ui.onStage({20, 0})), QColor(Qt::red));

        QVERIFY(root.rename("moved/art/a.svg", "b.svg"));
        ui.menu({"1 problem", "a"});
        QVERIFY(ui.pixel(ui.onStage({20, 0})) != Qt::red);
        ui.click("Relink…");
        ui.chooseFile(root.filePath("b.svg"));
        QTRY_COMPARE(ui.pixel(ui.onStage({20, 0})), QColor(Qt::red));
        QTRY_COMPARE(ui.textOf("problemsButton"), "No problems");
    }

    void theShapeImageAsksForItsFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.svg"),
                  R"(<svg width="80" height="80"><rect width="80" height="80" fill="red"/></svg>)");
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        ui.click(ui.onNode("a"));
        ui.choose("Shape", "Image");
        ui.chooseFile(folder.filePath("a.svg"));
        QTRY_COMPARE(ui.pixel(ui.onStage({30, 10})), QColor(Qt::red));
        QCOMPARE(ui.undoSteps(), 1);
    }
};

EPICYCLE_SUITE(FilesTest)

} // namespace
} // namespace epicycle::testing

#include "files_test.moc"
