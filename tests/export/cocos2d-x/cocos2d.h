// A stand-in for the little of cocos2d-x that the exported header uses. Nothing is ever freed.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

namespace cocos2d {

struct Vec2 {
    Vec2(float across = 0, float up = 0)
        : x(across)
        , y(up)
    {
    }

    static Vec2 forAngle(float radians) { return {std::cos(radians), std::sin(radians)}; }
    Vec2 rotate(const Vec2& by) const { return {x * by.x - y * by.y, x * by.y + y * by.x}; }
    Vec2 operator+(const Vec2& other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(const Vec2& other) const { return {x - other.x, y - other.y}; }
    void operator+=(const Vec2& other) { *this = *this + other; }
    void operator-=(const Vec2& other) { *this = *this - other; }

    float x;
    float y;
};

struct Color3B {
    Color3B(unsigned char red = 255, unsigned char green = 255, unsigned char blue = 255)
        : r(red)
        , g(green)
        , b(blue)
    {
    }

    unsigned char r;
    unsigned char g;
    unsigned char b;
};

struct BlendFunc {};
struct SpriteFrame {};

template <class... Values>
void log(const char* format, Values... values)
{
    std::printf(format, values...);
}

class Ref {
public:
    virtual ~Ref() = default;
    void autorelease() {}
};

template <class Type>
class RefPtr {
public:
    RefPtr(Type* pointer = nullptr)
        : m_pointer(pointer)
    {
    }

    Type* get() const { return m_pointer; }
    Type* operator->() const { return m_pointer; }
    Type& operator*() const { return *m_pointer; }

private:
    Type* m_pointer;
};

/// Every node is a point at the world's origin, as far as conversions go.
class Node : public Ref {
public:
    static Node* create() { return new Node; }

    void addChild(Node* child, int zOrder) { addChild(child, zOrder, child->m_name); }
    void addChild(Node* child, int zOrder, const std::string& name)
    {
        child->m_parent = this;
        child->m_zOrder = zOrder;
        child->m_name = name;
        m_children.push_back(child);
    }
    Node* getParent() const { return m_parent; }
    const std::vector<Node*>& getChildren() const { return m_children; }

    Vec2 convertToWorldSpaceAR(const Vec2& point) const { return point + m_position; }
    Vec2 convertToNodeSpace(const Vec2& point) const { return point - m_position; }
    Vec2 getAnchorPointInPoints() const { return {m_anchor.x * m_size.x, m_anchor.y * m_size.y}; }
    bool isIgnoreAnchorPointForPosition() const { return m_ignoresAnchor; }

    const std::string& getName() const { return m_name; }
    void setName(const std::string& name) { m_name = name; }
    Vec2 getContentSize() const { return m_size; }
    void setContentSize(const Vec2& size) { m_size = size; }
    Vec2 getAnchorPoint() const { return m_anchor; }
    void setAnchorPoint(const Vec2& anchor) { m_anchor = anchor; }
    Vec2 getPosition() const { return m_position; }
    void setPosition(const Vec2& position) { m_position = position; }
    void setPosition(float x, float y) { m_position = {x, y}; }
    float getRotationSkewX() const { return m_rotation; }
    void setRotation(float degrees) { m_rotation = degrees; }
    float getScaleX() const { return m_scale.x; }
    float getScaleY() const { return m_scale.y; }
    void setScale(float x, float y) { m_scale = {x, y}; }
    void setScaleX(float x) { m_scale.x = x; }
    void setScaleY(float y) { m_scale.y = y; }
    Color3B getColor() const { return m_color; }
    void setColor(const Color3B& color) { m_color = color; }
    unsigned char getOpacity() const { return m_opacity; }
    void setOpacity(unsigned char opacity) { m_opacity = opacity; }
    bool isCascadeOpacityEnabled() const { return m_cascades; }
    void setCascadeOpacityEnabled(bool cascades) { m_cascades = cascades; }
    bool isVisible() const { return m_isVisible; }
    void setVisible(bool visible) { m_isVisible = visible; }
    int getLocalZOrder() const { return m_zOrder; }
    void setLocalZOrder(int zOrder) { m_zOrder = zOrder; }

private:
    Node* m_parent = nullptr;
    std::vector<Node*> m_children;
    std::string m_name;
    Vec2 m_size;
    Vec2 m_anchor;
    Vec2 m_position;
    Vec2 m_scale{1, 1};
    float m_rotation = 0;
    Color3B m_color;
    unsigned char m_opacity = 255;
    bool m_ignoresAnchor = false;
    bool m_cascades = false;
    bool m_isVisible = true;
    int m_zOrder = 0;
};

class Sprite : public Node {
public:
    static Sprite* createWithSpriteFrame(SpriteFrame* /*frame*/) { return new Sprite; }

    SpriteFrame* getSpriteFrame() const { return m_frame; }
    bool isFlippedX() const { return m_isFlippedX; }
    void setFlippedX(bool flipped) { m_isFlippedX = flipped; }
    bool isFlippedY() const { return m_isFlippedY; }
    void setFlippedY(bool flipped) { m_isFlippedY = flipped; }
    BlendFunc getBlendFunc() const { return m_blend; }
    void setBlendFunc(const BlendFunc& blend) { m_blend = blend; }

private:
    SpriteFrame* m_frame = nullptr;
    BlendFunc m_blend;
    bool m_isFlippedX = false;
    bool m_isFlippedY = false;
};

class ActionInterval : public Ref {
public:
    virtual ActionInterval* clone() const = 0;
    virtual ActionInterval* reverse() const = 0;
    virtual void update(float fraction) = 0;
    virtual void stop() { _target = nullptr; }

    virtual void startWithTarget(Node* target)
    {
        _target = target;
        _elapsed = 0;
        _firstTick = true;
    }

    /// As in the engine, the first step's time is thrown away.
    virtual void step(float dt)
    {
        _elapsed = _firstTick ? 0 : _elapsed + dt;
        _firstTick = false;
        update(std::min(1.0F, _elapsed / _duration));
    }

    virtual bool isDone() const { return _elapsed >= _duration; }
    float getElapsed() const { return _elapsed; }
    float getDuration() const { return _duration; }
    void setDuration(float duration) { _duration = duration; }

protected:
    void initWithDuration(float duration) { _duration = duration; }

    Node* _target = nullptr;
    float _duration = 0;
    float _elapsed = 0;
    bool _firstTick = true;
};

class ActionEase : public ActionInterval {
protected:
    void initWithAction(ActionInterval* inner)
    {
        _inner = inner;
        _duration = inner->getDuration();
    }

    ActionInterval* _inner = nullptr;
};

/// What the engine's RepeatForever does to its action in a step.
inline void stepForever(ActionInterval& action, Node& target, float dt)
{
    action.step(dt);
    if (!action.isDone())
        return;
    const float owed = std::fmod(action.getElapsed() - action.getDuration(), action.getDuration());
    action.startWithTarget(&target);
    action.step(0);
    action.step(owed);
}

} // namespace cocos2d
