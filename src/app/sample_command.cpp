#include "app/subcommand.h"
#include "format/json.h"
#include "model/text.h"
#include "motion/evaluator.h"
#include "motion/height.h"

#include <iostream>

namespace epicycle::app {
namespace {

constexpr auto poseColumns =
    std::to_array<std::string_view>({"x", "y", "rotation", "scaleX", "scaleY", "opacity", "z"});
using PoseValues = std::array<double, poseColumns.size()>;

PoseValues valuesOf(const Pose& pose, double z)
{
    return {pose.position.x, pose.position.y, pose.rotation, pose.scale.x, pose.scale.y, pose.opacity, z};
}

// A spreadsheet runs a cell that begins like a formula, even in quotes; an apostrophe keeps it text.
std::string csvCell(std::string text)
{
    if (text.find_first_of("=+-@\t\r\n'") == 0)
        text.insert(0, 1, '\'');
    // Where the decimal sign is a comma, a spreadsheet splits at semicolons.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos)
        return text;
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

class PoseTable {
public:
    PoseTable(bool asJson, bool hasZ)
        : m_asJson(asJson)
        , m_columns(poseColumns.size() - (hasZ ? 0 : 1))
    {
        std::string header = "time,id";
        for (const std::string_view column : std::span(poseColumns).first(m_columns))
            header.append(",").append(column);
        std::cout << (asJson ? "[" : header + '\n');
    }

    void addRow(double time, const std::string& id, const PoseValues& values)
    {
        std::string row = m_asJson ? R"({"time": )" + exactText(time) + R"(, "id": )" + jsonString(id)
                                   : exactText(time) + ',' + csvCell(id);
        for (std::size_t i = 0; i < m_columns; ++i)
            row.append(m_asJson ? ", " + jsonString(poseColumns[i]) + ": " : ",")
                .append(exactText(values[i]));
        if (m_asJson)
            std::cout << (std::exchange(m_hasRows, true) ? ",\n  " : "\n  ") << row << '}';
        else
            std::cout << row << '\n';
    }

    void finish() const { std::cout << (m_asJson ? "\n]\n" : ""); }

private:
    bool m_asJson;
    std::size_t m_columns;
    bool m_hasRows = false;
};

void declareArguments(QCommandLineParser& parser)
{
    parser.addPositionalArgument("file", "The project to sample.", "FILE");
    parser.addOption({"time", "Sample at these times, in seconds, instead of at every frame.", "T,T,..."});
    parser.addOption({"fps", "Use this frame rate instead of the project's.", "N"});
    declareAnimationOption(parser, "the first is taken");
    declareSetOption(parser);
    parser.addOption({"height", "Add a last column, z: how far each is above the stage's plane."});
    parser.addOption({"json", "Print a JSON list of rows instead of CSV."});
}

ExitStatus run(const QCommandLineParser& parser)
{
    const QString file = onlyFile(parser);
    const auto chosenFps = numberOption(parser, "fps", range::positive);
    std::vector<double> times;
    for (const QString& list : parser.values("time")) {
        for (const QString& time : list.split(','))
            times.push_back(numberIn(time, "time", range::notNegative));
    }
    const SharedScene scene = loadChosen(parser, file);
    if (!scene)
        return Failure;

    const double fps = chosenFps.value_or(scene->settings().fps);
    const std::int64_t count =
        times.empty() ? framesBefore(scene->animation().duration, fps) : std::ssize(times);
    Evaluator evaluator(scene);
    const bool hasZ = parser.isSet("height");
    PoseTable table(parser.isSet("json"), hasZ);
    std::vector<double> z(scene->instances().size());
    for (std::int64_t i = 0; i < count && std::cout; ++i) {
        const double time = times.empty() ? static_cast<double>(i) / fps : times[i];
        const auto placements = evaluator.seek(time);
        for (InstanceIndex instance = 0; hasZ && instance < std::ssize(z); ++instance) {
            const InstanceIndex base = baseOfHeight(*scene, instance, time);
            z[instance] = ownHeight(*scene, instance, time) + placements[instance].depth
                          + (base == noIndex ? 0 : z[base]);
        }
        for (NodeIndex node = 0; node < std::ssize(scene->project().nodes); ++node) {
            for (int copy = 0; copy < scene->graph().instanceCount(node); ++copy) {
                const InstanceIndex instance = scene->firstInstance(node) + copy;
                const PoseValues values = valuesOf(placements[instance].pose(), z[instance]);
                if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); }))
                    return fail(file,
                                "its pose at " + exactText(time) + " s is too large to be a finite number",
                                {node, scene->idOf(instance)});
                table.addRow(time, scene->idOf(instance), values);
            }
        }
    }
    table.finish();
    return Success;
}

} // namespace

const Subcommand sampleCommand{"sample", "Print every node's pose on the stage, as CSV or JSON.",
                               declareArguments, run};

} // namespace epicycle::app
