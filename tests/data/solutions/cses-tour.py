def exits(square):
    x, y = square
    near = ((x + a, y + b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2)
    return [to for to in near if min(to) >= 1 and max(to) <= 8 and to not in steps]


def visit(square):
    steps[square] = len(steps) + 1
    if len(steps) == 64 or any(visit(to) for to in sorted(exits(square), key=lambda to: len(exits(to)))):
        return True
    del steps[square]
    return False


steps = {}
column, row = map(int, input().split())
visit((column, row))
for y in range(1, 9):
    print(*(steps[x, y] for x in range(1, 9)))
