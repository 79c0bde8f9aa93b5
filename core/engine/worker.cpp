#include "core/engine/worker.hpp"

#include "core/base/threads.hpp"

#include <utility>

namespace chessplan {
namespace {

void runJob(const Worker::Job& job, const std::stop_token& stop) {
    try {
        job(stop);
    } catch (const std::bad_alloc&) {
        return; // It had no memory even to report that, and the next job may have.
    }
}

} // namespace

Worker::~Worker() {
    replace(nullptr);
}

void Worker::replace(Job job) {
    stop();
    follow(std::move(job));
}

void Worker::follow(Job job) {
    std::unique_lock lock(mutex_);
    std::swap(waiting_, job);
    waitingStop_ = {};
    if (waiting_ && !thread_.joinable()) {
        thread_ = tryThread([this](const std::stop_token& closing) { serve(closing); });
    }
    if (waiting_ && !thread_.joinable()) {
        job = std::exchange(waiting_, nullptr);
        waitingStop_.request_stop();
        const std::stop_token stopped = waitingStop_.get_token();
        lock.unlock();
        runJob(job, stopped);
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
            runJob(job, token);
        }
        lock.lock();
    }
}

} // namespace chessplan
