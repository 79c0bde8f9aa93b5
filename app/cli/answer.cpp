#include "app/cli/answer.hpp"

#include "app/cli/console.hpp"
#include "core/base/text.hpp"
#include "core/board/timeline.hpp"
#include "core/import/definitions.hpp"

namespace chessplan::cli {
namespace {

constexpr int kMostMovesShown = 200;
constexpr std::size_t kMostDigitsShown = 70;
/// A board is drawn if it fits a terminal.
constexpr int kLongestSideDrawn = 20;

/// The board at the plan's end, or the step at which each square is visited.
std::string diagramOf(const Timeline& timeline, bool numbersSquares) {
    const Board& board = timeline.startBoard();
    const Size size = board.size();
    const std::size_t cellWidth = numbersSquares ? std::to_string(size.area()).size() + 1 : 2;
    std::string text;
    for (int rank = size.height - 1; rank >= 0; --rank) {
        text += fmt::format("{:4} |", rank + 1);
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, rank};
            const int step = timeline.arrivalAt(square);
            const bool isNumbered = numbersSquares && step != Timeline::kNever;
            const char symbol = symbolOf(timeline.itemAt(square, timeline.length()));
            text += fmt::format("{:>{}}", isNumbered ? std::to_string(step + 1) : std::string(1, symbol), cellWidth);
        }
        text += '\n';
    }
    text += "      ";
    for (int file = 0; file < size.width; ++file) {
        text += fmt::format("{:>{}}", fileName(file), cellWidth);
    }
    return text + '\n';
}

/// What a diagram does not show, as header lines, so that it reads back as the same puzzle.
std::string legendOf(const Puzzle& puzzle) {
    const std::vector<Square> starts = puzzle.board.pieces();
    const Item piece = starts.empty() ? puzzle.piece : puzzle.board.at(starts.front());
    const ItemType& type = puzzle.board.pieceSet().typeOf(piece);
    std::string text = isInvented(piece)       ? fmt::format("{}\npiece: {}\n", io::definitionOf(type), type.symbol)
                       : piece == Item::Knight ? ""
                                               : fmt::format("piece: {}\n", type.name);
    for (const OptionSpec& option : kindOf(puzzle).options) {
        if (option.type == OptionSpec::Type::YesNo && option.valueIn(puzzle) < option.initial) {
            text += fmt::format("{}: no\n", option.key);
        }
    }
    return text;
}

std::string planForPeople(const Puzzle& puzzle, const Plan& plan, bool printsAllMoves) {
    const Size size = puzzle.board.size();
    const Presentation& look = kindOf(puzzle).look;
    if (look.fillsBoard() && !printsAllMoves && std::max(size.width, size.height) <= kLongestSideDrawn) {
        return legendOf(puzzle) +
               diagramOf({kindOf(puzzle).start(puzzle), plan}, look.style == PlanStyle::NumberedSquares);
    }
    const auto length = static_cast<int>(plan.size());
    const int shown = printsAllMoves ? length : std::min(length, kMostMovesShown);
    const Timeline timeline(kindOf(puzzle).start(puzzle), Plan(plan.begin(), plan.begin() + shown));
    std::vector<std::string> entries;
    entries.reserve(shown);
    for (int move = 0; move < shown; ++move) {
        entries.push_back(fmt::format("{}. {}", move + 1, timeline.describe(move)));
    }
    std::string text = wrapped(entries, "  ", "  ");
    if (shown < length) {
        text += fmt::format("  and {} more: --all-moves prints them\n", grouped(length - shown));
    }
    return text;
}

std::string exactNumber(std::string_view label, const std::optional<std::string>& digits) {
    if (!digits) {
        return {};
    }
    if (digits->size() > kMostDigitsShown) {
        return fmt::format("{}: {} long, which --json prints\n", label, counted(std::ssize(*digits), "character"));
    }
    return fmt::format("{}: {}\n", label, *digits);
}

} // namespace

std::string standingOf(const Puzzle& puzzle, const Solution& solution) {
    const std::string text = headline(puzzle, solution).text();
    const bool showsBound = solution.status == Status::Unproven && solution.bound;
    return showsBound ? fmt::format("{}, at least {} needed", text, grouped(*solution.bound)) : text;
}

std::string answerForPeople(const Puzzle& puzzle, const Solution& solution, bool printsAllMoves) {
    std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + '\n';
    text += standingOf(puzzle, solution) + (solution.status == Status::Unproven ? " (not proven)\n" : "\n");
    text += exactNumber("Shortest routes", solution.routes) + exactNumber("Exactly", solution.fraction);
    if (!solution.moves.empty()) {
        text += '\n' + planForPeople(puzzle, solution.moves, printsAllMoves) + '\n';
    }
    return text + wrapped(solution.reason().text());
}

} // namespace chessplan::cli
