#pragma once

#include "model/keys/key.h"
#include "model/looks/anchor.h"
#include "model/math/ease.h"
#include "model/math/geometry.h"
#include "model/project_limits.h"
#include "model/properties/color.h"
#include "model/srb2/speed.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// It marks the inspector's words for lupdate. The model has no Qt, so this repeats Qt's definition.
#define QT_TRANSLATE_NOOP(scope, x) x

namespace epicycle {

using NodeId = std::string;

/// A point in the acting node's parent space, or another node.
using Pivot = std::variant<Vec2, NodeId>;

/// Any property's value. A choice is its key, a pivot a Vec2 or a node's id, and a number left unset a
/// monostate.
using Value =
    std::variant<std::monostate, bool, double, Vec2, Color, std::string, Ease, Speed, Keys, Anchors>;

enum class Kind : std::uint8_t {
    Flag,
    Number,
    Integer,
    Repeat,
    Vector,
    Color,
    Text,
    File,
    Choice,
    Node,
    Pivot,
    Ease,
    Speed,
    Keys,
    Points
};

enum class Unit : std::uint8_t {
    None,
    Pixels,
    Degrees,
    Seconds,
    Ratio,
    Times,
    PerSecond,
    DegreesPerSecond,
    SecondsPerTurn,
    PixelsPerSecond,
    PixelsPerSecondSquared,
    ShotsPerSecond
};

struct Range {
    double min = -limits::magnitude;
    double max = limits::magnitude;
    bool excludesMin = false;
    bool excludesMax = false;
};

namespace range {
constexpr Range notNegative{.min = 0};
constexpr Range positive{.min = 0, .excludesMin = true};
constexpr Range fromOne{.min = 1};
constexpr Range fraction{.min = 0, .max = 1};
constexpr Range time{.min = 0, .max = limits::seconds};
constexpr Range positiveTime{.min = 0, .max = limits::seconds, .excludesMin = true};
} // namespace range

struct Choice {
    std::string_view key;
    std::string_view label;
    int version = 1; ///< The first of the file format that has it.
};

/// All there is to say about a property. Reading, writing, checking and the inspector walk these.
struct PropertyInfo {
    std::string_view key;
    std::string_view label;
    Unit unit = Unit::None;
    Range range;
    bool required = false; ///< Must be in the file, and is saved even at its default.
    std::optional<Kind> kind; ///< Only where the member's type does not tell.
    std::span<const Choice> choices; ///< In the order of the member's enum.
    std::string_view help;
    std::optional<std::string> (*textError)(std::string_view text) = nullptr;
    int version = 1; ///< The first of the file format that has it.
    bool isKeyable = true; ///< It must also be a number, a vector or a colour.
    std::optional<Range> keyedRange; ///< What keys are clamped to, if that is narrower than `range`.
    std::string_view follows; ///< The key of an earlier property, whose value this one has while it is unset.
    std::string_view group; ///< The title under which the inspector folds it away.
    bool isShown = true; ///< In the inspector.
};

/// A description bound to its place in an Owner.
template <class Owner>
struct Property {
    PropertyInfo info;
    Kind kind = Kind::Number;
    Value initial;
    std::function<Value(const Owner&)> get;
    std::function<void(Owner&, const Value&)> set;
    std::function<bool(const Owner&)> matters; ///< False while other values make this one idle.
};

template <class Owner>
using Properties = std::vector<Property<Owner>>;

template <class Owner>
const Property<Owner>* findProperty(const Properties<Owner>& properties, std::string_view key)
{
    for (const Property<Owner>& property : properties) {
        if (property.info.key == key)
            return &property;
    }
    return nullptr;
}

/// Copies the values of the properties that two owners of different types both have.
template <class Owner>
void copySharedProperties(const Owner& from, Owner& to)
{
    for (const Property<Owner>& property : to.properties()) {
        if (const auto* same = findProperty(from.properties(), property.info.key);
            same && same->kind == property.kind)
            property.set(to, same->get(from));
    }
}

template <class Owner>
std::optional<Owner> findByType(const std::vector<Owner>& owners, std::string_view key)
{
    for (const Owner& owner : owners) {
        if (owner.type().key == key)
            return owner;
    }
    return std::nullopt;
}

/// The first version of the file format in which the property can have this value.
int versionOf(const PropertyInfo& info, const Value& value);

/// Why a property cannot have this value, if it cannot.
std::optional<std::string> validationError(const PropertyInfo& info, Kind kind, const Value& value);

} // namespace epicycle
