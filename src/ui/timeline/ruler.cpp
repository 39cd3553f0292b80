#include "ui/timeline/ruler.h"

#include "editing/animations/animation_edits.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"
#include "ui/round_step.h"
#include "ui/theme.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>

namespace epicycle {
namespace {

constexpr double rangeHeight = 5;
constexpr double markerHeight = 13;
constexpr double grip = 7;
constexpr double loopHandleWidth = 9;

QFont labelFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(Theme::smallFontSize);
    return font;
}

} // namespace

Ruler::Ruler(QQuickItem* parent)
    : QQuickPaintedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

void Ruler::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    const auto repaint = [this] { update(); };
    connect(m_scale, &TimeScale::changed, this, repaint);
    connect(&m_workspace->playback, &Playback::rangeChanged, this, repaint);
    connect(&m_workspace->preferences, &Preferences::viewChanged, this, repaint);
}

double Ruler::labelStep(double least, Preferences::RulerUnit unit)
{
    if (unit != Preferences::Seconds && least <= 1)
        return 1;
    if (unit == Preferences::Tics && least > 10) // Labels in tics are multiples of 35, one game second.
        return srb2::ticsPerSecond * roundStep(std::max(1.0, least / srb2::ticsPerSecond));
    return roundStep(least);
}

void Ruler::paint(QPainter* painter)
{
    painter->setFont(labelFont());
    paintIntro(*painter);
    paintTicks(*painter);

    const Playback& playback = m_workspace->playback;
    const auto inView = [this](double time) { return std::clamp(m_scale->xOf(time), -grip, width() + grip); };
    const QRectF range(QPointF(inView(playback.rangeStart()), 0),
                       QPointF(inView(playback.rangeEnd()), rangeHeight));
    painter->fillRect(range, Theme::faded(Theme::accent, playback.hasRange() ? 0.8F : 0.4F));
    if (playback.hasRange())
        painter->fillRect(range.adjusted(0, 0, 0, height()), Theme::faded(Theme::accent, 0.1F));
    for (const double x : {range.left(), range.right() - 3})
        painter->fillRect(QRectF(x, 0, 3, rangeHeight + 3), Theme::accent);
    paintMarkers(*painter);
}

void Ruler::paintTicks(QPainter& painter) const
{
    constexpr double labelSpacing = 70;
    const Preferences::RulerUnit unit = m_workspace->preferences.rulerUnit;
    double perSecond = 1;
    if (unit != Preferences::Seconds)
        perSecond = unit == Preferences::Frames ? m_workspace->playback.fps() : srb2::ticsPerSecond;
    const double step = labelStep(labelSpacing * perSecond / m_scale->pixelsPerSecond(), unit);
    const int divisions = unit == Preferences::Seconds || step >= 5 ? 5 : static_cast<int>(step);
    const double tickTime = step / divisions / perSecond;

    painter.setPen(Theme::dimText);
    const auto first = static_cast<qint64>(std::max(0.0, m_scale->timeAt(-labelSpacing)) / tickTime);
    for (qint64 tick = first; m_scale->xOf(static_cast<double>(tick) * tickTime) < width(); ++tick) {
        const double time = static_cast<double>(tick) * tickTime;
        const double x = std::round(m_scale->xOf(time));
        const bool isLabelled = tick % divisions == 0;
        const double length = isLabelled ? 12 : 4;
        painter.fillRect(QRectF(x, height() - length, 1, length),
                         isLabelled ? Theme::dimText : Theme::disabledText);
        const QString label = isLabelled ? Wording::number(time * perSecond, 4) : QString();
        if (isLabelled && x + 4 + painter.fontMetrics().horizontalAdvance(label) <= width())
            painter.drawText(QPointF(x + 4, height() - 14), label);
    }
}

// The handle lies before its time, and a marker's flag after, so that neither hides the other.
void Ruler::paintIntro(QPainter& painter) const
{
    const Animation& animation = m_workspace->document.animation();
    if (!animation.loop)
        return;
    const double x = std::clamp(m_scale->xOf(animation.loopFrom), -width(), 2 * width());
    const QRectF intro(QPointF(std::max(0.0, m_scale->xOf(0)), height() - markerHeight),
                       QPointF(x, height()));
    if (animation.hasIntro() && intro.isValid()) {
        painter.fillRect(intro, Theme::faded(Theme::otherAction, 0.25F));
        painter.setPen(Theme::otherAction);
        if (intro.width() > painter.fontMetrics().horizontalAdvance(tr("intro")) + 2 * loopHandleWidth)
            painter.drawText(intro.adjusted(loopHandleWidth, 0, 0, 0), Qt::AlignVCenter, tr("intro"));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(animation.hasIntro() ? Theme::otherAction : Theme::faded(Theme::otherAction, 0.6F));
    painter.drawPolygon(QPolygonF({{x - loopHandleWidth, intro.top()},
                                   {x, intro.center().y()},
                                   {x - loopHandleWidth, intro.bottom()}}));
    painter.restore();
}

std::pair<QRectF, QString> Ruler::flagOf(const Marker& marker) const
{
    const QFontMetricsF metrics(labelFont());
    const QString name = metrics.elidedText(toQt(marker.name).simplified(), Qt::ElideRight, 120);
    const double x = m_scale->xOf(marker.time);
    const double length = metrics.horizontalAdvance(name) + 10;
    // One that would be cut off flies the other way.
    return {{x <= width() && x + length > width() ? x - length : x, height() - markerHeight, length,
             markerHeight},
            name};
}

void Ruler::paintMarkers(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Marker& marker : m_workspace->document.animation().markers) {
        if (std::abs(m_scale->xOf(marker.time)) > width())
            continue;
        const auto [flag, name] = flagOf(marker);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::orbit);
        painter.drawRoundedRect(flag, 2, 2);
        painter.setPen(Theme::window);
        painter.drawText(flag, Qt::AlignCenter, name);
    }
}

Ruler::Target Ruler::targetAt(QPointF point)
{
    const Playback& playback = m_workspace->playback;
    const auto isNear = [&](double time) { return std::abs(m_scale->xOf(time) - point.x()) <= grip; };
    if (point.y() <= rangeHeight + 2 && (isNear(playback.rangeStart()) || isNear(playback.rangeEnd())))
        return isNear(playback.rangeEnd()) ? Target::RangeEnd : Target::RangeStart;
    const Animation& animation = m_workspace->document.animation();
    if (const double offset = m_scale->xOf(animation.loopFrom) - point.x();
        animation.loop && point.y() >= height() - markerHeight && offset > 0 && offset <= loopHandleWidth + 2)
        return Target::LoopStart;
    const std::vector<Marker>& markers = m_workspace->document.animation().markers;
    for (m_marker = static_cast<int>(markers.size()) - 1;
         m_marker >= 0 && point.y() >= height() - markerHeight; --m_marker) {
        if (flagOf(markers[m_marker]).first.adjusted(-2, 0, 2, 1).contains(point))
            return Target::Marker;
    }
    return Target::Playhead;
}

void Ruler::hoverMoveEvent(QHoverEvent* event)
{
    if (m_dragged != Target::Nothing)
        return;
    const Target target = targetAt(event->position());
    setCursor(target == Target::Playhead ? Qt::ArrowCursor : Qt::SizeHorCursor);
    if (target == Target::Playhead)
        m_workspace->setHint(tr("Drag to scrub. I and O set the loop range, and M adds a marker."));
    else if (target == Target::LoopStart)
        m_workspace->setHint(
            tr("Drag to where the loop begins. What comes before it is an intro, and plays once."));
    else
        m_workspace->setHint(target == Target::Marker
                                 ? tr("A marker is an event that a game receives. Drag to move it, or "
                                      "double-click to rename or delete it.")
                                 : tr("Drag to change the loop range."));
}

void Ruler::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    if (event->button() == Qt::RightButton)
        return mouseDoubleClickEvent(event);
    m_dragged = targetAt(event->position());
    m_pressX = event->position().x();
    using Dragged = TimeSnapper::Dragged;
    const Dragged other = m_dragged == Target::LoopStart ? Dragged::LoopStart : Dragged::Playhead;
    m_snapper.emplace(*m_workspace, *m_scale, m_dragged == Target::Marker ? Dragged::Marker : other);
    if (m_dragged == Target::Playhead) {
        m_workspace->playback.pause();
        mouseMoveEvent(event);
    }
}

void Ruler::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    Playback& playback = m_workspace->playback;
    const auto snapped = [&](double time) { return m_snapper->snapTime(time, event->modifiers()); };
    if (m_dragged == Target::Playhead) {
        playback.seek(snapped(m_scale->timeAt(x)));
    } else if (m_dragged == Target::RangeStart) {
        playback.setRangeStart(
            std::min(snapped(m_scale->timeAt(x)), playback.rangeEnd() - 1 / playback.fps()));
    } else if (m_dragged == Target::RangeEnd) {
        playback.setRangeEnd(
            std::max(snapped(m_scale->timeAt(x)), playback.rangeStart() + 1 / playback.fps()));
    } else if (m_dragged == Target::LoopStart) {
        m_workspace->document.preview([&](Draft& draft) {
            if (std::abs(x - m_pressX) >= 3)
                loopFrom(draft,
                         snapped(draft.animation().loopFrom + (x - m_pressX) / m_scale->pixelsPerSecond()));
        });
    } else if (m_dragged == Target::Marker) {
        m_workspace->document.preview([&](Draft& draft) {
            double& time = draft.animation().markers.at(m_marker).time;
            if (std::abs(x - m_pressX) >= 3)
                time = snapped(time + (x - m_pressX) / m_scale->pixelsPerSecond());
        });
    }
}

void Ruler::mouseReleaseEvent(QMouseEvent* event)
{
    const Target dragged = std::exchange(m_dragged, Target::Nothing);
    if (dragged != Target::Marker && dragged != Target::LoopStart)
        return;
    m_workspace->document.commitPreview(dragged == Target::Marker ? tr("Move marker")
                                                                  : tr("Move the loop's start"));
    const Animation& animation = m_workspace->document.animation();
    if (std::abs(event->position().x() - m_pressX) < 3)
        m_workspace->playback.seek(dragged == Target::Marker ? animation.markers.at(m_marker).time
                                                             : animation.loopFrom);
}

void Ruler::mouseUngrabEvent()
{
    if (const Target dragged = std::exchange(m_dragged, Target::Nothing);
        dragged == Target::Marker || dragged == Target::LoopStart)
        m_workspace->document.cancelPreview();
}

void Ruler::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (targetAt(event->position()) != Target::Marker)
        return;
    m_dragged = Target::Nothing;
    const Marker& marker = m_workspace->document.animation().markers[m_marker];
    emit markerChosen(m_marker, toQt(marker.name), m_scale->xOf(marker.time));
}

} // namespace epicycle
