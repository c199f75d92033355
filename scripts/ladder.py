#!/usr/bin/env python3
"""Rates levels 1 to 7 by matches between neighbours and against Stockfish's Skill Levels.

Usage: ladder.py [--games N] [--results FILE]
The ratings are fitted together by maximum likelihood, with the anchors held at their published
values. Matches that are already in FILE are not played again. Exits with 1 if a level is more than
150 from its label, or scores under 75% against the one below.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "build" / "bin"
LABELS = {f"level {n}": r for n, r in enumerate([350, 700, 1000, 1300, 1600, 1950, 2350], 1)}
ANCHORS = {"skill 0": 1320, "skill 3": 1742, "skill 6": 2363}
NEIGHBOURS = [(f"level {n + 1}", f"level {n}") for n in range(1, 7)]
ANCHORED = [
    ("level 3", "skill 0"),
    ("level 4", "skill 0"),
    ("level 5", "skill 3"),
    ("level 6", "skill 3"),
    ("level 7", "skill 6"),
]
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\n"

Scores = dict[tuple[str, str], float]


def entry(player: str, flag: str, folder: Path) -> list[str]:
    """A program and its options, as `champion match` takes them."""
    kind, number = player.split()
    if kind == "level":
        return [str(PROGRAMS / "champion-engine"), flag, f"Level={number}", flag, "OwnBook=true"]
    # Stockfish picks its move at this depth, whatever time it has, so it is spared the rest.
    stockfish = shutil.which("stockfish") or "/usr/games/stockfish"
    script = folder / f"skill-{number}"
    script.write_text(f"#!/bin/sh\nsed -u 's/^go.*/go depth {int(number) + 1}/' | {stockfish}\n")
    script.chmod(0o755)
    return [str(script), flag, f"Skill Level={number}"]


def play(first: str, second: str, games: int) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "start.epd").write_text(START)
        one, other = entry(first, "--first-option", folder), entry(second, "--second-option", folder)
        command = [str(PROGRAMS / "champion"), "match", one[0], other[0], *one[1:], *other[1:]]
        command += ["--games", str(games), "--nodes", "200000", "--no-adjudication", "--json"]
        command += ["--openings", str(folder / "start.epd")]
        done = subprocess.run(command, check=True, stdout=subprocess.PIPE)
    return float(json.loads(done.stdout)["score"])


def fit(scores: Scores) -> dict[str, float]:
    ratings = {name: float(rating) for name, rating in (LABELS | ANCHORS).items()}
    for _ in range(5000):
        pull = dict.fromkeys(ratings, 0.0)
        for (first, second), score in scores.items():
            surprise = score - 1 / (1 + 10 ** ((ratings[second] - ratings[first]) / 400))
            pull[first] += surprise
            pull[second] -= surprise
        for name in LABELS:
            ratings[name] += 100 * pull[name]
    return ratings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--results", type=Path)
    call = parser.parse_args()
    known: dict[str, float] = {}
    if call.results and call.results.exists():
        known = json.loads(call.results.read_text())
    scores: Scores = {}
    for first, second in NEIGHBOURS + ANCHORED:
        pairing = f"{first} against {second}"
        if pairing not in known:
            known[pairing] = play(first, second, call.games)
        if call.results:
            call.results.write_text(json.dumps(known, indent=1))
        scores[first, second] = known[pairing]
        print(f"{pairing}: {known[pairing]:.1%}", flush=True)
    ratings = fit(scores)
    for name, label in LABELS.items():
        print(f"{name}: {ratings[name]:.0f}, labelled {label}")
    is_true = all(abs(ratings[name] - label) <= 150 for name, label in LABELS.items())
    return 0 if is_true and all(scores[pair] >= 0.75 for pair in NEIGHBOURS) else 1


if __name__ == "__main__":
    sys.exit(main())
