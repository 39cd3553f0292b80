#include "motion/analysis/route_line.h"

#include "model/looks/shape_contours.h"

namespace epicycle {

namespace {

using Pieces = std::vector<RouteLine::Piece>;

/// Béziers along a smooth curve. `stretch` lengthens their handles.
Contour fitCurve(const std::function<Vec2(double)>& pointAt, double from, double to, int count,
                 double stretch = 1)
{
    const double step = (to - from) / count;
    const auto handleAt = [&](double place) {
        return (pointAt(place + step * 1e-4) - pointAt(place - step * 1e-4)) * (stretch / 6e-4);
    };
    Contour line;
    for (int i = 0; i < count; ++i) {
        const double a = from + i * step;
        line.segments.push_back({pointAt(a), pointAt(a) + handleAt(a), pointAt(a + step) - handleAt(a + step),
                                 pointAt(a + step)});
    }
    return line;
}

/// For a curve that goes round, by up to half a turn of an angle in degrees.
Contour fitArc(const std::function<Vec2(double)>& armAt, double from, double to)
{
    constexpr int count = 4;
    const double quarter = toRadians(to - from) / count / 4;
    return fitCurve(armAt, from, to, count, quarter == 0 ? 1 : std::tan(quarter) / quarter);
}

/// Finds the pieces in the parent's space, as arms from the centre.
class RouteFinder {
public:
    RouteFinder(Evaluator& evaluator, InstanceIndex instance, const Step& step, double time)
        : m_evaluator(evaluator)
        , m_scene(evaluator.scene())
        , m_instance(instance)
        , m_copy(m_scene.instances()[instance])
        , m_step(step)
        , m_index(static_cast<std::size_t>(&step - m_scene.steps(instance).data()))
        , m_time(time)
        , m_clock(m_scene.clock(instance, time))
        , m_heldTime(time + std::min(0.0, step.end - m_clock))
        , m_centre(evaluator.pivotOfStep(instance, m_index, m_heldTime))
    {
    }

    Pieces find()
    {
        const double keyTime =
            m_scene.animation().lookBack(m_scene.firedAt(m_instance, m_step, m_time).value_or(m_clock));
        return std::visit(
            [this]<class Type>(const Type& typed) {
                if constexpr (Type::type.circles())
                    return piecesOf(typed);
                else
                    return Pieces();
            },
            Scene::effectAt(m_copy, m_step, keyTime));
    }

    Vec2 centre() const { return m_centre; }

private:
    static Pieces circle(double radius)
    {
        const auto armAt = [radius](double degrees) { return direction(degrees) * radius; };
        return {{0, fitArc(armAt, 0, 180)}, {0, fitArc(armAt, 180, 360)}};
    }

    Pieces piecesOf(const RotateAround& /*swing*/) const
    {
        return circle(
            length(m_evaluator.poseBeforeStep(m_instance, m_index, m_time).position - m_step.pivotAtStart));
    }

    Pieces piecesOf(const SpikeBall& ball) const
    {
        return circle(
            std::abs(ball.speed.radius() * m_evaluator.poseBeforeStep(m_instance, m_index, m_time).scale.x));
    }

    // A spiral shows its present pass.
    Pieces piecesOf(const Orbit& orbit) const
    {
        constexpr int mostHalves = 80;
        const bool hasStarted = hasReached(m_clock - m_step.wait, m_step.action->timing.start);
        const bool isSpiral = orbit.radiusAt(1) != orbit.radius && orbit.angle != 0;
        const double passes =
            hasStarted ? m_step.action->timing.beat(m_clock - m_step.wait, false).passes : 0;
        const double phase = orbit.phase + m_scene.leadOf(m_copy, m_step, m_clock);
        const double size = orbit.radiusAt(hasStarted ? m_scene.progressOf(m_copy, m_step, m_clock) : 0);
        const auto radiusAt = [&](double anomaly) {
            return isSpiral ? orbit.radiusAt((orbit.sweptAt(anomaly) - phase) / orbit.angle) : size;
        };
        const auto [first, last] = isSpiral
                                       ? std::minmax({orbit.anomalyAt(phase + passes * orbit.angle),
                                                      orbit.anomalyAt(phase + (passes + 1) * orbit.angle)})
                                       : std::pair(0.0, 360.0);
        Pieces pieces;
        for (int half = 0; half < mostHalves; ++half) {
            const double start = 180 * (std::floor(first / 180 + 1e-9) + half);
            const double from = std::max(first, start);
            const double to = std::min(last, start + 180);
            if (to - from < 1e-6)
                break;
            const double depth =
                radiusAt((from + to) / 2) * direction(start + 90).y * direction(orbit.tilt).y;
            pieces.push_back(
                {depth == 0 ? 0 : static_cast<int>(std::copysign(1, depth)),
                 fitArc([&](double anomaly) { return orbit.armAt(anomaly) * radiusAt(anomaly); }, from, to)});
        }
        return pieces;
    }

    Pieces piecesOf(const Emit& emitter)
    {
        const auto muzzle = m_evaluator.muzzleOfStep(m_instance, m_index, m_time);
        if (!muzzle)
            return {};
        m_centre = muzzle->position;
        const double lifetime = m_step.action->timing.duration;
        const int count = 1 + static_cast<int>(std::min(std::abs(emitter.curl) * lifetime / 30, 400.0));
        return {{0, fitCurve([&](double age) { return emitter.shotAfter(*muzzle, age).first - m_centre; }, 0,
                             lifetime, count)}};
    }

    Pieces piecesOf(const FollowPath& /*follower*/) const
    {
        Contour line = lineOf(m_scene.lookAt(m_step.pivot, m_heldTime).shape);
        Affine space = m_evaluator.parentSpace(m_instance, m_heldTime).inverse()
                       * m_evaluator.placement(m_step.pivot, m_heldTime).transform;
        space.origin = {};
        line.transform(space);
        return {{0, std::move(line)}};
    }

    Evaluator& m_evaluator;
    const Scene& m_scene;
    InstanceIndex m_instance;
    const Instance& m_copy;
    const Step& m_step;
    std::size_t m_index;
    double m_time;
    double m_clock;
    double m_heldTime; ///< No later than the step's end, where it leaves its pivot.
    Vec2 m_centre;
};

} // namespace

RouteLine routeLineOf(Evaluator& evaluator, InstanceIndex instance, double time)
{
    const Scene& scene = evaluator.scene();
    const Step* step = scene.holdingStep(instance, time);
    const Placement placement = evaluator.placement(instance, time);
    if (!step || !step->action->pivot() || !placement.isFinite())
        return {};
    RouteFinder finder(evaluator, instance, *step, time);
    RouteLine route{.pivot = step->pivot, .pieces = finder.find()};
    const Affine space = evaluator.parentSpace(instance, time);
    route.origin = space.map(finder.centre());
    for (RouteLine::Piece& piece : route.pieces)
        piece.line.transform({space.xAxis, space.yAxis, {}});
    return route;
}

double routeOpacity(Evaluator& evaluator, InstanceIndex instance, double time, bool isShared)
{
    constexpr int mostTried = 16;
    const int copies = isShared ? evaluator.scene().nodeOf(instance).copies : 1;
    const InstanceIndex first = instance - evaluator.scene().instances()[instance].copy % copies;
    double most = 0;
    for (InstanceIndex copy = first; copy < first + copies && most < 1; copy += 1 + copies / mostTried) {
        const double far = evaluator.scene().farSideAt(copy, time).opacity;
        most = std::max(most, far > 1e-12 ? evaluator.placement(copy, time).opacity / far
                                          : evaluator.poseBeforeStep(copy, 0, time).opacity);
    }
    return std::min(most, 1.0);
}

bool sharesRoute(const Scene& scene, NodeIndex node)
{
    const Node& ring = scene.node(node);
    const bool hasBall =
        std::ranges::any_of(ring.actions, [](const Action& action) { return action.type().runsOnTics; });
    const auto shapesRoute = [hasBall](const Keyable& property) {
        const PropertyAddress& address = property.address;
        return address.part == Part::Action ? address.key != "phase" && address.key != "angle"
                                                  && address.key != "offset" && !property.isProgress()
                                            : address.part == Part::Route || address.key == "position"
                                                  || (hasBall && address.key == "scale");
    };
    const auto differs = [&](const Action& action) {
        const auto target = targetOf(ring, action);
        const auto* orbit = action.as<Orbit>();
        return action.type().emits || (orbit && orbit->endRadius)
               || (target && shapesRoute(*target) && action.timing.stagger + ring.delay > 0);
    };
    const Variations* variations = scene.variationsOf(node);
    return std::ranges::none_of(ring.actions, differs)
           && (!variations
               || std::ranges::none_of(variations->properties(), shapesRoute, &Variations::Varied::target));
}

} // namespace epicycle
