#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace chessplan {

/// One background thread that cares only for the newest request. It starts on first use and sleeps when idle.
/// No method waits for a job; the destructor stops the running one and waits for it to notice.
/// While the system has no thread to give, a job runs at once on the caller's, already stopped, so that it can report.
class Worker {
public:
    /// Must throw nothing but std::bad_alloc, which ends it.
    using Job = std::function<void(std::stop_token)>;

    ~Worker();

    /// Stops the running job, and runs this one next in place of any that is waiting.
    void replace(Job job);
    /// Lets the running job finish, and runs this one next in place of any that is waiting.
    void follow(Job job);
    /// Asks the running and the waiting job to stop. The waiting one still runs, so that it can report.
    void stop();

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Job waiting_;
    std::stop_source waitingStop_;
    std::stop_source runningStop_;
    std::jthread thread_;
};

} // namespace chessplan
