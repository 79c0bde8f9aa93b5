#include "tests/breeding/breeder.hpp"

#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "core/board/symmetry.hpp"
#include "core/format/writer.hpp"
#include "tests/oracles/certificates.hpp"

#include <algorithm>
#include <bit>
#include <fmt/format.h>
#include <unordered_map>
#include <unordered_set>

namespace chessplan::test {
namespace {

std::vector<Species>& speciesList() {
    static std::vector<Species> list;
    return list;
}

class Archive {
public:
    [[nodiscard]] std::ptrdiff_t nicheCount() const { return std::ssize(niches_); }
    [[nodiscard]] const std::vector<std::vector<Puzzle>>& niches() const { return niches_; }
    const Puzzle& pick(Random& random) const { return random.pick(random.pick(niches_)); }

    /// A full niche loses a random member, so that its boards drift.
    void keep(const std::string& name, Puzzle puzzle, Random& random) {
        constexpr int kNicheSize = 6;
        const auto [entry, isNew] = numbers_.try_emplace(name, niches_.size());
        std::vector<Puzzle>& niche = isNew ? niches_.emplace_back() : niches_[entry->second];
        (niche.size() < kNicheSize ? niche.emplace_back() : niche[random.below(kNicheSize)]) = std::move(puzzle);
    }

private:
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<std::vector<Puzzle>> niches_;
};

Puzzle nextPuzzle(const Species& species, const Archive& archive, Random& random) {
    if (archive.nicheCount() == 0 || random.below(10) == 0) {
        return species.found(random);
    }
    Puzzle puzzle = archive.pick(random);
    do {
        species.mutate(puzzle, random);
    } while (random.below(3) == 0);
    return puzzle;
}

std::optional<Trial> examineSafely(const Species& species, const Puzzle& puzzle, Random& random) {
    try {
        return species.examine(puzzle, random);
    } catch (const std::exception& error) {
        return Trial{.fault = error.what()};
    }
}

/// Inserts a file of random items at a random place, or removes one.
Board withFileChanged(const Board& board, bool adds, std::span<const Item> items, Random& random) {
    Board result({board.size().width + (adds ? 1 : -1), board.size().height}, board.pieceSet());
    const int place = random.below(std::max(board.size().width, result.size().width));
    for (int index = 0; index < result.size().area(); ++index) {
        const Square square = result.size().square(index);
        const Step back{square.file < place ? 0 : adds ? -1 : 1, 0};
        result.put(square, adds && square.file == place ? random.pick(items) : board.at(square + back));
    }
    return result;
}

std::string faultOf(const Puzzle& puzzle, std::optional<std::int64_t> optimum, const Solution& solution) {
    const std::string truth = optimum ? fmt::format("the optimum is {}", *optimum) : "there is no plan";
    if (optimum && solution.status == Status::Impossible) {
        return "proven impossible, but " + truth;
    }
    if (solution.status == Status::Solved && (!optimum || solution.count() != optimum)) {
        return fmt::format("{} is proven, but {}", solution.count().value_or(-1), truth);
    }
    if (solution.bound && optimum &&
        (solution.status == Status::Solved ? solution.bound != optimum : solution.bound > optimum)) {
        return fmt::format("the bound is {}, but {}", *solution.bound, truth);
    }
    const PuzzleKind& kind = kindOf(puzzle);
    Position position = kind.start(puzzle);
    const bool mustFinish = solution.status == Status::Solved || kind.objective != Objective::MostMoves;
    if (solution.count() && (replay(position, solution.moves) || solution.count() != std::ssize(solution.moves) ||
                             (mustFinish && !kind.isComplete(puzzle, position)))) {
        return "the plan is illegal or unfinished";
    }
    return faultInCertificate(puzzle, solution);
}

} // namespace

const std::vector<Species>& allSpecies() {
    return speciesList();
}

bool registerSpecies(const Species& species) {
    std::vector<Species>& list = speciesList();
    list.insert(std::ranges::upper_bound(list, species.name, {}, &Species::name), species);
    return true;
}

Brood breed(const Species& species, std::uint64_t seed, std::int64_t count, double seconds) {
    Random random(seed);
    Archive archive;
    std::unordered_set<std::size_t> seen;
    Brood brood;
    for (Budget clock({.seconds = seconds}); brood.agreed < count && !clock.isExhausted();) {
        Puzzle puzzle = nextPuzzle(species, archive, random);
        const std::string text = writePuzzle(puzzle);
        const bool isNew = !findProblem(puzzle) && seen.insert(std::hash<std::string>()(text)).second;
        const std::optional<Trial> trial = isNew ? examineSafely(species, puzzle, random) : std::nullopt;
        if (!trial) {
            continue;
        }
        if (!trial->fault.empty()) {
            brood.fault = trial->fault + '\n' + text;
            break;
        }
        ++brood.agreed;
        brood.awkward += trial->isAwkward ? 1 : 0;
        if (!trial->niche.empty()) {
            archive.keep(trial->niche, std::move(puzzle), random);
        }
    }
    brood.niches = archive.nicheCount();
    for (const std::vector<Puzzle>& niche : archive.niches()) {
        brood.survivors.insert(brood.survivors.end(), niche.begin(), niche.end());
    }
    return brood;
}

void mutateBoard(Board& board, std::span<const Item> items, int mostSquares, Random& random) {
    const auto anySquare = [&] { return board.size().square(random.below(board.size().area())); };
    board.removeTarget();
    if (const int choice = random.below(10); choice < 5) {
        const Square square = anySquare();
        board.put(square, random.pick(items));
    } else if (choice < 8) {
        const Square first = anySquare();
        const Square second = anySquare();
        const Item held = board.at(first);
        board.put(first, board.at(second));
        board.put(second, held);
    } else {
        board = turned(board, random.below(8));
        const bool adds = choice == 8;
        if (adds ? board.size().area() + board.size().height <= mostSquares : board.size().width > 1) {
            board = withFileChanged(board, adds, items, random);
        }
    }
}

Board turned(const Board& board, int symmetry) {
    const Size size = board.size();
    const BoardSymmetry turn{symmetry};
    Board result(turn.imageOf(size), board.pieceSet());
    for (int index = 0; index < size.area(); ++index) {
        result.put(turn.imageOf(size.square(index), size), board.items()[index]);
    }
    if (board.target()) {
        result.put(turn.imageOf(*board.target(), size), Item::Target);
    }
    return result;
}

void paste(Board& board, const Board& part, Step by) {
    for (int index = 0; index < part.size().area(); ++index) {
        board.put(part.size().square(index) + by, part.items()[index]);
    }
}

std::string shapeOf(const Explanation& reason) {
    const std::string text = reason.text();
    std::vector<std::string_view> words;
    // Short words and names of pieces come and go with the length of a list.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = takeWord(rest, " ,.:()");
        if (word.size() > 6 && std::ranges::none_of(word, isDigit)) {
            words.push_back(word);
        }
    }
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    std::string shape;
    for (const std::string_view word : words) {
        shape += word;
    }
    return shape;
}

Trial holdToOptimum(const Puzzle& puzzle, std::optional<std::int64_t> optimum,
                    const std::function<Solution(Budget&)>& solver, Random& random, std::uint64_t ampleWork) {
    Budget ample({.work = ampleWork});
    const Solution solution = solver(ample);
    if (std::string fault = faultOf(puzzle, optimum, solution); !fault.empty()) {
        return {.fault = std::move(fault)};
    }
    if (solution.status == Status::Unproven) {
        return {.fault = "unproven, with ample work"};
    }
    const auto work = static_cast<std::uint64_t>(random.fraction() * static_cast<double>(ample.spent()));
    Budget scant({.work = work});
    if (const std::string fault = faultOf(puzzle, optimum, solver(scant)); !fault.empty()) {
        return {.fault = fmt::format("cut short at {} units of work, {}", work, fault)};
    }
    return {.niche = fmt::format("{} {}", shapeOf(solution.reason()), std::bit_width(ample.spent()) / 2)};
}

} // namespace chessplan::test
