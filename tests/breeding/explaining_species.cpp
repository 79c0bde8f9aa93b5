// Holds what is said about a puzzle to brute force: counts, lists of plans, move values, "How?" and "Why?".
#include "core/base/text.hpp"
#include "core/board/replay.hpp"
#include "core/engine/analysis.hpp"
#include "tests/breeding/breeder.hpp"
#include "tests/oracles/distances.hpp"
#include "tests/oracles/exhaustive_play.hpp"

#include <bit>
#include <fmt/format.h>

namespace chessplan::test {
namespace {

constexpr std::size_t kMostExplainedPositions = 3000;

class Examiner {
public:
    Examiner(const Puzzle& puzzle, Random& random) : puzzle_(puzzle), random_(random) {}

    std::optional<Trial> examine() {
        if (kind_.objective == Objective::FewestMoves) {
            table_ = Tablebase::of(puzzle_, kMostExplainedPositions);
        }
        if (puzzle_.board.size().area() > 36 || (kind_.objective == Objective::FewestMoves && !table_)) {
            return std::nullopt;
        }
        best_ = solveOnly(puzzle_);
        if (kind_.count && best_.status == Status::Solved && !best_.moves.empty() && !checkPlans()) {
            return std::nullopt;
        }
        if (table_) {
            checkValues();
        }
        checkMethod();
        checkProof();
        return trial_;
    }

private:
    void require(bool holds, const std::string& fault) { trial_.fault += holds ? "" : fault + "; "; }

    /// False if brute force cannot count them.
    bool checkPlans() {
        const int length = static_cast<int>(best_.moves.size());
        const auto mayFinish = [&](const Position& position, Move move) {
            if (position.rules().placesPieces) { // in one order only
                return position.board().pieces().back() == move.to;
            }
            return table_ ? table_->movesLeft(position) == length - position.movesMade()
                          : !position.rules().returnsToStart || position.origin() == best_.moves.front().from;
        };
        const std::optional<BestPlans> truth = playAll(puzzle_, length, mayFinish, kMostExplainedPositions);
        if (!truth) {
            return false;
        }
        const PlanCount count = kind_.count(puzzle_, best_, budget_).value();
        require(count.plans == std::to_string(truth->count), fmt::format("there are {} plans", truth->count));
        require(!kind_.countsOrders || count.orders == std::to_string(truth->signatures.size()),
                "the orders are wrong");
        const std::size_t most = random_.below(2) == 0 ? random_.between(1, 8) : 200;
        const PlanList list = kind_.list(puzzle_, best_, most, budget_);
        std::set<Signature> listed;
        for (int number = 0; number < list.size; ++number) {
            const Plan plan = list.at(number, budget_).value();
            Position position = kind_.start(puzzle_);
            require(!replay(position, plan) && std::ssize(plan) == length, "a listed plan is illegal");
            listed.insert(signatureOf(puzzle_, plan));
        }
        require(std::ssize(listed) == list.size && std::ranges::includes(truth->signatures, listed),
                "the list is wrong");
        require(list.isWhole ? listed == truth->signatures : listed.size() >= most, "the list is short");
        trial_.niche += fmt::format("{} {} ", std::bit_width(truth->count), std::bit_width(truth->signatures.size()));
        trial_.isAwkward = truth->signatures.size() > 1;
        return true;
    }

    void checkValues() {
        Position position = kind_.start(puzzle_);
        for (int moves = random_.below(3); moves > 0 && !allLegalMoves(position).empty(); --moves) {
            position.play(random_.pick(allLegalMoves(position)));
        }
        const MoveValues values = valueMoves(puzzle_, position, budget_);
        require(values.best.count() == table_->movesLeft(position), "the best way on is wrong");
        require(values.moves.size() == allLegalMoves(position).size(), "a move has no value");
        for (const MoveValue& value : values.moves) {
            Position after = position;
            after.play(value.move);
            require(value.status != Status::Unproven && value.left == table_->movesLeft(after),
                    "the value of " + notationOf(value.move) + " is wrong");
        }
    }

    std::vector<Overlay> stepsOf(OverlaySpec::Role role) {
        const OverlaySource source = kind_.findOverlay(role)->open(puzzle_, best_);
        std::vector<Overlay> steps{source({}, budget_)};
        while (std::ssize(steps) <= steps[0].lastStep) {
            steps.push_back(source({static_cast<int>(steps.size())}, budget_));
        }
        for (const Overlay& step : steps) {
            Position position = kind_.start(puzzle_);
            require(!step.caption.empty(), "a step says nothing");
            require(!step.replay || !replay(position, step.replay->timeline->moves()), "a step shows illegal moves");
        }
        const std::string ending = toLower(steps.back().caption.text());
        const std::string answer = toLower(headline(puzzle_, best_).text());
        const auto* chance = std::get_if<Probability>(&best_.value);
        require(ending.find(" " + answer) != std::string::npos || (chance && chance->toDouble() > 0.999999),
                "it ends in: " + ending);
        return steps;
    }

    void checkMethod() {
        const std::vector<Overlay> steps = stepsOf(OverlaySpec::Role::Method);
        const Overlay& last = steps.back();
        trial_.niche += shapeOf({last.caption});
        trial_.isAwkward = trial_.isAwkward || (!kind_.count && steps.size() > 4);
        if (!last.beside) {
            return;
        }
        Position position = kind_.start(puzzle_);
        std::vector<Square> wrong;
        for (const Move move : last.replay->timeline->moves()) {
            position.play(move);
            if (wrong.empty() && table_->movesLeft(position) != *best_.count() - position.movesMade()) {
                wrong = {move.from, move.to};
            }
        }
        require(std::ranges::equal(wrong, last.lit.evidence()), "nearest-first goes wrong elsewhere");
    }

    void checkProof() {
        for (const Overlay& step : stepsOf(OverlaySpec::Role::Proof)) {
            const std::string words = step.caption.text();
            trial_.niche += words.substr(0, 6);
            if (puzzle_.kind == "capture" && words.find("from every piece") != std::string::npos) {
                std::ranges::for_each(step.lit.evidence(), [&](Square pawn) { checkApproach(pawn, step.label(pawn)); });
            }
            if (words.ends_with("at best.")) {
                const Timeline& rival = *step.replay->timeline;
                Position position = kind_.start(puzzle_);
                while (!position.play(rival.moves()[position.movesMade()]) && puzzle_.kind == "capture") {
                }
                require(position.movesMade() + *table_->movesLeft(position) == rival.length() &&
                            words.find(counted(rival.length(), "move").text()) != std::string::npos,
                        "a rival is priced wrongly");
            }
        }
    }

    void checkApproach(Square pawn, const std::string& label) {
        const Board& board = puzzle_.board;
        for (const Square piece : board.pieces()) {
            const std::vector<int> moves = distancesFrom(board, pawn, board.at(piece)).moves;
            std::vector<Square> origins = board.squaresOf(Item::Pawn);
            std::ranges::replace(origins, pawn, piece);
            for (const Square origin : origins) {
                const int distance = moves[board.size().index(origin)];
                require(moves[board.size().index(piece)] == kUnreachable || distance == kUnreachable ||
                            distance >= std::stoi(label),
                        "a pawn is nearer than it is said to be");
            }
        }
    }

    const Puzzle& puzzle_;
    const PuzzleKind& kind_ = kindOf(puzzle_);
    Random& random_;
    Budget budget_;
    std::optional<Tablebase> table_;
    Solution best_;
    Trial trial_;
};

constexpr std::array kParents{"capture", "capture-sliders", "hop", "swap", "tour", "placement", "survival", "game"};

const Species& parentOf(int number) {
    return *std::ranges::find(allSpecies(), kParents.at(number), &Species::name);
}

/// Its boards are made and changed as another species' are.
template <int Parent>
constexpr Species explained(std::string_view name, int quickCount) {
    return {name,
            "with plans that really differ, or a method of several steps",
            quickCount,
            [](Random& random) { return parentOf(Parent).found(random); },
            [](Puzzle& puzzle, Random& random) { parentOf(Parent).mutate(puzzle, random); },
            [](const Puzzle& puzzle, Random& random) { return Examiner(puzzle, random).examine(); }};
}

} // namespace

[[maybe_unused]] static const bool registeredExplained = std::ranges::all_of(
    std::array{explained<0>("capture-explained", 300), explained<1>("capture-sliders-explained", 300),
               explained<2>("hop-explained", 300), explained<3>("swap-explained", 50),
               explained<4>("tour-explained", 200), explained<5>("placement-explained", 200),
               explained<6>("survival-explained", 100), explained<7>("game-explained", 200)},
    registerSpecies);

} // namespace chessplan::test
