#pragma once

#include "model/action.h"
#include "model/looks/look.h"

namespace epicycle {

/// The path that a node has travelled, drawn behind it.
struct Trail {
    enum class Style : std::uint8_t { None, Fading, Whole };

    Style style = Style::None;
    double length = 0.5; ///< In seconds.
    double width = 6;
    Color color;
    UnknownKeys unknown;

    bool operator==(const Trail&) const = default;
    static const Properties<Trail>& properties();
};

/// What visibly joins a node to its pivot.
struct Link {
    enum class Style : std::uint8_t { None, Line, Chain };

    Style style = Style::None;
    double width = 3; ///< Of the line, or of one bead.
    int beads = 6;
    Color color;
    UnknownKeys unknown;

    bool operator==(const Link&) const = default;
    static const Properties<Link>& properties();
};

struct Node {
    NodeId id;
    std::string name; ///< Empty stands for the id.
    NodeId parent; ///< Empty for the stage.
    Pose rest;
    bool hidden = false;
    bool locked = false;
    int copies = 1;
    double arc = 360;
    double delay = 0;
    Look look;
    Trail trail;
    Link link;
    std::vector<Action> actions;
    UnknownKeys unknown;

    bool operator==(const Node&) const = default;

    const std::string& displayName() const { return name.empty() ? id : name; }

    /// Adds an action last, and returns the serial that it gets.
    int add(Action action);

    /// Null if it has no action with this serial.
    const Action* find(int serial) const;
    Action* find(int serial) { return const_cast<Action*>(std::as_const(*this).find(serial)); }

    /// All but the id, the actions, and the parts that have properties of their own.
    static const Properties<Node>& properties();
};

} // namespace epicycle
