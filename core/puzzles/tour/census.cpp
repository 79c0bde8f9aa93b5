// Counts the Hamiltonian cycles of a TourGraph by patterns at a front, as FrontierDp finds one. That keeps a way back
// and must give up early; this keeps sums, has a longer front, and chooses its order.
#include "core/puzzles/tour/census.hpp"

#include "core/graph/tally.hpp"
#include "core/puzzles/tour/graph.hpp"

#include <cmath>
#include <cstring>
#include <numeric>

namespace chessplan::tour {
namespace {

constexpr int kMostSlots = 64;

/// The vertices that have yet to take their turn, and are next to one that has. Each has a slot.
struct Front {
    static constexpr int kAhead = -1;
    static constexpr int kBehind = -2;

    const TourGraph& graph;
    /// By vertex: its slot, and how many of its neighbours are ahead of the front.
    std::vector<int> slots;
    std::vector<int> ahead;
    /// The oldest first.
    std::vector<int> members;
    std::uint64_t taken = 0;
    int aheadCount;

    explicit Front(const TourGraph& whole) : graph(whole), slots(whole.size(), kAhead), aheadCount(whole.size()) {
        for (int vertex = 0; vertex < graph.size(); ++vertex) {
            ahead.push_back(graph.degree(vertex));
        }
        for (const auto& [vertex, arc] : graph.givenEdges()) {
            admit(vertex);
            admit(arc.to);
        }
    }

    /// False when no slot is left.
    bool admit(int vertex) {
        if (slots[vertex] == kAhead && std::ssize(members) < kMostSlots) {
            slots[vertex] = std::countr_one(taken);
            taken |= std::uint64_t{1} << slots[vertex];
            members.push_back(vertex);
            --aheadCount;
            std::ranges::for_each(graph.arcs(vertex), [this](Arc arc) { --ahead[arc.to]; });
        }
        return slots[vertex] != kAhead;
    }
    bool beginTurn(int vertex) {
        return admit(vertex) && std::ranges::all_of(graph.arcs(vertex), [this](Arc arc) { return admit(arc.to); });
    }
    void endTurn(int vertex) {
        taken &= ~(std::uint64_t{1} << slots[vertex]);
        slots[vertex] = kBehind;
        std::erase(members, vertex);
    }
};

/// An order of the squares.
struct Turns {
    std::vector<int> vertices;
    std::size_t slots = 0;
    /// A guess at the patterns of all turns.
    double cost = std::numeric_limits<double>::infinity();
};

/// `choose(front, turn)` gives each turn's square. No order if the front grows too long.
Turns turnsBy(const TourGraph& graph, Budget& budget, const auto& choose) {
    Turns turns{.cost = 0};
    Front front(graph);
    budget.spend(graph.arcCount());
    for (int turn = 0; turn < graph.squareCount(); ++turn) {
        const int vertex = turns.vertices.emplace_back(choose(front, turn));
        if (!front.beginTurn(vertex) || !budget.spend(front.members.size())) {
            return {};
        }
        turns.slots = std::max(turns.slots, front.members.size());
        front.endTurn(vertex);
        turns.cost += std::pow(3, front.members.size());
    }
    return turns;
}

/// The best of going by ranks, by files, and from one of several squares always to where the front grows least.
Turns chooseTurns(const TourGraph& graph, Budget& budget) {
    constexpr int kMostStarts = 64;
    Turns best;
    const auto consider = [&](const auto& choose) {
        if (Turns turns = turnsBy(graph, budget, choose); turns.cost < best.cost) {
            best = std::move(turns);
        }
    };
    std::vector<int> byFile(graph.squareCount());
    std::iota(byFile.begin(), byFile.end(), 0);
    std::ranges::sort(byFile, {}, [&](int vertex) { return graph.squares[vertex]; });
    consider([](const Front&, int turn) { return turn; });
    consider([&](const Front&, int turn) { return byFile[turn]; });
    for (int first = 0; first < graph.squareCount() && budget.spend(); first += 1 + graph.squareCount() / kMostStarts) {
        consider([&](const Front& front, int turn) {
            const auto growth = [&](int vertex) { return graph.isDummy(vertex) ? graph.size() : front.ahead[vertex]; };
            return turn == 0 ? first : std::ranges::min(front.members, {}, growth);
        });
    }
    return best;
}

class CycleCounter {
public:
    CycleCounter(const TourGraph& graph, Budget& budget) : graph_(graph), budget_(budget), front_(graph) {}

    std::optional<mpz_class> count(const Turns& turns) {
        words_.resize((turns.slots + 7) / 8);
        Mates first;
        first.fill(kNoNeed);
        open(first, front_.taken);
        for (const auto& [vertex, arc] : graph_.givenEdges()) {
            join(first, front_.slots[vertex], front_.slots[arc.to]);
        }
        Tally tally(packed(first));
        for (const int vertex : turns.vertices) {
            const std::uint64_t before = front_.taken;
            front_.beginTurn(vertex);
            survey(vertex);
            const auto expand = [&](Tally::State state, Tally::Word, const auto& emit) {
                Mates mates = first;
                std::memcpy(mates.data(), state.data(), state.size_bytes());
                open(mates, front_.taken & ~before);
                fill(mates, choices_, emit);
            };
            if (!tally.advance(budget_, expand)) {
                return std::nullopt;
            }
            front_.endTurn(vertex);
        }
        return tally.ways(budget_);
    }

private:
    /// By slot: the slot of its path's other end, its own when it has no edge, or kNoNeed when it has two or is vacant.
    using Mates = std::array<std::uint8_t, kMostSlots>;
    static constexpr std::uint8_t kNoNeed = 255;
    /// The edges that a vertex at the front has left after this turn.
    struct Outlook {
        int slot = 0;
        int ahead = 0;
        std::uint64_t neighbours = 0;
    };

    static void open(Mates& mates, std::uint64_t slots) {
        for (; slots != 0; slots &= slots - 1) {
            mates[std::countr_zero(slots)] = static_cast<std::uint8_t>(std::countr_zero(slots));
        }
    }

    Tally::State packed(const Mates& mates) {
        std::memcpy(words_.data(), mates.data(), Tally::State(words_).size_bytes());
        return words_;
    }

    void survey(int vertex) {
        slot_ = front_.slots[vertex];
        outlooks_.clear();
        for (const int member : front_.members) {
            outlooks_.push_back({front_.slots[member], front_.ahead[member]});
        }
        std::array<std::uint64_t, kMostSlots> neighbours{};
        // A dummy's long list is not read: each of its free edges is in a square's.
        for (const int member : front_.members) {
            for (const Arc arc : graph_.isDummy(member) ? std::span<const Arc>() : graph_.arcs(member)) {
                const auto isThis = [&](const auto& given) { return given.second.edge == arc.edge; };
                if (front_.slots[arc.to] >= 0 && std::ranges::none_of(graph_.givenEdges(), isThis)) {
                    neighbours[front_.slots[member]] |= std::uint64_t{1} << front_.slots[arc.to];
                    neighbours[front_.slots[arc.to]] |= std::uint64_t{1} << front_.slots[member];
                }
            }
        }
        std::ranges::for_each(outlooks_, [&](Outlook& outlook) { outlook.neighbours = neighbours[outlook.slot]; });
        choices_ = neighbours[slot_];
    }

    /// False if the other is full, or the edge closes a cycle that is not the whole tour.
    bool join(Mates& mates, int one, int other) const {
        const std::uint8_t oneEnd = mates[one];
        const std::uint8_t otherEnd = mates[other];
        if (otherEnd == kNoNeed) {
            return false;
        }
        mates[one] = mates[other] = kNoNeed;
        if (oneEnd == other) {
            return front_.aheadCount == 0 && needy(mates) == 0;
        }
        mates[oneEnd] = otherEnd;
        mates[otherEnd] = oneEnd;
        return true;
    }

    [[nodiscard]] std::uint64_t needy(const Mates& mates) const {
        std::uint64_t slots = 0;
        for (const Outlook& outlook : outlooks_) {
            slots |= std::uint64_t{mates[outlook.slot] != kNoNeed} << outlook.slot;
        }
        return slots;
    }

    /// Whether every vertex at the front has as many edges left as it needs.
    [[nodiscard]] bool mayFinish(const Mates& mates) const {
        const std::uint64_t slots = needy(mates);
        return std::ranges::all_of(outlooks_, [&](const Outlook& outlook) {
            const int mate = mates[outlook.slot];
            const int lacking = (mate == kNoNeed ? 0 : mate == outlook.slot ? 2 : 1) - outlook.ahead;
            const std::uint64_t left = outlook.neighbours & slots;
            return lacking <= 0 || (lacking == 1 ? left : left & (left - 1)) != 0;
        });
    }

    /// Emits every way to give this turn's vertex the edges that it lacks, to these slots.
    void fill(const Mates& mates, std::uint64_t choices, const auto& emit) {
        if (mates[slot_] == kNoNeed) {
            if (budget_.spend(outlooks_.size()) && mayFinish(mates)) {
                emit(packed(mates), 0);
            }
            return;
        }
        for (; choices != 0; choices &= choices - 1) {
            if (Mates joined = mates; join(joined, slot_, std::countr_zero(choices))) {
                fill(joined, choices & (choices - 1), emit);
            }
        }
    }

    const TourGraph& graph_;
    Budget& budget_;
    Front front_;
    std::vector<Tally::Word> words_;
    /// This turn's slot, and those that it has a free edge to.
    int slot_ = 0;
    std::uint64_t choices_ = 0;
    std::vector<Outlook> outlooks_;
};

} // namespace

std::optional<PlanCount> countTours(const TourProblem& problem, Budget& budget) {
    // These are no cycles of a graph, and the same in both directions.
    if (problem.board.openCount() == (problem.isClosed ? 2 : 1)) {
        return PlanCount{"1"};
    }
    // The graph, a front and two orders.
    const std::size_t bytes = (80 + sizeof(Arc) * problem.moves().steps().size()) * problem.board.size().area();
    if (!budget.hold(bytes)) {
        return std::nullopt;
    }
    const Budget::Reservation held(budget, bytes);
    const std::optional<TourGraph> graph = TourGraph::of(problem, budget);
    const Turns turns = graph ? chooseTurns(*graph, budget) : Turns{};
    if (turns.vertices.empty()) {
        if (budget.spend()) {
            budget.giveUpForMemory();
        }
        return std::nullopt;
    }
    const std::optional<mpz_class> cycles = CycleCounter(*graph, budget).count(turns);
    const int directions = problem.start && !problem.isClosed ? 1 : 2;
    return cycles ? std::optional(PlanCount{mpz_class(*cycles * directions).get_str()}) : std::nullopt;
}

} // namespace chessplan::tour
