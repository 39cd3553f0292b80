#include "benchmarks/measuring.h"
#include "render/qt_conversions.h"

#include <QImage>

#include <rlottie.h>
#include <rlottiecommon.h>

namespace epicycle::benchmarks {
namespace {

// As lean as Lottie allows: one layer for each body, with its anchor on the pivot and two keyframes.
QString layerOf(const Swarm& swarm, int index)
{
    const Swarm::Body& body = swarm.bodies[index];
    const bool isPlanet = body.planet < 0;
    const QString transform =
        QString(R"("a":{"a":0,"k":[%1,%2,0]},"p":{"a":0,"k":[%3,%4,0]},"r":{"a":1,"k":[)"
                R"({"t":0,"s":[0],"o":{"x":[0],"y":[0]},"i":{"x":[1],"y":[1]}},{"t":%5,"s":[%6]}]})")
            .arg(-body.arm.x)
            .arg(body.arm.y)
            .arg(isPlanet ? Swarm::width / 2 : 0)
            .arg(isPlanet ? Swarm::height / 2 : 0)
            .arg(Swarm::duration * Swarm::fps)
            .arg(body.angle - (isPlanet ? 0 : swarm.bodies[body.planet].angle), 0, 'f', 3);
    const QColor color = toQt(Swarm::color);
    const QString shapes = QString(R"({"ty":"el","p":{"a":0,"k":[0,0]},"s":{"a":0,"k":[%1,%1]}},)"
                                   R"({"ty":"fl","c":{"a":0,"k":[%2,%3,%4,1]},"o":{"a":0,"k":100}})")
                               .arg(body.size)
                               .arg(color.redF())
                               .arg(color.greenF())
                               .arg(color.blueF());
    return QString(R"({"ty":4,"ddd":0,"ind":%1,%2"ip":0,"op":%3,"st":0,"ks":{%4},"shapes":[%5]})")
        .arg(index + 1)
        .arg(isPlanet ? QString() : QString(R"("parent":%1,)").arg(body.planet + 1))
        .arg(Swarm::duration * Swarm::fps)
        .arg(transform, shapes);
}

std::string lottieOf(const Swarm& swarm)
{
    QStringList layers;
    for (auto index = static_cast<int>(swarm.bodies.size()) - 1; index >= 0; --index)
        layers << layerOf(swarm, index);
    return QString(R"({"v":"5.7.0","fr":%1,"ip":0,"op":%2,"w":%3,"h":%4,"ddd":0,"layers":[%5]})")
        .arg(Swarm::fps)
        .arg(Swarm::duration * Swarm::fps)
        .arg(Swarm::width)
        .arg(Swarm::height)
        .arg(layers.join(','))
        .toStdString();
}

Vec2 centreOnStage(const LOTNode& shape)
{
    QPolygonF points;
    for (std::size_t i = 0; i < shape.mPath.ptCount; i += 2)
        points << QPointF(shape.mPath.ptPtr[i], shape.mPath.ptPtr[i + 1]);
    const QPointF centre = points.boundingRect().center();
    return {centre.x() - Swarm::width / 2.0, Swarm::height / 2.0 - centre.y()};
}

} // namespace

void measureRlottie(const Swarm& swarm)
{
    const auto animation = rlottie::Animation::loadFromData(lottieOf(swarm), "swarm", "", false);
    if (!animation)
        throw std::runtime_error("rlottie does not load the swarm");
    const auto frameAt = [](double time) { return static_cast<std::size_t>(time * Swarm::fps); };
    const auto seek = [&](double time) {
        return animation->renderTree(frameAt(time), Swarm::width, Swarm::height);
    };

    const LOTLayerNode* tree = seek(3);
    requireSamePlace(
        swarm, 3, [tree](int body) { return centreOnStage(*tree->mLayerList.ptr[body]->mNodeList.ptr[0]); });
    report("seek", medianMilliseconds(seek));

    QImage image(Swarm::width, Swarm::height, QImage::Format_ARGB32_Premultiplied);
    const rlottie::Surface surface(reinterpret_cast<std::uint32_t*>(image.bits()), Swarm::width,
                                   Swarm::height, image.bytesPerLine());
    report("render", medianMilliseconds([&](double time) { animation->renderSync(frameAt(time), surface); }));
}

} // namespace epicycle::benchmarks
