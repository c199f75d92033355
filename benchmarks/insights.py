#!/usr/bin/python3
"""Measures Insights: how soon it speaks, how fast it opens, and whether it finds planted weaknesses.

Usage: insights.py speed|planted FOLDER
The libraries are kept in FOLDER, so a run that is stopped goes on where it was. `speed` needs an empty
one, and $CHAMPION_DATA.
"""

import argparse
import json
import os
import re
import sqlite3
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parent.parent / "build" / "bin"

# Each weakness with the start of the advice that is to come first.
PLANTED = {"forks": "fork-", "rook-endings": "rook-endings", "time-trouble": "time-trouble", "opening-move": "opening-move"}
ORDINARY_RATINGS = [900, 1400, 1900]


class User:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.environment = os.environ | {f"XDG_{name}_HOME": str(home / name) for name in ("DATA", "CONFIG", "STATE")}

    def run(self, *arguments: str, text: str = "") -> Any:
        command = [str(PROGRAMS / "champion"), *arguments, "--json"]
        done = subprocess.run(command, input=text, env=self.environment, capture_output=True, text=True, check=True)
        return json.loads(done.stdout)

    def library(self) -> Path:
        return next(self.home.glob("DATA/*/library"))


def output_of(program: str, *arguments: str) -> str:
    return subprocess.run([str(PROGRAMS / program), *arguments], capture_output=True, text=True, check=True).stdout


def time_reviews(user: User, data: Path) -> None:
    user.run("library", "import", str(data / "players/chesscom.pgn"), "--me", "me")
    start = time.monotonic()
    user.run("library", "review", "--last", "10")
    print(f"first advice after {time.monotonic() - start:.0f} s: {user.run('insights')['advice'][0]['key']}")
    user.run("library", "review", "--last", "200")
    print(f"200 games after {time.monotonic() - start:.0f} s")


def time_opening(user: User, reviewed: User, data: Path) -> None:
    """To review 10,000 games would take hours, so each is given a copy of some real game's review."""
    games = re.split(r"(?m)^(?=\[Event )", output_of("champion", "convert", str(data / "games/rated.pgn.zst")))
    text = "".join(re.sub(r'\[White "[^"]*"\]', '[White "me"]', game) for game in games[1:10_101])
    user.run("library", "import", "-", "--me", "me", text=text)
    with sqlite3.connect(user.library() / "own.sqlite") as own, sqlite3.connect(reviewed.library() / "own.sqlite") as real:
        lines = [line for (line,) in own.execute("SELECT DISTINCT line FROM games")]
        for table in ("reviews", "digests"):
            rows = real.execute(f"SELECT * FROM {table} ORDER BY line").fetchall()
            copies = [(line, *rows[index % len(rows)][1:]) for index, line in enumerate(lines)]
            own.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", copies)
    times = []
    for _ in range(7):
        start = time.monotonic()
        report = user.run("insights")
        times.append(time.monotonic() - start)
    print(f"{report['reviewed']} reviewed games: {statistics.median(times):.2f} s, and {max(times):.2f} s at worst")


def first_advice(folder: Path, weakness: str, rating: int, seed: int) -> dict[str, Any]:
    """Of both players of 200 games, of whom only "me" has the weakness."""
    user = User(folder / f"{weakness}-{rating}-{seed}")
    if not user.home.exists():
        games = output_of("champion-peers", "plant", weakness, "--rating", str(rating), "--seed", str(seed))
        user.run("library", "import", "-", "--me", "me", text=games)
    user.run("library", "review")
    return {name: user.run("insights", "--player", name)["advice"][0] for name in ("me", "other")}


def find_planted(folder: Path, seed: int) -> None:
    ordinary = []
    for number, (weakness, key) in enumerate(PLANTED.items()):
        advice = first_advice(folder, weakness, 1400, seed + number)
        is_first = advice["me"]["key"].startswith(key)
        print(f"{weakness}: {'first' if is_first else 'MISSED'}. {advice['me']['text']}", flush=True)
        ordinary.append(advice["other"])
    for rating in ORDINARY_RATINGS:
        ordinary += first_advice(folder, "none", rating, seed + rating).values()
    marked = [advice["text"] for advice in ordinary if advice["marked"]]
    print(f"{len(marked)} of {len(ordinary)} ordinary players are told of a marked weakness", *marked, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "planted"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    call = parser.parse_args()
    if call.what == "planted":
        find_planted(call.folder, call.seed)
    else:
        data = Path(os.environ["CHAMPION_DATA"])
        time_reviews(User(call.folder / "real"), data)
        time_opening(User(call.folder / "many"), User(call.folder / "real"), data)


if __name__ == "__main__":
    main()
