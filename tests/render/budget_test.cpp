#include "render/draw_list_builder.h"
#include "render/frame_budget.h"
#include "render/painting/clipped_fill.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QPainterPath>
#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

class BudgetTest : public QObject {
    Q_OBJECT

private slots:
    void aRingThatIsOverBudgetIsThinnedEvenly()
    {
        const SharedScene scene = sceneOf(
            R"({"id": "a", "position": [100, 0], "copies": 64, "look": {"type": "rectangle", "width": 10, "height": 10},
                "actions": [{"type": "rotateAroundBy", "pivot": [0, 0], "angle": 360, "duration": 4}]})");
        FigureLibrary library{QString()};
        DrawListBuilder builder(scene, library);
        PointBudget points;
        DrawList list = builder.draw(0, stageToPicture({200, 200}, 1), points);
        const QRectF viewport(0, 0, 400, 400);
        QVERIFY(!thinToBudget(list, *scene, viewport, canvasBudget));
        QVERIFY(thinToBudget(list, *scene, viewport, {.pixels = 2000}));
        QCOMPARE(list.size(), 16U);
        for (const auto& item : list)
            QCOMPARE(std::get<Sprite>(item).instance % 4, 0);
    }

    void aClippedFillCoversWhatThePathDoes()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            const auto point = [&random] {
                const int reach = random.bounded(3) == 0 ? 40 : 20'000;
                return QPointF(32 + random.bounded(-reach, reach), 32 + random.bounded(-reach, reach));
            };
            QPainterPath path(QPointF(-9000, -9000));
            path.setFillRule(seed % 2 == 0 ? Qt::WindingFill : Qt::OddEvenFill);
            QPolygonF corners{path.currentPosition()};
            for (int i = 0; i < 12; ++i) {
                corners << point();
                path.lineTo(corners.back());
            }
            QImage image(64, 64, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            QVERIFY(needsClipping(painter, path.controlPointRect()));
            fillClipped(painter, path, Qt::white);
            for (int i = 0; i < 64 * 64; ++i) {
                const QPoint pixel(i % 64, i / 64);
                const int shade = qRed(image.pixel(pixel));
                if (shade == 0 || shade == 255)
                    QCOMPARE(shade == 255, corners.containsPoint(pixel + QPointF(0.5, 0.5), path.fillRule()));
            }
        }
    }

    void theEdgeOfAnEnormousCircleIsWhereItShouldBe()
    {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainterPath circle;
        circle.addEllipse(QPointF(32 - 1e6, 32), 1e6, 1e6);
        QPainter painter(&image);
        fillClipped(painter, circle, Qt::white);
        QCOMPARE(image.pixelColor(31, 10), QColor(Qt::white));
        QCOMPARE(image.pixelColor(33, 10), QColor(Qt::black));
    }
};

EPICYCLE_SUITE(BudgetTest)

} // namespace
} // namespace epicycle::testing

#include "budget_test.moc"
