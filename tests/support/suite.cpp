#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <map>

namespace epicycle::testing {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

// moc drops tests in silence after a raw string that holds a # or an odd number of quotes.
int run(const QString& name, const QStringList& arguments)
{
    const auto suite = suites().at(name)();
    QFile source(
        QDirIterator(SOURCE_FOLDER "/tests", {name + ".cpp"}, QDir::Files, QDirIterator::Subdirectories)
            .next());
    const QString afterSlots =
        source.open(QIODevice::ReadOnly) ? QString(source.readAll()).section("private slots:", 1) : QString();
    const QRegularExpression test(R"(\n    void (\w+\(\)))");
    for (const QRegularExpressionMatch& match : test.globalMatch(afterSlots.section("\nprivate:", 0, 0))) {
        if (suite->metaObject()->indexOfSlot(qPrintable(match.captured(1))) < 0)
            qFatal("moc missed %s in %s", qPrintable(match.captured(1)), qPrintable(name));
    }
    return QTest::qExec(suite.get(), arguments);
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept
{
    if (!suites().emplace(QFileInfo(sourceFile).baseName(), factory).second)
        qFatal("Two suites are in files named like %s", sourceFile);
    return true;
}

int runSuites(QStringList arguments)
{
    // For this process and those that it starts, so that no test meets the user's own unsaved work.
    const QTemporaryDir state;
    qputenv("XDG_STATE_HOME", QFile::encodeName(state.path()));

    if (arguments.size() > 1 && suites().contains(arguments[1])) {
        const QString name = arguments.takeAt(1);
        return run(name, arguments);
    }
    int failures = 0;
    for (const auto& [name, factory] : suites())
        failures += run(name, arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace epicycle::testing
