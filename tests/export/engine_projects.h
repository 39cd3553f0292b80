#pragma once

#include "support/projects.h"
#include "support/random_project.h"

#include <QDir>
#include <QTest>

namespace epicycle::testing {

/// Names that try to end a string, a comment or a script, that no identifier can hold, or that collide.
inline QStringList awkwardNames()
{
    return {"\"); throw 1; (\"",
            "a\nerror()",
            "*/ ]] --[[ </script>",
            "back\\",
            "why?\?/",
            "\u2028\u202e月😀",
            "@PARTS@ %1 %s \\$x\\",
            "class",
            "3",
            "hub",
            "twin",
            "twin",
            "Twin!",
            "___"};
}

/// A node of each of those names, circling at a radius of its own.
inline SharedScene sceneOfAwkwardNames()
{
    Project project;
    for (const QString& name : awkwardNames()) {
        const auto count = static_cast<double>(project.nodes.size() + 1);
        project.add({.id = "n" + std::to_string(project.nodes.size()),
                     .name = name.toStdString(),
                     .rest = {.position = {10 * count, 0}},
                     .look = {.shape = shape::Circle{}},
                     .actions = {{.effect = RotateAroundBy{}}}});
    }
    return sceneOf(project);
}

/// Two seconds of random motion, with every node shown as a circle under a name of its own.
inline SharedScene randomMotion(unsigned seed)
{
    Project project = randomProject(seed);
    project.settings = {.animations = {{.duration = 2}}};
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        Node node = *project.nodes[i];
        node.name = "n" + std::to_string(i);
        node.hidden = false;
        node.look = {.shape = shape::Circle{}};
        std::erase_if(node.vary, [](const Vary& vary) {
            // Random steps soon pass the sizes and distances that a game holds.
            return vary.property.starts_with("look.") || vary.form != Vary::Form::Values;
        });
        std::erase_if(node.actions, [](const Action& action) {
            // An angle times a random number gives hundreds of turns a second, which is past what keyframes
            // resolve.
            const auto* clip = action.as<Animate>();
            return clip
                   && (clip->property.starts_with("look.")
                       || (clip->mode == Animate::Mode::Multiply && clip->property.ends_with(".angle")));
        });
        for (Action& action : node.actions) {
            // Keyframes cannot resolve hundreds of laps a second.
            if (auto* follower = action.as<FollowPath>())
                follower->laps = std::fmod(follower->laps, 10);
        }
        project.nodes[i] = std::make_shared<const Node>(std::move(node));
    }
    return sceneOf(project);
}

/// Those of the first release have no images, and one animation.
inline void addRowForEachExample()
{
    QTest::addColumn<QString>("file");
    for (const QFileInfo& file :
         QDir(SOURCE_FOLDER "/tests/samples/first-release").entryInfoList({"*.epicycle"}))
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
}

/// Each as "id: message".
inline QStringList linesOf(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines << QString::fromStdString(problem.location.node + ": " + problem.message);
    return lines;
}

} // namespace epicycle::testing
