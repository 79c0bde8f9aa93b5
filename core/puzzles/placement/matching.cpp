#include "core/puzzles/placement/matching.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chessplan::placement {
namespace {

constexpr int kOutOfReach = std::numeric_limits<int>::max() / 2;

/// A cell's parity is its colour, and half its number is its vertex on that side.
class ColourSides {
public:
    /// How a vertex names its partner: the direction from left to right.
    using Link = std::uint8_t;
    static constexpr Link kDirections = 8;
    static constexpr Link kFree = kDirections;

    explicit ColourSides(const Attacks& attacks) : attacks_(&attacks) {
        int evenLead = 0;
        for (int index = 0; index < count(); ++index) {
            evenLead += int{attacks.isFree(2 * index)} - int{attacks.isFree(2 * index + 1)};
        }
        leftParity_ = evenLead > 0 ? 1 : 0;
        std::ranges::transform(attacks.leaps(), offsets_.begin(),
                               [this](int leap) { return (leftParity_ + leap) >> 1; });
        // Ties go to the earliest right vertex, so the first pass leaves few free ones behind it.
        std::ranges::sort(std::span(offsets_).first(kDirections));
    }

    [[nodiscard]] int count() const { return attacks_->cellCount() / 2; }
    [[nodiscard]] int nameCount() const { return attacks_->cellCount(); }
    [[nodiscard]] int nameOfLeft(int left) const { return 2 * left + leftParity_; }
    [[nodiscard]] int nameOfRight(int right) const { return 2 * right + 1 - leftParity_; }
    [[nodiscard]] bool hasLeft(int left) const { return attacks_->isFree(nameOfLeft(left)); }
    [[nodiscard]] bool hasRight(int right) const { return attacks_->isFree(nameOfRight(right)); }
    [[nodiscard]] int rightOf(int left, Link link) const { return left + offsets_[link]; }
    [[nodiscard]] int leftOf(int right, Link link) const { return right - offsets_[link]; }
    static Link linkBack(int /*left*/, Link link) { return link; }
    static constexpr std::array<Link, kDirections> linksOf(int /*vertex*/) { return {0, 1, 2, 3, 4, 5, 6, 7}; }

private:
    const Attacks* attacks_;
    int leftParity_ = 0;
    std::array<int, kDirections + 1> offsets_{};
};

/// Both sides are numbered as in the graph, and a link is the partner itself.
class ListedSides {
public:
    using Link = int;
    static constexpr Link kFree = -1;

    ListedSides(const MoveGraph<>& graph, const std::vector<std::uint8_t>& isSecond)
        : graph_(&graph), sides_(isSecond.data()), left_(2 * std::ranges::count(isSecond, 1) < graph.size() ? 1 : 0) {}

    [[nodiscard]] int count() const { return graph_->size(); }
    [[nodiscard]] int nameCount() const { return count(); }
    static int nameOfLeft(int left) { return left; }
    static int nameOfRight(int right) { return right; }
    [[nodiscard]] bool hasLeft(int vertex) const { return sides_[vertex] == left_; }
    [[nodiscard]] bool hasRight(int vertex) const { return sides_[vertex] != left_; }
    static int rightOf(int /*left*/, Link link) { return link; }
    static int leftOf(int /*right*/, Link link) { return link; }
    static Link linkBack(int left, Link /*link*/) { return left; }
    [[nodiscard]] std::span<const Link> linksOf(int vertex) const { return graph_->arcs(vertex); }

private:
    const MoveGraph<>* graph_;
    const std::uint8_t* sides_;
    std::uint8_t left_;
};

template <typename Sides>
class PushRelabel {
public:
    explicit PushRelabel(Sides sides)
        : sides_(sides), leftPair_(sides.count(), kFree), rightPair_(leftPair_), heights_(sides.count(), kOutOfReach),
          queue_(sides.count() + 1) {
        for (int right = 0; right < sides.count(); ++right) {
            if (sides.hasRight(right)) {
                heights_[right] = 0;
                freeRights_.push_back(right);
            }
        }
    }

    std::optional<Matching> run(Budget& budget);

private:
    using Link = typename Sides::Link;
    static constexpr Link kFree = Sides::kFree;

    bool relabelAll(Budget& budget);
    void push(int left, std::vector<int>& turnedOut);
    [[nodiscard]] Matching result() const;

    Sides sides_;
    std::vector<Link> leftPair_;
    std::vector<Link> rightPair_;
    std::vector<int> heights_;
    std::vector<int> queue_;
    std::vector<int> freeRights_;
    /// A copy of leftPair_, from which the search strikes each left vertex that it meets.
    std::vector<Link> unvisited_;
};

/// Not Bfs, with which the whole matching takes 1.4 to 1.9 times as long on a million squares with 10% to 50% walls:
/// here one entry says both whether a vertex is new and where its pair leads.
template <typename Sides>
bool PushRelabel<Sides>::relabelAll(Budget& budget) {
    std::ranges::fill(heights_, kOutOfReach);
    std::erase_if(freeRights_, [this](int right) { return rightPair_[right] != kFree; });
    unvisited_ = leftPair_;
    std::ranges::copy(freeRights_, queue_.begin());
    // Local copies, since a store to a byte might otherwise change any member.
    const Sides sides = sides_;
    Link* const unvisited = unvisited_.data();
    int* const heights = heights_.data();
    const int* next = queue_.data();
    int* end = queue_.data() + freeRights_.size();
    for (int height = 0; next != end; ++height) {
        if (!budget.spend(end - next)) {
            return false;
        }
        for (const int* const ringEnd = end; next != ringEnd; ++next) {
            const int right = *next;
            heights[right] = height;
            // Always write, and keep the entry only if it is new: a random board would mispredict a branch here.
            for (const Link link : sides.linksOf(right)) {
                const int left = sides.leftOf(right, link);
                const Link pair = std::exchange(unvisited[left], kFree);
                *end = sides.rightOf(left, pair);
                end += pair != kFree ? 1 : 0;
            }
        }
    }
    return true;
}

template <typename Sides>
void PushRelabel<Sides>::push(int left, std::vector<int>& turnedOut) {
    // A height, and below it a link.
    constexpr int kLinkBits = 32;
    std::int64_t lowest = std::int64_t{kOutOfReach} << kLinkBits;
    std::int64_t second = lowest;
    for (const Link link : sides_.linksOf(left)) {
        const std::int64_t key = (std::int64_t{heights_[sides_.rightOf(left, link)]} << kLinkBits) + link;
        second = std::min(second, std::max(lowest, key));
        lowest = std::min(lowest, key);
    }
    if (lowest >> kLinkBits >= kOutOfReach) {
        return;
    }
    const auto link = static_cast<Link>(lowest);
    const int right = sides_.rightOf(left, link);
    if (rightPair_[right] != kFree) {
        const int previous = sides_.leftOf(right, rightPair_[right]);
        leftPair_[previous] = kFree;
        turnedOut.push_back(previous);
    }
    leftPair_[left] = link;
    rightPair_[right] = Sides::linkBack(left, link);
    heights_[right] = static_cast<int>(std::min<std::int64_t>((second >> kLinkBits) + 1, kOutOfReach));
}

template <typename Sides>
std::optional<Matching> PushRelabel<Sides>::run(Budget& budget) {
    // A search costs about as much as this many pushes.
    const std::int64_t pushesBetweenSearches = std::ssize(freeRights_) / 3 + 1;
    // A greedy first pass: those that it turns out stay active.
    std::vector<int> active;
    for (int left = 0; left < sides_.count() && budget.spend(); ++left) {
        if (sides_.hasLeft(left)) {
            push(left, active);
        }
    }
    std::vector<int> turnedOut;
    while (relabelAll(budget) && !active.empty()) {
        for (std::int64_t pushes = 0; !active.empty() && pushes < pushesBetweenSearches;) {
            pushes += std::ssize(active);
            for (const int left : active) {
                push(left, turnedOut);
                if (!budget.spend()) {
                    return std::nullopt;
                }
            }
            active.swap(turnedOut);
            turnedOut.clear();
        }
    }
    return budget.isExhausted() ? std::nullopt : std::optional(result());
}

template <typename Sides>
Matching PushRelabel<Sides>::result() const {
    Matching matching{std::vector(sides_.nameCount(), Matching::kSingle),
                      std::vector<std::uint8_t>(sides_.nameCount(), 1)};
    for (int left = 0; left < sides_.count(); ++left) {
        if (leftPair_[left] != kFree) {
            const int right = sides_.rightOf(left, leftPair_[left]);
            const int one = sides_.nameOfLeft(left);
            const int other = sides_.nameOfRight(right);
            matching.partners[one] = other;
            matching.partners[other] = one;
            // König: choose the right vertex if that can be reached from a free one, and else the left.
            matching.isChosen[heights_[right] == kOutOfReach ? other : one] = 0;
        }
    }
    return matching;
}

} // namespace

std::optional<Matching> matchSides(const MoveGraph<>& graph, const std::vector<std::uint8_t>& isSecond,
                                   Budget& budget) {
    return PushRelabel(ListedSides(graph, isSecond)).run(budget);
}

bool suitsMatchColours(const MoveSet& moves) {
    return moves.changesColour() && moves.steps().size() == ColourSides::kDirections;
}

std::optional<Matching> matchColours(const Attacks& attacks, Budget& budget) {
    return PushRelabel(ColourSides(attacks)).run(budget);
}

} // namespace chessplan::placement
