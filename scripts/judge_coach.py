#!/usr/bin/env python3
"""Reviews games with `champion review`, and holds its verdicts against Lichess's evaluations.

Usage: judge_coach.py GAMES [--games N] [--first K] [--engine PROGRAM] [--brisk] [--reviews FILE]
The coach is given only the moves. Its reviews are written to FILE, one line of JSON for each game.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from lichess_games import centipawns_of, json_lines, read_games, standing_of

ERRORS = ("inaccuracy", "mistake", "blunder")


@dataclass(frozen=True)
class Judged:
    verdict: str
    has_reason: bool
    standing: float  # Lichess's, before the move.
    loss: float


def report(what: str, hits: list[bool]) -> None:
    print(f"{what}: {sum(hits)} of {len(hits)}, {sum(hits) / max(len(hits), 1):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--engine")
    parser.add_argument("--brisk", action="store_true")
    parser.add_argument("--reviews", type=Path)
    call = parser.parse_args()
    games = read_games(call.file)[call.first : call.first + call.games]
    options = [*(["--engine", call.engine] if call.engine else []), *(["--brisk"] * call.brisk)]
    reviews = json_lines(
        ["review", "-", *options],
        "".join(f'[Event "?"]\n\n{" ".join(game.moves)} *\n\n' for game in games),
    )
    if call.reviews:
        call.reviews.write_text("".join(json.dumps(review) + "\n" for review in reviews))

    judged = []
    for game, review in zip(games, reviews, strict=True):
        standings = [standing_of(centipawns_of(score)) for score in ["0.15", *game.scores]]
        for ply, ours in enumerate(review["moves"][: len(game.scores)]):
            loss = (standings[ply] - standings[ply + 1]) * (-1 if ply % 2 else 1)
            judged.append(Judged(ours["verdict"], bool(ours["motifs"]), standings[ply], loss))

    print(f"judge: {reviews[0]['judge']}")
    theirs = [each.verdict for each in judged if each.loss >= 15]
    report("its blunders that we call a mistake or a blunder", [each in ERRORS[1:] for each in theirs])
    report("its blunders that we call no error", [each not in ERRORS for each in theirs])
    blunders = [each for each in judged if each.verdict == "blunder" and 15 <= each.standing <= 85]
    report("our blunders in undecided positions that lose under 5", [each.loss < 5 for each in blunders])
    report("our errors with a reason", [each.has_reason for each in judged if each.verdict in ERRORS])
    lessons = Counter(
        move["lesson"] for review in reviews for move in review["moves"] if move["verdict"] in ERRORS
    )
    print("lessons:", ", ".join(f"{name} {n / lessons.total():.0%}" for name, n in lessons.most_common(12)))


if __name__ == "__main__":
    main()
