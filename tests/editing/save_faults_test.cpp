#include "editing/document/document.h"
#include "editing/edits/new_nodes.h"
#include "support/documents.h"
#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace epicycle::testing {
namespace {

namespace fs = std::filesystem;

constexpr rlim_t roomOnDisk = 100;

void must(bool succeeded)
{
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

/// Until the guard goes, a write stops short and then fails, as on a full disk.
[[nodiscard]] auto fillDisk()
{
    rlimit usual{};
    must(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit full{roomOnDisk, usual.rlim_max};
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    must(setrlimit(RLIMIT_FSIZE, &full) == 0);
    return qScopeGuard([=] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, usualHandler);
    });
}

/// Permissions do not bind root, so until the guard goes, root is another user.
[[nodiscard]] auto beOrdinaryUser()
{
    constexpr uid_t nobody = 65534;
    const bool isRoot = geteuid() == 0;
    must(!isRoot || setresuid(nobody, nobody, 0) == 0);
    return qScopeGuard([isRoot] {
        if (isRoot && setresuid(0, 0, 0) != 0)
            qFatal("Cannot become root again");
    });
}

/// A document with changes that its file lacks.
struct Unsaved {
    explicit Unsaved(int newNodes = 3)
    {
        must(!saveDocument(document, file));
        oldContents = readFile(file);
        document.apply("Add", [newNodes](Draft& draft) {
            for (int i = 0; i < newNodes; ++i)
                addNode(draft, "Moon", {.shape = shape::Circle{}}, {1, 2});
        });
    }

    fs::path path(const QString& name) const { return folder.filePath(name).toStdString(); }
    QString faultOfSaving() { return saveDocument(document, file).value_or("none"); }
    bool isSaved() const
    {
        return !document.isModified() && sceneInFile(file)->project() == document.scene()->project();
    }

    bool isAsBefore() const
    {
        return document.isModified() && readFile(file) == oldContents
               && QDir(folder.path()).entryList(QDir::Files | QDir::Hidden) == QStringList{"a.epicycle"};
    }

    QTemporaryDir folder;
    QString file = folder.filePath("a.epicycle");
    QByteArray oldContents;
    Document document;
};

class SaveFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldFile()
    {
        // One that would fit in Qt's buffer, and one that would not.
        for (const int nodes : {3, 500}) {
            Unsaved work(nodes);
            const QString fault = [&work] {
                const auto full = fillDisk();
                return work.faultOfSaving();
            }();
            QCOMPARE(fault, qt_error_string(EFBIG));
            QVERIFY(work.isAsBefore());
            QCOMPARE(work.faultOfSaving(), "none");
            QVERIFY(work.isSaved());
        }
    }

    void whatWouldNotOpenAgainIsNotSaved()
    {
        Unsaved work;
        std::string list = "[0";
        for (std::size_t i = 0; i < limits::jsonValuesInPart / 2; ++i)
            list += ",0";
        const Action action{.unknown = {{"notes", list + ']'}}};
        QVERIFY(work.document.apply("Duplicate",
                                    [&](Draft& draft) { draft.edit("moon").actions = {action, action}; }));
        QVERIFY(work.faultOfSaving().contains("more values than the limit"));
        QVERIFY(work.isAsBefore());
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        const auto user = beOrdinaryUser();
        Unsaved work;
        fs::permissions(work.path("."), fs::perms::owner_write, fs::perm_options::remove);
        const QString fault = work.faultOfSaving();
        fs::permissions(work.path("."), fs::perms::owner_all);
        QCOMPARE(fault, qt_error_string(EACCES));
        QVERIFY(work.isAsBefore());
    }

    void aReadOnlyFileIsNotReplaced()
    {
        const auto user = beOrdinaryUser();
        Unsaved work;
        fs::permissions(work.path("a.epicycle"), fs::perms::owner_read);
        QCOMPARE(work.faultOfSaving(), "The file is read-only");
        QVERIFY(work.isAsBefore());
    }

    void aVanishedFolderIsNamedAsTheCause()
    {
        Unsaved work;
        const QTemporaryDir elsewhere;
        QVERIFY(QDir().rename(work.folder.path(), elsewhere.filePath("moved")));
        QCOMPARE(work.faultOfSaving(), qt_error_string(ENOENT));
        QVERIFY(QDir().rename(elsewhere.filePath("moved"), work.folder.path()));
        QVERIFY(work.isAsBefore());
    }

    void aKillInMidWriteLeavesTheOldFile()
    {
        const Unsaved work;
        const QStringList arguments{"format", firstReleaseSample("atom"), "-o", work.file};
        int signal = 0;
        runProgram(arguments, [&signal](QProcess& process) {
            connect(&process, &QProcess::finished, [&signal](int code) { signal = code; });
            // The kernel ends the program at the byte that passes the limit.
            process.setChildProcessModifier([] {
                const rlimit full{roomOnDisk, roomOnDisk};
                const rlimit noCore{};
                setrlimit(RLIMIT_FSIZE, &full);
                setrlimit(RLIMIT_CORE, &noCore);
                std::signal(SIGXFSZ, SIG_DFL);
            });
        });
        QCOMPARE(signal, SIGXFSZ);
        QCOMPARE(readFile(work.file), work.oldContents);
        QCOMPARE(runProgram(arguments).status, 0);
        QCOMPARE(readFile(work.file), readFile(arguments[1]));
    }

    void whatIsNotAFileIsNotReplaced()
    {
        Unsaved work;
        QCOMPARE(mkfifo(work.path("pipe").c_str(), 0600), 0);
        QCOMPARE(saveDocument(work.document, work.folder.filePath("pipe")),
                 "It is a folder or a device, not a file");
        QVERIFY(fs::is_fifo(work.path("pipe")));
    }

    void linksSurvive()
    {
        Unsaved work;
        fs::create_directory(work.path("levels"));
        fs::create_directory(work.path("game"));
        fs::create_symlink("../a.epicycle", work.path("levels/link"));
        fs::create_directory_symlink("../levels", work.path("game/levels"));
        QVERIFY(!saveDocument(work.document, work.folder.filePath("game/levels/link")));
        QVERIFY(fs::is_symlink(work.path("levels/link")));
        QVERIFY(work.isSaved());
    }

    void permissionsSurvive()
    {
        // Only root can save the last, and must not make it writable.
        for (const int mode : {0600, 0664, 0750, geteuid() == 0 ? 0444 : 0644}) {
            Unsaved work;
            fs::permissions(work.path("a.epicycle"), static_cast<fs::perms>(mode));
            QCOMPARE(work.faultOfSaving(), "none");
            QVERIFY(work.isSaved());
            QCOMPARE(static_cast<int>(fs::status(work.path("a.epicycle")).permissions()), mode);
        }
    }
};

EPICYCLE_SUITE(SaveFaultsTest)

} // namespace
} // namespace epicycle::testing

#include "save_faults_test.moc"
