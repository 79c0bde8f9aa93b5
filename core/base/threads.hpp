#pragma once

#include "core/base/budget.hpp"

#include <atomic>
#include <exception>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace chessplan {

/// A thread that runs the function, or one that is not joinable if the system has none to give.
template <typename Function>
std::jthread tryThread(Function function) {
    try {
        return std::jthread(std::move(function));
    } catch (const std::system_error&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {};
    }
}

/// Threads that help the calling one with work that it could do alone. Declare it after all that they use.
class Helpers {
public:
    /// Gets the helper's number, counted from 0.
    using Work = std::function<void(std::size_t, const std::stop_token&)>;

    ~Helpers() { stop(); }

    /// Starts as many as the budget and the system allow, perhaps none. Each thread, the caller too, needs `bytesEach`.
    /// Call it once.
    void start(const Budget& budget, std::size_t bytesEach, const Work& work);
    /// Asks them to stop, and waits for them.
    void stop();
    /// Throws what ended a helper, if anything has. That helper's work is left undone.
    void rethrowFailure() const;

    [[nodiscard]] std::size_t count() const { return threads_.size(); }

private:
    std::atomic_flag isFailing_;
    std::exception_ptr failure_;
    /// Set once failure_ may be read.
    std::atomic<bool> hasFailed_ = false;
    std::vector<std::jthread> threads_;
};

} // namespace chessplan
