#include "render/image_problems.h"

#include "model/text.h"

namespace epicycle {

Problems findImageProblems(const Project& project, FigureLibrary& library)
{
    Problems problems;
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        const auto* image = project.nodes[i]->look.as<shape::Image>();
        if (const QString fault = image ? library.picture(*image)->fault() : QString(); !fault.isEmpty()) {
            problems.push_back(
                {Severity::Warning,
                 "the image " + inQuotes(image->source) + " cannot be shown: " + fault.toStdString(),
                 {i, project.nodes[i]->id, {}, "look.source"}});
        }
    }
    return problems;
}

} // namespace epicycle
