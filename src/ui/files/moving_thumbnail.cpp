#include "ui/files/moving_thumbnail.h"

#include "editing/demos.h"
#include "render/qt_conversions.h"
#include "storage/project_file.h"
#include "ui/canvas/render/draw_list_node.h"
#include "ui/files/gallery.h"

namespace epicycle {
namespace {

// Unpacking reads every image, so the cards do it once between them.
const QDir& galleryImages()
{
    static const QDir folder = Gallery::imageFolder();
    return folder;
}

} // namespace

MovingThumbnail::MovingThumbnail(QQuickItem* parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (window() && (m_isStale || window()->isActive())
            && mapRectToScene(boundingRect()).intersects(QRectF({}, window()->size())))
            polish();
    });
    m_ticker.start(25);
    connect(this, &QQuickItem::visibleChanged, this,
            [this] { isVisible() ? m_ticker.start() : m_ticker.stop(); });
    connect(this, &MovingThumbnail::subjectChanged, this, [this] {
        m_isStale = true;
        polish();
    });
}

QColor MovingThumbnail::stageColor() const
{
    return toQt(m_drawListBuilder ? m_drawListBuilder->scene().settings().stage.background
                                  : Stage().background);
}

void MovingThumbnail::updatePolish()
{
    if (std::exchange(m_isStale, false)) {
        m_drawListBuilder.reset();
        m_drawList.clear();
        m_clock.start();
        update();
        m_library.emplace(m_file.isEmpty() ? QDir() : galleryImages());
        if (const SharedScene scene = m_file.isEmpty() ? demoOf(m_command) : openProjectFile(m_file).scene)
            m_drawListBuilder.emplace(scene, *m_library);
        emit loaded();
    }
    if (!m_drawListBuilder || size().isEmpty())
        return;
    const Settings& settings = m_drawListBuilder->scene().settings();
    const double zoom = std::min(width() / std::min(settings.stage.width, settings.stage.height * 4 / 3),
                                 height() / settings.stage.height);
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    const FrameBudget& budget = sceneGraphBudget(*window());
    PointBudget forTrails = budget.forTrails();
    m_drawList =
        m_drawListBuilder->draw(settings.animation().loop ? settings.animation().timeAfter(seconds)
                                                          : std::fmod(seconds, settings.animation().duration),
                                stageToPicture(fromQt(boundingRect().center()), zoom), forTrails);
    thinToBudget(m_drawList, m_drawListBuilder->scene(), boundingRect(), budget);
    update();
}

QSGNode* MovingThumbnail::updatePaintNode(QSGNode* previous, UpdatePaintNodeData* /*data*/)
{
    return updateDrawListNode(previous, *window(), m_drawList, boundingRect()).node;
}

} // namespace epicycle
