#include <epicycle/runtime.h>

#include <iostream>

// Prints what is seen of a project after one second, from back to front.
int main(int argc, char** argv)
{
    using namespace epicycle::runtime;

    const LoadResult loaded = Animation::fromFile(argc > 1 ? argv[1] : "");
    for (const std::string& message : loaded.messages)
        std::cerr << message << '\n';
    if (!loaded.animation)
        return 1;

    Player player(*loaded.animation);
    player.seek(1);
    for (const Body body : player.drawOrder()) {
        const Point position = player.pose(body).position;
        if (player.isVisible(body))
            std::cout << loaded.animation->id(body) << ' ' << position.x << ' ' << position.y << '\n';
    }
}
