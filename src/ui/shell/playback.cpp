#include "ui/shell/playback.h"

namespace epicycle {

void Playback::Ticker::updateCurrentTime(int /*milliseconds*/)
{
    // The animation's own time counts frames drawn, and would slow down with them.
    const qint64 now = m_wallClock.nsecsElapsed();
    m_playback.advance(static_cast<double>(now - std::exchange(m_lastTick, now)) / 1e9);
}

void Playback::Ticker::updateState(State /*state*/, State /*previous*/)
{
    m_wallClock.start();
    m_lastTick = 0;
    emit m_playback.playingChanged();
}

Playback::Playback(const Document& document)
    : m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &Playback::rangeChanged);
    connect(&document, &Document::settled, this, [this] {
        if (!isPlaying())
            seek(m_time);
        emit timeChanged(); // The frame's number follows the frame rate.
    });
    connect(&document, &Document::wasReset, this, [this] {
        pause();
        clearRange();
        seek(0);
    });
}

double Playback::frame() const
{
    return std::floor((m_time + timeTolerance) * fps());
}

double Playback::rangeStart() const
{
    return hasReached(m_rangeStart, rangeEnd()) ? 0 : m_rangeStart;
}

void Playback::seek(double time)
{
    m_exactTime = std::clamp(time, 0.0, duration());
    show(m_exactTime);
}

void Playback::step(int frames)
{
    pause();
    const double from = frames > 0 ? frame() : static_cast<double>(framesBefore(m_time, fps()));
    seek((from + frames) / fps());
}

void Playback::togglePlaying()
{
    if (isPlaying())
        return pause();
    const bool isOutside = m_backwards ? m_time <= rangeStart() || m_time > rangeEnd()
                                       : m_time < rangeStart() || hasReached(m_time, rangeEnd());
    if (isOutside)
        seek(m_backwards ? rangeEnd() : rangeStart());
    m_ticker.start();
}

void Playback::pause()
{
    if (!isPlaying())
        return;
    m_ticker.stop();
    seek(frame() / fps());
}

void Playback::advance(double seconds)
{
    const double span = rangeEnd() - rangeStart();
    double offset = m_exactTime + seconds * (m_backwards ? -m_speed : m_speed) - rangeStart();
    if (m_backwards ? offset < 0 || offset > span : offset < 0 || offset >= span) {
        if (!m_repeats) {
            m_ticker.stop();
            return seek(offset < 0 ? rangeStart() : rangeEnd());
        }
        offset -= span * std::floor(offset / span);
    }
    m_exactTime = rangeStart() + offset;
    // At full speed it shows the very frames that an export has; slow motion shows what lies between.
    show(m_speed < 1 ? m_exactTime : std::floor((m_exactTime + timeTolerance) * fps()) / fps());
}

void Playback::setRangeStart(double time)
{
    m_rangeStart = std::clamp(time, 0.0, duration());
    if (hasReached(m_rangeStart, m_rangeEnd))
        m_rangeEnd = endless;
    emit rangeChanged();
}

void Playback::setRangeEnd(double time)
{
    m_rangeEnd = time <= timeTolerance || hasReached(time, duration()) ? endless : time;
    emit rangeChanged();
}

void Playback::clearRange()
{
    m_rangeStart = 0;
    setRangeEnd(endless);
}

void Playback::show(double time)
{
    if (std::exchange(m_time, time) != time)
        emit timeChanged();
}

} // namespace epicycle
