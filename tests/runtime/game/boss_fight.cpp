// A boss that idles as it drifts across the screen, attacks once, and dies. It prints what a game would draw
// and do.

#include <epicycle/runtime.h>

#include <iostream>

namespace {

using namespace epicycle::runtime;

constexpr double step = 0.25;
constexpr double fadeSeconds = 0.5;

/// One animation, and how long it has played.
struct Layer {
    explicit Layer(const Animation& source)
        : animation(source)
        , player(source)
    {
    }

    void advance()
    {
        played += step;
        player.seek(animation.timeAfter(played));
    }

    Animation animation;
    Player player;
    double played = 0;
};

void draw(const Animation& animation, const Player& player)
{
    for (const Body body : player.drawOrder()) {
        const Animation::Look look = player.look(body);
        const Point position = player.pose(body).position;
        if (player.isVisible(body) && animation.name(body) == "boss")
            std::cout << "  disc of " << look.radius << " at " << position.x << ", green "
                      << int{look.fill.green} << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
{
    const LoadResult loaded = Animation::fromFile(argc > 1 ? argv[1] : "");
    // A harder boss than the file's.
    const LoadResult hard = loaded.animation
                                ? loaded.animation->with({{"shield/copies", "5"}, {"boss/look.radius", "45"}})
                                : loaded;
    for (const std::string& message : hard.messages)
        std::cerr << message << '\n';
    if (!hard.animation)
        return 1;
    const Animation& boss = *hard.animation;
    std::cout << boss.stage().width << " by " << boss.stage().height << ", " << boss.copiesOf("shield").size()
              << " shields\n";

    // All the memory is taken here, before the first frame.
    std::vector<Layer> layers;
    for (const std::string& name : boss.animationNames())
        layers.emplace_back(boss.pick(name).value_or(boss));

    double x = 0;
    Layer* leaving = nullptr;
    for (Layer& layer : layers) {
        std::cout << layer.animation.animationName() << '\n';
        const double seconds = layer.animation.duration() * (layer.animation.loops() ? 2 : 1);
        while (layer.played < seconds) {
            layer.advance();
            for (const Animation::Event& event : layer.animation.events(layer.played - step, layer.played))
                std::cout << "  " << event.name << " after " << layer.played << " s\n";
            if (leaving && layer.played < fadeSeconds) {
                leaving->advance();
                layer.player.mix(leaving->player, 1 - layer.played / fadeSeconds);
            }
            x += 10 * step;
            layer.player.place({x, 0});
            if (layer.played == step)
                draw(layer.animation, layer.player);
        }
        leaving = &layer;
    }
}
