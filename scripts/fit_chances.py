#!/usr/bin/env python3
"""Fits the constants of src/teaching/coach/grading.cpp and judge.cpp to games that Lichess has evaluated.

Usage: fit_chances.py GAMES [--engine PROGRAM NODES]...
It fits winning chances to the games' results. For each engine it finds the factor that brings its
scores closest to those in the file.
"""

import argparse
import math
import random
from collections import Counter

from engine_process import after, running
from lichess_games import EvaluatedGame, centipawns_of, read_games, standing_of

POSITIONS = 1200


def fit_results(games: list[EvaluatedGame]) -> None:
    seen: Counter[tuple[int, int, float]] = Counter()
    mates = []
    for game in games:
        for score in game.scores if game.rating else []:
            if score.startswith("#"):
                mates.append(1 - game.result if "-" in score else game.result)
            else:
                rating = round(max(800, min(2600, game.rating or 0)), -2)
                seen[int(round(centipawns_of(score), -1)), int(rating), game.result] += 1

    def log_loss(slope: float, growth: float) -> float:
        total = 0.0
        for (centipawns, rating, result), count in seen.items():
            chance = 1 / (1 + math.exp(-(slope + growth * (rating - 1500) / 1000) * centipawns))
            total -= count * (result * math.log(chance) + (1 - result) * math.log(1 - chance))
        return total / seen.total()

    choices = [(slope / 1e5, growth / 1e5) for slope in range(120, 221, 5) for growth in range(50, 151, 10)]
    slope, growth = min(choices, key=lambda choice: log_loss(*choice))
    print(f"slope at 1500: {slope:.5f}, growth per 1000: {growth:.5f}")
    print(f"log loss: {log_loss(slope, growth):.4f}, and by the published formula {log_loss(0.00368208, 0):.4f}")
    print(f"with a forced mate: {sum(mates) / len(mates):.1%}")


def fit_scale(games: list[EvaluatedGame], program: str, nodes: str) -> None:
    dice = random.Random(1)
    pairs = []
    with running(program, hash_megabytes=2) as engine:
        for game in dice.sample([game for game in games if game.scores], POSITIONS):
            ply = dice.randrange(len(game.scores))
            engine.ask(f"ucinewgame\nposition startpos moves {' '.join(game.moves[: ply + 1])}\nisready", "readyok")
            lines, _ = engine.ask(f"go nodes {nodes}", "bestmove")
            exact = [line.split() for line in lines if " score " in line and "bound" not in line]
            if exact and (score := after("score", exact[-1]))[0] == "cp":
                pairs.append((int(score[1]) * (1 if ply % 2 else -1), standing_of(centipawns_of(game.scores[ply]))))

    def error(scale: float) -> float:
        return sum(abs(standing_of(scale * own) - theirs) for own, theirs in pairs) / len(pairs)

    scale = min((hundredths / 100 for hundredths in range(50, 250)), key=error)
    print(f"{program}: scale {scale:.2f}, with a mean error of {error(scale):.1f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games")
    parser.add_argument("--engine", nargs=2, action="append", default=[])
    call = parser.parse_args()
    games = read_games(call.games)
    fit_results(games)
    for program, nodes in call.engine:
        fit_scale(games, program, nodes)


if __name__ == "__main__":
    main()
