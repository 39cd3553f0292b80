#include "model/srb2/srb2_add_on.h"

#include "model/properties/describer.h"
#include "model/text.h"

namespace epicycle {
namespace {

std::optional<std::string> prefixError(std::string_view prefix)
{
    const auto isLetter = [](char c) { return lowerCase(c) >= 'a' && lowerCase(c) <= 'z'; };
    const auto isAllowed = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '_'; };
    if (prefix.empty()
        || (prefix.size() <= Srb2AddOn::longestPrefix && isLetter(prefix.front())
            && std::ranges::all_of(prefix, isAllowed)))
        return std::nullopt;
    return "must be up to " + countText(Srb2AddOn::longestPrefix)
           + " letters from A to Z, digits or underscores, beginning with a letter, not " + inQuotes(prefix);
}

} // namespace

const Properties<Srb2AddOn>& Srb2AddOn::properties()
{
    static const auto list = describe<Srb2AddOn>([](auto& fields) {
        fields.add(&Srb2AddOn::prefix, {.key = "prefix",
                                        .label = "Prefix",
                                        .help = "What the names of the add-on's object types begin with.",
                                        .textError = prefixError});
        fields.add(&Srb2AddOn::thing, {.key = "thing",
                                       .label = "Thing number",
                                       .range = {.min = 1, .max = 4095},
                                       .help = "Places the add-on in a map."});
        fields.add(&Srb2AddOn::harmless,
                   {.key = "harmless", .label = "Harmless", .help = "Spike balls do not hurt."});
    });
    return list;
}

} // namespace epicycle
