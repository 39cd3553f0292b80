#include "format/project_reader.h"

#include "format/animation_reader.h"
#include "format/newer_keys.h"
#include "format/object_reader.h"
#include "format/source_positions.h"
#include "format/vary_reader.h"
#include "model/text.h"
#include "model/validation.h"
#include "motion/analysis/warnings.h"

#include <utility>

namespace epicycle {
namespace {

/// A look or an action: an object whose "type" says which keys it has.
template <class Typed>
Typed readTyped(ObjectReader& object)
{
    const Json* type = object.take("type", Json::Type::Text, true);
    if (!type)
        return {};
    for (const Typed& prototype : Typed::prototypes()) {
        if (!isSameWord(prototype.type().key, type->text))
            continue;
        if (prototype.type().version <= object.version())
            return object.read(prototype);
        object.fail(*type, "the type " + inQuotes(type->text) + ' ' + needsVersion(prototype.type().version));
        return {};
    }
    std::vector<std::string_view> known;
    for (const Typed& prototype : Typed::prototypes())
        known.push_back(prototype.type().key);
    object.fail(*type, "there is no type " + inQuotes(type->text) + suggestion(type->text, known));
    return {};
}

Node readNode(const Json& json, std::size_t index, Findings& findings, int version, ActionSorter& sorter)
{
    Node node;
    const Json* id = json.find("id");
    if (id && id->type == Json::Type::Text)
        node.id = id->text;
    ObjectReader object(json, {index, clipped(node.id)}, findings, version);
    object.take("id", Json::Type::Text, true);
    if (const Json* look = object.take("look", Json::Type::Object)) {
        ObjectReader part = object.part(*look);
        node.look = readTyped<Look>(part);
    }
    if (const Json* trail = object.take("trail", Json::Type::Object))
        node.trail = object.part(*trail).read(Trail{});
    if (const Json* link = object.take("link", Json::Type::Object))
        node.link = object.part(*link).read(Link{});
    if (const Json* route =
            object.knows(routeInfo) ? object.take(routeInfo.key, Json::Type::Object) : nullptr)
        node.route = object.part(*route).read(Route{});
    if (const Json* actions = object.take("actions", Json::Type::Array)) {
        // checkValues reports it if the limit is passed.
        for (std::size_t i = 0; i < std::min(actions->items.size(), limits::actionsOnNode + 1); ++i) {
            ObjectReader part(actions->items[i], {index, clipped(node.id), i}, findings, version);
            const Json* animation =
                part.knows(animationInfo) ? part.take(animationInfo.key, Json::Type::Text) : nullptr;
            auto action = readTyped<Action>(part);
            action.serial = static_cast<int>(i);
            sorter.add(std::move(action), animation);
        }
        sorter.giveTo(node);
    }
    if (const Json* list = object.knows(varyInfo) ? object.take(varyInfo.key, Json::Type::Array) : nullptr) {
        for (const Json& entry :
             std::span(list->items).first(std::min(list->items.size(), limits::varyOnNode + 1)))
            node.vary.push_back(
                readVary(object.part(entry, "vary." + std::to_string(node.vary.size() + 1)), entry, node));
    }
    return object.read(std::move(node));
}

/// Whether the text claims to be a project that this version can read.
bool checkHeader(ObjectReader& object, const Json& json)
{
    const Json* format = object.take("format", Json::Type::Text, true);
    if (format && !isSameWord(format->text, "epicycle"))
        return object.fail(*format,
                           "this is not an Epicycle project: its format is " + inQuotes(format->text));
    const auto version = format ? object.takeNumber("version") : std::nullopt;
    if (version > formatVersion)
        return object.fail(*json.find("version"),
                           "this project is version " + exactText(*version)
                               + ", and needs a newer Epicycle; this one reads up to version "
                               + std::to_string(formatVersion));
    if (version && (*version < 1 || *version != std::floor(*version)))
        return object.fail(*json.find("version"), "there is no version " + exactText(*version));
    return version.has_value();
}

Settings readSettings(ObjectReader& object, const Json& json)
{
    Settings settings;
    object.take("nodes", Json::Type::Array);
    if (const Json* stage = object.take("stage", Json::Type::Object))
        settings.stage = object.part(*stage).read(Stage{});
    if (const Json* srb2 = object.take("srb2", Json::Type::Object))
        settings.srb2 = object.part(*srb2).read(Srb2AddOn{});
    settings.animations = readAnimations(object, json);
    return object.read(std::move(settings));
}

/// Stops the reading at the node that passes a limit on all of them together.
class Tally {
public:
    explicit Tally(Findings& findings)
        : m_findings(findings)
    {
    }

    void add(const Json& node)
    {
        if (const Json* actions = node.find("actions")) {
            m_actions += actions->items.size();
            for (const Json& action : actions->items)
                m_keys +=
                    action.find("keys") && action.find("property") ? action.find("keys")->items.size() : 0;
        }
        if (++m_nodes > limits::nodes)
            m_findings.stop("there are more nodes than the limit of " + countText(limits::nodes),
                            node.offset);
        else if (m_actions > limits::actions)
            m_findings.stop("there are more actions than the limit of " + countText(limits::actions),
                            node.offset);
        else if (m_keys > limits::keys)
            m_findings.stop("there are more keys than the limit of " + countText(limits::keys), node.offset);
    }

private:
    Findings& m_findings;
    std::size_t m_nodes = 0;
    std::size_t m_actions = 0;
    std::size_t m_keys = 0;
};

/// A project at the limits takes most of a gigabyte, so a very long text is counted before anything is built.
bool isWithinCounts(std::string_view text, Findings& findings)
{
    constexpr std::size_t longText = std::size_t{64} << 20;
    if (text.size() <= longText)
        return true;
    Tally tally(findings);
    const auto parsed = parseJson(text, [&](const Json& node) {
        tally.add(node);
        return !findings.hasStopped();
    });
    if (const auto* fault = std::get_if<JsonFault>(&parsed))
        findings.stop(fault->message, fault->offset);
    return !findings.hasStopped();
}

/// The nodes are read as they come, and the version may come after them. A bad one is reported later.
int versionOf(std::string_view text)
{
    const auto member = findTopMember(text, "version");
    const double number =
        member ? parseNumber(member->type == Json::Type::Text ? member->text : member->dump()).value_or(0)
               : 0;
    return number >= 1 && number < formatVersion ? static_cast<int>(number) : formatVersion;
}

/// The project, unless its text has errors of form.
std::optional<Project> readForm(std::string_view text, Findings& findings)
{
    if (!isWithinCounts(text, findings))
        return std::nullopt;
    const int version = versionOf(text);
    Project project;
    ActionSorter sorter;
    Tally tally(findings);
    const auto parsed = parseJson(text, [&](const Json& json) {
        project.add(readNode(json, project.nodes.size(), findings, version, sorter));
        tally.add(json);
        if (findings.isFullOfErrors())
            findings.stop("reading stops here, at the limit of " + countText(limits::listedProblems)
                              + " errors",
                          json.offset);
        return !findings.hasStopped();
    });
    if (const auto* fault = std::get_if<JsonFault>(&parsed)) {
        findings.stop(fault->message, fault->offset);
        return std::nullopt;
    }

    // Problems in the nodes are dropped if the file is of another kind or version.
    Findings aboutNodes = std::exchange(findings, {});
    ObjectReader object(std::get<Json>(parsed), {}, findings, version);
    if (!checkHeader(object, std::get<Json>(parsed)))
        return std::nullopt;
    findings.absorb(std::move(aboutNodes));
    project.settings = readSettings(object, std::get<Json>(parsed));
    Problems strays;
    if (findings.errors() == 0)
        sorter.finish(project, strays);
    locateInText(text, std::move(strays), findings);
    return findings.errors() == 0 ? std::optional(std::move(project)) : std::nullopt;
}

} // namespace

SharedScene checkAndCompile(const Project& project, Problems& problems)
{
    for (std::size_t i = 0; i < project.nodes.size() && problems.size() < limits::listedProblems; ++i)
        checkValues(*project.nodes[i], i, problems);
    SharedScene scene = problems.empty() ? Scene::compile(project, problems) : nullptr;
    if (!scene)
        return nullptr;
    const auto addWarnings = [&problems](const SharedScene& any) {
        std::ranges::move(findWarnings(any), std::back_inserter(problems));
    };
    addWarnings(scene);
    scene->compileOtherAnimations(problems, addWarnings);
    return firstError(problems) ? nullptr : scene;
}

LoadResult readProject(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.size() > limits::fileBytes)
        return {nullptr, {fileTooLarge()}};
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());

    Findings findings;
    SharedScene scene;
    if (auto project = readForm(text, findings)) {
        Problems problems;
        scene = checkAndCompile(*project, problems);
        countActionsAsInFile(problems, *project);
        locateInText(text, std::move(problems), findings);
    }
    return {scene, std::move(findings).withLines(text)};
}

Problem fileUnreadable(const std::string& cause)
{
    return {Severity::Error, "the file cannot be read: " + cause, {}};
}

Problem fileTooLarge()
{
    return {Severity::Error,
            "the file is larger than the limit of " + countText(limits::fileBytes >> 20U) + " MB",
            {}};
}

} // namespace epicycle
