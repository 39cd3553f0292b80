#include "export/look_warnings.h"

#include "render/figure_library.h"

#include <set>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(LookWarnings)
};

/// Whether any animation has keys on a property of the look that passes the test.
bool hasKeysOn(const Node& node, const std::function<bool(const Keyable&)>& test)
{
    return node.hasAnywhere([&](const Action& action) {
        const auto target = targetOf(node, action);
        return target && target->address.part == Part::Look && test(*target);
    });
}

} // namespace

bool hasGlow(const Node& node)
{
    return node.look.glow.isDrawn() || hasKeysOn(node, [](const Keyable& key) {
               return key.address.key == "glowSize" || key.address.key == "glowOffset";
           });
}

QStringList warningsOfEffects(const Node& node, const Figure& figure)
{
    const auto changesShape = [](const Keyable& key) {
        return key.kind == Kind::Number && key.address.key != "frame";
    };
    QStringList warnings;
    if (hasGlow(node))
        warnings << (hasKeysOn(node, changesShape)
                         ? Messages::tr(
                               "its glow is embedded as pixels, so keys scale it and cannot reshape it")
                         : Messages::tr("its glow is embedded as pixels"));
    if (figure.colorGlyphs())
        warnings << Messages::tr("its emoji are embedded as pixels");
    return warnings;
}

Problems findLookWarnings(const ExportRequest& request)
{
    return findLookWarnings(request, request.format->warningsOfLook);
}

Problems findLookWarnings(const ExportRequest& request, QStringList (*warningsOf)(const Node&, const Figure&))
{
    Problems problems;
    if (!warningsOf)
        return problems;
    FigureLibrary library(request.imageFolder);
    const Scene& scene = *request.scene;
    const std::vector<bool> hidden = scene.hiddenNodes();
    for (NodeIndex index = 0; index < std::ssize(hidden); ++index) {
        const Node& node = scene.node(index);
        std::set<QString> said;
        std::set<std::tuple<bool, Look::Blend, std::string, bool, bool, bool>>
            seen; // All that a warning depends on.
        const int copies = scene.varies(index, Part::Look) ? scene.graph().instanceCount(index) : 1;
        for (int copy = 0; !hidden[index] && !node.look.as<shape::None>() && copy < copies; ++copy) {
            const Look look = scene.lookOf(scene.firstInstance(index) + copy);
            const auto* image = look.as<shape::Image>();
            const auto* text = look.as<shape::Text>();
            const std::string content = (image ? image->source : "") + (text ? text->text : "");
            if (!seen.emplace(look.glow.isDrawn(), look.blend, content, image && image->tint.alpha < 255,
                              image && image->frames > 1, image && image->pixelArt)
                     .second)
                continue;
            const Node varied{.look = look, .actions = node.actions, .stored = node.stored};
            for (const QString& warning : warningsOf(varied, *library.figure(look))) {
                if (said.insert(warning).second)
                    problems.push_back({Severity::Warning, warning.toStdString(), {index, node.id}});
            }
        }
    }
    return problems;
}

} // namespace epicycle
