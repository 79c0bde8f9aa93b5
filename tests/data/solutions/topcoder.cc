// The kings take their turns, and each extends the set of pawns captured so far.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class PawnsAndKings {
    static int apart(int a, int b) { return max(abs(a / 8 - b / 8), abs(a % 8 - b % 8)); }

public:
    int minNumberOfMoves(vector<string> board) {
        vector<int> kings, pawns;
        for (int at = 0; at < 64; ++at) {
            if (board[at / 8][at % 8] == 'K') kings.push_back(at);
            if (board[at / 8][at % 8] == 'P') pawns.push_back(at);
        }
        printf("%zu kings\n", kings.size());
        int n = pawns.size();
        vector<int> best(1 << n, 1000);
        best[0] = 0;
        for (int king : kings) {
            vector<vector<int>> endingOn(1 << n, vector<int>(n, 1000));
            for (int set = 0; set < 1 << n; ++set) {
                for (int next = 0; next < n; ++next) {
                    int moves = best[set] + apart(king, pawns[next]);
                    for (int last = 0; last < n; ++last) moves = min(moves, endingOn[set][last] + apart(pawns[last], pawns[next]));
                    if (!(set >> next & 1)) endingOn[set | 1 << next][next] = moves;
                }
                best[set] = min(best[set], *min_element(endingOn[set].begin(), endingOn[set].end()));
            }
        }
        return best.back();
    }
};

int main() { puts("a local test, which the judge ignores"); }
