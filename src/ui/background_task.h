#pragma once

#include "motion/cancel_check.h"

#include <QObject>

#include <atomic>
#include <future>

namespace epicycle {

/// Runs one piece of work at a time on another thread, and hands its result to the thread that started it.
class BackgroundTask : public QObject {
public:
    ~BackgroundTask() override { cancel(); }

    /// Cancels any earlier work. `work` is given a CancelCheck, and `deliver` what it returns.
    template <class Work, class Deliver>
    void start(const Work& work, const Deliver& deliver)
    {
        cancel();
        m_isRunning = true;
        m_worker = std::async(std::launch::async, [this, work, deliver, run = m_run.load()] {
            try {
                auto result = work([this, run] {
                    if (m_run != run)
                        throw Cancelled();
                });
                const auto finish = [this, run, deliver, result = std::move(result)] {
                    if (m_run != run)
                        return;
                    m_isRunning = false;
                    deliver(result);
                };
                QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
            } catch (const Cancelled&) {
                return;
            }
        });
    }

    /// Waits for the work's next check. Its result is never delivered.
    void cancel()
    {
        ++m_run;
        m_isRunning = false;
        if (m_worker.valid())
            m_worker.wait();
    }

    bool isRunning() const { return m_isRunning; }

private:
    struct Cancelled : std::exception {};

    std::atomic<int> m_run; ///< Work that was started under another number has been cancelled.
    bool m_isRunning = false;
    std::future<void> m_worker;
};

} // namespace epicycle
