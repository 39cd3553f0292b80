// The action that plays an animation's keyframes on the children of the node that runs it.
#ifndef EPICYCLE_COCOS_PLAYER_2
#define EPICYCLE_COCOS_PLAYER_2

#include <functional>
#include <string>
#include <typeinfo>
#include <unordered_set>
#include <vector>

namespace epicycle {
namespace cocos {
namespace v2 {

/// A value at a time in seconds. It goes straight on to the next, or holds until it, or eases by
/// cubic-bezier(1/3, y1, 2/3, y2).
struct Key {
    enum Curve { Straight, Hold, Eased };

    constexpr Key(double at, double to, Curve by = Straight)
        : time(at)
        , value(to)
        , curve(by)
        , y1(0)
        , y2(1)
    {
    }
    constexpr Key(double at, double to, double first, double second)
        : time(at)
        , value(to)
        , curve(Eased)
        , y1(first)
        , y2(second)
    {
    }

    double time;
    double value;
    Curve curve;
    double y1, y2;
};

/// Nothing, a constant, or keyframes that outlive it.
class Track {
public:
    Track() = default;
    Track(double constant)
        : _constant(constant)
        , _isSet(true)
    {
    }
    template <std::size_t count>
    Track(const Key (&keys)[count])
        : _begin(keys)
        , _end(keys + count)
        , _isSet(true)
    {
    }

    explicit operator bool() const { return _isSet; }

    double at(double time) const
    {
        if (!_begin)
            return _constant;
        const Key* next =
            std::upper_bound(_begin + 1, _end, time, [](double t, const Key& key) { return t < key.time; });
        const Key& key = next[-1];
        if (next == _end || key.curve == Key::Hold || time <= key.time)
            return key.value;
        const double u = (time - key.time) / (next->time - key.time);
        return key.value
               + (next->value - key.value)
                     * (key.curve == Key::Eased ? detail::bezier(key.y1, key.y2, u) : u);
    }

private:
    const Key* _begin = nullptr;
    const Key* _end = nullptr;
    double _constant = 0;
    bool _isSet = false;
};

/// One node. Its position is (x, y) plus an arm of `radius` at `angle`, from its parent's anchor point. Any
/// other property that has no track is left as the game set it.
class Part {
public:
    explicit Part(std::string name)
        : _name(std::move(name))
    {
    }

    /// These two take the index of an earlier part. The copy is made if the game has no node of this name.
    Part& parent(int index) { return set(_parent, index); }
    Part& copyOf(int index) { return set(_copyOf, index); }

    /// A bare pivot, which the game need not have.
    Part& optional() { return set(_isOptional, true); }

    Part& x(Track track) { return set(_x, track); }
    Part& y(Track track) { return set(_y, track); }
    Part& radius(Track track) { return set(_radius, track); }
    Part& angle(Track track) { return set(_angle, track); }
    Part& rotation(Track track) { return set(_rotation, track); }
    Part& scaleX(Track track) { return set(_scaleX, track); }
    Part& scaleY(Track track) { return set(_scaleY, track); }
    Part& opacity(Track track) { return set(_opacity, track); } ///< From 0 to 1.
    Part& zOrder(Track track) { return set(_zOrder, track); }

    /// The tint, from 0 to 1. Give all three or none.
    Part& red(Track track) { return set(_red, track); }
    Part& green(Track track) { return set(_green, track); }
    Part& blue(Track track) { return set(_blue, track); }

private:
    friend class Animation;

    template <class Value>
    Part& set(Value& member, Value value)
    {
        member = value;
        return *this;
    }

    static unsigned char byteOf(const Track& track, double time)
    {
        return static_cast<unsigned char>(std::lround(255 * detail::clamped(track.at(time), 0, 1)));
    }

    void pose(engine::Node& node, double time) const
    {
        const double length = _radius.at(time);
        const double radians = _angle.at(time) * detail::radiansPerDegree;
        engine::Vec2 origin = node.getParent()->getAnchorPointInPoints();
        if (node.isIgnoreAnchorPointForPosition())
            origin -= node.getAnchorPointInPoints();
        node.setPosition(static_cast<float>(origin.x + _x.at(time) + length * std::cos(radians)),
                         static_cast<float>(origin.y + _y.at(time) - length * std::sin(radians)));
        if (_rotation)
            node.setRotation(static_cast<float>(_rotation.at(time)));
        if (_scaleX)
            node.setScaleX(static_cast<float>(_scaleX.at(time)));
        if (_scaleY)
            node.setScaleY(static_cast<float>(_scaleY.at(time)));
        if (_opacity)
            node.setOpacity(byteOf(_opacity, time));
        if (_red)
            node.setColor(engine::Color3B(byteOf(_red, time), byteOf(_green, time), byteOf(_blue, time)));
        if (_zOrder && node.getLocalZOrder() != static_cast<int>(_zOrder.at(time)))
            node.setLocalZOrder(static_cast<int>(_zOrder.at(time)));
    }

    std::string _name;
    int _parent = -1;
    int _copyOf = -1;
    bool _isOptional = false;
    Track _x, _y, _radius, _angle, _rotation, _scaleX, _scaleY, _opacity, _zOrder, _red, _green, _blue;
};

/// Copies a sprite or a plain node, with its children. Null if it is, or holds, any other kind of node.
inline engine::Node* copyNode(engine::Node* original)
{
    engine::Node* copy = nullptr;
    if (typeid(*original) == typeid(engine::Sprite)) {
        const auto* sprite = static_cast<engine::Sprite*>(original);
        engine::Sprite* spriteCopy = engine::Sprite::createWithSpriteFrame(sprite->getSpriteFrame());
        spriteCopy->setFlippedX(sprite->isFlippedX());
        spriteCopy->setFlippedY(sprite->isFlippedY());
        spriteCopy->setBlendFunc(sprite->getBlendFunc());
        copy = spriteCopy;
    } else if (typeid(*original) == typeid(engine::Node)) {
        copy = engine::Node::create();
    } else {
        return nullptr;
    }
    copy->setName(original->getName());
    copy->setContentSize(original->getContentSize());
    copy->setAnchorPoint(original->getAnchorPoint());
    copy->setPosition(original->getPosition());
    copy->setRotation(original->getRotationSkewX());
    copy->setScale(original->getScaleX(), original->getScaleY());
    copy->setColor(original->getColor());
    copy->setOpacity(original->getOpacity());
    copy->setCascadeOpacityEnabled(original->isCascadeOpacityEnabled());
    copy->setVisible(original->isVisible());
    for (engine::Node* child : original->getChildren()) {
        engine::Node* childCopy = copyNode(child);
        if (!childCopy)
            return nullptr;
        copy->addChild(childCopy, child->getLocalZOrder());
    }
    return copy;
}

struct Event {
    double time;
    std::string name;
};

struct Timeline {
    double loopFrom; ///< Where it goes back to when it repeats.
    std::vector<Event> events; ///< In order of time.
};

class Animation : public detail::SteadyAction {
public:
    struct Data {
        std::string name;
        double duration;
        std::vector<Part> parts;
    };

    /// Returns an autoreleased copy of a node, or null.
    using Copier = std::function<engine::Node*(engine::Node*)>;

    /// The data must outlive the action.
    static Animation* create(const Data& data, Copier copier)
    {
        return detail::autoreleased(new Animation(data, std::move(copier)));
    }

    /// The paths of the nodes that it did not find when it started, such as "Boss/Eye".
    const std::vector<std::string>& getMissingNames() const { return _missing; }

    /// The callback gets the name of each event, once a pass, after the nodes have moved. Null ends the calls
    /// at once, even from within one. Returns this action.
    Animation* onEvent(std::function<void(const std::string&)> callback)
    {
        _onEvent = std::move(callback);
        return this;
    }

    Animation* clone() const override { return relative(_isReversed); }
    Animation* reverse() const override { return relative(!_isReversed); }

    void startWithTarget(engine::Node* target) override
    {
        // A container that restarts it at its end, without a stop, is going round again.
        _isRepeat = _target == target && _elapsed >= _duration;
        _owed = _isRepeat ? std::max(0.0, _clock - _duration) : 0;
        _eventsPassed = 0;
        ActionInterval::startWithTarget(target);
        const std::vector<std::string> reported = _missing;
        findNodes(target);
        if (_missing == reported)
            return;
        for (const std::string& path : _missing) {
#ifdef AXLOGW
            AXLOGW("{} cannot find: {}", _data.name, path);
#else
            engine::log("%s cannot find: %s", _data.name.c_str(), path.c_str());
#endif
        }
    }

    void step(float dt) override
    {
        if (_firstTick && _isRepeat) {
            goRound();
            dt = 0;
        } else if (_isRepeat) {
            // RepeatForever follows a restart with the time that it owes, but less whole passes, intro and
            // all.
            _isRepeat = false;
            dt = 0;
        }
        SteadyAction::step(dt);
    }

    void update(float fraction) override
    {
        const double time = _data.duration * (_isReversed ? 1 - fraction : fraction);
        for (std::size_t i = 0; i < _nodes.size(); ++i) {
            if (_nodes[i].get() && _nodes[i]->getParent())
                _data.parts[i].pose(*_nodes[i], time);
        }
        passEventsUpTo(_data.duration * (fraction < 1 ? fraction : 2));
        std::vector<const Event*> due;
        due.swap(_due);
        for (const Event* event : due) {
            if (const auto callback = _onEvent) // A copy, which the call cannot take away.
                callback(event->name);
        }
    }

private:
    friend Animation* withTimeline(Animation* action, const Timeline& timeline);

    /// Begins the next pass after the intro, and passes any others that a long step has covered.
    void goRound()
    {
        const double from = _timeline && !_isReversed ? _timeline->loopFrom : 0;
        const double intro = _duration * from / _data.duration;
        _firstTick = false;
        for (_clock = intro + _owed;; _clock -= _duration - intro) {
            _eventsPassed = 0;
            while (from > 0 && _eventsPassed < _timeline->events.size()
                   && _timeline->events[_eventsPassed].time < from)
                ++_eventsPassed;
            if (_clock < _duration || intro >= _duration)
                return;
            passEventsUpTo(2 * _data.duration);
        }
    }

    /// Takes seconds of the animation, from whichever end it began at.
    void passEventsUpTo(double played)
    {
        for (const std::size_t count = _timeline ? _timeline->events.size() : 0; _eventsPassed < count;) {
            const Event& event = _timeline->events[_isReversed ? count - 1 - _eventsPassed : _eventsPassed];
            if ((_isReversed ? _data.duration - event.time : event.time) > played)
                return;
            ++_eventsPassed;
            _due.push_back(&event);
        }
    }

    Animation(const Data& data, Copier copier)
        : _data(data)
        , _copier(std::move(copier))
    {
        initWithDuration(static_cast<float>(data.duration));
    }

    Animation* relative(bool isReversed) const
    {
        Animation* action = create(_data, _copier);
        action->_isReversed = isReversed;
        action->_timeline = _timeline;
        action->_onEvent = _onEvent;
        action->setDuration(_duration);
        return action;
    }

    std::string pathOf(const Part& part) const
    {
        return part._parent < 0 ? part._name : pathOf(_data.parts[part._parent]) + '/' + part._name;
    }

    bool fades(const Part& part) const
    {
        return part._opacity || (part._parent >= 0 && fades(_data.parts[part._parent]));
    }

    void findNodes(engine::Node* stage)
    {
        // The engine sorts children by z order, so a second search could swap namesakes. They keep their
        // parts.
        std::vector<engine::RefPtr<engine::Node>> before(_data.parts.size());
        before.swap(_nodes);
        _missing.clear();
        std::unordered_set<engine::Node*> taken;
        for (std::size_t i = 0; i < _nodes.size(); ++i) {
            const Part& part = _data.parts[i];
            engine::Node* parent = part._parent < 0 ? stage : _nodes[part._parent].get();
            if (!parent)
                continue;
            const auto matches = [&](engine::Node* child) {
                return child && child->getParent() == parent && child->getName() == part._name
                       && !taken.count(child);
            };
            engine::Node* node = i < before.size() && matches(before[i].get()) ? before[i].get() : nullptr;
            for (auto child = parent->getChildren().begin(); !node && child != parent->getChildren().end();
                 ++child)
                node = matches(*child) ? *child : nullptr;
            engine::Node* original = part._copyOf < 0 ? nullptr : _nodes[part._copyOf].get();
            if (!node && original) {
                node = _copier(original);
                if (node)
                    parent->addChild(node, original->getLocalZOrder(), part._name);
            }
            if (node) {
                _nodes[i] = node;
                taken.insert(node);
                if (fades(part))
                    node->setCascadeOpacityEnabled(true);
            } else if (!part._isOptional && (original || part._copyOf < 0)) {
                _missing.push_back(pathOf(part));
            }
        }
    }

    const Data& _data;
    Copier _copier;
    bool _isReversed = false;
    std::vector<engine::RefPtr<engine::Node>> _nodes;
    std::vector<std::string> _missing;
    const Timeline* _timeline = nullptr;
    std::function<void(const std::string&)> _onEvent;
    std::size_t _eventsPassed = 0;
    std::vector<const Event*> _due; ///< Passed, and waiting for the nodes to move.
    bool _isRepeat = false;
    double _owed = 0; ///< How far past its end the last pass went.
};

/// The timeline must outlive the action.
inline Animation* withTimeline(Animation* action, const Timeline& timeline)
{
    action->_timeline = &timeline;
    return action;
}

/// For the player of an older export, which has no events to ask for.
template <class OlderAnimation>
OlderAnimation* withTimeline(OlderAnimation* action, const Timeline& /*timeline*/)
{
    return action;
}

} // namespace v2

// A game may include exports from several versions. The first to be included gives these names their meaning.
#ifndef EPICYCLE_COCOS_PLAYER_1
#define EPICYCLE_COCOS_PLAYER_1
using v2::Animation;
using v2::copyNode;
using v2::Key;
using v2::Part;
using v2::Track;
#endif

} // namespace cocos
} // namespace epicycle

#endif
