#include "render/look_scaling.h"

#include <tuple>

namespace epicycle {
namespace {

/// Takes the place of a Describer, to learn whether one shape is another at some scale.
class ScaleFinder {
public:
    void compare(double own, double other, bool isLength)
    {
        if (isLength && own != 0 && !m_scale)
            m_scale = other / own;
        else
            m_differs |= std::abs(other - own * (isLength ? m_scale.value_or(1) : 1)) > 1e-6;
    }

    template <class Type>
    void compareShapes(const Type& own, const Type& other)
    {
        Members<Type> members{*this, own, other};
        Type::describe(members);
        if constexpr (std::is_same_v<Type, shape::Path>)
            m_scale = 1; // Its points are no lengths.
    }

    std::optional<double> scale() const
    {
        return m_differs || m_scale.value_or(1) < 0 ? std::nullopt : std::optional(m_scale.value_or(1));
    }

private:
    template <class Type>
    struct Members {
        ScaleFinder& finder;
        const Type& own;
        const Type& other;

        template <class Member>
        void add(Member Type::* member, const PropertyInfo& info, const auto&... /*matters*/) const
        {
            if constexpr (std::is_same_v<Member, double>)
                finder.compare(own.*member, other.*member, info.unit == Unit::Pixels);
            else
                finder.m_differs |= own.*member != other.*member;
        }
    };

    std::optional<double> m_scale;
    bool m_differs = false;
};

/// A glow is the shape of what can be seen, so it depends on how opaque the colours are.
std::array<std::uint8_t, 3> alphasOf(const Look& look)
{
    return {look.fill.alpha, look.edgeFill.alpha, look.stroke.alpha};
}

} // namespace

double opacityOf(const Look& look)
{
    return std::max({int{look.fill.alpha}, look.fillStyle == Look::FillStyle::Solid ? 0 : look.edgeFill.alpha,
                     look.strokeWidth > 0 ? look.stroke.alpha : 0})
           / 255.0;
}

Look withoutColors(const Look& look)
{
    Look bare{.shape = look.shape,
              .fillStyle = look.fillStyle,
              .strokeWidth = look.strokeWidth,
              .pattern = look.pattern,
              .gradientAngle = look.gradientAngle,
              .blend = look.blend};
    if (look.glow.isDrawn()) {
        bare.glow = {.size = look.glow.size,
                     .offset = {1, 0}}; // Any offset, so that one of size 0 still counts.
        std::tie(bare.fill.alpha, bare.edgeFill.alpha, bare.stroke.alpha) = std::tuple_cat(alphasOf(look));
    }
    if (auto* image = bare.as<shape::Image>()) {
        image->tint = {};
        image->frame.reset();
    }
    return bare;
}

std::optional<double> scaleBetween(const Look& own, const Look& other)
{
    if (own.fillStyle != other.fillStyle || own.gradientAngle != other.gradientAngle
        || own.blend != other.blend || own.glow.isDrawn() != other.glow.isDrawn()
        || (own.glow.isDrawn() && alphasOf(own) != alphasOf(other)))
        return std::nullopt;
    if (const auto* image = own.as<shape::Image>()) {
        const auto cutOf = [](const shape::Image& of) {
            return std::tie(of.source, of.frames, of.columns, of.pixelArt, of.silhouette);
        };
        return cutOf(*image) == cutOf(*other.as<shape::Image>()) && own.glow.size == other.glow.size
                   ? std::optional(1.0)
                   : std::nullopt;
    }
    ScaleFinder finder;
    std::visit([&]<class Type>(const Type& typed) { finder.compareShapes(typed, *other.as<Type>()); },
               own.shape);
    finder.compare(own.strokeWidth, other.strokeWidth, true);
    finder.compare(own.glow.size, other.glow.size, true);
    if (const StrokePattern &a = own.pattern, &b = other.pattern; own.strokeWidth > 0) {
        for (const auto length : {&StrokePattern::dash, &StrokePattern::dashOffset})
            finder.compare(a.*length, b.*length, true);
        finder.compare(a.gapLength(), b.gapLength(), true);
        finder.compare(a.drawnFrom(), b.drawnFrom(), false);
        finder.compare(a.drawn(), b.drawn(), false);
    }
    return finder.scale();
}

} // namespace epicycle
