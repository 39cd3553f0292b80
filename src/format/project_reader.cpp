#include "format/project_reader.h"

#include "format/object_reader.h"
#include "format/source_positions.h"
#include "model/text.h"
#include "model/validation.h"

#include <cerrno>
#include <fstream>
#include <utility>

namespace epicycle {
namespace {

constexpr std::size_t mostErrors = 1000;

LoadResult refusal(std::string message)
{
    return {nullptr, {{Severity::Error, std::move(message), {}}}};
}

LoadResult tooLarge()
{
    return refusal("the file is larger than the limit of " + countText(limits::fileBytes >> 20U) + " MB");
}

/// A look or an action: an object whose "type" says which keys it has.
template <class Typed>
Typed readTyped(ObjectReader object)
{
    const Json* type = object.take("type", Json::Type::Text, true);
    if (!type)
        return {};
    auto typed = Typed::ofType(type->text);
    if (!typed) {
        std::vector<std::string_view> known;
        for (const Typed& prototype : Typed::prototypes())
            known.push_back(prototype.type().key);
        object.fail(*type, "there is no type " + inQuotes(type->text) + suggestion(type->text, known));
        return {};
    }
    return object.read(std::move(*typed));
}

Node readNode(const Json& json, std::size_t index, Findings& findings)
{
    Node node;
    const Json* id = json.find("id");
    if (id && id->type == Json::Type::Text)
        node.id = id->text;
    ObjectReader object(json, {index, node.id}, findings);
    object.take("id", Json::Type::Text, true);
    if (const Json* look = object.take("look", Json::Type::Object))
        node.look = readTyped<Look>(object.part(*look));
    if (const Json* trail = object.take("trail", Json::Type::Object))
        node.trail = object.part(*trail).read(Trail{});
    if (const Json* link = object.take("link", Json::Type::Object))
        node.link = object.part(*link).read(Link{});
    if (const Json* actions = object.take("actions", Json::Type::Array)) {
        node.actions.reserve(actions->items.size());
        for (const Json& action : actions->items) {
            node.actions.push_back(
                readTyped<Action>({action, {index, node.id, node.actions.size()}, findings}));
            if (node.actions.size() > limits::actionsOnNode)
                break; // checkValues names the limit.
        }
    }
    return object.read(std::move(node));
}

/// Whether the text claims to be a project that this version can read.
bool checkHeader(ObjectReader& object)
{
    const Json* format = object.take("format", Json::Type::Text, true);
    if (format && format->text != "epicycle")
        return object.fail(*format,
                           "this is not an Epicycle project: its format is " + inQuotes(format->text));
    const Json* version = format ? object.take("version", Json::Type::Number, true) : nullptr;
    if (version && version->number > formatVersion)
        return object.fail(*version, "this project is version " + version->dump()
                                         + ", and needs a newer Epicycle; this one reads up to version "
                                         + std::to_string(formatVersion));
    if (version && version->number != formatVersion)
        return object.fail(*version, "there is no version " + version->dump());
    return version != nullptr;
}

Settings readSettings(ObjectReader& object)
{
    Settings settings;
    object.take("nodes", Json::Type::Array);
    if (const Json* stage = object.take("stage", Json::Type::Object))
        settings.stage = object.part(*stage).read(Stage{});
    if (const Json* markers = object.take("markers", Json::Type::Array)) {
        for (const Json& marker : markers->items)
            settings.markers.push_back(object.part(marker, "markers").read(Marker{}));
    }
    return object.read(std::move(settings));
}

/// The project, unless its text has errors of form.
std::optional<Project> readForm(std::string_view text, Findings& findings)
{
    Project project;
    std::size_t actions = 0;
    const auto parsed = parseJson(text, [&](const Json& json) {
        project.add(readNode(json, project.nodes.size(), findings));
        actions += project.nodes.back()->actions.size();
        if (project.nodes.size() > limits::nodes)
            findings.stop("there are more nodes than the limit of " + countText(limits::nodes), json.offset);
        else if (actions > limits::actions)
            findings.stop("there are more actions than the limit of " + countText(limits::actions),
                          json.offset);
        else if (findings.errors() >= mostErrors)
            findings.stop("reading stops here, at the limit of " + countText(mostErrors) + " errors",
                          json.offset);
        return !findings.hasStopped();
    });
    if (const auto* fault = std::get_if<JsonFault>(&parsed)) {
        if (!findings.hasStopped())
            findings.stop(fault->message, fault->offset);
        return std::nullopt;
    }

    // What was said of the nodes means nothing if the file is of another kind or version.
    Findings aboutNodes = std::exchange(findings, {});
    ObjectReader object(std::get<Json>(parsed), {}, findings);
    if (!checkHeader(object))
        return std::nullopt;
    findings.absorb(std::move(aboutNodes));
    project.settings = readSettings(object);
    return findings.errors() == 0 ? std::optional(std::move(project)) : std::nullopt;
}

SharedScene checkAndCompile(Project project, Problems& problems)
{
    for (std::size_t i = 0; i < project.nodes.size() && problems.size() < mostErrors; ++i)
        checkValues(*project.nodes[i], i, problems);
    SharedScene scene = problems.empty() ? Scene::compile(std::move(project), problems) : nullptr;
    if (scene)
        problems = findWarnings(scene->project(), scene->graph());
    return scene;
}

} // namespace

LoadResult readProject(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.size() > limits::fileBytes)
        return tooLarge();
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());

    Findings findings;
    SharedScene scene;
    if (auto project = readForm(text, findings)) {
        Problems problems;
        scene = checkAndCompile(std::move(*project), problems);
        locateInText(text, std::move(problems), findings);
    }
    return {scene, std::move(findings).withLines(text)};
}

LoadResult loadProject(const std::filesystem::path& file)
{
    std::error_code error;
    if (std::filesystem::is_directory(file, error))
        return refusal("this is a folder, not a project file");
    if (const auto size = std::filesystem::file_size(file, error); !error && size > limits::fileBytes)
        return tooLarge();

    // In pieces, since a pipe does not know its size.
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    std::vector<char> piece(std::size_t{1} << 16U);
    while (stream && text.size() <= limits::fileBytes) {
        stream.read(piece.data(), std::ssize(piece));
        text.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.is_open() || stream.bad())
        return refusal("the file cannot be read: " + std::generic_category().message(errno));
    return readProject(text);
}

} // namespace epicycle
