#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Plays Epicycle projects in a game, with the editor's own evaluator. This header needs C++17.
///
/// The origin is the stage's centre, x points right and y up. Angles are degrees, clockwise, and never
/// wrapped. Times are seconds.
namespace epicycle::runtime {

struct Point {
    double x = 0;
    double y = 0;
};

/// In sRGB, and not premultiplied. Each part runs from 0 to 255.
struct Color {
    unsigned char red = 255;
    unsigned char green = 255;
    unsigned char blue = 255;
    unsigned char alpha = 255;
};

/// Scale first, then rotate, then add the position.
struct Pose {
    Point position;
    double rotation = 0;
    Point scale{1, 1};
    double opacity = 1;
};

/// Takes a body's point p to origin + p.x·xAxis + p.y·yAxis on the stage. Unlike a Pose, it keeps the shear
/// that an unevenly scaled parent gives.
struct Transform {
    Point xAxis{1, 0};
    Point yAxis{0, 1};
    Point origin;
};

/// A node, or one copy of a node that a ring repeats. Bodies are numbered from 0 to Animation::bodyCount()
/// - 1.
using Body = int;

/// Turns a point clockwise about a pivot.
Point rotatePoint(Point point, Point pivot, double angle);

/// Turns the position about a pivot and sets, rather than adds to, the rotation, as the cocos2d recipe does.
Pose rotateAroundPoint(Pose pose, Point pivot, double angle);

struct LoadResult;

/// A loaded project. It never changes, so threads can share it, and copying it is cheap.
class Animation {
public:
    /// The file must be in UTF-8, as the editor saves it.
    static LoadResult fromFile(const std::filesystem::path& file);

    /// For a project in the game's own archive. Messages call it by the name.
    static LoadResult fromText(std::string_view text, std::string_view name = "project");

    double duration() const;
    double framesPerSecond() const;

    /// Whether it is meant to start over at its duration. A Player leaves that to the game.
    bool loops() const;

    int bodyCount() const;

    /// By the id that `epicycle sample` prints: "moon", or "ball#2" for a ring's copy.
    std::optional<Body> find(std::string_view id) const;

    /// Every body of the node with this id, which for a ring is all its copies. Empty if there is no such
    /// node.
    std::vector<Body> copiesOf(std::string_view id) const;

    std::string id(Body body) const;
    const std::string& name(Body body) const;
    std::optional<Body> parent(Body body) const;

    /// A text or a file of the body's look, such as "look.source" or "look.text", which may differ from copy
    /// to copy. Empty if it has no such property.
    std::optional<std::string> text(Body body, std::string_view address) const;

private:
    friend class Player;
    struct Data;

    explicit Animation(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

struct LoadResult {
    /// Empty if there was an error.
    std::optional<Animation> animation;

    /// Errors and warnings, one line each, with the place and the cause.
    std::vector<std::string> messages;
};

/// Bodies in a row, which last until the player's next seek.
class Bodies {
public:
    Bodies(const Body* first, std::size_t count)
        : m_first(first)
        , m_count(count)
    {
    }

    const Body* begin() const { return m_first; }
    const Body* end() const { return m_first + m_count; }
    std::size_t size() const { return m_count; }
    Body operator[](std::size_t index) const { return m_first[index]; }

private:
    const Body* m_first;
    std::size_t m_count;
};

/// An animation at one time, which begins as 0. Results depend only on that time, so a game may jump about or
/// run backwards, and nothing drifts.
///
/// A player takes its memory when it is made, and none for a frame. Each thread that seeks needs its own;
/// between seeks, any number of threads may read one.
class Player {
public:
    explicit Player(const Animation& animation);
    Player(Player&& other) noexcept;
    Player& operator=(Player&& other) noexcept;
    ~Player();

    /// Works out every body. Past the duration, actions go on or stay finished. Before 0, a project that
    /// loops wraps round, and any other stays at 0. A time that is not finite counts as 0.
    void seek(double time);

    /// On the stage, with the body's parents applied.
    Pose pose(Body body) const;
    Transform transform(Body body) const;

    /// False when it or a parent is hidden, when it has faded out, and when its scales have overflowed.
    bool isVisible(Body body) const;

    /// The value of any property that can have keys or be varied, by its address in the file: "look.radius",
    /// "scale", "look.tint", or "spin.radius" for the action with the id "spin". Empty if the body has no
    /// such property of that kind.
    std::optional<double> number(Body body, std::string_view address) const;
    std::optional<Point> point(Body body, std::string_view address) const;
    std::optional<Color> color(Body body, std::string_view address) const;

    /// Every body, from back to front.
    Bodies drawOrder() const;

private:
    struct Data;

    std::unique_ptr<Data> m_data;
};

} // namespace epicycle::runtime
