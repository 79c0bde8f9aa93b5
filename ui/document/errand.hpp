#pragma once

#include "ui/export/task.hpp"

#include <atomic>
#include <future>

namespace chessplan::ui {

/// Work on a disk, in a thread of its own. A stalled disk cannot be interrupted, so unlike a Background job it is never
/// waited for: it may outlive its Errand, and must own all that it uses.
class Errand {
public:
    using Work = std::function<void(const Task&)>;

    explicit Errand(Work work);
    /// Asks the work to stop.
    ~Errand() { stop_.request_stop(); }
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;

    [[nodiscard]] bool isDone(std::chrono::milliseconds patience = {}) const {
        return outcome_.wait_for(patience) != std::future_status::timeout;
    }
    /// In percent, where the work tells.
    [[nodiscard]] std::optional<int> progress() const;
    /// Once it is done: throws what the work threw.
    void finish() { outcome_.get(); }

    /// If so, the program must end without destroying its static objects.
    static bool isAnyRunning();

private:
    std::stop_source stop_;
    std::shared_ptr<std::atomic<int>> percent_ = std::make_shared<std::atomic<int>>(-1);
    std::future<void> outcome_;
};

} // namespace chessplan::ui
