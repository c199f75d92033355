#!/usr/bin/env python3
"""Asks another engine whether each of our puzzles has a single winning line, or a single defence."""

import argparse
import csv
import sys
from pathlib import Path

from engine_process import Engine, after, running
from lichess_games import standing_of

PUZZLES = Path(__file__).resolve().parent.parent / "content/puzzles/puzzles.csv"
# Points of standing. The miner asks more, which leaves room for engines to differ.
WINNING = 65
HOLDING = 35
CLEARLY_WORSE = 15


def standing_in(info: list[str]) -> float:
    kind, value = after("score", info)[:2]
    if kind == "mate":
        return 100 if int(value) > 0 else 0
    return standing_of(int(value))


def mate_in(info: list[str]) -> int | None:
    kind, value = after("score", info)[:2]
    return int(value) if kind == "mate" and int(value) > 0 else None


def pawns_in(info: list[str]) -> float:
    kind, value = after("score", info)[:2]
    return int(value) / 100 if kind == "cp" else 100 * int(value)


def fault_at(engine: Engine, position: str, solution: str, nodes: int, is_first: bool, defends: bool) -> str | None:
    infos = engine.search(position, f"nodes {nodes}").infos
    lines = {after("multipv", info)[0]: info for info in infos if after("pv", info)}
    best, second = lines["1"], lines.get("2")
    if mate_in(best) == 1 and not is_first:
        return None  # The window accepts any mate.
    if after("pv", best)[0] != solution:
        return f"{after('pv', best)[0]} is better than {solution}"
    least = HOLDING if defends else WINNING
    if standing_in(best) < least:
        return f"{solution} does not {'hold' if defends else 'win'}"
    if second is None:
        return None
    if mate_in(best) and not is_first:
        has_rival = mate_in(second) == mate_in(best)
    else:
        has_rival = standing_in(second) > max(least, standing_in(best) - CLEARLY_WORSE)
        has_rival = has_rival and (is_first or pawns_in(best) - pawns_in(second) < 1)
    return f"{after('pv', second)[0]} is as good as {solution}" if has_rival else None


def fault_in(engine: Engine, puzzle: dict[str, str], nodes: int) -> str | None:
    moves = puzzle["Moves"].split()
    defends = len(moves) == 2 and "defensiveMove" in puzzle["Themes"].split()
    for ply in range(1, len(moves), 2):  # The first move is the opponent's.
        position = f"{puzzle['FEN']} moves {' '.join(moves[:ply])}"
        if fault := fault_at(engine, position, moves[ply], nodes, ply == 1, defends):
            return fault
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=PUZZLES)
    parser.add_argument("--engine", default="/usr/games/stockfish")
    parser.add_argument("--nodes", type=int, default=50_000, help="for each of the solver's moves")
    parser.add_argument("--prune", action="store_true", help="remove those that are doubted")
    parser.add_argument("--confirmed", type=Path, help="pass over the puzzles in this file")
    call = parser.parse_args()
    heading, *rows = call.file.read_text().splitlines(keepends=True)
    confirmed = set(call.confirmed.read_text().splitlines(keepends=True)) if call.confirmed else set()
    sound = []
    with running(call.engine, hash_megabytes=16) as engine:
        engine.send("setoption name MultiPV value 2")
        for row, puzzle in zip(rows, csv.DictReader([heading, *rows])):
            if row not in confirmed and (fault := fault_in(engine, puzzle, call.nodes)):
                print(f"{puzzle['PuzzleId']}: {fault}", flush=True)
            else:
                sound.append(row)
    print(f"{len(sound)} of {len(rows)} puzzles are confirmed.")
    if call.prune:
        call.file.write_text("".join([heading, *sound]))
    return 0 if call.prune or sound == rows else 1


if __name__ == "__main__":
    sys.exit(main())
