#include "benchmarks/measuring.h"

#include "motion/evaluator.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QQuickWindow>

#include <iostream>
#include <random>
#include <sys/resource.h>

namespace epicycle::benchmarks {

void report(const std::string& name, double value)
{
    std::cout << name << ' ' << value << std::endl;
}

void reportPeakMemory(const std::string& name)
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report(name, static_cast<double>(usage.ru_maxrss) / 1024);
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double medianMilliseconds(const std::function<void(double time)>& work)
{
    constexpr double budget = 1000;
    std::mt19937 random(2);
    std::uniform_real_distribution<double> times(0, Swarm::duration);
    work(times(random)); // Warms the caches.
    std::vector<double> results;
    for (double total = 0; results.size() < 5 || total < budget; total += results.back())
        results.push_back(millisecondsOf([&, time = times(random)] { work(time); }));
    return medianOf(results);
}

void awaitFrame(QQuickWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    window.update();
    loop.exec();
}

void reportSteps(const std::string& name, QQuickWindow& window, const std::function<void(double time)>& step)
{
    QElapsedTimer timer;
    std::vector<double> beforeDrawing;
    const QObject listener;
    QObject::connect(&window, &QQuickWindow::afterSynchronizing, &listener,
                     [&] { beforeDrawing.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6); });
    report(name, medianMilliseconds([&](double time) {
               const std::size_t frames = beforeDrawing.size();
               timer.start();
               step(time);
               if (beforeDrawing.size() == frames) // QTest's mouse functions may have let it draw already.
                   awaitFrame(window);
           }));
    report(name + "BeforeDrawing", medianOf(beforeDrawing));
}

void requireSamePlace(const Swarm& swarm, double time, const std::function<Vec2(int body)>& positionOnStage)
{
    Swarm sample = swarm;
    sample.bodies.resize(std::min<std::size_t>(sample.bodies.size(), 100));
    Problems none;
    Evaluator evaluator(Scene::compile(sample.project(), none));
    for (int body = 0; body < std::ssize(sample.bodies); ++body) {
        const Vec2 expected = evaluator.placement(evaluator.scene().firstInstance(body), time).position();
        if (!(length(positionOnStage(body) - expected) < 0.5))
            throw std::runtime_error("the peer plays another scene: see body " + std::to_string(body));
    }
}

} // namespace epicycle::benchmarks
