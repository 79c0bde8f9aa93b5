// A solution knows which method gave each bound. Where it has not kept that method's steps, the method runs again,
// straight for the bound that is needed.
#include "core/puzzles/capture/certificate.hpp"

#include "core/puzzles/capture/blocking/blocker_search.hpp"
#include "core/puzzles/capture/proofs.hpp"
#include "core/puzzles/capture/relaxed/forest_bound.hpp"
#include "core/puzzles/capture/terrain/regions.hpp"

namespace chessplan::capture {
namespace {

/// The verifier's "more than any plan".
constexpr std::int64_t kNeverInCertificate = std::int64_t{1} << 40;
/// What the verifier's table may take where many are asked for, and where it is the solver's own proof.
constexpr double kQuickTableWork = 1e6;
constexpr double kLongestTableWork = 1e9;

bool suitsTable(std::size_t pawns, std::size_t pieces, double mostWork) {
    return pawns <= 20 && static_cast<double>((pawns * pawns / 2 + 1) * pieces << pawns) <= mostWork;
}

/// That no routes cost less than `need`. Like all below, it means nothing if the budget has run out.
Steps proveRoutes(const Problem& problem, std::int64_t need, Budget& budget) {
    const Budget::Reservation tables(budget, problem.workingBytes());
    const Relaxation relaxation =
        solveWithAllPieces(problem, {.knownBound = need - 1, .cutoff = need, .keepsSteps = true}, budget);
    if (!relaxation.steps && relaxation.proof == Relaxation::Proof::LinearProgram) {
        budget.giveUpForMemory();
    }
    return relaxation.steps ? relaxation.steps : stepsOfForest();
}

/// The verifier tries this unasked.
bool isEvident(const Problem& problem, std::int64_t need, Budget& budget) {
    return !problem.isSolvable() || forestBound(problem, need, 1, budget) >= need;
}

class RegionWriter {
public:
    RegionWriter(const Board& board, const Region& region, std::int64_t need, Budget& budget)
        : board_(board), region_(region), start_(instanceOf(board, region)), need_(need), budget_(budget) {}

    JsonText cases(const RegionBound& found) {
        if (found.relaxedBound >= need_ && found.steps) {
            return JsonText::array().add(leafFor(start_, found.accuracy).set("routes", *found.steps));
        }
        if (found.relaxedBound >= need_) {
            const double tableWork = found.proof == Relaxation::Proof::HeldKarp ? kLongestTableWork : 0;
            return JsonText::array().add(routesLeaf(start_, found.accuracy, tableWork));
        }
        // The joint search and the search of orders leave it to the verifier's own.
        return found.blocking.examinations ? blockerCases(*found.blocking.examinations)
                                           : JsonText::array().add(leafFor(start_, Accuracy::Exact));
    }

private:
    [[nodiscard]] int squareOf(int cell) const {
        return board_.size().index(region_.toBoard(start_.grid.squareOf(cell)));
    }

    /// The verifier must search as far as measure() does.
    static JsonText leafFor(const Instance& instance, Accuracy accuracy) {
        JsonText nearby = JsonText::array();
        for (const Item type : instance.types()) {
            const bool isRough = accuracy == Accuracy::Nearby;
            const bool isShort =
                instance.formulaFor(type).isExact() || (isRough && !instance.grid.slidesOf(type).empty());
            nearby.add(isShort ? 0 : isRough ? kNearbyPawns : kNeverInCertificate);
        }
        return JsonText::object({{"nearby", nearby}});
    }

    JsonText routesLeaf(const Instance& instance, Accuracy accuracy, double tableWork) {
        JsonText leaf = leafFor(instance, accuracy);
        if (suitsTable(instance.pawns.size(), instance.pieces.size(), tableWork)) {
            return leaf.set("routes", *stepsOfTable());
        }
        const std::optional<Problem> problem = measure(instance, accuracy, budget_);
        const bool needsSearch = problem && !isEvident(*problem, need_, budget_);
        return leaf.set("routes", *(needsSearch ? proveRoutes(*problem, need_, budget_) : stepsOfForest()));
    }

    JsonText groupLeaf(const Instance& instance, const Group& group) {
        JsonText positions = JsonText::array();
        const auto write = [&](const DeadEnd& end) {
            if (isEvident(end.rest, end.need, budget_)) {
                return;
            }
            const Steps routes =
                suitsTable(end.rest.pawnCount, end.rest.pieces.size(), kQuickTableWork) || end.rest.pawnCount == 0
                    ? stepsOfTable()
                    : proveRoutes(end.rest, end.need, budget_);
            JsonText members = JsonText::array();
            for (const auto& [cell, state] : end.members) {
                members.add(std::array{squareOf(cell), state});
            }
            positions.add(JsonText::object({{"members", members},
                                            {"taken", end.taken},
                                            {"stop", end.membersStop},
                                            {"bound", end.need},
                                            {"routes", *routes}}));
            if (positions.text().size() > kMaxCertificateBytes) {
                budget_.giveUpForMemory();
            }
        };
        if (const std::optional<Problem> problem = measure(instance, Accuracy::Exact, budget_)) {
            searchGroup(instance, *problem, {}, group, need_, budget_, write);
        }
        JsonText leaf = leafFor(instance, Accuracy::Exact);
        return leaf.set("members", group.members).set("radius", group.radius).set("positions", positions);
    }

    /// Follows each case only until it has the bound that is needed.
    JsonText blockerCases(const std::deque<Examination>& examinations) {
        JsonText steps = JsonText::array();
        for (std::vector<std::pair<Instance, int>> open{{start_, 0}}; !open.empty() && budget_.spend();) {
            auto& [instance, index] = open.back();
            const Examination& look = examinations[index];
            const bool isLeaf = look.bound >= need_ || look.next.empty();
            if (const std::optional<int> trapped = instance.pieceWithNowhereToGo()) {
                steps.add(groupLeaf(instance, {.members = {*trapped}}));
                open.pop_back();
            } else if (isLeaf) {
                steps.add(look.group.members.empty() ? routesLeaf(instance, Accuracy::Exact, kQuickTableWork)
                                                     : groupLeaf(instance, look.group));
                open.pop_back();
            } else if (index = look.next[0]; look.next.size() > 1) {
                const auto blocker = std::ranges::find(instance.pieces, look.blocker.cell, &Instance::Piece::cell);
                *blocker = look.blocker;
                steps.add(JsonText::object({{"split", squareOf(blocker->cell)}, {"idle", blocker->idleMoves}}));
                Instance staying = instance;
                staying.grid.addWall(blocker->cell);
                staying.pieces.erase(staying.pieces.begin() + (blocker - instance.pieces.begin()));
                open.emplace_back(std::move(staying), look.next[1]);
            }
        }
        return steps;
    }

    const Board& board_;
    const Region& region_;
    Instance start_;
    std::int64_t need_;
    Budget& budget_;
};

JsonText indicesOf(const Board& board, std::span<const Square> squares) {
    JsonText indices = JsonText::array();
    std::ranges::for_each(squares, [&](Square square) { indices.add(board.size().index(square)); });
    return indices;
}

JsonText partOf(const Board& board, const Region& region, std::int64_t bound, const JsonText& cases) {
    return JsonText::object({{"pieces", indicesOf(board, region.pieces)},
                             {"pawns", indicesOf(board, region.pawns)},
                             {"bound", bound},
                             {"cases", cases}});
}

/// Each group, alone, fails in a plain search. No distance helps there.
JsonText proveImpossible(const Premises& premises, Square pawn, const std::vector<std::vector<Square>>& groups) {
    JsonText regions = JsonText::array();
    for (const std::vector<Square>& group : groups) {
        const auto isInGroup = [&](Item type) {
            return std::ranges::any_of(group, [&](Square piece) { return premises.board.at(piece) == type; });
        };
        const std::vector<int> nearby(premises.board.pieceSet().where(isInGroup).size());
        regions.add(partOf(premises.board, {.pieces = group, .pawns = {pawn}}, kNeverInCertificate,
                           JsonText::array().add(JsonText::object({{"nearby", nearby}}))));
    }
    return JsonText::object({{"stuck", indicesOf(premises.board, premises.stuckPieces)}, {"regions", regions}});
}

template <typename Parts>
std::optional<JsonText> proveBounds(const Board& board, const Parts& found, Budget& budget) {
    const std::optional<Partition> parts = partition(board, budget);
    if (!parts) {
        return std::nullopt;
    }
    JsonText regions = JsonText::array();
    for (std::size_t index = 0; index < found.size() && budget.spend(); ++index) {
        const Region& region = parts->regions[index];
        const std::int64_t need = found[index].bound;
        regions.add(partOf(board, region, need,
                           need > std::ssize(region.pawns)
                               ? RegionWriter(board, region, need, budget).cases(found[index])
                               : JsonText::array()));
    }
    if (!budget.spend()) {
        return std::nullopt;
    }
    return JsonText::object({{"stuck", indicesOf(board, parts->stuckPieces)}, {"regions", regions}});
}

} // namespace

std::optional<JsonText> writeCertificate(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
    if (const auto* proof = solution.proof.as<UnreachablePawns>()) {
        return proveImpossible(*proof, proof->pawns[0], {{}});
    }
    if (const auto* proof = solution.proof.as<ExhaustedSearch>()) {
        return proveImpossible(*proof, proof->blockade.pawn, proof->blockade.groups);
    }
    if (solution.bound.value_or(0) <= puzzle.board.count(Item::Pawn)) {
        return JsonText::object();
    }
    if (const auto* proof = solution.proof.as<SumOfBounds>()) {
        return proveBounds(puzzle.board, proof->parts, budget);
    }
    const auto* bounds = solution.proof.as<BoundsSoFar>();
    return bounds ? proveBounds(puzzle.board, bounds->parts, budget) : std::nullopt;
}

} // namespace chessplan::capture
