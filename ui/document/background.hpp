#pragma once

#include "core/engine/worker.hpp"

#include <QObject>

namespace chessplan::ui {

/// A Worker whose jobs hand results to the UI thread. Results of a job that has been replaced are dropped, even those
/// already on their way. Declare it after every member that its jobs use.
class Background {
public:
    /// Runs a function on the UI thread, unless the job is out of date by then.
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token&, const Post&)>;

    /// Stops and outdates all earlier jobs.
    void replace(Job job) {
        cancel();
        follow(std::move(job));
    }
    /// Runs after the running job, which stays up to date, and in place of any that is waiting.
    void follow(Job job) {
        Post post = [this, generation = generation_](std::function<void()> deliver) {
            auto ifCurrent = [this, generation, deliver = std::move(deliver)] {
                if (generation == generation_) {
                    deliver();
                }
            };
            QMetaObject::invokeMethod(&receiver_, std::move(ifCurrent), Qt::QueuedConnection);
        };
        worker_.follow(
            [job = std::move(job), post = std::move(post)](const std::stop_token& stop) { job(stop, post); });
    }
    void cancel() {
        ++generation_;
        worker_.replace(nullptr);
    }
    /// Asks the job to finish early. Its results still count.
    void stop() { worker_.stop(); }

private:
    QObject receiver_;
    std::uint64_t generation_ = 0;
    Worker worker_;
};

} // namespace chessplan::ui
