#include <epicycle/runtime.h>

#include "format/project_reader.h"
#include "motion/draw_order.h"
#include "motion/evaluator.h"

#include <fstream>

namespace epicycle::runtime {
namespace {

Vec2 inner(Point point)
{
    return {point.x, point.y};
}

Point outer(Vec2 vector)
{
    return {vector.x, vector.y};
}

Pose outer(const epicycle::Pose& pose)
{
    return {outer(pose.position), pose.rotation, outer(pose.scale), pose.opacity};
}

epicycle::LoadResult readFile(const std::filesystem::path& file)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (!error && size > limits::fileBytes)
        return {nullptr, {fileTooLarge()}};
    std::string text(error ? 0 : size, '\0');
    if (!error && !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        error = {errno == 0 ? EIO : errno, std::generic_category()};
    if (error)
        return {nullptr, {fileUnreadable(error.message())}};
    return readProject(text);
}

} // namespace

Point rotatePoint(Point point, Point pivot, double angle)
{
    return outer(epicycle::rotatePoint(inner(point), inner(pivot), angle));
}

Pose rotateAroundPoint(Pose pose, Point pivot, double angle)
{
    return outer(epicycle::rotateAroundPoint(
        {inner(pose.position), pose.rotation, inner(pose.scale), pose.opacity}, inner(pivot), angle));
}

struct Animation::Data {
    SharedScene scene;
    std::vector<bool> hidden;

    static LoadResult resultOf(const epicycle::LoadResult& loaded, std::string_view name)
    {
        LoadResult result;
        for (const Problem& problem : loaded.problems)
            result.messages.push_back(problem.text(name));
        if (loaded.scene)
            result.animation =
                Animation(std::make_shared<const Data>(Data{loaded.scene, loaded.scene->hiddenNodes()}));
        return result;
    }
};

Animation::Animation(std::shared_ptr<const Data> data)
    : m_data(std::move(data))
{
}

LoadResult Animation::fromFile(const std::filesystem::path& file)
{
    const std::u8string name = file.u8string();
    return Data::resultOf(readFile(file), std::string(name.begin(), name.end()));
}

LoadResult Animation::fromText(std::string_view text, std::string_view name)
{
    return Data::resultOf(readProject(text), name);
}

double Animation::duration() const
{
    return m_data->scene->settings().duration;
}

double Animation::framesPerSecond() const
{
    return m_data->scene->settings().fps;
}

bool Animation::loops() const
{
    return m_data->scene->settings().loop;
}

int Animation::bodyCount() const
{
    return static_cast<int>(m_data->scene->instances().size());
}

std::optional<Body> Animation::find(std::string_view id) const
{
    const InstanceIndex instance = m_data->scene->findInstance(id);
    return instance == noIndex ? std::nullopt : std::optional(instance);
}

std::vector<Body> Animation::copiesOf(std::string_view id) const
{
    const Scene& scene = *m_data->scene;
    const NodeIndex node = scene.graph().find(id);
    std::vector<Body> bodies;
    for (int copy = 0; node != noIndex && copy < scene.graph().instanceCount(node); ++copy)
        bodies.push_back(scene.firstInstance(node) + copy);
    return bodies;
}

std::string Animation::id(Body body) const
{
    return m_data->scene->idOf(body);
}

const std::string& Animation::name(Body body) const
{
    return m_data->scene->nodeOf(body).displayName();
}

std::optional<Body> Animation::parent(Body body) const
{
    const InstanceIndex parent = m_data->scene->instances()[body].parent;
    return parent == noIndex ? std::nullopt : std::optional(parent);
}

std::optional<std::string> Animation::text(Body body, std::string_view address) const
{
    const Scene& scene = *m_data->scene;
    const auto property = findVariable(scene.nodeOf(body), address);
    if (!property || property->address.part != Part::Look)
        return std::nullopt;
    const Look look = scene.lookOf(body);
    const Value value = look.properties()[property->index].get(look);
    return std::holds_alternative<std::string>(value) ? std::optional(std::get<std::string>(value))
                                                      : std::nullopt;
}

struct Player::Data {
    explicit Data(std::shared_ptr<const Animation::Data> shared)
        : animation(std::move(shared))
    {
        evaluator.reserve();
    }

    template <class Type>
    std::optional<Type> valueOf(Body body, std::string_view address) const
    {
        auto property = findKeyable(animation->scene->nodeOf(body), address);
        if (!property)
            property = findVariable(animation->scene->nodeOf(body), address);
        if (!property || !Vary::suits(Vary::Form::To, property->kind))
            return std::nullopt;
        const KeyValue value = animation->scene->valueAt(body, *property, time);
        return std::holds_alternative<Type>(value) ? std::optional(std::get<Type>(value)) : std::nullopt;
    }

    std::shared_ptr<const Animation::Data> animation;
    double time = 0;
    Evaluator evaluator{animation->scene};
    DrawOrder sorter{animation->scene};
    std::span<const Placement> placements;
    std::span<const InstanceIndex> order;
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
    time = std::isfinite(time) ? m_data->evaluator.scene().settings().lookBack(time) : 0;
    m_data->time = time;
    m_data->placements = m_data->evaluator.seek(time);
    m_data->order = m_data->sorter.at(time, m_data->placements);
}

Pose Player::pose(Body body) const
{
    return outer(m_data->placements[body].pose());
}

Transform Player::transform(Body body) const
{
    const Affine& transform = m_data->placements[body].transform;
    return {outer(transform.xAxis), outer(transform.yAxis), outer(transform.origin)};
}

bool Player::isVisible(Body body) const
{
    const Animation::Data& animation = *m_data->animation;
    return !animation.hidden[animation.scene->instances()[body].node] && m_data->placements[body].isVisible();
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

std::optional<Color> Player::color(Body body, std::string_view address) const
{
    const auto found = m_data->valueOf<epicycle::Color>(body, address);
    return found ? std::optional(Color{found->red, found->green, found->blue, found->alpha}) : std::nullopt;
}

Bodies Player::drawOrder() const
{
    return {m_data->order.data(), m_data->order.size()};
}

} // namespace epicycle::runtime
