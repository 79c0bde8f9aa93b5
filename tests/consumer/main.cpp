#include <chessplan/chessplan.hpp>
#include <iostream>

int main() {
    chessplan::PuzzleBuilder puzzle("capture", 4, 3);
    puzzle.put('K', "a3").put('N', "b2").put('P', "d3").put('P', "d1");

    const std::stop_source stop; // request_stop(), from any thread, ends the search
    const chessplan::Result best = puzzle.solve({.seconds = 10, .stop = stop.get_token()});
    std::cout << best.headline << '\n';
    for (const auto& [line, text] : best.warnings) {
        std::cerr << "line " << line << ": " << text << '\n';
    }
    std::cout << puzzle.count().plans.value_or("?") << " best plans\n";

    puzzle.play("a3", "a2");
    std::cout << "move " << puzzle.review().firstWasted.value_or(0) << " is wasted\n";
    for (const auto& [move, status, left] : puzzle.moves().moves) {
        std::cout << move.from << '-' << move.to << " leaves " << left.value_or(-1) << '\n';
    }
}
