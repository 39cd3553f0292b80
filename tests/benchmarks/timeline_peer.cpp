#include "benchmarks/measuring.h"
#include "render/qt_conversions.h"

#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlListReference>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace epicycle::benchmarks {
namespace {

QUrl writeDisc(const QString& file)
{
    QImage image(16, 16, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(Swarm::color));
    painter.drawEllipse(image.rect());
    painter.end();
    image.save(file);
    return QUrl::fromLocalFile(file);
}

QObject* create(QQmlComponent& component)
{
    QObject* object = component.create();
    if (!object)
        throw std::runtime_error(component.errorString().toStdString());
    return object;
}

/// Returns each body's Image.
std::vector<QQuickItem*> build(const Swarm& swarm, QQmlComponent& component, QObject& timeline,
                               QQuickItem& stage, const QUrl& disc)
{
    const QQmlListReference groups(&timeline, "keyframeGroups");
    std::vector<QQuickItem*> images;
    for (const Swarm::Body& body : swarm.bodies) {
        // A moon is its planet's child, so it turns by only the difference.
        const bool isPlanet = body.planet < 0;
        auto* pivot = qobject_cast<QQuickItem*>(create(component));
        pivot->setParentItem(isPlanet ? &stage : images[body.planet]);
        pivot->setPosition(pivot->parentItem()->boundingRect().center());
        QQuickItem* image = images.emplace_back(pivot->childItems().front());
        image->setProperty("source", disc);
        image->setSize({body.size, body.size});
        image->setPosition({body.arm.x - body.size / 2, -body.arm.y - body.size / 2});

        auto* group = pivot->property("keyframes").value<QObject*>();
        QObject* last = QQmlListReference(group, "keyframes").at(1);
        last->setProperty("frame", Swarm::duration * Swarm::fps);
        last->setProperty("value", body.angle - (isPlanet ? 0 : swarm.bodies[body.planet].angle));
        groups.append(group);
    }
    timeline.setProperty("enabled", true);
    return images;
}

} // namespace

void measureTimeline(const Swarm& swarm)
{
    const QTemporaryDir folder;
    const QUrl disc = writeDisc(folder.filePath("disc.png"));
    QQmlEngine engine;
    QQuickWindow window;
    window.resize(Swarm::width, Swarm::height);
    window.setColor(toQt(Stage().background));
    window.show();
    awaitFrame(window);

    QQmlComponent timelineComponent(&engine);
    timelineComponent.setData("import QtQuick.Timeline\nTimeline {}", {});
    QObject& timeline = *create(timelineComponent);
    timeline.setProperty("endFrame", Swarm::duration * Swarm::fps);
    QQmlComponent bodyComponent(&engine,
                                QUrl::fromLocalFile(SOURCE_FOLDER "/tests/benchmarks/TimelineBody.qml"));
    std::vector<QQuickItem*> images;
    report("open", millisecondsOf(
                       [&] { images = build(swarm, bodyComponent, timeline, *window.contentItem(), disc); }));

    const auto seek = [&](double time) { timeline.setProperty("currentFrame", time * Swarm::fps); };
    seek(3);
    requireSamePlace(swarm, 3, [&](int body) {
        const QPointF centre = images[body]->mapToScene(images[body]->boundingRect().center());
        return Vec2{centre.x() - Swarm::width / 2.0, Swarm::height / 2.0 - centre.y()};
    });
    report("seek", medianMilliseconds([&](double time) {
               seek(time);
               for (const QQuickItem* image : images)
                   image->mapToScene({});
           }));
    reportSteps("frame", window, seek);
    reportPeakMemory("memory");
    std::_Exit(0); // Taking the items apart would take longer than all the rest.
}

} // namespace epicycle::benchmarks
