#!/usr/bin/env python3
"""Asks another engine whether each of our puzzles has a single winning line."""

import argparse
import csv
import sys
from pathlib import Path

from engine_process import Engine, after, running
from lichess_games import standing_of

PUZZLES = Path(__file__).resolve().parent.parent / "content/puzzles/puzzles.csv"
# Points of standing. The miner asks more, which leaves room for engines to differ.
WINNING = 65
CLEARLY_WORSE = 15


def standing_in(info: list[str]) -> float:
    kind, value = after("score", info)[:2]
    if kind == "mate":
        return 100 if int(value) > 0 else 0
    return standing_of(int(value))


def fault_at(engine: Engine, position: str, solution: str, nodes: int) -> str | None:
    infos = engine.search(position, f"nodes {nodes}").infos
    lines = {after("multipv", info)[0]: info for info in infos if after("pv", info)}
    best = lines["1"]
    if after("score", best)[:2] == ["mate", "1"]:
        return None  # The window accepts any mate.
    if after("pv", best)[0] != solution:
        return f"{after('pv', best)[0]} is better than {solution}"
    if standing_in(best) < WINNING:
        return f"{solution} does not win"
    if "2" in lines and standing_in(lines["2"]) > max(WINNING, standing_in(best) - CLEARLY_WORSE):
        return f"{after('pv', lines['2'])[0]} wins as well as {solution}"
    return None


def fault_in(engine: Engine, puzzle: dict[str, str], nodes: int) -> str | None:
    moves = puzzle["Moves"].split()
    for ply in range(1, len(moves), 2):  # The first move is the opponent's.
        position = f"{puzzle['FEN']} moves {' '.join(moves[:ply])}"
        if fault := fault_at(engine, position, moves[ply], nodes):
            return fault
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=PUZZLES)
    parser.add_argument("--engine", default="/usr/games/stockfish")
    parser.add_argument("--nodes", type=int, default=100_000, help="for each of the solver's moves")
    parser.add_argument("--prune", action="store_true", help="remove those that are doubted")
    call = parser.parse_args()
    heading, *rows = call.file.read_text().splitlines(keepends=True)
    sound = []
    with running(call.engine, hash_megabytes=16) as engine:
        engine.send("setoption name MultiPV value 2")
        for row, puzzle in zip(rows, csv.DictReader([heading, *rows])):
            if fault := fault_in(engine, puzzle, call.nodes):
                print(f"{puzzle['PuzzleId']}: {fault}", flush=True)
            else:
                sound.append(row)
    print(f"{len(sound)} of {len(rows)} puzzles are confirmed.")
    if call.prune:
        call.file.write_text("".join([heading, *sound]))
    return 0 if call.prune or sound == rows else 1


if __name__ == "__main__":
    sys.exit(main())
