#include "ui/export/export_preview.h"

#include "editing/wording.h"
#include "render/qt_conversions.h"

#include <QPainter>
#include <QQuickWindow>

namespace epicycle {

ExportPreview::ExportPreview(QQuickItem* parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &ExportPreview::positionChanged, this, &QQuickItem::polish);
    for (const auto signal :
         {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(this, signal, this, &QQuickItem::polish);
}

void ExportPreview::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(m_settings, &ExportSettings::changed, this, [this] {
        m_renderer.reset();
        polish();
    });
}

QRectF ExportPreview::pictureRect() const
{
    const QSizeF shown = m_picture.deviceIndependentSize();
    return {QPointF(std::floor((width() - shown.width()) / 2), std::floor((height() - shown.height()) / 2)),
            shown};
}

void ExportPreview::updatePolish()
{
    const ExportRequest request = m_settings->request({});
    m_picture = {};
    m_caption.clear();
    if (isVisible() && !size().isEmpty() && !request.validationError()) {
        std::int64_t frame = std::llround(m_position * static_cast<double>(request.frameCount() - 1));
        const std::vector<Animation>& animations = request.scene->settings().animations;
        std::size_t animation = request.animations().front();
        for (; frame >= request.framing(animations[animation]).frameCount; ++animation)
            frame -= request.framing(animations[animation]).frameCount;
        Framing framing = request.framing(animations[animation]);
        const double density = window()->effectiveDevicePixelRatio();
        const double shrink = std::min(
            {1.0, density * width() / framing.size.width(), density * height() / framing.size.height()});
        framing.size = (framing.size * shrink).expandedTo({1, 1});
        framing.view = Affine{{shrink, 0}, {0, shrink}} * framing.view;
        if (!m_renderer || m_renderer->evaluator().scene().settings().openAnimation != animation)
            m_renderer.emplace(request.scene->inAnimation(animation), request.imageFolder);
        const FrameRenderer::Preview preview = m_renderer->preview(framing, framing.timeOf(frame));
        m_picture = preview.image;
        m_picture.setDevicePixelRatio(density);
        m_caption =
            tr("frame %1 · %2 s").arg(framing.firstFrame + frame).arg(Wording::number(framing.timeOf(frame)));
        if (request.animations().size() > 1)
            m_caption.prepend(toQt(animations[animation].name).simplified() + " · ");
        if (!preview.isComplete)
            m_caption += tr(" · shown in part");
    }
    update();
    emit pictureChanged();
}

void ExportPreview::paint(QPainter* painter)
{
    painter->drawImage(pictureRect().topLeft(), m_picture);
}

} // namespace epicycle
