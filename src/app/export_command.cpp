#include "app/subcommand.h"
#include "export/export.h"
#include "export/output_files.h"
#include "export/stop_signals.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <QFileInfo>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace epicycle::app {
namespace {

/// Drawn only on a terminal, so that logs stay clean.
class ProgressBar {
public:
    void show(double fraction)
    {
        const auto percent = static_cast<int>(100 * fraction);
        if (!m_isTerminal || std::exchange(m_percent, percent) == percent)
            return;
        const auto filled = static_cast<std::size_t>(fraction * width);
        std::cerr << "\r[" + std::string(filled, '#') + std::string(width - filled, '-') + "] "
                         + std::to_string(percent) + '%';
    }

    void erase() const
    {
        if (m_percent >= 0)
            std::cerr << '\r' + std::string(width + std::size("[] 100%"), ' ') + '\r';
    }

private:
    static constexpr std::size_t width = 40;

    bool m_isTerminal = isatty(fileno(stderr)) != 0;
    int m_percent = -1;
};

QString formatNames()
{
    QStringList names;
    for (const ExportFormat* format : exportFormats())
        names << format->name;
    return names.join(", ");
}

void declareArguments(QCommandLineParser& parser)
{
    parser.addPositionalArgument("file", "The project to export.", "FILE -o OUT");
    parser.addOption({{"o", "output"}, "The file to write, or the folder for png frames.", "OUT"});
    parser.addOption({"format", "One of " + formatNames() + ". By default, OUT's ending decides.", "NAME"});
    parser.addOption({"fps", "Use this frame rate instead of the project's.", "N"});
    parser.addOption({"from", "Start at this time, in seconds.", "T"});
    parser.addOption({"to", "Stop before this time instead of at the project's end.", "T"});
    parser.addOption({"scale", "Multiply the stage's size by this.", "K"});
    parser.addOption({"transparent", "Leave out the stage's background."});
    parser.addOption({"tolerance", "How far keyframes may stray, in pixels (0.25 by default).", "PX"});
    parser.addOption({"prefix", "For srb2: what the names of its objects begin with.", "NAME"});
    parser.addOption({"thing", "For srb2: the hub's thing number in a map.", "N"});
    parser.addOption({"harmless", "For srb2: spike balls do not hurt."});
}

const ExportFormat* chosenFormat(const QCommandLineParser& parser)
{
    const bool isNamed = parser.isSet("format");
    const QString text = parser.value(isNamed ? "format" : "output");
    if (const ExportFormat* format = isNamed ? exportFormatNamed(text) : exportFormatFor(text))
        return format;
    throw UsageError((isNamed ? QStringLiteral("there is no format \"%1\"; --format takes one of %2")
                              : QStringLiteral("no format has the ending of \"%1\"; give --format one of %2"))
                         .arg(text, formatNames()));
}

/// The project's own settings, with those on the command line in their place.
Srb2AddOn chosenAddOn(const QCommandLineParser& parser, Srb2AddOn addOn)
{
    for (const Property<Srb2AddOn>& property : Srb2AddOn::properties()) {
        const QString name = toQt(property.info.key);
        if (!parser.isSet(name))
            continue;
        if (chosenFormat(parser) != exportFormatNamed("srb2"))
            throw UsageError(QStringLiteral("--%1 is only for the format srb2").arg(name));
        Value value = true;
        if (property.kind == Kind::Text)
            value = parser.value(name).toStdString();
        else if (property.kind != Kind::Flag)
            value = numberIn(parser.value(name), name, {});
        if (const auto why = validationError(property.info, property.kind, value))
            throw UsageError(QStringLiteral("--%1 %2").arg(name, toQt(*why)));
        property.set(addOn, value);
    }
    return addOn;
}

ExportOptions chosenOptions(const QCommandLineParser& parser)
{
    ExportOptions options{.fps = numberOption(parser, "fps", range::positive),
                          .to = numberOption(parser, "to", range::time),
                          .transparent = parser.isSet("transparent")};
    options.from = numberOption(parser, "from", range::time).value_or(options.from);
    options.scale = numberOption(parser, "scale", range::positive).value_or(options.scale);
    options.tolerance = numberOption(parser, "tolerance", toleranceRange).value_or(options.tolerance);
    return options;
}

ExitStatus run(const QCommandLineParser& parser)
{
    const QString file = onlyFile(parser);
    if (parser.value("output").isEmpty())
        throw UsageError("say where to export to, with -o OUT");
    ExportRequest request{.imageFolder = QFileInfo(file).absolutePath(),
                          .format = chosenFormat(parser),
                          .output = parser.value("output"),
                          .options = chosenOptions(parser),
                          .projectFile = file};
    request.scene = loadReporting(file);
    if (!request.scene)
        return Failure;
    request.options.srb2 = chosenAddOn(parser, request.scene->settings().srb2);
    if (const auto error = request.validationError())
        throw UsageError(*error);
    if (const auto risk = inputAtRisk(request))
        throw UsageError(*risk);

    // Whoever names the output means to replace it, but may not know of the files beside it.
    if (const QStringList others = otherFilesAtRisk(request);
        !others.isEmpty() && !request.format->writesFolder())
        return fail(request.output, "its atlas would replace " + inQuotes(others.front().toStdString())
                                        + ", which is something else; move that, or choose another name");

    std::atomic<bool> interrupted;
    const StopSignals stopSignals(interrupted);
    ProgressBar bar;
    const ExportResult result =
        runExport(request, [&bar](double fraction) { bar.show(fraction); }, interrupted);
    bar.erase();
    for (const Problem& problem : result.problems)
        std::cerr << problem.text((problem.location.nodeIndex ? file : request.output).toStdString()) << '\n';
    if (result.outcome == ExportResult::Outcome::Cancelled)
        return fail(request.output, "the export was cancelled, and nothing was written");
    return result.outcome == ExportResult::Outcome::Written ? Success : Failure;
}

} // namespace

const Subcommand exportCommand{
    "export", "Write frames, a sprite sheet, a GIF, a video, Lottie, SVG or code for a game.",
    declareArguments, run};

} // namespace epicycle::app
