#include "export/srb2/srb2_parts.h"

#include "export/baking/decoration_warnings.h"
#include "export/baking/rig.h"
#include "model/text.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

#include <list>
#include <numeric>

namespace epicycle {
namespace {

using srb2::ticsPerSecond;

constexpr std::size_t mostParts = 10'000;
constexpr double mapLimit = 32'000;
constexpr double largestScale = 1000;
constexpr double largestAngle = 1e6; // In thousandths, differences of these still fit in 32 bits.
constexpr double longestArm = 1200; // The game's sine table puts the end of a longer one half a unit out.

/// An instance on one tic, with angles counter-clockwise as in the game.
struct Sample {
    double x = 0;
    double y = 0;
    double pivotX = 0;
    double pivotY = 0;
    double radius = 0;
    double bearing = 0;
    double angle = 0;
    double scale = 1;
    double stretch = 1;
    double opacity = 1;
    double image = 0;
};

class AnimationMaker {
public:
    AnimationMaker(ExportJob& job, Srb2Sprites& sprites)
        : m_job(job)
        , m_scene(job.scene())
        , m_drawListBuilder(job.drawListBuilder())
        , m_evaluator(m_drawListBuilder.evaluator())
        , m_sprites(sprites)
    {
    }

    Srb2Animation make()
    {
        chooseTimes();
        m_job.beginPhase(0.3);
        chooseParts();
        m_job.beginPhase(0.9);
        std::int64_t done = 0;
        for (auto& [instance, part] : m_parts) {
            addProperties(part);
            m_job.advance(++done, std::ssize(m_parts));
        }
        return {toQt(m_scene.animation().name),
                m_span,
                m_job.framing().loops,
                eventsByTic(m_job.request(), m_span),
                {m_types.rbegin(), m_types.rend()},
                partsInThinkingOrder()};
    }

private:
    const Figure* shownFigure(NodeIndex node) const
    {
        return m_drawListBuilder.isShown(node) ? m_drawListBuilder.figure(node) : nullptr;
    }

    std::optional<std::size_t> ballStepOf(NodeIndex node) const
    {
        const double from = m_job.framing().timeOf(0);
        return mainBallStep(m_scene, node, from, from + m_job.request().exactDuration());
    }

    void chooseTimes()
    {
        const double duration = m_job.request().exactDuration();
        const double intro = m_job.request().exactIntro();
        for (int tic = 0; tic < m_tics; ++tic) {
            const double elapsed = tic / ticsPerSecond;
            const double laps =
                std::max(0.0, std::floor((elapsed - intro + timeTolerance) / (duration - intro)));
            m_times.push_back(m_job.framing().timeOf(0) + std::max(0.0, elapsed - laps * (duration - intro)));
        }
        if (!m_job.framing().loops) // The pose that it stays in.
            m_times.push_back(m_job.framing().timeOf(0) + duration);
        m_ticNumbers.resize(m_times.size());
        std::iota(m_ticNumbers.begin(), m_ticNumbers.end(), 0);
    }

    /// Dependants come first, so that a ball can ask for a centre that is not itself seen.
    void chooseParts()
    {
        const auto order = m_scene.graph().order();
        for (auto next = order.rbegin(); next != order.rend(); ++next) {
            const NodeIndex node = *next;
            m_job.advance(next - order.rbegin() + 1, std::ssize(order));
            if (m_drawListBuilder.isShown(node)) {
                warnOfDecorations(m_job, node);
                warnOfKeyedLook(m_job, node, {"tint", "frame"});
            }
            if (!shownFigure(node) && !m_centres.contains(node))
                continue;
            const auto ballStep = ballStepOf(node);
            addType(node, ballStep);
            for (int copy = 0; copy < m_scene.graph().instanceCount(node); ++copy) {
                const Srb2Part& part = addPart(m_scene.firstInstance(node) + copy, ballStep);
                if (part.ball)
                    m_centres.insert(m_scene.instances()[part.ball->centre].node);
            }
        }
        for (const auto& [instance, part] : m_parts) {
            if (part.ball && part.ball->lags && part.ball->firstTic == 0)
                m_parts.at(part.ball->centre).before =
                    m_evaluator.placement(part.ball->centre, m_times.front() - 1 / ticsPerSecond).position();
        }
    }

    void addType(NodeIndex node, std::optional<std::size_t> ballStep)
    {
        if (m_types.size() == mostSrb2Types)
            throwTooManyTypes();
        Srb2Type type{node};
        if (ballStep)
            type.speed =
                m_scene.steps(m_scene.firstInstance(node))[*ballStep].action->as<SpikeBall>()->speed.fixed;
        if (const Figure* figure = shownFigure(node)) {
            type.isSpiked = ballStep || figure->look().as<shape::SpikedBall>();
            type.size = figure->bounds().size();
        }
        m_types.push_back(type);
    }

    const Srb2Part& addPart(InstanceIndex instance, std::optional<std::size_t> ballStep)
    {
        m_job.stopIfCancelled();
        if (m_parts.size() == mostParts)
            throw ExportError(
                ExportJob::tr("there are too many objects; the limit for srb2 is %1, copies counted")
                    .arg(toQt(countText(mostParts))));
        Srb2Part& part = m_parts[instance] = {instance};
        if (ballStep)
            part.ball = findBallRun(m_evaluator, instance, *ballStep, std::span(m_times).first(m_tics));
        for (int tic = 0; tic < m_tics; ++tic) {
            if (isBallRunning(m_scene, instance, m_times[tic]) && !(part.ball && part.ball->covers(tic))) {
                warn(instance,
                     ExportJob::tr("A_RotateSpikeBall alone cannot make all of this spike ball's motion, "
                                   "so keyframes play the rest"));
                break;
            }
        }
        return part;
    }

    /// What the instance is likeliest to go round, on the stage.
    std::optional<Vec2> pivotOf(InstanceIndex instance, double time)
    {
        if (const auto pivot = linkStart(m_evaluator, instance, time))
            return pivot;
        const InstanceIndex parent = m_scene.instances()[instance].parent;
        return parent == noIndex ? std::nullopt
                                 : std::optional(m_evaluator.placement(parent, time).position());
    }

    /// The look without its keys, but for the frame and the tint. Each tint needs sprites of its own, so it
    /// goes in steps.
    Look lookAt(InstanceIndex instance, double time) const
    {
        Look look = m_scene.lookOf(instance);
        auto* image = look.as<shape::Image>();
        if (image)
            image->frame = m_scene.lookAt(instance, time).as<shape::Image>()->frame;
        const Color keyed = image ? m_scene.lookAt(instance, time).as<shape::Image>()->tint : Color{};
        if (image && keyed != image->tint) {
            constexpr double step = 255.0 / 15;
            Components tint = componentsOf(keyed);
            for (double& channel : tint)
                channel = step * std::round(channel / step);
            image->tint = colorOf(tint);
        }
        return look;
    }

    std::vector<Sample> samplesOf(InstanceIndex instance)
    {
        const NodeIndex node = m_scene.instances()[instance].node;
        const SharedFigure figure =
            shownFigure(node) ? m_job.library().figure(m_scene.lookOf(instance)) : nullptr;
        std::vector<Sample> samples;
        for (const double time : m_times) {
            const Placement placement = m_evaluator.placement(instance, time);
            const Pose pose = placement.pose();
            const Vec2 pivot = pivotOf(instance, time).value_or(pose.position);
            const double scale = std::max(pose.scale.x, 0.01);
            if (!placement.isFinite()
                || std::max(std::abs(pose.position.x), std::abs(pose.position.y)) > mapLimit
                || std::max(scale, std::abs(pose.scale.y)) > largestScale)
                throw ExportError(
                    ExportJob::tr("at %1 s it is beyond what a map can hold: 32,000 units from the "
                                  "hub, at up to 1,000 times its size")
                        .arg(toQt(roundedText(time, 4))),
                    {node, m_scene.idOf(instance)});
            const Look look = lookAt(instance, time);
            const auto sprite = figure ? m_sprites.spriteOf(*figure, figure->paintOf(look), node)
                                       : Srb2Sprites::Sprite{.opacity = 0};
            const bool isCollapsed = pose.scale.x == 0 || pose.scale.y == 0;
            samples.push_back({pose.position.x, pose.position.y, pivot.x, pivot.y,
                               length(pose.position - pivot), -steadyBearing(pose.position - pivot),
                               -pose.rotation, scale,
                               std::clamp(std::abs(pose.scale.y) / scale, 0.01, largestScale),
                               isCollapsed ? 0 : pose.opacity * sprite.opacity,
                               1.0 * sprite.firstImage
                                   + (figure ? figure->frameAt(look, m_scene.clock(instance, time)) : 0)});
            if (figure)
                warnOfPosture(instance, *figure, placement);
        }
        return samples;
    }

    void warnOfPosture(InstanceIndex instance, const Figure& figure, const Placement& placement)
    {
        const Affine& space = placement.transform;
        const bool isRound = figure.look().as<shape::Circle>() || figure.look().as<shape::SpikedBall>();
        const bool isUpright = space.xAxis.x >= 0 && space.yAxis.y >= 0
                               && std::abs(space.xAxis.y) + std::abs(space.yAxis.x) < 1e-6;
        if (!isRound && !isUpright && m_warnedOfPosture.insert(m_scene.instances()[instance].node).second)
            warn(instance,
                 ExportJob::tr("a sprite stands upright and faces the camera, so it is not drawn turned "
                               "or mirrored; only the object's angle follows"));
    }

    /// While the game moves a ball, its keyframes need not. They hold the last place that they gave.
    void dropBallsTics(std::vector<Sample>& samples, const BallRun& ball) const
    {
        const auto end = ball.endTic == m_tics ? std::ssize(samples) : ball.endTic;
        const Sample held = ball.firstTic > 0           ? samples[ball.firstTic - 1]
                            : end < std::ssize(samples) ? samples[end]
                                                        : Sample{};
        for (Sample& sample : std::span(samples).subspan(ball.firstTic, end - ball.firstTic)) {
            const Sample own = std::exchange(sample, held);
            sample.stretch = own.stretch;
            sample.opacity = own.opacity;
            sample.image = own.image;
        }
    }

    Track reduce(std::span<const Sample> samples, double Sample::* member, double tolerance) const
    {
        std::vector<double> values(samples.size());
        std::ranges::transform(samples, values.begin(),
                               [member](const Sample& sample) { return sample.*member; });
        if (member == &Sample::bearing || member == &Sample::angle) {
            double previous = 0;
            for (double& angle : values) {
                angle = unwrapNear(angle, previous);
                previous = angle = std::abs(angle) > largestAngle ? std::remainder(angle, 360) : angle;
            }
        }
        return reduceSamples(m_ticNumbers, std::move(values), tolerance);
    }

    static void add(Srb2Part& part, const char* name, const Track& track, std::optional<double> unset = 0)
    {
        if (!track.isConstant() || track.first() != unset)
            part.properties.push_back({name, track});
    }

    static void addPath(Srb2Part& part, std::span<const Sample> samples)
    {
        for (const Sample& sample : samples)
            part.path.push_back({sample.x, sample.y});
        while (part.path.size() > 1 && part.path.back() == part.path[part.path.size() - 2])
            part.path.pop_back();
        if (part.before == part.path.front())
            part.before.reset();
        if (part.path == std::vector<Vec2>(1))
            part.path.clear();
    }

    void addPosition(Srb2Part& part, std::span<const Sample> samples) const
    {
        // With an arm, the errors of the pivot, the radius and the bearing add up.
        const double shift = m_job.request().options.tolerance / 3;
        const double arm = std::ranges::max(samples, {}, &Sample::radius).radius;
        const auto reducePlace = [&](double Sample::* member) {
            const auto [least, most] = std::ranges::minmax(samples, {}, member);
            return most.*member - least.*member < 1e-6 ? Track::constant(least.*member)
                                                       : reduce(samples, member, shift);
        };
        const Track x = reducePlace(&Sample::x);
        const Track y = reducePlace(&Sample::y);
        const Track pivotX = reducePlace(&Sample::pivotX);
        const Track pivotY = reducePlace(&Sample::pivotY);
        const Track radius = reducePlace(&Sample::radius);
        const Track bearing = reduce(samples, &Sample::bearing, toDegrees(shift / std::max(arm, 1.0)));
        const bool isArm = arm <= longestArm && keysIn({pivotX, pivotY, radius, bearing}) < keysIn({x, y});
        add(part, "x", isArm ? pivotX : x);
        add(part, "y", isArm ? pivotY : y);
        if (isArm) {
            add(part, "radius", radius);
            add(part, "bearing", bearing);
        }
    }

    void addProperties(Srb2Part& part)
    {
        const NodeIndex node = m_scene.instances()[part.instance].node;
        std::vector<Sample> samples = samplesOf(part.instance);
        if (part.ball)
            dropBallsTics(samples, *part.ball);
        if (m_centres.contains(node))
            addPath(part, samples);
        else
            addPosition(part, samples);
        add(part, "angle", reduce(samples, &Sample::angle, 0.1));
        add(part, "scale", reduce(samples, &Sample::scale, 0.004), 1);
        add(part, "opacity", reduce(samples, &Sample::opacity, 0.02), 1);
        if (shownFigure(node)) {
            add(part, "stretch", reduce(samples, &Sample::stretch, 0.004), 1);
            add(part, "image", reduce(samples, &Sample::image, 0.4), std::nullopt);
        }
    }

    /// A ball lags exactly when it thinks before its centre.
    std::vector<Srb2Part> partsInThinkingOrder()
    {
        std::list<Srb2Part> order;
        std::map<InstanceIndex, std::list<Srb2Part>::iterator> placeOf;
        for (auto& [instance, part] : m_parts) {
            const auto place = part.ball && part.ball->lags ? placeOf.at(part.ball->centre) : order.end();
            placeOf[instance] = order.insert(place, std::move(part));
        }
        return {std::move_iterator(order.begin()), std::move_iterator(order.end())};
    }

    void warn(InstanceIndex instance, const QString& message)
    {
        m_job.warn(message, m_scene.instances()[instance].node);
    }

    ExportJob& m_job;
    const Scene& m_scene;
    DrawListBuilder& m_drawListBuilder;
    Evaluator& m_evaluator;
    Srb2Sprites& m_sprites;
    Srb2Span m_span = Srb2Span::of(m_job.request());
    int m_tics = m_span.tics;
    std::vector<double> m_times; ///< Of each tic, in the project.
    std::vector<double> m_ticNumbers;
    std::vector<Srb2Type> m_types;
    std::map<InstanceIndex, Srb2Part> m_parts; ///< A centre comes before its balls.
    std::set<NodeIndex> m_centres;
    std::set<NodeIndex> m_warnedOfPosture;
};

} // namespace

void throwTooManyTypes()
{
    throw ExportError(
        ExportJob::tr(
            "each node needs an object type, and the limit for srb2 is %1; a ring's copies share one")
            .arg(toQt(countText(mostSrb2Types))));
}

Srb2Animation makeSrb2Animation(ExportJob& job, Srb2Sprites& sprites)
{
    return AnimationMaker(job, sprites).make();
}

} // namespace epicycle
