#pragma once

#include "export/baking/keyframes.h"
#include "render/figure.h"

namespace epicycle {

struct ColorTrack {
    ListTrack rgb; ///< From 0 to 1, as is the opacity.
    Track opacity;

    static ColorTrack constant(Color color);
    static ColorTrack of(std::span<const double> times, const std::function<Color(double)>& colorAt);
};

/// An outline and its paint over time, in the terms that both Lottie and SVG can animate.
struct Drawing {
    QPainterPath outline; ///< As it begins. Only its points change.
    ListTrack points; ///< The x and y of each of the outline's elements.
    std::optional<ColorTrack> fill; ///< For a picture, its tint.
    /// A gradient in place of the fill: the RGBA of its start and then of its end, from 0 to 1.
    std::optional<ListTrack> gradient;
    Track gradientRadius;
    std::optional<ListTrack> gradientLine; ///< If it is linear: the x and y of its start and of its end.
    std::optional<ColorTrack> stroke;
    Track strokeWidth;
    bool hasRoundCaps = true;
    Track drawn = Track::constant(1); ///< The share of each subpath that is stroked.
    Track drawnFrom; ///< Where that begins. What passes the end goes on from the start.
    /// The dashes begin where the stroked part does.
    Track dash;
    Track gap;
    Track dashOffset;

    bool isTrimmed() const { return drawn != Track::constant(1); }
    bool isDashed() const { return dash != Track{} && gap != Track{}; }

    static Drawing still(const Figure& figure, const Paint& paint);

    /// The outline at one of the keyframes of `points`.
    QPainterPath outlineAt(const Keyframe& key) const;
};

/// A look with keys, as drawings that are shown in turn. There are several only where its outline gains or
/// loses points.
struct KeyedLook {
    struct Form {
        std::shared_ptr<const Drawing> drawing;
        std::function<bool(double)> isShown; ///< Empty if it always is.
    };

    std::vector<Form> forms;
    /// These place the drawings, where scaling or shifting the figure does what the keys do.
    Track scale = Track::constant(1);
    Track x;
    Track y;

    using LookAt = std::function<Look(double time)>;

    /// The figure is that of the look without keys. The tolerance is in its units.
    static KeyedLook of(const Figure& figure, const LookAt& lookAt, std::span<const double> times,
                        double tolerance);
};

} // namespace epicycle
