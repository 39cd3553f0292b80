#include "app/subcommand.h"

#include "format/overrides.h"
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

void declareAnimationOption(QCommandLineParser& parser, const QString& withoutIt)
{
    parser.addOption({"animation", "Take just this animation. Without it, " + withoutIt + '.', "NAME"});
}

SharedScene inChosenAnimation(const QCommandLineParser& parser, const SharedScene& scene)
{
    if (!parser.isSet("animation"))
        return scene;
    const auto found = findAnimation(scene->settings().animations, parser.value("animation").toStdString());
    if (const auto* why = std::get_if<std::string>(&found))
        throw UsageError("--animation: " + toQt(*why));
    return scene->inAnimation(std::get<std::size_t>(found));
}

void declareSetOption(QCommandLineParser& parser)
{
    parser.addOption(
        {"set",
         "Change a value for this run, as in orb/copies=5 or orb/look.fill=#ff0000. It may be repeated.",
         "CHANGE"});
}

SharedScene loadChosen(const QCommandLineParser& parser, const QString& file)
{
    SharedScene scene = loadReporting(file);
    if (scene && parser.isSet("set")) {
        std::vector<Override> overrides;
        for (const QString& text : parser.values("set")) {
            auto split = splitOverride(*scene, text.toStdString());
            if (!split)
                throw UsageError("--set takes NODE/ADDRESS=VALUE, not " + toQt(inQuotes(text.toStdString())));
            overrides.push_back(std::move(*split));
        }
        const LoadResult result = withOverrides(*scene, overrides);
        if (const Problem* error = firstError(result.problems))
            throw UsageError("--set: " + toQt(error->summary()));
        for (const Problem& warning : result.problems)
            std::cerr << warning.text("--set") << '\n';
        scene = result.scene;
    }
    return scene ? inChosenAnimation(parser, scene) : nullptr;
}

ExitStatus fail(const QString& file, const std::string& message, Location location)
{
    std::cerr << Problem{Severity::Error, message, std::move(location)}.text(file.toStdString()) << '\n';
    return Failure;
}

} // namespace epicycle::app
