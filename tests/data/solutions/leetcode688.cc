class Solution {
    map<tuple<int, int, int>, double> known;

public:
    double knightProbability(int n, int k, int row, int column) {
        if (min(row, column) < 0 || max(row, column) >= n) return 0;
        if (k == 0) return 1;
        auto [entry, isNew] = known.insert({{k, row, column}, 0});
        for (int a = -2; isNew && a <= 2; ++a)
            for (int b = -2; b <= 2; ++b)
                if (abs(a * b) == 2) entry->second += knightProbability(n, k - 1, row + a, column + b) / 8;
        return entry->second;
    }
};
