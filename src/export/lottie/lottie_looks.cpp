#include "export/lottie/lottie_looks.h"

#include "export/look_warnings.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(LottieLooks)
};

} // namespace

const VectorArt* lottieArtOf(const Figure& figure, Color tint)
{
    return figure.picture() && figure.frameCount() == 1 && tint.alpha == 255 ? figure.picture()->vectorArt()
                                                                             : nullptr;
}

QStringList lottieWarningsOf(const Node& node, const Figure& figure)
{
    QStringList warnings = warningsOfEffects(node, figure);
    if (figure.picture() && figure.picture()->isVector()
        && !lottieArtOf(figure, figure.paintOf(node.look).fill))
        warnings << Messages::tr(
            "Lottie has only an SVG's paths and gradients, and this needs more, so it is embedded as pixels");
    else if (figure.isPixelArt() && !figure.picture()->isVector())
        warnings << Messages::tr(
            "Lottie players smooth images, so the pixel art is embedded enlarged to keep it sharp");
    if (node.look.blend != Look::Blend::Normal)
        warnings << Messages::tr("it blends as Screen in lottie-web, and some players do not blend at all");
    return warnings;
}

} // namespace epicycle
