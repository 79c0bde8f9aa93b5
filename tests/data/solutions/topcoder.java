import java.util.*;

public class PawnsAndKings {
    private final List<Integer> kings = new ArrayList<>(), pawns = new ArrayList<>();
    private final Integer[][][] known = new Integer[10][64][1024];

    private int rest(int king, int at, int left) {
        if (left == 0) return 0;
        if (known[king][at][left] != null) return known[king][at][left];
        int best = king + 1 < kings.size() ? rest(king + 1, kings.get(king + 1), left) : 1000;
        for (int pawn = 0; pawn < pawns.size(); pawn++) {
            int to = pawns.get(pawn), steps = Math.max(Math.abs(to / 8 - at / 8), Math.abs(to % 8 - at % 8));
            if ((left >> pawn & 1) == 1) best = Math.min(best, steps + rest(king, to, left ^ 1 << pawn));
        }
        return known[king][at][left] = best;
    }

    public int minNumberOfMoves(String[] board) {
        for (int at = 0; at < 64; at++) {
            char man = board[at / 8].charAt(at % 8);
            if (man != '.') (man == 'K' ? kings : pawns).add(at);
        }
        return rest(0, kings.get(0), (1 << pawns.size()) - 1);
    }
}
