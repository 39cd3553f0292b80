#include "model/problem.h"

#include "model/text.h"

#include <algorithm>

namespace epicycle {

std::string Problem::summary() const
{
    std::string where;
    const auto add = [&where](const std::string& part) { where += (where.empty() ? "" : ", ") + part; };
    if (!place.nodeName.empty() && place.nodeName != place.node)
        add("node " + inQuotes(place.nodeName) + " (id " + inQuotes(place.node) + ')');
    else if (!place.node.empty())
        add("node " + inQuotes(place.node));
    else if (place.nodeIndex)
        add("node " + std::to_string(*place.nodeIndex + 1));
    if (place.action)
        add("action " + std::to_string(*place.action + 1));
    if (!place.key.empty())
        add(inQuotes(place.key));
    return where.empty() ? message : where + ": " + message;
}

std::string Problem::text(std::string_view file) const
{
    std::string result(file);
    if (place.line > 0)
        result += ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
    return result + (severity == Severity::Error ? ": error: " : ": warning: ") + summary();
}

const Problem* firstError(const Problems& problems)
{
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    return error == problems.end() ? nullptr : &*error;
}

} // namespace epicycle
