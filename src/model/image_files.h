#pragma once

#include "model/keys/keyable.h"

namespace epicycle {

/// Calls `visit(path, key)` for each image file that the node names, with the key that messages give as its
/// place.
template <class AnyNode>
    requires std::same_as<std::remove_const_t<AnyNode>, Node>
void forEachImageFile(AnyNode& node, const auto& visit)
{
    if (auto* image = node.look.template as<shape::Image>())
        visit(image->source, "look.source");
    if (!node.link.image.empty())
        visit(node.link.image, "link.image");
    for (std::size_t i = 0; i < node.vary.size(); ++i) {
        if (const auto target = findVariable(node, node.vary[i].property);
            !target || target->kind != Kind::File)
            continue;
        for (std::size_t place = 0; auto& value : node.vary[i].values)
            visit(std::get<std::string>(value),
                  "vary." + std::to_string(i + 1) + ".values." + std::to_string(++place));
    }
}

} // namespace epicycle
