#include "export/files/stop_signals.h"

#include <array>
#include <csignal>

namespace epicycle {
namespace {

#ifdef SIGHUP
constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array stopSignals{SIGINT, SIGTERM};
#endif

std::atomic<std::atomic<bool>*> flagToSet;
std::atomic<int> lastSignal;

void noteSignal(int signal)
{
    lastSignal = signal;
    *flagToSet = true;
}

} // namespace

StopSignals::StopSignals(std::atomic<bool>& flag)
{
    flagToSet = &flag;
    lastSignal = 0;
    for (const int signal : stopSignals) {
        const auto earlier = std::signal(signal, noteSignal);
        m_earlierHandlers.emplace_back(signal, earlier);
        if (signal != SIGINT && earlier == SIG_IGN) // As under nohup.
            std::signal(signal, SIG_IGN);
    }
}

StopSignals::~StopSignals()
{
    for (const auto& [signal, handler] : m_earlierHandlers)
        std::signal(signal, handler);
}

int StopSignals::caught()
{
    return lastSignal;
}

} // namespace epicycle
