#include "support/random_project.h"
#include "editing/keys/key_clips.h"
#include "model/looks/shape_contours.h"

#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

class Generator {
public:
    explicit Generator(unsigned seed, std::vector<NodeId> ids = {})
        : m_random(seed)
        , m_ids(std::move(ids))
    {
    }

    Project project(int version)
    {
        m_version = version;
        Project project;
        randomise(project.settings, version);
        randomise(project.settings.animation(), 1);
        addUnknownKey(project.settings);
        project.settings.stage = randomised(Stage{});
        for (int i = m_random.bounded(3); i > 0; --i)
            project.settings.animation().markers.push_back(randomised(Marker{}));
        for (int i = m_random.bounded(2, 9); i > 0; --i)
            project.add(node());
        std::shuffle(project.nodes.begin(), project.nodes.end(), m_random);
        if (chance())
            project.settings.srb2 = {"Boss_1", m_random.bounded(1, 4096), chance()};
        return project;
    }

    Project animation(int version)
    {
        m_version = version;
        Project project;
        project.settings.animation().loop = m_random.bounded(3) == 0;
        for (int i = m_random.bounded(2, 6); i > 0; --i)
            project.add(animatedNode());
        return project;
    }

    /// Gives the nodes of `animation` other actions in two more.
    Project severalAnimations()
    {
        Project project = animation(2);
        project.settings.animations.push_back(
            {.name = "b", .duration = 3, .loop = true, .loopFrom = 0.5 * m_random.bounded(3), .serial = 1});
        project.settings.animations.push_back(
            {.name = text(), .duration = 2, .markers = {{1, text()}}, .serial = 2});
        m_ids.clear();
        m_paths.clear();
        for (SharedNode& shared : project.nodes) {
            Node node = *shared;
            for (const std::size_t index : {1, 2})
                node.editStored(index, [this](Node& other) { addGentleActions(other); });
            shared = std::make_shared<const Node>(remembered(std::move(node)));
        }
        return project;
    }

    Value value(const PropertyInfo& info, Kind kind)
    {
        const auto byte = [this] { return static_cast<std::uint8_t>(m_random.bounded(256)); };
        switch (kind) {
        case Kind::Flag:
            return chance();
        case Kind::Number:
            return number(info);
        case Kind::Integer:
            return std::round(number(info));
        case Kind::Repeat:
            return chance() ? endless : 1.0 + m_random.bounded(4);
        case Kind::Color:
            return Color{byte(), byte(), byte(), byte()};
        case Kind::Text:
            if (info.textError)
                return std::string(info.textError("SPIK") ? "" : "SPIK");
            return text();
        case Kind::File:
            return std::string("art/月 1.png");
        case Kind::Choice:
            return std::string(anyOf(info.choices).key);
        case Kind::Node:
            return m_ids.empty() ? NodeId() : anyOf(m_ids);
        case Kind::Ease:
            return ease();
        case Kind::Speed:
            return Speed::ofDegreesPerTic(chance() ? m_random.bounded(-20, 20) : m_random.bounded(20.0));
        case Kind::Pivot:
            if (!m_ids.empty() && chance())
                return anyOf(m_ids);
            break;
        case Kind::Keys:
            return Keys{{0, number(info)}};
        case Kind::Points:
            return Anchors{{{-80, 0}, {}, {0, number(info)}}, {{number(info), 40}}, {{90, -20}, {5, 30}, {}}};
        case Kind::Vector:
            break;
        }
        return Vec2{number(info), number(info)};
    }

private:
    bool chance() { return m_random.bounded(2) == 0; }
    template <class List>
    List::value_type anyOf(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    std::string text()
    {
        return anyOf(std::to_array<std::string>({"Moon", "<b>&\"月'", "a\\b\n\tc", "=1+1", " é,; ", "\x01"}));
    }

    /// Of a type that the version has.
    template <class Typed>
    Typed anyOfType()
    {
        const Typed& prototype =
            Typed::prototypes()[m_random.bounded(static_cast<int>(Typed::prototypes().size()))];
        return prototype.type().version <= m_version ? randomised(prototype) : anyOfType<Typed>();
    }

    /// Of any type but `animate`, which needs a node.
    Action anyAction()
    {
        auto action = anyOfType<Action>();
        if (action.type().isKeys() || (action.as<FollowPath>() && m_paths.empty()))
            return anyAction();
        if (action.as<FollowPath>())
            action.setPivot(anyOf(m_paths));
        return action;
    }

    /// `anyValue` takes the property, and whether the value is added to its own.
    void addVary(Node& node, const std::vector<Keyable>& targets, const auto& anyValue)
    {
        const Keyable target = anyOf(targets);
        Vary vary{claimAddress(node, target.address), static_cast<Vary::Form>(m_random.bounded(5))};
        if (!Vary::suits(vary.form, target.kind) || lacksValue(node, target))
            vary.form = Vary::Form::Values;
        for (int i = vary.form == Vary::Form::Values ? m_random.bounded(1, 4) : 1; i > 0; --i)
            vary.values.push_back(
                vary.form == Vary::Form::Hue
                    ? 200.0
                    : anyValue(target, vary.form == Vary::Form::Step || vary.form == Vary::Form::Random));
        vary.ease = vary.form == Vary::Form::To ? ease() : Ease{};
        vary.seed = vary.form == Vary::Form::Random ? m_random.bounded(9) : 0;
        node.vary.push_back(std::move(vary));
    }

    void addGentleVary(Node& node)
    {
        std::vector<Keyable> targets = keyablesOf(node, Use::Vary);
        std::erase_if(targets, [](const Keyable& target) { return isAppearance(target.address.part); });
        addVary(node, targets, [&](const Keyable& target, bool isAdded) {
            const Components centre = isAdded ? Components{} : componentsOf(baseValue(node, target));
            const double offset = m_random.bounded(
                target.info->unit == Unit::Pixels || target.info->unit == Unit::Degrees ? 30 : 0.1);
            return toValue(keyValueOf({centre[0] + offset, centre[1] + offset}, target.componentCount()));
        });
    }

    Node remembered(Node node)
    {
        m_ids.push_back(node.id);
        if (canBeFollowed(node.look.shape))
            m_paths.push_back(node.id);
        return node;
    }

    Keys keys(double duration, const auto& anyValue)
    {
        Keys keys;
        const int count = m_random.bounded(1, 5);
        for (int i = 0; i < count; ++i) {
            const Ease way =
                chance() ? ease()
                         : Ease::named(anyOf(std::array{"hold", "smooth", "linear"})).value_or(Ease{});
            keys.push_back({duration * i / std::max(1, count - 1), anyValue(), way});
        }
        return keys;
    }

    /// Keys on the pose or on an action, which stay near the value that it has.
    void addGentleKeys(Node& node)
    {
        std::vector<Keyable> targets = keyablesOf(node);
        std::erase_if(targets, [](const Keyable& target) {
            return target.address.part != Part::Node && target.address.part != Part::Action;
        });
        const Keyable target = anyOf(targets);
        const auto mode = chance() || target.isProgress() || lacksValue(node, target)
                              ? Animate::Mode::Set
                              : static_cast<Animate::Mode>(m_random.bounded(1, 3));
        const bool isSmall = mode == Animate::Mode::Multiply
                             || (target.info->unit != Unit::Pixels && target.info->unit != Unit::Degrees);
        Components centre = componentsOf(baseValue(node, target));
        if (mode != Animate::Mode::Set)
            centre.fill(mode == Animate::Mode::Add ? 0 : 1);
        const auto near = [&] {
            const auto offset = [&] { return m_random.bounded(isSmall ? 0.2 : 40); };
            return keyValueOf({centre[0] + offset(), centre[1] + offset()}, target.componentCount());
        };
        const Timing timing{.start = chance() ? 0 : 0.25 * m_random.bounded(8),
                            .duration = 0.5 * m_random.bounded(1, 5),
                            .repeat = anyOf(std::to_array<double>({1, 1, 2}))};
        Keys list = keys(timing.duration, near);
        if (target.isProgress())
            list.front().value = 0.0;
        node.add({Animate{claimAddress(node, target.address), std::move(list), mode}, timing});
    }

    Node node()
    {
        Node node = randomised(Node{});
        node.id = text() + std::to_string(m_ids.size());
        node.copies = m_hasRing ? 1 : std::min(node.copies, 3); // Two rings might cross.
        m_hasRing = m_hasRing || node.copies > 1;
        node.look = anyOfType<Look>();
        node.trail = randomised(Trail{});
        node.link = randomised(Link{});
        if (m_version > 1)
            node.route = randomised(Route{});
        for (int i = m_random.bounded(4); i > 0; --i)
            node.add(anyAction());
        for (int i = m_version > 1 ? m_random.bounded(5) : 0; i > 0; --i) {
            const Keyable target = anyOf(keyablesOf(node));
            Action clip = randomised(Action{Animate{}});
            Animate& animate = *clip.as<Animate>();
            animate.property = claimAddress(node, target.address);
            animate.keys = keys(clip.timing.duration,
                                [&] { return toKeyValue(value(*target.info, target.kind)).value_or(0.0); });
            if (target.kind == Kind::Color || lacksValue(node, target))
                animate.mode = Animate::Mode::Set;
            node.add(std::move(clip));
        }
        for (int i = m_version > 1 ? m_random.bounded(3) : 0; i > 0; --i)
            addVary(node, keyablesOf(node, Use::Vary), [this](const Keyable& target, bool /*isAdded*/) {
                return value(*target.info, target.kind);
            });
        return remembered(std::move(node));
    }

    void addGentleActions(Node& node)
    {
        double start = 0;
        for (int i = m_random.bounded(4); i > 0; --i) {
            Action action = anyAction();
            if (action.type().circles() && !action.pivot())
                m_ids.empty() ? void(action.effect = MoveBy{}) : action.setPivot(anyOf(m_ids));
            if (auto* resize = action.as<ScaleTo>())
                *resize = {Vec2{1, 1} * (0.5 + m_random.bounded(1.0))};
            if (auto* orbit = action.as<Orbit>())
                orbit->farScale = 0.5 + orbit->farScale / 6;
            action.timing.start = m_random.bounded(3) == 0 ? 0.25 * m_random.bounded(10) : start;
            action.timing.duration = 0.25 * m_random.bounded(1, 5);
            action.timing.repeat =
                action.type().canRepeat ? anyOf(std::to_array<double>({1, 1, 1, 1, 2, 3})) : 1;
            if (auto* follower = action.as<FollowPath>()) {
                follower->laps /= 200;
                follower->offset /= 3;
            }
            action.timing.wait = action.timing.wait > 2 ? 0.25 : 0;
            action.timing.stagger = action.timing.stagger > 2 ? 0.1 : 0;
            start = action.timing.end();
            node.add(std::move(action));
        }
        for (int i = m_version > 1 && chance() ? m_random.bounded(1, 4) : 0; i > 0; --i)
            addGentleKeys(node);
    }

    Node animatedNode()
    {
        Node node{.id = std::string(1, static_cast<char>('a' + m_ids.size()))};
        if (!m_ids.empty() && m_random.bounded(3) == 0)
            node.parent = anyOf(m_ids);
        node.rest = {
            .position = {m_random.bounded(400.0) - 200, m_random.bounded(400.0) - 200},
            .rotation = chance() ? 0 : m_random.bounded(720.0) - 360,
            .scale = anyOf(std::to_array<Vec2>(
                {{1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1.5, 1.5}, {0.5, 0.5}, {1, -1}, {1, 0.5}}))};
        if (!m_hasRing && m_random.bounded(3) == 0) {
            m_hasRing = true;
            node.copies = 3;
            node.arc = chance() ? 360 : 200;
            node.delay = m_random.bounded(4) == 0 ? 0.2 : 0;
        }
        addGentleActions(node);
        if (m_version > 1 && m_hasRing && chance())
            addGentleVary(node);
        if (m_version > 1 && chance())
            node.look.shape = chance() ? Shape(shape::Rectangle{200, 120, 30}) : shape::Circle{70};
        return remembered(std::move(node));
    }

    double number(const PropertyInfo& info)
    {
        const double reach = info.unit == Unit::Seconds || info.unit == Unit::Ratio ? 3 : 400;
        return std::lerp(std::max(info.range.min, -reach), std::min(info.range.max, reach),
                         0.01 + m_random.bounded(0.98));
    }

    Ease ease()
    {
        if (m_random.bounded(5) == 0)
            return {.family = Ease::Family::Bezier,
                    .bezier = {m_random.bounded(1.0), m_random.bounded(2.0), m_random.bounded(1.0),
                               -m_random.bounded(1.0)}};
        Ease named = Ease::named(anyOf(Ease::names())).value_or(Ease{});
        (chance() ? named.rate : named.period) = 0.1 + m_random.bounded(3.0);
        return named;
    }

    template <class Owner>
    void randomise(Owner& owner, int version)
    {
        for (const Property<Owner>& property : owner.properties()) {
            if (property.info.version <= version && (property.info.isShown || property.kind == Kind::Points)
                && (property.info.required || chance())) {
                if (const Value chosen = value(property.info, property.kind);
                    versionOf(property.info, chosen) <= version)
                    property.set(owner, chosen);
            }
        }
    }

    template <class Owner>
    void addUnknownKey(Owner& owner)
    {
        if (m_random.bounded(8) == 0)
            owner.unknown.push_back({"x-" + text(), R"({"a": [1, 2.5, null], "b": "c"})"});
    }

    template <class Owner>
    Owner randomised(Owner owner)
    {
        randomise(owner, m_version);
        addUnknownKey(owner);
        return owner;
    }

    QRandomGenerator m_random;
    std::vector<NodeId> m_ids;
    std::vector<NodeId> m_paths;
    bool m_hasRing = false;
    int m_version = 1;
};

} // namespace

Project randomProject(unsigned seed)
{
    return Generator(seed).project(static_cast<int>(1 + seed % 2));
}

Project randomAnimation(unsigned seed, bool hasKeys)
{
    return Generator(seed).animation(hasKeys ? 2 : 1);
}

Project randomAnimations(unsigned seed)
{
    return Generator(seed).severalAnimations();
}

Value randomValue(const PropertyInfo& info, Kind kind, std::vector<NodeId> ids, unsigned seed)
{
    return Generator(seed, std::move(ids)).value(info, kind);
}

} // namespace epicycle::testing
