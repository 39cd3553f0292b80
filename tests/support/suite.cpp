#include "support/suite.h"

#include <QFileInfo>

#include <map>

namespace epicycle::testing {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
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
    if (arguments.size() > 1 && suites().contains(arguments[1])) {
        const auto suite = suites().at(arguments.takeAt(1))();
        return QTest::qExec(suite.get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, factory] : suites())
        failures += QTest::qExec(factory().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace epicycle::testing
