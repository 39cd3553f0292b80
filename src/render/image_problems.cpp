#include "render/image_problems.h"

#include "model/text.h"

namespace epicycle {

Problems findImageProblems(const Project& project, FigureLibrary& library)
{
    Problems problems;
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        const auto* image = project.nodes[i]->look.as<shape::Image>();
        const auto picture = image ? library.picture(*image) : nullptr;
        if (picture && !picture->fault().isEmpty()) {
            problems.push_back({picture->isPastLimit() ? Severity::Error : Severity::Warning,
                                "the image " + inQuotes(image->source)
                                    + " cannot be shown: " + picture->fault().toStdString(),
                                {i, project.nodes[i]->id, {}, "look.source"}});
        }
    }
    return problems;
}

} // namespace epicycle
