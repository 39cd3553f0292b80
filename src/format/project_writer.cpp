#include "format/project_writer.h"

#include "format/project_reader.h"
#include "format/value_text.h"
#include "model/text.h"

namespace epicycle {
namespace {

/// The members of one JSON object, without its braces.
class Members {
public:
    explicit Members(std::string_view separator = ", ")
        : m_separator(separator)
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
        for (const Property<Owner>& property : owner.properties()) {
            if (const Value value = property.get(owner); property.info.required || value != property.initial)
                add(property.info.key, writeValue(value));
        }
        for (const UnknownKey& unknown : owner.unknown) {
            // After a change of type it may be a known key, and its stray value must not be read as that.
            if (std::ranges::none_of(owner.properties(), [&unknown](const Property<Owner>& property) {
                    return isSameWord(property.info.key, unknown.key);
                }))
                add(unknown.key, unknown.json);
        }
    }

    const std::string& text() const { return m_text; }

private:
    std::string_view m_separator;
    std::string m_text;
};

template <class Owner>
std::string objectText(const Owner& owner)
{
    Members members;
    if constexpr (requires { owner.type(); })
        members.add("type", jsonString(owner.type().key));
    members.addProperties(owner);
    return '{' + members.text() + '}';
}

template <class Part>
void addPart(Members& members, std::string_view key, const Part& part)
{
    if (part != Part{})
        members.add(key, objectText(part));
}

std::string listText(const auto& items, const std::string& indent, const auto& itemText)
{
    std::string text;
    for (const auto& item : items)
        text.append(text.empty() ? "[\n" : ",\n").append(indent).append("  ").append(itemText(item));
    return text.empty() ? "[]" : text + '\n' + indent + ']';
}

std::string nodeText(const SharedNode& node)
{
    Members members;
    members.add("id", jsonString(node->id));
    members.addProperties(*node);
    addPart(members, "look", node->look);
    addPart(members, "trail", node->trail);
    addPart(members, "link", node->link);
    if (!node->actions.empty())
        members.add("actions", listText(node->actions, "    ", objectText<Action>));
    return '{' + members.text() + '}';
}

} // namespace

std::string writeProject(const Project& project)
{
    Members members(",\n  ");
    members.add("format", jsonString("epicycle"));
    members.add("version", std::to_string(formatVersion));
    addPart(members, "stage", project.settings.stage);
    members.addProperties(project.settings);
    addPart(members, "srb2", project.settings.srb2);
    if (!project.settings.markers.empty())
        members.add("markers", listText(project.settings.markers, "  ", objectText<Marker>));
    members.add("nodes", listText(project.nodes, "  ", nodeText));
    return "{\n  " + members.text() + "\n}\n";
}

} // namespace epicycle
