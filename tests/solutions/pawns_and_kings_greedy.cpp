// A wrong solution of PawnsAndKings: the king and the pawn that are nearest to each other always go next.
#include "pawns_and_kings.hpp"

int main() {
    auto [kings, pawns] = readChessmen();
    int moves = 0;
    while (!pawns.empty()) {
        auto bestKing = kings.begin();
        auto bestPawn = pawns.begin();
        for (auto king = kings.begin(); king != kings.end(); ++king) {
            for (auto pawn = pawns.begin(); pawn != pawns.end(); ++pawn) {
                if (kingDistance(*king, *pawn) < kingDistance(*bestKing, *bestPawn)) {
                    bestKing = king;
                    bestPawn = pawn;
                }
            }
        }
        moves += kingDistance(*bestKing, *bestPawn);
        *bestKing = *bestPawn;
        pawns.erase(bestPawn);
    }
    std::cout << moves << '\n';
}
