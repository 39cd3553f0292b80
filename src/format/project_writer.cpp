#include "format/project_writer.h"

#include "format/newer_keys.h"
#include "format/value_text.h"
#include "model/properties/address.h"
#include "model/text.h"

namespace epicycle {
namespace {

template <class Owner>
bool isPartSinceVersion2(std::string_view key)
{
    if constexpr (std::is_same_v<Owner, Node>)
        return isSameWord(key, varyInfo.key) || isSameWord(key, routeInfo.key);
    else if constexpr (std::is_same_v<Owner, Action>)
        return isSameWord(key, animationInfo.key);
    else
        return std::is_same_v<Owner, Settings> && isSameWord(key, animationsInfo.key);
}

/// The members of one JSON object, without its braces.
class Members {
public:
    explicit Members(int version, std::string_view separator = ", ")
        : m_version(version)
        , m_separator(separator)
    {
    }

    void add(std::string_view key, std::string_view json)
    {
        m_text += m_text.empty() ? "" : m_separator;
        m_text.append(jsonString(key)).append(": ").append(json);
    }

    template <class Owner>
    void addProperties(const Owner& owner)
    {
        addDescribed(owner, m_version);
        addUnknown(owner);
    }

    template <class Owner>
    void addDescribed(const Owner& owner, int version)
    {
        for (const Property<Owner>& property : owner.properties()) {
            if (const Value value = property.get(owner);
                property.info.version <= version && (property.info.required || value != property.initial))
                add(property.info.key, writeValue(value));
        }
    }

    template <class Owner>
    void addUnknown(const Owner& owner)
    {

        for (const UnknownKey& unknown : owner.unknown) {
            // After a change of type or version it may be a known key, and its stray value must not be read
            // as that.
            const auto known =
                std::ranges::find_if(owner.properties(), [&unknown](const Property<Owner>& property) {
                    return isSameWord(property.info.key, unknown.key);
                });
            const bool isNewPart = m_version > 1 && isPartSinceVersion2<Owner>(unknown.key);
            if (!isNewPart && (known == owner.properties().end() || known->info.version > m_version))
                add(unknown.key, unknown.json);
            else if (isNewPart || known->info.version > 1)
                add(unknown.key + "-unused", unknown.json);
        }
    }

    int version() const { return m_version; }
    const std::string& text() const { return m_text; }

private:
    int m_version;
    std::string_view m_separator;
    std::string m_text;
};

template <class Owner>
std::string objectText(const Owner& owner, int version)
{
    Members members(version);
    if constexpr (requires { owner.type(); })
        members.add("type", jsonString(owner.type().key));
    members.addProperties(owner);
    return '{' + members.text() + '}';
}

template <class Part>
void addPart(Members& members, std::string_view key, const Part& part)
{
    if (part != Part{})
        members.add(key, objectText(part, members.version()));
}

std::string listText(const auto& items, const std::string& indent, const auto& itemText, int version)
{
    std::string text;
    for (const auto& item : items)
        text.append(text.empty() ? "[\n" : ",\n").append(indent).append("  ").append(itemText(item, version));
    return text.empty() ? "[]" : text + '\n' + indent + ']';
}

std::string varyText(const Vary& vary, int version)
{
    Members members(version);
    members.add("property", jsonString(vary.property));
    std::string values;
    for (const Value& value : vary.values)
        values += (values.empty() ? "" : ", ") + writeValue(value);
    members.add(vary.formKey(), vary.form == Vary::Form::Values ? '[' + values + ']' : values);
    if (vary.form == Vary::Form::To && vary.ease != Ease{})
        members.add("ease", writeValue(vary.ease));
    if (vary.form == Vary::Form::Random && vary.seed != 0)
        members.add("seed", writeValue(vary.seed));
    for (const UnknownKey& unknown : vary.unknown)
        members.add(unknown.key, unknown.json);
    return '{' + members.text() + '}';
}

std::string animationText(const Animation& animation, int version)
{
    Members members(version);
    members.addProperties(animation);
    if (!animation.markers.empty())
        members.add("markers", listText(animation.markers, "    ", objectText<Marker>, version));
    return '{' + members.text() + '}';
}

/// Each names its animation if there are several, so that moving those about in the file changes nothing.
std::vector<std::string> actionTexts(const Node& node, const Settings& settings, int version)
{
    std::vector<std::string> texts;
    node.forEachActionList(
        settings.openAnimation, [&](const std::vector<Action>& actions, std::size_t animation) {
            for (const Action& action : actions) {
                Members members(version);
                members.add("type", jsonString(action.type().key));
                if (settings.hasSeveralAnimations())
                    members.add("animation", jsonString(settings.animations[animation].name));
                members.addProperties(action);
                texts.push_back('{' + members.text() + '}');
            }
        });
    return texts;
}

std::string nodeText(const SharedNode& node, const Settings& settings, int version)
{
    Members members(version);
    members.add("id", jsonString(node->id));
    members.addProperties(*node);
    addPart(members, "look", node->look);
    addPart(members, "trail", node->trail);
    addPart(members, "link", node->link);
    addPart(members, "route", node->route);
    if (!node->vary.empty())
        members.add("vary", listText(node->vary, "    ", varyText, version));
    if (const auto actions = actionTexts(*node, settings, version); !actions.empty())
        members.add("actions", listText(
                                   actions, "    ",
                                   [](const std::string& text, int /*version*/) { return text; }, version));
    return '{' + members.text() + '}';
}

int lowestVersion(const Project& project)
{
    int version = project.settings.listsAnimations() ? 2 : 1;
    const auto raise = [&version](const auto& owner, const PropertyAddress& /*address*/) {
        if constexpr (requires { owner.type(); })
            version = std::max(version, owner.type().version);
        for (const auto& property : owner.properties()) {
            if ((property.info.version > version || property.kind == Kind::Choice)
                && property.get(owner) != property.initial)
                version = std::max(version, versionOf(property.info, property.get(owner)));
        }
    };
    raise(project.settings, {});
    raise(project.settings.srb2, {});
    for (const SharedNode& node : project.nodes) {
        forEachOwner(*node, raise);
        if (!node->vary.empty() || node->route != Route{})
            version = std::max(version, 2);
    }
    return version;
}

} // namespace

std::string writeProject(const Project& project)
{
    const int version = lowestVersion(project);
    Members members(version, ",\n  ");
    members.add("format", jsonString("epicycle"));
    members.add("version", std::to_string(version));
    addPart(members, "stage", project.settings.stage);
    const Settings& settings = project.settings;
    members.addDescribed(settings, version);
    if (!settings.listsAnimations())
        members.addDescribed(settings.animation(), 1);
    members.addUnknown(settings);
    addPart(members, "srb2", settings.srb2);
    if (settings.listsAnimations())
        members.add("animations", listText(settings.animations, "  ", animationText, version));
    else if (!settings.animation().markers.empty())
        members.add("markers", listText(settings.animation().markers, "  ", objectText<Marker>, version));
    members.add("nodes",
                listText(
                    project.nodes, "  ",
                    [&settings](const SharedNode& node, int own) { return nodeText(node, settings, own); },
                    version));
    return "{\n  " + members.text() + "\n}\n";
}

} // namespace epicycle
