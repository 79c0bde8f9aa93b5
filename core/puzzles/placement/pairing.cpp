#include "core/puzzles/placement/pairing.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chessplan::placement {
namespace {

constexpr int kMargin = 2;
constexpr int kDirections = 8;
constexpr int kOutOfReach = std::numeric_limits<int>::max() / 2;
constexpr std::uint8_t kFree = kDirections;

/// Squares are cells of a grid with a margin and rows of odd length, so a cell's parity is its colour, and half its
/// number indexes the tables of that colour.
class Matcher {
public:
    explicit Matcher(const Board& board);

    /// False when the budget runs out.
    bool run(Budget& budget);
    [[nodiscard]] Pairing result() const;

private:
    [[nodiscard]] int cellOf(Square square) const { return (square.rank + kMargin + 1) * stride_ + square.file; }
    /// Lets every seeker seek once, and returns those that were turned out.
    std::vector<int> pairGreedily(Budget& budget);
    bool measureHeights(Budget& budget);
    void seek(int seeker, std::vector<int>& turnedOut);

    Size size_;
    int stride_;
    int seekerParity_ = 0;
    std::vector<std::uint8_t> available_;
    /// From a seeker to its hosts, and with the opposite sign back.
    std::array<int, kDirections> offsets_{};
    /// For each seeker and host, the direction from the seeker to the host in its pair, or kFree.
    std::vector<std::uint8_t> seekerPair_;
    std::vector<std::uint8_t> hostPair_;
    std::vector<int> heights_;
    std::vector<int> queue_;
    std::vector<int> freeHosts_;
    /// A copy of seekerPair_, from which the search strikes each seeker that it meets.
    std::vector<std::uint8_t> unvisited_;
};

Matcher::Matcher(const Board& board)
    : size_(board.size()), stride_((size_.width + kMargin) | 1),
      available_(stride_ * (size_.height + 2 * kMargin + 2) + 2) {
    for (int rank = 0; rank < size_.height; ++rank) {
        for (int file = 0; file < size_.width; ++file) {
            available_[cellOf({file, rank})] = board.at({file, rank}) == Item::Empty ? 1 : 0;
        }
    }
    for (const Square knight : board.pieces()) {
        for (const Step step : kKnightSteps) {
            available_[cellOf(knight + step)] = 0;
        }
    }
    const std::size_t half = available_.size() / 2;
    int evenLead = 0;
    for (std::size_t index = 0; index < half; ++index) {
        evenLead += available_[2 * index] - available_[2 * index + 1];
    }
    seekerParity_ = evenLead > 0 ? 1 : 0;
    for (int direction = 0; direction < kDirections; ++direction) {
        const Step step = kKnightSteps[direction];
        offsets_[direction] = (seekerParity_ + step.ranks * stride_ + step.files) >> 1;
    }
    // Ties go to the earliest host, so the first pass leaves few free hosts behind it.
    std::ranges::sort(offsets_);
    seekerPair_.assign(half, kFree);
    hostPair_.assign(half, kFree);
    heights_.assign(half, kOutOfReach);
    queue_.resize(half + 1);
    for (int host = 0; host < static_cast<int>(half); ++host) {
        if (available_[2 * host + 1 - seekerParity_] != 0) {
            heights_[host] = 0;
            freeHosts_.push_back(host);
        }
    }
}

std::vector<int> Matcher::pairGreedily(Budget& budget) {
    std::vector<int> turnedOut;
    for (int seeker = 0; seeker < std::ssize(seekerPair_) && budget.spend(); ++seeker) {
        if (available_[2 * seeker + seekerParity_] != 0) {
            seek(seeker, turnedOut);
        }
    }
    return turnedOut;
}

bool Matcher::measureHeights(Budget& budget) {
    std::ranges::fill(heights_, kOutOfReach);
    std::erase_if(freeHosts_, [this](int host) { return hostPair_[host] != kFree; });
    unvisited_ = seekerPair_;
    std::ranges::copy(freeHosts_, queue_.begin());
    // Local copies, since a store to a byte might otherwise change any member.
    std::array<int, kDirections + 1> offsets{};
    std::ranges::copy(offsets_, offsets.begin());
    std::uint8_t* const unvisited = unvisited_.data();
    int* const heights = heights_.data();
    const int* next = queue_.data();
    int* end = queue_.data() + freeHosts_.size();
    for (int height = 0; next != end; ++height) {
        if (!budget.spend(end - next)) {
            return false;
        }
        for (const int* const ringEnd = end; next != ringEnd; ++next) {
            const int host = *next;
            heights[host] = height;
            // Always write, and keep the entry only if it is new: a random board would mispredict a branch here.
            for (int direction = 0; direction < kDirections; ++direction) {
                const int seeker = host - offsets[direction];
                const std::uint8_t pair = std::exchange(unvisited[seeker], kFree);
                *end = seeker + offsets[pair];
                end += pair != kFree ? 1 : 0;
            }
        }
    }
    return true;
}

void Matcher::seek(int seeker, std::vector<int>& turnedOut) {
    std::int64_t lowest = std::int64_t{kOutOfReach} * kDirections;
    std::int64_t second = lowest;
    for (int direction = 0; direction < kDirections; ++direction) {
        const std::int64_t key = std::int64_t{heights_[seeker + offsets_[direction]]} * kDirections + direction;
        second = std::min(second, std::max(lowest, key));
        lowest = std::min(lowest, key);
    }
    if (lowest / kDirections >= kOutOfReach) {
        return;
    }
    const auto direction = static_cast<std::uint8_t>(lowest % kDirections);
    const int host = seeker + offsets_[direction];
    if (hostPair_[host] != kFree) {
        const int previous = host - offsets_[hostPair_[host]];
        seekerPair_[previous] = kFree;
        turnedOut.push_back(previous);
    }
    seekerPair_[seeker] = hostPair_[host] = direction;
    heights_[host] = static_cast<int>(std::min<std::int64_t>(second / kDirections + 1, kOutOfReach));
}

bool Matcher::run(Budget& budget) {
    // A search costs about as much as this many seeks.
    const std::int64_t seeksBetweenSearches = std::ssize(freeHosts_) / 3 + 1;
    std::vector<int> seekers = pairGreedily(budget);
    std::vector<int> turnedOut;
    while (measureHeights(budget)) {
        if (seekers.empty()) {
            return !budget.isExhausted();
        }
        for (std::int64_t seeks = 0; !seekers.empty() && seeks < seeksBetweenSearches;) {
            seeks += std::ssize(seekers);
            for (const int seeker : seekers) {
                seek(seeker, turnedOut);
                if (!budget.spend()) {
                    return false;
                }
            }
            seekers.swap(turnedOut);
            turnedOut.clear();
        }
    }
    return false;
}

Pairing Matcher::result() const {
    Pairing pairing;
    pairing.pairs.reserve(size_.area() / 2);
    pairing.knights.reserve(size_.area() / 2 + 1);
    for (int rank = 0; rank < size_.height; ++rank) {
        for (int file = 0; file < size_.width; ++file) {
            const Square square{file, rank};
            const int cell = cellOf(square);
            if (available_[cell] == 0) {
                continue;
            }
            const bool isSeeker = cell % 2 == seekerParity_;
            const std::uint8_t direction = (isSeeker ? seekerPair_ : hostPair_)[cell / 2];
            if (direction == kFree) {
                pairing.singles.push_back(square);
                pairing.knights.push_back(square);
                continue;
            }
            const int host = isSeeker ? cell / 2 + offsets_[direction] : cell / 2;
            // König: the knight takes the host if that can be reached from a free host, and else the seeker.
            if ((heights_[host] == kOutOfReach) == isSeeker) {
                pairing.knights.push_back(square);
            }
            if (isSeeker) {
                const int hostCell = 2 * host + 1 - seekerParity_;
                pairing.pairs.push_back({square, {hostCell % stride_, hostCell / stride_ - kMargin - 1}});
            }
        }
    }
    return pairing;
}

} // namespace

std::optional<Pairing> findPairing(const Board& board, Budget& budget) {
    constexpr std::size_t kBytesPerSquare = 32;
    if (!budget.fits(kBytesPerSquare * board.size().area())) {
        budget.giveUpForMemory();
        return std::nullopt;
    }
    Matcher matcher(board);
    return matcher.run(budget) ? std::optional(matcher.result()) : std::nullopt;
}

} // namespace chessplan::placement
