#include "core/graph/hash_index.hpp"
#include "core/graph/rows.hpp"
#include "core/puzzles/swap/planners.hpp"

#include <utility>

namespace chessplan::swapping {
namespace {

/// How many positions a choosy beam assesses for each one that it keeps.
constexpr int kShortlisted = 2;
/// The beam ends after this many moves that bring it no nearer.
constexpr int kPatience = 64;

class Beam {
public:
    Beam(Heuristic& heuristic, int end, int width, Budget& budget)
        : heuristic_(heuristic), component_(heuristic.component()), end_(end), width_(width),
          isChoosy_(std::countr_zero(unsigned(width)) % 2 == 0), budget_(budget),
          whiteCount_(static_cast<int>(heuristic.knights(end, 0).size())),
          count_(whiteCount_ + static_cast<int>(heuristic.knights(end, 1).size())), isOccupied_(component_.size()) {}

    Route run(int longest) {
        Layer layer{.states = {{.remaining = heuristic_.bound()}}};
        for (const int colour : {0, 1}) {
            const std::vector<int>& knights = heuristic_.knights(end_, colour);
            layer.knights.insert(layer.knights.end(), knights.begin(), knights.end());
        }
        layer.gains.resize(count_);
        assess(layer, 0, 0);
        assess(layer, 0, 1);
        remember(layer.states[0], kNone, {});

        State nearest = layer.states[0];
        Layer next;
        for (int moves = 1, stalled = 0; nearest.remaining > 0 && stalled < kPatience; ++moves, ++stalled) {
            shortlist(layer, longest - moves);
            if (!buildNext(layer, next)) {
                break;
            }
            std::swap(layer, next);
            if (layer.states[0].remaining < nearest.remaining) {
                nearest = layer.states[0];
                stalled = 0;
            }
        }
        Route route;
        for (const Footprint* step = trail_[nearest.step]; step->earlier != kNone; step = trail_[step->earlier]) {
            route.push_back(step->hop);
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    struct State {
        int remaining = 0;
        /// Its row in the layer's knights and gains, and in the trail.
        int row = 0;
        int step = 0;
        int merit = 0;
        /// Of how it differs from the first position. A collision only loses a candidate.
        std::uint64_t hash = 0;
    };
    struct Layer {
        std::vector<State> states;
        std::vector<int> knights;
        std::vector<std::uint8_t> gains;
    };
    struct Candidate {
        /// The bound, then chance.
        std::uint64_t rank;
        std::uint64_t hash;
        int parent;
        int knight;
        int to;
    };
    struct Footprint {
        std::uint64_t hash;
        int earlier;
        Hop hop;
    };
    static constexpr int kBoundShift = 40;

    [[nodiscard]] int colourOf(int knight) const { return knight < whiteCount_ ? 0 : 1; }

    [[nodiscard]] bool wasSeen(std::uint64_t hash) const {
        return seen_.find(hash, [&](int row) { return trail_[row]->hash == hash; }) != HashIndex::kAbsent;
    }

    void remember(State& state, int earlier, Hop hop) {
        state.step = trail_.size();
        *trail_.add() = {state.hash, earlier, hop};
        budget_.spend(seen_.add(state.hash, state.step));
    }

    void assess(Layer& layer, int row, int colour) {
        const std::size_t first = std::size_t(row) * count_ + (colour == 0 ? 0 : whiteCount_);
        heuristic_.towards(1 - end_, colour).assess(layer.knights.data() + first, layer.gains.data() + first, budget_);
    }

    /// Calls visit(knight, from, to, gains) for every legal move.
    template <typename Visit>
    void forEachMove(const Layer& layer, int row, const Visit& visit) {
        const std::span<const int> knights(layer.knights.data() + std::size_t(row) * count_, count_);
        for (const int vertex : knights) {
            isOccupied_[vertex] = 1;
        }
        for (int knight = 0; knight < count_; ++knight) {
            unsigned gains = layer.gains[std::size_t(row) * count_ + knight];
            for (const int to : component_.arcs(knights[knight])) {
                if (isOccupied_[to] == 0) {
                    visit(knight, knights[knight], to, (gains & 1) != 0);
                }
                gains >>= 1;
            }
        }
        for (const int vertex : knights) {
            isOccupied_[vertex] = 0;
        }
        budget_.spend(count_);
    }

    void shortlist(const Layer& layer, int mostRemaining) {
        const std::size_t wanted = std::size_t(width_) * (isChoosy_ ? kShortlisted : 1);
        std::uint64_t cutoff = std::uint64_t(mostRemaining + 1) << kBoundShift;
        const auto trim = [&] {
            budget_.spend(candidates_.size() * 4);
            std::ranges::sort(candidates_, {}, [](const Candidate& one) { return std::pair(one.rank, one.parent); });
            const auto copies = std::ranges::unique(candidates_, {}, &Candidate::hash);
            candidates_.erase(copies.begin(), copies.end());
            if (candidates_.size() > wanted) {
                cutoff = candidates_[wanted].rank;
                candidates_.resize(wanted);
            }
        };
        candidates_.clear();
        for (int parent = 0; parent < std::ssize(layer.states) && budget_.spend(); ++parent) {
            const State& state = layer.states[parent];
            forEachMove(layer, state.row, [&](int knight, int from, int to, bool gains) {
                const std::uint64_t bound = std::uint64_t(state.remaining + (gains ? -1 : 1)) << kBoundShift;
                if (bound >= cutoff) {
                    return;
                }
                const int colour = colourOf(knight);
                const std::uint64_t hash = state.hash ^ scrambled(2 * from + colour) ^ scrambled(2 * to + colour);
                const std::uint64_t rank = bound | scrambled(hash + width_) >> (64 - kBoundShift);
                if (rank < cutoff && !wasSeen(hash)) {
                    candidates_.push_back({rank, hash, parent, knight, to});
                }
            });
            if (candidates_.size() >= 2 * wanted) {
                trim();
            }
        }
        trim();
    }

    /// The knights that are free to advance, less those that ought to and are blocked.
    int meritOf(const Layer& layer, int row) {
        int merit = 0;
        int lastCounted = kNone;
        forEachMove(layer, row, [&](int knight, int /*from*/, int /*to*/, bool gains) {
            if (gains && std::exchange(lastCounted, knight) != knight) {
                merit += 2;
            }
        });
        const auto gains = std::span(layer.gains).subspan(std::size_t(row) * count_, count_);
        return merit - count_ + static_cast<int>(std::ranges::count(gains, 0));
    }

    /// Of the shortlist, keeps the positions with the lowest bound and then the most merit.
    bool buildNext(const Layer& layer, Layer& next) {
        next.states.clear();
        next.knights.clear();
        next.gains.clear();
        for (const Candidate& candidate : candidates_) {
            if (!budget_.spend()) {
                return false;
            }
            const State& parent = layer.states[candidate.parent];
            const auto first = std::ptrdiff_t(parent.row) * count_;
            State state{static_cast<int>(candidate.rank >> kBoundShift), static_cast<int>(next.states.size()), 0, 0,
                        candidate.hash};
            next.knights.insert(next.knights.end(), &layer.knights[first], &layer.knights[first] + count_);
            next.gains.insert(next.gains.end(), &layer.gains[first], &layer.gains[first] + count_);
            next.knights[std::size_t(state.row) * count_ + candidate.knight] = candidate.to;
            assess(next, state.row, colourOf(candidate.knight));
            state.merit = isChoosy_ ? meritOf(next, state.row) : 0;
            next.states.push_back(state);
        }
        std::ranges::sort(next.states, {},
                          [](const State& state) { return std::tuple(state.remaining, -state.merit, state.row); });
        next.states.resize(std::min<std::size_t>(next.states.size(), width_));
        for (State& state : next.states) {
            const Candidate& candidate = candidates_[state.row];
            const State& parent = layer.states[candidate.parent];
            remember(state, parent.step,
                     {layer.knights[std::size_t(parent.row) * count_ + candidate.knight], candidate.to});
        }
        return !next.states.empty();
    }

    Heuristic& heuristic_;
    const Component& component_;
    int end_;
    int width_;
    /// Whether merit or chance picks among equal bounds. Neither does better on all boards, so widths take turns.
    bool isChoosy_;
    Budget& budget_;
    int whiteCount_;
    int count_;
    std::vector<std::uint8_t> isOccupied_;
    std::vector<Candidate> candidates_;
    Rows<Footprint> trail_;
    HashIndex seen_;
};

} // namespace

Route beamSearch(Heuristic& heuristic, int end, int width, int longest, Budget& budget) {
    return Beam(heuristic, end, width, budget).run(longest);
}

std::size_t beamBytes(const Heuristic& heuristic, int width, int length) {
    constexpr std::size_t kBytesPerStep = 48;
    constexpr std::size_t kBytesPerKnight = 20;
    constexpr std::size_t kBytesPerCandidate = 256;
    const std::size_t knights = heuristic.knights(kStart, 0).size() + heuristic.knights(kStart, 1).size();
    return width * (length * kBytesPerStep + kShortlisted * (knights * kBytesPerKnight + kBytesPerCandidate));
}

} // namespace chessplan::swapping
