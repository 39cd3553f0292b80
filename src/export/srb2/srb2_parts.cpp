#include "export/srb2/srb2_parts.h"

#include "export/baking/changed_places.h"
#include "export/baking/decoration_warnings.h"
#include "export/baking/rig.h"
#include "export/srb2/srb2_tracks.h"
#include "model/text.h"
#include "motion/height.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

#include <list>

namespace epicycle {
namespace {

using srb2::ticsPerSecond;
using Sample = Srb2Sample;

constexpr std::size_t mostParts = 10'000;
constexpr double mapLimit = 32'000;
constexpr double largestScale = 1000;

bool isRound(const Figure& figure)
{
    return figure.look().as<shape::Circle>() || figure.look().as<shape::SpikedBall>();
}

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
        warnOfChangedPlaces(m_job);
        m_job.beginPhase(0.3);
        chooseParts();
        m_job.beginPhase(0.9);
        std::int64_t done = 0;
        for (auto& [instance, part] : m_parts) {
            addProperties(part);
            m_job.advance(++done, std::ssize(m_parts));
        }
        for (NodeIndex node = 0; node < std::ssize(m_scene.project().nodes); ++node) {
            if (m_drawListBuilder.isShown(node) && m_scene.node(node).link.style == Link::Style::Chain)
                addChains(node);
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
    }

    /// Dependants come first, so that a ball can ask for a centre that is not itself seen.
    void chooseParts()
    {
        const auto order = m_scene.graph().order();
        for (auto next = order.rbegin(); next != order.rend(); ++next) {
            const NodeIndex node = *next;
            m_job.advance(next - order.rbegin() + 1, std::ssize(order));
            if (m_drawListBuilder.isShown(node)) {
                warnOfDecorations(m_job, node, {Link::Style::Chain});
                warnOfKeyedLook(m_job, node, {"tint", "frame"});
            }
            if (const Node& own = m_scene.node(node);
                own.look.as<shape::None>() && (own.hurts == Node::Hurts::Always || !own.gameSprite.empty()))
                m_job.warn(
                    ExportJob::tr(
                        "it has no look to give it a size, so it neither shows the game's sprite nor hurts"),
                    node);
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
        if (ballStep && !m_isUpright)
            type.speed =
                m_scene.steps(m_scene.firstInstance(node))[*ballStep].action->as<SpikeBall>()->speed.fixed;
        if (const Figure* figure = shownFigure(node)) {
            type.isSpiked = ballStep || figure->look().as<shape::SpikedBall>();
            type.size = figure->bounds().size();
            // What circles the player would hurt the player.
            const Srb2AddOn& addOn = m_job.request().srb2();
            const bool spikesHurt = !addOn.harmless && !isSameWord(addOn.rider, "MT_PLAYER");
            const Node::Hurts hurts = m_scene.node(node).hurts;
            type.hurts = hurts == Node::Hurts::Always
                         || (hurts == Node::Hurts::IfSpiked && type.isSpiked && spikesHurt);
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
        if (m_isUpright) // The game's action goes only round the vertical.
            return part;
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

    double zAt(InstanceIndex instance, double time)
    {
        return zOf(m_scene, instance, time,
                   [&](InstanceIndex any) { return m_evaluator.placement(any, time).depth; });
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
            const double z = zAt(instance, time);
            if (!placement.isFinite()
                || !(std::max({std::abs(pose.position.x), std::abs(pose.position.y), std::abs(z)})
                     <= mapLimit)
                || std::max(scale, std::abs(pose.scale.y)) > largestScale)
                throw ExportError(
                    ExportJob::tr("at %1 s it is beyond what a map can hold: 32,000 units from the "
                                  "hub, at up to 1,000 times its size")
                        .arg(toQt(roundedText(time, 4))),
                    {node, m_scene.idOf(instance)});
            const Look look = lookAt(instance, time);
            const bool hasOwnSprite = figure && m_scene.node(node).gameSprite.empty();
            const auto sprite = hasOwnSprite ? m_sprites.spriteOf(*figure, figure->paintOf(look), node)
                                             : Srb2Sprites::Sprite{.opacity = figure ? 1.0 : 0};
            const bool isCollapsed = pose.scale.x == 0 || pose.scale.y == 0;
            samples.push_back(
                {pose.position.x, pose.position.y, pivot.x, pivot.y, length(pose.position - pivot),
                 -steadyBearing(pose.position - pivot), -pose.rotation, scale,
                 std::clamp(std::abs(pose.scale.y) / scale, 0.01, largestScale),
                 isCollapsed ? 0 : pose.opacity * sprite.opacity,
                 1.0 * sprite.firstImage
                     + (hasOwnSprite ? figure->frameAt(look, m_scene.clock(instance, time)) : 0),
                 z});
            if (m_isUpright)
                samples.back().roll =
                    std::exchange(samples.back().angle, 0) * (figure && isRound(*figure) ? 0 : 1);
            if (figure)
                warnOfPosture(instance, *figure, placement);
        }
        return samples;
    }

    void warnOfPosture(InstanceIndex instance, const Figure& figure, const Placement& placement)
    {
        const Affine& space = placement.transform;
        const bool isTurned = space.xAxis.x < 0 || space.yAxis.y < 0
                              || std::abs(space.xAxis.y) + std::abs(space.yAxis.x) >= 1e-6;
        if (isRound(figure) || !(m_isUpright ? space.determinant() < 0 : isTurned)
            || !m_warnedOfPosture.insert(m_scene.instances()[instance].node).second)
            return;
        warn(instance, m_isUpright
                           ? ExportJob::tr("a sprite is not drawn mirrored")
                           : ExportJob::tr("a sprite stands upright and faces the camera, so it is not drawn "
                                           "turned or mirrored; only the object's angle follows"));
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
            sample.z = own.z;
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
            addPosition(part, samples, m_job.request().options.tolerance);
        addOtherTracks(part, samples, m_job.request().options.tolerance, shownFigure(node) != nullptr);
        if (shownFigure(node))
            addFoot(part, *m_job.library().figure(m_scene.lookOf(part.instance)));
    }

    /// A sprite stands on its object's place, so in an upright plane the object goes lower.
    void addFoot(Srb2Part& part, const Figure& figure) const
    {
        if (m_isUpright)
            part.properties.push_back({"foot", Track::constant(std::ceil(figure.bounds().bottom()))});
    }

    void addChains(NodeIndex node)
    {
        const Link& link = m_scene.node(node).link;
        const auto beads = static_cast<std::size_t>(link.beads) * m_scene.graph().instanceCount(node);
        if (m_types.size() == mostSrb2Types || m_parts.size() + m_beads.size() + beads > mostParts)
            return m_job.warn(
                ExportJob::tr("its beads would pass the limit on objects or types, so its chain is left out"),
                node);
        m_types.push_back({.node = node, .isBead = true});
        Link widest = link;
        for (const double time : m_times)
            widest.width = std::max(widest.width, m_scene.linkAt(m_scene.firstInstance(node), time).width);
        for (int copy = 0; copy < m_scene.graph().instanceCount(node); ++copy) {
            const InstanceIndex instance = m_scene.firstInstance(node) + copy;
            const auto [figure, paint] = m_job.library().painted(beadOf(widest));
            const Srb2Sprites::Sprite sprite = m_sprites.spriteOf(*figure, paint, node);
            for (int bead = 1; bead <= link.beads; ++bead) {
                m_job.stopIfCancelled();
                std::vector<Sample> samples;
                for (const double time : m_times) {
                    Sample& sample = samples.emplace_back(beadAt(instance, bead / (link.beads + 1.0), time));
                    sample.scale = std::clamp(m_scene.linkAt(instance, time).width
                                                  / std::max(figure->bounds().width(), 1e-6),
                                              0.01, largestScale);
                    sample.opacity *= sprite.opacity;
                    sample.image = sprite.firstImage;
                    sample.roll = m_isUpright && !link.image.empty() ? sample.bearing : 0;
                }
                Srb2Part& part = m_beads.emplace_back(
                    Srb2Part{.instance = instance, .isBead = true, .share = bead / (link.beads + 1.0)});
                addPosition(part, samples, m_job.request().options.tolerance);
                addOtherTracks(part, samples, m_job.request().options.tolerance, true);
                addFoot(part, *figure);
            }
            if (m_scene.linkAt(instance, m_times[m_times.size() / 2]).color != link.color
                || (m_scene.keysOf(node) && m_scene.keysOf(node)->find({Part::Link, "color"})))
                warn(instance, ExportJob::tr("its chain keeps one colour"));
        }
    }

    /// This share of the way from the pivot to the body.
    Sample beadAt(InstanceIndex instance, double share, double time)
    {
        const Placement body = m_evaluator.placement(instance, time);
        const auto start = linkStart(m_evaluator, instance, time);
        const Vec2 pivot = start.value_or(body.position());
        const Vec2 arm = (body.position() - pivot) * share;
        const InstanceIndex base = baseOfHeight(m_scene, instance, time);
        const double z = std::lerp(base == noIndex ? 0 : zAt(base, time), zAt(instance, time), share);
        if (!(std::max({length(pivot), length(pivot + arm), std::abs(z)}) <= mapLimit))
            throw ExportError(ExportJob::tr("its chain is beyond what a map can hold"),
                              {m_scene.instances()[instance].node, m_scene.idOf(instance)});
        return {.x = pivot.x + arm.x,
                .y = pivot.y + arm.y,
                .pivotX = pivot.x,
                .pivotY = pivot.y,
                .radius = length(arm),
                .bearing = -steadyBearing(arm),
                .opacity = start ? body.opacity : 0,
                .z = z};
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
        order.insert(order.end(), m_beads.begin(), m_beads.end());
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
    bool m_isUpright = m_job.request().srb2().plane == Srb2AddOn::Plane::Upright;
    Srb2Span m_span = Srb2Span::of(m_job.request());
    int m_tics = m_span.tics;
    std::vector<double> m_times; ///< Of each tic, in the project.
    std::vector<Srb2Part> m_beads;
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
