package uva.volume4;

import java.util.*;

class Table {
    static int[][] hops() {
        int[][] hops = new int[64][64];
        for (int a = 0; a < 64; a++)
            for (int b = 0; b < 64; b++) hops[a][b] = a == b ? 0 : Math.abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2 ? 1 : 99;
        for (int via = 0; via < 64; via++)
            for (int[] row : hops)
                for (int b = 0; b < 64; b++) row[b] = Math.min(row[b], row[via] + hops[via][b]);
        return hops;
    }
}

public final class KnightMoves {
    static int square(String name) { return (name.charAt(0) - 'a') * 8 + name.charAt(1) - '1'; }

    public static void main(String[] arguments) {
        int[][] hops = Table.hops();
        StringBuilder output = new StringBuilder();
        for (Scanner input = new Scanner(System.in); input.hasNext();) {
            String from = input.next(), to = input.next();
            output.append("To get from " + from + " to " + to + " takes " + hops[square(from)][square(to)] + " knight moves.\n");
        }
        System.out.print(output);
    }
}
