#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

void shrink(Driver& ui)
{
    ui.window().resize(ui.window().minimumSize());
    if (!QTest::qWaitFor([&ui] {
            return ui.window().size() == QSize(900, 560) && ui.canvas().width() < 500
                   && ui.canvas().height() < 300;
        }))
        throw std::runtime_error("the window did not shrink");
    ui.settle();
}

/// The buttons that stick out of the window, but for those that can be scrolled to.
QString outOfReach(Driver& ui, const QQuickItem* item)
{
    if (!item->isVisible() || item->inherits("QQuickFlickable"))
        return {};
    if (item->inherits("QQuickAbstractButton"))
        return QRectF({}, ui.window().size()).contains(item->mapRectToScene(item->boundingRect()))
                   ? QString()
                   : ' ' + item->property("text").toString();
    QString names;
    for (const QQuickItem* child : item->childItems())
        names += outOfReach(ui, child);
    return names;
}

class SmallWindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyButtonIsWithinReach()
    {
        Driver ui;
        shrink(ui);
        ui.showStartScreen();
        QCOMPARE(outOfReach(ui, ui.window().contentItem()), "");
        ui.click("New project");
        ui.document().reset(sceneInFile(bossFile));
        ui.keys("Ctrl+A");
        QCOMPARE(outOfReach(ui, ui.window().contentItem()), "");
        QVERIFY(ui.canvas().width() >= 380 && ui.canvas().height() >= 250);
        QVERIFY(ui.at("lanes", {0, 1}).y() <= ui.at("statusBar", {0, 0}).y() + 1);
        for (const auto& [keys, shown] :
             {std::pair("Ctrl+E", "exportProceed"), {"F1", "shortcut"}, {"Ctrl+K", "commandName"}}) {
            ui.keys(keys);
            QVERIFY(!ui.findAll(shown).isEmpty());
            QCOMPARE(keys + outOfReach(ui, ui.window().contentItem()), keys);
            ui.keys("Esc");
        }
    }

    void aNewRowOfKeysComesIntoView()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        shrink(ui);
        ui.click(ui.onNode("a"));
        for (const char* label : {"Position", "Rotation", "Scale", "Opacity", "Radius", "Fill"}) {
            ui.reveal(QString("Key on ") + label);
            ui.click(QString("Key on ") + label);
        }
        const QQuickItem& lanes = ui.find("lanes");
        QVERIFY(lanes.property("contentHeight").toDouble() > lanes.height());
        QTRY_VERIFY(lanes.property("atYEnd").toBool());
    }

    void aFoldedTimelineComesBackAtItsHeight()
    {
        Driver ui;
        const double before = ui.canvas().height();
        ui.keys("F7");
        QTRY_VERIFY(ui.canvas().height() > before);
        const QPoint splitter = ui.at(ui.canvas(), {0.5, 1}) + QPoint(0, 1);
        ui.drag({splitter, splitter - QPoint(0, 20), splitter - QPoint(0, 40)});
        ui.keys("F7");
        QTRY_COMPARE(ui.canvas().height(), before);
    }

    void foldedPanelsLeaveTheirRoomToTheCanvas()
    {
        Driver ui(R"({"id": "a", "look": {"type": "circle"}})");
        shrink(ui);
        const QSizeF before = ui.canvas().size();
        for (const char* panel : {"Outline", "Timeline", "Inspector"})
            ui.click(ui.at(ui.find(panel, &ui.find("statusBar"))));
        QTRY_COMPARE(ui.canvas().width(), 900.0);
        QTRY_VERIFY(ui.canvas().height() > 400);
        ui.click("playButton");
        QVERIFY(ui.editor().playback()->isPlaying());
        for (const char* keys : {"F6", "F7", "F8"})
            ui.keys(keys);
        QTRY_COMPARE(ui.canvas().size(), before);
    }
};

EPICYCLE_SUITE(SmallWindowTest)

} // namespace
} // namespace epicycle::testing

#include "small_window_test.moc"
