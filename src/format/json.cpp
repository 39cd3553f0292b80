#include "format/json.h"

#include "format/reader_limits.h"
#include "format/syntax_errors.h"
#include "model/project_limits.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace epicycle {
namespace {

/// Tells the builder how far the parser has read, which nlohmann's SAX interface does not.
struct CountingIterator {
    // NOLINTBEGIN(readability-identifier-naming): std::iterator_traits asks for these names.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* position = nullptr;
    std::size_t* count = nullptr;

    reference operator*() const { return *position; }
    bool operator==(const CountingIterator& other) const { return position == other.position; }
    CountingIterator& operator++()
    {
        ++position;
        ++*count;
        return *this;
    }
};

bool isEscaped(std::string_view text, std::size_t offset)
{
    const std::size_t firstBackslash = text.substr(0, offset).find_last_not_of('\\') + 1;
    return (offset - firstBackslash) % 2 == 1;
}

/// Where the first stretch that is too long for the parser begins. It skips ahead by the limit at a time, so
/// it reads next to nothing of an ordinary file.
std::optional<std::size_t> findLongStretch(std::string_view text)
{
    for (std::size_t start = 0; text.size() - start > limits::bytesBetweenQuotes;) {
        const std::string_view reach = text.substr(start, limits::bytesBetweenQuotes + 1);
        std::size_t quote = reach.rfind('"');
        while (quote != std::string_view::npos && isEscaped(reach, quote))
            quote = reach.rfind('"', quote - 1);
        if (quote == std::string_view::npos)
            return start;
        start += quote + 1;
    }
    return std::nullopt;
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, const NodeSink& sink, std::string_view lastKey = {})
        : m_text(text.substr(0, text.find_last_not_of(" \t\r\n") + 1))
        , m_sink(sink)
        , m_lastKey(lastKey)
    {
    }

    std::variant<Json, JsonFault> build()
    {
        // The parser takes a zero byte for the end, and would drop what follows in silence.
        if (const std::size_t zero = m_text.find('\0'); zero != std::string_view::npos)
            return JsonFault{"there is a zero byte here, so this is not a text file or it is damaged", zero};
        // What comes before such a stretch is still read, since it may pass a limit that says more.
        const auto stretch = findLongStretch(m_text);
        if (stretch)
            m_text = m_text.substr(0, *stretch + limits::bytesBetweenQuotes);
        const CountingIterator begin{m_text.data(), &m_read};
        const CountingIterator end{m_text.data() + m_text.size(), &m_read};
        const bool isWhole = nlohmann::json::sax_parse(begin, end, this);
        if (stretch && m_read == m_text.size())
            return JsonFault{"from here to the next quote is longer than the limit of "
                                 + countText(limits::bytesBetweenQuotes >> 20U) + " MB",
                             *stretch};
        if (isWhole || !m_root.key.empty())
            return std::move(m_root);
        return m_fault;
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add({.type = Json::Type::Flag, .flag = flag}); }
    bool number_integer(std::int64_t number) override
    {
        return addNumber(static_cast<double>(number), std::to_string(number));
    }
    bool number_unsigned(std::uint64_t number) override
    {
        return addNumber(static_cast<double>(number), std::to_string(number));
    }
    bool number_float(double number, const std::string& /*written*/) override
    {
        return addNumber(number, {});
    }
    bool string(std::string& text) override
    {
        return add({.type = Json::Type::Text, .text = std::move(text)});
    }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& key) override
    {
        m_key = std::move(key);
        m_keyOffset = takeTokenOffset();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        m_fault = explainSyntaxError(m_text, takeTokenOffset(), position - 1, error.what());
        return false;
    }

private:
    std::size_t takeTokenOffset()
    {
        const std::size_t from = std::exchange(m_previousTokenEnd, m_read);
        return std::min(m_text.find_first_not_of(" \t\r\n,:", from), m_text.size());
    }

    bool fail(std::string message)
    {
        m_fault = {std::move(message), m_read - 1};
        return false;
    }

    bool isInNodes() const { return m_open.size() >= 2 && m_isInNodes; }

    bool stamp(Json& value)
    {
        value.offset = takeTokenOffset();
        if (!m_open.empty() && m_open.back().type == Json::Type::Object) {
            value.key = std::exchange(m_key, {});
            value.offset = m_keyOffset;
        }
        if (++(isInNodes() ? m_valuesInNode : m_valuesOutsideNodes) <= limits::jsonValuesInPart)
            return true;
        if (isInNodes() && m_open.size() > 3 && isSameWord(m_open[3].key, "actions")
            && m_open[3].items.size() > limits::actionsOnNode)
            return fail("this node has more actions than the limit of " + countText(limits::actionsOnNode));
        return fail("one node, or all that is outside the nodes, has more values than the limit of "
                    + countText(limits::jsonValuesInPart));
    }

    bool place(Json value)
    {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else if (m_open.size() == 1 && !m_lastKey.empty() && isSameWord(value.key, m_lastKey)) {
            m_root = std::move(value);
            return false;
        } else if (m_open.size() == 2 && isInNodes()) {
            m_valuesInNode = 0;
            return m_sink(value) || fail({});
        } else {
            m_open.back().items.push_back(std::move(value));
        }
        return true;
    }

    bool add(Json value) { return stamp(value) && place(std::move(value)); }
    bool addNumber(double number, std::string text)
    {
        return add({.type = Json::Type::Number, .number = number, .text = std::move(text)});
    }

    bool open(Json::Type type)
    {
        if (m_open.size() == limits::jsonNesting)
            return fail("brackets nest deeper than the limit of " + countText(limits::jsonNesting));
        Json value{.type = type};
        if (!stamp(value))
            return false;
        if (m_open.size() == 1)
            m_isInNodes = type == Json::Type::Array && isSameWord(value.key, "nodes");
        m_open.push_back(std::move(value));
        return true;
    }

    bool close()
    {
        m_previousTokenEnd = m_read;
        Json value = std::move(m_open.back());
        m_open.pop_back();
        return place(std::move(value));
    }

    std::string_view m_text;
    const NodeSink& m_sink;
    std::string_view
        m_lastKey; ///< If the top object has this member, reading stops there, with that as the result.
    std::size_t m_read = 0;
    std::size_t m_previousTokenEnd = 0;
    std::string m_key;
    std::size_t m_keyOffset = 0;
    std::size_t m_valuesInNode = 0;
    std::size_t m_valuesOutsideNodes = 0;
    bool m_isInNodes = false; ///< Of the top object's member that was opened last.
    std::vector<Json> m_open;
    Json m_root;
    JsonFault m_fault;
};

} // namespace

const Json* Json::find(std::string_view wanted) const
{
    const auto found =
        std::ranges::find_if(items, [wanted](const Json& item) { return isSameWord(item.key, wanted); });
    return type != Type::Object || found == items.end() ? nullptr : &*found;
}

std::string Json::dump() const
{
    switch (type) {
    case Type::Null:
        return "null";
    case Type::Flag:
        return flag ? "true" : "false";
    case Type::Number:
        return text.empty() ? exactText(number) : text;
    case Type::Text:
        return jsonString(text);
    case Type::Array:
    case Type::Object:
        break;
    }
    std::string list;
    for (const Json& item : items) {
        list += list.empty() ? "" : ", ";
        list += type == Type::Object ? jsonString(item.key) + ": " + item.dump() : item.dump();
    }
    return type == Type::Object ? '{' + list + '}' : '[' + list + ']';
}

std::string jsonString(std::string_view text)
{
    // Nearly all keys and ids are plain, and setting up the library's writer costs far more than they do.
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        return '"' + std::string(text) + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::variant<Json, JsonFault> parseJson(std::string_view text, const NodeSink& sink)
{
    return TreeBuilder(text, sink).build();
}

std::optional<Json> findTopMember(std::string_view text, std::string_view key)
{
    const NodeSink skip = [count = std::size_t{0}](const Json& /*node*/) mutable {
        return ++count <= limits::nodes;
    };
    auto parsed = TreeBuilder(text, skip, key).build();
    auto* member = std::get_if<Json>(&parsed);
    return member && !member->key.empty() ? std::optional(std::move(*member)) : std::nullopt;
}

} // namespace epicycle
