#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// Maps time to the timeline's x, and zooms and scrolls that. Until it is zoomed, it keeps the whole project
/// in view.
class TimeScale : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline has one")
    Q_PROPERTY(double width READ width WRITE setWidth NOTIFY changed)
    Q_PROPERTY(double originX READ originX NOTIFY changed)
    Q_PROPERTY(double pixelsPerSecond READ pixelsPerSecond NOTIFY changed)
    Q_PROPERTY(double scrollPosition READ scrollPosition NOTIFY changed)
    Q_PROPERTY(double visibleShare READ visibleShare NOTIFY changed)

public:
    explicit TimeScale(Workspace& workspace);

    double width() const { return m_width; }
    void setWidth(double width);
    double originX() const { return xOf(0); }
    double pixelsPerSecond() const { return m_pixelsPerSecond; }
    double scrollPosition() const { return m_firstTime / m_extent; }
    double visibleShare() const { return std::min(1.0, visibleTime() / m_extent); }

    double xOf(double time) const { return margin + (time - m_firstTime) * m_pixelsPerSecond; }
    double timeAt(double x) const { return m_firstTime + (x - margin) / m_pixelsPerSecond; }

    Q_INVOKABLE void zoomAt(double x, double factor);
    Q_INVOKABLE void scrollBy(double pixels);
    Q_INVOKABLE void scrollTo(double position);
    Q_INVOKABLE void fit();

signals:
    void changed();

private:
    static constexpr double margin = 14;

    double visibleTime() const { return std::max(1.0, m_width - 2 * margin) / m_pixelsPerSecond; }
    void measure();
    void show(double firstTime, double pixelsPerSecond);
    void followPlayhead();

    Workspace& m_workspace;
    double m_width = 800;
    double m_extent = 1; ///< To the end of the project or of its last clip.
    double m_firstTime = 0;
    double m_pixelsPerSecond = 100;
    bool m_fits = true;
};

} // namespace epicycle
