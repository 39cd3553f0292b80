#include "render/painting/small_shape_painter.h"
#include "render/qt_conversions.h"
#include "support/suite.h"

#include <QPainter>
#include <QRandomGenerator>

namespace epicycle::testing {
namespace {

constexpr int side = 48;

QImage backdrop(int pixels, QColor color)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(color);
    return image;
}

/// QPainter's picture at eight times the size, scaled down.
QImage reference(const Sprite& sprite, QColor background)
{
    QImage image = backdrop(8 * side, background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toQt(sprite.transform) * QTransform::fromScale(8, 8));
    painter.setOpacity(sprite.opacity);
    sprite.figure->draw(painter, sprite.paint);
    painter.end();
    return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

class SmallShapePainterTest : public QObject {
    Q_OBJECT

private slots:
    void paintsWhatQPainterDoes()
    {
        QRandomGenerator random(1);
        const std::array<Shape, 4> shapes{shape::Circle{}, shape::Rectangle{}, shape::Star{}, shape::Arc{}};
        for (int round = 0; round < 200; ++round) {
            const Figure figure({.shape = shapes[round % shapes.size()]});
            const Paint paint{{255, 128, 0, static_cast<std::uint8_t>(round % 3 == 0 ? 140 : 255)}};
            const double most = 28 / std::max(figure.bounds().width(), figure.bounds().height());
            // Many lie across an edge of the picture.
            const Pose pose{{random.bounded(64.0) - 8, random.bounded(64.0) - 8},
                            round % 5 == 0 ? 0 : random.bounded(360.0),
                            {random.bounded(most), round % 7 == 0 ? -most : most}};
            const Sprite sprite{&figure, pose.transform(), round % 2 == 0 ? 1 : random.bounded(1.0), paint};
            const QColor background = round % 11 == 0 ? QColor(Qt::transparent) : QColor(10, 40, 200);

            QImage image = backdrop(side, background);
            const QPainter painter(&image);
            SmallShapePainter smallShapes(painter);
            QVERIFY(smallShapes.paint(sprite));
            const int difference = largestDifference(image, reference(sprite, background));
            QVERIFY2(difference <= 16, qPrintable(QString("%1 in round %2").arg(difference).arg(round)));
        }
    }

    void leavesNothingBehindForTheNextShape()
    {
        const Figure figure({.shape = shape::Circle{9}});
        const auto painted = [&](std::initializer_list<Vec2> positions) {
            QImage image = backdrop(side, Qt::black);
            const QPainter painter(&image);
            SmallShapePainter smallShapes(painter);
            for (const Vec2 position : positions)
                smallShapes.paint({&figure, {.origin = position}});
            return image.copy(12, 12, 24, 24);
        };
        QCOMPARE(painted({{-3.3, -2.1}, {50.5, 51.2}, {24.4, 24.6}}), painted({{24.4, 24.6}}));
    }

    void declinesLargeAndStrokedShapes()
    {
        QImage image = backdrop(side, Qt::black);
        const QPainter painter(&image);
        SmallShapePainter smallShapes(painter);
        const Figure large({.shape = shape::Circle{30}});
        const Figure stroked({.shape = shape::Circle{4}, .strokeWidth = 1});
        QVERIFY(!smallShapes.paint({&large}));
        QVERIFY(!smallShapes.paint({&stroked}));
        QCOMPARE(image, backdrop(side, Qt::black));
    }
};

EPICYCLE_SUITE(SmallShapePainterTest)

} // namespace
} // namespace epicycle::testing

#include "small_shape_painter_test.moc"
