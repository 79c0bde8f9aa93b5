#!/usr/bin/env python3
"""Solves a `capture` grid with OR-Tools CP-SAT on one thread, ignoring blocking, as a baseline for the benchmarks.

Each type of piece gets a multiple-circuit constraint whose node 0 feeds every piece and ends every route.
Prints the value (-1 for none), 1 if it is proven or else 0, and the CPU seconds of the search alone.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path

from ortools.sat.python import cp_model

Square = tuple[int, int]
Board = dict[Square, str]

STEPS = {
    "K": [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y],
    "N": [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)],
}
# Going to and fro between pawns this close is forbidden outright, which tightens a mixed fleet's bound.
CLOSE = 2


def read_board(path: Path) -> Board:
    rows = [row for row in map(str.strip, path.read_text().splitlines()) if row and set(row) <= set(".KNP#")]
    return {(x, y): item for y, row in enumerate(rows) for x, item in enumerate(row) if item != "#"}


def distances(board: Board, start: Square, kind: str) -> dict[Square, int]:
    moves, queue = {start: 0}, [start]
    for x, y in queue:
        for files, ranks in STEPS[kind]:
            to = (x + files, y + ranks)
            if to in board and to not in moves:
                moves[to] = moves[x, y] + 1
                queue.append(to)
    return moves


def add_layer(
    model: cp_model.CpModel, board: Board, kind: str, is_mine: list[cp_model.IntVar]
) -> list[tuple[cp_model.IntVar, int]]:
    """Returns each arc's literal and cost. `is_mine` has a literal for each pawn, or none if no other type exists."""
    pieces = [square for square in board if board[square] == kind]
    pawns = [square for square in board if board[square] == "P"]
    first_pawn = len(pieces) + 1
    arcs: list[tuple[int, int, cp_model.IntVar]] = []
    costs: list[tuple[cp_model.IntVar, int]] = []
    close: dict[tuple[int, int], cp_model.IntVar] = {}
    for tail, square in enumerate(pieces + pawns, 1):
        moves = distances(board, square, kind)
        legs = [(head, moves[pawn]) for head, pawn in enumerate(pawns, first_pawn) if head != tail and pawn in moves]
        for head, cost in [*legs, (0, 0)]:
            literal = model.NewBoolVar("")
            arcs.append((tail, head, literal))
            costs.append((literal, cost))
            if min(tail, head) >= first_pawn and cost <= CLOSE:
                close[tail, head] = literal
        if tail < first_pawn:
            arcs.append((0, tail, model.NewConstant(1)))
    arcs += [(node, node, literal.Not()) for node, literal in enumerate(is_mine, first_pawn)]
    if is_mine:
        for (tail, head), literal in close.items():
            model.Add(literal + close[head, tail] <= is_mine[tail - first_pawn])
    model.AddMultipleCircuit(arcs)
    return costs


def build_model(board: Board) -> cp_model.CpModel:
    model = cp_model.CpModel()
    kinds = [kind for kind in STEPS if kind in board.values()]
    by_king = [model.NewBoolVar("") for item in board.values() if item == "P" and len(kinds) == 2]
    is_mine = {"K": by_king, "N": [literal.Not() for literal in by_king]}
    literals, costs = zip(*(arc for kind in kinds for arc in add_layer(model, board, kind, is_mine[kind])))
    model.Minimize(cp_model.LinearExpr.WeightedSum(literals, costs))
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--time-limit", type=float, default=20)
    arguments = parser.parse_args()
    model = build_model(read_board(arguments.file))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = arguments.time_limit
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    began = time.process_time()
    status = solver.Solve(model)
    seconds = time.process_time() - began
    value = round(solver.ObjectiveValue()) if status in (cp_model.OPTIMAL, cp_model.FEASIBLE) else -1
    print(value, int(status == cp_model.OPTIMAL), f"{seconds:.6f}")


if __name__ == "__main__":
    main()
