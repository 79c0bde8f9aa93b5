#pragma once

#include "core/puzzles/swap/formations.hpp"
#include "core/puzzles/swap/symmetries.hpp"

namespace chessplan::swapping {

/// The exact search over whole positions, from both ends at once. It can be paused, and has a proven bound throughout.
///
/// Charge each move its waste, by what it does to the assignment bounds towards the two ends of the puzzle:
/// 1 if the bound to the far end rises, and 1 if the bound to the near end falls. Every plan is then exactly as long
/// as the assignment bound plus its waste, from whichever end it is read. So Dijkstra's search by waste may run from
/// both ends (the method known as BAE* or DIBBS), and once they have finished all positions of waste below a and b,
/// every plan not yet seen wastes a + b or more. Time and memory are exponential in the waste.
///
/// When the colours trade places, the search from the goal is the one from the start with the colours traded, so
/// only one is run. Positions that a symmetry of the puzzle maps to each other are stored as one.
class BidirectionalSearch {
public:
    static constexpr int kAnyLength = std::numeric_limits<int>::max() / 2;

    BidirectionalSearch(Heuristic& heuristic, Budget& budget);

    /// From now on, only plans of at most this many moves are of interest.
    void restrictTo(int longest) { longest_ = std::min(longest_, longest); }
    /// Searches until it has finished, done about this much more work, or holds this many bytes.
    void run(Budget& budget, std::uint64_t work, std::size_t maxBytes);

    /// Whether no plan of interest is shorter than best(), or, without one, there is none of interest at all.
    [[nodiscard]] bool isFinished() const { return unseenBound() > longest_; }
    [[nodiscard]] const std::optional<Route>& best() const { return best_; }
    /// Every plan shorter than this is either of no interest or no better than best().
    [[nodiscard]] int unseenBound() const;
    [[nodiscard]] std::int64_t positions() const { return sides_[kStart].nodes.size() + sides_[kGoal].nodes.size(); }
    /// About how many they stand for, with their symmetric images.
    [[nodiscard]] std::int64_t positionsWithImages() const { return positions() * (1 + std::ssize(symmetries_)); }
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A formation for each colour.
    using Key = std::array<int, 2>;
    struct Node {
        Key key;
        int parent;
        int moves;
        /// The assignment bound to the far end, or kNone once the node has been expanded.
        int remaining;
    };
    struct Side {
        Rows<Node> nodes;
        HashIndex index;
        /// By waste modulo 3. Last in, first out, which runs straight to the far end when nothing is in the way.
        std::array<Rows<int>, 3> open;
        int waste = 0;
        bool isExhausted = false;
    };
    struct Child {
        Node node;
        int waste;
    };

    [[nodiscard]] const Side& sideFrom(int end) const { return sides_[isTrade_ ? kStart : end]; }
    Formations& formationsOf(int colour) { return formations_[isTrade_ ? 0 : colour]; }
    static int find(const Side& side, Key key);
    void step(int end, Budget& budget);
    void listChildren(int end, int parent, Budget& budget);
    void reach(int end, const Child& child, Budget& budget);
    Key imageOf(Key key, std::size_t symmetry, Budget& budget);
    Key representative(Key key, Budget& budget);
    Key seenFromOtherEnd(Key key, Budget& budget);
    Route routeThrough(const std::vector<Key>& keys, Budget& budget);
    void join(int end, int node, int opposite, Budget& budget);

    const Component& component_;
    bool isTrade_;
    int assignmentBound_;
    int longest_ = kAnyLength;
    std::vector<Symmetry> symmetries_;
    std::vector<Formations> formations_;
    std::array<Side, 2> sides_;
    std::vector<std::uint8_t> isOccupied_;
    std::vector<Child> children_;
    std::optional<Route> best_;
};

/// A shortest route of at most `longest` moves on a component with equal counts. Nothing if there is none.
/// If the budget runs out first, it gives the best so far.
std::optional<Route> shortestRoute(const Component& component, int longest, Budget& budget);

} // namespace chessplan::swapping
