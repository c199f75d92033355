#!/usr/bin/python3
"""Draws the rapid games to which the figures of the user's peers are fitted, and prints them as PGN.

Usage: sample_peers.py GAMES [--each N]
There are N games from each band of ratings, and those with clocks are preferred. White is named "me",
so that `champion library review` takes them all. docs/insights.md has the other steps.
"""

import argparse
import random
import re
import subprocess

from lichess_games import CHAMPION

BANDS = [range(600, 1000), range(1000, 1300), range(1300, 1600), range(1600, 1950), range(1950, 2500)]
SHARE_WITH_CLOCKS = 0.7


def is_rapid(game: str) -> bool:
    control = re.search(r'\[TimeControl "(\d+)\+(\d+)"', game)
    return control is not None and int(control[1]) + 40 * int(control[2]) >= 480


def rating_of(game: str) -> int:
    rating = re.search(r'\[WhiteElo "(\d+)"', game)
    return int(rating[1]) if rating else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--each", type=int, default=220)
    call = parser.parse_args()

    text = subprocess.run([CHAMPION, "convert", call.file], capture_output=True, text=True, check=True).stdout
    games = [game for game in re.split(r"(?m)^(?=\[Event )", text) if is_rapid(game) and "%eval" not in game]
    draw = random.Random(1)
    draw.shuffle(games)
    chosen: list[str] = []
    for band in BANDS:
        rated = [game for game in games if rating_of(game) in band]
        timed = [game for game in rated if "%clk" in game][: round(SHARE_WITH_CLOCKS * call.each)]
        chosen += timed + [game for game in rated if "%clk" not in game][: call.each - len(timed)]
    draw.shuffle(chosen)
    print("".join(re.sub(r'\[White "[^"]*"\]', '[White "me"]', game) for game in chosen))


if __name__ == "__main__":
    main()
