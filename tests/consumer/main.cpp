#include <chessplan/chessplan.hpp>
#include <iostream>

int main() {
    const chessplan::Result result = chessplan::solveText("K..P\n.N..\n...P\n");
    std::cout << result.headline << '\n';
    for (const auto& [from, to] : result.moves) {
        std::cout << from << '-' << to << '\n';
    }
}
