#include "model/looks/look.h"

#include "model/properties/describer.h"

namespace epicycle {
namespace {

void describePaint(Describer<Look>& fields)
{
    fields.add(&Look::fill, {.key = "fill", .label = QT_TRANSLATE_NOOP("Model", "Fill")});
    fields.add(
        &Look::fillStyle,
        {.key = "fillStyle", .label = QT_TRANSLATE_NOOP("Model", "Fill style"), .choices = Look::fillStyles});
    fields.add(&Look::edgeFill,
               {.key = "edgeFill",
                .label = QT_TRANSLATE_NOOP("Model", "Edge"),
                .help = QT_TRANSLATE_NOOP("Model", "Where the gradient ends. Transparent fades it out.")},
               [](const Look& look) { return look.fillStyle != Look::FillStyle::Solid; });
    fields.add(&Look::gradientAngle,
               {.key = "gradientAngle",
                .label = QT_TRANSLATE_NOOP("Model", "Direction"),
                .unit = Unit::Degrees,
                .help = QT_TRANSLATE_NOOP("Model", "0 runs to the right, and 90 downwards."),
                .version = 2},
               [](const Look& look) { return look.fillStyle == Look::FillStyle::Linear; });
    fields.add(&Look::strokeWidth, {.key = "strokeWidth",
                                    .label = QT_TRANSLATE_NOOP("Model", "Stroke width"),
                                    .unit = Unit::Pixels,
                                    .range = range::notNegative});
    fields.add(&Look::stroke, {.key = "stroke", .label = QT_TRANSLATE_NOOP("Model", "Stroke")},
               [](const Look& look) { return look.strokeWidth > 0; });

    auto pattern = fields.part([](auto& look) -> auto& { return look.pattern; });
    const auto add = [&](auto member, PropertyInfo info) {
        info.version = 2;
        info.group = QT_TRANSLATE_NOOP("Model", "Dashes and trim");
        pattern.add(member, info);
        fields.mattersOnlyIf([](const Look& look) { return look.strokeWidth > 0; });
    };
    add(&StrokePattern::dash,
        {.key = "dash",
         .label = QT_TRANSLATE_NOOP("Model", "Dash"),
         .unit = Unit::Pixels,
         .range = range::notNegative,
         .help = QT_TRANSLATE_NOOP(
             "Model", "Without its round ends, so a very short one is a dot. 0 is a solid line.")});
    add(&StrokePattern::gap,
        {.key = "gap",
         .label = QT_TRANSLATE_NOOP("Model", "Gap"),
         .unit = Unit::Pixels,
         .range = range::notNegative,
         .help = QT_TRANSLATE_NOOP("Model", "Leave it empty for gaps as long as the dashes."),
         .follows = "dash"});
    add(&StrokePattern::dashOffset, {.key = "dashOffset",
                                     .label = QT_TRANSLATE_NOOP("Model", "Dash offset"),
                                     .unit = Unit::Pixels,
                                     .help = QT_TRANSLATE_NOOP("Model", "Key it to make the dashes march.")});
    add(&StrokePattern::trimStart,
        {.key = "trimStart",
         .label = QT_TRANSLATE_NOOP("Model", "Trim start"),
         .unit = Unit::Ratio,
         .range = range::fraction,
         .help = QT_TRANSLATE_NOOP("Model", "Where along the outline the stroke begins.")});
    add(&StrokePattern::trimEnd,
        {.key = "trimEnd",
         .label = QT_TRANSLATE_NOOP("Model", "Trim end"),
         .unit = Unit::Ratio,
         .range = range::fraction,
         .help = QT_TRANSLATE_NOOP("Model", "Key it from 0 to draw the stroke on.")});
    add(&StrokePattern::trimOffset,
        {.key = "trimOffset",
         .label = QT_TRANSLATE_NOOP("Model", "Trim offset"),
         .unit = Unit::Ratio,
         .help = QT_TRANSLATE_NOOP("Model", "Slides the trimmed stroke round the outline.")});
}

void describeEffects(Describer<Look>& fields)
{
    constexpr std::string_view group = QT_TRANSLATE_NOOP("Model", "Glow, shadow and blend");
    auto glow = fields.part([](auto& look) -> auto& { return look.glow; });
    glow.add(&Glow::size, {.key = "glowSize",
                           .label = QT_TRANSLATE_NOOP("Model", "Glow size"),
                           .unit = Unit::Pixels,
                           .range = range::notNegative,
                           .help = QT_TRANSLATE_NOOP("Model", "How far the glow or shadow is blurred."),
                           .version = 2,
                           .group = group});
    glow.add(&Glow::color,
             {.key = "glowColor",
              .label = QT_TRANSLATE_NOOP("Model", "Glow colour"),
              .help = QT_TRANSLATE_NOOP("Model", "A dark one, with an offset, makes a shadow."),
              .version = 2,
              .group = group},
             [](const Glow& own) { return own.isDrawn(); });
    glow.add(&Glow::offset, {.key = "glowOffset",
                             .label = QT_TRANSLATE_NOOP("Model", "Glow offset"),
                             .unit = Unit::Pixels,
                             .help = QT_TRANSLATE_NOOP("Model", "It turns with the node."),
                             .version = 2,
                             .group = group});
    fields.add(&Look::blend,
               {.key = "blend",
                .label = QT_TRANSLATE_NOOP("Model", "Blend"),
                .choices = Look::blends,
                .help = QT_TRANSLATE_NOOP("Model", "Add and Screen lighten what is behind, as light does."),
                .version = 2,
                .group = group});
}

template <class Type>
void describeLook(Describer<Look>& fields)
{
    auto outline = fields.part([](auto& look) -> auto& { return std::get<Type>(look.shape); });
    Type::describe(outline);
    if (Type::type.painted)
        describePaint(fields);
    if (!std::is_same_v<Type, shape::None>)
        describeEffects(fields);
}

} // namespace

const shape::Type& Look::type() const
{
    return std::visit([]<class Type>(const Type&) -> const shape::Type& { return Type::type; }, shape);
}

bool Look::isBlank() const
{
    if (const auto* image = as<shape::Image>())
        return image->tint.alpha == 0;
    if (!type().painted || (strokeWidth > 0 && stroke.alpha > 0 && pattern.drawn() > 0))
        return false;
    const auto isZero = [this](std::string_view key) {
        const auto* property = findProperty(properties(), key);
        return property && property->get(*this) == Value(0.0);
    };
    const auto* arc = as<shape::Arc>();
    return (fill.alpha == 0 && (fillStyle == FillStyle::Solid || edgeFill.alpha == 0))
           || (arc ? arc->thickness == 0 || (arc->sweep == 0 && !arc->roundCaps)
                   : std::ranges::any_of(std::array{"radius", "width", "height", "size"}, isZero));
}

const Properties<Look>& Look::properties() const
{
    return std::visit(
        []<class Type>(const Type&) -> const Properties<Look>& {
            static const auto list = describe<Look>(describeLook<Type>, {.shape = Type{}});
            return list;
        },
        shape);
}

const std::vector<Look>& Look::prototypes()
{
    static const auto looks = oneOfEachType<Look>(std::type_identity<Shape>{});
    return looks;
}

} // namespace epicycle
