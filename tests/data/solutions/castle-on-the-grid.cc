#include <fstream>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, x, y, toX, toY;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    cin >> x >> y >> toX >> toY;
    vector<int> moves(n * n, -1), queue{x * n + y};
    moves[queue[0]] = 0;
    for (size_t next = 0; next < queue.size(); ++next) {
        for (int way = 0; way < 4; ++way) {
            int at = queue[next], dx = way < 2 ? way * 2 - 1 : 0, dy = way < 2 ? 0 : way * 2 - 5;
            for (x = at / n + dx, y = at % n + dy; min(x, y) >= 0 && max(x, y) < n && grid[x][y] == '.'; x += dx, y += dy) {
                if (moves[x * n + y] >= 0) continue;
                moves[x * n + y] = moves[at] + 1;
                queue.push_back(x * n + y);
            }
        }
    }
    ofstream(getenv("OUTPUT_PATH")) << moves[toX * n + toY] << '\n';
}
