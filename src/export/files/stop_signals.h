#pragma once

#include <atomic>
#include <utility>
#include <vector>

namespace epicycle {

/// While it lives, SIGINT, SIGTERM and SIGHUP set a flag instead of ending the program, however often they
/// come, so that an export can clear up. Only one may live at a time.
class StopSignals {
public:
    explicit StopSignals(std::atomic<bool>& flag);
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    /// The last signal that the latest one caught, or 0.
    static int caught();

private:
    std::vector<std::pair<int, void (*)(int)>> m_earlierHandlers;
};

} // namespace epicycle
