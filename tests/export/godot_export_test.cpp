#include "engine_projects.h"
#include "export/files/output_files.h"
#include "godot_scene.h"
#include "render/draw_list.h"
#include "sprite_projects.h"
#include "support/suite.h"

namespace epicycle::testing {
namespace {

QStringList bodiesIn(const GodotScene& scene)
{
    QStringList paths = scene.paths();
    paths.removeIf([&scene](const QString& path) {
        return scene.node(path)["type"] != "Node2D" || path.endsWith(" Link");
    });
    return paths;
}

class GodotExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("out.tscn");

    GodotScene exported(const SharedScene& scene, const QString& imageFolder = {}) const
    {
        exportOrThrow({scene, imageFolder, exportFormatFor(m_file), m_file});
        return GodotScene(m_file);
    }

    void comparePoses(const SharedScene& scene, const QString& imageFolder = {}) const
    {
        GodotScene played = exported(scene, imageFolder);
        const QStringList bodies = bodiesIn(played);
        QCOMPARE(bodies.size(), std::ssize(scene->instances()));
        Evaluator evaluator(scene);
        for (int step = 0; step < 7; ++step) {
            const double time = scene->animation().duration * (step + 0.37) / 7;
            played.seek(toQt(scene->animation().name), time);
            for (int body = 0; const InstanceIndex instance : scene->treeOrder()) {
                const QTransform found = played.globalTransform(bodies[body++]);
                const Affine wanted =
                    figureToNode * evaluator.placement(instance, time).transform * figureToNode;
                COMPARE_NEAR(fromQt(found.map(QPointF(20, 10))), wanted.map({20, 10}), 0.25);
            }
        }
    }

private slots:
    void anExampleFollowsTheEditor_data() { addRowForEachExample(); }

    void anExampleFollowsTheEditor()
    {
        QFETCH(const QString, file);
        comparePoses(sceneInFile(file));
    }

    void theGallerysGamesFollowTheEditor()
    {
        const QDir gallery(SOURCE_FOLDER "/resources/examples");
        for (const char* name : {"crystal-guardian", "castle-hazards", "power-up-orbs", "srb2-crab-boss"})
            comparePoses(sceneInFile(gallery.filePath(name) + ".epicycle"), gallery.path());
    }

    void ringsOfRingsKeepTheirTracksApart()
    {
        comparePoses(sceneOf(
            R"({"id": "a", "copies": 7, "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 200, "angle": 90, "duration": 4}]},)"
            R"({"id": "b", "parent": "a", "copies": 7, "actions": [{"type": "orbit", "pivot": [0, 0], "radius": 30, "angle": 90, "duration": 4}]})"));
        const QString text = readFile(m_file);
        QVERIFY(text.contains("/../") && !text.contains(QRegularExpression("[\"/][ab](.[0-9])?/[.][.]/")));
    }

    void itsSpritesShowOurFrames_data() { addRowForEachSpriteProject(); }

    void itsSpritesShowOurFrames()
    {
        QFETCH(const QString, project);
        const ExportRequest request = spriteRequest(project, m_file, false);
        QCOMPARE(exportOrThrow(request).size(), 0U);
        // One scene plays them all, so that nothing may be left over from the one before.
        GodotScene scene(m_file);
        for (const auto& [part, frame] : framesOfEachAnimation(request)) {
            const Framing framing = part.framing();
            scene.seek(toQt(part.scene->animation().name), framing.timeOf(frame));
            QCOMPARE(mismatchOf(project + " godot", renderedFrame(part, frame),
                                scene.draw(framing.size, toQt(framing.background))),
                     "");
        }
    }

    void anIntroLeadsIntoItsLoopAndEventsAreCalls()
    {
        GodotScene scene = exported(sceneInFile(bossFile));
        QCOMPARE(scene.animationNames(), QStringList({"RESET", "attack", "death", "idle", "idle_loop"}));
        QCOMPARE(scene.node("AnimationPlayer")["autoplay"].toString(), "idle");
        QCOMPARE(scene.node("AnimationPlayer")["next/idle"].toString(), "idle_loop");
        for (const QString& name : scene.animationNames())
            QCOMPARE(scene.animation(name).value("loop_mode").toInt(), name == "idle_loop" ? 1 : 0);
        QCOMPARE(scene.events("idle") + scene.events("idle_loop") + scene.events("attack"),
                 QStringList({"0.5 roar", "1 hum", "1 hit"}));

        const QImage saved = scene.draw({400, 300}, Qt::black);
        scene.seek("death", 0.9);
        QVERIFY(scene.draw({400, 300}, Qt::black) != saved);
        scene.seek("RESET", 0);
        QCOMPARE(differenceBetween(saved, scene.draw({400, 300}, Qt::black)), "");
    }

    void pathsSurviveAChangeOfLooksAndMotion()
    {
        const std::string nodes =
            R"({"id": "a", "name": "Boss", %1}, {"id": "b", "name": "Sprite", "parent": "a", "copies": 2}, {"id": "c", "name": "Boss Link"})";
        const auto pathsWith = [&](const char* more) {
            return exported(sceneOf(toQt(nodes).arg(more).toStdString())).paths();
        };
        QCOMPARE(pathsWith(R"("rotation": 5)"),
                 QStringList({"Boss", "Boss/Sprite", "Boss/Sprite\0431", "Boss Link", "AnimationPlayer"}));
        QCOMPARE(pathsWith(R"("look": {"type": "star"}, "link": {"style": "line"})"),
                 QStringList({"Boss Link_2", "Boss Link_2/Line", "Boss", "Boss/Sprite_2", "Boss/Sprite",
                              "Boss/Sprite\0431", "Boss Link", "AnimationPlayer"}));
    }

    void namesStayText()
    {
        Project project = sceneOfAwkwardNames()->project();
        project.add({.id = "AnimationPlayer"});
        project.settings.animations = {{.name = "RESET"},
                                       {.name = "a/b:\"c\"", .markers = {{1, "x\"]\n\\"}, {1, "twin"}}}};
        const GodotScene scene = exported(sceneOf(project));
        QCOMPARE(bodiesIn(scene).size(), awkwardNames().size() + 1);
        QCOMPARE(scene.animationNames(), QStringList({"RESET", "RESET_2", "a_b_\"c\""}));
        QCOMPARE(scene.events("a_b_\"c\""), QStringList({"1 x\"]\n\\", "1 twin"}));
    }

    void itsTextureReplacesOnlyItsOwn()
    {
        const ExportRequest request{sceneInFile(bossFile), {}, exportFormatFor(m_file), m_file};
        exportOrThrow(request);
        QCOMPARE(otherFilesAtRisk(request), QStringList());
        writeFile(m_folder.filePath("out.atlas.png"), "someone's art");
        QCOMPARE(otherFilesAtRisk(request), QStringList("out.atlas.png"));
    }
};

EPICYCLE_SUITE(GodotExportTest)

} // namespace
} // namespace epicycle::testing

#include "godot_export_test.moc"
