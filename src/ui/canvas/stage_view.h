#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// The document as the canvas sees it at one instant: what is where, in the canvas's pixels or on the stage.
class StageView {
public:
    /// `grabbedCopy` is the copy of a ring that was clicked last, whose handles are the ones shown.
    StageView(Workspace& workspace, const Affine& stageToCanvas, QSizeF size, int grabbedCopy,
              PointBudget budget);

    Workspace& workspace() const { return *m_workspace; }
    DrawListBuilder& drawListBuilder() const { return *m_drawListBuilder; }
    Evaluator& evaluator() const { return m_drawListBuilder->evaluator(); }
    const Scene& scene() const { return m_drawListBuilder->scene(); }
    double time() const { return m_time; }

    const Affine& transform() const { return m_transform; }
    QSizeF size() const { return m_size; }
    double zoom() const { return m_transform.xAxis.x; }
    Vec2 toCanvas(Vec2 onStage) const { return m_transform.map(onStage); }
    Vec2 toStage(Vec2 onCanvas) const { return m_transform.unmap(onCanvas); }

    const Placement& placement(InstanceIndex instance) const { return m_placements[instance]; }
    int grabbedCopy() const { return m_grabbedCopy; }
    InstanceIndex instanceOf(NodeIndex node) const;
    StepView step(InstanceIndex instance, std::size_t index) const
    {
        return {{m_drawListBuilder, &evaluator()}, instance, index, m_time};
    }
    const DrawList& drawing() const { return m_drawing; }

    /// False if the drawing lacks trails or links that did not fit in the budget.
    bool isComplete() const { return m_isComplete; }

    /// The instances that have no look, and are drawn as a small cross so that they can be picked.
    const std::vector<InstanceIndex>& barePivots() const { return m_barePivots; }

    /// False when its node or one of that's ancestors is locked.
    bool isPickable(InstanceIndex instance) const;

    /// The frontmost unlocked instance at a point on the canvas, leaving out any whose node is marked in
    /// `skipped`.
    InstanceIndex instanceAt(Vec2 point, const std::vector<bool>& skipped = {}) const;
    std::vector<NodeId> nodesTouching(const QRectF& box) const;

    /// Around all that is drawn of the selected nodes and their descendants. `space` maps the canvas to the
    /// result's.
    std::optional<QRectF> selectionBounds(const Affine& space) const;

private:
    Workspace* m_workspace;
    std::shared_ptr<DrawListBuilder> m_drawListBuilder;
    Affine m_transform;
    QSizeF m_size;
    double m_time;
    int m_grabbedCopy;
    DrawList m_drawing;
    bool m_isComplete;
    std::vector<Placement> m_placements;
    std::vector<InstanceIndex> m_barePivots;
};

} // namespace epicycle
