#include <stdio.h>
#include <stdlib.h>

int hops[13][13];

void reach(int x, int y, int count) {
    if (x < 1 || x > 8 || y < 1 || y > 8 || (hops[x][y] && hops[x][y] <= count)) return;
    hops[x][y] = count;
    for (int dx = -2; dx <= 2; dx++)
        for (int dy = -2; dy <= 2; dy++)
            if (abs(dx * dy) == 2) reach(x + dx, y + dy, count + 1);
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int x, y, toX, toY;
    scanf("%d %d %d %d", &x, &y, &toX, &toY);
    reach(x, y, 1);
    printf("%d\n", hops[toX][toY] - 1);
}
