#include "core/kind/kind.hpp"
#include "core/puzzles/placement/census.hpp"
#include "core/puzzles/placement/certificate.hpp"
#include "core/puzzles/placement/covers.hpp"
#include "core/puzzles/placement/local_search.hpp"
#include "core/puzzles/placement/overlays.hpp"
#include "core/puzzles/placement/search.hpp"

#include <algorithm>
#include <utility>

namespace chessplan::placement {
namespace {

/// For when no method could run. A piece that changes colour fills the commoner one, which has at least half the
/// maximum. Any other takes the first free square, again and again.
Solution placeWithoutSearch(const Attacks& attacks, const Budget& budget) {
    int darkLead = 0;
    attacks.forEachFree([&](int cell) { darkLead += attacks.squareOf(cell).isDark() ? 1 : -1; });
    const bool changesColour = attacks.piece().moves.changesColour();
    const auto forEachPlaced = [&](const auto& visit) {
        Attacks left = attacks;
        left.forEachFree([&](int cell) {
            if (!changesColour || left.squareOf(cell).isDark() == (darkLead >= 0)) {
                left.place(cell);
                visit(left.squareOf(cell));
            }
        });
    };
    std::size_t count = 0;
    forEachPlaced([&](Square) { ++count; });
    Solution unproven;
    if (budget.fits(count * sizeof(Move) + std::size_t{2} * attacks.cellCount())) {
        Plan plan;
        plan.reserve(count);
        forEachPlaced([&](Square square) { plan.push_back(Move::placing(square)); });
        unproven.setPlan(std::move(plan));
    }
    return unproven;
}

/// Tries the methods, cheapest first. Whenever it is cut short, `best` is what it has found.
class Placer {
public:
    Placer(const Attacks& attacks, Budget& budget, const Progress& progress, Solution& best)
        : attacks_(attacks), budget_(budget), progress_(progress), best_(best) {}

    void run() {
        covered_ = coverBoard(attacks_, budget_);
        if (!covered_) {
            return;
        }
        // The cover, the local search and the best plan.
        const Budget::Reservation held(budget_, std::size_t{40} * attacks_.cellCount());
        const int bound = covered_->cover.groups.size();
        if (!covered_->isProven()) {
            note(covered_->plan, bound);
            if (covered_->cover.hasLines()) {
                fillLines(*covered_);
            }
        }
        if (!covered_->isProven()) {
            const Standing report = [this](Plan plan, int most) { note(std::move(plan), most); };
            if (searchExactly(attacks_, search_, report, budget_)) {
                covered_.reset();
                best_.proof = std::move(search_);
                best_.status = Status::Solved;
                return;
            }
            covered_->plan = best_.moves;
            covered_->cover.finder = "A search";
        }
        if (covered_->isProven()) {
            Covered covered = *std::exchange(covered_, std::nullopt);
            best_ = bound == 0 ? Solution::solved({}, Evident{{{"No square is free for a {}.", name()}}})
                               : Solution::solved(std::move(covered.plan), std::move(covered.cover));
        }
    }

    /// After run(), however that ended: gives an unproven answer its bound, and what shows it.
    void keepBound() {
        if (covered_ && best_.proof.as<OpenGap>()) {
            const bool isByCover = most_ == covered_->cover.groups.size();
            best_.proof = OpenGap{name(), static_cast<int>(best_.moves.size()), most_,
                                  isByCover ? Proof(std::move(covered_->cover)) : Proof(std::move(search_))};
            best_.ceiling = most_;
        }
    }

private:
    [[nodiscard]] Message name() const { return attacks_.piece().name; }

    /// Local search, for about as long as it would take to list the attacks and bound them.
    void fillLines(Covered& covered) {
        const int lines = covered.cover.groups.size();
        std::vector<int> cells;
        cells.reserve(attacks_.freeCount());
        attacks_.forEachFree([&](int cell) { cells.push_back(cell); });
        LocalSearch local(attacks_);
        const std::uint64_t mostWork = 15 * countAttacks(attacks_);
        std::uint64_t work = 25 * cells.size();
        do {
            work *= 2;
            local.improve(cells, covered.plan, lines, work, budget_);
            note(covered.plan, lines);
        } while (!covered.isProven() && work < mostWork && budget_.spend());
        covered.cover.finder = "A local search";
    }

    void note(Plan plan, int most) {
        const bool isLarger = std::ssize(plan) > best_.count().value_or(-1);
        if (!isLarger && most >= most_) {
            return;
        }
        if (isLarger) {
            std::ranges::sort(plan, {}, [this](Move placing) { return attacks_.cellOf(placing.to); });
            best_.setPlan(std::move(plan));
        }
        most_ = std::min(most_, most);
        best_.proof = OpenGap{name(), static_cast<int>(best_.moves.size()), most_};
        // Each report is replayed, which would keep Stop waiting.
        if (progress_ && !budget_.untilStopped().isExhausted()) {
            progress_(best_);
        }
    }

    const Attacks& attacks_;
    Budget& budget_;
    const Progress& progress_;
    Solution& best_;
    /// Emptied before a proof is handed over, since that may be refused memory half way.
    std::optional<Covered> covered_;
    SearchBound search_{name()};
    int most_ = std::numeric_limits<int>::max();
};

Solution addMostPieces(const Attacks& attacks, Budget& budget, const Progress& progress = {}) {
    Solution best;
    Placer placer(attacks, budget, progress, best);
    budget.attempt([&] { placer.run(); });
    budget.attempt([&] { placer.keepBound(); });
    return best.count() ? std::move(best) : placeWithoutSearch(attacks, budget);
}

/// Lawler's method: the placements that have a known one's first pieces, and not its next, are a problem of their own.
PlanList listPlacements(const Puzzle& puzzle, const Solution& best, std::size_t most, Budget& budget) {
    /// All those that are found from a placement have so many of its first pieces, and none on these cells.
    struct Terms {
        std::size_t kept = 0;
        std::vector<int> barred;
    };
    std::vector<Plan> placements{best.moves};
    std::vector<Terms> terms(1);
    bool isWhole = true;
    const auto hasRoom = [&] { return placements.size() < most && budget.spend(puzzle.board.size().area()); };
    for (std::size_t next = 0; next < placements.size() && hasRoom(); ++next) {
        const Plan known = placements[next];
        Attacks attacks(puzzle.board, placingRules(puzzle));
        std::ranges::for_each(terms[next].barred, [&](int cell) { attacks.strike(cell); });
        for (std::size_t kept = 0; kept < known.size(); attacks.place(attacks.cellOf(known[kept++].to))) {
            if (kept < terms[next].kept || !hasRoom()) {
                continue;
            }
            Terms own{kept, terms[next].barred};
            attacks.strike(own.barred.emplace_back(attacks.cellOf(known[kept].to)));
            const Solution rest = addMostPieces(attacks, budget);
            isWhole = isWhole && rest.status == Status::Solved;
            if (kept + rest.moves.size() == known.size()) {
                Plan& found = placements.emplace_back(known.begin(), known.begin() + static_cast<int>(kept));
                found.insert(found.end(), rest.moves.begin(), rest.moves.end());
                terms.push_back(std::move(own));
            }
        }
    }
    isWhole = isWhole && hasRoom();
    return PlanList::of(std::move(placements), isWhole);
}

} // namespace

KindSolver makeSolver() {
    return {.solve =
                [](const Puzzle& puzzle, Budget& budget, const Progress& progress) {
                    return addMostPieces({puzzle.board, placingRules(puzzle)}, budget, progress);
                },
            .solveFrom =
                [](const Puzzle&, const Position& position, Budget& budget) {
                    return addMostPieces({position.board(), position.rules()}, budget);
                },
            .certify = writeProof,
            .count = countPlacements,
            .list = listPlacements,
            .tellMethod = tellMethod,
            .tellProof = tellProof,
            .overlays = overlays()};
}

} // namespace chessplan::placement
