#include "core/contest/runner.hpp"

#include <deque>
#include <future>

namespace chessplan {

void Runner::run(const Source& next, const Sink& take) const {
    std::stop_source abandon;
    const std::stop_callback passOn(stop, [&abandon] { abandon.request_stop(); });
    // Runs side by side may wait for each other, so the clock condemns one only when it is far over, or alone.
    const Leeway alone{patience, patience};
    const Leeway leeway{threads > 1 ? 2 * patience : patience, patience};
    std::deque<std::future<Trial>> running;
    // Destroyed before the futures, which wait for their runs.
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> ender(
        &abandon, [](auto* source) { source->request_stop(); });
    for (bool isDry = false; !isDry || !running.empty();) {
        if (!isDry && std::ssize(running) < threads) {
            std::vector<Puzzle> queries = next();
            if (isDry = queries.empty(); !isDry) {
                running.push_back(std::async(runTrial, std::cref(format), std::cref(contestant), std::move(queries),
                                             leeway, abandon.get_token()));
            }
            continue;
        }
        Trial trial = running.front().get();
        running.pop_front();
        if (trial.wasLate && threads > 1) {
            std::ranges::for_each(running, &std::future<Trial>::wait);
            trial = runTrial(format, contestant, std::move(trial.queries), alone, stop);
        }
        trial.verdict = stop.stop_requested() ? StressVerdict::Stopped : trial.verdict;
        if (!take(std::move(trial))) {
            return;
        }
    }
}

} // namespace chessplan
