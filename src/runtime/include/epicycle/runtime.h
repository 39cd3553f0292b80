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

/// One animation of a loaded project, at first its first. It never changes, so threads can share it, and
/// copying it is cheap.
class Animation {
public:
    // These are inside it so that they cannot clash with the names of a game that uses the whole namespace.
    struct Color;
    struct Stage;
    struct Event;
    struct Look;
    struct Override;
    class Events;

    /// The file must be in UTF-8, as the editor saves it.
    static LoadResult fromFile(const std::filesystem::path& file);

    /// For a project in the game's own archive. Messages call it by the name.
    static LoadResult fromText(std::string_view text, std::string_view name = "project");

    double duration() const;
    double framesPerSecond() const;

    /// Whether it is meant to start over at its duration. A Player leaves that to the game.
    bool loops() const;
    /// Where it starts over. What comes before is an intro.
    double loopFrom() const;
    /// The time to seek after it has played for so long: it goes round its loop, or stays at its end.
    double timeAfter(double played) const;
    /// The events that it passes from having played for one time to having played for another, in every pass
    /// between, and backwards if the second is less. Steps that follow one another get each event once.
    Events events(double playedBefore, double playedNow) const;

    /// Those of all the project's animations, in order.
    std::vector<std::string> animationNames() const;
    const std::string& animationName() const;
    /// Another of the project's animations, which has the same bodies. Empty if there is none of this name.
    std::optional<Animation> pick(std::string_view name) const;
    /// The same animation of a variant of the project. Its bodies may be numbered differently.
    LoadResult with(const std::vector<Override>& overrides) const;

    Stage stage() const;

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

/// In sRGB, and not premultiplied. Each part runs from 0 to 255.
struct Animation::Color {
    unsigned char red = 255;
    unsigned char green = 255;
    unsigned char blue = 255;
    unsigned char alpha = 255;
};

struct Animation::Stage {
    int width = 0;
    int height = 0;
    Color background;
};

/// A marker that has been passed. Its name lasts as long as the Animation.
struct Animation::Event {
    std::string_view name;
    double time = 0; ///< In the animation, where the editor shows it.
};

/// What to draw for a body, about its own origin. Each shape uses the members that the file format gives it,
/// and the others are 0. The texts and the path last as long as the Animation.
struct Animation::Look {
    enum class Shape : unsigned char { None, Circle, Rectangle, Star, SpikeBall, Arc, Path, Text, Image };
    enum class Blend : unsigned char { Normal, Add, Screen };
    /// A point of a path, with its Bézier handles relative to it.
    struct PathPoint {
        Point position;
        Point in;
        Point out;
    };

    Shape shape = Shape::None;
    Color fill; ///< For an image, its tint.
    std::optional<Color> edgeFill; ///< If the fill is a gradient.
    std::optional<double> gradientAngle; ///< If that is linear, and not radial.
    Color stroke;
    double strokeWidth = 0;
    double glowSize = 0;
    Color glowColor;
    Point glowOffset;
    Blend blend = Blend::Normal;

    double radius = 0;
    double width = 0;
    double height = 0;
    double cornerRadius = 0;
    int points = 0; ///< Of a star or a path, or a ball's spikes.
    double innerRatio = 0;
    double sweep = 0;
    double thickness = 0;
    bool roundCaps = false;
    const PathPoint* path = nullptr;
    bool closed = false;

    std::string_view text;
    std::string_view font;
    double size = 0;
    bool bold = false;
    double tracking = 0;
    double bend = 0;

    std::string_view source; ///< Relative to the project's file.
    Point anchor;
    bool pixelArt = false;
    bool silhouette = false; ///< All of it is to be painted in the tint.
    int frames = 0;
    int columns = 0;
    int frame =
        0; ///< The one of those that shows, or the one that the project picks from a file's own frames.
    /// For a file with frames of its own, such as a GIF or an atlas: the seconds that it has played, unless
    /// the project picks the frame.
    std::optional<double> playedFor;
};

/// A value in place of the file's, such as {"orb/copies", "5"} or {"orb/look.fill", "#ff0000"}.
struct Animation::Override {
    std::string address;
    std::string value; ///< JSON, or bare text.
};

struct LoadResult {
    /// Empty if there was an error.
    std::optional<Animation> animation;

    /// Errors and warnings, one line each, with the place and the cause.
    std::vector<std::string> messages;
};

/// Events in the order in which they were passed.
class Animation::Events {
public:
    class Iterator {
    public:
        Event operator*() const { return (*m_events)[m_index]; }
        Iterator& operator++()
        {
            ++m_index;
            return *this;
        }
        bool operator!=(const Iterator& other) const { return m_index != other.m_index; }

    private:
        friend class Events;
        const Events* m_events = nullptr;
        std::size_t m_index = 0;
    };

    Iterator begin() const { return at(0); }
    Iterator end() const { return at(size()); }
    std::size_t size() const;
    Event operator[](std::size_t index) const;

private:
    friend class Animation;

    Iterator at(std::size_t index) const;

    std::shared_ptr<const Animation::Data> m_animation;
    long long m_from = 0; ///< How many events come before each of the two times.
    long long m_to = 0;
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

    /// Works out every body. Past the duration, actions go on or stay finished. Before 0, one that
    /// loops with no intro wraps round, and any other stays at 0. A time that is not finite counts as 0.
    void seek(double time);

    /// Cross-fades to where another player is, until the next seek: a share of 0 is this one, and 1 the
    /// other. That must play an animation of the same project, as `pick` gives; otherwise nothing changes,
    /// and the result is false.
    bool mix(Player& other, double share);
    /// Puts the stage's centre at a place of the game's, from now on. Poses and transforms are then in the
    /// game's space.
    void place(Point position, double rotation = 0, Point scale = {1, 1});

    /// On the stage, with the body's parents applied.
    Pose pose(Body body) const;
    Transform transform(Body body) const;
    /// How far it is above the stage's plane, towards the viewer: its height and its tilted orbit's depth, on
    /// top of its pivot's z.
    double z(Body body) const;

    /// False when it or a parent is hidden, when it has faded out, and when its scales have overflowed.
    bool isVisible(Body body) const;

    /// The value of any property that can have keys or be varied, by its address in the file: "look.radius",
    /// "scale", "look.tint", or "spin.radius" for the action with the id "spin". Empty if the body has no
    /// such property of that kind.
    std::optional<double> number(Body body, std::string_view address) const;
    std::optional<Point> point(Body body, std::string_view address) const;
    std::optional<Animation::Color> color(Body body, std::string_view address) const;

    /// With the body's own values, as they are at this time.
    Animation::Look look(Body body) const;

    /// Every body, from back to front.
    Bodies drawOrder() const;

private:
    struct Data;

    std::unique_ptr<Data> m_data;
};

} // namespace epicycle::runtime
