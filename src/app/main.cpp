#include "app/editor_command.h"
#include "app/subcommand.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <iostream>

namespace epicycle::app {
namespace {

constexpr std::array subcommands{&checkCommand, &formatCommand, &sampleCommand, &exportCommand,
                                 &schemaCommand};

QString overview()
{
    QString text =
        "Author, preview and export orbit animations. With no command, opens the editor.\n\nCommands:";
    for (const Subcommand* command : subcommands)
        text += QStringLiteral("\n  %1%2").arg(QLatin1String(command->name), -9).arg(command->summary);
    return text + "\n\nFor a command's options, run: epicycle COMMAND --help";
}

/// Parses the arguments, and answers --help and --version. False if that was all that they asked for.
bool parse(QCommandLineParser& parser, const QStringList& arguments, const QString& command)
{
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOption({"version", "Show the version."});
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    if (parser.isSet("help")) {
        // Qt's first line names the program as it was called, and knows nothing of subcommands.
        const QString help = parser.helpText();
        std::cout << "Usage: " << command.toStdString() << help.mid(help.indexOf(" [options]")).toStdString();
    } else if (parser.isSet("version")) {
        std::cout << "epicycle " EPICYCLE_VERSION "\n";
    }
    return !parser.isSet("help") && !parser.isSet("version");
}

QStringList argumentsOf(int& argc, char** argv)
{
    const QCoreApplication application(argc, argv); // It knows each platform's encoding.
    return QCoreApplication::arguments();
}

int runSubcommand(const Subcommand& command, int& argc, char** argv)
{
    // Fonts and images need a GUI application, but no subcommand may need a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's theme opens a display of its own.
    const QStringList arguments = argumentsOf(argc, argv).mid(1);
    int programOnly = 1; // Qt would take options such as -style for itself.
    // As it starts, Qt warns of desktop settings that are missing on a server, and that do not matter here.
    const QtMessageHandler usualHandler =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                std::cerr << text.toStdString() << '\n';
        });
    const QGuiApplication application(programOnly, argv);
    qInstallMessageHandler(usualHandler);
    readNumbersInAnyLocale();

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    command.declareArguments(parser);
    const ExitStatus status =
        parse(parser, arguments, QStringLiteral("epicycle ") + command.name) ? command.run(parser) : Success;
    return std::cout.flush() ? status : fail("epicycle", "the results cannot be written to standard output");
}

int run(int& argc, char** argv)
{
    for (const Subcommand* command : subcommands) {
        if (argc > 1 && std::string_view(argv[1]) == command->name)
            return runSubcommand(*command, argc, argv);
    }

    QString file;
    {
        const QCoreApplication application(argc, argv);
        QCommandLineParser parser;
        parser.setApplicationDescription(overview());
        parser.addPositionalArgument("file", "A project to open in the editor.", "[FILE]");
        if (!parse(parser, QCoreApplication::arguments(), "epicycle"))
            return Success;
        file = parser.positionalArguments().value(0);
        const bool isMistypedCommand = !file.isEmpty() && !file.contains('.') && !QFileInfo::exists(file);
        if (isMistypedCommand || parser.positionalArguments().size() > 1)
            throw UsageError(QStringLiteral("there is no command \"%1\"").arg(file));
    }
    return runEditor(argc, argv, file);
}

} // namespace
} // namespace epicycle::app

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Epicycle");
    QCoreApplication::setApplicationName("Epicycle");
    QCoreApplication::setApplicationVersion(EPICYCLE_VERSION);
    try {
        return epicycle::app::run(argc, argv);
    } catch (const epicycle::app::UsageError& error) {
        std::cerr << "epicycle: " << error.what() << "\nTry epicycle --help\n";
        return epicycle::app::WrongUsage;
    } catch (const std::exception& error) {
        std::cerr << "epicycle: error: " << error.what() << '\n';
        return epicycle::app::Failure;
    }
}
