#include "model/srb2/srb2_add_on.h"

#include "model/properties/describer.h"
#include "model/text.h"

namespace epicycle {
namespace {

bool isLetter(char c)
{
    return lowerCase(c) >= 'a' && lowerCase(c) <= 'z';
}

bool isAllowed(char c)
{
    return isLetter(c) || (c >= '0' && c <= '9') || c == '_';
}

std::optional<std::string> riderError(std::string_view type)
{
    if (type.empty()
        || (type.size() > 3 && isSameWord(type.substr(0, 3), "MT_") && std::ranges::all_of(type, isAllowed)))
        return std::nullopt;
    return "must be an object type, such as MT_EGGMOBILE or MT_PLAYER, not " + inQuotes(type);
}

std::optional<std::string> prefixError(std::string_view prefix)
{
    if (prefix.empty()
        || (prefix.size() <= Srb2AddOn::longestPrefix && isLetter(prefix.front())
            && std::ranges::all_of(prefix, isAllowed)))
        return std::nullopt;
    return "must be up to " + countText(Srb2AddOn::longestPrefix)
           + " letters from A to Z, digits or underscores, beginning with a letter, not " + inQuotes(prefix);
}

} // namespace

std::optional<std::string> srb2SpriteError(std::string_view name)
{
    const bool hasFrame = name.size() == 5 && name.back() != '_';
    if (name.empty() || ((name.size() == 4 || hasFrame) && std::ranges::all_of(name, isAllowed)))
        return std::nullopt;
    return "must be a sprite's four letters or digits, such as SPIK, and may end in a frame's letter, not "
           + inQuotes(name);
}

const Properties<Srb2AddOn>& Srb2AddOn::properties()
{
    static const auto list = describe<Srb2AddOn>([](auto& fields) {
        fields.add(
            &Srb2AddOn::prefix,
            {.key = "prefix",
             .label = QT_TRANSLATE_NOOP("Model", "Prefix"),
             .help = QT_TRANSLATE_NOOP("Model", "What the names of the add-on's object types begin with."),
             .textError = prefixError});
        fields.add(&Srb2AddOn::thing, {.key = "thing",
                                       .label = QT_TRANSLATE_NOOP("Model", "Thing number"),
                                       .range = {.min = 1, .max = 4095},
                                       .help = QT_TRANSLATE_NOOP("Model", "Places the add-on in a map.")});
        fields.add(&Srb2AddOn::harmless, {.key = "harmless",
                                          .label = QT_TRANSLATE_NOOP("Model", "Harmless"),
                                          .help = QT_TRANSLATE_NOOP("Model", "Spike balls do not hurt.")});
        fields.add(&Srb2AddOn::plane,
                   {.key = "plane",
                    .label = QT_TRANSLATE_NOOP("Model", "Plane"),
                    .choices = planes,
                    .help = QT_TRANSLATE_NOOP("Model", "Upright suits maces and fire bars."),
                    .version = 2});
        fields.add(&Srb2AddOn::rider,
                   {.key = "rider",
                    .label = QT_TRANSLATE_NOOP("Model", "Rides on"),
                    .help = QT_TRANSLATE_NOOP("Model", "An object type that carries the animation."),
                    .textError = riderError,
                    .version = 2});
    });
    return list;
}

} // namespace epicycle
