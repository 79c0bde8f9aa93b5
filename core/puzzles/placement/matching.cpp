#include "core/puzzles/placement/matching.hpp"

#include "core/board/padded_grid.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chessplan::placement {
namespace {

constexpr MoveSet kAttacks = builtIn(Item::Knight).moves;
static_assert(kAttacks.changesColour(), "The two colours are the two sides of the matching.");
constexpr int kDirections = static_cast<int>(kAttacks.steps().size());
constexpr int kOutOfReach = std::numeric_limits<int>::max() / 2;
constexpr std::uint8_t kFree = kDirections;

/// A cell's parity is its colour, and half its number indexes the tables of that colour.
class PushRelabel {
public:
    explicit PushRelabel(const Board& board);

    /// False when the budget runs out.
    bool run(Budget& budget);
    [[nodiscard]] MaximumMatching result() const;

private:
    bool relabelAll(Budget& budget);
    void push(int left, std::vector<int>& turnedOut);

    PaddedGrid grid_;
    int leftParity_ = 0;
    std::vector<std::uint8_t> available_;
    /// From a left vertex to its neighbours, and with the opposite sign back.
    std::array<int, kDirections> offsets_{};
    /// For each vertex, the direction from left to right in its pair, or kFree.
    std::vector<std::uint8_t> leftPair_;
    std::vector<std::uint8_t> rightPair_;
    std::vector<int> heights_;
    std::vector<int> queue_;
    std::vector<int> freeRights_;
    /// A copy of leftPair_, from which the search strikes each left vertex that it meets.
    std::vector<std::uint8_t> unvisited_;
};

PushRelabel::PushRelabel(const Board& board) : grid_(board.size(), kAttacks.reach()), available_(grid_.cellCount()) {
    for (int rank = 0; rank < board.size().height; ++rank) {
        for (int file = 0; file < board.size().width; ++file) {
            available_[grid_.cellOf({file, rank})] = board.at({file, rank}) == Item::Empty ? 1 : 0;
        }
    }
    for (const Square knight : board.pieces()) {
        for (const Step step : kAttacks.steps()) {
            available_[grid_.cellOf(knight + step)] = 0;
        }
    }
    const std::size_t half = available_.size() / 2;
    int evenLead = 0;
    for (std::size_t index = 0; index < half; ++index) {
        evenLead += available_[2 * index] - available_[2 * index + 1];
    }
    leftParity_ = evenLead > 0 ? 1 : 0;
    std::ranges::transform(kAttacks.steps(), offsets_.begin(),
                           [this](Step step) { return (leftParity_ + grid_.offsetOf(step)) >> 1; });
    // Ties go to the earliest right vertex, so the first pass leaves few free ones behind it.
    std::ranges::sort(offsets_);
    leftPair_.assign(half, kFree);
    rightPair_.assign(half, kFree);
    heights_.assign(half, kOutOfReach);
    queue_.resize(half + 1);
    for (int right = 0; right < static_cast<int>(half); ++right) {
        if (available_[2 * right + 1 - leftParity_] != 0) {
            heights_[right] = 0;
            freeRights_.push_back(right);
        }
    }
}

/// Not Bfs, with which the whole matching takes 1.4 to 1.9 times as long on a million squares with 10% to 50% walls:
/// here one byte says both whether a vertex is new and where its pair leads.
bool PushRelabel::relabelAll(Budget& budget) {
    std::ranges::fill(heights_, kOutOfReach);
    std::erase_if(freeRights_, [this](int right) { return rightPair_[right] != kFree; });
    unvisited_ = leftPair_;
    std::ranges::copy(freeRights_, queue_.begin());
    // Local copies, since a store to a byte might otherwise change any member.
    std::array<int, kDirections + 1> offsets{};
    std::ranges::copy(offsets_, offsets.begin());
    std::uint8_t* const unvisited = unvisited_.data();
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
            for (int direction = 0; direction < kDirections; ++direction) {
                const int left = right - offsets[direction];
                const std::uint8_t pair = std::exchange(unvisited[left], kFree);
                *end = left + offsets[pair];
                end += pair != kFree ? 1 : 0;
            }
        }
    }
    return true;
}

void PushRelabel::push(int left, std::vector<int>& turnedOut) {
    std::int64_t lowest = std::int64_t{kOutOfReach} * kDirections;
    std::int64_t second = lowest;
    for (int direction = 0; direction < kDirections; ++direction) {
        const std::int64_t key = std::int64_t{heights_[left + offsets_[direction]]} * kDirections + direction;
        second = std::min(second, std::max(lowest, key));
        lowest = std::min(lowest, key);
    }
    if (lowest / kDirections >= kOutOfReach) {
        return;
    }
    const auto direction = static_cast<std::uint8_t>(lowest % kDirections);
    const int right = left + offsets_[direction];
    if (rightPair_[right] != kFree) {
        const int previous = right - offsets_[rightPair_[right]];
        leftPair_[previous] = kFree;
        turnedOut.push_back(previous);
    }
    leftPair_[left] = rightPair_[right] = direction;
    heights_[right] = static_cast<int>(std::min<std::int64_t>(second / kDirections + 1, kOutOfReach));
}

bool PushRelabel::run(Budget& budget) {
    // A search costs about as much as this many pushes.
    const std::int64_t pushesBetweenSearches = std::ssize(freeRights_) / 3 + 1;
    // A greedy first pass: those that it turns out stay active.
    std::vector<int> active;
    for (int left = 0; left < std::ssize(leftPair_) && budget.spend(); ++left) {
        if (available_[2 * left + leftParity_] != 0) {
            push(left, active);
        }
    }
    std::vector<int> turnedOut;
    while (relabelAll(budget)) {
        if (active.empty()) {
            return !budget.isExhausted();
        }
        for (std::int64_t pushes = 0; !active.empty() && pushes < pushesBetweenSearches;) {
            pushes += std::ssize(active);
            for (const int left : active) {
                push(left, turnedOut);
                if (!budget.spend()) {
                    return false;
                }
            }
            active.swap(turnedOut);
            turnedOut.clear();
        }
    }
    return false;
}

MaximumMatching PushRelabel::result() const {
    MaximumMatching matching;
    matching.pairs.reserve(grid_.size().area() / 2);
    matching.knights.reserve(grid_.size().area() / 2 + 1);
    for (int rank = 0; rank < grid_.size().height; ++rank) {
        for (int file = 0; file < grid_.size().width; ++file) {
            const Square square{file, rank};
            const int cell = grid_.cellOf(square);
            if (available_[cell] == 0) {
                continue;
            }
            const bool isLeft = cell % 2 == leftParity_;
            const std::uint8_t direction = (isLeft ? leftPair_ : rightPair_)[cell / 2];
            if (direction == kFree) {
                matching.singles.push_back(square);
                matching.knights.push_back(square);
                continue;
            }
            const int right = isLeft ? cell / 2 + offsets_[direction] : cell / 2;
            // König: the knight takes the right vertex if that can be reached from a free one, and else the left.
            if ((heights_[right] == kOutOfReach) == isLeft) {
                matching.knights.push_back(square);
            }
            if (isLeft) {
                matching.pairs.push_back({square, grid_.squareOf(2 * right + 1 - leftParity_)});
            }
        }
    }
    return matching;
}

} // namespace

std::optional<MaximumMatching> findMaximumMatching(const Board& board, Budget& budget) {
    constexpr std::size_t kBytesPerSquare = 32;
    if (!budget.hold(kBytesPerSquare * board.size().area())) {
        return std::nullopt;
    }
    PushRelabel matcher(board);
    return matcher.run(budget) ? std::optional(matcher.result()) : std::nullopt;
}

} // namespace chessplan::placement
