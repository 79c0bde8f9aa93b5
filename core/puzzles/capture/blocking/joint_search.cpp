// Tries every legal move from every position, lowest estimate first. The estimate never exceeds the moves still needed,
// and a position that is reached again in fewer moves is searched again, so the first finished position is optimal.
// The cost is exponential in the gap between the first estimate and the optimum.
#include "core/puzzles/capture/blocking/joint_search.hpp"

#include <bit>
#include <cstring>

namespace chessplan::capture {
namespace {

constexpr std::uint8_t kOutOfReach = 255;
constexpr int kLanes = 16;
constexpr auto kLower = [](auto left, auto right) { return left < right ? left : right; };

template <typename Visit>
void forEachBit(std::span<const std::uint64_t> set, Visit visit) {
    for (std::size_t word = 0; word < set.size(); ++word) {
        for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
            visit(static_cast<int>(64 * word) + std::countr_zero(bits));
        }
    }
}

void flipBit(std::uint64_t* set, int bit) {
    set[bit / 64] ^= std::uint64_t{1} << (bit % 64);
}

/// The cells that pieces of the type can reach, their own first, or else more than JointSearch::kMostSquares of them.
std::vector<int> fewCellsWithinReach(const Instance& instance, Item type) {
    std::vector<int> cells;
    for (const Instance::Piece& piece : instance.pieces) {
        if (piece.type == type) {
            cells.push_back(piece.cell);
        }
    }
    GridBfs bfs(instance.grid);
    bfs.start(type, cells);
    for (Budget whole; bfs.reached().size() <= JointSearch::kMostSquares && bfs.grow(whole);) {
    }
    return {bfs.reached().begin(), bfs.reached().end()};
}

std::vector<int> numberedCells(const Instance& instance) {
    std::vector<int> others;
    for (const Item type : instance.types()) {
        std::ranges::copy_if(fewCellsWithinReach(instance, type), std::back_inserter(others),
                             [&](int cell) { return instance.pawnAt(cell) < 0; });
    }
    std::ranges::sort(others);
    std::vector<int> cells = instance.pawns;
    std::ranges::unique_copy(others, std::back_inserter(cells));
    return cells;
}

} // namespace

bool JointSearch::suits(const Instance& instance) {
    return numberedCells(instance).size() <= kMostSquares;
}

JointSearch::JointSearch(const Instance& instance, Budget& budget)
    : instance_(instance), types_(instance.types()), cells_(numberedCells(instance)),
      setWords_(static_cast<int>(cells_.size() + 63) / 64),
      rowWidth_(static_cast<int>(instance.pawns.size() + kLanes - 1) / kLanes), store_((types_.size() + 1) * setWords_),
      steps_(types_.size() * cells_.size() * setWords_), slides_(types_.size()),
      distances_(types_.size() * cells_.size() * rowWidth_, Distances{} + kOutOfReach),
      links_(instance.pawns.size() * rowWidth_, Distances{} + kOutOfReach), least_(rowWidth_), secondLeast_(rowWidth_),
      nearest_(rowWidth_) {
    Bits start((types_.size() + 1) * setWords_);
    for (int layer = 0; layer < std::ssize(types_); ++layer) {
        measureLayer(layer, start, budget);
    }
    for (int pawn = 0; pawn < std::ssize(instance.pawns); ++pawn) {
        flipBit(&start[types_.size() * setWords_], pawn);
    }
    untouched_.assign(start.end() - setWords_, start.end());
    findNearestPieces(start);
    store_.push(*store_.add(start, PositionStore::kNoParent, budget), estimate(untouched_, budget));
}

// Not cut short by the budget, so that the search can be resumed.
void JointSearch::measureLayer(int layer, Bits& start, Budget& budget) {
    const Item type = types_[layer];
    const auto numberOf = [&](int cell) { return static_cast<int>(std::ranges::find(cells_, cell) - cells_.begin()); };
    const std::size_t first = layer * cells_.size();
    const std::vector<int> reach = fewCellsWithinReach(instance_, type);
    for (const int cell : std::span(reach).first(std::ranges::count(instance_.pieces, type, &Instance::Piece::type))) {
        flipBit(&start[layer * setWords_], numberOf(cell));
    }
    for (const int cell : reach) {
        for (const int offset : instance_.grid.leapsOf(type)) {
            if (!instance_.grid.isWall(cell + offset)) {
                flipBit(&steps_[(first + numberOf(cell)) * setWords_], numberOf(cell + offset));
            }
        }
    }
    for (const int offset : instance_.grid.slidesOf(type)) {
        Slide& slide = slides_[layer].emplace_back();
        for (const int cell : reach) {
            slide[numberOf(cell)] =
                instance_.grid.isWall(cell + offset) ? kOutOfReach : static_cast<std::uint8_t>(numberOf(cell + offset));
        }
    }
    Budget whole;
    GridBfs bfs(instance_.grid);
    for (int pawn = 0; pawn < std::ssize(instance_.pawns); ++pawn) {
        if (std::ranges::find(reach, cells_[pawn]) == reach.end()) {
            continue;
        }
        bfs.cover(type, cells_[pawn], whole);
        for (std::size_t square = 0; square < cells_.size(); ++square) {
            const auto moves = static_cast<std::uint8_t>(std::min<int>(bfs.distanceTo(cells_[square]), kOutOfReach));
            distances_[(first + square) * rowWidth_ + pawn / kLanes][pawn % kLanes] = moves;
            if (square < instance_.pawns.size() && moves < links_[square * rowWidth_ + pawn / kLanes][pawn % kLanes]) {
                links_[square * rowWidth_ + pawn / kLanes][pawn % kLanes] = moves;
            }
        }
    }
    budget.spend(whole.spent() + reach.size() * cells_.size());
}

void JointSearch::findNearestPieces(PositionStore::Key position) {
    for (int part = 0; part < rowWidth_; ++part) {
        Distances least = Distances{} + kOutOfReach;
        Distances second = least;
        for (std::size_t layer = 0; layer < types_.size(); ++layer) {
            forEachBit(position.subspan(layer * setWords_, setWords_), [&](int square) {
                const Distances own = distancesFrom(layer, square)[part];
                second = kLower(second, own < least ? least : own);
                least = kLower(least, own);
            });
        }
        nearest_[part] = least_[part] = least;
        secondLeast_[part] = second;
    }
}

// Each pawn is captured by a piece that comes from where it stands or from its last capture. Those edges are a forest
// with the pieces as roots, so they add up to at least the cheapest one (Prim). And some piece must get to each pawn.
// It is not LagrangianForest: it runs for each position, and takes a large part of `capture-tangles` even on bytes.
int JointSearch::estimate(PositionStore::Key pawns, Budget& budget) {
    const auto* nearest = reinterpret_cast<const std::uint8_t*>(nearest_.data());
    std::array<std::uint8_t, kMostSquares> waiting;
    int count = 0;
    int farthest = 0;
    forEachBit(pawns, [&](int pawn) {
        waiting[count++] = static_cast<std::uint8_t>(pawn);
        farthest = std::max<int>(farthest, nearest[pawn]);
    });
    budget.spend(count + count * count / 8);
    int forest = 0;
    for (; count > 0; --count) {
        int cheapest = std::numeric_limits<int>::max();
        for (int place = 0; place < count; ++place) {
            cheapest = std::min(cheapest, nearest[waiting[place]] << 8 | place);
        }
        forest += cheapest >> 8;
        std::transform(nearest_.begin(), nearest_.end(), &links_[waiting[cheapest & 255] * rowWidth_], nearest_.begin(),
                       kLower);
        waiting[cheapest & 255] = waiting[count - 1];
    }
    return std::max(forest, farthest);
}

void JointSearch::addChild(PositionStore::Key position, std::size_t layer, int from, int to, Budget& budget) {
    children_.insert(children_.end(), position.begin(), position.end());
    const std::span<std::uint64_t> child = std::span(children_).last(position.size());
    const std::span<std::uint64_t> pawns = child.last(setWords_);
    flipBit(&child[layer * setWords_], from);
    flipBit(&child[layer * setWords_], to);
    const bool captures = (pawns[to / 64] >> (to % 64) & 1) != 0;
    if (captures) {
        flipBit(pawns.data(), to);
    }
    store_.prefetch(child);
    for (int part = 0; part < rowWidth_; ++part) {
        const Distances others = distancesFrom(layer, from)[part] == least_[part] ? secondLeast_[part] : least_[part];
        nearest_[part] = kLower(others, distancesFrom(layer, to)[part]);
    }
    // Most moves on a packed board change nothing that the estimate looks at.
    const bool isAlike = !captures && std::memcmp(nearest_.data(), least_.data(), rowWidth_ * sizeof(Distances)) == 0;
    childEstimates_.push_back(isAlike ? estimate_ : estimate(pawns, budget));
}

void JointSearch::expand(int node, std::int64_t cutoff, Budget& budget) {
    const PositionStore::Key position = store_.keyOf(node);
    std::array<std::uint64_t, (kMostSquares + 63) / 64> occupied{};
    for (std::size_t layer = 0; layer < types_.size(); ++layer) {
        for (int word = 0; word < setWords_; ++word) {
            occupied[word] |= position[layer * setWords_ + word];
        }
    }
    findNearestPieces(position);
    estimate_ = estimate(position.last(setWords_), budget);
    children_.clear();
    childEstimates_.clear();
    for (std::size_t layer = 0; layer < types_.size(); ++layer) {
        forEachBit(position.subspan(layer * setWords_, setWords_), [&](int from) {
            decltype(occupied) slidTo{};
            for (const Slide& slide : slides_[layer]) {
                for (int to = slide[from]; to != kOutOfReach; to = slide[to]) {
                    slidTo[to / 64] |= std::uint64_t{1} << (to % 64);
                    if (((occupied[to / 64] | position.last(setWords_)[to / 64]) >> (to % 64) & 1) != 0) {
                        break;
                    }
                }
            }
            for (int word = 0; word < setWords_; ++word) {
                const std::uint64_t free =
                    (steps_[(layer * cells_.size() + from) * setWords_ + word] | slidTo[word]) & ~occupied[word];
                forEachBit({&free, 1}, [&](int bit) { addChild(position, layer, from, 64 * word + bit, budget); });
            }
        });
    }
    budget.spend(instance_.pieces.size() + 4 * childEstimates_.size());
    for (std::size_t place = 0; place < childEstimates_.size(); ++place) {
        const int level = store_.movesTo(node) + 1 + childEstimates_[place];
        const PositionStore::Key key = std::span(children_).subspan(place * position.size(), position.size());
        if (const std::optional<int> child = level < cutoff ? store_.add(key, node, budget) : std::nullopt) {
            store_.push(*child, level);
        }
    }
}

void JointSearch::advance(Findings& findings, Budget& budget) {
    while (budget.spend(10)) {
        // A quarter of the memory is left to the other searches.
        if (!budget.fits(store_.bytes() / 3 * 4) || store_.size() > std::numeric_limits<int>::max() / 2) {
            budget.giveUpForMemory();
            break;
        }
        const std::optional<int> node = store_.pop(findings.length());
        if (!node && findings.plan) {
            findings.raiseBound(findings.length(), proof());
            return;
        }
        if (!node) {
            // Moves can be taken back, so if each pawn could be captured, all could.
            int pawn = 0;
            forEachBit(untouched_, [&](int square) { pawn = square; });
            findings.blockade = {instance_.grid.squareOf(cells_[pawn]), proof(), {instance_.starts()}};
            return;
        }
        const PositionStore::Key pawns = store_.keyOf(*node).last(setWords_);
        if (std::ranges::count(pawns, 0) == setWords_) {
            findings.plan = planTo(*node);
            break;
        }
        std::ranges::transform(untouched_, pawns, untouched_.begin(), std::bit_and<>());
        expand(*node, findings.length(), budget);
    }
    findings.raiseBound(std::min(store_.level(), findings.length()), proof());
}

Plan JointSearch::planTo(int node) const {
    Plan plan;
    for (; store_.parentOf(node) != PositionStore::kNoParent; node = store_.parentOf(node)) {
        const PositionStore::Key before = store_.keyOf(store_.parentOf(node));
        const PositionStore::Key after = store_.keyOf(node);
        Move& move = plan.emplace_back();
        for (std::size_t word = 0; word < types_.size() * setWords_; ++word) {
            const std::uint64_t changed = before[word] ^ after[word];
            forEachBit({&changed, 1}, [&](int bit) {
                ((after[word] >> bit & 1) != 0 ? move.to : move.from) =
                    instance_.grid.squareOf(cells_[word % setWords_ * 64 + bit]);
            });
        }
    }
    std::ranges::reverse(plan);
    return plan;
}

BlockingProof JointSearch::proof() const {
    return {.pieces = instance_.starts(), .positions = store_.size()};
}

} // namespace chessplan::capture
