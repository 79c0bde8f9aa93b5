#include "ui/document/errand.hpp"

#include <thread>
#include <utility>

namespace chessplan::ui {
namespace {

std::atomic<int> runningErrands = 0;

} // namespace

Errand::Errand(Work work) {
    const auto report = [percent = percent_](int done, int total) {
        *percent = done < total ? static_cast<int>(std::int64_t{100} * done / total) : -1;
    };
    const auto outcome = std::make_shared<std::promise<void>>();
    outcome_ = outcome->get_future();
    // Shared, so that the work is let go before it counts as done.
    const auto run = [outcome, held = std::make_shared<Work>(std::move(work)), task = Task{stop_.get_token(), report}] {
        std::exception_ptr failure;
        try {
            std::exchange(*held, nullptr)(task);
        } catch (...) {
            failure = std::current_exception();
        }
        --runningErrands;
        failure ? outcome->set_exception(failure) : outcome->set_value();
    };
    ++runningErrands;
    try {
        std::thread(run).detach();
    } catch (const std::system_error&) {
        run(); // a save matters more than a window that answers
    }
}

std::optional<int> Errand::progress() const {
    const int percent = *percent_;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

bool Errand::isAnyRunning() {
    return runningErrands > 0;
}

} // namespace chessplan::ui
