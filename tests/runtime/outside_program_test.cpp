#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QThread>

namespace epicycle::testing {
namespace {

class OutsideProgramTest : public QObject {
    Q_OBJECT

    /// Builds the small game where Qt cannot be found, and runs it.
    QString play(const QTemporaryDir& folder, const QStringList& options)
    {
        const QString build = folder.filePath("game build");
        outputOf(CMAKE_PROGRAM,
                 QStringList{"-S", SOURCE_FOLDER "/tests/runtime/game", "-B", build, "-G", CMAKE_GENERATOR,
                             "-DCMAKE_CXX_FLAGS=" CMAKE_CXX_FLAGS, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"}
                     + options);
        outputOf(CMAKE_PROGRAM,
                 {"--build", build, "--parallel", QString::number(QThread::idealThreadCount())});
        const QString project = folder.filePath("moon.epicycle");
        writeFile(project, QByteArray::fromStdString(projectText(R"({"id": "earth", "position": [100, 5]},
            {"id": "moon", "position": [130, 5], "actions": [{"type": "rotateAroundBy", "pivot": "earth", "angle": 360, "duration": 4}]})")));
        return outputOf(build + "/game", {project});
    }

private slots:
    void findsTheInstalledPackage()
    {
        const QTemporaryDir folder;
        const QString prefix = folder.filePath("installed here");
        outputOf(CMAKE_PROGRAM, {"--install", BUILD_FOLDER, "--component", "runtime", "--prefix", prefix});
        QCOMPARE(
            play(folder, {"-DCMAKE_PREFIX_PATH=" + prefix, "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"}),
            "earth 100 5\nmoon 100 -25\n");
        // The first frames of the attack and the death are halfway through their cross-fades.
        QCOMPARE(outputOf(folder.filePath("game build/boss_fight"), {bossFile}),
                 "400 by 300, 5 shields\n"
                 "idle\n  disc of 45 at 2.5, green 66\n  roar after 0.5 s\n  hum after 2 s\n  hum after 4 "
                 "s\n  hum after 6 s\n"
                 "attack\n  disc of 45 at 67.5, green 66\n  hit after 1 s\n"
                 "death\n  disc of 45 at 82.5, green 90\n");
    }

    void addsTheSourcesAsASubdirectory()
    {
        QCOMPARE(play(QTemporaryDir(), {"-DEPICYCLE_SOURCES=" SOURCE_FOLDER}), "earth 100 5\nmoon 100 -25\n");
    }
};

EPICYCLE_SUITE(OutsideProgramTest)

} // namespace
} // namespace epicycle::testing

#include "outside_program_test.moc"
