#include "app/cli/answer.hpp"

#include "app/cli/console.hpp"
#include "core/base/text.hpp"
#include "core/board/timeline.hpp"
#include "core/platform/interruption.hpp"

#include <fmt/core.h>

namespace chessplan::cli {
namespace {

constexpr int kMostMovesShown = 200;
constexpr std::size_t kMostDigitsShown = 70;
/// A board is drawn if it fits a terminal.
constexpr int kLongestSideDrawn = 20;

/// A tour as the step at which each square is visited, or the knights put down.
std::string diagramOf(const Timeline& timeline) {
    const Board& board = timeline.startBoard();
    const Size size = board.size();
    const bool isTour = timeline.rules().visitsOnce;
    const std::size_t cellWidth = isTour ? std::to_string(size.area()).size() + 1 : 2;
    std::string text;
    for (int rank = size.height - 1; rank >= 0; --rank) {
        text += fmt::format("{:4} |", rank + 1);
        for (int file = 0; file < size.width; ++file) {
            const Square square{file, rank};
            const int step = timeline.arrivalAt(square);
            const bool isNumbered = isTour && step != Timeline::kNever;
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

std::string planForPeople(const Puzzle& puzzle, const Plan& plan, bool printsAllMoves) {
    const Timeline timeline(kindOf(puzzle).start(puzzle), plan);
    const Size size = puzzle.board.size();
    const bool fillsBoard = timeline.rules().visitsOnce || timeline.rules().placesKnights;
    if (fillsBoard && !printsAllMoves && std::max(size.width, size.height) <= kLongestSideDrawn) {
        return diagramOf(timeline);
    }
    const int shown = printsAllMoves ? timeline.length() : std::min(timeline.length(), kMostMovesShown);
    std::vector<std::string> entries;
    entries.reserve(shown);
    for (int move = 0; move < shown; ++move) {
        entries.push_back(fmt::format("{}. {}", move + 1, timeline.describe(move)));
    }
    std::string text = wrapped(entries, "  ", "  ");
    if (shown < timeline.length()) {
        text += fmt::format("  and {} more: --all-moves prints them\n", grouped(timeline.length() - shown));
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

std::string standingOf(const PuzzleKind& kind, const Solution& solution) {
    const bool showsBound = solution.status == Status::Unproven && solution.bound;
    return headline(kind, solution) + (showsBound ? fmt::format(", at least {} needed", grouped(*solution.bound)) : "");
}

std::string answerForPeople(const Puzzle& puzzle, const Solution& solution, bool printsAllMoves) {
    std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + '\n';
    text += standingOf(kindOf(puzzle), solution) + (solution.status == Status::Unproven ? " (not proven)\n" : "\n");
    text += exactNumber("Shortest routes", solution.routes) + exactNumber("Exactly", solution.fraction);
    if (!solution.moves.empty()) {
        text += '\n' + planForPeople(puzzle, solution.moves, printsAllMoves) + '\n';
    }
    return text + wrapped(solution.reason().text());
}

Solution solveInteractively(const Puzzle& puzzle, const Limits& limits) {
    const Interruption interruption;
    StatusLine status("Searching");
    Progress progress;
    if (status.isShown()) {
        progress = [&](const Solution& soFar) { status.setText(standingOf(kindOf(puzzle), soFar)); };
    }
    Budget budget(limits, interruption.token());
    return solve(puzzle, budget, progress);
}

Exit exitFor(const Solution& solution) {
    if (solution.refutation) {
        return Exit::InternalError;
    }
    return solution.status == Status::Unproven ? Exit::Unproven : Exit::Success;
}

Exit solveAndPrint(const Puzzle& puzzle, const SolverFlags& flags) {
    const Solution solution = solveInteractively(puzzle, flags.limits);
    print(flags.printsJson ? answerAsJson(puzzle, solution, "")
                           : answerForPeople(puzzle, solution, flags.printsAllMoves));
    return exitFor(solution);
}

} // namespace chessplan::cli
