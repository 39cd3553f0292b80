#pragma once

#include <QTest>

#include <memory>

namespace epicycle::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

/// Runs the suite whose file the first argument names, or all of them. Other arguments go to Qt Test.
int runSuites(QStringList arguments);

} // namespace epicycle::testing

#define EPICYCLE_SUITE(Suite)                                                                                \
    const bool isRegistered = epicycle::testing::registerSuite(                                              \
        __FILE__, [] { return std::unique_ptr<QObject>(std::make_unique<Suite>()); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(epicycle::testing::distance(actual, expected) <= (tolerance),                                   \
             qPrintable(epicycle::testing::textOf(actual) + " is not near "                                  \
                        + epicycle::testing::textOf(expected)))
