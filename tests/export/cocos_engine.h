#pragma once

#include "render/qt_conversions.h"
#include "support/pictures.h"
#include "support/projects.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

// The C++ side of browser/cocos.mts, which runs code in the real engine.
namespace epicycle::testing {

struct CocosRun {
    enum class Nodes : std::uint8_t { SpritesAtOrigin, PlainAtRest };

    SharedScene scene; ///< The game gets a node for each of its nodes, in a variable such as `moonNode`.
    QString code;
    QList<double> steps;
    Nodes nodes = Nodes::SpritesAtOrigin;
};

struct CocosNode {
    QString path;
    Affine transform;
    double opacity = 1;
    QColor tint;
};

struct CocosOutcome {
    QStringList log;
    QList<QList<CocosNode>> frames; ///< After each step, from back to front.
    bool isRunning = false;

    const CocosNode& seen(qsizetype frame, const QString& path) const
    {
        const auto found = std::ranges::find(frames.at(frame), path, &CocosNode::path);
        if (found == frames[frame].end())
            throw std::runtime_error("the game has no node " + path.toStdString());
        return *found;
    }
};

inline QJsonArray nodesFor(const CocosRun& run)
{
    const Scene& scene = *run.scene;
    const bool isAtRest = run.nodes == CocosRun::Nodes::PlainAtRest;
    QJsonArray nodes;
    QHash<InstanceIndex, int> placeOf;
    for (const InstanceIndex index : scene.treeOrder()) {
        const Instance& instance = scene.instances()[index];
        if (instance.copy > 0)
            continue;
        const Pose pose = isAtRest ? instance.rest : Pose{};
        placeOf[index] = static_cast<int>(nodes.size());
        nodes << QJsonObject{{"name", toQt(scene.nodeOf(index).displayName())},
                             {"variable", toQt(scene.nodeOf(index).id) + "Node"},
                             {"parent", placeOf.value(instance.parent, -1)},
                             {"pose", QJsonArray{pose.position.x, pose.position.y, pose.rotation}},
                             {"isSprite", !isAtRest}};
    }
    return nodes;
}

inline CocosOutcome outcomeFrom(const QJsonValue& result)
{
    CocosOutcome outcome{result["log"].toVariant().toStringList(), {}, result["isRunning"].toBool()};
    for (const QJsonValue frame : result["frames"].toArray()) {
        QList<CocosNode>& nodes = outcome.frames.emplace_back();
        for (const QJsonValue node : frame.toArray()) {
            const QJsonArray numbers = node["transform"].toArray();
            const auto pair = [&numbers](int i) {
                return Vec2{numbers[i].toDouble(NAN), numbers[i + 1].toDouble(NAN)};
            };
            nodes << CocosNode{
                node["path"].toString(),
                {pair(0), pair(2), pair(4)},
                node["opacity"].toDouble(),
                QColor(node["tint"][0].toInt(), node["tint"][1].toInt(), node["tint"][2].toInt())};
        }
    }
    return outcome;
}

inline QList<CocosOutcome> runInCocos(const QStringList& sources, const QList<CocosRun>& runs)
{
    QJsonArray runList;
    for (const CocosRun& run : runs) {
        QJsonArray steps;
        std::ranges::copy(run.steps, std::back_inserter(steps));
        runList << QJsonObject{{"nodes", nodesFor(run)}, {"code", run.code}, {"steps", steps}};
    }
    const QTemporaryDir folder;
    writeFile(folder.filePath("job.json"),
              QJsonDocument({{"sources", QJsonArray::fromStringList(sources)}, {"runs", runList}}).toJson());
    const QByteArray output = outputOf(
        "node", {QFileInfo(EPICYCLE_PROGRAM).path() + "/browser/cocos.mjs", folder.filePath("job.json")});
    QList<CocosOutcome> outcomes;
    for (const QJsonValue result : QJsonDocument::fromJson(output).array())
        outcomes << outcomeFrom(result);
    if (outcomes.size() != runs.size())
        throw std::runtime_error("the engine printed " + output.left(200).toStdString());
    return outcomes;
}

/// How far apart two transforms put a point 100 px out.
inline double gapBetween(const Affine& a, const Affine& b)
{
    const double gap =
        std::max(distance(a.map({100, 0}), b.map({100, 0})), distance(a.map({0, -100}), b.map({0, -100})));
    return std::isnan(gap) ? endless : gap;
}

} // namespace epicycle::testing
