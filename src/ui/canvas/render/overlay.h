#pragma once

#include "ui/canvas/handles/handles.h"

namespace epicycle {

/// Draws all that the canvas shows beside the scene itself: the grid, onion skin, motion paths, guides and
/// handles.
class Overlay {
public:
    /// The whole picture, with the scene in its place among the rest. It is valid until the view or the
    /// overlay goes.
    DrawList compose(const StageView& view, const Handles& handles, const QString& activeHandle);

private:
    void addGrid(const StageView& view);
    void addOnionSkin(const StageView& view);
    void addSurround(const StageView& view);
    void addOrbits(const StageView& view);
    void addMotionPaths(const StageView& view);
    void addGuide(const Guide& guide);
    void addHandle(const Handle& handle, bool isActive);
    void addLine(Vec2 from, Vec2 to, const QColor& color, double width = 1);
    void addCross(Vec2 centre, double arm, const QColor& color);
    void addFigure(const Look& look, Vec2 position, double rotation = 0);
    const std::vector<Vec2>& framePositions(const StageView& view, InstanceIndex instance);

    FigureLibrary m_figures;
    DrawList m_list;
    QSizeF m_canvas;
    SharedScene m_sceneOfFrames;
    std::unordered_map<InstanceIndex, std::vector<Vec2>> m_framePositions;
};

} // namespace epicycle
