#include "support/projects.h"
#include "support/suite.h"

#include <QDirIterator>

namespace epicycle::testing {
namespace {

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void matchesRecordedPoses_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("tolerance");
        const QMap<QString, double> tolerances{{"cocos2d", 1e-3}, {"patterns", 1e-5}, {"paths", 0.01}};
        for (const QString folder :
             {"cocos2d", "srb2", "composition", "orbit", "facing", "keys", "patterns", "paths"}) {
            const auto cases =
                QDir(SOURCE_FOLDER "/tests/conformance/" + folder).entryInfoList({"*.epicycle"});
            QVERIFY(!cases.isEmpty());
            // One fixed-point unit is 1.5e-5, so 1e-6 asks for the game's exact value.
            for (const QFileInfo& file : cases)
                QTest::newRow(qPrintable(folder + '/' + file.baseName()))
                    << file.filePath() << tolerances.value(folder, 1e-6);
        }
    }

    void matchesRecordedPoses()
    {
        QFETCH(QString, file);
        QFETCH(const double, tolerance);
        const SharedScene scene = sceneInFile(file);
        QStringList rows =
            QString(readFile(file.replace(".epicycle", ".csv"))).remove('\r').split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.takeFirst(), "time,id,x,y,rotation,scaleX,scaleY,opacity");
        QVERIFY(!rows.isEmpty());

        constexpr double pathDegrees = 0.05;
        Evaluator evaluator(scene);
        for (const QString& row : rows) {
            const QStringList cells = row.split(',');
            const Pose pose =
                evaluator.seek(cells[0].toDouble())[instanceOf(*scene, cells[1].toStdString())].pose();
            const std::array values{
                pose.position.x, pose.position.y, unwrapNear(pose.rotation, cells[4].toDouble()),
                pose.scale.x,    pose.scale.y,    pose.opacity};
            for (int i = 0; i < std::ssize(values); ++i)
                QVERIFY2(
                    distance(values.at(i), cells[i + 2].toDouble())
                        <= (i == 2 && file.contains("/paths/") ? pathDegrees : tolerance),
                    qPrintable(
                        QStringLiteral("%1: column %2 is %3").arg(row).arg(i + 3).arg(textOf(values.at(i)))));
        }
    }
};

EPICYCLE_SUITE(ConformanceTest)

} // namespace
} // namespace epicycle::testing

#include "conformance_test.moc"
