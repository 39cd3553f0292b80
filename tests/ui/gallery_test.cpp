#include "storage/project_file.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"
#include "ui/entry.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleIsListedAndOpensWithoutProblems()
    {
        Driver ui;
        QStringList listed;
        for (const QVariant& value : ProjectFiles::examples()) {
            const auto example = value.value<Entry>();
            if (example.isTitle)
                continue;
            listed << QFileInfo(example.key).fileName();
            QVERIFY(!example.detail.isEmpty());
            ui.menu({"File", "Examples", example.label});
            QCOMPARE(ui.textOf("documentName"), example.label + " (example)");
            ui.keys("Ctrl+A");
            ui.keys("Shift+.");
            QVERIFY(!ui.window().grabWindow().isNull() && !ui.selectedIds().isEmpty());
            QTRY_VERIFY(ui.editor().diagnostics()->isUpToDate());
            QCOMPARE(example.label + ": " + ui.textOf("problemsButton"), example.label + ": No problems");
        }
        listed.sort();
        QCOMPARE(
            listed,
            QDir(SOURCE_FOLDER "/resources/examples").entryList({"*.epicycle"}, QDir::Files, QDir::Name));
    }

    void anExampleIsSavedWithItsImagesAndOverwritesNone()
    {
        const QTemporaryDir folder;
        const auto imagesIn = [](const Scene& scene) {
            QSet<QString> sources;
            for (const SharedNode& node : scene.project().nodes) {
                if (const auto* image = node->look.as<shape::Image>())
                    sources << QString::fromStdString(image->source);
            }
            return sources;
        };
        Driver ui;
        ui.menu({"File", "Examples", "Satellite"});
        const QSet<QString> originals = imagesIn(*ui.document().scene());
        QVERIFY(!originals.isEmpty());
        const QString taken = folder.filePath(*originals.begin());
        QVERIFY(QDir().mkpath(QFileInfo(taken).path()));
        writeFile(taken, "mine");

        ui.keys("Ctrl+S");
        ui.chooseFile(folder.filePath("mine.epicycle"));
        QTRY_COMPARE(ui.textOf("documentName"), "mine.epicycle");
        QCOMPARE(readFile(taken), "mine");
        const auto contents = [](const QDir& base, const QSet<QString>& sources) {
            QSet<QByteArray> all;
            for (const QString& source : sources)
                all << (source.startsWith("art/") ? readFile(base.filePath(source)) : QByteArray());
            return all;
        };
        QCOMPARE(contents(folder.path(), imagesIn(*sceneInFile(folder.filePath("mine.epicycle")))),
                 contents(QDir(SOURCE_FOLDER "/resources/examples"), originals));
    }

    void anExampleWhoseImagesCannotBeCopiedIsNotSaved()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("art"), "not a folder");
        Driver ui;
        ui.menu({"File", "Examples", "Satellite"});
        const QSignalSpy failures(ui.editor().files(), &ProjectFiles::saveFailed);
        ui.keys("Ctrl+S");
        ui.chooseFile(folder.filePath("mine.epicycle"));
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(failures[0][1].toString().contains("could not be copied"));
        QVERIFY(!QFile::exists(folder.filePath("mine.epicycle")) && ui.undoSteps() == 0);
    }

    void aNewProjectCanHaveAUsualSize()
    {
        Driver ui;
        ui.showStartScreen();
        ui.menu({"New of another size", "Sticker"});
        QVERIFY(ui.findAll("startScreen").isEmpty());
        QCOMPARE(ui.document().settings().stage, (Stage{512, 512}));
        ui.menu({"File", "New of Size", "Phone"});
        QCOMPARE(ui.document().settings().stage, (Stage{1080, 1920}));
    }
};

EPICYCLE_SUITE(GalleryTest)

} // namespace
} // namespace epicycle::testing

#include "gallery_test.moc"
