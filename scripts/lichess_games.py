"""Games with the evaluations of Lichess's server, for fitting and measuring the coach."""

import json
import math
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CHAMPION = str(Path(__file__).resolve().parent.parent / "build" / "bin" / "champion")
MOST_CENTIPAWNS = 1000


@dataclass(frozen=True)
class EvaluatedGame:
    moves: list[str]
    scores: list[str]  # White's after each move, such as "0.33" or "#-2". The last may be missing.
    result: float  # White's.
    rating: float | None


def json_lines(command: list[str], text: str = "") -> list[Any]:
    done = subprocess.run(
        [CHAMPION, *command, "--json"], input=text, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def read_games(file: str) -> list[EvaluatedGame]:
    text = subprocess.run([CHAMPION, "convert", file], capture_output=True, text=True, check=True).stdout
    games = []
    for game, written in zip(json_lines(["convert", file]), text.split("[Event ")[1:], strict=True):
        scores = re.findall(r"%eval\s+(#?-?[\d.]+)", written)
        ratings = [int(value) for name, value in game["tags"].items() if name.endswith("Elo") and value.isdigit()]
        result = {"1-0": 1.0, "0-1": 0.0, "1/2-1/2": 0.5}.get(game["result"])
        if result is not None and len(game["moves"]) - len(scores) <= 1:
            games.append(EvaluatedGame(game["moves"], scores, result, sum(ratings) / 2 if len(ratings) == 2 else None))
    return games


def centipawns_of(score: str) -> float:
    if score.startswith("#"):
        return -MOST_CENTIPAWNS if "-" in score else MOST_CENTIPAWNS
    return max(-MOST_CENTIPAWNS, min(MOST_CENTIPAWNS, 100 * float(score)))


def standing_of(centipawns: float) -> float:
    """By the formula that Lichess has published."""
    return 100 / (1 + math.exp(-0.00368208 * max(-MOST_CENTIPAWNS, min(MOST_CENTIPAWNS, centipawns))))
