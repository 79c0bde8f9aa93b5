#include "core/base/threads.hpp"

namespace chessplan {

void Helpers::start(const Budget& budget, std::size_t bytesEach, const Work& work) {
    constexpr std::size_t kStackBytes = 500'000;
    for (std::size_t number = 0; static_cast<int>(number) + 1 < budget.limits().threads; ++number) {
        // Those already started may have taken nothing yet.
        const std::size_t bytes = (number + 2) * (bytesEach + kStackBytes);
        if (!budget.fits(bytes) || !systemHasRoom(bytes)) {
            return;
        }
        std::jthread thread = tryThread([this, work, number](const std::stop_token& stop) {
            try {
                work(number, stop);
            } catch (...) {
                if (!isFailing_.test_and_set()) {
                    failure_ = std::current_exception();
                    hasFailed_ = true;
                }
            }
        });
        if (!thread.joinable()) {
            return;
        }
        threads_.push_back(std::move(thread));
    }
}

void Helpers::stop() {
    for (std::jthread& thread : threads_) {
        thread.request_stop();
    }
    threads_.clear();
}

void Helpers::rethrowFailure() const {
    if (hasFailed_) {
        std::rethrow_exception(failure_);
    }
}

} // namespace chessplan
