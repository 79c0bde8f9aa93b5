// A* over the positions of all pieces, under the true rules. The routes say who captures what, so the estimate is each
// piece's own way along the rest of its route, with only its own later pawns as obstacles.
#include "core/puzzles/capture/sliding/schedule.hpp"

#include "core/puzzles/capture/blocking/position_store.hpp"

#include <bit>

namespace chessplan::capture {
namespace {

class Scheduler {
public:
    Scheduler(const Instance& instance, const Routes& routes, int mostMoves, Budget& budget)
        : instance_(instance), routes_(routes), mostMoves_(mostMoves), budget_(budget), legs_(routes.size()) {}

    Schedule run() {
        const std::size_t mapBytes = sizeof(int) * (instance_.pawns.size() + 4) * instance_.grid.cellCount();
        if (!budget_.hold(mapBytes) || !measureLegs()) {
            return {};
        }
        const Budget::Reservation maps(budget_, mapBytes);
        holders_.resize(instance_.grid.cellCount(), Holder::Nothing);
        std::vector<std::uint64_t> key;
        key.reserve(instance_.pieces.size());
        for (const Instance::Piece& piece : instance_.pieces) {
            key.push_back(std::bit_cast<std::uint64_t>(Place{piece.cell, 0}));
        }
        PositionStore store(key.size());
        store.push(*store.add(key, PositionStore::kNoParent, budget_), estimate(key));
        while (budget_.spend(key.size() + instance_.pawns.size())) {
            const std::optional<int> node = store.pop(mostMoves_ + 1);
            if (!node) {
                break;
            }
            std::ranges::copy(store.keyOf(*node), key.begin());
            if (estimate(key) == 0) {
                return {planTo(*node, store), store.size()};
            }
            expand(*node, key, store);
        }
        return {.positions = store.size()};
    }

private:
    enum class Holder : std::uint8_t { Nothing, Pawn, Piece };
    /// One piece's word of a position.
    struct Place {
        int cell = 0;
        int captures = 0;
    };
    struct Leg {
        /// By cell: the moves to this leg's pawn.
        std::vector<int> distances;
        int movesAfter = 0;
    };

    /// False as soon as they are too long, or the budget runs out.
    bool measureLegs() {
        int total = 0;
        for (std::size_t piece = 0; piece < routes_.size(); ++piece) {
            const std::vector<int>& route = routes_[piece];
            if (route.empty()) {
                continue;
            }
            WallGrid grid = instance_.grid;
            legs_[piece].resize(route.size());
            int after = 0;
            for (std::ptrdiff_t leg = std::ssize(route) - 1; leg >= 0; --leg) {
                GridBfs bfs(grid);
                bfs.cover(instance_.pieces[piece].type, instance_.pawns[route[leg]], budget_);
                legs_[piece][leg] = {bfs.distances(), after};
                after += bfs.distanceTo(leg == 0 ? instance_.pieces[piece].cell : instance_.pawns[route[leg - 1]]);
                grid.addWall(instance_.pawns[route[leg]]);
                if (!budget_.spend(instance_.scanWork()) || total + after > mostMoves_) {
                    return false;
                }
            }
            total += after;
        }
        return true;
    }

    [[nodiscard]] int movesLeft(std::size_t piece, Place place) const {
        if (place.captures == std::ssize(legs_[piece])) {
            return 0;
        }
        const Leg& leg = legs_[piece][place.captures];
        return leg.distances[place.cell] + leg.movesAfter;
    }

    [[nodiscard]] int estimate(PositionStore::Key key) const {
        int moves = 0;
        for (std::size_t piece = 0; piece < key.size(); ++piece) {
            moves += movesLeft(piece, std::bit_cast<Place>(key[piece]));
        }
        return moves;
    }

    void mark(PositionStore::Key key, Holder pawn, Holder mover) {
        for (std::size_t piece = 0; piece < key.size(); ++piece) {
            const auto place = std::bit_cast<Place>(key[piece]);
            holders_[place.cell] = mover;
            for (const int ahead : std::span(routes_[piece]).subspan(place.captures)) {
                holders_[instance_.pawns[ahead]] = pawn;
            }
        }
    }

    void expand(int node, std::vector<std::uint64_t>& key, PositionStore& store) {
        mark(key, Holder::Pawn, Holder::Piece);
        const int level = store.movesTo(node) + estimate(key);
        const auto isClear = [this](int cell) { return holders_[cell] == Holder::Nothing; };
        for (std::size_t piece = 0; piece < key.size() && budget_.spend(); ++piece) {
            const auto from = std::bit_cast<Place>(key[piece]);
            const int own = movesLeft(piece, from);
            if (own == 0 && level == mostMoves_) {
                continue;
            }
            const int target = own == 0 ? -1 : instance_.pawns[routes_[piece][from.captures]];
            instance_.grid.forEachMove(instance_.pieces[piece].type, from.cell, isClear, [&](int cell) {
                const Place to{cell, from.captures + (cell == target ? 1 : 0)};
                const int next = level - own + 1 + movesLeft(piece, to);
                if (budget_.spend() && next <= mostMoves_ && (cell == target || isClear(cell))) {
                    key[piece] = std::bit_cast<std::uint64_t>(to);
                    if (const std::optional<int> child = store.add(key, node, budget_)) {
                        store.push(*child, next);
                        budget_.hold(store.bytes());
                    }
                }
            });
            key[piece] = std::bit_cast<std::uint64_t>(from);
        }
        mark(key, Holder::Nothing, Holder::Nothing);
    }

    [[nodiscard]] Plan planTo(int node, const PositionStore& store) const {
        const auto squareOf = [&](std::uint64_t word) {
            return instance_.grid.squareOf(std::bit_cast<Place>(word).cell);
        };
        Plan plan;
        for (; store.parentOf(node) != PositionStore::kNoParent; node = store.parentOf(node)) {
            const auto [from, to] = std::ranges::mismatch(store.keyOf(store.parentOf(node)), store.keyOf(node));
            plan.push_back({squareOf(*from), squareOf(*to)});
        }
        std::ranges::reverse(plan);
        return plan;
    }

    const Instance& instance_;
    const Routes& routes_;
    int mostMoves_;
    Budget& budget_;
    /// By piece, and place in its route.
    std::vector<std::vector<Leg>> legs_;
    /// By cell, in the position being expanded.
    std::vector<Holder> holders_;
};

} // namespace

Schedule schedule(const Instance& instance, const Routes& routes, int mostMoves, Budget& budget) {
    return Scheduler(instance, routes, mostMoves, budget).run();
}

} // namespace chessplan::capture
