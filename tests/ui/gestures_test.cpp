#include "gesture_cases.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

using Command = std::function<void(Driver&)>;

Command shortcut(const char* keys)
{
    return [keys](Driver& ui) { ui.keys(keys); };
}

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandInMidDragEndsTheDragAndThenActs_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const GestureCase& gesture : gestureCases())
            QTest::newRow(gesture.name) << index++;
    }

    void aCommandInMidDragEndsTheDragAndThenActs()
    {
        QFETCH(const int, index);
        const GestureCase& gesture = gestureCases()[index];
        Driver ui;
        const auto projectAfter = [&](const Command& command, bool isDuringDrag) {
            ui.document().reset(sceneOf(""));
            ui.document().reload(sceneForGestures()->project());
            putEverythingBack(ui);
            const Project before = ui.document().scene()->project();
            const QPoint start = gesture.prepare(ui);
            ui.press(start, {}, gesture.button);
            ui.moveTo(start + gesture.step);
            if (gesture.previews && ui.document().scene()->project() == before)
                throw std::runtime_error("the drag changes nothing");
            if (!isDuringDrag) {
                ui.keys("Esc");
                ui.release();
            }
            command(ui);
            if (isDuringDrag) {
                ui.moveTo(start + 2 * gesture.step);
                ui.release();
            }
            return std::tuple(ui.document().scene()->project(), ui.undoSteps(), ui.document().isPreviewing());
        };
        const std::map<QString, Command> commands{
            {"delete", shortcut("Del")},
            {"cut", shortcut("Ctrl+X")},
            {"undo", shortcut("Ctrl+Z")},
            {"reload", [](Driver& ui) { ui.document().reload(sceneOf(R"({"id": "other"})")->project()); }},
            {"open", [](Driver& ui) { ui.document().reset(sceneOf("")); }}};
        for (const auto& [name, command] : commands) {
            if (gesture.isInPopup && name != "reload" && name != "open")
                continue;
            const auto expected = projectAfter(command, false);
            QVERIFY2(!std::get<2>(expected) && projectAfter(command, true) == expected, qPrintable(name));
        }
    }

    void aClipThatIsUndoneUnderThePointerStaysUndone()
    {
        Driver ui(R"({"id": "a", "position": [200, 0], "look": {"type": "circle"}})");
        ui.click(ui.onNode("a"));
        ui.click("Orbit");
        ui.click(ui.onStage({}));
        ui.press(ui.onLane(0, 1));
        ui.keys("Ctrl+Z");
        ui.moveTo(ui.onLane(0, 2));
        ui.release();
        QVERIFY(ui.node("a").actions.empty());
    }

    void typingIsDroppedWhenAReloadTakesItsFieldAway()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        ui.click(ui.onNode("a"));
        ui.click("Opacity");
        ui.type("50");
        const Project other = sceneOf(R"({"id": "b"})")->project();
        ui.document().reload(other);
        ui.settle();
        QVERIFY(ui.document().scene()->project() == other);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aSecondButtonEndsTheDrag()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        ui.press(ui.onNode("a"));
        ui.moveTo(ui.onStage({100, 100}));
        QTest::mouseClick(&ui.window(), Qt::RightButton, {}, ui.onStage({100, 100}));
        ui.moveTo(ui.onStage({150, 100}));
        ui.release();
        QVERIFY(ui.node("a").rest.position == Vec2{});
        QCOMPARE(ui.undoSteps(), 0);
    }
};

EPICYCLE_SUITE(GesturesTest)

} // namespace
} // namespace epicycle::testing

#include "gestures_test.moc"
