#pragma once

#include "motion/scene.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace epicycle::app {

enum ExitStatus : std::uint8_t { Success = 0, Failure = 1, WrongUsage = 2 };

/// Thrown for arguments that make no sense; ends the program with WrongUsage.
struct UsageError : std::runtime_error {
    explicit UsageError(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }
};

struct Subcommand {
    const char* name;
    const char* summary;
    void (*declareArguments)(QCommandLineParser& parser);
    ExitStatus (*run)(const QCommandLineParser& parser);
};

extern const Subcommand checkCommand;
extern const Subcommand exportCommand;
extern const Subcommand formatCommand;
extern const Subcommand sampleCommand;
extern const Subcommand schemaCommand;

/// To be called once the application exists, since Qt sets the C locale as it starts.
void readNumbersInAnyLocale();

/// The one positional argument.
QString onlyFile(const QCommandLineParser& parser);

/// The value of an option that takes a number in a range, if it was given.
std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, const Range& range);
double numberIn(const QString& text, const QString& option, const Range& range);

/// Loads a project and reports its problems on standard error. Null when there is an error.
SharedScene loadReporting(const QString& file);

void declareAnimationOption(QCommandLineParser& parser, const QString& withoutIt);
/// The scene in the animation that --animation names, or as it is.
SharedScene inChosenAnimation(const QCommandLineParser& parser, const SharedScene& scene);
void declareSetOption(QCommandLineParser& parser);
/// Loads a project as loadReporting does, with the values of --set, in the chosen animation.
SharedScene loadChosen(const QCommandLineParser& parser, const QString& file);

/// Reports an error about a file on standard error.
ExitStatus fail(const QString& file, const std::string& message, Location location = {});

} // namespace epicycle::app
