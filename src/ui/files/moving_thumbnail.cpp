#include "ui/files/moving_thumbnail.h"

#include "render/qt_conversions.h"
#include "storage/project_file.h"
#include "ui/canvas/render/draw_list_node.h"

namespace epicycle {

MovingThumbnail::MovingThumbnail(QQuickItem* parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    connect(this, &MovingThumbnail::secondsChanged, this, &QQuickItem::polish);
}

QColor MovingThumbnail::stageColor() const
{
    return toQt(m_drawListBuilder ? m_drawListBuilder->scene().settings().stage.background
                                  : Stage().background);
}

void MovingThumbnail::updatePolish()
{
    if (!m_library) {
        m_library.emplace(QFileInfo(m_file).dir());
        if (const SharedScene scene = openProjectFile(m_file).scene)
            m_drawListBuilder.emplace(scene, *m_library);
        emit loaded();
    }
    if (!m_drawListBuilder || size().isEmpty())
        return;
    const Settings& settings = m_drawListBuilder->scene().settings();
    const double zoom = std::min(width() / std::min(settings.stage.width, settings.stage.height * 4 / 3),
                                 height() / settings.stage.height);
    const FrameBudget& budget = sceneGraphBudget(*window());
    PointBudget forTrails = budget.forTrails();
    m_drawList = m_drawListBuilder->draw(settings.animation().loop
                                             ? settings.animation().timeAfter(m_seconds)
                                             : std::fmod(m_seconds, settings.animation().duration),
                                         stageToPicture(fromQt(boundingRect().center()), zoom), forTrails);
    thinToBudget(m_drawList, m_drawListBuilder->scene(), boundingRect(), budget);
    update();
}

QSGNode* MovingThumbnail::updatePaintNode(QSGNode* previous, UpdatePaintNodeData* /*data*/)
{
    return updateDrawListNode(previous, *window(), m_drawList, boundingRect()).node;
}

} // namespace epicycle
