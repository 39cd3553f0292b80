#pragma once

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

struct Marker {
    double time = 0;
    std::string name;
    UnknownKeys unknown;

    bool operator==(const Marker&) const = default;
    static const Properties<Marker>& properties();
};

/// All of a project but its nodes.
struct Settings {
    Stage stage;
    double fps = 60;
    double duration = 4;
    bool loop = false;
    std::vector<Marker> markers;
    Srb2AddOn srb2;
    UnknownKeys unknown;

    bool operator==(const Settings&) const = default;
    static const Properties<Settings>& properties();

    /// The time that a look back sees: before 0 it wraps in a loop, and otherwise stays at 0.
    double lookBack(double time) const { return time >= 0 ? time : lookBeforeZero(time); }
    double lookBeforeZero(double time) const;
};

/// How many frames come before a time. A range leaves out its end, so that a loop has no doubled frame.
std::int64_t framesBefore(double time, double fps);

/// Nodes never change once shared, so copying a project, for undo or another thread, copies only pointers.
using SharedNode = std::shared_ptr<const Node>;

struct Project {
    Settings settings;
    std::vector<SharedNode> nodes; ///< In file order, which is the drawing order of siblings.

    /// Gives its actions serials in their order, unless all have one.
    void add(Node node);
    bool operator==(const Project& other) const;
};

} // namespace epicycle
