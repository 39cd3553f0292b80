#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

QByteArray sunAt(int x)
{
    return QByteArray::fromStdString(projectText(R"({"id": "sun", "look": {"type": "circle"}, "position": [)"
                                                 + std::to_string(x) + ", 0]}"));
}

/// An editor on a file, with its one node selected.
struct OpenFile : Driver {
    OpenFile()
    {
        QDir().mkdir(QFileInfo(file).path());
        writeFile(file, sunAt(0));
        editor().files()->open(file);
        click(onNode("sun"));
    }

    double x() { return node("sun").rest.position.x; }
    bool isAsking() { return !findAll("questionDetails").isEmpty(); }

    QTemporaryDir folder;
    QString file = folder.filePath("levels/a.epicycle");
};

class DiskChangesTest : public QObject {
    Q_OBJECT

private slots:
    void anUnmodifiedDocumentReloads()
    {
        OpenFile ui;
        ui.scrubTo(1);
        writeFile(ui.file, sunAt(10));
        QTRY_COMPARE(ui.x(), 10.0);
        QVERIFY(!replaceFile(ui.file, sunAt(20)));
        QTRY_COMPARE(ui.x(), 20.0);
        QCOMPARE(ui.textOf("documentName"), "a.epicycle");
        QCOMPARE(ui.selectedIds(), QStringList{"sun"});
        QCOMPARE(ui.time(), 1.0);
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.x(), 10.0);
    }

    void aFileThatGoesAndComesBackIsStillFollowed()
    {
        OpenFile ui;
        QVERIFY(QFileInfo(ui.file).dir().removeRecursively());
        QTRY_COMPARE(ui.textOf("documentName"), "a.epicycle •");
        QVERIFY(ui.textOf("notice").contains("deleted or moved"));
        QVERIFY(QDir().mkdir(QFileInfo(ui.file).path()));
        writeFile(ui.file, sunAt(10));
        QTRY_COMPARE(ui.x(), 10.0);
        QCOMPARE(ui.textOf("documentName"), "a.epicycle");
    }

    void aBrokenFileIsReportedUntilItIsMended()
    {
        OpenFile ui;
        writeFile(ui.file, "{\n<<<<<<< HEAD\n");
        QTRY_VERIFY(
            ui.textOf("messageDetails").startsWith("Line 2, column 1: this is a git conflict marker"));
        QVERIFY(ui.x() == 0 && ui.document().isModified());
        writeFile(ui.file, sunAt(10));
        QTRY_COMPARE(ui.x(), 10.0);
        QVERIFY(ui.findAll("messageDetails").isEmpty() && !ui.document().isModified());
    }

    void aModifiedDocumentAsks()
    {
        OpenFile ui;
        ui.keys("Right");
        writeFile(ui.file, sunAt(10));
        ui.click("Keep mine");
        QCOMPARE(ui.x(), 1.0);
        ui.keys("Ctrl+S");
        QVERIFY(ui.isAsking());
        ui.keys("Esc");
        QVERIFY(!ui.isAsking());
        QCOMPARE(readFile(ui.file), sunAt(10));

        writeFile(ui.file, sunAt(20));
        ui.click("Reload");
        QVERIFY(ui.x() == 20 && !ui.document().isModified());
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.x(), 1.0);
        ui.keys("Ctrl+S");
        QVERIFY(!ui.isAsking() && !ui.document().isModified());
    }

    void aSaveAsksEvenBeforeTheChangeIsNoticed()
    {
        OpenFile ui;
        ui.keys("Right");
        const QDateTime time = QFileInfo(ui.file).lastModified();
        writeFile(ui.file, sunAt(7)); // The same size, and then the same time.
        QFile file(ui.file);
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(time, QFile::FileModificationTime));
        ui.editor().files()->save();
        QCOMPARE(readFile(ui.file), sunAt(7));
        ui.click("Overwrite");
        QCOMPARE(nodeOf(*sceneInFile(ui.file), "sun").rest.position.x, 1.0);
        QVERIFY(!ui.isAsking() && !ui.document().isModified());
    }

    void bothVersionsCanBeKept()
    {
        OpenFile ui;
        ui.keys("Right");
        writeFile(ui.file, sunAt(10));
        ui.click("Save mine as…");
        ui.chooseFile(ui.folder.filePath("mine"));
        QTRY_COMPARE(ui.textOf("documentName"), "mine.epicycle");
        QCOMPARE(readFile(ui.file), sunAt(10));
    }

    void aSaveOrATouchIsNoChange()
    {
        OpenFile ui;
        ui.keys("Right");
        ui.keys("Ctrl+S");
        ui.keys("Right");
        QSignalSpy checks(&ui.editor().files()->watch(), &FileWatch::checked);
        writeFile(ui.file, readFile(ui.file));
        QVERIFY(checks.wait(60'000));
        ui.settle();
        QVERIFY(!ui.isAsking() && ui.x() == 2);

        writeFile(ui.file, sunAt(10));
        QVERIFY(checks.wait(60'000));
        ui.settle();
        QVERIFY(ui.isAsking());
    }

    void whenTheFolderIsDeletedSaveOffersSaveAs()
    {
        OpenFile ui;
        QVERIFY(QFileInfo(ui.file).dir().removeRecursively());
        QTRY_VERIFY(ui.textOf("notice").contains("Use Save As"));
        ui.keys("Ctrl+S");
        ui.click("Save As…");
        ui.chooseFile(ui.folder.filePath("b"));
        QTRY_COMPARE(ui.textOf("documentName"), "b.epicycle");
        QCOMPARE(sceneInFile(ui.folder.filePath("b.epicycle"))->node(0).id, "sun");
    }
};

EPICYCLE_SUITE(DiskChangesTest)

} // namespace
} // namespace epicycle::testing

#include "disk_changes_test.moc"
