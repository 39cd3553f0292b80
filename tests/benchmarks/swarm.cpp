#include "benchmarks/swarm.h"

#include <random>

namespace epicycle::benchmarks {
namespace {

std::string idOf(int index)
{
    return "body-" + std::to_string(index);
}

} // namespace

Swarm::Swarm(int count)
{
    std::mt19937 random(1);
    const auto between = [&random](double low, double high) {
        return std::round(std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max()) * 1000)
               / 1000;
    };
    for (int index = 0; index < count; ++index) {
        const bool isPlanet = index % 10 == 0;
        const double radius = isPlanet ? between(40, 300) : between(10, 50);
        const Vec2 arm = direction(between(0, 360)) * radius;
        bodies.push_back({isPlanet ? -1 : index - index % 10,
                          {std::round(arm.x * 100) / 100, std::round(arm.y * 100) / 100},
                          isPlanet ? between(90, 720) : between(360, 3600),
                          std::round(between(8, 16))});
    }
}

Project Swarm::project() const
{
    Project project{{.stage = {width, height}, .fps = fps, .animations = {{.duration = duration}}}};
    for (int index = 0; index < std::ssize(bodies); ++index) {
        const Body& body = bodies[index];
        const bool isPlanet = body.planet < 0;
        const RotateAroundBy swing{{isPlanet ? Pivot(Vec2{}) : Pivot(idOf(body.planet)), body.angle}};
        project.add({.id = idOf(index),
                     .rest = {.position = isPlanet ? body.arm : bodies[body.planet].arm + body.arm},
                     .look = {.shape = shape::Circle{body.size / 2}, .fill = color},
                     .actions = {{swing, {.duration = duration}}}});
    }
    return project;
}

Project Swarm::emittedProject() const
{
    constexpr double lifetime = 2;
    const auto count = static_cast<int>(bodies.size());
    Project emitted{project().settings};
    emitted.settings.animation().loop = true;
    emitted.add({.id = "boss",
                 .rest = {.position = {60, 0}},
                 .actions = {{RotateAroundBy{}, {.duration = duration}}}});
    emitted.add({.id = "shot",
                 .copies = count,
                 .arc = 360.0 * (1 + std::floor(count / 3.0)),
                 .look = project().nodes.front()->look,
                 .actions = {{Emit{.pivot = NodeId("boss"), .speed = 150, .aim = true, .endOpacity = 0},
                              {.duration = lifetime, .repeat = endless, .stagger = lifetime / count}}}});
    return emitted;
}

Project Swarm::variedProject() const
{
    using Form = Vary::Form;
    Project varied{project().settings};
    varied.add({.id = "seed",
                .copies = static_cast<int>(bodies.size()),
                .arc = 0,
                .look = {shape::Circle{6}, color},
                .vary = {{"orbit.radius", Form::To, {340.0}, {Ease::Family::Rate, Ease::Mode::Out}},
                         {"orbit.phase", Form::Step, {137.5078}},
                         {"look.radius", Form::Random, {2.0}},
                         {"look.fill", Form::Hue, {360.0}}},
                .actions = {{Orbit{.radius = 0}, {.duration = duration}, "orbit"}}});
    return varied;
}

Project Swarm::keyedProject() const
{
    constexpr Ease smooth{.family = Ease::Family::Smooth};
    Project keyed = project();
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        const double radius = length(body.arm);
        const double peak = 1 + body.size / 2; // So that the bodies are not in step.
        Node node = *keyed.nodes[index];
        Action& orbit = node.actions.front();
        orbit = {
            Orbit{.pivot = *orbit.pivot(), .radius = radius, .angle = body.angle, .phase = bearing(body.arm)},
            orbit.timing, "orbit"};
        node.actions.push_back(
            {Animate{"orbit.radius", {{0, radius, smooth}, {peak, 1.3 * radius, smooth}, {duration, radius}}},
             {.duration = duration}});
        node.actions.push_back(
            {Animate{"look.fill",
                     {{0, color, smooth}, {peak, Color{0xff, 0x30, 0x30}, smooth}, {duration, color}}},
             {.duration = duration}});
        keyed.nodes[index] = std::make_shared<const Node>(std::move(node));
    }
    return keyed;
}

Project Swarm::projectWithTwoAnimations() const
{
    Project both = project();
    both.settings.animations.push_back({.name = "back", .duration = duration, .serial = 1});
    for (SharedNode& shared : both.nodes) {
        Node node = *shared;
        std::vector<Action> back = node.actions;
        back.front().as<RotateAround>()->angle *= -1;
        node.store(1, std::move(back));
        shared = std::make_shared<const Node>(std::move(node));
    }
    return both;
}

Project Swarm::projectWithKeys(int count) const
{
    Keys keys;
    for (int i = 0; i < count; ++i)
        keys.push_back({duration * i / (count - 1), i % 2 == 0 ? 1.0 : 0.5});
    Project keyed = project();
    for (SharedNode& shared : keyed.nodes) {
        Node node = *shared;
        node.add({Animate{"opacity", keys}, {.duration = duration}});
        shared = std::make_shared<const Node>(std::move(node));
    }
    return keyed;
}

Project Swarm::mixedProject() const
{
    Project mixed = project();
    const auto eases = Ease::names().subspan(1);
    for (std::size_t index = 0, moon = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        if (body.planet < 0)
            continue;
        Node node = *mixed.nodes[index];
        Action& action = node.actions.front();
        const std::size_t round = moon / 3;
        if (moon % 3 == 0)
            action.timing.ease = *Ease::named(eases[round % eases.size()]);
        else if (moon % 3 == 1)
            action.effect = Orbit{.pivot = idOf(body.planet),
                                  .radius = length(body.arm),
                                  .angle = body.angle,
                                  .eccentricity = 0.1 * static_cast<double>(1 + round % 8),
                                  .axis = bearing(body.arm)};
        else
            action.effect =
                SpikeBall{.speed = Speed::ofDegreesPerTic(length(body.arm) / srb2::radiusPerSpeed),
                          .target = idOf(body.planet)};
        mixed.nodes[index] = std::make_shared<const Node>(std::move(node));
        ++moon;
    }
    return mixed;
}

} // namespace epicycle::benchmarks
