#include "app/subcommand.h"
#include "editing/loops/loop_fixes.h"
#include "model/text.h"
#include "motion/analysis/seam.h"
#include "render/art_problems.h"
#include "render/qt_conversions.h"
#include "storage/project_file.h"

#include <iostream>

namespace epicycle::app {
namespace {

void declareArguments(QCommandLineParser& parser)
{
    parser.addPositionalArgument("files", "The projects to check.", "FILE...");
    parser.addOption({"loop", "Also check that the end meets the start. A seam is an error."});
    declareAnimationOption(parser, "each is checked");
}

bool checkLoop(const SharedScene& scene, const std::string& file)
{
    auto misses = SeamFinder(scene).misses();
    FigureLibrary library(QFileInfo(toQt(file)).dir());
    std::ranges::copy(findSeamsOfOwnFrames(scene->project(), library), std::back_inserter(misses));
    const bool isNamed = scene->settings().hasSeveralAnimations();
    const std::string name = inQuotes(scene->animation().name);
    const std::string loop = isNamed ? "the loop of " + name : "the loop";
    for (const SeamMiss& miss : misses) {
        const Problem problem{Severity::Error,
                              loop + " has a seam: it " + miss.description(),
                              {miss.node, scene->node(miss.node).id}};
        std::cout << problem.text(file) << '\n';
    }
    for (const LoopFix& fix : findLoopFixes(scene))
        std::cout << file << ": note: to close " << loop << ": " << fix.description << '\n';
    if (misses.empty())
        std::cout << file << ": " << (isNamed ? name + ' ' : "") << "loops without a seam\n";
    return misses.empty();
}

/// Among several animations, those that play once have no seam to check, unless one is asked for.
bool checkLoops(const SharedScene& scene, const std::string& file, bool isChosen)
{
    const std::vector<Animation>& animations = scene->settings().animations;
    if (isChosen || animations.size() == 1)
        return checkLoop(scene, file);
    bool allClose = true;
    for (std::size_t index = 0; index < animations.size(); ++index) {
        if (animations[index].loop)
            allClose = checkLoop(scene->inAnimation(index), file) && allClose;
        else
            std::cout << file << ": " << inQuotes(animations[index].name) << " plays once\n";
    }
    return allClose;
}

bool checkFile(const QString& file, const QCommandLineParser& parser)
{
    auto [scene, problems] = LoadResult(openProjectFile(file));
    const bool isChosen = parser.isSet("animation");
    FigureLibrary library(QFileInfo(file).dir());
    if (scene) {
        scene = inChosenAnimation(parser, scene);
        std::erase_if(problems, [isChosen, chosen = scene->settings().openAnimation](const Problem& problem) {
            return isChosen && problem.location.animation.value_or(chosen) != chosen;
        });
        std::ranges::move(findArtProblems(scene->project(), library), std::back_inserter(problems));
    }
    for (const Problem& problem : problems)
        std::cout << problem.text(file.toStdString()) << '\n';
    return !firstError(problems)
           && (!parser.isSet("loop") || checkLoops(scene, file.toStdString(), isChosen));
}

ExitStatus run(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty())
        throw UsageError("expected at least one project file");
    bool allPassed = true;
    for (const QString& file : parser.positionalArguments())
        allPassed = checkFile(file, parser) && allPassed;
    return allPassed ? Success : Failure;
}

} // namespace

const Subcommand checkCommand{"check", "Print every error and warning, with its place.", declareArguments,
                              run};

} // namespace epicycle::app
