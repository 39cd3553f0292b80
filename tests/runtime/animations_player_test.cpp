#include "epicycle/runtime.h"
#include "format/project_writer.h"
#include "runtime/counted_allocations.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

using runtime::Player;

runtime::Animation boss(const char* name)
{
    return runtime::Animation::fromFile(bossFile).animation.value().pick(name).value();
}

/// With the events a at its start, b at 1 s and c at its end.
runtime::Animation marked(const std::string& settings)
{
    return runtime::Animation::fromText(
               projectText(
                   "",
                   R"("animations": [{"name": "x", "duration": 2, )" + settings
                       + R"("markers": [{"time": 2, "name": "c"}, {"time": 0, "name": "a"}, {"time": 1, "name": "b"}, {"time": 3, "name": "never"}]}], )"))
        .animation.value();
}

std::string eventsAlong(const runtime::Animation& animation, const std::vector<double>& times)
{
    std::string names;
    for (std::size_t i = 1; i < times.size(); ++i) {
        for (const runtime::Animation::Event& event : animation.events(times[i - 1], times[i]))
            names += event.name;
    }
    return names;
}

Vec2 positionIn(const Player& player, runtime::Body body)
{
    return {player.pose(body).position.x, player.pose(body).position.y};
}

class AnimationsPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void animationsAreListedAndPicked()
    {
        const runtime::Animation attack = boss("attack");
        QCOMPARE(attack.animationNames(), std::vector<std::string>({"idle", "attack", "death"}));
        QVERIFY(!attack.pick("Attack"));
        QCOMPARE(attack.timeAfter(5), 2.0);
        QCOMPARE(boss("idle").timeAfter(0.5), 0.5);
        QCOMPARE(boss("idle").timeAfter(5.5), 1.5);
        QCOMPARE(attack.stage().width, 400);
    }

    void eachEventComesOnceAPassWhateverTheSteps_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("from");
        QTest::addColumn<QString>("expected");
        QTest::newRow("once") << "" << 0.0 << "abc";
        QTest::newRow("loop") << R"("loop": true, )" << 0.0 << "abcabca";
        QTest::newRow("loop before 0") << R"("loop": true, )" << -1.5 << "bcabcabca";
        QTest::newRow("intro") << R"("loop": true, "loopFrom": 1, )" << -1.5 << "abcbcbcb";
    }

    void eachEventComesOnceAPassWhateverTheSteps()
    {
        QFETCH(const QString, settings);
        QFETCH(const double, from);
        QFETCH(const QString, expected);
        const runtime::Animation animation = marked(settings.toStdString());
        std::string backwards = expected.toStdString();
        std::ranges::reverse(backwards);
        // Some land on the events themselves.
        for (const double step : {0.25, 0.5, 1.0 / 60, 0.37, 10.0}) {
            std::vector<double> times{from, from};
            while (times.back() < 4.5)
                times.push_back(std::min(4.5, times.back() + step));
            QCOMPARE(eventsAlong(animation, times), expected.toStdString());
            std::ranges::reverse(times);
            QCOMPARE(eventsAlong(animation, times), backwards);
        }
    }

    void aVariantHasItsOwnValuesAndKeepsTheAnimation()
    {
        const runtime::Animation attack = boss("attack");
        const runtime::Animation five =
            attack.with({{"shield/copies", "5"}, {"boss/look.fill", "\04300ff00"}}).animation.value();
        QCOMPARE(five.animationName(), "attack");
        QCOMPARE(five.copiesOf("shield").size(), 5U);
        QCOMPARE(attack.copiesOf("shield").size(), 3U);
        QCOMPARE(Player(five).look(five.find("boss").value()).fill.green, 255);
        const runtime::LoadResult wrong = attack.with({{"shield/copys", "5"}});
        QVERIFY(!wrong.animation && wrong.messages.at(0).ends_with("did you mean \"copies\"?"));
        Player other(five);
        QVERIFY(!Player(attack).mix(other, 0.5));
    }

    void aCrossFadeRunsFromOneToTheOther()
    {
        const runtime::Animation attack = boss("attack");
        const runtime::Body body = attack.find("boss").value();
        const runtime::Body shot = attack.copiesOf("shot").front();
        Player from(attack);
        Player to(attack.pick("death").value());
        from.seek(1.5);
        to.seek(1);
        const Vec2 inFlight = positionIn(from, shot);
        for (const double share : {0.0, 0.25, 1.0}) {
            QVERIFY(from.mix(to, share));
            COMPARE_NEAR(positionIn(from, body), Vec2(20 * (1 - share), 0), 1e-9);
            COMPARE_NEAR(from.pose(body).opacity, 1 - 0.75 * share, 1e-9);
            COMPARE_NEAR(from.look(body).fill.green, std::lerp(0x42, 255, share), 0.5);
            QCOMPARE(from.color(body, "look.fill").value().green, from.look(body).fill.green);
        }
        from.mix(to, 0.5);
        COMPARE_NEAR(positionIn(from, shot), inFlight, 1e-9);
        QCOMPARE(from.pose(shot).opacity, 0.5);
        from.seek(1.5);
        COMPARE_NEAR(positionIn(from, body), Vec2(20, 0), 1e-9);
    }

    void childrenStayAttachedInACrossFade()
    {
        const runtime::Animation still =
            runtime::Animation::fromText(
                projectText(
                    R"({"id": "arm", "actions": [{"type": "rotateBy", "animation": "y", "angle": 450, "duration": 0}]}, {"id": "hand", "parent": "arm", "position": [100, 0]})",
                    R"("animations": [{"name": "x"}, {"name": "y"}], )"))
                .animation.value();
        Player from(still);
        Player to(still.pick("y").value());
        from.mix(to, 0.5);
        COMPARE_NEAR(positionIn(from, 1), direction(45) * 100, 1e-9);
    }

    void theGamePlacesIt()
    {
        const runtime::Animation attack = boss("attack");
        Player player(attack);
        player.place({100, 5});
        player.seek(1);
        COMPARE_NEAR(positionIn(player, attack.find("boss").value()), Vec2(140, 5), 0);
        player.place({0, 0}, 90, {2, 2});
        COMPARE_NEAR(player.transform(attack.find("boss").value()).origin.y, -80.0, 1e-9);
    }

    void looksHaveEachCopysValues()
    {
        const runtime::Animation animation =
            runtime::Animation::fromText(
                projectText(
                    R"({"id": "a", "copies": 2, "look": {"type": "image", "source": "a.png", "frames": 4, "frameRate": 2}, "vary": [{"property": "look.source", "values": ["b.png", "a long name, to be on the heap.png"]}]},)"
                    R"({"id": "b", "look": {"type": "path", "points": [[1, 2], [3, 4, 5, 6, 7, 8]], "closed": true}},)"
                    R"({"id": "c", "look": {"type": "star", "fillStyle": "radial"}, "actions": [{"type": "animate", "property": "look.radius", "keys": [[0, 0], [2, 20]], "duration": 2}]})"))
                .animation.value();
        Player player(animation);
        player.seek(1.5);
        const std::size_t before = allocationsSoFar();
        const std::array looks{player.look(1), player.look(2), player.look(3)};
        QCOMPARE(allocationsSoFar(), before);
        QVERIFY(looks[0].shape == runtime::Animation::Look::Shape::Image
                && looks[0].source.starts_with("a long name") && looks[0].frame == 3);
        QVERIFY(looks[1].points == 2 && looks[1].path[1].out.y == 8 && looks[1].closed && !looks[1].edgeFill);
        QVERIFY(looks[2].shape == runtime::Animation::Look::Shape::Star && looks[2].radius == 15
                && looks[2].points == 5 && looks[2].edgeFill);
    }

    void aGameIsToldOfGlowsBlendsAndFrames()
    {
        const runtime::Animation art =
            runtime::Animation::fromFile(SOURCE_FOLDER "/tests/samples/version-2-art.epicycle")
                .animation.value();
        Player player(art);
        player.seek(1);
        const auto lookOf = [&](const char* id) { return player.look(art.find(id).value()); };
        QCOMPARE(lookOf("sky").gradientAngle.value(), 210.0);
        QVERIFY(lookOf("lamp").glowSize == 24 && lookOf("lamp").glowColor.alpha == 0x40
                && lookOf("raised").glowOffset.y == -24);
        QCOMPARE(lookOf("screened").blend, runtime::Animation::Look::Blend::Screen);
        QVERIFY(lookOf("badge").tracking == 3 && lookOf("badge").bend == 75);
        QVERIFY(lookOf("grid").columns == 2 && lookOf("grid").frame == 3 && !lookOf("grid").playedFor);
        QCOMPARE(lookOf("gif").playedFor.value(), 1.0);
    }

    void aBodysZRestsOnItsPivots()
    {
        const runtime::Animation animation =
            runtime::Animation::fromText(
                projectText(
                    R"({"id": "a", "height": 10}, {"id": "b", "actions": [)"
                    R"({"type": "orbit", "pivot": "a", "radius": 100, "angle": 360, "tilt": 30, "duration": 4},)"
                    R"({"type": "animate", "property": "height", "keys": [[0, 0], [2, 4]], "duration": 2}]})"))
                .animation.value();
        Player player(animation);
        player.seek(1);
        const std::size_t before = allocationsSoFar();
        const double z = player.z(1);
        QCOMPARE(allocationsSoFar(), before);
        COMPARE_NEAR(z, 10 + 50 + 2, 1e-9);
    }

    void aFrameAllocatesNothing()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const runtime::Animation first =
                runtime::Animation::fromText(writeProject(randomAnimations(seed))).animation.value();
            const std::string lastName = first.animationNames().back();
            Player from(first);
            Player to(first.pick(lastName).value());
            std::size_t events = 0;
            const std::size_t before = allocationsSoFar();
            for (int frame = 0; frame < 40; ++frame) {
                from.seek(first.timeAfter(0.1 * frame));
                to.seek(0.07 * frame);
                from.mix(to, frame / 39.0);
                from.place({1.0 * frame, 0});
                events += first.pick(lastName).value().events(0.1 * frame, 0.1 * (frame + 1)).size();
                for (const runtime::Body body : from.drawOrder())
                    from.look(body);
            }
            QCOMPARE(allocationsSoFar(), before);
            QCOMPARE(events, 1U);
        }
    }
};

EPICYCLE_SUITE(AnimationsPlayerTest)

} // namespace
} // namespace epicycle::testing

#include "animations_player_test.moc"
