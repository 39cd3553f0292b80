#include "ui/canvas/render/render_cache.h"
#include "model/image_files.h"

namespace epicycle {
namespace {

QPair<QDateTime, qint64> stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

} // namespace

RenderCache::RenderCache(const Document& document)
    : m_document(document)
    , m_library(document.imageFolder())
{
    connect(&document, &Document::wasReset, this, &RenderCache::reload);
    connect(&document, &Document::settled, this, &RenderCache::watchImages);

    // Paint programs write a file in several steps, or replace it.
    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(150);
    connect(&m_reloadSoon, &QTimer::timeout, this, &RenderCache::reloadChangedImages);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_reloadSoon.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_reloadSoon.start(); });
}

const std::shared_ptr<DrawListBuilder>& RenderCache::drawListBuilder()
{
    if (!m_drawListBuilder || &m_drawListBuilder->scene() != m_document.scene().get()) {
        m_drawListBuilder =
            std::make_shared<DrawListBuilder>(m_document.scene(), m_library, m_drawListBuilder.get());
        m_library.forgetUnused();
    }
    return m_drawListBuilder;
}

void RenderCache::watchImages()
{
    for (const SharedNode& node : m_document.scene()->project().nodes) {
        forEachImageFile(*node, [this](const std::string& source, const auto& /*key*/) {
            if (const QString file = m_library.fileOf({.source = source}); !m_stamps.contains(file))
                m_stamps.insert(file, stampOf(file));
        });
    }
    // The folder tells of a file that appears.
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (auto file = m_stamps.keyBegin(); file != m_stamps.keyEnd(); ++file) {
        for (const QString& path : {*file, QFileInfo(*file).path()}) {
            if (!watched.contains(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void RenderCache::reloadChangedImages()
{
    for (auto entry = m_stamps.cbegin(); entry != m_stamps.cend(); ++entry) {
        if (entry.value() != stampOf(entry.key()))
            return reload();
    }
}

void RenderCache::reload()
{
    m_library = FigureLibrary(m_document.imageFolder());
    m_drawListBuilder.reset();
    m_stamps.clear();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    watchImages();
    emit imagesChanged();
}

} // namespace epicycle
