#pragma once

#include "editing/document/document.h"
#include "render/draw_list_builder.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <set>

namespace epicycle {

/// Keeps the document ready to draw, and reloads its images when their files change.
class RenderCache : public QObject {
    Q_OBJECT

public:
    explicit RenderCache(const Document& document);

    /// For the document's present scene.
    const std::shared_ptr<DrawListBuilder>& drawListBuilder();
    FigureLibrary& library() { return m_library; }

signals:
    void imagesChanged();

private:
    void watchImages();
    void reloadChangedImages();
    void reload();

    const Document& m_document;
    FigureLibrary m_library;
    std::shared_ptr<DrawListBuilder> m_drawListBuilder;
    QFileSystemWatcher m_watcher;
    std::set<std::shared_ptr<const Picture>> m_pictures; ///< Those that are watched.
    QTimer m_reloadSoon;
};

} // namespace epicycle
