#include "app/cli/answer.hpp"
#include "app/cli/source.hpp"

namespace chessplan::cli {

Exit runHop(const HopArguments& arguments) {
    Puzzle puzzle{.kind = "hop", .board = Board(sizeArgument(arguments.size))};
    putArgument(puzzle.board, arguments.usesKing ? Item::King : Item::Knight, arguments.from);
    putArgument(puzzle.board, Item::Target, arguments.to);
    putArgument(puzzle.board, Item::Wall, arguments.walls);
    return solveAndPrint(puzzle, arguments.solver);
}

} // namespace chessplan::cli
