#include "export/svg/svg_looks.h"

#include "export/look_warnings.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(SvgLooks)
};

} // namespace

bool canBeEmbedded(const Picture& picture)
{
    return picture.isVector() && picture.contents().notes.isEmpty()
           && picture.contents().otherFiles.isEmpty();
}

QStringList svgWarningsOf(const Node& node, const Figure& figure)
{
    QStringList warnings = warningsOfEffects(node, figure);
    if (figure.picture() && figure.picture()->isVector() && !canBeEmbedded(*figure.picture()))
        warnings << Messages::tr(
            "a browser would show its SVG file differently, so it is embedded as pixels");
    return warnings;
}

} // namespace epicycle
