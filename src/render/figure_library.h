#pragma once

#include "model/project.h"
#include "render/figure.h"

#include <QDir>
#include <QHash>

#include <set>
#include <unordered_map>

namespace epicycle {

struct PaintedFigure {
    SharedFigure figure; ///< Null for no shape.
    Paint paint;
};

/// Makes each shape into a figure once, whatever its colours, and reads each image file once.
class FigureLibrary {
public:
    /// Image paths are relative to the folder.
    explicit FigureLibrary(const QDir& folder = {})
        : m_folder(folder)
    {
    }

    /// Null for no shape.
    SharedFigure figure(const Look& look);
    PaintedFigure painted(const Look& look);

    std::shared_ptr<const Picture> picture(const shape::Image& image);
    std::set<std::shared_ptr<const Picture>> picturesOf(const Project& project);
    QString fileOf(const shape::Image& image) const;

    /// Drops the figures and pictures that nothing else holds.
    void forgetUnused();

private:
    struct LookHash {
        std::size_t operator()(const Look& look) const;
    };

    QDir m_folder;
    std::unordered_map<Look, SharedFigure, LookHash> m_figures;
    QHash<QString, std::shared_ptr<const Picture>> m_pictures;
    qint64 m_pixelsInPictures = 0;
};

} // namespace epicycle
