#pragma once

#include "model/animation.h"
#include "model/node.h"
#include "model/srb2/srb2_add_on.h"

#include <memory>

namespace epicycle {

struct Stage {
    int width = 1280;
    int height = 720;
    Color background{0x09, 0x0c, 0x18};
    UnknownKeys unknown;

    bool operator==(const Stage&) const = default;
    static const Properties<Stage>& properties();
};

/// All of a project but its nodes.
struct Settings {
    Stage stage;
    double fps = 60;
    std::vector<Animation> animations{Animation{}};
    std::size_t openAnimation = 0; ///< The one whose actions the nodes have at hand. It is not saved.
    Srb2AddOn srb2;
    UnknownKeys unknown;

    bool operator==(const Settings&) const = default;
    static const Properties<Settings>& properties();

    const Animation& animation() const { return animations[openAnimation]; }
    Animation& animation() { return animations[openAnimation]; }
    bool hasSeveralAnimations() const { return animations.size() > 1; }
    /// Whether the file needs `animations`, since the keys at its top level cannot say all.
    bool listsAnimations() const;
};

/// How many frames come before a time. A range leaves out its end, so that a loop has no doubled frame.
std::int64_t framesBefore(double time, double fps);

/// Nodes never change once shared, so copying a project, for undo or another thread, copies only pointers.
using SharedNode = std::shared_ptr<const Node>;

/// Edits a copy of the node, which takes its place if it then differs.
void editNode(SharedNode& shared, const auto& edit)
{
    auto node = std::make_shared<Node>(*shared);
    edit(*node);
    if (*node != *shared)
        shared = std::move(node);
}

struct Project {
    Settings settings;
    std::vector<SharedNode> nodes; ///< In file order, which is the drawing order of siblings.

    /// Gives its actions serials in their order, unless all have one.
    void add(Node node);
    /// Puts the open animation's actions away, and takes out those of another.
    void openAnimation(std::size_t index);

    bool operator==(const Project& other) const;
};

/// The place of the node with an id that a user gave, or else a message that offers the nearest.
std::variant<std::size_t, std::string> findNode(const Project& project, std::string_view id);

} // namespace epicycle
