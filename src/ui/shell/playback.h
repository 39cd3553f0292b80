#pragma once

#include "editing/document/document.h"

#include <QAbstractAnimation>
#include <QElapsedTimer>
#include <QtQml/qqmlregistration.h>
#include <map>

namespace epicycle {

/// The playhead. It follows the wall clock, so a slow frame is dropped, and it does nothing at all while
/// paused.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(double time READ time NOTIFY timeChanged)
    Q_PROPERTY(double frame READ frame NOTIFY timeChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool repeats MEMBER m_repeats NOTIFY optionsChanged)
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY optionsChanged)
    Q_PROPERTY(bool backwards MEMBER m_backwards NOTIFY optionsChanged)
    Q_PROPERTY(double duration READ duration NOTIFY rangeChanged)
    Q_PROPERTY(double fps READ fps NOTIFY rangeChanged)
    Q_PROPERTY(bool hasRange READ hasRange NOTIFY rangeChanged)

public:
    explicit Playback(const Document& document);

    double time() const { return m_time; }
    double frame() const;
    bool isPlaying() const { return m_ticker.state() == QAbstractAnimation::Running; }
    double duration() const { return m_document.animation().duration; }
    double fps() const { return m_document.settings().fps; }

    /// The part that plays: the loop range if one is set, or else all.
    double rangeStart() const;
    double rangeEnd() const { return std::min(m_rangeEnd, duration()); }
    bool hasRange() const { return rangeStart() > 0 || rangeEnd() < duration(); }

    Q_INVOKABLE void seek(double time);
    Q_INVOKABLE void step(int frames);
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void setRangeStart(double time);
    Q_INVOKABLE void setRangeEnd(double time);
    Q_INVOKABLE void clearRange();

    /// Moves on as playing does in so many seconds of the wall clock.
    void advance(double seconds);

signals:
    void timeChanged();
    void playingChanged();
    void optionsChanged();
    void rangeChanged();

private:
    /// An endless animation, so that Qt Quick calls it once for each frame that it draws.
    class Ticker final : public QAbstractAnimation {
    public:
        explicit Ticker(Playback& playback)
            : m_playback(playback)
        {
        }
        int duration() const override { return -1; }

    private:
        void updateCurrentTime(int /*milliseconds*/) override;
        void updateState(State state, State previous) override;

        Playback& m_playback;
        QElapsedTimer m_wallClock;
        qint64 m_lastTick = 0;
    };

    /// What each animation keeps while another is open.
    struct Place {
        double time = 0;
        double rangeStart = 0;
        double rangeEnd = endless;
    };

    void followAnimation();
    void show(double time);

    const Document& m_document;
    Ticker m_ticker{*this};
    double m_time = 0;
    double m_exactTime = 0; ///< Between frames, while playing.
    double m_speed = 1;
    bool m_backwards = false;
    bool m_repeats = true;
    double m_rangeStart = 0;
    double m_rangeEnd = endless;
    int m_animation = 0; ///< Its serial.
    std::map<int, Place> m_places;
};

} // namespace epicycle
