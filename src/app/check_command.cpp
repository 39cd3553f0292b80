#include "app/subcommand.h"
#include "editing/edits/loop_fixes.h"
#include "motion/analysis/seam.h"
#include "render/image_problems.h"
#include "storage/project_file.h"

#include <iostream>

namespace epicycle::app {
namespace {

void declareArguments(QCommandLineParser& parser)
{
    parser.addPositionalArgument("files", "The projects to check.", "FILE...");
    parser.addOption({"loop", "Also check that the end meets the start. A seam is an error."});
}

bool checkLoop(const SharedScene& scene, const std::string& file)
{
    const auto misses = SeamFinder(scene).misses();
    for (const SeamMiss& miss : misses) {
        const Problem problem{Severity::Error,
                              "the loop has a seam: it " + miss.description(),
                              {miss.node, scene->node(miss.node).id}};
        std::cout << problem.text(file) << '\n';
    }
    for (const LoopFix& fix : findLoopFixes(scene))
        std::cout << file << ": note: to close the loop: " << fix.description << '\n';
    if (misses.empty())
        std::cout << file << ": loops without a seam\n";
    return misses.empty();
}

bool checkFile(const QString& file, bool loop)
{
    auto [scene, problems] = LoadResult(openProjectFile(file));
    if (scene) {
        FigureLibrary library(QFileInfo(file).dir());
        std::ranges::move(findImageProblems(scene->project(), library), std::back_inserter(problems));
    }
    for (const Problem& problem : problems)
        std::cout << problem.text(file.toStdString()) << '\n';
    return !firstError(problems) && (!loop || checkLoop(scene, file.toStdString()));
}

ExitStatus run(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty())
        throw UsageError("expected at least one project file");
    bool allPassed = true;
    for (const QString& file : parser.positionalArguments())
        allPassed = checkFile(file, parser.isSet("loop")) && allPassed;
    return allPassed ? Success : Failure;
}

} // namespace

const Subcommand checkCommand{"check", "Print every error and warning, with its place.", declareArguments,
                              run};

} // namespace epicycle::app
