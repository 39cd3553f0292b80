#pragma once

#include "support/pictures.h"
#include "support/projects.h"

#include <QTest>

namespace epicycle::testing {

/// What the samples lack: shear, depth across branches, a chain, a line, a flashing stroke and a keyed size.
constexpr auto spriteOddsAndEnds =
    R"({"id": "squash", "position": [-170, 70], "scale": [1.6, 0.7], "rotation": 15},)"
    R"({"id": "sheared", "parent": "squash", "position": [30, 0], "look": {"type": "star", "radius": 40, "fill": "\u00234b8dff", "strokeWidth": 8}, "actions": [)"
    R"({"type": "rotateAroundBy", "pivot": [0, 0], "angle": 720, "duration": 2, "ease": "sineInOut"},)"
    R"({"type": "animate", "property": "look.stroke", "keys": [[0, "\u0023ffffff"], [2, "\u0023ff0000"]], "duration": 2}]},)"
    R"({"id": "group", "position": [120, 0], "scale": [-1, 1]}, {"id": "sun", "parent": "group", "look": {"type": "circle", "radius": 50, "fill": "\u0023ffc845"}},)"
    R"({"id": "moon", "copies": 3, "look": {"type": "rectangle", "width": 30, "height": 30, "fill": "\u002340c080"}, "link": {"style": "chain", "width": 10, "beads": 3}, "actions": [)"
    R"({"type": "orbit", "pivot": "sun", "radius": 130, "angle": 360, "tilt": 75, "farScale": 0.6, "duration": 2}]},)"
    R"({"id": "bob", "position": [-100, -110], "look": {"type": "circle", "fill": "\u0023b497ff"}, "link": {"style": "line", "width": 4}, "actions": [)"
    R"({"type": "rotateAroundBy", "pivot": [-170, -90], "angle": 200, "duration": 2}, {"type": "animate", "property": "look.radius", "keys": [[0, 8], [2, 30]], "duration": 2}]})";

inline void addRowForEachSpriteProject()
{
    QTest::addColumn<QString>("project");
    for (const char* name : {"odds-and-ends", "version-2-animations", "version-2-art"})
        QTest::newRow(name) << name;
}

/// With each Screen made an Add, if the engine has only that.
inline ExportRequest spriteRequest(const QString& project, const QString& output, bool hasScreen = true)
{
    const QString samples = SOURCE_FOLDER "/tests/samples/";
    Project changed =
        (project == "odds-and-ends"
             ? sceneOf(spriteOddsAndEnds, R"("stage": {"width": 600, "height": 360}, "duration": 2,)")
             : sceneInFile(samples + project + ".epicycle"))
            ->project();
    for (SharedNode& shared : changed.nodes) {
        Node node = *shared;
        node.look.blend =
            node.look.blend == Look::Blend::Screen && !hasScreen ? Look::Blend::Add : node.look.blend;
        // A picture cannot turn its gradient.
        std::erase_if(node.actions, [](const Action& action) {
            return action.as<Animate>() && action.as<Animate>()->property == "look.gradientAngle";
        });
        shared = std::make_shared<const Node>(std::move(node));
    }
    return {sceneOf(std::move(changed)), samples, exportFormatFor(output), output};
}

/// Four frames of each animation, as a request for it and a frame's number.
inline std::vector<std::pair<ExportRequest, std::int64_t>> framesOfEachAnimation(const ExportRequest& request)
{
    std::vector<std::pair<ExportRequest, std::int64_t>> frames;
    for (const ExportRequest& part : request.eachAnimation()) {
        for (const double share : {0.0, 0.31, 0.68, 1.0})
            frames.emplace_back(part,
                                std::llround(share * static_cast<double>(part.framing().frameCount - 1)));
    }
    return frames;
}

} // namespace epicycle::testing
