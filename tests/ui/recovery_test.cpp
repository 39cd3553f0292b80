#include "editing/edits/new_nodes.h"
#include "support/driver.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

constexpr int patience = 120'000; // For a program to start on a busy machine.

QFileInfoList keptFiles(const QString& pattern = "*.epicycle")
{
    return QDir(RecoverySlot::folder()).entryInfoList({pattern}, QDir::Files);
}

std::size_t keptNodes()
{
    return keptFiles().isEmpty() ? 0 : sceneInFile(keptFiles().front().filePath())->project().nodes.size();
}

void addCircle(Driver& ui)
{
    ui.click("Circle");
    ui.click(ui.onStage({100.0 * ui.undoSteps(), 0}));
}

/// Starts as the program does, after an editor that may have left work.
struct NextEditor : Driver {
    NextEditor()
        : Driver(Memory::Keep)
    {
        editor().recovery()->offerAbandonedWork();
        settle();
    }

    bool isOffering() { return !findAll("Recover").isEmpty(); }
};

/// The built program, worked from outside with xdotool.
class RealEditor {
public:
    RealEditor(const QString& file, const QString& settingsFolder)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", settingsFolder);
        environment.insert("XDG_CACHE_HOME", settingsFolder);
        m_process.setProcessEnvironment(environment);
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.start(EPICYCLE_PROGRAM, file.isEmpty() ? QStringList() : QStringList{file});
    }

    ~RealEditor()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Presses the keys until they have had their effect, since nothing tells when a window begins to listen.
    bool pressUntil(const QStringList& keys, const std::function<bool()>& isDone)
    {
        return QTest::qWaitFor(
            [&] {
                if (isDone())
                    return true;
                if (xdotool(search("Epicycle$") + QStringList{"windowfocus", "--sync"}))
                    xdotool(QStringList{"key"} + keys);
                return false;
            },
            patience);
    }

    bool hasTitle(const QString& pattern) const { return xdotool(search(pattern)); }
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }

    bool endedWell() const
    {
        return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    }

private:
    static bool xdotool(const QStringList& arguments)
    {
        QProcess process;
        process.start("xdotool", arguments);
        return process.waitForFinished(patience) && process.exitCode() == 0;
    }

    QStringList search(const QString& title) const
    {
        return {"search", "--all", "--onlyvisible", "--pid", QString::number(m_process.processId()),
                "--name", title};
    }

    QProcess m_process;
};

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir(RecoverySlot::folder()).removeRecursively(); }

    void theRealProgramIsKilledAndRecovers()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("orbit.epicycle");
        const QByteArray saved = QByteArray::fromStdString(projectText(R"({"id": "moon"})"));
        writeFile(file, saved);
        {
            RealEditor killed(file, folder.path());
            QVERIFY(killed.pressUntil({"ctrl+a", "Right"}, [] { return keptNodes() == 1; }));
            QVERIFY(RecoverySlot::claimAbandoned().empty());
        }
        QCOMPARE(readFile(file), saved);
        const Project kept = sceneInFile(keptFiles().front().filePath())->project();

        RealEditor next({}, folder.path());
        QVERIFY(kept.nodes[0]->rest.position.x > 0);
        QVERIFY(next.pressUntil({"Return"}, [&next] { return next.hasTitle("^orbit"); }));
        QVERIFY(next.pressUntil({"ctrl+s"}, [&] { return readFile(file) != saved; }));
        QVERIFY(next.pressUntil({"ctrl+q"}, [&next] { return next.hasEnded(); }));
        QVERIFY(next.endedWell());
        QVERIFY(sceneInFile(file)->project() == kept);
        QVERIFY(keptFiles("*").isEmpty());
    }

    void untitledWorkComesBackUntilItIsDiscarded()
    {
        Project project;
        {
            Driver ui;
            addCircle(ui);
            QTRY_COMPARE(keptNodes(), 1U);
            addCircle(ui);
            project = ui.document().scene()->project();
        }
        {
            NextEditor ui;
            ui.keys("Esc");
            QVERIFY(!ui.isOffering() && !ui.document().isModified());
        }
        {
            NextEditor ui;
            ui.click("Recover");
            QVERIFY(ui.document().scene()->project() == project);
            QCOMPARE(ui.textOf("documentName"), "Untitled •");
        }
        QCOMPARE(keptFiles().size(), 1);
        NextEditor ui;
        ui.click("Discard");
        QVERIFY(!ui.isOffering() && keptFiles("*").isEmpty());
    }

    void steadyWorkIsKeptButNotADrag()
    {
        Document document;
        const RecoveryKeeper keeper(document, [] { return Origin(); });
        const Edit add = [](Draft& draft) { addNode(draft, "Moon", {}, {}); };
        QVERIFY(QTest::qWaitFor([&] { return document.apply("Add", add) && keptNodes() > 0; }));

        document.apply("Add", add);
        const std::size_t settled = document.scene()->project().nodes.size();
        document.preview(add);
        QTRY_COMPARE(keptNodes(), settled);
    }

    void nothingIsKeptOfWorkThatIsUndoneOrDiscarded()
    {
        {
            Driver ui;
            addCircle(ui);
            QTRY_COMPARE(keptNodes(), 1U);
            ui.keys("Ctrl+Z");
            QTRY_VERIFY(keptFiles().isEmpty());
            ui.keys("Ctrl+Shift+Z");
            QTRY_COMPARE(keptNodes(), 1U);
            ui.keys("Ctrl+Q");
            ui.click("Discard");
        }
        QVERIFY(keptFiles("*").isEmpty());
    }

    void editorsLeaveEachOthersWorkAlone()
    {
        RecoverySlot running;
        QVERIFY(!running.keep({}, {.name = "running"}));
        for (const char* name : {"first", "second"})
            QVERIFY(!RecoverySlot().keep({}, {.name = name}));
        {
            NextEditor ui;
            QVERIFY(RecoverySlot::claimAbandoned().empty());
            ui.click("Discard");
            ui.click("Recover");
            QVERIFY(RecoverySlot::claimAbandoned().empty());
            ui.keys("Ctrl+N");
            ui.click("Discard");
        }
        QCOMPARE(keptFiles().size(), 1);
        QCOMPARE(running.origin().name, "running");
    }

    void recoveredWorkKeepsItsImagesAndAsksAboutALaterChange()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.epicycle");
        writeFile(file, QByteArray::fromStdString(projectText("")));
        const SharedScene scene = sceneOf(R"({"id": "a", "look": {"type": "image", "source": "ship.png"}})");
        QVERIFY(!RecoverySlot().keep(scene->project(),
                                     {"a.epicycle", file, fingerprintOf(file), folder.filePath("art")}));
        writeFile(file, QByteArray::fromStdString(projectText(R"({"id": "theirs"})")));

        NextEditor ui;
        ui.click("Recover");
        QCOMPARE(ui.node("a").look.as<shape::Image>()->source, "art/ship.png");
        ui.click("Keep mine");
        ui.keys("Ctrl+S");
        QVERIFY(readFile(file).contains("theirs"));
        ui.click("Overwrite");
        QVERIFY(readFile(file).contains("art/ship.png"));
    }

    void aFailureToKeepIsReportedAndRetried()
    {
        Driver ui;
        QVERIFY(QDir().mkpath(QFileInfo(RecoverySlot::folder()).path()));
        writeFile(RecoverySlot::folder(), "In the way");
        addCircle(ui);
        QTRY_VERIFY(ui.textOf("notice").startsWith("Unsaved work cannot be kept for recovery"));
        QVERIFY(QFile::remove(RecoverySlot::folder()));
        QTRY_COMPARE(keptNodes(), 1U);
    }
};

EPICYCLE_SUITE(RecoveryTest)

} // namespace
} // namespace epicycle::testing

#include "recovery_test.moc"
