#include "support/projects.h"

#include "editing/keys/keying.h"
#include "model/validation.h"
#include "storage/project_file.h"

#include <QDirIterator>
#include <QFile>

namespace epicycle::testing {
namespace {

SharedScene orThrow(const LoadResult& result)
{
    if (result.scene)
        return result.scene;
    std::string text;
    for (const Problem& problem : result.problems)
        text += problem.text("project") + '\n';
    qWarning("%s", text.c_str());
    throw std::runtime_error(text);
}

} // namespace

std::string projectText(std::string_view nodes, std::string_view settings)
{
    return R"({"format": "epicycle", "version": 2, )" + std::string(settings) + R"("nodes": [)"
           + std::string(nodes) + "]}";
}

SharedScene sceneOf(std::string_view nodes, std::string_view settings)
{
    return orThrow(readProject(projectText(nodes, settings)));
}

SharedScene sceneOf(Project project)
{
    LoadResult result;
    for (std::size_t i = 0; i < project.nodes.size(); ++i)
        checkValues(*project.nodes[i], i, result.problems);
    if (result.problems.empty())
        result.scene = Scene::compile(std::move(project), result.problems);
    return orThrow(result);
}

SharedScene sceneInFile(const QString& file)
{
    return orThrow(openProjectFile(file));
}

SharedScene inAnimation(const SharedScene& scene, std::string_view name)
{
    return scene->inAnimation(std::get<std::size_t>(findAnimation(scene->settings().animations, name)));
}

InstanceIndex instanceOf(const Scene& scene, std::string_view id)
{
    for (InstanceIndex instance = 0; instance < std::ssize(scene.instances()); ++instance) {
        if (scene.idOf(instance) == id)
            return instance;
    }
    qWarning("There is no instance %s", std::string(id).c_str());
    throw std::out_of_range(std::string(id));
}

const Node& nodeOf(const Scene& scene, std::string_view id)
{
    return *scene.project().nodes.at(static_cast<std::size_t>(scene.graph().find(id)));
}

Pose poseOf(const SharedScene& scene, std::string_view id, double time)
{
    return Evaluator(scene).placement(instanceOf(*scene, id), time).pose();
}

KeyValue keyedValueOf(const SharedScene& scene, std::string_view id, std::string_view address, double time)
{
    const InstanceIndex instance = instanceOf(*scene, id);
    const Node& node = scene->nodeOf(instance);
    const auto property = findKeyable(node, address);
    if (!property)
        throw std::runtime_error("there is no property " + std::string(address));
    return valueAt(node, scene->keysOf(scene->instances()[instance].node), *property,
                   {scene->copyTime(instance, time), scene->animation().loop});
}

Vec2 positionOf(const SharedScene& scene, std::string_view id, double time)
{
    return poseOf(scene, id, time).position;
}

QStringList everyExample()
{
    QStringList files;
    for (const char* folder :
         {SOURCE_FOLDER "/resources/examples", SOURCE_FOLDER "/tests/samples/first-release"}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.epicycle"}))
            files << file.filePath();
    }
    return files;
}

QByteArray readFile(const QString& file)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + file.toStdString());
    return input.readAll();
}

void writeFile(const QString& file, const QByteArray& contents)
{
    QFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(contents) != contents.size())
        throw std::runtime_error("cannot write " + file.toStdString());
}

Files filesIn(const QString& folder)
{
    Files files;
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        files[QDir(folder).relativeFilePath(entry.absoluteFilePath())] =
            entry.isFile() ? readFile(entry.filePath()) : "";
    }
    return files;
}

QString textOf(double number)
{
    return QString::number(number, 'g', 12);
}
QString textOf(Vec2 point)
{
    return QStringLiteral("(%1, %2)").arg(textOf(point.x), textOf(point.y));
}

} // namespace epicycle::testing
