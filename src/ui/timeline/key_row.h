#pragma once

#include "editing/document/document.h"
#include "model/math/value_range.h"
#include "ui/theme.h"
#include "ui/timeline/time_scale.h"

#include <QPointF>

namespace epicycle {

/// Where one clip's keys are on the timeline: along a line, or unfolded, on their curve.
class KeyRow {
public:
    /// One of the two handles of the span from a key to the next.
    struct Handle {
        std::size_t span = 0;
        bool isAtEnd = false;
        QPointF key;
        QPointF point;
    };

    /// A curve has room for at least `least`. The scale must outlive the row.
    KeyRow(const Document& document, const TimeScale& scale, ActionRef clip, double top, bool isCurve,
           ValueRange least = {});

    const ActionRef& clip() const { return m_clip; }
    const Node& node() const { return m_scene->node(m_clip.node); }
    const Action& action() const { return *findAction(*m_scene, m_clip); }
    const Keys& keys() const { return m_keys; }
    bool isSelected(std::size_t key) const { return m_selected[key]; }
    bool isCurve() const { return m_isCurve; }
    double top() const { return m_top; }
    double height() const { return Theme::laneHeight * (m_isCurve ? curveLanes : 1); }

    /// How many lines the curve has. A folded row has one.
    std::size_t lineCount() const { return m_lineCount; }
    ValueRange range() const { return m_range; }
    double valuePerPixel() const { return (m_range.high - m_range.low) / (height() - 2 * padding); }
    double yOf(double value) const;
    QPointF pointOf(std::size_t key, std::size_t line) const;
    /// Those beside the selected keys of a curve.
    std::vector<Handle> handles() const;

    static constexpr int curveLanes = 5;

private:
    static constexpr double padding = 10;

    struct HandleValue {
        std::size_t span = 0;
        bool isAtEnd = false;
        std::size_t line = 0;
        double time = 0;
        double value = 0;
    };

    void findHandles();
    void fitRange();

    SharedScene m_scene;
    const TimeScale* m_scale;
    ActionRef m_clip;
    Keys m_keys;
    std::vector<bool> m_selected;
    double m_top;
    bool m_isCurve;
    std::size_t m_lineCount = 1;
    ValueRange m_range;
    std::vector<HandleValue> m_handles;
};

} // namespace epicycle
