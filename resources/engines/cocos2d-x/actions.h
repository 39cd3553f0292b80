// Actions that cocos2d-x and Axmol lack. Angles are degrees, clockwise.
#ifndef EPICYCLE_COCOS_ACTIONS_1
#define EPICYCLE_COCOS_ACTIONS_1

#ifdef __has_include
#if __has_include("axmol/axmol.h") // Axmol 3
#include "axmol/axmol.h"
#define EPICYCLE_COCOS_IS_AXMOL
#elif __has_include("axmol.h")
#include "axmol.h"
#define EPICYCLE_COCOS_IS_AXMOL
#endif
#endif

#ifndef EPICYCLE_COCOS_IS_AXMOL
#include "cocos2d.h"
#endif

#include <algorithm>
#include <cmath>
#include <memory>
#include <unordered_map>

namespace epicycle {
namespace cocos {

#ifdef EPICYCLE_COCOS_IS_AXMOL
namespace engine = ::ax;
#else
namespace engine = ::cocos2d;
#endif

namespace detail {

constexpr double radiansPerDegree = 3.14159265358979323846 / 180;

template <class Action>
Action* autoreleased(Action* action)
{
    action->autorelease();
    return action;
}

inline double clamped(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

/// One coordinate of a cubic Bezier curve from 0 to 1.
inline double bezier(double first, double second, double s)
{
    return 3 * (1 - s) * s * ((1 - s) * first + s * second) + s * s * s;
}

/// Sums its time in a double. The engine's float would drift.
class SteadyAction : public engine::ActionInterval {
public:
    void step(float dt) override
    {
        _clock = _firstTick ? 0 : _clock + dt;
        _elapsed = static_cast<float>(_clock);
        ActionInterval::step(0);
    }

protected:
    double _clock = 0;
};

} // namespace detail

/// A point in the space of the acting node's parent, or a node to follow, which is retained.
class Pivot {
public:
    Pivot(const engine::Vec2& point)
        : _point(point)
    {
    }
    Pivot(engine::Node* node)
        : _node(node)
    {
    }

    engine::Vec2 locateFor(const engine::Node& target) const
    {
        if (!_node.get())
            return _point;
        const engine::Vec2 inWorld = _node->convertToWorldSpaceAR(engine::Vec2());
        return target.getParent() ? target.getParent()->convertToNodeSpace(inWorld) : inWorld;
    }

private:
    engine::Vec2 _point;
    engine::RefPtr<engine::Node> _node;
};

/// Swings a node round a pivot. A move that runs beside it is added to the swing.
class RotateAroundBy : public engine::ActionInterval {
public:
    /// An upright node keeps its own rotation.
    static RotateAroundBy* create(float duration, float angle, const Pivot& pivot, bool upright = false)
    {
        return detail::autoreleased(new RotateAroundBy(duration, angle, pivot, upright));
    }

    RotateAroundBy* clone() const override { return create(_duration, _angle, _pivot, _upright); }
    RotateAroundBy* reverse() const override { return create(_duration, -_angle, _pivot, _upright); }

    void startWithTarget(engine::Node* target) override
    {
        ActionInterval::startWithTarget(target);
        _previous = target->getPosition();
        _arm = _previous - _pivot.locateFor(*target);
        _shift = engine::Vec2();
        _startRotation = target->getRotationSkewX();
        _sweep = _angle;
    }

    void update(float fraction) override
    {
        if (!_target)
            return;
        const float swept = _sweep * fraction;
        const auto radians = static_cast<float>(-swept * detail::radiansPerDegree);
        _shift += _target->getPosition() - _previous;
        _previous = _pivot.locateFor(*_target) + _arm.rotate(engine::Vec2::forAngle(radians)) + _shift;
        _target->setPosition(_previous);
        if (!_upright)
            _target->setRotation(_startRotation + swept);
    }

protected:
    RotateAroundBy(float duration, float angle, const Pivot& pivot, bool upright)
        : _angle(angle)
        , _pivot(pivot)
        , _upright(upright)
    {
        initWithDuration(duration > 0 ? duration : 1e-6f);
    }

    float _angle;
    Pivot _pivot;
    bool _upright;
    float _startRotation = 0;
    float _sweep = 0;

private:
    engine::Vec2 _arm;
    engine::Vec2 _shift;
    engine::Vec2 _previous;
};

/// Swings the shorter way until the node's own rotation is the angle. Its reverse swings back again.
class RotateAroundTo : public RotateAroundBy {
public:
    static RotateAroundTo* create(float duration, float angle, const Pivot& pivot, bool upright = false)
    {
        return detail::autoreleased(new RotateAroundTo(duration, angle, pivot, upright));
    }

    RotateAroundTo* clone() const override { return relative(_goesBack); }
    RotateAroundTo* reverse() const override { return relative(!_goesBack); }

    void startWithTarget(engine::Node* target) override
    {
        RotateAroundBy::startWithTarget(target);
        if (_goesBack) {
            _sweep = -(*_sweeps)[target];
            return;
        }
        const float slack = 1e-3f; // So that rounding cannot flip a half turn.
        const float start = std::fmod(_startRotation, 360.0f);
        _startRotation = 360 - std::abs(start) <= slack ? 0 : start;
        _sweep = _angle - _startRotation;
        if (std::abs(_sweep) > 180 + slack)
            _sweep += _sweep > 0 ? -360 : 360;
        (*_sweeps)[target] = _sweep;
    }

private:
    using Sweeps = std::unordered_map<const engine::Node*, float>;

    RotateAroundTo(float duration, float angle, const Pivot& pivot, bool upright)
        : RotateAroundBy(duration, angle, pivot, upright)
        , _sweeps(std::make_shared<Sweeps>())
    {
    }

    RotateAroundTo* relative(bool goesBack) const
    {
        RotateAroundTo* action = create(_duration, _angle, _pivot, _upright);
        action->_sweeps = _sweeps;
        action->_goesBack = goesBack;
        return action;
    }

    std::shared_ptr<Sweeps> _sweeps; ///< The latest on each node, shared with clones and reverses.
    bool _goesBack = false;
};

/// Repeats an action by the clock, as a clip in the editor does.
class Passes : public detail::SteadyAction {
public:
    enum { Forever = 0 };

    /// Each pass goes on from where the last one ended.
    static Passes* repeat(engine::ActionInterval* action, unsigned times)
    {
        return create(action, times, Repeat);
    }

    /// Each pass starts from where the first one did.
    static Passes* replay(engine::ActionInterval* action, unsigned times)
    {
        return create(action, times, Replay);
    }

    /// Every second pass runs backwards.
    static Passes* yoyo(engine::ActionInterval* action, unsigned times)
    {
        return create(action, times, Yoyo);
    }

    Passes* clone() const override { return create(_inner->clone(), _times, _manner); }
    Passes* reverse() const override
    {
        const bool endsAtStart = _manner == Yoyo && _times % 2 == 0;
        return create(endsAtStart ? _inner->clone() : _inner->reverse(), _times, _manner);
    }

    bool isDone() const override { return _times != Forever && ActionInterval::isDone(); }

    void startWithTarget(engine::Node* target) override
    {
        ActionInterval::startWithTarget(target);
        _pass = 0;
        _inner->startWithTarget(target);
    }

    void stop() override
    {
        _inner->stop();
        ActionInterval::stop();
    }

    void update(float fraction) override
    {
        const double passes = _times == Forever ? _clock / _duration : static_cast<double>(fraction) * _times;
        const double pass = detail::clamped(std::floor(passes), 0, _times == Forever ? passes : _times - 1);
        for (; _manner == Repeat && _pass < pass; ++_pass) {
            _inner->update(1);
            _inner->startWithTarget(_target);
        }
        const bool isBackwards = _manner == Yoyo && std::fmod(pass, 2) == 1;
        _inner->update(static_cast<float>(isBackwards ? pass + 1 - passes : passes - pass));
    }

private:
    enum Manner { Repeat, Replay, Yoyo };

    static Passes* create(engine::ActionInterval* action, unsigned times, Manner manner)
    {
        return detail::autoreleased(new Passes(action, times, manner));
    }

    Passes(engine::ActionInterval* action, unsigned times, Manner manner)
        : _inner(action)
        , _times(times)
        , _manner(manner)
    {
        initWithDuration(action->getDuration() * static_cast<float>(times == Forever ? 1 : times));
    }

    engine::RefPtr<engine::ActionInterval> _inner;
    unsigned _times;
    Manner _manner;
    double _pass = 0;
};

/// CSS's cubic-bezier().
class EaseBezier : public engine::ActionEase {
public:
    static EaseBezier* create(engine::ActionInterval* action, double x1, double y1, double x2, double y2)
    {
        return detail::autoreleased(new EaseBezier(action, x1, y1, x2, y2));
    }

    EaseBezier* clone() const override { return create(_inner->clone(), _x1, _y1, _x2, _y2); }
    EaseBezier* reverse() const override
    {
        return create(_inner->reverse(), 1 - _x2, 1 - _y2, 1 - _x1, 1 - _y1);
    }

    void update(float fraction) override
    {
        double s = 0.5;
        for (double step = 0.25; step > 1e-9; step /= 2)
            s += detail::bezier(_x1, _x2, s) < fraction ? step : -step;
        _inner->update(fraction <= 0 || fraction >= 1 ? fraction
                                                      : static_cast<float>(detail::bezier(_y1, _y2, s)));
    }

private:
    EaseBezier(engine::ActionInterval* action, double x1, double y1, double x2, double y2)
        : _x1(x1)
        , _y1(y1)
        , _x2(x2)
        , _y2(y2)
    {
        initWithAction(action);
    }

    double _x1, _y1, _x2, _y2;
};

} // namespace cocos
} // namespace epicycle

#endif
