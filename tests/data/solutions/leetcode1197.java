class Solution {
    private final Map<Pair<Integer, Integer>, Integer> known = new HashMap<>();

    public int minKnightMoves(int x, int y) {
        x = Math.abs(x);
        y = Math.abs(y);
        if (x + y == 0 || x + y == 2) return x + y;
        Pair<Integer, Integer> key = new Pair<>(x, y);
        if (!known.containsKey(key)) known.put(key, 1 + Math.min(minKnightMoves(x - 1, y - 2), minKnightMoves(x - 2, y - 1)));
        return known.get(key);
    }
}
