#include "core/engine/worker.hpp"

#include <utility>

namespace chessplan {

Worker::~Worker() {
    replace(nullptr);
}

void Worker::replace(Job job) {
    stop();
    follow(std::move(job));
}

void Worker::follow(Job job) {
    const std::scoped_lock lock(mutex_);
    std::swap(waiting_, job);
    waitingStop_ = {};
    if (waiting_ && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    }
    wake_.notify_one();
}

void Worker::stop() {
    const std::scoped_lock lock(mutex_);
    runningStop_.request_stop();
    waitingStop_.request_stop();
}

void Worker::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        runningStop_ = waitingStop_;
        const std::stop_token token = runningStop_.get_token();
        {
            const Job job = std::exchange(waiting_, nullptr);
            lock.unlock();
            job(token);
        }
        lock.lock();
    }
}

} // namespace chessplan
