#pragma once

#include "support/driver.h"
#include "support/projects.h"

// Every kind of mouse gesture in the editor's main window, for the tests that interrupt them.
namespace epicycle::testing {

inline SharedScene sceneForGestures()
{
    return sceneOf(
        R"({"id": "sun", "name": "Sun", "position": [-200, 0], "look": {"type": "rectangle", "width": 120, "height": 90}},
        {"id": "moon", "name": "Moon", "position": [50, 0], "look": {"type": "circle"}, "actions": [
            {"type": "rotateAroundBy", "pivot": [-50, 0], "angle": 120, "duration": 2, "ease": [0.3, 0.2, 0.7, 0.8]}]},
        {"id": "comet", "name": "Comet", "look": {"type": "star"}, "actions": [
            {"type": "orbit", "pivot": "sun", "radius": 250, "phase": 90, "angle": 360, "duration": 4}]},
        {"id": "ball", "name": "Ball", "rotation": 90, "look": {"type": "circle"}, "actions": [
            {"type": "spikeBall", "speed": "14*FU", "target": "sun", "duration": 4},
            {"type": "animate", "property": "look.radius", "keys": [[0, 20], [1, 30], [2, 20]], "duration": 2}]})",
        R"("markers": [{"time": 3, "name": "Hit"}], )");
}

struct GestureCase {
    const char* name;

    /// Gets the editor ready, with the scene above, and returns where to press.
    std::function<QPoint(Driver&)> prepare;
    QPoint step{-30, -24}; ///< Of each move.
    bool previews = true; ///< Whether the project changes while the button is down.
    Qt::MouseButton button = Qt::LeftButton;
    bool isInPopup = false; ///< Shortcuts do nothing there.
};

inline const std::vector<GestureCase>& gestureCases()
{
    const auto handle = [](const char* node, const char* key) {
        return [=](Driver& ui) {
            ui.click(ui.onNode(node));
            return ui.onHandle(key);
        };
    };
    const auto inInspector = [](const char* node, const char* name, const char* within) {
        return [=](Driver& ui) {
            ui.click(ui.onNode(node));
            ui.reveal(within);
            return ui.at(ui.find(name, &ui.find(within)));
        };
    };
    const auto colorPad = [](const char* name) {
        return [=](Driver& ui) {
            ui.click(ui.onNode("sun"));
            ui.reveal("Pick fill");
            ui.click("Pick fill");
            return ui.at(name);
        };
    };
    const auto withTool = [](const char* tool) {
        return [=](Driver& ui) {
            ui.click(ui.onNode("sun"));
            ui.click(tool);
            return ui.onStage({300, -200});
        };
    };
    const auto afterSelecting = [](std::function<QPoint(Driver&)> place) {
        return [place = std::move(place)](Driver& ui) {
            ui.click(ui.onNode("moon"));
            return place(ui);
        };
    };
    static const std::vector<GestureCase> cases{
        {"node", [](Driver& ui) { return ui.onNode("moon"); }},
        {"turn handle", handle("sun", "turn")},
        {"scale handle", handle("sun", "scale 1 1")},
        {"radius handle", handle("comet", "radius")},
        {"end handle", handle("moon", "end")},
        {"spike ball", [](Driver& ui) { return ui.onNode("ball"); }},
        {"new shape", withTool("Star")},
        {.name = "pivot", .prepare = withTool("Orbit"), .previews = false},
        {.name = "box",
         .prepare = [](Driver& ui) { return ui.onStage({120, -60}); },
         .step = {-60, -50},
         .previews = false},
        {.name = "pan",
         .prepare = afterSelecting([](Driver& ui) { return ui.onStage({300, -200}); }),
         .step = {2, 2},
         .previews = false,
         .button = Qt::MiddleButton},
        {"clip", [](Driver& ui) { return ui.onLane(1, 1); }, {30, 0}},
        {"clip's edge", [](Driver& ui) { return ui.onLane(1, 2) - QPoint(2, 0); }, {30, 0}},
        {"key", [](Driver& ui) { return ui.onLane(4, 1); }, {30, 0}},
        {"box of keys",
         [](Driver& ui) {
             ui.drag({ui.onLane(4, 2.5), ui.onLane(4, 0.5)});
             return ui.onLane(4, 2) + QPoint(10, 0);
         },
         {30, 0}},
        {"box of clips", [](Driver& ui) { return ui.onLane(1, 3); }, {-20, 20}, false},
        {.name = "timeline's pan",
         .prepare = afterSelecting([](Driver& ui) { return ui.onLane(1, 3); }),
         .previews = false,
         .button = Qt::MiddleButton},
        {"splitter",
         afterSelecting([](Driver& ui) { return ui.at("canvas", {0, 0.5}) - QPoint(1, 0); }),
         {1, 0},
         false},
        {"playhead", afterSelecting([](Driver& ui) { return ui.onRuler(1); }), {30, 0}, false},
        {"loop range", afterSelecting([](Driver& ui) { return ui.onRuler(4, 3); }), {-30, 0}, false},
        {"marker", afterSelecting([](Driver& ui) { return ui.onRuler(3.05, 28); }), {-30, 0}},
        {"number", inInspector("sun", "fieldLabel", "field:rotation"), {10, 0}},
        {"ease handle", inInspector("moon", "bezierHandle0", "field:ease"), {10, -10}},
        {.name = "shade", .prepare = colorPad("shadePad"), .isInPopup = true},
        {.name = "alpha", .prepare = colorPad("alphaPad"), .isInPopup = true},
        {"row",
         [](Driver& ui) { return ui.at(ui.find("Ball", &ui.find("outline")), {0.3, 0.5}); },
         {0, -24},
         false},
    };
    return cases;
}

/// Closes whatever is open, and puts the tool, the view and the playhead back.
inline void putEverythingBack(Driver& ui)
{
    for (int level = 0; level < 4; ++level)
        ui.keys("Esc");
    ui.canvas().forceActiveFocus();
    ui.editor().playback()->pause();
    for (const char* keys : {"Shift+I", "Home", "Ctrl+0", "Shift+F"})
        ui.keys(keys);
}

} // namespace epicycle::testing
