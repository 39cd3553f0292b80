#include "ui/canvas/render/overlay.h"

#include "render/qt_conversions.h"
#include "ui/canvas/handles/orbit_guide.h"
#include "ui/theme.h"

namespace epicycle {
namespace {

// So that a large selection stays quick, and readable.
constexpr std::size_t mostPaths = 16;
constexpr std::size_t mostDottedPaths = 3;
constexpr std::size_t mostOrbits = 24;
constexpr std::size_t mostOnionBodies = 200;

/// The whole path if it fits in its share of the budget, or else the part round the playhead.
std::vector<PathPoint> motionPath(const StageView& view, InstanceIndex instance, std::size_t pathCount)
{
    const auto shares = std::min<std::int64_t>(static_cast<std::int64_t>(pathCount), 5);
    const PointBudget share{.points = 25'000 / shares, .actions = 4'000'000 / shares};
    const double duration = view.scene().animation().duration;
    PathTracer& tracer = view.drawListBuilder().tracer();
    PointBudget budget = share;
    std::vector<PathPoint> path = tracer.trace(instance, 0, duration, budget);
    if (!budget.isExceeded() || path.empty())
        return path;
    const double span = duration - path.front().time;
    budget = share;
    return tracer.trace(instance, 0, std::min(duration, std::max(span, view.time() + span / 2)), budget);
}

} // namespace

DrawList Overlay::compose(const StageView& view, const Handles& handles, const QString& activeHandle)
{
    const Preferences& preferences = view.workspace().preferences;
    m_canvas = view.size();
    constexpr std::size_t roomForOverlay = 8192; // Growing would copy a large scene's whole list.
    m_list.reserve(view.drawing().size() + roomForOverlay);
    if (preferences.showsGrid)
        addGrid(view);
    if (preferences.showsPaths)
        addOrbits(view);
    if (preferences.showsOnionSkin)
        addOnionSkin(view);
    m_list.insert(m_list.end(), view.drawing().begin(), view.drawing().end());
    addSurround(view);
    for (const InstanceIndex instance : view.barePivots())
        addCross(view.toCanvas(view.placement(instance).position()), 7, Theme::dimText);
    if (preferences.showsPaths)
        addMotionPaths(view);
    for (const Guide& guide : handles.guides)
        addGuide(guide);
    for (const Handle& handle : handles.handles)
        addLine(handle.anchor, handle.position, Theme::faded(handle.color, 0.5F));
    for (const Handle& handle : handles.handles)
        addHandle(handle, handle.key == activeHandle);
    return std::exchange(m_list, {});
}

void Overlay::addGrid(const StageView& view)
{
    const double step = gridStep(view.zoom());
    const Vec2 low = view.toStage({0, m_canvas.height()}) / step;
    const Vec2 high = view.toStage({m_canvas.width(), 0}) / step;
    const auto colorOf = [](qint64 line) {
        const float alpha = line % 5 == 0 ? 0.2F : 0.1F;
        return Theme::faded(Theme::dimText, line == 0 ? 0.4F : alpha);
    };
    for (auto line = static_cast<qint64>(low.x); line <= static_cast<qint64>(high.x); ++line) {
        const double x = std::floor(view.toCanvas({static_cast<double>(line) * step, 0}).x) + 0.5;
        addLine({x, 0}, {x, m_canvas.height()}, colorOf(line));
    }
    for (auto line = static_cast<qint64>(low.y); line <= static_cast<qint64>(high.y); ++line) {
        const double y = std::floor(view.toCanvas({0, static_cast<double>(line) * step}).y) + 0.5;
        addLine({0, y}, {m_canvas.width(), y}, colorOf(line));
    }
}

void Overlay::addOnionSkin(const StageView& view)
{
    const Scene& scene = view.scene();
    const auto selected = view.workspace().document.selectedNodes();
    const std::vector<bool> isWanted = scene.graph().descendantsOf(selected);
    std::vector<InstanceIndex> instances;
    for (const InstanceIndex instance : scene.treeOrder()) {
        const NodeIndex node = scene.instances()[instance].node;
        if (instances.size() < mostOnionBodies
            && (selected.empty() ? !scene.node(node).actions.empty() : isWanted[node]))
            instances.push_back(instance);
    }
    const double gap = std::max(1.0, std::round(scene.settings().fps / 10)) / scene.settings().fps;
    for (const auto& [steps, opacity] : {std::pair{2, 0.07}, {1, 0.14}, {-2, 0.16}, {-1, 0.32}}) {
        double time = view.time() + steps * gap;
        if (time > scene.animation().duration && scene.animation().loop)
            time -= scene.animation().loopLength();
        for (const InstanceIndex instance : instances) {
            Placement placement = view.evaluator().placement(instance, time);
            placement.opacity *= placement.transform == view.placement(instance).transform ? 0 : opacity;
            if (const auto ghost = view.drawListBuilder().body(instance, placement, time, view.transform()))
                m_list.emplace_back(*ghost);
        }
    }
}

// Dims what lies off the stage, and will not be exported.
void Overlay::addSurround(const StageView& view)
{
    const Stage& stage = view.scene().settings().stage;
    const Vec2 half{stage.width / 2.0, -stage.height / 2.0};
    const QRectF all(QPointF(-1, -1), m_canvas + QSizeF(2, 2));
    const QRectF hole = QRectF(toQt(view.toCanvas(-half)), toQt(view.toCanvas(half))) & all;
    for (const QRectF& band : {QRectF(all.topLeft(), QPointF(all.right(), hole.top())),
                               QRectF(QPointF(all.left(), hole.bottom()), all.bottomRight()),
                               QRectF(QPointF(all.left(), hole.top()), hole.bottomLeft()),
                               QRectF(hole.topRight(), QPointF(all.right(), hole.bottom()))}) {
        if (band.isValid())
            addLine({band.left(), band.center().y()}, {band.right(), band.center().y()},
                    Theme::faded(Theme::backdrop, 0.7F), band.height());
    }
}

void Overlay::addOrbits(const StageView& view)
{
    const Scene& scene = view.scene();
    std::vector<std::pair<InstanceIndex, const Step*>> circling;
    for (NodeIndex node = 0; node < std::ssize(scene.project().nodes); ++node) {
        const Step* step = scene.holdingStep(view.instanceOf(node), view.time());
        if (step && !step->action->type().emits && !step->action->type().followsOutline
            && scene.node(node).route.style == Route::Style::None && step->action->pivot()
            && view.drawListBuilder().isShown(node))
            circling.emplace_back(view.instanceOf(node), step);
        if (circling.size() > mostOrbits)
            return;
    }
    for (const auto& [instance, step] : circling) {
        const OrbitGuide guide(
            view, view.step(instance, static_cast<std::size_t>(step - scene.steps(instance).data())));
        addGuide({guide.pass(), Theme::faded(Theme::colorOf(step->action->type().color), 0.25F)});
    }
}

void Overlay::addMotionPaths(const StageView& view)
{
    const Scene& scene = view.scene();
    const auto selected = view.workspace().document.selectedNodes();
    const std::size_t pathCount = std::min(selected.size(), mostPaths);
    for (const NodeIndex node : selected.first(pathCount)) {
        const InstanceIndex instance = view.instanceOf(node);
        if (scene.instances()[instance].emits)
            continue; // Its shots show the way themselves.
        const Step* circling = scene.circlingStep(instance, view.time());
        const QColor color = Theme::colorOf(circling ? circling->action->type().color : ClipColor::Plain);
        Guide path{{}, Theme::faded(color, 0.45F)};
        for (const PathPoint& point : motionPath(view, instance, pathCount))
            path.points.push_back(view.toCanvas(point.position));
        addGuide(path);
        if (selected.size() > mostDottedPaths)
            continue;

        const Figure* dot = m_figures.figure({.shape = shape::Circle{1.25}}).get();
        const std::vector<Vec2>& positions = framePositions(view, instance);
        for (std::size_t i = 1; i < positions.size(); ++i) {
            // Dots that would run together fade, and leave the line.
            const double spacing = length(positions[i] - positions[i - 1]) * view.zoom();
            if (spacing > 0.5 && std::isfinite(spacing))
                m_list.emplace_back(Sprite{dot,
                                           {.origin = view.toCanvas(positions[i])},
                                           std::min(1.0, spacing / 6),
                                           {fromQt(color)}});
        }
    }
}

const std::vector<Vec2>& Overlay::framePositions(const StageView& view, InstanceIndex instance)
{
    const SharedScene& scene = view.workspace().document.scene();
    if (std::exchange(m_sceneOfFrames, scene) != scene)
        m_framePositions.clear();
    const auto [entry, isNew] = m_framePositions.try_emplace(instance);
    if (isNew) {
        constexpr std::int64_t mostDots = 2000;
        const Settings& settings = scene->settings();
        const std::int64_t frames = framesBefore(settings.animation().duration, settings.fps);
        for (std::int64_t frame = 0; frame <= frames; frame += frames / mostDots + 1)
            entry->second.push_back(
                view.evaluator().placement(instance, static_cast<double>(frame) / settings.fps).position());
    }
    return entry->second;
}

void Overlay::addGuide(const Guide& guide)
{
    if (!std::ranges::all_of(guide.points, [](Vec2 point) { return isFinite(point); }))
        return;
    // A box is drawn side by side, since a strip would bevel its corners.
    if (!guide.isDashed && guide.points.size() > 5) {
        Strip strip{.color = fromQt(guide.color)};
        for (const Vec2 point : guide.points)
            strip.add({point, guide.width});
        m_list.emplace_back(std::move(strip));
        return;
    }
    constexpr double dash = 4;
    constexpr double longestDashedSegment = 4000;
    double phase = 0;
    for (std::size_t i = 1; i < guide.points.size(); ++i) {
        const Vec2 from = guide.points[i - 1];
        const Vec2 to = guide.points[i];
        const double span = length(to - from);
        if (!guide.isDashed || span > longestDashedSegment) {
            addLine(from, to, guide.color, guide.width);
            continue;
        }
        const bool isInView =
            QRectF(toQt(from), toQt(to)).normalized().adjusted(-1, -1, 1, 1).intersects(QRectF({}, m_canvas));
        for (double at = -phase; isInView && at < span; at += 2 * dash)
            addLine(lerp(from, to, std::max(at, 0.0) / span),
                    lerp(from, to, std::clamp(at + dash, 0.0, span) / span), guide.color, guide.width);
        phase = std::fmod(phase + span, 2 * dash);
    }
}

void Overlay::addHandle(const Handle& handle, bool isActive)
{
    const Color color = fromQt(isActive ? Theme::warning : handle.color);
    const Color dark = fromQt(Theme::window);
    const Color light = fromQt(Theme::text);
    const auto add = [&](const Shape& shape, Color fill, Color stroke, double strokeWidth,
                         double rotation = 0) {
        addFigure({.shape = shape, .fill = fill, .stroke = stroke, .strokeWidth = strokeWidth},
                  handle.position, rotation);
    };
    const shape::Path arrow{{{{8, 0}}, {{-6, 6.5}}, {{-6, -6.5}}}, true};
    const double outward = bearing(handle.outward);
    switch (handle.style) {
    case Handle::Style::Clockwise:
        return add(arrow, color, light, 1.25, outward - 90);
    case Handle::Style::Anticlockwise:
        return add(arrow, color, light, 1.25, outward + 90);
    case Handle::Style::Outward:
        return add(arrow, dark, color, 1.75, outward);
    case Handle::Style::Bar:
        return add(shape::Rectangle{6, 18, 3}, color, light, 1.25, outward);
    case Handle::Style::Square:
        return add(shape::Rectangle{7, 7}, color, dark, 1);
    case Handle::Style::Dot:
        return handle.color == Theme::text ? add(shape::Circle{4.5}, color, dark, 1)
                                           : add(shape::Circle{6}, color, light, 1.5);
    case Handle::Style::Ring:
        return add(shape::Circle{5.5}, dark, color, 2);
    case Handle::Style::Diamond:
        return add(shape::Rectangle{9, 9}, color, light, 1.25, 45);
    case Handle::Style::Cross:
        add(shape::Circle{7}, dark, isActive ? color : light, 1.5);
        return addCross(handle.position, 11, isActive ? Theme::warning : Theme::text);
    }
}

void Overlay::addLine(Vec2 from, Vec2 to, const QColor& color, double width)
{
    if (length(to - from) > 0.01 && isFinite(to - from))
        m_list.emplace_back(Strip{{{from, width}, {to, width}}, fromQt(color)});
}

void Overlay::addCross(Vec2 centre, double arm, const QColor& color)
{
    addLine(centre - Vec2{arm, 0}, centre + Vec2{arm, 0}, color, 1.25);
    addLine(centre - Vec2{0, arm}, centre + Vec2{0, arm}, color, 1.25);
}

void Overlay::addFigure(const Look& look, Vec2 position, double rotation)
{
    const auto [figure, paint] = m_figures.painted(look);
    m_list.emplace_back(
        Sprite{figure.get(), Pose{.position = position, .rotation = rotation}.transform(), 1, paint});
}

} // namespace epicycle
