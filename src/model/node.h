#pragma once

#include "model/action.h"
#include "model/looks/look.h"
#include "model/vary/vary.h"

namespace epicycle {

/// The path that a node has travelled, drawn behind it.
struct Trail {
    enum class Style : std::uint8_t { None, Fading, Whole };

    Style style = Style::None;
    double length = 0.5; ///< In seconds.
    double width = 6;
    Color color;
    bool shrinks = false; ///< With a tilted orbit's far size.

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
    std::string image; ///< For the beads, in place of discs. Relative to the project file.

    UnknownKeys unknown;

    bool operator==(const Link&) const = default;
    static const Properties<Link>& properties();
};

/// The line that a node's circling action runs along.
struct Route {
    enum class Style : std::uint8_t { None, Solid, Dashed };

    Style style = Style::None;
    double width = 2;
    Color color;
    UnknownKeys unknown;

    bool operator==(const Route&) const = default;
    static const Properties<Route>& properties();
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
    Route route;
    std::vector<Vary> vary;
    std::vector<Action> actions;
    UnknownKeys unknown;

    bool operator==(const Node&) const = default;

    const std::string& displayName() const { return name.empty() ? id : name; }

    /// Whether it has a trail, a link or a route.
    bool hasLines() const
    {
        return trail.style != Trail::Style::None || link.style != Link::Style::None
               || route.style != Route::Style::None;
    }

    /// Adds an action last, and returns the serial that it gets.
    int add(Action action);

    /// Null if it has no action with this serial.
    const Action* find(int serial) const;
    Action* find(int serial) { return const_cast<Action*>(std::as_const(*this).find(serial)); }

    /// All but the id, the actions, and the parts that have properties of their own.
    static const Properties<Node>& properties();
};

} // namespace epicycle
