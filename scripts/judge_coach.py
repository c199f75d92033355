#!/usr/bin/env python3
"""Reviews games with `champion review`, and has Stockfish judge the verdicts.

Usage: judge_coach.py GAMES.pgn [--games N] [--first K] [--nodes N] [--scores FILE]
It takes N games at even steps through the file. Stockfish's scores are kept in FILE, and not sought
again. Exits with 1 if a target is missed.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine_process import after, running

CHAMPION = str(Path(__file__).resolve().parent.parent / "build" / "bin" / "champion")
SLOPE = 0.00368208


@dataclass(frozen=True)
class Judged:
    verdict: str
    has_reason: bool
    our_chance: float  # White's, after the move.
    chance: float
    loss: float


def json_lines(command: list[str], text: str = "") -> list[Any]:
    done = subprocess.run([CHAMPION, *command, "--json"], input=text, capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def chance_of(centipawns: float) -> float:
    return 100 / (1 + math.exp(-SLOPE * max(-1000, min(1000, centipawns))))


def centipawns_of(chance: float) -> float:
    return math.log(chance / (100 - chance)) / SLOPE


def white_chances(moves: list[str], nodes: int) -> list[float]:
    chances = []
    with running(shutil.which("stockfish") or "/usr/games/stockfish") as engine:
        for ply in reversed(range(len(moves) + 1)):
            engine.send(f"position startpos moves {' '.join(moves[:ply])}")
            lines, _ = engine.ask(f"go nodes {nodes}", "bestmove")
            exact = [line.split() for line in lines if " score " in line and "bound" not in line]
            unit, value = after("score", exact[-1])[:2]
            own = chance_of(int(value) if unit == "cp" else 1000 if int(value) > 0 else -1000)
            chances.append(100 - own if ply % 2 else own)
    return chances[::-1]


def report(what: str, hits: list[bool], target: float) -> bool:
    print(f"{what}: {sum(hits)} of {len(hits)}, {sum(hits) / len(hits):.1%}")
    return sum(hits) >= target * len(hits)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--nodes", type=int, default=200_000)
    parser.add_argument("--scores", type=Path)
    call = parser.parse_args()
    games = [game["moves"] for game in json_lines(["convert", call.file])]
    games = games[call.first :: len(games) // call.games][: call.games]
    known = json.loads(call.scores.read_text()) if call.scores and call.scores.exists() else {}
    judged = []
    for moves in games:
        text = " ".join(moves)
        if text not in known:
            known[text] = white_chances(moves, call.nodes)
            if call.scores:
                call.scores.write_text(json.dumps(known))
        chances = known[text]
        for ply, ours in enumerate(json_lines(["review", "-"], text + " *")[0]["moves"]):
            loss = (chances[ply] - chances[ply + 1]) * (-1 if ply % 2 else 1)
            has_reason = bool(ours["motifs"])
            judged.append(
                Judged(ours["verdict"], has_reason, ours["white_chance"], chances[ply + 1], loss)
            )

    def misfit(scale: float) -> float:
        open_games = [each for each in judged if 3 < each.our_chance < 97]
        return sum((chance_of(scale * centipawns_of(e.our_chance)) - e.chance) ** 2 for e in open_games)

    print(f"our scores fit best times {min((n / 100 for n in range(50, 200)), key=misfit):.2f}")
    theirs = [each for each in judged if each.loss >= 20]
    blunders = [each for each in judged if each.verdict == "blunder"]
    caught = [each.verdict in ("mistake", "blunder") for each in theirs]
    met = [
        report("its blunders that we call a mistake or a blunder", caught, 0.9),
        report("our blunders that lose 8 points or more", [e.loss >= 8 for e in blunders], 0.9),
        report("our blunders with a concrete reason", [e.has_reason for e in blunders], 0.8),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
