// Nearly always, what stands in the way is a piece with nothing to capture. Either it never moves, and is a wall, or it
// moves, which costs a move or more even if it captures nothing. Both cases are relaxed problems again, at any size.
// What that does not explain goes to a search of the pieces concerned, which takes in more pieces and more of the
// board until its plan is legal. Every case has a lower bound and the lowest goes first, so the result is exact.
#include "core/puzzles/capture/blocking/blocker_search.hpp"

#include "core/puzzles/capture/blocking/group_search.hpp"
#include "core/puzzles/capture/blocking/making_way.hpp"
#include "core/puzzles/capture/play/greedy.hpp"
#include "core/puzzles/capture/play/player.hpp"
#include "core/puzzles/capture/terrain/measure.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace chessplan::capture {
namespace {

constexpr int kFirstRadius = 2;

/// Pieces are numbered as in the case's own scene, which lacks those that stay.
struct BlockingCase {
    std::vector<Scene::Piece> pieces;
    std::vector<int> stayingCells;
    Routes routes;
    /// No members until the relaxation has been tried.
    Group group{.radius = kFirstRadius};
};

/// Says whether any of them is new.
bool enlist(Group& group, std::span<const int> pieces) {
    const std::size_t before = group.members.size();
    for (const int piece : pieces) {
        if (std::ranges::find(group.members, piece) == group.members.end()) {
            group.members.push_back(piece);
        }
    }
    return group.members.size() > before;
}

bool hasNowhereToGo(const Scene& scene, const Scene::Piece& piece) {
    return piece.mustMove() && std::ranges::all_of(scene.grid.offsetsOf(piece.type),
                                                   [&](int offset) { return scene.grid.isWall(piece.cell + offset); });
}

class BlockerSearch {
public:
    BlockerSearch(const Scene& scene, Findings& findings, Budget& budget)
        : start_(scene), findings_(findings), budget_(budget) {}

    void run(const Routes& routes, const std::function<void()>& heartbeat) {
        add(findings_.relaxedBound, {.pieces = start_.pieces, .routes = routes});
        while (!findings_.isFinal()) {
            auto next = cases_.extract(cases_.begin());
            examine(next.key().first, std::move(next.mapped()));
            if (!budget_.fits(2 * cases_.size() * (40 * start_.pieces.size() + 4 * start_.pawns.size() + 200))) {
                budget_.giveUpForMemory();
            }
            if (!budget_.spend()) {
                return;
            }
            const std::int64_t lowest = cases_.empty() ? kEndless : cases_.begin()->first.first;
            findings_.bound = std::max(findings_.bound, std::min(lowest, findings_.length()));
            heartbeat();
        }
    }

private:
    /// Among equal bounds, cases that need no search of positions go first, and then the newest.
    void add(std::int64_t bound, BlockingCase added) {
        ++addedCount_;
        const std::int64_t order = added.group.members.empty() ? -addedCount_ : addedCount_;
        cases_.emplace(std::pair(bound, order), std::move(added));
    }

    void examine(std::int64_t bound, BlockingCase examined) {
        Scene scene = start_;
        scene.pieces = examined.pieces;
        for (const int cell : examined.stayingCells) {
            scene.grid.addWall(cell);
        }
        if (std::ranges::any_of(scene.pieces,
                                [&](const Scene::Piece& piece) { return hasNowhereToGo(scene, piece); })) {
            return;
        }
        const std::optional<Problem> problem = measure(scene, Accuracy::Exact, budget_);
        if (problem && examined.group.members.empty()) {
            relax(scene, *problem, bound, std::move(examined));
        } else if (problem) {
            searchPositions(scene, *problem, bound, std::move(examined));
        }
    }

    Friction play(const Scene& scene, const Routes& routes) {
        Stage stage(scene);
        Friction friction = playRoutes(stage, routes, budget_);
        captureGreedily(stage, budget_);
        findings_.offer(stage);
        return friction;
    }

    void relax(const Scene& scene, const Problem& problem, std::int64_t bound, BlockingCase examined) {
        ++findings_.blockingCases;
        Relaxation relaxation = solveRelaxation(
            problem, {.knownBound = bound, .cutoff = findings_.length(), .hint = examined.routes}, budget_);
        if (relaxation.bound >= findings_.length() || !budget_.spend()) {
            return;
        }
        examined.routes = std::move(relaxation.routes);
        const Friction friction = play(scene, examined.routes);
        const auto blocker =
            std::ranges::find_if(friction.idleBlockers, [&](int piece) { return examined.routes[piece].empty(); });
        if (blocker == friction.idleBlockers.end()) {
            widen(scene, examined.group, friction.involved);
            add(relaxation.bound, std::move(examined));
            return;
        }
        noteBlocker(scene, *blocker);
        BlockingCase staying = examined;
        staying.stayingCells.push_back(scene.pieces[*blocker].cell);
        staying.pieces.erase(staying.pieces.begin() + *blocker);
        staying.routes.erase(staying.routes.begin() + *blocker);
        examined.pieces[*blocker].idleMoves = std::max(1, movesToMakeWay(scene, *blocker, budget_));
        add(relaxation.bound, std::move(examined));
        add(relaxation.bound, std::move(staying));
    }

    void searchPositions(const Scene& scene, const Problem& problem, std::int64_t bound, BlockingCase examined) {
        for (const int piece : examined.group.members) {
            noteBlocker(scene, piece);
        }
        // Not much beyond this case's bound, since another case may yet give a better plan.
        const std::int64_t cutoff = std::min(findings_.length(), bound + 1 + (bound - findings_.relaxedBound) / 2);
        const GroupPlan plan = searchGroup(scene, problem, examined.routes, examined.group, cutoff, budget_);
        findings_.positions += plan.positions;
        if (plan.isFound) {
            widen(scene, examined.group, tryOut(scene, plan));
        }
        add(std::max(bound, plan.bound), std::move(examined));
    }

    /// Plays the plan under the true rules, and returns the pieces that spoil it.
    std::vector<int> tryOut(const Scene& scene, const GroupPlan& plan) {
        Scene eased = scene;
        Routes routes(scene.pieces.size());
        std::vector<char> isTaken(scene.pawns.size());
        for (const auto [piece, to] : plan.opening) {
            eased.pieces[piece].idleMoves = 1;
            if (const int pawn = scene.pawnAt(to); pawn >= 0 && !std::exchange(isTaken[pawn], 1)) {
                routes[piece].push_back(pawn);
            }
        }
        for (std::size_t piece = 0; piece < routes.size(); ++piece) {
            routes[piece].insert(routes[piece].end(), plan.rest[piece].begin(), plan.rest[piece].end());
        }
        play(eased, routes);
        if (findings_.length() <= plan.bound) {
            return {};
        }

        Stage stage(scene);
        for (const auto [piece, to] : plan.opening) {
            if (const int occupant = stage.occupantOf(to); occupant != Stage::kNobody) {
                return {occupant};
            }
            stage.move(piece, to);
        }
        const Friction friction = playRoutes(stage, plan.rest, budget_);
        captureGreedily(stage, budget_);
        findings_.offer(stage);
        return friction.involved;
    }

    /// Brings the group closer to the true rules: by these pieces, or else by more of the board, or else by all pieces.
    static void widen(const Scene& scene, Group& group, std::span<const int> pieces) {
        if (enlist(group, pieces)) {
            return;
        }
        if (!group.members.empty() && group.radius < std::max(scene.grid.size().width, scene.grid.size().height)) {
            group.radius *= 2;
            return;
        }
        group.members.resize(scene.pieces.size());
        std::iota(group.members.begin(), group.members.end(), 0);
    }

    void noteBlocker(const Scene& scene, int piece) {
        const Square square = scene.grid.squareOf(scene.pieces[piece].cell);
        if (std::ranges::find(findings_.blockers, square) == findings_.blockers.end()) {
            findings_.blockers.push_back(square);
        }
    }

    const Scene& start_;
    Findings& findings_;
    Budget& budget_;
    std::map<std::pair<std::int64_t, std::int64_t>, BlockingCase> cases_;
    std::int64_t addedCount_ = 0;
};

} // namespace

void resolveBlocking(const Scene& scene, const Routes& routes, Findings& findings,
                     const std::function<void()>& heartbeat, Budget& budget) {
    BlockerSearch(scene, findings, budget).run(routes, heartbeat);
}

} // namespace chessplan::capture
