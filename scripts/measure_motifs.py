#!/usr/bin/env python3
"""Compares the motifs of `champion explain` with the themes of Lichess's puzzles.

Usage: measure_motifs.py PUZZLES.csv [--even] [--all] [--show THEME]
Rows are counted from 1 after the header. The odd ones are for measuring, and the even ones for
looking at. The two define their motifs differently, so this is a way to find gross errors: read the
rows that differ and ask what a teacher would say. There is no figure to reach.
"""

import argparse
import csv
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHAMPION = str(Path(__file__).resolve().parent.parent / "build" / "bin" / "champion")
THEMES = (
    "fork pin skewer discoveredAttack doubleCheck hangingPiece trappedPiece capturingDefender "
    "deflection attraction sacrifice promotion backRankMate smotheredMate"
).split()

Row = dict[str, str]


def starts_of(rows: list[Row]) -> list[str]:
    """The position after each row's first move, which is the opponent's."""
    games = "".join(f'[FEN "{row["FEN"]}"]\n\n{row["Moves"].split()[0]} *\n\n' for row in rows)
    command = [CHAMPION, "convert", "-", "--json"]
    done = subprocess.run(command, input=games, capture_output=True, text=True, check=True)
    return [json.loads(line)["fen"] for line in done.stdout.splitlines()]


def motifs_of(row: Row, start: str) -> set[str]:
    command = [CHAMPION, "explain", "--json", "--fen", start, *row["Moves"].split()[1:]]
    return set(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["motifs"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--even", action="store_true")
    parser.add_argument("--all", action="store_true", help="also the other motifs that we name")
    parser.add_argument("--show", metavar="THEME", help="list the rows where we differ on it")
    call = parser.parse_args()
    with call.puzzles.open(newline="") as file:
        rows = list(csv.DictReader(file))[1 if call.even else 0 :: 2]
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(motifs_of, rows, starts_of(rows)))
    scores = {}
    for theme in THEMES + sorted(set().union(*found) - set(THEMES) if call.all else []):
        theirs = {n for n, row in enumerate(rows) if theme in row["Themes"].split()}
        ours = {n for n, motifs in enumerate(found) if theme in motifs}
        scores[theme] = 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)
        print(
            f"{theme:20} F1 {scores[theme]:.3f}  "
            f"agreed {len(ours & theirs)}, only ours {len(ours - theirs)}, missed {len(theirs - ours)}"
        )
        for n in sorted(ours ^ theirs) if theme == call.show else []:
            print("  only ours" if n in ours else "  missed   ", rows[n]["FEN"], rows[n]["Moves"])
    mean = sum(scores[theme] for theme in THEMES) / len(THEMES)
    print(f"mean F1 of the fourteen, over {len(rows)} puzzles: {mean:.3f}")


if __name__ == "__main__":
    main()
