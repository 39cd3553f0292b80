#include "render/image_problems.h"

#include "model/image_files.h"
#include "model/text.h"

namespace epicycle {

Problems findImageProblems(const Project& project, FigureLibrary& library)
{
    Problems problems;
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        forEachImageFile(*project.nodes[i], [&](const std::string& source, const std::string& key) {
            const auto picture = library.picture({.source = source});
            if (!picture->fault().isEmpty())
                problems.push_back(
                    {picture->isPastLimit() ? Severity::Error : Severity::Warning,
                     "the image " + inQuotes(source) + " cannot be shown: " + picture->fault().toStdString(),
                     {i, project.nodes[i]->id, {}, key}});
        });
    }
    return problems;
}

} // namespace epicycle
