#pragma once

#include "export/export_job.h"

namespace epicycle {

/// The pictures of a game's sprites, on one texture.
class PictureAtlas {
public:
    struct Entry {
        SharedFigure figure;
        Paint paint;
        double magnification = 0; ///< The most that it is enlarged on the stage.
        bool isSheared = false;
        std::map<int, QRect> cells; ///< For each flipbook frame that is shown.
        QRectF box; ///< What a cell shows of the figure's space.

        QSize size() const { return cells.begin()->second.size(); }
        /// Of one of its pixels, in the figure's space.
        Vec2 pixel() const { return {box.width() / size().width(), box.height() / size().height()}; }
    };

    /// Returns the entry's place. A figure is there once in each paint.
    int add(const SharedFigure& figure, const Paint& paint, double magnification, bool isSheared,
            const std::set<int>& frames);

    /// Lays the entries out, and gives the texture as a PNG.
    QByteArray render(ExportJob& job);
    const std::vector<Entry>& entries() const { return m_entries; }

    /// Whether `render` made this PNG.
    static bool isOwn(const QByteArray& png);

private:
    std::vector<Entry> m_entries;
    std::map<std::pair<quint64, Paint>, int> m_placeOf;
};

} // namespace epicycle
