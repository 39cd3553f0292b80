#pragma once

#include "motion/analysis/path_tracer.h"
#include "render/decorations.h"
#include "render/draw_list.h"
#include "render/figure_library.h"

namespace epicycle {

/// Makes one frame's trails, links and routes, each with the place in the draw order before which it goes.
class Decorator {
public:
    struct Decoration {
        std::size_t place = 0;
        InstanceIndex instance = noIndex;
        DrawList::value_type item;
    };

    /// A node that has any of the three.
    struct Subject {
        NodeIndex node = noIndex;
        SharedFigure bead;
        bool sharesRoute = false;

        static Subject of(const Scene& scene, NodeIndex node, FigureLibrary& library);
    };

    Decorator(Evaluator& evaluator, PathTracer& tracer, double time, const Affine& view,
              std::span<const InstanceIndex> order, PointBudget& budget);

    /// In the order in which they are drawn.
    std::vector<Decoration> decorate(std::span<const Subject> subjects);

private:
    void decorate(const Subject& subject, int copy);
    void addTrail(InstanceIndex instance, InstanceIndex pivot);
    void addLink(InstanceIndex instance, InstanceIndex pivot, const Figure* bead);
    void addRoute(InstanceIndex instance, bool isShared);

    Evaluator& m_evaluator;
    PathTracer& m_tracer;
    PointBudget& m_budget;
    const Scene& m_scene;
    double m_time;
    Affine m_view;
    double m_zoom;
    std::span<const Placement> m_placements;
    DrawSlots m_places;
    std::vector<Decoration> m_decorations;
};

} // namespace epicycle
