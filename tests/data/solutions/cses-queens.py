rows = [input() for _ in range(8)]


def count(files):
    rank = len(files)
    if rank == 8:
        return 1
    free = (f for f in range(8) if rows[rank][f] == "." and all(abs(f - g) not in (0, rank - r) for r, g in enumerate(files)))
    return sum(count(files + [f]) for f in free)


print(count([]))
