#include "benchmarks/measuring.h"

#include "motion/evaluator.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QQuickWindow>

#include <iostream>
#include <random>
#include <sys/resource.h>

namespace epicycle::benchmarks {

void report(const char* name, double value)
{
    std::cout << name << ' ' << value << std::endl;
}

void reportPeakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("memory", static_cast<double>(usage.ru_maxrss) / 1024);
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianMilliseconds(const std::function<void(double time)>& work)
{
    static const int budget = qEnvironmentVariable("EPICYCLE_BENCH_MILLISECONDS", "1000").toInt();
    std::mt19937 random(2);
    std::uniform_real_distribution<double> times(0, Swarm::duration);
    work(times(random)); // Warms the caches.
    std::vector<double> results;
    for (double total = 0; results.size() < 5 || total < budget; total += results.back())
        results.push_back(millisecondsOf([&, time = times(random)] { work(time); }));
    std::ranges::sort(results);
    return results[results.size() / 2];
}

void awaitFrame(QQuickWindow& window)
{
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    window.update();
    loop.exec();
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
