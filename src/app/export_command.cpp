#include "app/subcommand.h"
#include "export/export.h"
#include "export/files/output_files.h"
#include "export/files/stop_signals.h"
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
    declareAnimationOption(parser, "a sheet or a game takes each, and other formats the first");
    parser.addOption({"part", "Of an animation with an intro, take just the intro or the loop.", "PART"});
    declareSetOption(parser);
    parser.addOption({"only", "Show just this node and what is under it. It may be repeated.", "ID"});
    parser.addOption({"trim", "Cut the picture down to what is drawn."});
    parser.addOption({"fps", "Use this frame rate instead of the project's.", "N"});
    parser.addOption({"from", "Start at this time, in seconds.", "T"});
    parser.addOption({"to", "Stop before this time instead of at the animation's end.", "T"});
    parser.addOption({"scale", "Multiply the stage's size by this.", "K"});
    parser.addOption({"transparent", "Leave out the stage's background."});
    parser.addOption({"tolerance", "How far keyframes may stray, in pixels (0.25 by default).", "PX"});
    parser.addOption({"padding", "For sheet and grid: clear pixels between the frames.", "PX"});
    parser.addOption({"extrude", "For sheet and grid: repeat each frame's edge this far outwards.", "PX"});
    parser.addOption({"columns", "For sheet and grid: the frames in a row.", "N"});
    parser.addOption({"prefix", "For srb2: what the names of its objects begin with.", "NAME"});
    parser.addOption({"thing", "For srb2: the hub's thing number in a map.", "N"});
    parser.addOption({"harmless", "For srb2: spike balls do not hurt."});
    parser.addOption({"plane", "For srb2: level, which is seen from above, or upright.", "PLANE"});
    parser.addOption(
        {"rider", "For srb2: an object type that carries the animation, such as MT_PLAYER.", "TYPE"});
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
        else if (property.kind == Kind::Choice)
            value = parser.value(name).toLower().toStdString();
        else if (property.kind != Kind::Flag)
            value = numberIn(parser.value(name), name, {});
        if (const auto why = validationError(property.info, property.kind, value))
            throw UsageError(QStringLiteral("--%1 %2").arg(name, toQt(*why)));
        property.set(addOn, value);
    }
    return addOn;
}

std::optional<int> wholeOption(const QCommandLineParser& parser, const QString& name, const Range& range)
{
    const auto number = numberOption(parser, name, range);
    if (const auto why = number ? validationError({.range = range}, Kind::Integer, *number) : std::nullopt)
        throw UsageError(QStringLiteral("--%1 %2").arg(name, toQt(*why)));
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

SharedScene withChosenNodes(const QCommandLineParser& parser, const SharedScene& scene)
{
    std::vector<NodeIndex> nodes;
    const std::vector<bool> hidden = scene->hiddenNodes();
    for (const QString& id : parser.values("only")) {
        const auto found = findNode(scene->project(), id.toStdString());
        if (const auto* why = std::get_if<std::string>(&found))
            throw UsageError("--only: " + toQt(*why));
        nodes.push_back(static_cast<NodeIndex>(std::get<std::size_t>(found)));
        if (hidden[nodes.back()])
            throw UsageError("--only: the node " + toQt(inQuotes(id.toStdString())) + " is hidden");
    }
    return nodes.empty() ? scene : scene->showingOnly(nodes);
}

void choosePart(const QCommandLineParser& parser, ExportRequest& request)
{
    const QString part = parser.value("part").toLower();
    const Animation& animation = request.scene->animation();
    if (part != "intro" && part != "loop")
        throw UsageError("--part takes intro or loop, not " + toQt(inQuotes(part.toStdString())));
    if (parser.isSet("from") || parser.isSet("to"))
        throw UsageError("give --part, or --from and --to, but not both");
    if (request.animations().size() > 1)
        throw UsageError("--part is of one animation; choose that with --animation");
    if (!animation.hasIntro())
        throw UsageError("--part: the animation " + toQt(inQuotes(animation.name)) + " has no intro");
    if (part == "intro")
        request.options.to = animation.loopFrom;
    else
        request.options.from = animation.loopFrom;
}

ExportOptions chosenOptions(const QCommandLineParser& parser)
{
    ExportOptions options{.fps = numberOption(parser, "fps", range::positive),
                          .to = numberOption(parser, "to", range::time),
                          .transparent = parser.isSet("transparent"),
                          .onlyOpenAnimation = parser.isSet("animation"),
                          .trims = parser.isSet("trim"),
                          .sheet = {wholeOption(parser, "padding", sheetSpacingRange),
                                    wholeOption(parser, "extrude", sheetSpacingRange).value_or(0),
                                    wholeOption(parser, "columns", sheetColumnsRange)}};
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
    request.scene = loadChosen(parser, file);
    if (!request.scene)
        return Failure;
    request.scene = withChosenNodes(parser, request.scene);
    if (parser.isSet("part"))
        choosePart(parser, request);
    request.options.srb2 = chosenAddOn(parser, request.scene->settings().srb2);
    const auto held = picturesOf(request);
    if (const auto error = request.validationError())
        throw UsageError(*error);
    if (const auto risk = inputAtRisk(request))
        throw UsageError(*risk);

    // Whoever names the output means to replace it, but may not know of the files beside it.
    if (const QStringList others = otherFilesAtRisk(request);
        !others.isEmpty() && !request.format->writesFolder())
        return fail(request.output, "a file that it writes beside it would replace "
                                        + inQuotes(others.front().toStdString())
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
