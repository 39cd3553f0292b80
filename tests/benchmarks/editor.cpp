#include "benchmarks/measuring.h"
#include "render/qt_conversions.h"
#include "ui/canvas/stage_canvas.h"
#include "ui/shell/editor_window.h"

#include <QQuickWindow>
#include <QTest>

namespace epicycle::benchmarks {
namespace {

void require(bool condition, const char* otherwise)
{
    if (!condition)
        throw std::runtime_error(otherwise);
}

/// Works the whole editor with the mouse, in its default window. Each step lasts until its frame is shown.
class EditorBenchmark {
public:
    void run(const QString& file)
    {
        awaitFrame(m_window);
        scrub("scrubEmpty");
        report("open", millisecondsOf([&] {
                   m_editor.files()->open(file);
                   awaitFrame(m_window);
               }));
        require(m_document.file() == file, "the swarm does not open");
        awaitDiagnostics();
        scrub("scrub");
        reportPeakMemory("memory");
        dragAndUndo();
        selectAllAndDelete();
        reportPeakMemory("memoryAfterEdits");
    }

    void runPanels(const Swarm& swarm)
    {
        show(swarm.projectWithTwoAnimations());
        scrub("scrub");
        int step = 0;
        // Another node each time, and then one and none in turn, which changes the whole inspector.
        reportSteps("select", m_window, [&](double) { m_editor.outline()->select(++step % 8, 0); });
        reportSteps("selectFirst", m_window, [&](double) {
            ++step % 2 == 0 ? m_document.select({}) : m_editor.outline()->select(0, 0);
        });
        reportSteps("switch", m_window, [&](double) { m_document.openAnimation(++step % 2); });

        constexpr int keysOnBody = 50;
        show(Swarm(10'000 / keysOnBody).projectWithKeys(keysOnBody));
        scrub("scrubKeys");
        dragKey();
    }

private:
    void show(Project project)
    {
        Problems none;
        m_document.reset(Scene::compile(std::move(project), none));
        awaitDiagnostics();
    }

    void dragKey()
    {
        const SharedScene before = m_document.scene();
        const KeyRow row = m_editor.timeline()->keyRows(0, 3 * Theme::laneHeight).at(0);
        const QQuickItem& ruler = *m_window.findChild<QQuickItem*>("ruler");
        const QPoint from = ruler.mapToScene(row.pointOf(20, 0) + QPointF(0, ruler.height() + 2)).toPoint();
        QTest::mousePress(&m_window, Qt::LeftButton, {}, from);
        int step = 0;
        reportSteps("dragKey", m_window,
                    [&](double) { QTest::mouseMove(&m_window, from + QPoint(++step % 2 == 0 ? 9 : -9, 0)); });
        QTest::mouseRelease(&m_window, Qt::LeftButton, {}, from + QPoint(9, 0));
        require(m_document.scene()->node(0) != before->node(0), "the key was not dragged");
    }

    void awaitDiagnostics()
    {
        require(QTest::qWaitFor([this] { return m_editor.diagnostics()->isUpToDate(); }, 60'000),
                "the project is never checked");
        awaitFrame(m_window);
    }

    void scrub(const std::string& name)
    {
        const QQuickItem& ruler = *m_window.findChild<QQuickItem*>("ruler");
        const double share = m_document.animation().duration / Swarm::duration;
        const auto at = [&](double time) {
            return ruler.mapToScene({m_editor.timeScale()->xOf(time * share), 15}).toPoint();
        };
        QTest::mousePress(&m_window, Qt::LeftButton, {}, at(2));
        reportSteps(name, m_window, [&](double time) {
            QTest::mouseMove(&m_window, at(time));
            require(std::abs(m_editor.playback()->time() - time * share) < 0.2, "the ruler does not scrub");
        });
        QTest::mouseRelease(&m_window, Qt::LeftButton, {}, at(2));
        require(!m_canvas.isReduced(), "the canvas left something out");
    }

    // The planet that is drawn last, which takes its nine moons along.
    void dragAndUndo()
    {
        m_editor.playback()->seek(0);
        const SharedScene before = m_document.scene();
        const auto planet = static_cast<NodeIndex>(before->project().nodes.size() - 10);
        const QPoint from =
            m_canvas.mapToScene(toQt(m_canvas.transform().map(before->node(planet).rest.position))).toPoint();
        QTest::mousePress(&m_window, Qt::LeftButton, {}, from);
        reportSteps("drag", m_window, [&](double time) {
            QTest::mouseMove(&m_window, from + toQt(direction(36 * time) * 40).toPoint());
        });
        QTest::mouseRelease(&m_window, Qt::LeftButton, {}, from + QPoint(40, 0));
        require(m_document.scene()->node(planet + 1) != before->node(planet + 1),
                "the planet was not dragged");
        reportSteps("undo", m_window,
                    [&](double) { m_document.history().canUndo() ? m_document.undo() : m_document.redo(); });
    }

    void selectAllAndDelete()
    {
        std::vector<double> selections;
        std::vector<double> deletions;
        for (int round = 0; round < 3; ++round) {
            m_document.select({});
            awaitDiagnostics();
            selections.push_back(millisecondsOf([this] {
                m_editor.commands()->selectAll();
                awaitFrame(m_window);
            }));
            if (round == 0) {
                m_editor.preferences()->showsOnionSkin = true;
                scrub("scrubSelected");
                m_editor.preferences()->showsOnionSkin = false;
            }
            deletions.push_back(millisecondsOf([this] {
                m_editor.commands()->remove();
                awaitFrame(m_window);
            }));
            require(m_document.scene()->instances().empty(), "the swarm was not deleted");
            m_document.undo();
        }

        report("select", medianOf(selections));
        report("delete", medianOf(deletions));
    }

    EditorWindow m_editorWindow;
    Editor& m_editor = m_editorWindow.editor();
    Document& m_document = m_editor.workspace()->document;
    QQuickWindow& m_window = m_editorWindow.window();
    StageCanvas& m_canvas = *m_window.findChild<StageCanvas*>();
};

} // namespace

void measureEditor(const QString& file)
{
    EditorBenchmark().run(file);
}

void measurePanels(const Swarm& swarm)
{
    EditorBenchmark().runPanels(swarm);
}

void measureCanvas(const Swarm& swarm)
{
    Workspace workspace;
    Problems none;
    workspace.document.reset(Scene::compile(swarm.project(), none));
    QQuickWindow window;
    window.resize(Swarm::width, Swarm::height);
    window.setColor(toQt(workspace.document.settings().stage.background));
    StageCanvas canvas(window.contentItem());
    canvas.setProperty("workspace", QVariant::fromValue(&workspace));
    static_cast<QQmlParserStatus&>(canvas).componentComplete();
    canvas.setSize(window.size());
    canvas.setZoom(1);
    window.show();
    awaitFrame(window);
    reportSteps("frame", window, [&](double time) { workspace.playback.seek(time); });
    require(!canvas.isReduced(), "the canvas left something out");

    for (const auto& [name, project] : {std::pair("keyedFrame", swarm.keyedProject()),
                                        {"variedFrame", swarm.variedProject()},
                                        {"emittedFrame", swarm.emittedProject()}}) {
        workspace.document.reset(Scene::compile(project, none));
        canvas.setZoom(1);
        awaitFrame(window);
        reportSteps(name, window, [&](double time) { workspace.playback.seek(time); });
        require(!canvas.isReduced(), "the canvas left out some of a swarm");
    }
}

} // namespace epicycle::benchmarks
