#include "ui/shell/playback.h"
#include "motion/analysis/seam.h"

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
    connect(&document, &Document::animationOpened, this, &Playback::followAnimation);
    connect(&document, &Document::sceneChanged, this, &Playback::rangeChanged);
    connect(&document, &Document::settled, this, [this] {
        if (!isPlaying())
            seek(m_time);
        emit timeChanged(); // The frame's number follows the frame rate.
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_places.clear();
        pause();
        clearRange();
        seek(0);
    });
}

// It says nothing, since the panels have yet to hear of the new scene. `settled` follows.
void Playback::followAnimation()
{
    m_places[std::exchange(m_animation, m_document.animation().serial)] = {m_time, m_rangeStart, m_rangeEnd};
    const Place& place = m_places[m_animation];
    m_time = m_exactTime = isPlaying() ? 0 : std::min(place.time, duration());
    m_rangeStart = place.rangeStart;
    m_rangeEnd = place.rangeEnd;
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
    const double next = m_exactTime + seconds * (m_backwards ? -m_speed : m_speed);
    // An intro plays once. Going backwards, it is played only from within it.
    const double loopStart = startOfLoop(m_document.settings());
    const bool isPastIntro = m_repeats && loopStart > rangeStart() && loopStart < rangeEnd()
                             && (m_backwards ? m_exactTime : next) >= loopStart;
    const double start = isPastIntro ? loopStart : rangeStart();
    const double span = rangeEnd() - start;
    double offset = next - start;
    if (m_backwards ? offset < 0 || offset > span : offset < 0 || offset >= span) {
        if (!m_repeats) {
            m_ticker.stop();
            return seek(offset < 0 ? rangeStart() : rangeEnd());
        }
        offset -= span * std::floor(offset / span);
    }
    m_exactTime = start + offset;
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
