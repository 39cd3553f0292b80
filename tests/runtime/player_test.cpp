#include "format/project_writer.h"
#include "runtime/counted_allocations.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QDir>

#include <epicycle/runtime.h>
#include <future>

namespace epicycle::testing {
namespace {

using runtime::Animation;
using runtime::Body;
using runtime::Player;

Animation animationOf(std::string_view nodes, std::string_view settings = {})
{
    return Animation::fromText(projectText(nodes, settings)).animation.value();
}

Vec2 vectorOf(runtime::Point point)
{
    return {point.x, point.y};
}

std::vector<SharedScene> examplesAndRandomProjects()
{
    std::vector<SharedScene> scenes;
    for (const QString& file : everyExample())
        scenes.push_back(sceneInFile(file));
    for (unsigned seed = 0; seed < 200; ++seed)
        scenes.push_back(sceneOf(randomProject(seed)));
    return scenes;
}

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheEditorsPosesWithoutAllocating()
    {
        for (const SharedScene& scene : examplesAndRandomProjects()) {
            const std::size_t atFirst = allocationsSoFar();
            const Animation animation = Animation::fromText(writeProject(scene->project())).animation.value();
            Player player(animation);
            QVERIFY(allocationsSoFar() > atFirst);
            Evaluator evaluator(scene);
            for (int frame = 0; frame < 40; ++frame) {
                const double time = 0.213 * frame;
                const auto expected = evaluator.seek(time);
                const std::size_t before = allocationsSoFar();
                player.seek(time);
                bool isSame = player.drawOrder().size() == expected.size();
                for (const Body body : player.drawOrder()) {
                    const runtime::Pose pose = player.pose(body);
                    isSame = isSame && vectorOf(pose.position) == expected[body].position()
                             && pose.rotation == expected[body].pose().rotation
                             && vectorOf(pose.scale) == expected[body].pose().scale
                             && pose.opacity == expected[body].opacity
                             && vectorOf(player.transform(body).yAxis) == expected[body].transform.yAxis;
                }
                const std::size_t after = allocationsSoFar();
                QCOMPARE(after, before);
                QVERIFY(isSame);
            }
        }
    }

    void readsAnyKeyedValueWithoutAllocating()
    {
        const Animation animation = animationOf(
            R"({"id": "a", "copies": 2, "look": {"type": "circle", "radius": 10}, "actions": [
                {"type": "orbit", "id": "a-long-name-for-an-orbit", "pivot": [0, 0], "radius": 50, "angle": 360, "duration": 4},
                {"type": "animate", "property": "a-long-name-for-an-orbit.radius", "keys": [[0, 50], [2, 150]], "duration": 2, "stagger": 0.5},
                {"type": "animate", "property": "scale", "keys": [[0, [1, 1]], [2, [3, 5]]], "duration": 2},
                {"type": "animate", "property": "look.fill", "keys": [[0, "\u0023000000"], [2, "\u0023c8640000"]], "duration": 2}]})");
        const Body second = animation.find("a#1").value();
        Player player(animation);
        const std::size_t before = allocationsSoFar();
        player.seek(1);
        const auto radius = player.number(second, "a-long-name-for-an-orbit.radius");
        const auto progress = player.number(second, "a-long-name-for-an-orbit.progress");
        const auto size = player.number(second, "look.radius");
        const auto scale = player.point(second, "scale");
        const auto fill = player.color(second, "look.fill");
        const bool hasOthers =
            player.number(second, "look.width") || player.number(second, "scale") || player.color(second, "");
        QCOMPARE(allocationsSoFar(), before);
        QVERIFY(radius == 75.0 && progress == 0.25 && size == 10.0 && !hasOthers);
        QVERIFY(vectorOf(scale.value()) == (Vec2{2, 3}));
        QVERIFY(fill && fill->red == 100 && fill->green == 50 && fill->blue == 0 && fill->alpha == 128);
    }

    void readsEachCopysOwnValues()
    {
        const Animation animation = animationOf(
            R"({"id": "a", "copies": 3, "look": {"type": "text", "text": "x", "size": 10}, "vary": [
                {"property": "look.size", "step": 5}, {"property": "look.text", "values": ["one", "two"]}]})");
        Player player(animation);
        player.seek(1);
        const Body second = animation.find("a#1").value();
        const Body third = animation.find("a#2").value();
        QCOMPARE(player.number(third, "look.size"), 20.0);
        QVERIFY(animation.text(second, "look.text") == "two");
        QVERIFY(animation.text(third, "look.text") == "one");
        QVERIFY(!animation.text(third, "look.size"));
    }

    void findsBodiesById()
    {
        const Animation animation = animationOf(
            R"({"id": "tip", "name": "Tip", "parent": "arm", "copies": 12}, {"id": "arm", "copies": 3}, {"id": "lone"})",
            R"("duration": 3, "fps": 35, "loop": true,)");
        QCOMPARE(animation.bodyCount(), 40);
        for (Body body = 0; body < animation.bodyCount(); ++body)
            QCOMPARE(animation.find(animation.id(body)), body);
        const Body tip = animation.find("tip#2#11").value();
        QCOMPARE(animation.name(tip), "Tip");
        QCOMPARE(animation.parent(tip), animation.find("arm#2"));
        QVERIFY(!animation.parent(animation.find("lone").value()));
        QCOMPARE(animation.copiesOf("tip").size(), 36U);
        QCOMPARE(animation.copiesOf("tip").back(), tip);
        QVERIFY(animation.copiesOf("nothing").empty());
        for (const char* id :
             {"", "nothing", "arm", "arm#", "arm#3", "arm#-1", "arm#1x", "arm#0#0", "tip#1", "lone#0"})
            QVERIFY2(!animation.find(id), id);
        QCOMPARE(animation.duration(), 3.0);
        QCOMPARE(animation.framesPerSecond(), 35.0);
        QVERIFY(animation.loops());
    }

    void aTiltedOrbitPassesBehindItsPivot()
    {
        const Animation animation = animationOf(R"({"id": "sun"}, {"id": "earth", "actions": [
            {"type": "orbit", "pivot": "sun", "radius": 100, "angle": 360, "tilt": 60, "duration": 4}]})",
                                                R"("loop": true,)");
        Player player(animation);
        for (const auto& [time, front] : {std::pair{1.0, "earth"}, {3.0, "sun"}, {-1.0, "sun"}}) {
            player.seek(time);
            QCOMPARE(animation.id(player.drawOrder()[1]), front);
        }
        player.seek(std::nan(""));
        COMPARE_NEAR(vectorOf(player.pose(animation.find("earth").value()).position), (Vec2{100, 0}), 1e-9);
    }

    void hiddenAndFadedBodiesAreNotVisible()
    {
        const Animation animation =
            animationOf(R"({"id": "group", "hidden": true}, {"id": "child", "parent": "group"},
            {"id": "ghost", "actions": [{"type": "fadeTo", "opacity": 0, "duration": 1}]})");
        Player player(animation);
        QVERIFY(!player.isVisible(animation.find("child").value()));
        QVERIFY(player.isVisible(animation.find("ghost").value()));
        player.seek(1);
        QVERIFY(!player.isVisible(animation.find("ghost").value()));
    }

    void threadsShareAnAnimation()
    {
        const Animation animation =
            Animation::fromFile(firstReleaseSample("spike-balls-round-a-boss").toStdString())
                .animation.value();
        const auto play = [&animation] {
            std::vector<Vec2> positions;
            Player player(animation);
            for (int frame = 0; frame < 500; ++frame) {
                player.seek(frame / 61.0);
                for (const Body body : player.drawOrder())
                    positions.push_back(vectorOf(player.pose(body).position));
            }
            return positions;
        };
        std::array<std::future<std::vector<Vec2>>, 4> threads;
        for (auto& thread : threads)
            thread = std::async(std::launch::async, play);
        const std::vector<Vec2> alone = play();
        for (auto& thread : threads)
            QVERIFY(thread.get() == alone);
    }

    void aBadProjectGivesThePlaceAndTheCause()
    {
        const runtime::LoadResult result =
            Animation::fromText(projectText(R"({"id": "a", "parent": "b"})"), "boss");
        QVERIFY(!result.animation);
        QCOMPARE(result.messages.size(), 1U);
        QVERIFY2(result.messages[0].starts_with("boss:")
                     && result.messages[0].ends_with("no node has the id \"b\""),
                 result.messages[0].c_str());
        QVERIFY(
            Animation::fromFile("missing.epicycle").messages.at(0).starts_with("missing.epicycle: error"));
    }

    void oneOffRotations()
    {
        QVERIFY(vectorOf(runtime::rotatePoint({30, 10}, {10, 10}, 90)) == (Vec2{10, -10}));
        const runtime::Pose pose = runtime::rotateAroundPoint({{30, 10}, 45, {2, 3}, 0.5}, {10, 10}, 180);
        QVERIFY(vectorOf(pose.position) == (Vec2{-10, 10}) && vectorOf(pose.scale) == (Vec2{2, 3}));
        QCOMPARE(pose.rotation, 180.0);
        QCOMPARE(pose.opacity, 0.5);
    }
};

EPICYCLE_SUITE(PlayerTest)

} // namespace
} // namespace epicycle::testing

#include "player_test.moc"
