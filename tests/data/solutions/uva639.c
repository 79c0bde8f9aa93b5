#include <stdio.h>

int n;
char board[4][5];

int most(int at) {
    if (at == n * n) return 0;
    int row = at / n, column = at % n, isFree = board[row][column] == '.';
    for (int r = row; r >= 0 && board[r][column] != 'X'; r--) isFree &= board[r][column] != 'R';
    for (int c = column; c >= 0 && board[row][c] != 'X'; c--) isFree &= board[row][c] != 'R';
    int without = most(at + 1);
    if (!isFree) return without;
    board[row][column] = 'R';
    int with = 1 + most(at + 1);
    board[row][column] = '.';
    return with > without ? with : without;
}

int main(void) {
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int row = 0; row < n; row++) scanf("%s", board[row]);
        printf("%d\n", most(0));
    }
}
