#include "support/driver.h"

#include "render/qt_conversions.h"
#include "support/projects.h"
#include "ui/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

namespace epicycle::testing {
namespace {

[[noreturn]] void giveUp(const QString& why)
{
    QTest::qFail(qPrintable(why), __FILE__, __LINE__);
    throw std::runtime_error(why.toStdString());
}

bool isCalled(QQuickItem& item, const QString& name)
{
    if (item.objectName() == name
        || (item.inherits("QQuickAbstractButton") && item.property("text").toString().remove('&') == name))
        return true;
    const QAccessibleInterface* accessible =
        item.inherits("QQuickText") ? nullptr : QAccessible::queryAccessibleInterface(&item);
    return accessible && accessible->text(QAccessible::Name) == name;
}

} // namespace

Driver::Driver(Memory memory)
{
    // The exception is Qt's own, when one test's window hands the animation driver to the next.
    QTest::failOnWarning(QRegularExpression("^(?!QUnifiedTimer::)"));
    if (memory == Memory::Forget) {
        QSettings().clear();
        QDir(RecoverySlot::folder()).removeRecursively();
    }
    m_window = std::make_unique<EditorWindow>();
    if (!QTest::qWaitForWindowExposed(&window(), 60'000))
        giveUp("The window did not appear");
    activate();
}

Driver::Driver(std::string_view nodes, std::string_view settings)
    : Driver()
{
    document().reset(sceneOf(nodes, settings));
    settle();
}

void Driver::activate()
{
    window()
        .requestActivate(); // With no window manager, nothing else gives it focus, and shortcuts are dead.
    if (!QTest::qWaitForWindowActive(&window(), 60'000))
        giveUp("The window did not get focus");
    settle();
}

// Sizes go down to the children, and what those need comes back up.
void Driver::layOut(QQuickItem& item)
{
    item.ensurePolished();
    const QList<QQuickItem*> children = item.isVisible() ? item.childItems() : QList<QQuickItem*>();
    for (const QPointer<QQuickItem>& child : QList<QPointer<QQuickItem>>(children.begin(), children.end())) {
        if (child)
            layOut(*child);
    }
    item.ensurePolished();
}

void Driver::settle()
{
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Laying out is enough, and far quicker than drawing.
        layOut(*window().contentItem());
    }
}

StageCanvas& Driver::canvas()
{
    return dynamic_cast<StageCanvas&>(find("canvas"));
}
const Node& Driver::node(std::string_view id)
{
    return nodeOf(*document().scene(), id);
}
Pose Driver::pose(std::string_view id)
{
    return poseOf(document().scene(), id, time());
}

QStringList Driver::selectedIds()
{
    QStringList ids;
    for (const NodeId& id : document().selection().nodes)
        ids << toQt(id);
    ids.sort();
    return ids;
}

QList<QQuickItem*> Driver::findAll(const QString& name, QQuickItem* within)
{
    QList<QQuickItem*> found;
    QList<QQuickItem*> children = (within ? within : window().contentItem())->childItems();
    std::ranges::stable_sort(children, std::greater{}, &QQuickItem::z); // Popups first.
    for (QQuickItem* child : children) {
        if (child->isVisible())
            found << (isCalled(*child, name) ? QList{child} : findAll(name, child));
    }
    return found;
}

QQuickItem& Driver::find(const QString& name, QQuickItem* within)
{
    if (!QTest::qWaitFor([&] { return !findAll(name, within).isEmpty(); }))
        giveUp("Nothing visible is called " + name
               + (window().grabWindow().save("failure.png") ? "; see failure.png" : ""));
    settle(); // It may have only just appeared.
    return *findAll(name, within).at(0);
}

QString Driver::textOf(const QString& name)
{
    const QList<QQuickItem*> items = findAll(name);
    return items.isEmpty() ? QString() : items.front()->property("text").toString();
}

QPoint Driver::at(const QString& name, QPointF share)
{
    return at(find(name), share);
}

QPoint Driver::at(QQuickItem& item, QPointF share)
{
    if (!item.isEnabled())
        giveUp(item.property("text").toString() + " is disabled");
    // Scrolls the inspector, as the wheel would.
    for (QQuickItem* ancestor = item.parentItem(); ancestor; ancestor = ancestor->parentItem()) {
        const double top = ancestor->mapFromItem(&item, QPointF()).y();
        if (ancestor->objectName() != "inspector" || (top >= 0 && top + item.height() <= ancestor->height()))
            continue;
        const double centred = ancestor->property("contentY").toDouble() + top - ancestor->height() / 2;
        const double last = ancestor->property("contentHeight").toDouble() - ancestor->height();
        ancestor->setProperty("contentY", std::max(0.0, std::min(centred, last)));
    }
    const QPoint point = item.mapToScene({item.width() * share.x(), item.height() * share.y()}).toPoint();
    if (!QRect({}, window().size()).contains(point))
        giveUp(item.property("text").toString() + " is outside the window");
    return point;
}

QPoint Driver::onStage(Vec2 point)
{
    return canvas().mapToScene(toQt(canvas().transform().map(point))).toPoint();
}

QPoint Driver::onHandle(const QString& key)
{
    for (const Handle& handle : canvas().handles().handles) {
        if (handle.key == key)
            return canvas().mapToScene(toQt(handle.position)).toPoint();
    }
    giveUp("There is no handle " + key);
}

QPoint Driver::onRuler(double time, double y)
{
    return find("ruler").mapToScene({editor().timeScale()->xOf(time), y}).toPoint();
}

QPoint Driver::onLane(int lane, double time)
{
    return find("clipArea")
        .mapToScene({editor().timeScale()->xOf(time), (lane + 0.5) * Theme::laneHeight})
        .toPoint();
}

QList<QPoint> Driver::arc(QPoint from, Vec2 centre, double degrees)
{
    const Vec2 start = fromQt(canvas().toStage(canvas().mapFromScene(from)));
    const int steps = 1 + static_cast<int>(std::abs(degrees) / 60);
    QList<QPoint> points{from};
    for (int i = 1; i <= steps; ++i)
        points << onStage(rotatePoint(start, centre, degrees * i / steps));
    return points;
}

void Driver::press(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    ++m_gestures;
    moveTo(point);
    m_modifiers = modifiers;
    m_button = button;
    QTest::mousePress(&window(), button, modifiers, point);
    settle();
}

void Driver::moveTo(QPoint point)
{
    m_pointer = point;
    QTest::mouseEvent(QTest::MouseMove, &window(), Qt::NoButton, m_modifiers,
                      point); // mouseMove() drops modifiers.
    settle();
}

void Driver::release()
{
    QTest::mouseRelease(&window(), m_button, std::exchange(m_modifiers, {}), m_pointer);
    settle();
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    drag({point}, modifiers, button);
}

void Driver::doubleClick(QPoint point)
{
    ++m_gestures;
    QTest::mouseDClick(&window(), Qt::LeftButton, {}, point);
    settle();
}

void Driver::drag(const QList<QPoint>& points, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(points.front(), modifiers, button);
    for (const QPoint point : points.mid(1))
        moveTo(point);
    release();
}

void Driver::wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(point, window().mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &event);
    settle();
}

void Driver::keys(const char* sequence)
{
    ++m_gestures;
    QTest::keySequence(&window(), QKeySequence(sequence));
    settle();
}

void Driver::type(const QString& text)
{
    for (const QChar character : text)
        QTest::keyClick(&window(), character.toLatin1(),
                        character.isUpper() ? Qt::ShiftModifier : Qt::NoModifier);
    settle();
}

void Driver::menu(const QStringList& path)
{
    for (const QString& name : path)
        click(name);
}

void Driver::reveal(const QString& name)
{
    const auto isShown = [&] { return !findAll(name).isEmpty(); };
    const QStringList tabs =
        editor().inspector()->hasTabs() ? QStringList{"Look", "Motion", "Copies"} : QStringList();
    // Unfolding comes last, so that a test takes the way that a designer would.
    for (const bool unfolds : {false, true}) {
        for (const QString& tab : tabs) {
            if (isShown())
                return;
            click(at(find(tab, &find("tabs"))));
            for (const char* group :
                 {"Timing", "Ellipse and spiral", "Far side", "Delay", "Repeat and stagger",
                  "Height and SRB2", "Glow, shadow and blend", "Dashes and trim"}) {
                if (const QString title = QString("Unfold ") + group;
                    unfolds && !isShown() && !findAll(title).isEmpty())
                    click(title);
            }
        }
    }
}

void Driver::enter(const QString& field, const QString& text)
{
    reveal(field);
    const auto isInput = [](const QQuickItem* item) { return item->inherits("QQuickTextInput"); };
    const QList<QQuickItem*> items = findAll(field);
    const auto input = std::ranges::find_if(items, isInput);
    if (input == items.end())
        giveUp("There is no field " + field);
    click(at(**input, {0.2, 0.5}));
    const int gestures = m_gestures;
    keys("Ctrl+A");
    keys("Del");
    type(text);
    keys("Return");
    m_gestures = gestures + 1; // A click selects all, so a person only types.
}

void Driver::choose(const QString& field, const QString& entry)
{
    reveal(field);
    click(at(find(field, &find("inspector"))));
    click(entry);
}

void Driver::chooseFile(const QString& path)
{
    const auto openDialog = [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()); };
    if (!QTest::qWaitFor(openDialog))
        giveUp("No file dialog opened");
    auto* name = openDialog()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    if (!QTest::qWaitFor([&] { return !openDialog(); }))
        giveUp("The file dialog did not take " + path);
    QCoreApplication::processEvents();
    if (!QApplication::activeModalWidget())
        activate();
}

void Driver::answerReplacing(bool replaces)
{
    auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!question)
        giveUp("Nothing was asked");
    QTest::mouseClick(question->button(replaces ? QMessageBox::Yes : QMessageBox::No), Qt::LeftButton);
    activate();
}

QColor Driver::pixel(QPoint point)
{
    return window().grabWindow().pixelColor(point * window().devicePixelRatio());
}

} // namespace epicycle::testing
