#include "editing/demos.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"
#include "ui/entry.h"

namespace epicycle::testing {
namespace {

class FindingCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsFoundByPartOfItsName()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        ui.click(ui.onNode("a"));
        ui.keys("Ctrl+K");
        ui.type("WIG");
        QCOMPARE(ui.find("demo").property("command"), "preset:wiggle");
        ui.keys("Return");
        QCOMPARE(ui.action("a").name, "Wiggle");
        QTRY_VERIFY(ui.findAll("commandName").isEmpty());

        ui.keys("Ctrl+K");
        ui.type("pop");
        ui.keys("Down");
        ui.keys("Return");
        QCOMPARE(ui.action("a", 1).name, "Pop out");
    }

    void aCommandCanOpenADialogOrFlipASwitch()
    {
        Driver ui;
        ui.keys("Ctrl+K");
        ui.type("view grid");
        ui.keys("Return");
        QVERIFY(ui.editor().preferences()->showsGrid);
        ui.keys("Ctrl+K");
        ui.type("export");
        ui.keys("Return");
        QVERIFY(ui.find("exportProceed").hasActiveFocus());
    }

    void whatCannotBeDoneOrFoundDoesNothing()
    {
        Driver ui(R"({"id": "a"})");
        for (const char* typed : {"ungroup", "zzz", ""}) {
            ui.keys("Ctrl+K");
            ui.type(typed);
            ui.keys("Return");
            QCOMPARE(ui.findAll("commandName").size(), 1);
            ui.keys("Esc");
            QTRY_VERIFY(ui.findAll("commandName").isEmpty());
        }
        QCOMPARE(ui.undoSteps(), 0);
    }

    void aButtonAndAMenuShowWhatTheyDo()
    {
        Driver ui;
        ui.moveTo(ui.at("Orbit"));
        QTRY_COMPARE(ui.findAll("demo").size(), 1);
        const QQuickItem& demo = ui.find("demo");
        QCOMPARE(demo.property("command"), "action:orbit");
        const auto picture = [&] {
            return ui.window().grabWindow().copy(demo.mapRectToScene(demo.boundingRect()).toRect());
        };
        const QImage first = picture();
        QTRY_VERIFY(picture() != first);

        ui.click("Presets");
        ui.moveTo(ui.at("Bob"));
        QTRY_COMPARE(ui.findAll("demo").size(), 1);
        QCOMPARE(ui.find("demo").property("command"), "preset:bob");
    }

    void everyActionAndPresetHasALineAndADemo()
    {
        QSet<QString> seen;
        const auto check = [&seen](const QString& prefix, const QVariantList& entries) {
            for (const QVariant& value : entries) {
                const auto entry = value.value<Entry>();
                const SharedScene scene = demoOf(prefix + entry.key);
                QVERIFY2(scene && !nodeOf(*scene, "arrow").actions.empty() && !entry.detail.isEmpty(),
                         qPrintable(entry.key));
                const bool hasKeys =
                    std::ranges::any_of(nodeOf(*scene, "arrow").actions,
                                        [](const Action& action) { return action.type().isKeys(); });
                QVERIFY2(prefix != "preset:" || hasKeys, qPrintable(entry.key));
                seen << prefix + entry.key;
            }
        };
        check("action:", EditCommands::actionTypes());
        check("preset:", TimeCommands::presetEntries());
        check("copies:", PatternCommands::ringEntries());
        check("emit:", PatternCommands::emitEntries());
        QVERIFY(seen.size() > 30 && demoOf("swing") && demoOf("releaseOneByOne") && !demoOf(""));
    }
};

EPICYCLE_SUITE(FindingCommandsTest)

} // namespace
} // namespace epicycle::testing

#include "finding_commands_test.moc"
