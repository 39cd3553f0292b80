#pragma once

#include "model/action.h"
#include "model/looks/look.h"
#include "model/vary/vary.h"

#include <algorithm>
#include <memory>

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

/// A node's actions in an animation that is not open. Copies of the node share them.
struct StoredActions {
    std::size_t animation = 0;
    std::shared_ptr<const std::vector<Action>> actions;

    bool operator==(const StoredActions& other) const
    {
        return animation == other.animation && (actions == other.actions || *actions == *other.actions);
    }
};

struct Node {
    enum class Hurts : std::uint8_t { IfSpiked, Always, Never };

    NodeId id;
    std::string name; ///< Empty stands for the id.
    NodeId parent; ///< Empty for the stage.
    Pose rest;
    bool hidden = false;
    bool locked = false;
    int copies = 1;
    double arc = 360;
    double delay = 0;
    double height = 0; ///< Above the stage's plane. It moves nothing on the canvas.
    Hurts hurts = Hurts::IfSpiked;
    std::string gameSprite; ///< One of SRB2's own, in place of the look.
    Look look;
    Trail trail;
    Link link;
    Route route;
    std::vector<Vary> vary;
    std::vector<Action> actions; ///< Those of the open animation.
    std::vector<StoredActions> stored; ///< For each other animation in which it has any, in order.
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

    /// Replaces its actions in an animation that is not open.
    void store(std::size_t animation, std::vector<Action> list);
    void switchAnimation(std::size_t from, std::size_t to);
    /// Calls `edit` with the node as it is in an animation that is not open. Such calls do not nest.
    void editStored(std::size_t animation, const std::function<void(Node&)>& edit);
    /// The same for each other animation in which it has actions.
    void editStored(const std::function<void(Node&, std::size_t animation)>& edit);
    /// Calls `visit(actions, animation)` for the open animation and the stored ones, in their order.
    void forEachActionList(std::size_t open, const auto& visit) const
    {
        auto next = stored.begin();
        for (; next != stored.end() && next->animation < open; ++next)
            visit(*next->actions, next->animation);
        visit(actions, open);
        for (; next != stored.end(); ++next)
            visit(*next->actions, next->animation);
    }
    /// Whether an action in any animation passes the test.
    bool hasAnywhere(const auto& test) const
    {
        return std::ranges::any_of(actions, test)
               || std::ranges::any_of(stored, [&test](const StoredActions& other) {
                      return std::ranges::any_of(*other.actions, test);
                  });
    }

    /// All but the id, the actions, and the parts that have properties of their own.
    static const Properties<Node>& properties();
};

} // namespace epicycle
