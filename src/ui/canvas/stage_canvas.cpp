#include "ui/canvas/stage_canvas.h"

#include "render/qt_conversions.h"
#include "ui/canvas/render/draw_list_node.h"
#include "ui/canvas/tools/hover.h"

#include <QCursor>

namespace epicycle {
namespace {

constexpr double leastZoom = 0.01;
constexpr double mostZoom = 256;
constexpr double fitMargin = 24;
constexpr double dragThreshold = 3;

} // namespace

StageCanvas::StageCanvas(QQuickItem* parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

void StageCanvas::componentComplete()
{
    QQuickItem::componentComplete();
    Document& document = m_workspace->document;
    connect(&document, &Document::sceneChanged, this, &StageCanvas::viewChanged);
    connect(&document, &Document::wasReset, this, &StageCanvas::fitStage);
    connect(&document, &Document::selectionChanged, this, &StageCanvas::invalidate);
    connect(this, &StageCanvas::viewChanged, this, &StageCanvas::invalidate);
    connect(&m_workspace->playback, &Playback::timeChanged, this, &StageCanvas::invalidate);
    connect(&m_workspace->playback, &Playback::playingChanged, this, &StageCanvas::redraw);
    connect(&m_workspace->renderCache, &RenderCache::imagesChanged, this, &StageCanvas::invalidate);
    connect(&m_workspace->preferences, &Preferences::viewChanged, this, &StageCanvas::redraw);
    connect(m_workspace, &Workspace::handlesChanged, this, &StageCanvas::redraw);
    connect(m_workspace, &Workspace::toolChanged, this, [this] {
        setCursor(m_workspace->tool().mode == Workspace::Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
        show({});
        redraw();
    });
    emit viewChanged();
}

StageCanvas::Camera StageCanvas::camera() const
{
    if (m_camera || !m_workspace)
        return m_camera.value_or(Camera{});
    const Stage& stage = m_workspace->document.settings().stage;
    return {{},
            std::clamp(
                std::min((width() - 2 * fitMargin) / stage.width, (height() - 2 * fitMargin) / stage.height),
                leastZoom, mostZoom)};
}

Affine StageCanvas::transform() const
{
    const auto [centre, zoom] = camera();
    return stageToPicture(
        {std::round(width() / 2) - centre.x * zoom, std::round(height() / 2) + centre.y * zoom}, zoom);
}

QRectF StageCanvas::stageRect() const
{
    const Stage stage = m_workspace ? m_workspace->document.settings().stage : Stage{};
    return toQt(transform())
        .mapRect(QRectF(-stage.width / 2.0, -stage.height / 2.0, stage.width, stage.height));
}

QColor StageCanvas::stageColor() const
{
    return m_workspace ? toQt(m_workspace->document.settings().stage.background) : QColor();
}
QPointF StageCanvas::toStage(QPointF point) const
{
    return toQt(transform().unmap(fromQt(point)));
}

void StageCanvas::setCamera(std::optional<Camera> camera)
{
    m_camera = camera;
    emit viewChanged();
}

void StageCanvas::fitStage()
{
    setCamera(std::nullopt);
}

void StageCanvas::fitSelection()
{
    const auto bounds = view()->selectionBounds(transform().inverse());
    if (!bounds)
        return fitStage();
    const double zoom = 0.6 * std::min(width() / bounds->width(), height() / bounds->height());
    setCamera(Camera{fromQt(bounds->center()), std::clamp(zoom, leastZoom, 16.0)});
}

void StageCanvas::zoomAt(QPointF point, double factor)
{
    const Camera before = camera();
    const double zoom = std::clamp(before.zoom * factor, leastZoom, mostZoom);
    setCamera(Camera{lerp(fromQt(toStage(point)), before.centre, before.zoom / zoom), zoom});
}

void StageCanvas::panBy(QPointF pixels)
{
    setCamera(Camera{camera().centre - transform().unmapVector(fromQt(pixels)), zoom()});
}

const SharedView& StageCanvas::view()
{
    if (!m_view)
        m_view = std::make_shared<StageView>(
            *m_workspace, transform(), size(),
            std::ranges::count(m_workspace->document.selection().nodes, m_grabbedNode) > 0 ? m_grabbedCopy
                                                                                           : 0,
            sceneGraphBudget(*window()).forTrails());
    return m_view;
}

void StageCanvas::invalidate()
{
    m_view.reset();
    redraw();
}

void StageCanvas::redraw()
{
    polish();
    update();
}

Handles StageCanvas::handles()
{
    Handles result;
    const bool isSelecting = m_workspace->tool().mode == Workspace::Tool::Select;
    const bool isPlaying = m_workspace->playback.isPlaying();
    if (m_workspace->tool().mode == Workspace::Tool::Pen) {
        addPathHandles(view(), result);
        std::erase_if(result.handles,
                      [](const Handle& handle) { return handle.style != Handle::Style::Square; });
        return result;
    }
    if (!isPlaying) {
        addTransformHandles(view(), result);
        addPathHandles(view(), result);
    }
    if (isSelecting && !(m_workspace->editsCopies() && addCopyHandles(view(), result)))
        addActionHandles(view(), result);
    if (!isSelecting || isPlaying)
        result.handles.clear();
    return result;
}

void StageCanvas::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    emit viewChanged();
}

void StageCanvas::updatePolish()
{
    Handles shown = handles();
    if (m_isDragging) // Handles that are not being dragged are hidden.
        std::erase_if(shown.handles, [this](const Handle& handle) {
            return handle.key != m_activeHandle && handle.style != Handle::Style::Cross;
        });
    std::ranges::copy(m_feedback.guides, std::back_inserter(shown.guides));
    m_drawList = DrawList(); // Freed first, so that two large lists are never in memory at once.
    m_drawnView = view();
    m_drawList = m_overlay.compose(*m_drawnView, shown, m_activeHandle);
    const bool isThinned =
        thinToBudget(m_drawList, m_drawnView->scene(), boundingRect(), sceneGraphBudget(*window()));
    setReduced(m_isListReduced, isThinned || !m_drawnView->isComplete());
}

QSGNode* StageCanvas::updatePaintNode(QSGNode* previous, UpdatePaintNodeData* /*data*/)
{
    const DrawListNode shown = updateDrawListNode(previous, *window(), m_drawList, boundingRect());
    setReduced(m_isMeshReduced, !shown.isComplete);
    if (shown.wantsAnotherFrame)
        QMetaObject::invokeMethod(this, &QQuickItem::update, Qt::QueuedConnection);
    return shown.node;
}

void StageCanvas::setReduced(bool& flag, bool isReduced)
{
    // Queued, since this may be the render thread.
    if (std::exchange(flag, isReduced) != isReduced)
        QMetaObject::invokeMethod(this, &StageCanvas::reducedChanged, Qt::QueuedConnection);
}

bool StageCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::NativeGesture)
        return QQuickItem::event(event);
    if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        pinch->gestureType() == Qt::ZoomNativeGesture)
        zoomAt(mapFromScene(pinch->scenePosition()), 1 + pinch->value());
    return true;
}

void StageCanvas::wheelEvent(QWheelEvent* event)
{
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(event->pixelDelta()); // Two fingers on a touchpad.
    else
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

std::optional<Handle> StageCanvas::handleAt(QPointF point)
{
    const std::vector<Handle> all = handles().handles;
    const auto distance = [point](const Handle& handle) { return length(handle.position - fromQt(point)); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= Handles::reach ? std::optional(*nearest)
                                                                        : std::nullopt;
}

void StageCanvas::hoverMoveEvent(QHoverEvent* event)
{
    // Qt Quick repeats the last hover for each frame that it draws.
    if (!m_gesture && !m_isPanning
        && std::exchange(m_pointerPosition, event->position()) != event->position())
        hover(event->position(), event->modifiers());
}

void StageCanvas::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (!m_gesture)
        show({});
}

void StageCanvas::hover(QPointF point, Qt::KeyboardModifiers modifiers)
{
    const auto handle = handleAt(point);
    if (const QString key = handle ? handle->key : QString(); std::exchange(m_activeHandle, key) != key)
        redraw();
    Hover hover =
        hoverAt(*view(), fromQt(point), handle ? &*handle : nullptr, modifiers.testFlag(Qt::ControlModifier));
    setCursor(hover.cursor);
    show(std::move(hover.feedback));
    m_workspace->setHint(hover.hint);
}

void StageCanvas::show(Gesture::Feedback feedback)
{
    if (!feedback.guides.empty() || !m_feedback.guides.empty())
        redraw();
    m_feedback = std::move(feedback);
    emit labelChanged();
}

Pointer StageCanvas::pointerOf(const QMouseEvent& event) const
{
    return {fromQt(toStage(event.position())), m_pressOnStage, event.modifiers().testFlag(Qt::ShiftModifier),
            m_workspace->preferences.snapsWith(event.modifiers()),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

void StageCanvas::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus(); // First, so that a field being typed in is entered before the selection changes.
    m_isDoubleClick = false;
    cancelGesture(); // Qt does not tell of a grab that a stylus loses.
    m_pointerPosition = event->position();
    if (event->button() == Qt::MiddleButton) {
        m_isPanning = true;
        return setCursor(Qt::ClosedHandCursor);
    }

    const Vec2 point = fromQt(event->position());
    const auto handle = handleAt(event->position());
    const InstanceIndex under = view()->instanceAt(point);
    if (event->button() == Qt::RightButton) {
        if (under != noIndex
            && !m_workspace->document.isSelected(m_workspace->scene().instances()[under].node))
            m_workspace->document.select({{m_workspace->scene().nodeOf(under).id}});
        emit contextMenuRequested();
        return;
    }
    if (under != noIndex && !handle && m_workspace->tool().mode == Workspace::Tool::Select) {
        m_grabbedNode = m_workspace->scene().nodeOf(under).id;
        m_grabbedCopy = m_workspace->scene().instances()[under].copy;
        invalidate();
    }
    m_activeHandle = handle ? handle->key : QString();
    m_pressOnStage = fromQt(toStage(event->position()));
    m_gesture = startGesture(SharedView(view()), point, handle ? &*handle : nullptr,
                             event->modifiers().testFlag(Qt::ShiftModifier));
}

void StageCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF step = event->position() - std::exchange(m_pointerPosition, event->position());
    if (m_isPanning)
        return panBy(step);
    if (!m_gesture)
        return;
    const Pointer pointer = pointerOf(*event);
    if (!m_isDragging && length(pointer.offset()) * zoom() < dragThreshold)
        return;
    m_isDragging = true;
    m_workspace->playback.pause();
    show(m_gesture->drag(pointer));
}

void StageCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton && std::exchange(m_isPanning, false))
        unsetCursor();
    if (event->button() != Qt::LeftButton || !m_gesture)
        return;
    const auto gesture = std::move(m_gesture);
    const bool mayType =
        m_workspace->tool().mode == Workspace::Tool::PlaceShape
        || (m_isDoubleClick && !m_isDragging && m_workspace->tool().mode == Workspace::Tool::Select);
    if (std::exchange(m_isDragging, false))
        gesture->finishDrag();
    else
        gesture->click(pointerOf(*event));
    m_activeHandle.clear();
    show({});
    redraw();
    if (mayType)
        offerTyping();
}

void StageCanvas::offerTyping()
{
    if (const Node* node = m_workspace->loneNode(); !node || !node->look.as<shape::Text>())
        return;
    const QRectF bounds = view()->selectionBounds({}).value_or(QRectF(m_pointerPosition, QSizeF(0, 0)));
    emit typingRequested({bounds.center().x(), bounds.bottom()});
}

void StageCanvas::cancelGesture()
{
    if (std::exchange(m_isPanning, false))
        unsetCursor();
    m_isDragging = false;
    if (!std::exchange(m_gesture, nullptr))
        return;
    m_workspace->document.cancelPreview();
    m_activeHandle.clear();
    show({});
    redraw();
}

} // namespace epicycle
