#include "ui/timeline/keys_view.h"

#include "editing/keys/key_clips.h"
#include "editing/wording.h"
#include "motion/node_keys.h"
#include "render/qt_conversions.h"

#include <QGuiApplication>
#include <QPainter>

namespace epicycle {

namespace {

constexpr double keyRadius = 5.5;

void paintDiamond(QPainter& painter, QPointF centre, double radius, QColor color)
{
    painter.setPen(Theme::window);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}.translated(centre));
}

QColor colorOfLine(const KeyRow& row, std::size_t line)
{
    if (row.lineCount() > 2)
        return std::array{Theme::danger, Theme::orbit, Theme::accent, Theme::dimText}.at(line);
    return line == 0 ? Theme::key : Theme::orbit;
}

} // namespace

void KeysView::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    const auto repaint = [this] { update(); };
    connect(m_model, &TimelineModel::marksChanged, this, repaint);
    connect(this, &KeysView::scrolled, this, repaint);
}

void KeysView::paint(QPainter* painter)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(Theme::smallFontSize);
    painter->setFont(font);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(0, -m_scrollY);

    const int end = std::min(TimelineModel::laneAt(m_scrollY + height()) + 1, m_model->rowCount());
    for (int row = std::max(0, TimelineModel::laneAt(m_scrollY)); row < end; ++row)
        paintLane(*painter, m_model->lanes()[row], row * Theme::laneHeight);

    for (const KeyRow& row : m_model->keyRows(m_scrollY, m_scrollY + height())) {
        row.isCurve() ? paintCurve(*painter, row) : paintLine(*painter, row);
        paintRepeats(*painter, row);
        paintKeys(*painter, row);
    }

    if (const auto whole = m_model->keysBox()) {
        const QRectF box =
            whole->adjusted(0, 1, 0, -1) & QRectF(-10, m_scrollY - 10, width() + 20, height() + 20);
        painter->fillRect(box, Theme::faded(Theme::text, 0.05F));
        for (const double x : {box.left(), box.right()})
            painter->fillRect(QRectF(x - 1, box.top(), 2, box.height()), Theme::dimText);
    }
}

void KeysView::paintLane(QPainter& painter, const TimelineModel::Lane& lane, double top) const
{
    const Node& node = m_workspace->scene().node(lane.node);
    const double middle = top + Theme::laneHeight / 2.0;
    for (const std::size_t index : lane.actions) {
        const Timing& timing = node.actions[index].timing;
        const QColor color = Theme::colorOf(node.actions[index].type().color);
        painter.setPen(QPen(color, 1, Qt::DotLine));
        if (timing.wait > 0)
            painter.drawLine(QLineF(xOf(timing.start), middle, xOf(timing.playsFrom()), middle));
        paintStagger(painter, timing, lane.node, top, color);
    }
    if (lane.keys != noSerial && lane.place == 0)
        paintStagger(painter, node.find(lane.keys)->timing, lane.node, top, Theme::key);
    if (lane.keys != noSerial || !lane.isFolded)
        return;
    // A folded node shows where its keys are, under any captions.
    const double y = lane.actions.empty() ? middle : top + Theme::laneHeight - 3;
    for (const Action& clip : node.actions) {
        for (const Key& key : clip.type().isKeys() ? timedKeys(node, clip) : Keys())
            paintDiamond(painter, {xOf(key.time), y}, 4, Theme::key);
    }
}

void KeysView::paintStagger(QPainter& painter, const Timing& timing, NodeIndex node, double top,
                            QColor color) const
{
    const Scene& scene = m_workspace->scene();
    const NodeIndex ring = scene.graph().ring(node);
    if (timing.stagger == 0 || ring == noIndex)
        return;
    const double end = timing.repeat == endless ? timing.playsFrom() + timing.duration : timing.playsUntil();
    const QRectF wedge(
        QPointF(xOf(end), top + 3),
        QPointF(xOf(end + timing.stagger * (scene.node(ring).copies - 1)), top + Theme::laneHeight - 3));
    painter.setPen(QPen(color, 1, Qt::DashLine));
    painter.setBrush(Theme::faded(color, 0.1F));
    painter.drawPolygon(QPolygonF{wedge.topLeft(), wedge.bottomRight(), wedge.bottomLeft()});
}

void KeysView::paintLine(QPainter& painter, const KeyRow& row) const
{
    const Keys& keys = row.keys();
    const double left = xOf(keys.front().time);
    const double right = xOf(keys.back().time);
    if (!std::holds_alternative<Color>(keys.front().value))
        return painter.fillRect(QRectF(left, row.yOf(0) - 1.5, right - left, 3),
                                Theme::faded(Theme::key, 0.4F));
    const KeyCurve curve(keys);
    for (int x = static_cast<int>(left); x < right; x += 2)
        painter.fillRect(QRectF(x, row.yOf(0) - 4, 2, 8), toQt(colorOf(curve.at(m_scale->timeAt(x)))));
}

void KeysView::paintCurve(QPainter& painter, const KeyRow& row) const
{
    const Keys& keys = row.keys();
    painter.fillRect(QRectF(0, row.top() + 1, width(), row.height() - 2), Theme::faded(Theme::key, 0.06F));
    const Unit unit = Wording::unitOfKeys(row.node(), row.action());
    for (const double value : {row.range().low, row.range().high}) {
        const double y = std::round(row.yOf(value)) + 0.5;
        painter.setPen(QPen(Theme::line, 1, Qt::DashLine));
        painter.drawLine(QLineF(0, y, width(), y));
        painter.setPen(Theme::dimText);
        painter.drawText(QRectF(0, value == row.range().low ? y - 16 : y, width() - 28, 16),
                         Qt::AlignRight | Qt::AlignVCenter, Wording::quantity(value, unit));
    }

    const KeyCurve curve(keys);
    const KeyClip clip(row.action(), m_workspace->document.animation().wraps(), {});
    const bool repeats = row.action().timing.repeat > 1;
    const double end = xOf(keys.back().time);
    for (std::size_t line = 0; line < row.lineCount(); ++line) {
        QPolygonF firstPass;
        QPolygonF rest;
        for (int x = std::max(0, static_cast<int>(xOf(0))); x <= width(); ++x) {
            const double time = m_scale->timeAt(x);
            const double value = (repeats && x > end ? clip.at({time}) : curve.at(time))[line];
            (x > end ? rest : firstPass) << QPointF(x, row.yOf(value));
        }
        painter.setPen(QPen(colorOfLine(row, line), 1.75));
        painter.drawPolyline(firstPass);
        painter.setPen(QPen(Theme::faded(colorOfLine(row, line), 0.4F), 1.25));
        painter.drawPolyline(rest);
    }

    painter.setPen(Theme::text);
    painter.setBrush(Theme::text);
    for (const KeyRow::Handle& handle : row.handles()) {
        painter.drawLine(handle.key, handle.point);
        painter.drawEllipse(handle.point, 2.75, 2.75);
    }
}

void KeysView::paintRepeats(QPainter& painter, const KeyRow& row) const
{
    constexpr double narrowestPass = 12;
    const Timing& timing = row.action().timing;
    if (timing.repeat == 1 || row.isCurve())
        return;
    const double left = xOf(timing.playsFrom() + timing.duration);
    const double right = xOf(timing.playsUntil());
    painter.fillRect(QRectF(left, row.yOf(0) - 1.5, right - left, 3), Theme::faded(Theme::key, 0.16F));
    const double pass = timing.duration * m_scale->pixelsPerSecond();
    const double first = left - std::fmod(left - m_scale->xOf(timing.playsFrom() + timing.duration), pass);
    for (int i = 1; pass >= narrowestPass && first + i * pass <= right + 0.5; ++i)
        painter.fillRect(QRectF(first + i * pass - 0.5, row.yOf(0) - 4, 1, 8),
                         Theme::faded(Theme::key, 0.5F));
}

void KeysView::paintKeys(QPainter& painter, const KeyRow& row) const
{
    for (std::size_t line = 0; line < row.lineCount(); ++line) {
        double lastX = -keyRadius;
        for (std::size_t key = 0; key < row.keys().size(); ++key) {
            const QPointF point = row.pointOf(key, line);
            if (point.x() < lastX + 1 || point.x() > width() + keyRadius)
                continue;
            lastX = point.x();
            paintDiamond(painter, point, keyRadius + (row.isSelected(key) ? 1 : 0),
                         row.isSelected(key) ? Theme::text : colorOfLine(row, line));
        }
    }
}

} // namespace epicycle
