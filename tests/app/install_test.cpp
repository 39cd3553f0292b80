#include "support/program.h"
#include "support/projects.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace epicycle::testing {
namespace {

class InstallTest : public QObject {
    Q_OBJECT

    QString installed(const QString& path) const { return m_folder.filePath("my programs/" + path); }

    QStringList completionsOf(const QStringList& words)
    {
        const QString script =
            "source \"$1\"; shift; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1));"
            "_epicycle \"$1\" \"${@: -1}\" \"${@: -2:1}\"; printf '%s\\n' \"${COMPREPLY[@]}\"";
        return QString(outputOf("bash",
                                QStringList{"-c", script, "bash",
                                            installed("share/bash-completion/completions/epicycle"),
                                            installed("bin/epicycle")}
                                    + words,
                                m_folder.path()))
            .split('\n', Qt::SkipEmptyParts);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        outputOf(CMAKE_PROGRAM,
                 {"--install", BUILD_FOLDER, "--component", "editor", "--prefix", installed("")});
    }

    void theProgramExportsAnInstalledExample()
    {
        outputOf(installed("bin/epicycle"),
                 {"export", installed("share/epicycle/examples/satellite.epicycle"), "-o", "satellite.svg"},
                 m_folder.path());
        QVERIFY(readFile(m_folder.filePath("satellite.svg")).contains("<animateTransform"));
    }

    void thePackageBringsInWayland()
    {
        QVERIFY(readFile(BUILD_FOLDER "/CPackConfig.cmake").contains("qt6-wayland"));
    }

    void theManPageHasEveryOption()
    {
        const QByteArray page = readFile(installed("share/man/man1/epicycle.1"));
        for (const QString command : {"check", "format", "sample", "export"}) {
            QVERIFY(page.contains(".SS \"epicycle " + command.toUtf8()));
            QStringList options = completionsOf({command, "--"});
            QCOMPARE(options.removeAll("--help") + options.removeAll("--version"), 2);
            QVERIFY(!options.isEmpty());
            for (QString& option : options)
                QVERIFY2(page.contains(option.replace("-", "\\-").toUtf8()), qPrintable(option));
        }
    }

    void bashCompletesCommandsFormatsAndProjects()
    {
        writeFile(m_folder.filePath("two words.epicycle"), "");
        writeFile(m_folder.filePath("two.txt"), "");
        QCOMPARE(completionsOf({"ex"}), QStringList{"export"});
        QCOMPARE(completionsOf({"export", "--format", "cocos"}), (QStringList{"cocos2d-js", "cocos2d-x"}));
        QCOMPARE(completionsOf({"sample", "--ti"}), QStringList{"--time"});
        QCOMPARE(completionsOf({"check", "tw"}), QStringList{"two words.epicycle"});
    }
};

EPICYCLE_SUITE(InstallTest)

} // namespace
} // namespace epicycle::testing

#include "install_test.moc"
