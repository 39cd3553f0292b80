#include "app/subcommand.h"

#include "model/text.h"
#include "model/validation.h"
#include "render/qt_conversions.h"
#include "storage/project_file.h"

#include <clocale>
#include <iostream>

namespace epicycle::app {

// The JSON parser goes through strtod, and drops the fraction where the decimal sign is not ASCII.
void readNumbersInAnyLocale()
{
    std::setlocale(LC_NUMERIC, "C");
}

QString onlyFile(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() != 1)
        throw UsageError(QStringLiteral("expected one project file, not %1").arg(files.size()));
    return files.front();
}

double numberIn(const QString& text, const QString& option, const Range& range)
{
    const auto number = parseNumber(text.trimmed().toStdString());
    if (!number)
        throw UsageError(QStringLiteral("--%1 takes a number, not \"%2\"").arg(option, text));
    if (const auto why = validationError({.range = range}, Kind::Number, *number))
        throw UsageError(QStringLiteral("--%1 %2").arg(option, toQt(*why)));
    return *number;
}

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, const Range& range)
{
    return parser.isSet(name) ? std::optional(numberIn(parser.value(name), name, range)) : std::nullopt;
}

SharedScene loadReporting(const QString& file)
{
    LoadResult result = openProjectFile(file);
    if (result.scene)
        addNodeNames(result.problems, result.scene->project());
    for (const Problem& problem : result.problems)
        std::cerr << problem.text(file.toStdString()) << '\n';
    return result.scene;
}

ExitStatus fail(const QString& file, const std::string& message, Location location)
{
    std::cerr << Problem{Severity::Error, message, std::move(location)}.text(file.toStdString()) << '\n';
    return Failure;
}

} // namespace epicycle::app
