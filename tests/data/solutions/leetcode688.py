class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        steps: List[Tuple[int, int]] = [(a, b) for a, b in product(range(-2, 3), repeat=2) if abs(a * b) == 2]

        @cache
        def chance(left, r, c):
            if not (0 <= r < n and 0 <= c < n):
                return 0
            return sum(chance(left - 1, r + a, c + b) for a, b in steps) / 8 if left else 1

        return chance(k, row, column)
