#include "format/syntax_errors.h"

#include <algorithm>
#include <array>
#include <optional>

namespace epicycle {
namespace {

constexpr std::string_view blanks = " \t\r\n";

struct Cause {
    std::string_view sign;
    std::string_view message;
};

constexpr std::string_view conflict = "this is a git conflict marker; choose one side and delete the markers";
constexpr std::string_view comment = "JSON has no comments; delete this one";
constexpr std::string_view wrongQuote =
    "this is a curly or single quote; JSON needs straight double quotes (\")";

// By how the offending token begins.
constexpr auto tokenCauses = std::to_array<Cause>({
    {"<<<<<<<", conflict},
    {"=======", conflict},
    {">>>>>>>", conflict},
    {"|||||||", conflict},
    {"\xc2\xa0", "this is a no-break space; replace it with an ordinary one"},
    {"//", comment},
    {"/*", comment},
    {"#", comment},
    {"“", wrongQuote},
    {"”", wrongQuote},
    {"„", wrongQuote},
    {"«", wrongQuote},
    {"‘", wrongQuote},
    {"’", wrongQuote},
    {"'", wrongQuote},
});

// By a phrase in the parser's complaint.
constexpr auto complaintCauses = std::to_array<Cause>({
    {"number overflow", "this number is too large; the limit is 1000000000"},
    {"after backslash", "a backslash in text must be doubled; in paths, write / instead"},
    {"ill-formed UTF-8", "the text here is not UTF-8; save the file as UTF-8"},
    {"control character", "the text runs on past a line's end or a tab; a closing quote may be missing"},
    {"missing closing quote", "the file ends in the middle of text, so it may have been cut short"},
    {"unexpected end of input", "the file ends too soon; a closing bracket is missing, or it was cut short"},
    {"; expected end of input", "there is more after the project's last bracket"},
    {"; expected string literal", "expected a key in double quotes"},
    {"; expected ':'", "expected a colon after the key"},
    {"; expected '}'", "expected a comma or } before this"},
    {"; expected ']'", "expected a comma or ] before this"},
    {"invalid string", "this text has a \\u escape that is not valid"},
    {"invalid number", "this is not a valid number"},
});

/// A curly quote that should have closed the last text before the fault, which ran on instead.
std::optional<std::size_t> findCurledClosingQuote(std::string_view before)
{
    constexpr std::string_view curly = "”";
    const std::size_t offset = before.rfind(curly);
    if (offset == std::string_view::npos)
        return std::nullopt;
    const std::string_view runOn = before.substr(offset + curly.size());
    const std::size_t quote = runOn.find('"');
    const bool looksClosed = runOn.empty() || runOn.find_first_of(",:]}\r") == 0;
    const bool endsAtFault = quote == std::string_view::npos || quote + 1 == runOn.size();
    return looksClosed && endsAtFault ? std::optional(offset) : std::nullopt;
}

} // namespace

JsonFault explainSyntaxError(std::string_view text, std::size_t tokenOffset, std::size_t stopOffset,
                             std::string_view complaint)
{
    if (text.find_first_not_of(blanks) == std::string_view::npos)
        return {"the file is empty", 0};
    stopOffset = std::min(stopOffset, text.size());
    tokenOffset = std::min(tokenOffset, stopOffset);
    const std::string_view token = text.substr(tokenOffset);
    for (const auto& [sign, message] : tokenCauses) {
        if (token.starts_with(sign))
            return {std::string(message), tokenOffset};
    }
    if (token.starts_with('}') || token.starts_with(']')) {
        const std::size_t before = text.substr(0, tokenOffset).find_last_not_of(blanks);
        if (before != std::string_view::npos && text[before] == ',')
            return {"JSON allows no comma before a closing bracket; delete this one", before};
    }
    const bool isInText = complaint.find("invalid string") != std::string_view::npos;
    if (const auto curly = findCurledClosingQuote(text.substr(0, isInText ? stopOffset : tokenOffset)))
        return {std::string(wrongQuote), *curly};
    for (const auto& [sign, message] : complaintCauses) {
        if (complaint.find(sign) != std::string_view::npos)
            return {std::string(message), isInText ? stopOffset : tokenOffset};
    }
    return {"expected a value: a number, text in double quotes, true, false, [ or {", tokenOffset};
}

} // namespace epicycle
