#include "model/problem.h"

#include "model/text.h"

#include <algorithm>

namespace epicycle {

std::string Problem::summary() const
{
    std::string where;
    const auto add = [&where](const std::string& part) { where += (where.empty() ? "" : ", ") + part; };
    if (!location.nodeName.empty() && location.nodeName != location.node)
        add("node " + inQuotes(location.nodeName) + " (id " + inQuotes(location.node) + ')');
    else if (!location.node.empty())
        add("node " + inQuotes(location.node));
    else if (location.nodeIndex)
        add("node " + std::to_string(*location.nodeIndex + 1));
    if (location.action)
        add("action " + std::to_string(*location.action + 1));
    if (!location.key.empty())
        add(inQuotes(location.key));
    return where.empty() ? message : where + ": " + message;
}

std::string Problem::text(std::string_view file) const
{
    std::string result(file);
    if (location.line > 0)
        result += ':' + std::to_string(location.line) + ':' + std::to_string(location.column);
    return result + (severity == Severity::Error ? ": error: " : ": warning: ") + summary();
}

const Problem* firstError(const Problems& problems)
{
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error == problems.end() ? nullptr : &*error;
}

} // namespace epicycle
