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
        const Color red{255, 0, 0};
        Project project;
        project.add({.id = "red", .look = {.shape = shape::Star{}, .fill = red, .strokeWidth = 2}});
        project.add(
            {.id = "blue",
             .look = {.shape = shape::Star{}, .fill = {0, 0, 255}, .stroke = {0, 255, 0}, .strokeWidth = 2}});
        project.add({.id = "wide", .look = {.shape = shape::Star{}, .fill = red, .strokeWidth = 3}});
        const SharedScene scene = sceneOf(project);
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
