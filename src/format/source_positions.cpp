#include "format/source_positions.h"

#include "format/json.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace epicycle {
namespace {

/// The offset of the location, or of as much of the way to it as the node has.
std::size_t offsetIn(const Json& node, const Location& location)
{
    const Json* value = &node;
    if (const Json* actions = node.find("actions");
        actions && location.action && *location.action < actions->items.size())
        value = &actions->items[*location.action];
    for (std::string_view path = location.key; !path.empty();) {
        const std::string_view key = path.substr(0, path.find('.'));
        if (const Json* member = value->find(key))
            value = member;
        else if (const double place = parseNumber(key).value_or(0);
                 place >= 1 && place <= static_cast<double>(value->items.size()))
            value = &value->items[static_cast<std::size_t>(place) - 1];
        path.remove_prefix(std::min(key.size() + 1, path.size()));
    }
    return value->offset;
}

} // namespace

void Findings::add(Problem problem, std::size_t offset)
{
    const bool isError = problem.severity == Severity::Error;
    const std::size_t count = ++(isError ? m_errors : m_warnings);
    if (count <= limits::listedProblems)
        m_findings.push_back({offset, std::move(problem)});
    else if (count == limits::listedProblems + 1 && !isError)
        m_findings.push_back(
            {offset,
             {Severity::Warning,
              "there are more warnings than the " + countText(limits::listedProblems) + " that are listed",
              {}}});
}

void Findings::countUnknownKey(std::size_t offset)
{
    if (++m_unknownKeys > limits::unknownKeys)
        stop("there are more unknown keys than the limit of " + countText(limits::unknownKeys), offset);
}

void Findings::absorb(Findings other)
{
    m_unknownKeys += other.m_unknownKeys;
    for (Finding& finding : other.m_findings)
        add(std::move(finding.problem), finding.offset);
}

void Findings::stop(std::string message, std::size_t offset)
{
    if (std::exchange(m_stopped, true))
        return;
    ++m_errors;
    m_findings.push_back({offset, {Severity::Error, std::move(message), {}}});
}

Problems Findings::withLines(std::string_view text) &&
{
    std::ranges::stable_sort(m_findings, {}, &Finding::offset);
    Problems problems;
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t at = 0;
    for (Finding& finding : m_findings) {
        for (; at < std::min(finding.offset, text.size()); ++at) {
            if (text[at] == '\n') {
                ++line;
                column = 1;
            } else if (!continuesCharacter(text[at])) {
                ++column;
            }
        }
        finding.problem.location.line = line;
        finding.problem.location.column = column;
        problems.push_back(std::move(finding.problem));
    }
    return problems;
}

void locateInText(std::string_view text, Problems problems, Findings& findings)
{
    if (problems.empty())
        return;
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.location.nodeIndex; });
    auto next = problems.begin();
    std::size_t index = 0;
    parseJson(text, [&](const Json& node) {
        for (; next != problems.end() && next->location.nodeIndex <= index; ++next) {
            const std::size_t offset = offsetIn(node, next->location);
            findings.add(std::move(*next), offset);
        }
        ++index;
        return next != problems.end();
    });
}

} // namespace epicycle
