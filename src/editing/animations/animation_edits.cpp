#include "editing/animations/animation_edits.h"

#include "editing/keys/carried_keys.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace epicycle {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(AnimationEdits)
};

using Places = std::vector<std::optional<std::size_t>>;

/// Moves a node's actions to their animations' new places, and drops those that have none.
SharedNode renumbered(const SharedNode& shared, std::size_t openBefore, const Places& places,
                      std::size_t open)
{
    if (shared->actions.empty() && shared->stored.empty())
        return shared;
    auto node = std::make_shared<Node>(*shared);
    node->actions.clear();
    node->stored.clear();
    shared->forEachActionList(openBefore, [&](const std::vector<Action>& actions, std::size_t animation) {
        if (const auto place = places[animation]; place == open)
            node->actions = actions;
        else if (place)
            node->store(*place, actions);
    });
    std::erase_if(node->vary,
                  [&node](const Vary& vary) { return !findVariableInAnyAnimation(*node, vary.property); });
    return node;
}

/// The draft's project with this list of animations, in which those that it had are known by their serials.
Project withList(Draft& draft, std::vector<Animation> animations, std::size_t open)
{
    if (animations.size() > limits::animations)
        throw Refusal(Messages::tr("A project can have at most %1 animations.").arg(limits::animations));
    Project project = draft.settle()->project();
    Places places;
    for (const Animation& old : project.settings.animations) {
        const auto found = std::ranges::find(animations, old.serial, &Animation::serial);
        places.push_back(found == animations.end() ? std::nullopt
                                                   : std::optional<std::size_t>(found - animations.begin()));
    }
    for (SharedNode& node : project.nodes)
        node = renumbered(node, project.settings.openAnimation, places, open);
    project.settings.animations = std::move(animations);
    project.settings.openAnimation = open;
    draft.selection() = {draft.selection().nodes};
    return project;
}

int newSerial()
{
    static int last = limits::animations; // Past those of any file, and never given again, as after an undo.
    return ++last;
}

/// It gets a serial of its own, and a number after its name if that is taken.
void insert(std::vector<Animation>& animations, std::size_t place, Animation added)
{
    added.serial = newSerial();
    const std::string stem = toQt(added.name).remove(QRegularExpression(" \\d+$")).toStdString();
    for (int number = 2; std::ranges::count(animations, added.name, &Animation::name) > 0; ++number)
        added.name = stem + ' ' + std::to_string(number);
    animations.insert(animations.begin() + static_cast<std::ptrdiff_t>(place), std::move(added));
}

Project withNewAnimation(Draft& draft, Animation added)
{
    std::vector<Animation> animations = draft.settings().animations;
    const std::size_t place = draft.settings().openAnimation + 1;
    insert(animations, place, std::move(added));
    return withList(draft, std::move(animations), place);
}

} // namespace

void addAnimation(Draft& draft)
{
    if (std::ranges::any_of(draft.scene().project().nodes,
                            [](const SharedNode& node) { return node->copies > 1; }))
        draft.notice() = Messages::tr("It takes an action to spread a ring, so here its copies lie on one "
                                      "another. Choose a pattern on its Copies tab, such as Still ring.");
    draft.replace(withNewAnimation(draft, {.name = Messages::tr("animation").toStdString(),
                                           .duration = draft.animation().duration,
                                           .loop = true}));
}

void duplicateAnimation(Draft& draft)
{
    const SharedScene before = draft.settle();
    Project project = withNewAnimation(draft, draft.animation());
    for (NodeIndex index = 0; index < std::ssize(project.nodes); ++index) {
        if (before->node(index).actions.empty())
            continue;
        auto node = std::make_shared<Node>(*project.nodes[index]);
        node->actions = before->node(index).actions;
        renewMadeUpIds(*node);
        project.nodes[index] = std::move(node);
    }
    draft.replace(std::move(project));
}

void loopFrom(Draft& draft, double time)
{
    const double fps = draft.settings().fps;
    Animation& animation = draft.animation();
    const double lastFrame = static_cast<double>(framesBefore(animation.duration, fps) - 1) / fps;
    animation.loop = true;
    animation.loopFrom = std::max(0.0, std::min(time, lastFrame));
}

void moveAnimation(Draft& draft, std::size_t place)
{
    std::vector<Animation> animations = draft.settings().animations;
    place = std::min(place, animations.size() - 1);
    animations.erase(animations.begin() + static_cast<std::ptrdiff_t>(draft.settings().openAnimation));
    animations.insert(animations.begin() + static_cast<std::ptrdiff_t>(place), draft.animation());
    draft.replace(withList(draft, std::move(animations), place));
}

void deleteAnimation(Draft& draft)
{
    if (!draft.settings().hasSeveralAnimations())
        throw Refusal(Messages::tr("A project keeps at least one animation."));
    std::vector<Animation> animations = draft.settings().animations;
    const std::size_t open = draft.settings().openAnimation;
    animations.erase(animations.begin() + static_cast<std::ptrdiff_t>(open));
    const std::size_t next = std::min(open, animations.size() - 1);
    draft.replace(withList(draft, std::move(animations), next));
}

void recogniseAnimations(Project& reloaded, const Settings& before)
{
    for (std::size_t index = 0; index < reloaded.settings.animations.size(); ++index) {
        Animation& animation = reloaded.settings.animations[index];
        const auto old = std::ranges::find(before.animations, animation.name, &Animation::name);
        animation.serial = old == before.animations.end() ? newSerial() : old->serial;
        if (animation.name == before.animation().name)
            reloaded.openAnimation(index);
    }
}

std::vector<SharedNode> withAnimationsMatched(Draft& draft, const Project& source, bool isOwn)
{
    const Settings& theirs = source.settings;
    std::vector<bool> isUsed(theirs.animations.size());
    for (const SharedNode& node : source.nodes)
        node->forEachActionList(theirs.openAnimation,
                                [&isUsed](const std::vector<Action>& actions, std::size_t animation) {
                                    isUsed[animation] = isUsed[animation] || !actions.empty();
                                });

    std::vector<Animation> animations = draft.settings().animations;
    const bool isBlank = !draft.settings().listsAnimations() && draft.animation().markers.empty()
                         && std::ranges::all_of(draft.scene().project().nodes,
                                                [](const SharedNode& node) { return node->actions.empty(); });
    if (isBlank && !isOwn && theirs.hasSeveralAnimations() && std::ranges::count(isUsed, true) > 0)
        animations.clear();
    Places places;
    QStringList added;
    for (const Animation& animation : theirs.animations) {
        const auto found = std::ranges::find_if(animations, [&](const Animation& own) {
            return isOwn ? own.serial == animation.serial : own.name == animation.name;
        });
        std::optional<std::size_t> place;
        if (!isOwn && !theirs.hasSeveralAnimations()) {
            place = draft.settings().openAnimation;
        } else if (found != animations.end()) {
            place = found - animations.begin();
        } else if (!isOwn && isUsed[places.size()]) {
            place = animations.size();
            insert(animations, animations.size(), animation);
            added << toQt(animation.name);
        }
        places.push_back(place);
    }
    if (!added.isEmpty()) {
        draft.replace(withList(draft, std::move(animations), draft.settings().openAnimation));
        draft.notice() =
            Messages::tr("What was pasted has brought its animations: %1.").arg(added.join(", "));
    }
    std::vector<SharedNode> nodes;
    nodes.reserve(source.nodes.size());
    for (const SharedNode& node : source.nodes)
        nodes.push_back(renumbered(node, theirs.openAnimation, places, draft.settings().openAnimation));
    return nodes;
}

} // namespace epicycle
