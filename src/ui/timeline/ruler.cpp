#include "ui/timeline/ruler.h"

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
    QFont font = QGuiApplication::font();
    font.setPixelSize(Theme::smallFontSize);
    painter->setFont(font);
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

void Ruler::paintMarkers(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Marker& marker : m_workspace->document.settings().markers) {
        const double x = m_scale->xOf(marker.time);
        if (x < -width() || x > width())
            continue;
        const QString name =
            painter.fontMetrics().elidedText(toQt(marker.name).simplified(), Qt::ElideRight, 120);
        const QRectF flag(x, height() - markerHeight, painter.fontMetrics().horizontalAdvance(name) + 10,
                          markerHeight);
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
    const std::vector<Marker>& markers = m_workspace->document.settings().markers;
    for (m_marker = static_cast<int>(markers.size()) - 1;
         m_marker >= 0 && point.y() >= height() - markerHeight; --m_marker) {
        const double offset = point.x() - m_scale->xOf(markers[m_marker].time);
        if (offset >= -2
            && offset
                   <= 10 + 6 * static_cast<double>(std::min<std::size_t>(markers[m_marker].name.size(), 20)))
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
    else
        m_workspace->setHint(target == Target::Marker
                                 ? tr("Drag to move the marker. Double-click to rename or delete it.")
                                 : tr("Drag to change the loop range."));
}

void Ruler::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    if (event->button() == Qt::RightButton)
        return mouseDoubleClickEvent(event);
    m_dragged = targetAt(event->position());
    m_pressX = event->position().x();
    m_snapper.emplace(*m_workspace, *m_scale,
                      m_dragged == Target::Marker ? TimeSnapper::Dragged::Marker
                                                  : TimeSnapper::Dragged::Playhead);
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
    } else if (m_dragged == Target::Marker) {
        m_workspace->document.preview([&](Draft& draft) {
            double& time = draft.settings().markers.at(m_marker).time;
            if (std::abs(x - m_pressX) >= 3)
                time = snapped(time + (x - m_pressX) / m_scale->pixelsPerSecond());
        });
    }
}

void Ruler::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragged, Target::Nothing) != Target::Marker)
        return;
    m_workspace->document.commitPreview(tr("Move marker"));
    if (std::abs(event->position().x() - m_pressX) < 3)
        m_workspace->playback.seek(m_workspace->document.settings().markers.at(m_marker).time);
}

void Ruler::mouseUngrabEvent()
{
    if (std::exchange(m_dragged, Target::Nothing) == Target::Marker)
        m_workspace->document.cancelPreview();
}

void Ruler::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (targetAt(event->position()) != Target::Marker)
        return;
    m_dragged = Target::Nothing;
    const Marker& marker = m_workspace->document.settings().markers[m_marker];
    emit markerChosen(m_marker, toQt(marker.name), m_scale->xOf(marker.time));
}

} // namespace epicycle
