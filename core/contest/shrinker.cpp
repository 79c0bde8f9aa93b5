#include "core/contest/shrinker.hpp"

#include <map>
#include <unordered_set>

namespace chessplan {
namespace {

constexpr int kMostShrinkRuns = 5000;
/// In all the inputs that are considered, of which some are long.
constexpr std::size_t kMostShrinkQueries = 1'000'000;
/// Each of these takes the whole time limit.
constexpr int kMostShrinkTimeouts = 12;

/// By weight, and among equals in the order added.
using Candidates = std::multimap<std::int64_t, const Puzzle*>;

class Shrinker {
public:
    Shrinker(Trial& failure, Runner runner, const std::function<void()>& onRun)
        : worst_(failure), runner_(std::move(runner)), source_(runner_.format.queries), onRun_(onRun) {
        if (worst_.verdict == StressVerdict::Timeout) {
            // Shrinking leads to the very edge of a limit, where a failure would not repeat.
            runner_.patience = 1.25;
            runner_.threads = 1;
        }
    }

    bool run(std::span<const Puzzle> pool) {
        const Candidates candidates = weigh(pool);
        keepOnly(worst_.query, worst_.query + 1);
        keepOnly(0, worst_.query + 1);
        // Where only the length matters, this does in one run what would take one for each query.
        if (worst_.queries.size() > 1) {
            tryEach(1, [&](std::size_t) { return std::vector(worst_.queries.size(), *candidates.begin()->second); });
        }
        dropQueries();
        for (std::size_t query = 0; query < worst_.queries.size(); ++query) {
            while (lighten(query, candidates)) {
            }
        }
        return !gaveUp_;
    }

private:
    /// Takes the first of so many inputs on which the program fails in the same way, and gives its number.
    std::optional<std::size_t> tryEach(std::size_t count, const std::function<std::vector<Puzzle>(std::size_t)>& make) {
        // What is made ahead of its turn depends on the threads, so it counts for nothing until then.
        struct Offer {
            std::size_t number;
            std::size_t hash;
            std::size_t queriesSoFar;
        };
        std::vector<Offer> offers;
        std::unordered_set<std::size_t> offered;
        std::size_t number = 0;
        std::size_t queriesSoFar = queries_;
        const auto next = [&] {
            for (; number < count && !gaveUp_ && queriesSoFar < kMostShrinkQueries; ++number) {
                std::vector<Puzzle> queries = make(number);
                queriesSoFar += queries.size();
                const std::size_t hash = std::hash<std::string>()(runner_.format.inputOf(queries));
                if (!queries.empty() && !tried_.contains(hash) && offered.insert(hash).second) {
                    offers.push_back({number++, hash, queriesSoFar});
                    return queries;
                }
            }
            return std::vector<Puzzle>();
        };
        std::size_t taken = 0;
        std::optional<std::size_t> found;
        runner_.run(next, [&](Trial trial) {
            const Offer offer = offers[taken++];
            tried_.insert(offer.hash);
            queries_ = offer.queriesSoFar;
            timeouts_ += trial.verdict == StressVerdict::Timeout ? 1 : 0;
            gaveUp_ = trial.verdict == StressVerdict::Stopped || tried_.size() >= kMostShrinkRuns ||
                      timeouts_ >= kMostShrinkTimeouts;
            onRun_();
            if (trial.verdict == worst_.verdict) {
                worst_ = std::move(trial);
                found = offer.number;
            }
            return !found && !gaveUp_;
        });
        queries_ = found ? queries_ : queriesSoFar;
        gaveUp_ = gaveUp_ || queries_ >= kMostShrinkQueries;
        return found;
    }

    void keepOnly(std::size_t first, std::size_t end) {
        const auto begin = worst_.queries.begin();
        tryEach(end - first < worst_.queries.size() ? 1 : 0,
                [&](std::size_t) { return std::vector(begin + first, begin + end); });
    }

    /// Halves first, then ever shorter stretches, each from the end of the input.
    void dropQueries() {
        for (std::size_t stretch = worst_.queries.size() / 2; stretch > 0;
             stretch -= std::max<std::size_t>(stretch / 2, 1)) {
            for (std::size_t end = worst_.queries.size(); end > 0;) {
                const auto before = [&](std::size_t stretches) { return end - std::min(end, stretches * stretch); };
                const auto dropped = tryEach((end + stretch - 1) / stretch, [&](std::size_t number) {
                    std::vector<Puzzle> rest = worst_.queries;
                    rest.erase(rest.begin() + before(number + 1), rest.begin() + before(number));
                    return rest;
                });
                end = dropped ? before(*dropped + 1) : 0;
            }
        }
    }

    [[nodiscard]] Candidates weigh(std::span<const Puzzle> puzzles) const {
        Candidates candidates;
        for (const Puzzle& puzzle : puzzles) {
            candidates.emplace(source_.weight(puzzle), &puzzle);
        }
        return candidates;
    }

    bool lighten(std::size_t query, const Candidates& pool) {
        const Puzzle& present = worst_.queries[query];
        const std::vector<Puzzle> variations =
            source_.variations && !gaveUp_ ? source_.variations(present) : std::vector<Puzzle>();
        const std::int64_t weight = source_.weight(present);
        Candidates candidates = weigh(variations);
        candidates.insert(pool.begin(), pool.lower_bound(weight));
        const std::vector<Candidates::value_type> lighter(candidates.begin(), candidates.lower_bound(weight));
        return tryEach(lighter.size(),
                       [&](std::size_t number) {
                           std::vector<Puzzle> queries = worst_.queries;
                           queries[query] = *lighter[number].second;
                           return queries;
                       })
            .has_value();
    }

    Trial& worst_;
    Runner runner_;
    const QuerySource& source_;
    const std::function<void()>& onRun_;
    /// The hashes of the inputs that the program has been given.
    std::unordered_set<std::size_t> tried_;
    std::size_t queries_ = 0;
    int timeouts_ = 0;
    bool gaveUp_ = false;
};

} // namespace

bool shrink(Trial& failure, Runner runner, std::span<const Puzzle> pool, const std::function<void()>& onRun) {
    return Shrinker(failure, std::move(runner), onRun).run(pool);
}

} // namespace chessplan
