#include "export/storyboards.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

constexpr auto twoSeconds = R"("duration": 2,)";

std::vector<double> sixtiethsOf(int seconds)
{
    std::vector<double> times;
    for (int i = 0; i <= 60 * seconds; ++i)
        times.push_back(i / 60.0);
    return times;
}

std::size_t keyframesIn(const Storyboard& board)
{
    std::size_t count = 0;
    for (const Joint& joint : board.joints) {
        for (const Track* track : {&joint.x, &joint.y, &joint.rotation, &joint.scaleKeys()})
            count += track->isConstant() ? 0 : track->keys.size();
    }
    return count;
}

/// How far any corner of any body gets from where the renderer has it, on frames and between them.
double greatestError(const SharedScene& scene, const Storyboard& board, const ExportOptions& options = {})
{
    const Framing framing = ExportRequest{scene, {}, exportFormatNamed("svg"), {}, options}.framing();
    Evaluator evaluator(scene);
    double greatest = 0;
    for (std::int64_t frame = 0; frame < framing.frameCount; ++frame) {
        for (const double fraction : {0.0, 0.37}) {
            const double time = framing.timeOf(frame) + fraction / framing.fps;
            const auto placements = evaluator.seek(time);
            for (const Layer& layer : board.layers) {
                if (layer.instance == noIndex || !layer.figure
                    || layer.figure->look().shape != scene->nodeOf(layer.instance).look.shape)
                    continue;
                // Such keys may be carried by the joint. PlayersTest looks at the result.
                if (const NodeKeys* keys = scene->keysOf(scene->instances()[layer.instance].node);
                    keys && keys->has(Part::Look))
                    continue;
                const Vec2 offset = layer.figure->role() == Figure::Role::Glow
                                        ? scene->lookOf(layer.instance).glow.offset
                                        : Vec2{};
                const Affine wanted = framing.view * placements[layer.instance].transform
                                      * Affine{.origin = offset} * figureToNode;
                const Affine found = transformOf(board, layer, time - framing.timeOf(0));
                const QRectF box = layer.figure->bounds();
                for (const Vec2 corner : {Vec2{box.left(), box.top()}, Vec2{box.right(), box.top()},
                                          Vec2{box.right(), box.bottom()}})
                    greatest = std::max(greatest, distance(wanted.map(corner), found.map(corner)));
            }
        }
    }
    return greatest;
}

class KeyframesTest : public QObject {
    Q_OBJECT

private slots:
    void aCurveStaysWithinItsTolerance()
    {
        const auto wave = [](double time) { return 300 * std::sin(5 * time) + 40 * std::abs(time - 1.234); };
        const Track fine = reduceToKeyframes(sixtiethsOf(3), 0.02, wave);
        const Track coarse = reduceToKeyframes(sixtiethsOf(3), 2, wave);
        for (int millisecond = 0; millisecond <= 3000; ++millisecond) {
            const double time = millisecond / 1000.0;
            COMPARE_NEAR(fine.at(time), wave(time), 0.02);
            COMPARE_NEAR(coarse.at(time), wave(time), 2);
        }
        QVERIFY(coarse.keys.size() <= 16);
        QVERIFY(fine.keys.size() <= 60);
    }

    void aJumpBecomesAHold()
    {
        const Track track =
            reduceToKeyframes(sixtiethsOf(1), 0.25, [](double time) { return time < 0.4321 ? 3 : 50; });
        QCOMPARE(track.keys.size(), 2U);
        QVERIFY(track.keys[0].curve == Keyframe::Curve::Hold);
        COMPARE_NEAR(track.keys[1].time, 0.4321, 2.5e-4);
        QCOMPARE(track.keys[1].value, 50);
    }

    void aCircularOrbitIsAFewKeyframes_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("turning") << R"("type": "rotateAroundBy")";
        QTest::newRow("upright") << R"("type": "rotateAroundBy", "upright": true)";
        QTest::newRow("orbit") << R"("type": "orbit", "radius": 300)";
    }

    void aCircularOrbitIsAFewKeyframes()
    {
        QFETCH(const QString, action);
        const SharedScene scene =
            sceneOf(R"({"id": "a", "position": [300, 0], "look": {"type": "star"}, "actions": [{)"
                        + action.toStdString() + R"(, "pivot": [10, 20], "angle": 1800, "duration": 2}]})",
                    twoSeconds);
        const Storyboard board = storyboardOf(scene);
        QVERIFY2(keyframesIn(board) <= 4, qPrintable(QString::number(keyframesIn(board))));
        QVERIFY(greatestError(scene, board) <= 0.25);
    }

    void aKeyedLookIsAFewOfTheFormatsOwnKeyframes()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "look": {"type": "circle"}, "actions": [)"
            R"({"type": "animate", "property": "look.radius", "keys": [[0, 10, "smooth"], [1, 90, "smooth"], [2, 10]], "duration": 2},)"
            R"({"type": "animate", "property": "look.fill", "keys": [[0, "\u0023ffffff"], [2, "\u0023ff0000"]], "duration": 2}]})",
            twoSeconds);
        const QTemporaryDir folder;
        for (const char* format : {"lottie", "svg"})
            QVERIFY(exportOrThrow({scene, {}, exportFormatNamed(format), folder.filePath(format)}).empty());
        const QByteArray lottie = readFile(folder.filePath("lottie"));
        QCOMPARE(lottie.count(R"("a":1)"), 2);
        QVERIFY2(lottie.count(R"("t":)") <= 8, lottie);
        const QByteArray svg = readFile(folder.filePath("svg"));
        QVERIFY2(svg.contains(R"(attributeName="fill")") && svg.count("<animate") <= 3 && svg.size() < 2000,
                 svg);
    }

    void keepsWholeTurnsThatFallBetweenFrames()
    {
        const Storyboard board = storyboardOf(sceneOf(
            R"({"id": "a", "look": {"type": "star"}, "actions": [{"type": "rotateBy", "angle": 43200, "duration": 2}]})",
            twoSeconds));
        const Track& rotation = board.joints[board.layers.back().joint].rotation;
        QCOMPARE(rotation.keys.size(), 2U);
        QCOMPARE(rotation.keys.back().value, 43200);
    }

    void holdsASpikeBallToItsTics()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "boss"}, {"id": "ball", "look": {"type": "spikeBall"},)"
            R"("actions": [{"type": "spikeBall", "speed": "10*FRACUNIT", "target": "boss", "duration": 2}]})",
            twoSeconds);
        const Storyboard board = storyboardOf(scene);
        const auto positionAt = [&](double tic) {
            return transformOf(board, board.layers.back(), tic / 35).origin;
        };
        for (int tic = 0; tic < 69; ++tic) {
            QVERIFY(positionAt(tic + 0.01) == positionAt(tic + 0.98));
            COMPARE_NEAR(distance(positionAt(tic + 0.98), positionAt(tic + 1.01)), 20.9, 0.3);
        }
        QVERIFY(greatestError(scene, board) <= 0.25);
    }

    void nestedShearKeepsToTheTolerance()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "scale": [3, 0.5], "actions": [{"type": "rotateBy", "angle": 400, "duration": 2, "ease": "backInOut"},)"
            R"({"type": "scaleTo", "scale": [-1, 2], "duration": 1.5, "ease": "bounceOut"}]},)"
            R"({"id": "b", "parent": "a", "position": [90, 0], "actions": [)"
            R"({"type": "orbit", "pivot": [0, 0], "radius": 90, "angle": 900, "eccentricity": 0.8, "facing": "path", "duration": 2}]},)"
            R"({"id": "c", "parent": "b", "position": [40, 10], "rotation": 30, "look": {"type": "rectangle"}, "actions": [)"
            R"({"type": "moveBy", "offset": [50, 0], "start": 0.705, "duration": 0}]})",
            twoSeconds);
        std::size_t finerKeyframes = std::numeric_limits<std::size_t>::max();
        for (const double tolerance : {0.05, 0.25, 4.0}) {
            const ExportOptions options{.from = 0.25, .scale = 2, .tolerance = tolerance};
            const Storyboard board = storyboardOf(scene, options);
            COMPARE_NEAR(greatestError(scene, board, options), 0, tolerance);
            QVERIFY(keyframesIn(board) < std::exchange(finerKeyframes, keyframesIn(board)));
        }
    }

    void randomProjectsKeepToTheTolerance()
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            const SharedScene scene = sceneOf(randomProject(seed));
            const ExportOptions options{.fps = 30, .to = 2};
            const double error = greatestError(scene, storyboardOf(scene, options), options);
            QVERIFY2(error <= 0.25, qPrintable(QStringLiteral("seed %1: %2 px").arg(seed).arg(error)));
        }
    }

    void copiesThatShareTheirMotionKeepToTheTolerance()
    {
        for (const char* name :
             {"solar-system", "boss-with-a-mace", "spike-balls-round-a-boss", "ferris-wheel"}) {
            const SharedScene scene = sceneInFile(firstReleaseSample(name));
            const ExportOptions options{.to = 4};
            QVERIFY2(greatestError(scene, storyboardOf(scene, options), options) <= 0.25, name);
        }
    }

    void aBodyOnATiltedOrbitIsShownOnOneSideAtATime()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "sun", "look": {"type": "circle", "radius": 60}},)"
            R"({"id": "planet", "look": {"type": "circle", "fill": "\u00234b8dff"}, "actions": [)"
            R"({"type": "orbit", "pivot": "sun", "radius": 200, "angle": 360, "tilt": 85, "duration": 2}]})",
            twoSeconds);
        const Storyboard board = storyboardOf(scene);
        const auto orderAt = [&](double time) {
            QStringList ids;
            for (const Layer& layer : board.layers) {
                if (layer.instance != noIndex && layer.opacity.at(time) > 0)
                    ids << QString::fromStdString(scene->idOf(layer.instance));
            }
            return ids.join(' ');
        };
        QCOMPARE(orderAt(0.5), "sun planet");
        QCOMPARE(orderAt(1.5), "planet sun");
    }

    void warnsOnceOfEachNodeThatIsApproximated()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SOURCE_FOLDER "/tests/art/svg-blur.svg", folder.filePath("a.svg")));
        const SharedScene scene = sceneOf(
            R"({"id": "plain", "look": {"type": "star", "strokeWidth": 2}},)"
            R"({"id": "comet", "copies": 3, "trail": {"style": "fading"}, "actions": [{"type": "moveBy", "offset": [90, 0], "duration": 1}]},)"
            R"({"id": "ghost", "opacity": 0.5, "look": {"type": "star", "strokeWidth": 2}},)"
            R"({"id": "drawing", "look": {"type": "image", "source": "a.svg"}})",
            twoSeconds);
        const auto nodesWarnedOf = [&](const QString& format) {
            QStringList ids;
            for (const Problem& warning :
                 exportOrThrow({scene, folder.path(), exportFormatNamed(format), folder.filePath("out")}))
                ids << QString::fromStdString(warning.location.node);
            ids.sort();
            return ids.join(' ');
        };
        QCOMPARE(nodesWarnedOf("lottie"), "comet drawing ghost");
        QCOMPARE(nodesWarnedOf("svg"), "comet");
    }
};

EPICYCLE_SUITE(KeyframesTest)

} // namespace
} // namespace epicycle::testing

#include "keyframes_test.moc"
