def fewest(n, a, b):
    steps = [(s * p, t * q) for p, q in ((a, b), (b, a)) for s in (1, -1) for t in (1, -1)]
    moves = {(0, 0): 0}
    queue = [(0, 0)]
    for x, y in queue:
        for to in ((x + p, y + q) for p, q in steps):
            if min(to) >= 0 and max(to) < n and to not in moves:
                moves[to] = moves[x, y] + 1
                queue.append(to)
    return moves.get((n - 1, n - 1), -1)


side = int(input())
for first in range(1, side):
    print(*(fewest(side, first, second) for second in range(1, side)))
