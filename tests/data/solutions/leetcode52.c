int count(int all, int files, int left, int right) {
    int total = files == all;
    for (int bit = 1; bit <= all; bit *= 2) {
        bool isFree = !((files | left | right) & bit);
        if (isFree) total += count(all, files | bit, (left | bit) * 2, (right | bit) / 2);
    }
    return total;
}

int totalNQueens(int n) {
    return count((1 << n) - 1, 0, 0, 0);
}
