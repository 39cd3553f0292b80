#include "support/random_project.h"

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

    Project project()
    {
        Project project{randomised(Settings{}), {}};
        project.settings.stage = randomised(Stage{});
        for (int i = m_random.bounded(3); i > 0; --i)
            project.settings.markers.push_back(randomised(Marker{}));
        for (int i = m_random.bounded(2, 9); i > 0; --i)
            project.add(node());
        std::shuffle(project.nodes.begin(), project.nodes.end(), m_random);
        if (chance())
            project.settings.srb2 = {"Boss_1", m_random.bounded(1, 4096), chance()};
        return project;
    }

    Project animation()
    {
        Project project{{.loop = m_random.bounded(3) == 0}, {}};
        for (int i = m_random.bounded(2, 6); i > 0; --i)
            project.add(animatedNode());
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

    Node node()
    {
        Node node = randomised(Node{});
        node.id = text() + std::to_string(m_ids.size());
        node.copies = m_hasRing ? 1 : std::min(node.copies, 3); // Two rings might cross.
        m_hasRing = m_hasRing || node.copies > 1;
        node.look = randomised(anyOf(Look::prototypes()));
        node.trail = randomised(Trail{});
        node.link = randomised(Link{});
        for (int i = m_random.bounded(4); i > 0; --i)
            node.actions.push_back(randomised(anyOf(Action::prototypes())));
        m_ids.push_back(node.id);
        return node;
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
        double start = 0;
        for (int i = m_random.bounded(4); i > 0; --i) {
            Action action = randomised(anyOf(Action::prototypes()));
            if (action.type().circles() && !action.pivot())
                m_ids.empty() ? void(action.effect = MoveBy{}) : action.setPivot(anyOf(m_ids));
            if (auto* resize = action.as<ScaleTo>())
                *resize = {Vec2{1, 1} * (0.5 + m_random.bounded(1.0))};
            if (auto* orbit = action.as<Orbit>())
                orbit->farScale = 0.5 + orbit->farScale / 6;
            action.timing.start = m_random.bounded(3) == 0 ? 0.25 * m_random.bounded(10) : start;
            action.timing.duration = 0.25 * m_random.bounded(1, 5);
            action.timing.repeat = anyOf(std::to_array<double>({1, 1, 1, 1, 2, 3}));
            start = action.timing.end();
            node.actions.push_back(std::move(action));
        }
        m_ids.push_back(node.id);
        return node;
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
    Owner randomised(Owner owner)
    {
        for (const Property<Owner>& property : owner.properties()) {
            if (property.info.required || chance())
                property.set(owner, value(property.info, property.kind));
        }
        if (m_random.bounded(8) == 0)
            owner.unknown.push_back({"x-" + text(), R"({"a": [1, 2.5, null], "b": "c"})"});
        return owner;
    }

    QRandomGenerator m_random;
    std::vector<NodeId> m_ids;
    bool m_hasRing = false;
};

} // namespace

Project randomProject(unsigned seed)
{
    return Generator(seed).project();
}

Project randomAnimation(unsigned seed)
{
    return Generator(seed).animation();
}

Value randomValue(const PropertyInfo& info, Kind kind, std::vector<NodeId> ids, unsigned seed)
{
    return Generator(seed, std::move(ids)).value(info, kind);
}

} // namespace epicycle::testing
