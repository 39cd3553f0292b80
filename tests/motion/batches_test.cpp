#include "support/projects.h"
#include "support/suite.h"

#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

/// Nodes with one circling action each, over several blocks of lanes, with every value varied.
Project crowd(unsigned seed)
{
    QRandomGenerator random(seed);
    const auto within = [&](double reach) { return random.bounded(2 * reach) - reach; };
    const auto sometimes = [&](const auto& value, const auto& otherwise) {
        return random.bounded(3) == 0 ? value : otherwise;
    };
    Project project{{.animations = {{.loop = seed % 2 == 0}}}};
    constexpr int count = 150;
    for (int i = 0; i < count; ++i) {
        const auto earlier = [&] {
            return i == 0 ? NodeId() : std::to_string(random.bounded(std::min(i, 100)));
        };
        const Pivot pivot = i > 0 && random.bounded(4) > 0 ? Pivot(earlier()) : Vec2{within(50), within(50)};
        Action action{
            RotateAroundBy{{pivot, within(2000), sometimes(true, false)}},
            {sometimes(random.bounded(2.0), 0.0), 0.5 + random.bounded(3.0), sometimes(2.0, endless),
             sometimes(true, false),
             *Ease::named(
                 Ease::names()[sometimes(random.bounded(static_cast<int>(Ease::names().size())), 0)])}};
        if (random.bounded(2) == 0)
            action.effect = Orbit{.pivot = pivot,
                                  .radius = within(100),
                                  .endRadius = sometimes(std::optional(within(100)), std::optional<double>()),
                                  .angle = within(2000),
                                  .phase = within(360),
                                  .eccentricity = sometimes(0.0, random.bounded(0.99)),
                                  .tilt = sometimes(within(180), 0.0),
                                  .axis = within(180),
                                  .farScale = random.bounded(2.0),
                                  .farOpacity = random.bounded(1.0)};
        else if (i > 0 && random.bounded(3) == 0)
            action = {SpikeBall{.speed = Speed::ofDegreesPerTic(within(10)),
                                .target = earlier(),
                                .lag = sometimes(false, true),
                                .smooth = sometimes(true, false)},
                      {action.timing.start, action.timing.duration, action.timing.repeat}};
        std::vector<Action> actions{action};
        const std::vector<std::string> addresses =
            action.as<Orbit>() ? std::vector<std::string>{"a.radius", "a.tilt", "a.farOpacity", "a.progress"}
                               : std::vector<std::string>{"rotation", "opacity", "position", "scale"};
        actions.front().id = "a";
        for (const std::string& address : addresses) {
            const auto value = [&] {
                return address == "position" || address == "scale" ? KeyValue(Vec2{within(2), within(2)})
                                                                   : within(2);
            };
            if (random.bounded(8) == 0)
                actions.push_back({Animate{address,
                                           {{0, value(), {Ease::Family::Smooth}},
                                            {0.4, value(), {Ease::Family::Sine}},
                                            {1, value()}},
                                           static_cast<Animate::Mode>(random.bounded(3))},
                                   {.start = sometimes(0.5, 0.0),
                                    .repeat = sometimes(endless, 1.0),
                                    .stagger = sometimes(0.1, 0.0)}});
        }
        project.add(
            {.id = std::to_string(i),
             .parent = sometimes(earlier(), NodeId()),
             .rest = {{within(200), within(200)}, within(400), {within(2), within(2)}, 0.5 + within(1)},
             .copies = i >= 100 ? sometimes(5, 1) : 1,
             .delay = sometimes(random.bounded(0.5), 0.0),
             .actions = actions});
    }
    return project;
}

class BatchesTest : public QObject {
    Q_OBJECT

private slots:
    void giveTheSameBitsAsOneInstanceAtATime()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const SharedScene scene = sceneOf(crowd(seed));
            Evaluator together(scene);
            Evaluator alone(scene);
            for (const double time : {0.0, 0.3, 1.0, 2.71, 6.5, 30000.1}) {
                const auto placements = together.seek(time);
                for (InstanceIndex instance = 0; instance < std::ssize(placements); ++instance)
                    QVERIFY2(alone.placement(instance, time) == placements[instance],
                             qPrintable(QString("seed %1 at %2").arg(seed).arg(time)));
            }
            QVERIFY2(together.work() < alone.work() * 2 / 3, "most should have gone in batches");
        }
    }

    void directionIsAsExactAsTheStandardLibrary()
    {
        for (int step = -20'000; step <= 20'000; ++step) {
            const double degrees = step * 0.0371;
            const long double radians = degrees * std::numbers::pi_v<long double> / 180;
            const Vec2 expected{static_cast<double>(std::cos(radians)),
                                static_cast<double>(-std::sin(radians))};
            COMPARE_NEAR(direction(degrees), expected, 4e-15);
        }
        for (const double huge : {1e17, -3e22, 1e300})
            COMPARE_NEAR(length(direction(huge)), 1.0, 1e-15);
    }

    void theQuickKeplerSolverSolvesTheEquation()
    {
        for (const double eccentricity : {0.0, 0.3, 0.7, ellipse::mostMildEccentricity}) {
            for (int step = -7000; step <= 7000; ++step) {
                const double mean = step * 0.001;
                const double anomaly = mean + ellipse::mildKeplerLead(mean, eccentricity);
                COMPARE_NEAR(anomaly - eccentricity * std::sin(anomaly), mean, 1e-14);
            }
        }
    }
};

EPICYCLE_SUITE(BatchesTest)

} // namespace
} // namespace epicycle::testing

#include "batches_test.moc"
