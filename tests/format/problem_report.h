#pragma once

#include "format/project_reader.h"

#include <QStringList>

namespace epicycle::testing {

/// A line for each problem, as if the file were called "f".
inline QString reportOf(const LoadResult& result)
{
    QStringList lines;
    for (const Problem& problem : result.problems)
        lines << QString::fromStdString(problem.text("f"));
    return lines.join('\n');
}

inline QString reportOf(const std::string& text)
{
    return reportOf(readProject(text));
}

} // namespace epicycle::testing
