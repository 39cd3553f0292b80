#include "motion/draw_order.h"
#include "motion/evaluator.h"
#include "motion/height.h"
#include "runtime/animation_data.h"
#include "runtime/conversions.h"

#include <cmath>

namespace epicycle::runtime {

namespace {

epicycle::Pose mixed(const epicycle::Pose& from, const epicycle::Pose& to, double share)
{
    const double opacity = std::lerp(from.opacity, to.opacity, share);
    // What is seen in only one of the two fades where it is, since its other place means nothing.
    if (share > 0 && share < 1 && (from.opacity == 0) != (to.opacity == 0))
        share = from.opacity == 0 ? 1 : 0;

    return {lerp(from.position, to.position, share),
            std::lerp(from.rotation, unwrapNear(to.rotation, from.rotation), share),
            lerp(from.scale, to.scale, share), opacity, std::lerp(from.depth, to.depth, share)};
}

KeyValue mixed(const KeyValue& from, const KeyValue& to, double share)
{
    Components value = componentsOf(from);
    std::ranges::transform(value, componentsOf(to), value.begin(),
                           [share](double a, double b) { return std::lerp(a, b, share); });
    return from.index() == to.index() ? keyValueOf(value, componentCount(from)) : from;
}

std::optional<KeyValue> valueIn(const Scene& scene, Body body, std::string_view address, double time)
{
    auto property = findKeyable(scene.nodeOf(body), address);
    if (!property)
        property = findVariable(scene.nodeOf(body), address);
    if (!property || !Vary::suits(Vary::Form::To, property->kind))
        return std::nullopt;
    return scene.valueAt(body, *property, time);
}

} // namespace

struct Player::Data {
    /// The animation that it is fading to.
    struct Mix {
        const Scene* scene = nullptr; ///< The project keeps it alive.
        double time = 0;
        double share = 0;
    };

    explicit Data(std::shared_ptr<const Animation::Data> shared)
        : animation(std::move(shared))
        , mixedPlacements(animation->scene->instances().size())
        , mixedOrder(mixedPlacements.size())
    {
        evaluator.reserve();
    }

    template <class Type>
    std::optional<Type> valueOf(Body body, std::string_view address) const
    {
        auto value = valueIn(*animation->scene, body, address, time);
        if (const auto other = mix ? valueIn(*mix->scene, body, address, mix->time) : std::nullopt;
            other && mix)
            value = value ? mixed(*value, *other, mix->share) : other;
        return value && std::holds_alternative<Type>(*value) ? std::optional(std::get<Type>(*value))
                                                             : std::nullopt;
    }

    Placement placed(Body body) const { return origin ? *origin * placements[body] : placements[body]; }

    std::shared_ptr<const Animation::Data> animation;
    double time = 0;
    Evaluator evaluator{animation->scene};
    DrawOrder sorter{animation->scene};
    std::span<const Placement> placements;
    std::span<const InstanceIndex> order;
    std::optional<Placement> origin;
    std::optional<Mix> mix;
    std::vector<Placement> mixedPlacements;
    std::vector<InstanceIndex> mixedOrder;
};

Player::Player(const Animation& animation)
    : m_data(std::make_unique<Data>(animation.m_data))
{
    seek(0);
}

Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

void Player::seek(double time)
{
    time = std::isfinite(time) ? m_data->evaluator.scene().animation().lookBack(time) : 0;
    m_data->time = time;
    m_data->mix.reset();
    m_data->placements = m_data->evaluator.seek(time);
    m_data->order = m_data->sorter.at(time, m_data->placements);
}

bool Player::mix(Player& other, double share)
{
    Data& from = *m_data;
    Data& to = *other.m_data;
    if (from.animation->project != to.animation->project)
        return false;
    share = share > 0 ? std::min(share, 1.0) : 0;
    // Each in its parent's space, so that children stay attached.
    const auto instances = from.animation->scene->instances();
    for (InstanceIndex i = 0; i < std::ssize(instances); ++i) {
        const Placement local =
            Placement::of(mixed(from.evaluator.pose(i, from.time), to.evaluator.pose(i, to.time), share));
        from.mixedPlacements[i] =
            instances[i].parent == noIndex ? local : from.mixedPlacements[instances[i].parent] * local;
    }
    Data& nearer = share < 0.5 ? from : to;
    std::ranges::copy(nearer.sorter.at(nearer.time, nearer.evaluator.seek(nearer.time)),
                      from.mixedOrder.begin());
    from.placements = from.mixedPlacements;
    from.order = from.mixedOrder;
    from.mix = Data::Mix{to.animation->scene.get(), to.time, share};
    return true;
}

void Player::place(Point position, double rotation, Point scale)
{
    m_data->origin = Placement::of({inner(position), rotation, inner(scale)});
}

Pose Player::pose(Body body) const
{
    return outer(m_data->placed(body).pose());
}

Transform Player::transform(Body body) const
{
    const Affine transform = m_data->placed(body).transform;
    return {outer(transform.xAxis), outer(transform.yAxis), outer(transform.origin)};
}

double Player::z(Body body) const
{
    const auto depthOf = [this](InstanceIndex instance) { return m_data->placements[instance].depth; };
    const double own = zOf(*m_data->animation->scene, body, m_data->time, depthOf);
    const std::optional<Data::Mix>& mix = m_data->mix;
    return mix ? std::lerp(own, zOf(*mix->scene, body, mix->time, depthOf), mix->share) : own;
}

bool Player::isVisible(Body body) const
{
    const Animation::Data& animation = *m_data->animation;
    return !animation.project->hidden[animation.scene->instances()[body].node]
           && m_data->placed(body).isVisible();
}

std::optional<double> Player::number(Body body, std::string_view address) const
{
    return m_data->valueOf<double>(body, address);
}

std::optional<Point> Player::point(Body body, std::string_view address) const
{
    const auto vector = m_data->valueOf<Vec2>(body, address);
    return vector ? std::optional(outer(*vector)) : std::nullopt;
}

std::optional<Animation::Color> Player::color(Body body, std::string_view address) const
{
    const auto found = m_data->valueOf<Color>(body, address);
    return found ? std::optional(outer(*found)) : std::nullopt;
}

Animation::Look Player::look(Body body) const
{
    const Scene& scene = *m_data->animation->scene;
    const LookReader& reader = m_data->animation->project->looks;
    Look values = reader.valuesAt(scene, body, m_data->time);
    const std::optional<Data::Mix>& mix = m_data->mix;
    if (!mix)
        return reader.whole(values, scene, body, m_data->time);

    const Look other = reader.valuesAt(*mix->scene, body, mix->time);
    for (const Property<Look>& property : values.properties()) {
        const auto from = toKeyValue(property.get(values));
        const auto to = toKeyValue(property.get(other));
        if (from && to && from != to)
            property.set(values, toValue(mixed(*from, *to, mix->share)));
    }
    return mix->share < 0.5 ? reader.whole(values, scene, body, m_data->time)
                            : reader.whole(values, *mix->scene, body, mix->time);
}

Bodies Player::drawOrder() const
{
    return {m_data->order.data(), m_data->order.size()};
}

} // namespace epicycle::runtime
