// Lower bounds that a person can check by eye. Where none meets the optimum, the solver's proof and some rivals.
#include "core/puzzles/capture/telling/telling.hpp"

#include <bit>
#include <ranges>

namespace chessplan::capture {
namespace {

constexpr int kMostArguedPawns = 63;
constexpr int kMostArguedSquares = 10'000;
constexpr std::size_t kMostCharges = 8;
constexpr std::size_t kMostRivals = 40;

using PawnSet = std::uint64_t;

/// Moves that some pawns must cost beyond those counted before: each of them, or else the first to be captured.
struct Charge {
    PawnSet pawns = 0;
    int moves = 0;
    bool isEach = false;
};

/// Every capture is reached from a piece's start or from an earlier capture. These are the moves that that takes at
/// least, less those counted so far: the dual of the shortest arborescence, as Chu, Liu and Edmonds raise it.
class Approaches {
public:
    explicit Approaches(const Survey& survey)
        : count_(static_cast<int>(survey.pawns.size())), moves_(count_ + 1, std::vector(count_, kFar)) {
        for (int piece = 0; piece < std::ssize(survey.pieces); ++piece) {
            for (int to = 0; to < count_; ++to) {
                const int first = survey.moves(piece, survey.pieces[piece], to);
                moves_[count_][to] = std::min(moves_[count_][to], first);
                for (int from = 0; from < count_ && first < kFar; ++from) {
                    moves_[from][to] = std::min(moves_[from][to], survey.moves(piece, survey.pawns[from], to));
                }
            }
        }
    }

    [[nodiscard]] int fromPieces(int pawn) const { return moves_[count_][pawn]; }

    /// Counts the cheapest way into the set from outside it, and takes that off all such ways.
    int charge(PawnSet set) {
        int least = kFar;
        forEachEntry(set, [&](int moves) { least = std::min(least, moves); });
        forEachEntry(set, [&](int& moves) { moves -= least; });
        return least;
    }

    /// A smallest set with no way in that is paid for in full, or 0.
    [[nodiscard]] PawnSet findApart() const {
        PawnSet smallest = 0;
        for (int pawn = 0; pawn < count_; ++pawn) {
            // The starts have the bit after the last pawn's.
            PawnSet set = PawnSet{1} << pawn;
            for (PawnSet open = set; open != 0 && !has(set, count_);) {
                const int to = std::countr_zero(open);
                open &= open - 1;
                for (int from = 0; from <= count_; ++from) {
                    const PawnSet added = moves_[from][to] == 0 ? (PawnSet{1} << from) & ~set : 0;
                    set |= added;
                    open |= added;
                }
            }
            const bool isSmaller = smallest == 0 || std::popcount(set) < std::popcount(smallest);
            smallest = !has(set, count_) && isSmaller ? set : smallest;
        }
        return smallest;
    }

    static bool has(PawnSet set, int pawn) { return (set >> pawn & 1) != 0; }

private:
    void forEachEntry(PawnSet set, const auto& visit) {
        for (int from = 0; from <= count_; ++from) {
            for (int to = 0; to < count_ && !has(set, from); ++to) {
                if (has(set, to)) {
                    visit(moves_[from][to]);
                }
            }
        }
    }

    int count_;
    /// By origin, the starts last, and then by pawn.
    std::vector<std::vector<int>> moves_;
};

/// Beyond a move for each pawn. Nothing unless a few of them make up the optimum.
std::optional<std::vector<Charge>> findCharges(Approaches approaches, int pawns, int optimum) {
    std::map<int, PawnSet, std::greater<>> byDistance;
    int total = 0;
    for (int pawn = 0; pawn < pawns; ++pawn) {
        const int moves = approaches.charge(PawnSet{1} << pawn);
        total += moves;
        if (moves > 1) {
            byDistance[moves] |= PawnSet{1} << pawn;
        }
    }
    std::vector<Charge> charges;
    charges.reserve(kMostCharges);
    for (const auto& [moves, set] : byDistance) {
        charges.push_back({set, moves - 1, true});
    }
    for (PawnSet set = 0; total < optimum && (set = approaches.findApart()) != 0;) {
        total += charges.emplace_back(Charge{set, approaches.charge(set)}).moves;
    }
    if (total > optimum) {
        throw std::logic_error("a short argument proves more than the optimum");
    }
    return total == optimum && charges.size() <= kMostCharges ? std::optional(charges) : std::nullopt;
}

void tellCharges(Story& story, const std::vector<Square>& pawns, const std::vector<Charge>& charges) {
    auto total = std::ssize(pawns);
    std::ranges::for_each(pawns, [&](Square pawn) { story.label(pawn, "1"); });
    story.light(pawns);
    story.say({"A move captures one pawn at most, so each pawn needs a move of its own. That makes {}.",
               counted(total, "move")});
    for (const auto& [set, moves, isEach] : charges) {
        std::vector<Square> squares;
        for (PawnSet rest = set; rest != 0; rest &= rest - 1) {
            squares.push_back(pawns[std::countr_zero(rest)]);
            if (isEach) {
                story.label(squares.back(), std::to_string(moves + 1));
            }
        }
        total += moves * (isEach ? std::ssize(squares) : 1);
        const Message names = namesOf(squares);
        const Message more = counted(moves, "move");
        const Message reason =
            !isEach ? Message("Whichever of {} is taken first, its captor comes from its start or from a pawn outside "
                              "this group. Any such way takes at least {} more than is counted for it so far.",
                              names, more)
            : squares.size() == 1
                ? Message("The pawn on {} is at least {} from every piece and every other pawn, so it costs {} more.",
                          names, counted(moves + 1, "move"), more)
                : Message("The pawns on {} are each at least {} from every piece and every other pawn, so each costs "
                          "{} more.",
                          names, counted(moves + 1, "move"), more);
        story.light(squares);
        story.say(spaced(reason, {"That makes {}.", total}));
    }
}

bool tellShortArgument(Story& story, Budget& budget) {
    const int pawns = story.board.count(Item::Pawn);
    const int optimum = static_cast<int>(story.solution.moves.size());
    if (pawns > kMostArguedPawns || story.board.size().area() > kMostArguedSquares) {
        return false;
    }
    const Survey survey(story.board, budget);
    if (!budget.spend()) {
        return false;
    }
    const Approaches approaches(survey);
    const int farthest =
        std::ranges::max(std::views::iota(0, pawns), {}, [&](int pawn) { return approaches.fromPieces(pawn); });
    if (approaches.fromPieces(farthest) == optimum) {
        story.light({survey.pawns[farthest]});
        story.say({"Even with only walls in the way, no piece gets to the pawn on {} in fewer than {}.",
                   nameOf(survey.pawns[farthest]), counted(optimum, "move")});
        return true;
    }
    const std::optional<std::vector<Charge>> charges = findCharges(approaches, pawns, optimum);
    if (charges) {
        tellCharges(story, survey.pawns, *charges);
    }
    return charges.has_value();
}

} // namespace

void tellProof(Story& story, Budget& budget) {
    if (story.solution.status != Status::Solved || story.solution.count() == story.board.count(Item::Pawn)) {
        return story.sayArgument();
    }
    if (tellShortArgument(story, budget)) {
        return;
    }
    story.say(spaced("Chessplan knows no short argument for this board, so its proof is a computer's search.",
                     story.solution.reason().argument));
    for (Plan& way : waysToPawns(story.board, kMostRivals, budget)) {
        if (story.rivals.size() < kMostRivals) {
            Message name("Taking {} first, by the shortest way for {},", nameOf(way.back().to),
                         nameOfPiece(story.board, way.front().from));
            story.rivals.push_back({std::move(name), std::move(way)});
        }
    }
}

} // namespace chessplan::capture
