#include "format/overrides.h"
#include "runtime/animation_data.h"
#include "runtime/conversions.h"

#include <cerrno>
#include <cmath>
#include <fstream>

namespace epicycle::runtime {

namespace {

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
    return outer(epicycle::rotateAroundPoint(inner(pose), inner(pivot), angle));
}

LoadResult Animation::Data::resultOf(const epicycle::LoadResult& loaded, std::string_view name)
{
    LoadResult result;
    for (const Problem& problem : loaded.problems)
        result.messages.push_back(problem.text(name));
    if (!loaded.scene)
        return result;
    const Settings& settings = loaded.scene->settings();
    const auto project =
        std::make_shared<Project>(Project{{}, loaded.scene->hiddenNodes(), LookReader(*loaded.scene)});
    for (std::size_t index = 0; index < settings.animations.size(); ++index)
        project->animations.push_back(
            {project.get(), loaded.scene->inAnimation(index), settings.animations[index].events()});
    result.animation = Animation({project, &project->animations[settings.openAnimation]});
    return result;
}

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
    return m_data->scene->animation().duration;
}

double Animation::framesPerSecond() const
{
    return m_data->scene->settings().fps;
}

bool Animation::loops() const
{
    return m_data->scene->animation().loop;
}

double Animation::loopFrom() const
{
    return m_data->scene->animation().loopStart();
}
double Animation::timeAfter(double played) const
{
    return std::isfinite(played) ? m_data->scene->animation().timeAfter(played) : 0;
}

std::vector<std::string> Animation::animationNames() const
{
    std::vector<std::string> names;
    for (const epicycle::Animation& animation : m_data->scene->settings().animations)
        names.push_back(animation.name);
    return names;
}

const std::string& Animation::animationName() const
{
    return m_data->scene->animation().name;
}

std::optional<Animation> Animation::pick(std::string_view name) const
{
    for (const Data& other : m_data->project->animations) {
        if (other.scene->animation().name == name)
            return Animation({m_data, &other});
    }
    return std::nullopt;
}

LoadResult Animation::with(const std::vector<Override>& overrides) const
{
    std::vector<epicycle::Override> own;
    own.reserve(overrides.size());
    for (const Override& given : overrides)
        own.push_back({given.address, given.value});
    return Data::resultOf(withOverrides(*m_data->scene, own), "variant");
}

Animation::Stage Animation::stage() const
{
    const epicycle::Stage& stage = m_data->scene->settings().stage;
    return {stage.width, stage.height, outer(stage.background)};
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
    const epicycle::Look look = scene.lookOf(body);
    const Value value = look.properties()[property->index].get(look);
    return std::holds_alternative<std::string>(value) ? std::optional(std::get<std::string>(value))
                                                      : std::nullopt;
}

} // namespace epicycle::runtime
