#include "render/draw_list_builder.h"
#include "render/painting/painting.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/suite.h"

#include <QPainter>

// The quick ways of drawing give what the general ones do.
namespace epicycle::testing {
namespace {

DrawList drawn(DrawListBuilder& builder, double time)
{
    PointBudget budget;
    return builder.draw(time, stageToPicture({100, 100}, 0.3), budget);
}

QImage painted(const DrawList& list, LongLineCache* cache = nullptr)
{
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::black);
    QPainter painter(&image);
    paint(painter, list, neverCancelled, cache);
    return image;
}

class QuickWaysTest : public QObject {
    Q_OBJECT

private slots:
    void aLongTrailIsTheSameFromTheCache()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "trail": {"style": "whole", "width": 2, "color": "\u002340a0ff90"}, "actions": [)"
            R"({"type": "orbit", "pivot": [0, 0], "radius": 100, "endRadius": 320, "angle": 36000, "duration": 60}]})",
            R"("duration": 60,)");
        FigureLibrary library{QString()};
        DrawListBuilder builder(scene, library);
        LongLineCache cache;
        for (const double time : {30.0, 30.1, 59.0, 59.1, 25.0}) {
            const DrawList list = drawn(builder, time);
            QCOMPARE(painted(list, &cache), painted(list));
            QVERIFY(!cache.entryFor(std::get<Strip>(list.front()), {200, 200})->points.empty());
        }
    }

    void aTrailKeepsItsWidthAndColorWhereItDoublesBack()
    {
        Strip strip{.color = {255, 100, 100}};
        for (const Strip::Point point :
             {Strip::Point{{20, 100}, 10, 0.9}, {{180, 100}, 10, 0.95}, {{100, 100}, 10, 1}})
            strip.add(point);
        const QImage image = painted({strip});
        for (const int x : {40, 90, 170})
            QVERIFY(qRed(image.pixel(x, 96)) > 200 && qGreen(image.pixel(x, 96)) <= 100);
    }

    void aKeyedFillIsThatOfTheLook()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "copies": 3, "delay": 0.2, "look": {"type": "star", "strokeWidth": 2}, "actions": [)"
            R"({"type": "animate", "property": "look.fill", "keys": [[0, "\u0023ff0000"], [1, "\u00230000ff80"]], "start": 0.3, "duration": 1}]})");
        FigureLibrary library{QString()};
        DrawListBuilder builder(scene, library);
        for (const auto& item : drawn(builder, 0.6)) {
            const auto& sprite = std::get<Sprite>(item);
            QVERIFY(sprite.paint == sprite.figure->paintOf(scene->lookAt(sprite.instance, 0.6)));
        }
    }

    void aBuilderThatFollowsAnEditDrawsAsANewOneDoes()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const SharedScene before = sceneOf(randomProject(seed));
            Project project = before->project();
            SharedNode& changed = project.nodes[seed % project.nodes.size()];
            Node node = *changed;
            node.hidden = seed % 3 == 0;
            node.trail.style = seed % 2 == 0 ? Trail::Style::Fading : Trail::Style::None;
            for (Action& action : node.actions) {
                if (auto* orbit = action.as<Orbit>())
                    orbit->tilt = 60;
            }
            changed = std::make_shared<const Node>(std::move(node));
            FigureLibrary library{QString()};
            DrawListBuilder earlier(before, library);
            drawn(earlier, 1.1);
            Problems none;
            DrawListBuilder following(before->recompile(project, none), library, &earlier);
            DrawListBuilder fresh(sceneOf(project), library);
            QVERIFY2(painted(drawn(following, 1.1)) == painted(drawn(fresh, 1.1)),
                     qPrintable(QString::number(seed)));
        }
    }
};

EPICYCLE_SUITE(QuickWaysTest)

} // namespace
} // namespace epicycle::testing

#include "quick_ways_test.moc"
