#include "render/draw_list_builder.h"
#include "support/projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

class FigureLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void looksThatDifferOnlyInColourShareAFigure()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "red", "look": {"type": "star", "fill": "#ff0000", "strokeWidth": 2}},
               {"id": "blue", "look": {"type": "star", "fill": "#0000ff", "stroke": "#00ff00", "strokeWidth": 2}},
               {"id": "wide", "look": {"type": "star", "fill": "#ff0000", "strokeWidth": 3}})");
        FigureLibrary library;
        PointBudget budget;
        DrawListBuilder builder(scene, library);
        const DrawList list = builder.draw(0, {}, budget);
        const auto sprite = [&list](std::size_t index) { return std::get<Sprite>(list.at(index)); };
        QVERIFY(sprite(0).figure == sprite(1).figure && sprite(0).figure != sprite(2).figure);
        QCOMPARE(sprite(0).paint.fill.text(), "#ff0000");
        QCOMPARE(sprite(1).paint.fill.text(), "#0000ff");
        QCOMPARE(sprite(1).paint.stroke.text(), "#00ff00");
    }
};

EPICYCLE_SUITE(FigureLibraryTest)

} // namespace
} // namespace epicycle::testing

#include "figure_library_test.moc"
