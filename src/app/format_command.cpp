#include "app/subcommand.h"
#include "storage/project_file.h"

namespace epicycle::app {
namespace {

void declareArguments(QCommandLineParser& parser)
{
    parser.addPositionalArgument("file", "The project to rewrite.", "FILE");
    parser.addOption({{"o", "output"}, "Write to OUT instead of in place.", "OUT"});
}

ExitStatus run(const QCommandLineParser& parser)
{
    const QString input = onlyFile(parser);
    const QString output = parser.isSet("output") ? parser.value("output") : input;
    const SharedScene scene = loadReporting(input);
    if (!scene)
        return Failure;
    const Project project =
        withImagesRelocated(scene->project(), QFileInfo(input).dir(), QFileInfo(output).dir());
    if (const auto fault = saveProjectFile(project, output))
        return fail(output, "the file cannot be written: " + fault->toStdString());
    return Success;
}

} // namespace

const Subcommand formatCommand{"format", "Rewrite a project in its canonical form.", declareArguments, run};

} // namespace epicycle::app
