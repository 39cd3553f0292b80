#include "model/node.h"

#include "model/properties/describer.h"
#include "model/srb2/srb2_add_on.h"

namespace epicycle {
namespace {

constexpr std::array<Choice, 3> trailStyles{{{"none", QT_TRANSLATE_NOOP("Model", "None")},
                                             {"fading", QT_TRANSLATE_NOOP("Model", "Fading")},
                                             {"whole", QT_TRANSLATE_NOOP("Model", "Whole path")}}};
constexpr std::array<Choice, 3> linkStyles{{{"none", QT_TRANSLATE_NOOP("Model", "None")},
                                            {"line", QT_TRANSLATE_NOOP("Model", "Line")},
                                            {"chain", QT_TRANSLATE_NOOP("Model", "Chain of beads")}}};

constexpr std::array<Choice, 3> routeStyles{{{"none", QT_TRANSLATE_NOOP("Model", "None")},
                                             {"solid", QT_TRANSLATE_NOOP("Model", "Solid")},
                                             {"dashed", QT_TRANSLATE_NOOP("Model", "Dashed")}}};

constexpr std::array<Choice, 3> hurtChoices{{{"ifSpiked", QT_TRANSLATE_NOOP("Model", "If it is spiked")},
                                             {"always", QT_TRANSLATE_NOOP("Model", "Always")},
                                             {"never", QT_TRANSLATE_NOOP("Model", "Never")}}};

} // namespace

const Properties<Trail>& Trail::properties()
{
    static const auto list = describe<Trail>([](auto& fields) {
        const auto isDrawn = [](const Trail& trail) { return trail.style != Style::None; };
        fields.add(&Trail::style,
                   {.key = "style", .label = QT_TRANSLATE_NOOP("Model", "Trail"), .choices = trailStyles});
        fields.add(&Trail::length,
                   {.key = "length",
                    .label = QT_TRANSLATE_NOOP("Model", "Trail length"),
                    .unit = Unit::Seconds,
                    .range = range::positiveTime},
                   [](const Trail& trail) { return trail.style == Style::Fading; });
        fields.add(&Trail::width,
                   {.key = "width",
                    .label = QT_TRANSLATE_NOOP("Model", "Trail width"),
                    .unit = Unit::Pixels,
                    .range = range::notNegative},
                   isDrawn);
        fields.add(&Trail::color, {.key = "color", .label = QT_TRANSLATE_NOOP("Model", "Trail colour")},
                   isDrawn);
        fields.add(&Trail::shrinks,
                   {.key = "shrinks",
                    .label = QT_TRANSLATE_NOOP("Model", "Trail shrinks"),
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Thinner on the far side of a tilted orbit, as the node is smaller there."),
                    .version = 2},
                   isDrawn);
    });
    return list;
}

const Properties<Link>& Link::properties()
{
    static const auto list = describe<Link>([](auto& fields) {
        const auto isDrawn = [](const Link& link) { return link.style != Style::None; };
        fields.add(
            &Link::style,
            {.key = "style", .label = QT_TRANSLATE_NOOP("Model", "Link to pivot"), .choices = linkStyles});
        fields.add(&Link::width,
                   {.key = "width",
                    .label = QT_TRANSLATE_NOOP("Model", "Link width"),
                    .unit = Unit::Pixels,
                    .range = range::notNegative},
                   isDrawn);
        fields.add(
            &Link::beads,
            {.key = "beads", .label = QT_TRANSLATE_NOOP("Model", "Beads"), .range = {.min = 1, .max = 200}},
            [](const Link& link) { return link.style == Style::Chain; });
        fields.add(&Link::color, {.key = "color", .label = QT_TRANSLATE_NOOP("Model", "Link colour")},
                   isDrawn);
        fields.add(&Link::image,
                   {.key = "image",
                    .label = QT_TRANSLATE_NOOP("Model", "Bead image"),
                    .kind = Kind::File,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "As wide as the link, turned along it, and tinted by its colour."),
                    .version = 2},
                   [](const Link& link) { return link.style == Style::Chain; });
    });
    return list;
}

const Properties<Route>& Route::properties()
{
    static const auto list = describe<Route>([](auto& fields) {
        const auto isDrawn = [](const Route& route) { return route.style != Style::None; };
        fields.add(&Route::style,
                   {.key = "style",
                    .label = QT_TRANSLATE_NOOP("Model", "Route"),
                    .choices = routeStyles,
                    .help = QT_TRANSLATE_NOOP("Model", "Draws the line that the node circles along."),
                    .version = 2});
        fields.add(&Route::width,
                   {.key = "width",
                    .label = QT_TRANSLATE_NOOP("Model", "Route width"),
                    .unit = Unit::Pixels,
                    .range = range::notNegative,
                    .version = 2},
                   isDrawn);
        fields.add(&Route::color,
                   {.key = "color", .label = QT_TRANSLATE_NOOP("Model", "Route colour"), .version = 2},
                   isDrawn);
    });
    return list;
}

int Node::add(Action action)
{
    action.serial = actions.empty() ? 0 : std::ranges::max_element(actions, {}, &Action::serial)->serial + 1;
    return actions.emplace_back(std::move(action)).serial;
}

const Action* Node::find(int serial) const
{
    const auto found = std::ranges::find(actions, serial, &Action::serial);
    return found == actions.end() ? nullptr : &*found;
}

void Node::store(std::size_t animation, std::vector<Action> list)
{
    auto place = std::ranges::lower_bound(stored, animation, {}, &StoredActions::animation);
    if (place != stored.end() && place->animation == animation)
        place = stored.erase(place);
    if (!list.empty())
        stored.insert(place, {animation, std::make_shared<const std::vector<Action>>(std::move(list))});
}

void Node::switchAnimation(std::size_t from, std::size_t to)
{
    store(from, std::exchange(actions, {}));
    if (const auto found = std::ranges::find(stored, to, &StoredActions::animation); found != stored.end()) {
        actions = *found->actions;
        stored.erase(found);
    }
}

void Node::editStored(std::size_t animation, const std::function<void(Node&)>& edit)
{
    constexpr std::size_t setAside = limits::animations + 1;
    switchAnimation(setAside, animation);
    edit(*this);
    switchAnimation(animation, setAside);
}

void Node::editStored(const std::function<void(Node&, std::size_t)>& edit)
{
    for (const StoredActions& other : std::vector(stored))
        editStored(other.animation, [&](Node& node) { edit(node, other.animation); });
}

const Properties<Node>& Node::properties()
{
    static const auto list = describe<Node>([](auto& fields) {
        fields.add(&Node::name, {.key = "name", .label = QT_TRANSLATE_NOOP("Model", "Name")});
        fields.add(&Node::parent,
                   {.key = "parent", .label = QT_TRANSLATE_NOOP("Model", "Parent"), .kind = Kind::Node});

        auto pose = fields.part([](auto& node) -> auto& { return node.rest; });
        pose.add(&Pose::position, {.key = "position",
                                   .label = QT_TRANSLATE_NOOP("Model", "Position"),
                                   .unit = Unit::Pixels,
                                   .help = QT_TRANSLATE_NOOP("Model", "Before any action; y is up.")});
        pose.add(&Pose::rotation, {.key = "rotation",
                                   .label = QT_TRANSLATE_NOOP("Model", "Rotation"),
                                   .unit = Unit::Degrees,
                                   .help = QT_TRANSLATE_NOOP("Model", "Clockwise.")});
        pose.add(&Pose::scale,
                 {.key = "scale", .label = QT_TRANSLATE_NOOP("Model", "Scale"), .unit = Unit::Ratio});
        pose.add(&Pose::opacity, {.key = "opacity",
                                  .label = QT_TRANSLATE_NOOP("Model", "Opacity"),
                                  .unit = Unit::Ratio,
                                  .keyedRange = range::fraction});

        const auto isRing = [](const Node& node) { return node.copies > 1; };
        fields.add(&Node::copies,
                   {.key = "copies",
                    .label = QT_TRANSLATE_NOOP("Model", "Ring copies"),
                    .unit = Unit::Times,
                    .range = {.min = 1, .max = limits::nodes},
                    .help = QT_TRANSLATE_NOOP("Model", "Spreads copies round the node's pivot.")});
        fields.add(&Node::arc,
                   {.key = "arc", .label = QT_TRANSLATE_NOOP("Model", "Ring arc"), .unit = Unit::Degrees},
                   isRing);
        fields.add(
            &Node::delay,
            {.key = "delay",
             .label = QT_TRANSLATE_NOOP("Model", "Ring delay"),
             .unit = Unit::Seconds,
             .range = range::time,
             .help = QT_TRANSLATE_NOOP("Model", "How much later each copy runs than the one before. "
                                                "Unlike a stagger, it wraps round a loop with no intro."),
             .isKeyable = false,
             .group = QT_TRANSLATE_NOOP("Model", "Delay")},
            isRing);
        constexpr std::string_view games = QT_TRANSLATE_NOOP("Model", "Height and SRB2");
        const auto isSeen = [](const Node& node) { return !node.look.as<shape::None>(); };
        fields.add(&Node::height,
                   {.key = "height",
                    .label = QT_TRANSLATE_NOOP("Model", "Height above"),
                    .unit = Unit::Pixels,
                    .help = QT_TRANSLATE_NOOP("Model",
                                              "Above the stage's plane, for games in three dimensions. What "
                                              "circles the node rises with it."),
                    .version = 2,
                    .group = games});
        fields.add(&Node::hurts,
                   {.key = "hurts",
                    .label = QT_TRANSLATE_NOOP("Model", "Hurts"),
                    .choices = hurtChoices,
                    .help = QT_TRANSLATE_NOOP("Model", "Whether it hurts the player in SRB2."),
                    .version = 2,
                    .group = games},
                   isSeen);
        fields.add(
            &Node::gameSprite,
            {.key = "gameSprite",
             .label = QT_TRANSLATE_NOOP("Model", "Game's sprite"),
             .help = QT_TRANSLATE_NOOP(
                 "Model", "One of SRB2's own in place of the look, such as SPIK, or BMCEA with a frame."),
             .textError = srb2SpriteError,
             .version = 2,
             .group = games},
            isSeen);
        fields.add(&Node::hidden, {.key = "hidden", .label = QT_TRANSLATE_NOOP("Model", "Hidden")});
        fields.add(&Node::locked,
                   {.key = "locked",
                    .label = QT_TRANSLATE_NOOP("Model", "Locked"),
                    .help = QT_TRANSLATE_NOOP("Model", "Clicks on the canvas pass through it.")});
    });
    return list;
}

} // namespace epicycle
