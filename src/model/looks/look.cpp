#include "model/looks/look.h"

#include "model/properties/describer.h"

namespace epicycle {
namespace {

template <class Type>
void describeLook(Describer<Look>& fields)
{
    auto outline = fields.part([](auto& look) -> auto& { return std::get<Type>(look.shape); });
    Type::describe(outline);
    if (!Type::type.painted)
        return;

    fields.add(&Look::fill, {.key = "fill", .label = "Fill"});
    fields.add(&Look::fillStyle, {.key = "fillStyle", .label = "Fill style", .choices = Look::fillStyles});
    fields.add(&Look::edgeFill, {.key = "edgeFill", .label = "Edge", .help = "Transparent makes a glow."},
               [](const Look& look) { return look.fillStyle == Look::FillStyle::Radial; });
    fields.add(
        &Look::strokeWidth,
        {.key = "strokeWidth", .label = "Stroke width", .unit = Unit::Pixels, .range = range::notNegative});
    fields.add(&Look::stroke, {.key = "stroke", .label = "Stroke"},
               [](const Look& look) { return look.strokeWidth > 0; });
}

} // namespace

const shape::Type& Look::type() const
{
    return std::visit([]<class Type>(const Type&) -> const shape::Type& { return Type::type; }, shape);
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
