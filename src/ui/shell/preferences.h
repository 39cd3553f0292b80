#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// What the editor remembers from one run to the next. Every property is saved under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool showsPaths MEMBER showsPaths NOTIFY viewChanged)
    Q_PROPERTY(bool showsOnionSkin MEMBER showsOnionSkin NOTIFY viewChanged)
    Q_PROPERTY(bool showsGrid MEMBER showsGrid NOTIFY viewChanged)
    Q_PROPERTY(bool showsHints MEMBER showsHints NOTIFY viewChanged)
    Q_PROPERTY(bool snaps MEMBER snaps NOTIFY viewChanged)
    Q_PROPERTY(RulerUnit rulerUnit MEMBER rulerUnit NOTIFY viewChanged)
    Q_PROPERTY(SpeedUnit speedUnit MEMBER speedUnit NOTIFY viewChanged)
    Q_PROPERTY(bool linksScale MEMBER linksScale NOTIFY viewChanged)
    Q_PROPERTY(int windowWidth MEMBER windowWidth NOTIFY layoutChanged)
    Q_PROPERTY(int windowHeight MEMBER windowHeight NOTIFY layoutChanged)
    Q_PROPERTY(bool maximized MEMBER maximized NOTIFY layoutChanged)
    Q_PROPERTY(bool showsOutline MEMBER showsOutline NOTIFY layoutChanged)
    Q_PROPERTY(bool showsInspector MEMBER showsInspector NOTIFY layoutChanged)
    Q_PROPERTY(bool showsTimeline MEMBER showsTimeline NOTIFY layoutChanged)
    Q_PROPERTY(int outlineWidth MEMBER outlineWidth NOTIFY layoutChanged)
    Q_PROPERTY(int inspectorWidth MEMBER inspectorWidth NOTIFY layoutChanged)
    Q_PROPERTY(int timelineHeight MEMBER timelineHeight NOTIFY layoutChanged)

public:
    enum RulerUnit { Seconds, Frames, Tics };
    Q_ENUM(RulerUnit)
    enum SpeedUnit { DegreesPerSecond, SecondsPerTurn, PixelsPerSecond };
    Q_ENUM(SpeedUnit)

    Preferences();
    ~Preferences() override;

    /// Whether a drag snaps: Ctrl inverts the setting.
    bool snapsWith(Qt::KeyboardModifiers modifiers) const
    {
        return snaps != modifiers.testFlag(Qt::ControlModifier);
    }

    bool showsPaths = true;
    bool showsOnionSkin = false;
    bool showsGrid = false;
    bool showsHints = true;
    bool snaps = true;
    RulerUnit rulerUnit = Seconds;
    SpeedUnit speedUnit = DegreesPerSecond;
    bool linksScale = true;
    int windowWidth = 1440;
    int windowHeight = 900;
    bool maximized = false;
    bool showsOutline = true;
    bool showsInspector = true;
    bool showsTimeline = true;
    int outlineWidth = 240;
    int inspectorWidth = 304;
    int timelineHeight = 304;

signals:
    void viewChanged();
    void layoutChanged();

private:
    void save() const;

    QTimer m_saveSoon;
};

} // namespace epicycle
