// Plays the header that the boss sample exports.

#include "boss.h"

#include <iostream>

namespace {

/// Runs an action at uneven steps, and prints the events that it gets. Returns the stage.
cocos2d::Node* play(epicycle::cocos::Animation* action, bool repeats)
{
    cocos2d::Node* stage = cocos2d::Node::create();
    for (const char* name : {"boss", "shield", "shot"})
        stage->addChild(cocos2d::Node::create(), 0, name);
    std::string events;
    action->onEvent([&events](const std::string& name) { events += (events.empty() ? "" : " ") + name; })
        ->startWithTarget(stage);
    for (const float dt :
         {0.F, 0.3F, 0.7F, 0.F, 0.013F, 0.987F, 0.9F, 0.4F, 4.9F, 0.016F, 1.2F, 0.05F, 1.9F, 0.1F})
        repeats ? cocos2d::stepForever(*action, *stage, dt) : action->step(dt);
    std::cout << events << '\n';
    return stage;
}

} // namespace

int main()
{
    const cocos2d::Vec2 shield = play(epicycle::cocos::createBoss(), true)->getChildren()[1]->getPosition();
    play(epicycle::cocos::createBossNamed("attack"), true);
    play(epicycle::cocos::createBoss()->reverse(), false);
    std::cout << shield.x << ' ' << shield.y << '\n';
    return epicycle::cocos::createBossNamed("none") ? 1 : 0;
}
