#pragma once

#include "motion/analysis/path_tracer.h"
#include "motion/draw_order.h"
#include "render/decorator.h"
#include "render/draw_list.h"
#include "render/figure_library.h"

#include <unordered_set>

namespace epicycle {

/// Turns a scene at a time into a draw list, whose figures it keeps alive. Each thread needs its own, and its
/// own library.
class DrawListBuilder {
public:
    /// Nodes that the scene shares with that of an `earlier` builder, on the same library, cost next to
    /// nothing.
    DrawListBuilder(const SharedScene& scene, FigureLibrary& library,
                    const DrawListBuilder* earlier = nullptr);

    /// `view` maps the stage to the picture, and must scale both axes alike. Trails and links that do not fit
    /// in the budget are left out, and past it copies share a keyed outline.
    DrawList draw(double time, const Affine& view, PointBudget& budget);

    const Scene& scene() const { return m_evaluator.scene(); }
    Evaluator& evaluator() { return m_evaluator; }
    PathTracer& tracer() { return m_tracer; }

    /// Null for a node with no shape.
    const Figure* figure(NodeIndex node) const { return m_figures[node].figure.get(); }

    /// False when the node or one of its ancestors is hidden.
    bool isShown(NodeIndex node) const { return !m_hidden[node]; }

    /// The instance's own figure, placed, if there is anything to see.
    std::optional<Sprite> body(InstanceIndex instance, const Placement& placement, double time,
                               const Affine& view) const;

private:
    /// How one copy of a varied look is drawn. With no figure, it gets one in each frame.
    struct Style {
        const Figure* figure = nullptr;
        Paint paint;
        Affine map;
    };

    void styleCopies(NodeIndex node, FigureLibrary& library);

    /// Changes a sprite of the node's unkeyed look into one of this look.
    void restyle(Sprite& sprite, const Look& look, NodeIndex node, PointBudget& budget) const;
    std::optional<Sprite> body(InstanceIndex instance, const Placement& placement, double time,
                               const Affine& view, PointBudget& budget) const;

    Evaluator m_evaluator;
    DrawOrder m_order;
    PathTracer m_tracer;
    std::vector<PaintedFigure> m_figures;
    std::vector<bool> m_hidden;
    std::vector<bool> m_hasLines;
    std::vector<const KeyChannel*> m_loneFillKeys; ///< For each node, unless no look has keys.
    std::vector<Decorator::Subject> m_decorated;
    std::vector<Style> m_styles; ///< For each instance, unless no look is varied.
    std::unordered_set<SharedFigure> m_keptFigures;
    std::int64_t m_keptPoints = 0;
    mutable std::unordered_map<NodeIndex, SharedFigure> m_latestKeyedFigures;
};

} // namespace epicycle
