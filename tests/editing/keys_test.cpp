#include "editing/document/clipboard.h"
#include "editing/edits/action_edits.h"
#include "editing/edits/orbit_conversion.h"
#include "editing/keys/key_clips.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/presets.h"
#include "editing/keys/speed_keys.h"
#include "editing/loops/loop_fixes.h"
#include "editing/properties/shared_properties.h"
#include "format/project_writer.h"
#include "model/validation.h"
#include "motion/analysis/seam.h"
#include "motion/analysis/warnings.h"
#include "support/documents.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto plainOrbit =
    R"({"type": "orbit", "pivot": "hub", "radius": 100, "angle": 360, "duration": 4})";
constexpr auto keyedOrbit =
    R"({"type": "orbit", "id": "spin", "pivot": "hub", "radius": 100, "angle": 360, "duration": 2},
    {"type": "animate", "property": "spin.radius", "keys": [[0, 100], [1, 200], [2, 100]], "duration": 2})";

SharedScene bodyWith(const std::string& actions)
{
    return sceneOf(R"({"id": "hub"}, {"id": "b", "look": {"type": "circle"}},
        {"id": "a", "position": [100, 0], "look": {"type": "circle", "radius": 10}, "actions": [)"
                       + actions + "]}",
                   R"("loop": true, )");
}

double numberOf(const SharedScene& scene, std::string_view id, std::string_view address, double time)
{
    return std::get<double>(keyedValueOf(scene, id, address, time));
}

/// Of the node `a` round the origin, clockwise, in degrees a second.
double speedAt(const SharedScene& scene, double time)
{
    constexpr double step = 1e-3;
    return std::remainder(
               bearing(positionOf(scene, "a", time + step)) - bearing(positionOf(scene, "a", time)), 360)
           / step;
}

SharedProperty speedOfA()
{
    return speedProperty(std::make_shared<std::vector<ActionRef>>(1, ActionRef{"a", 0}),
                         Unit::DegreesPerSecond);
}

Edit typing(const SharedProperty& property, const Value& value, Moment moment)
{
    return [=](Draft& draft) {
        changeShared(draft, property, [&value](const Value&) { return value; }, moment);
    };
}

Edit preset(const QString& key, double time = 0)
{
    return [=](Draft& draft) { applyPreset(draft, *std::ranges::find(presets(), key, &Preset::key), time); };
}

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyableFieldTakesAnAutoKey()
    {
        const SharedScene before = bodyWith(plainOrbit);
        for (const Keyable& keyable : keyablesOf(nodeOf(*before, "a"))) {
            if (keyable.isProgress())
                continue;
            const KeyValue old = baseValue(nodeOf(*before, "a"), keyable);
            const KeyValue wanted =
                keyValueOf(keyable.kind == Kind::Color ? Components{1, 2, 3, 4} : Components{0.25, 0.75},
                           keyable.componentCount());
            const SharedProperty property{keyable.address.part, *keyable.info, keyable.kind, false,
                                          speedOfA().actions};
            Editing editing(before);
            QVERIFY2(editing.apply({{"a"}}, typing(property, toValue(wanted), {1, Keying::Auto})),
                     keyable.info->key.data());
            const std::string address = addressText(nodeOf(*editing.scene(), "a"), keyable.address);
            QVERIFY2(keyedValueOf(editing.scene(), "a", address, 0) == old
                         && keyedValueOf(editing.scene(), "a", address, 1) == wanted,
                     address.c_str());
        }
    }

    void withItsLastKeyGoneAProjectIsVersionOneAgain()
    {
        const SharedScene before = bodyWith(plainOrbit);
        Editing editing(before);
        const SharedProperty tilt{
            .part = Part::Action, .info = {.key = "tilt"}, .actions = speedOfA().actions};
        QVERIFY(editing.apply({{"a"}}, [&](Draft& draft) { setSharedKey(draft, tilt, 1, true); }));
        QVERIFY(writeProject(editing.scene()->project()).find(R"("version": 2)") != std::string::npos);
        QVERIFY(editing.apply({{"a"}}, [&](Draft& draft) { setSharedKey(draft, tilt, 1, false); }));
        QVERIFY(writeProject(editing.scene()->project()) == writeProject(before->project()));
    }

    void keysOnSpeedChangeItSteadily()
    {
        Editing editing(bodyWith(plainOrbit));
        QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { setSharedKey(draft, speedOfA(), 1, true); }));
        QVERIFY(editing.apply({{"a"}}, typing(speedOfA(), 270.0, {3, Keying::Keyed})));
        for (const auto& [time, speed] :
             {std::pair{0.5, 90.0}, {1.0, 90.0}, {2.0, 180.0}, {2.99, 269.1}, {3.5, 270.0}})
            COMPARE_NEAR(speedAt(editing.scene(), time), speed, 0.2);
        QCOMPARE(nodeOf(*editing.scene(), "a").actions[0].as<Orbit>()->angle, 720.0);
    }

    void keysGoWhereTheirActionGoes()
    {
        const SharedScene before = bodyWith(keyedOrbit);
        Editing shifted(before);
        QVERIFY(shifted.applyTo({"a", 0}, [](Draft& draft) { shiftActions(draft, 1); }));
        QCOMPARE(numberOf(shifted.scene(), "a", "spin.radius", 2), 200.0);
        QVERIFY(shifted.applyTo({"a", 0}, [](Draft& draft) { trimActions(draft, Edge::End, -1); }));
        QCOMPARE(numberOf(shifted.scene(), "a", "spin.radius", 1.5), 200.0);

        Editing duplicated(before);
        QVERIFY(duplicated.applyTo({"a", 0}, duplicateActions));
        COMPARE_NEAR(length(positionOf(duplicated.scene(), "a", 3)), 200.0, 1e-6);

        Editing moved(before);
        QVERIFY(moved.applyTo({"a", 0}, [](Draft& draft) { moveActionsTo(draft, "b"); }));
        QVERIFY(nodeOf(*moved.scene(), "a").actions.empty());
        COMPARE_NEAR(length(positionOf(moved.scene(), "b", 1)), 200.0, 1e-6);

        Editing pasted(before);
        Clipboard clipboard(pasted.document);
        pasted.document.select(Selection::ofActions({{"a", 0}}));
        QVERIFY(clipboard.copy(0));
        pasted.document.select({{"b"}});
        clipboard.paste(0);
        COMPARE_NEAR(length(positionOf(pasted.scene(), "b", 1)), 200.0, 1e-6);

        Editing deleted(before);
        QVERIFY(deleted.applyTo({"a", 0}, deleteActions));
        QVERIFY(nodeOf(*deleted.scene(), "a").actions.empty());
    }

    void keysThatTickAreNotTakenForSpeeds()
    {
        Editing editing(bodyWith(
            R"({"type": "orbit", "id": "spin", "pivot": "hub", "radius": 100, "angle": 360, "duration": 4},
        {"type": "animate", "property": "spin.progress", "keys": [[0, 0, "hold"], [1, 0.25, "hold"], [4, 1]], "duration": 4})"));
        QVERIFY(editing.apply(Selection::ofActions({}, {{{"a", 1}, 1}}),
                              [](Draft& draft) { shiftActions(draft, 0.5); }));
        COMPARE_NEAR(positionOf(editing.scene(), "a", 1.4), Vec2(100, 0), 1e-9);
        COMPARE_NEAR(positionOf(editing.scene(), "a", 1.6), Vec2(0, -100), 1e-9);
    }

    void closingTheLoopLeavesSpeedKeysAsSpeeds()
    {
        Editing editing(bodyWith(plainOrbit));
        QVERIFY(editing.apply({{"a"}}, typing(speedOfA(), 200.0, {3, Keying::Auto})));
        const std::vector<LoopFix> fixes = findLoopFixes(editing.scene());
        QVERIFY(!fixes.empty());
        for (const LoopFix& fix : fixes) {
            const Node& node = *fix.project.nodes.back();
            QVERIFY2(holdsSpeeds(node, node.actions.back()), fix.description.c_str());
        }
    }

    void aSpeedKeyAtTheEndStaysThere()
    {
        Editing editing(bodyWith(plainOrbit));
        QVERIFY(editing.apply({{"a"}}, [](Draft& draft) { setSharedKey(draft, speedOfA(), 4, true); }));
        const Node& node = nodeOf(*editing.scene(), "a");
        const Keys keys = timedKeys(node, node.actions.back());
        QVERIFY(keys.size() == 1 && keys[0].time == 4);
    }

    void aPulseSurvivesAPasteAtAnEarlierTimeAndAnIdItsLastKey()
    {
        Editing editing(bodyWith(
            R"({"type": "orbit", "id": "spin", "pivot": "hub", "radius": 100, "angle": 360, "start": 2, "duration": 2})"));
        QVERIFY(editing.apply({{"a"}}, preset("pulseOrbit")));
        Clipboard clipboard(editing.document);
        editing.document.select(Selection::ofActions({{"a", 0}}));
        QVERIFY(clipboard.copy(0));
        editing.document.select({{"b"}});
        clipboard.paste(0);
        COMPARE_NEAR(numberOf(editing.scene(), "b", "spin.radius", 1.5), 125.0, 1e-9);
        QVERIFY(editing.apply(Selection::ofClip(*editing.scene(), {"a", 1}), deleteKeys));
        QCOMPARE(nodeOf(*editing.scene(), "a").actions.at(0).id, "spin");
    }

    void aBobGoesOnThroughOrbitsInARow()
    {
        const SharedScene before =
            bodyWith(R"({"type": "orbit", "pivot": "hub", "radius": 100, "angle": 180, "duration": 1},
        {"type": "orbit", "pivot": "hub", "radius": 100, "angle": 180, "phase": 180, "start": 1, "duration": 3})");
        Editing editing(before);
        QVERIFY(editing.apply({{"a"}}, preset("bob")));
        for (const double time : {0.5, 2.5})
            COMPARE_NEAR(positionOf(editing.scene(), "a", time) - positionOf(before, "a", time), Vec2(0, 10),
                         1e-6);
        QVERIFY(findWarnings(editing.scene()).empty());
    }

    void aRippleThatGrowsFromNothingAndFadesHasNoSeam()
    {
        const std::string grows =
            R"({"type": "animate", "property": "look.radius", "keys": [[0, 0], [4, 80]], "duration": 4})";
        QCOMPARE(SeamFinder(bodyWith(grows)).misses().size(), 1U);
        QVERIFY(SeamFinder(bodyWith(grows + R"(, {"type": "fadeTo", "opacity": 0, "duration": 4})"))
                    .misses()
                    .empty());
    }

    void aConvertedActionKeepsTheKeysOnItsSpeed()
    {
        Editing editing(
            bodyWith(R"({"type": "rotateAroundBy", "pivot": "hub", "angle": 360, "duration": 4})"));
        QVERIFY(editing.apply({{"a"}}, preset("spinUp")));
        const SharedScene before = editing.scene();
        QVERIFY2(editing.applyTo({"a", 0}, convertToOrbits), qPrintable(editing.refusal));
        COMPARE_NEAR(positionOf(editing.scene(), "a", 0.7), positionOf(before, "a", 0.7), 0.01);
    }

    void bendingOneSpanLeavesTheOthers()
    {
        const Keys before{
            {0, 0.0, smoothEase}, {1, 1.0, smoothEase}, {2, 4.0, smoothEase}, {3, 5.0, smoothEase}, {4, 9.0}};
        Keys after = before;
        setBezierOfSpan(after, 1, {0.1, 1.5, 0.9, 1});
        for (const double time : {0.3, 0.8, 2.2, 2.9, 3.5})
            COMPARE_NEAR(KeyCurve(after).at(time)[0], KeyCurve(before).at(time)[0], 0.002);
        QVERIFY(KeyCurve(after).at(1.5)[0] > 4);
    }

    void anInstantSpanHasItsEasesOwnHandles()
    {
        for (const double gap : {0.0, 5e-324, 1e-7}) {
            const Keys keys{{0, 0.0, smoothEase}, {gap, 40.0, smoothEase}, {2, 80.0, smoothEase}, {3, 100.0}};
            QCOMPARE(bezierOfSpan(keys, 0), smoothEase.nearestBezier());
        }
    }

    void aPresetIsUsefulAtOnceAndKeepsTheLoop_data()
    {
        QTest::addColumn<QString>("key");
        for (const char* key : {"pulse", "pulseOrbit", "flash", "bob", "wiggle", "spinUp", "spinDown"})
            QTest::newRow(key) << key;
    }

    void aPresetIsUsefulAtOnceAndKeepsTheLoop()
    {
        QFETCH(const QString, key);
        for (const char* action :
             {plainOrbit, R"({"type": "rotateAroundBy", "pivot": "hub", "angle": 360, "duration": 4})"}) {
            const SharedScene before = bodyWith(action);
            Editing editing(before);
            QVERIFY2(editing.apply({{"a"}}, preset(key, 1)), qPrintable(editing.refusal));
            const SharedScene after = editing.scene();
            double change = 0;
            for (int tenth = 0; tenth < 40; ++tenth) {
                const double time = tenth / 10.0;
                change = std::max(change, length(poseOf(after, "a", time).transform().map({30, 0})
                                                 - poseOf(before, "a", time).transform().map({30, 0})));
            }
            QVERIFY(change > 5
                    || keyedValueOf(after, "a", "look.fill", 1.1)
                           != keyedValueOf(before, "a", "look.fill", 1.1));
            QVERIFY(SeamFinder(after).misses().empty() && findWarnings(after).empty());

            Editing again(before);
            QVERIFY(again.apply({{"a"}}, preset(key, 1)) && again.scene()->project() == after->project());
        }
    }

    void popInAndPopOutLoopTogether()
    {
        Editing editing(bodyWith(""));
        QVERIFY(editing.apply({{"a"}}, preset("popIn")) && !SeamFinder(editing.scene()).misses().empty());
        QVERIFY(editing.apply({{"a"}}, preset("popOut")) && SeamFinder(editing.scene()).misses().empty());
        QVERIFY(poseOf(editing.scene(), "a", 0).scale == Vec2{}
                && poseOf(editing.scene(), "a", 2).scale == (Vec2{1, 1}));
    }

    void spinUpAndDownStartAndEndAtRestWithNoJolt()
    {
        Editing editing(bodyWith(plainOrbit));
        QVERIFY(editing.apply({{"a"}}, preset("spinUp")) && editing.apply({{"a"}}, preset("spinDown")));
        double last = 0;
        for (int step = 0; step < 400; ++step) {
            const double speed = speedAt(editing.scene(), step / 100.0);
            COMPARE_NEAR(speed, last, 1.5);
            last = speed;
        }
        COMPARE_NEAR(last, 0.0, 1.5);
    }

    void aKeyedLookCanBeASeamAndCloseTheLoopMendsIt()
    {
        const SharedScene scene = bodyWith(
            R"({"type": "animate", "property": "look.radius", "keys": [[0, 10], [1, 30]], "duration": 1})");
        QCOMPARE(SeamFinder(scene).misses().size(), 1U);
        const SharedScene mended = sceneOf(findLoopFixes(scene).at(0).project);
        QVERIFY(SeamFinder(mended).misses().empty());
        QCOMPARE(numberOf(mended, "a", "look.radius", 1), 30.0);
    }

    void duplicatedKeysLeaveTheOriginalsAlone()
    {
        for (const auto& [keys, count] :
             {std::pair("[[0, 0], [1, 100]]", 4U), {"[[0, 0], [0.5, 100], [1, 0]]", 5U}}) {
            Editing editing(bodyWith(R"({"type": "animate", "property": "rotation", "duration": 1, "keys": )"
                                     + std::string(keys) + "}"));
            const double last = numberOf(editing.scene(), "a", "rotation", 1);
            QVERIFY(editing.apply(Selection::ofClip(*editing.scene(), {"a", 0}),
                                  [](Draft& draft) { duplicateKeys(draft, 1); }));
            QCOMPARE(numberOf(editing.scene(), "a", "rotation", 1), last);
            QCOMPARE(keyCount(nodeOf(*editing.scene(), "a")), count);
        }
    }

    void popOutStartsAtAnEarlyPlayhead()
    {
        Editing editing(bodyWith(""));
        const Preset& popOut = *std::ranges::find(presets(), "Pop out", &Preset::label);
        QVERIFY(editing.apply({{"a"}}, [&](Draft& draft) { applyPreset(draft, popOut, 0.1); }));
        COMPARE_NEAR(poseOf(editing.scene(), "a", 0.5).scale, Vec2(), 1e-9);
    }

    void anUnknownKeyInAKeysEaseIsFound()
    {
        QStringList found;
        forEachUnknownKey(
            bodyWith(
                R"({"type": "animate", "property": "rotation", "duration": 1, "keys": [[0, 0, {"name": "sineIn", "foo": 1}], [1, 9]]})")
                ->project(),
            [&found](const UnknownKey& unknown, const Location&) {
                found << QString::fromStdString(unknown.key);
            });
        QCOMPARE(found, QStringList("foo"));
    }
};

EPICYCLE_SUITE(KeysTest)

} // namespace
} // namespace epicycle::testing

#include "keys_test.moc"
