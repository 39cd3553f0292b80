#include "format/project_writer.h"
#include "gesture_cases.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QWidget>

namespace epicycle::testing {
namespace {

// All but those that open a file dialog or end the program.
constexpr std::array shortcuts{"Del",
                               "Del",
                               "Ctrl+Z",
                               "Ctrl+Z",
                               "Ctrl+Z",
                               "Ctrl+Shift+Z",
                               "Ctrl+X",
                               "Ctrl+C",
                               "Ctrl+V",
                               "Ctrl+D",
                               "Ctrl+A",
                               "Ctrl+G",
                               "Ctrl+Shift+G",
                               "Ctrl+R",
                               "Ctrl+T",
                               "Ctrl+Shift+T",
                               "Ctrl+.",
                               "Shift+R",
                               "Esc",
                               "F2",
                               "Return",
                               "Left",
                               "Up",
                               "End",
                               ".",
                               "I",
                               "O",
                               "M",
                               "Shift+K",
                               "Shift+O",
                               "F",
                               "C",
                               "S",
                               "T",
                               "P",
                               "R",
                               "B",
                               "E",
                               "W"};

/// Works the window at random, with real events.
class Monkey {
public:
    Monkey(Driver& ui, unsigned seed)
        : m_ui(ui)
        , m_random(seed)
    {
    }

    void restoreScene()
    {
        m_ui.document().reload(sceneForGestures()->project());
        putEverythingBack(m_ui);
    }

    void interrupt(const GestureCase& gesture)
    {
        restoreScene();
        QPoint point = gesture.prepare(m_ui);
        m_ui.press(point, {}, gesture.button);
        for (int moves = m_random.bounded(3); moves > 0; --moves)
            m_ui.moveTo(point += gesture.step);
        command();
        wander(point);
    }

    void doAnything()
    {
        const int choice = m_random.bounded(10);
        if (choice < 2) {
            command();
        } else if (choice < 3) {
            m_ui.wheel(anywhere(), m_random.bounded(-2, 3), oneOf(modifiers));
        } else if (choice < 4) {
            m_ui.doubleClick(anywhere());
        } else {
            const QPoint point = anywhere();
            m_ui.press(point, oneOf(modifiers), choice == 4 ? Qt::RightButton : Qt::LeftButton);
            wander(point);
        }
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            dialog->close();
            m_ui.activate();
        }
    }

private:
    static constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                          Qt::ControlModifier};

    template <class List>
    typename List::value_type oneOf(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    void command()
    {
        if (m_random.bounded(12) > 0)
            return m_ui.keys(oneOf(shortcuts));
        m_ui.document().reload(sceneOf(R"({"id": "moon"})")->project()); // As when the file changes.
        m_ui.settle();
    }

    /// Goes on with a drag, and ends it.
    void wander(QPoint point)
    {
        for (int moves = m_random.bounded(4); moves > 0; --moves) {
            point = inPanels(point + QPoint(m_random.bounded(-60, 60), m_random.bounded(-30, 30)));
            m_ui.moveTo(point);
            if (m_random.bounded(4) == 0)
                command();
        }
        m_ui.release();
        QMetaObject::invokeMethod(&m_ui.find("inspector"), "cancelFlick"); // It would run on by the clock.
    }

    QPoint anywhere()
    {
        const std::vector<Handle> handles = m_ui.canvas().handles().handles;
        const auto& nodes = m_ui.document().scene()->project().nodes;
        QPoint point =
            m_ui.at(oneOf(std::array{"canvas", "ruler", "clipArea", "outline", "inspector"}), {0, 0})
            + QPoint(m_random.bounded(240), m_random.bounded(100));
        if (const int choice = m_random.bounded(4); choice == 0 && !handles.empty())
            point = m_ui.onHandle(oneOf(handles).key);
        else if (choice == 1 && !nodes.empty())
            point = m_ui.onStage(oneOf(nodes)->rest.position);
        return inPanels(point);
    }

    /// Clear of the menus and the tool bar.
    QPoint inPanels(QPoint point)
    {
        return {std::clamp(point.x(), 0, m_ui.window().width() - 1),
                std::clamp(point.y(), m_ui.at("canvas", {0, 0}).y(), m_ui.window().height() - 1)};
    }

    Driver& m_ui;
    QRandomGenerator m_random;
};

class UiMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksAndEverythingCanBeUndone_data()
    {
        QTest::addColumn<unsigned>("seed");
        const int seeds = std::max(2, qEnvironmentVariableIntValue("EPICYCLE_UI_MONKEY_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << static_cast<unsigned>(seed);
    }

    void nothingBreaksAndEverythingCanBeUndone()
    {
        QFETCH(const unsigned, seed);
        Driver ui;
        QGuiApplication::clipboard()->clear();
        Monkey monkey(ui, seed);
        const std::string atFirst = writeProject(ui.document().scene()->project());
        for (const GestureCase& gesture : gestureCases()) {
            monkey.interrupt(gesture);
            QVERIFY2(!ui.document().isPreviewing(), gesture.name);
        }
        for (int round = 0; round < 12; ++round) {
            monkey.restoreScene();
            for (int step = 0; step < 12; ++step) {
                monkey.doAnything();
                QVERIFY(!ui.document().isPreviewing());
            }
            QVERIFY(!ui.window().grabWindow().isNull());
        }
        QVERIFY(ui.undoSteps() > 10);
        while (ui.undoSteps() > 0)
            ui.document().undo();
        ui.settle();
        QVERIFY(writeProject(ui.document().scene()->project()) == atFirst);
    }
};

EPICYCLE_SUITE(UiMonkeyTest)

} // namespace
} // namespace epicycle::testing

#include "ui_monkey_test.moc"
