#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

class FirstMinuteTest : public QObject {
    Q_OBJECT

private slots:
    void examplesMoveOnTheStartScreenAndOpenWithAClick()
    {
        Driver driver;
        driver.showStartScreen();
        QVERIFY(driver.findAll("canvas").isEmpty());
        const QQuickItem& card = driver.find("Satellite");
        const auto picture = [&] {
            return driver.window().grabWindow().copy(card.mapRectToScene(card.boundingRect()).toRect());
        };
        const QImage first = picture();
        QTRY_VERIFY(picture() != first);

        driver.click("Satellite");
        QVERIFY(driver.findAll("startScreen").isEmpty());
        QCOMPARE(driver.textOf("documentName"), "Satellite (example)");
        QVERIFY(driver.findAll("callout").isEmpty());
    }

    void theStartScreenListsRecentFiles()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("boss.epicycle");
        writeFile(file, QByteArray::fromStdString(projectText(R"({"id": "hub"})")));
        Driver().editor().files()->open(file);

        Driver driver(Driver::Memory::Keep);
        driver.showStartScreen();
        driver.click("boss.epicycle");
        QCOMPARE(driver.document().file(), file);
        QCOMPARE(driver.findAll("canvas").size(), 1);
    }

    void hintsLeadToAFirstOrbitAndThenStayAway()
    {
        {
            Driver driver;
            driver.showStartScreen();
            driver.click("New project");
            for (const auto& [hint, x] : {std::pair{"planet", 0.0}, {"moon", 200.0}}) {
                QVERIFY(driver.textOf("callout").endsWith(hint));
                driver.click("Circle");
                QVERIFY(driver.findAll("callout").isEmpty());
                driver.click(driver.onStage({x, 0}));
            }
            QVERIFY(driver.textOf("callout").contains("click the planet"));
            driver.click("Rotate around");
            driver.click(driver.onStage({0, 0}));
            QVERIFY(driver.textOf("callout").contains("Space"));
            driver.keys("Space");
            QVERIFY(driver.findAll("callout").isEmpty());
        }
        Driver driver(Driver::Memory::Keep);
        QVERIFY(driver.findAll("callout").isEmpty());
        driver.menu({"Help", "Hints for a first orbit"});
        QCOMPARE(driver.findAll("callout").size(), 1);
        driver.click("Hide these hints");
        QVERIFY(driver.findAll("callout").isEmpty());
    }
};

EPICYCLE_SUITE(FirstMinuteTest)

} // namespace
} // namespace epicycle::testing

#include "first_minute_test.moc"
