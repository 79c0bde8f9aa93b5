#include "ui/document/background.hpp"

namespace chessplan::ui {

void Background::follow(Job job) {
    Post post = [this, generation = generation_](std::function<void()> deliver) {
        auto ifCurrent = [this, generation, deliver = std::move(deliver)] {
            if (generation == generation_) {
                deliver();
            }
        };
        QMetaObject::invokeMethod(&receiver_, std::move(ifCurrent), Qt::QueuedConnection);
    };
    worker_.follow([job = std::move(job), post = std::move(post)](const std::stop_token& stop) { job(stop, post); });
}

} // namespace chessplan::ui
