#pragma once

#include "editing/document/document.h"
#include "render/draw_list_builder.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace epicycle {

/// Keeps the document ready to draw, and reloads its images when their files change.
class Artwork : public QObject {
    Q_OBJECT

public:
    explicit Artwork(const Document& document);

    /// For the document's present scene.
    const std::shared_ptr<Illustrator>& illustrator();
    FigureLibrary& library() { return m_library; }

signals:
    void imagesChanged();

private:
    void watchImages();
    void reloadChangedImages();
    void reload();

    const Document& m_document;
    FigureLibrary m_library;
    std::shared_ptr<Illustrator> m_illustrator;
    QFileSystemWatcher m_watcher;
    QHash<QString, QPair<QDateTime, qint64>> m_stamps; ///< Each image file's time and size.
    QTimer m_reloadSoon;
};

} // namespace epicycle
