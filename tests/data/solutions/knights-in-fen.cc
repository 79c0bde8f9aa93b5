// As it was written for an old compiler: gets() and register are gone from C++ since.
#include <cstdio>
#include <cstdlib>
#include <utility>

const char* goal = "1111101111"
                   "00 11"
                   "0000100000";
char board[64];

bool solves(int gap, int left) {
    int wrong = 0;
    for (register int at = 0; at < 25; ++at) wrong += at != gap && board[at] != goal[at];
    if (wrong == 0 || wrong > left) return wrong == 0;
    bool found = false;
    for (int to = 0; to < 25 && !found; ++to) {
        if (abs((to / 5 - gap / 5) * (to % 5 - gap % 5)) != 2) continue;
        std::swap(board[gap], board[to]);
        found = solves(to, left - 1);
        std::swap(board[gap], board[to]);
    }
    return found;
}

int main() {
    for (int boards = atoi(gets(board)); boards > 0; --boards) {
        for (int row = 0; row < 5; ++row) gets(board + 5 * row);
        int gap = 0, moves = 0;
        while (board[gap] != ' ') ++gap;
        while (moves <= 10 && !solves(gap, moves)) ++moves;
        printf(moves <= 10 ? "Solvable in %d move(s).\n" : "Unsolvable in less than 11 move(s).\n", moves);
    }
}
