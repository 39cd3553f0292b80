#include "export/storyboards.h"
#include "motion/draw_order.h"
#include "render/qt_conversions.h"
#include "support/pictures.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QFileInfo>

// What keeps Lottie and SVG files small, and that they still show the same.
namespace epicycle::testing {
namespace {

SharedScene tiltedRing(int copies, const std::string& look)
{
    return sceneOf(
        R"({"id": "sun", "look": {"type": "circle", "radius": 90, "fill": "\u0023ffc845"}},)"
        R"({"id": "moon", "copies": )"
            + std::to_string(copies) + R"(, "look": {"type": "circle", "radius": 20)" + look
            + R"(}, "actions": [{"type": "orbit", "pivot": "sun", "radius": 200, "angle": 360, "tilt": 65, "farScale": 0.6, "duration": 1}]})",
        R"("duration": 1, "loop": true,)");
}

Vec2 pointAlong(const QPainterPath& line, double share)
{
    constexpr double fineness = 50;
    const QPolygonF points = line.toSubpathPolygons(QTransform::fromScale(fineness, fineness)).first();
    Track x{{}};
    Track y{{}};
    double covered = 0;
    for (qsizetype i = 0; i < points.size(); ++i) {
        covered += QLineF(points[std::max<qsizetype>(i - 1, 0)], points[i]).length();
        x.keys.push_back({covered, points[i].x()});
        y.keys.push_back({covered, points[i].y()});
    }
    return Vec2{x.at(share * covered), y.at(share * covered)} / fineness;
}

class VectorSharingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstReleasesExamplesAreSmall()
    {
        const QTemporaryDir folder;
        for (const auto& [name, kilobytes] : {std::pair("solar-system", 250),
                                              {"atom", 150},
                                              {"boss-with-a-mace", 60},
                                              {"spike-balls-round-a-boss", 30},
                                              {"ferris-wheel", 40},
                                              {"six-spike-ball-speeds", 1100}}) {
            for (const char* format : {"lottie", "svg"}) {
                exportOrThrow({sceneInFile(firstReleaseSample(name)),
                               {},
                               exportFormatNamed(format),
                               folder.filePath("out")});
                const qint64 size = QFileInfo(folder.filePath("out")).size();
                QVERIFY2(size < 1000 * kilobytes,
                         qPrintable(QStringLiteral("%1 %2: %3").arg(name, format).arg(size)));
            }
        }
    }

    void aTiltedRingTakesAFewLayersForEachCopy()
    {
        for (const int copies : {30, 150})
            QVERIFY(std::ssize(storyboardOf(tiltedRing(copies, "")).layers) <= 2 * copies + 3);
        // With a stroke, the order of neighbours shows.
        for (const int copies : {30, 60})
            QVERIFY(std::ssize(storyboardOf(tiltedRing(copies, R"(, "strokeWidth": 2)")).layers)
                    <= 5 * copies);
    }

    void copiesThatOverlapKeepTheirOrder()
    {
        const SharedScene scene = tiltedRing(60, R"(, "strokeWidth": 2)");
        const Storyboard board = storyboardOf(scene);
        Evaluator evaluator(scene);
        DrawOrder drawOrder(scene);
        for (int frame = 0; frame < 60; ++frame) {
            const double time = frame / 60.0;
            std::map<InstanceIndex, int> placeOf;
            for (int place = 0; const Layer& layer : board.layers) {
                if (layer.instance != noIndex && layer.opacity.at(time) > 0)
                    QVERIFY(placeOf.emplace(layer.instance, place++).second);
            }
            const auto placements = evaluator.seek(time);
            const auto order = drawOrder.at(time, placements);
            QCOMPARE(placeOf.size(), order.size());
            const auto radiusOf = [&](InstanceIndex instance) {
                return scene->lookOf(instance).as<shape::Circle>()->radius
                       * placements[instance].transform.xAxis.x;
            };
            for (auto front = order.begin(); front != order.end(); ++front) {
                for (const InstanceIndex back : std::span(order.begin(), front)) {
                    if (distance(placements[back].position(), placements[*front].position())
                        < radiusOf(back) + radiusOf(*front))
                        QVERIFY(placeOf[back] < placeOf[*front]);
                }
            }
        }
    }

    void shotsAtAwkwardTimesTakeAFewPiecesEach()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "copies": 6, "delay": 0.1, "trail": {"style": "fading", "length": 0.3}, "actions": [)"
            R"({"type": "emit", "pivot": [0, 0], "speed": 200, "duration": 0.7, "repeat": "forever"}]})",
            R"("fps": 30, "duration": 2, "loop": true,)");
        std::size_t passes = 0;
        for (const Layer& layer : storyboardOf(scene, {}, VectorFormat::Svg).layers)
            passes += layer.trail.starts.size();
        QVERIFY2(passes >= 18 && passes < 60, qPrintable(QString::number(passes)));
    }

    void aTrailsTipIsAtItsNode_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("mostLegs");
        const QString fading = R"("trail": {"style": "fading", "length": 0.7}, )";
        const QString orbit =
            R"({"type": "orbit", "pivot": "hub", "radius": 200, "angle": 1080, "phase": 40, "tilt": 60, "duration": 3})";
        QTest::newRow("laps") << fading + R"("actions": [)" + orbit + "]" << 1;
        QTest::newRow("ring")
            << fading
                   + R"("copies": 5, "position": [150, 0], "actions": [{"type": "rotateAroundBy", "pivot": "hub", "angle": 360, "duration": 3}])"
            << 2;
        QTest::newRow("keyed")
            << fading + R"("actions": [)" + orbit
                   + R"(, {"type": "animate", "property": "trail.length", "keys": [[0, 0.2], [3, 1]], "duration": 3}])"
            << 9; // Keyed legs are not shared, so each half lap in four seconds has its own.
        QTest::newRow("tics")
            << fading
                   + R"("actions": [{"type": "spikeBall", "speed": "12*FRACUNIT", "target": "hub", "duration": 3}])"
            << 8;
        QTest::newRow("shots")
            << fading
                   + R"("copies": 3, "actions": [{"type": "emit", "pivot": "hub", "speed": 200, "duration": 1, "repeat": "forever"}])"
            << 3;
        QTest::newRow("jumps at the seam")
            << fading
                   + R"("position": [150, 0], "actions": [{"type": "rotateAroundBy", "pivot": "hub", "angle": 200, "duration": 3}])"
            << 6;
        QTest::newRow("shakes")
            << fading
                   + R"("actions": [{"type": "moveBy", "offset": [200, 150], "duration": 0.25, "yoyo": true, "repeat": 12}])"
            << 6;
        QTest::newRow("stops")
            << fading
                   + R"("actions": [{"type": "moveBy", "offset": [200, 90], "duration": 1, "ease": "backOut"}, {"type": "moveBy", "offset": [-200, -90], "start": 2, "duration": 1}])"
            << 2;
    }

    void aTrailsTipIsAtItsNode()
    {
        QFETCH(const QString, keys);
        QFETCH(const int, mostLegs);
        const SharedScene scene =
            sceneOf(R"({"id": "hub"}, {"id": "a", "look": {"type": "circle"}, )" + keys.toStdString() + "}",
                    R"("duration": 3, "loop": true,)");
        const Affine view = ExportRequest{scene, {}, exportFormatNamed("svg")}.framing().view;
        Evaluator evaluator(scene);
        for (const VectorFormat format : {VectorFormat::Lottie, VectorFormat::Svg}) {
            const Storyboard board = storyboardOf(scene, {}, format);
            std::set<const TrailLeg*> legs;
            int framesWithTip = 0;
            for (int frame = 0; frame < 180; ++frame) {
                const double time = frame / 60.0;
                bool hasTip = false;
                for (const Layer& layer : board.layers) {
                    for (const double start :
                         layer.opacity.at(time) > 0 ? layer.trail.starts : std::vector<double>()) {
                        const TrailLeg& leg = **legs.insert(layer.trail.leg.get()).first;
                        for (std::size_t i = 1; i < leg.bands.size(); ++i) {
                            const double overlap =
                                leg.length
                                * (leg.bands[i].to.at(time - start) - leg.bands[i - 1].from.at(time - start));
                            QVERIFY2(overlap > -1e-6 && overlap < 0.7, qPrintable(textOf(overlap)));
                        }
                        const double share = leg.bands.front().to.at(time - start);
                        if (time - start <= leg.begins() + 1e-4 || time - start >= leg.ends() - 1e-4)
                            continue;
                        hasTip = true;
                        const Vec2 tip = transformOf(board, layer, time).map(pointAlong(leg.line, share));
                        // A leg reaches a third of a pixel into the next.
                        QVERIFY2(distance(tip, view.map(evaluator.placement(layer.instance, time).position()))
                                     < 0.85,
                                 qPrintable(textOf(time)));
                    }
                }
                framesWithTip += hasTip ? 1 : 0;
            }
            QVERIFY(framesWithTip > 160);
            QVERIFY2(std::ssize(legs) <= mostLegs, qPrintable(QString::number(legs.size())));
        }
    }
};

EPICYCLE_SUITE(VectorSharingTest)

} // namespace
} // namespace epicycle::testing

#include "vector_sharing_test.moc"
