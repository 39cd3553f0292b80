#pragma once

#include "motion/evaluator.h"

#include <QMap>
#include <QString>

namespace epicycle::testing {

/// A project's text, from the contents of its list of nodes and any other members, each followed by a comma.
std::string projectText(std::string_view nodes, std::string_view settings = {});

/// These throw, with the problems, if the project has errors.
SharedScene sceneOf(std::string_view nodes, std::string_view settings = {});
SharedScene sceneOf(Project project);
SharedScene sceneInFile(const QString& file);

inline QString firstReleaseSample(const QString& name)
{
    return SOURCE_FOLDER "/tests/samples/first-release/" + name + ".epicycle";
}

/// The gallery's files, and then the first release's.
QStringList everyExample();

constexpr auto bossFile = SOURCE_FOLDER "/tests/samples/version-2-animations.epicycle";
/// The scene in the animation of this name. Throws if there is none.
SharedScene inAnimation(const SharedScene& scene, std::string_view name);

/// By id, with #k for a ring's copy. Throws if there is none.
InstanceIndex instanceOf(const Scene& scene, std::string_view id);
const Node& nodeOf(const Scene& scene, std::string_view id);

/// On the stage.
Pose poseOf(const SharedScene& scene, std::string_view id, double time);
/// A keyable property's value, by its address in the file.
KeyValue keyedValueOf(const SharedScene& scene, std::string_view id, std::string_view address, double time);
Vec2 positionOf(const SharedScene& scene, std::string_view id, double time);

QByteArray readFile(const QString& file);
void writeFile(const QString& file, const QByteArray& contents);

/// The contents of all that is under a folder, hidden or not, by relative path.
using Files = QMap<QString, QByteArray>;
Files filesIn(const QString& folder = ".");

inline double distance(double a, double b)
{
    return std::abs(a - b);
}
inline double distance(Vec2 a, Vec2 b)
{
    return length(a - b);
}
QString textOf(double number);
QString textOf(Vec2 point);

} // namespace epicycle::testing
