#include "app/cli/answer.hpp"
#include "app/cli/source.hpp"

namespace chessplan::cli {

Exit runTour(const TourArguments& arguments) {
    Puzzle puzzle{.kind = "tour", .board = Board(sizeArgument(arguments.size))};
    puzzle.options["closed"] = arguments.isClosed ? 1 : 0;
    putArgument(puzzle.board, Item::Knight, arguments.from);
    putArgument(puzzle.board, Item::Wall, arguments.walls);
    return solveAndPrint(puzzle, arguments.solver);
}

} // namespace chessplan::cli
