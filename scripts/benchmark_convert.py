#!/usr/bin/env python3
"""Measures `champion convert`: its speed beside pgn-extract, its memory and its worst cases.

Usage: benchmark_convert.py CHAMPION GAMES.pgn...
Exits with 1 if a goal is missed. It needs pgn-extract and GNU time. Inputs are piped in as they are
made, so it writes no large files.
"""

import itertools
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

SPEED_UP = 5
STREAMING_MEGABYTES = 50
HOSTILE_SECONDS = 1
HOSTILE_MEGABYTES = 200
SAMPLE_BYTES = 8_000_000
GAME = b'[Event "Club"]\n[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Nf3 {Usual.} Nc6 3. Bb5 a6 1-0\n\n'


@dataclass(frozen=True)
class Cost:
    seconds: float  # Of CPU time, which other work on the machine disturbs least.
    megabytes: float
    status: int


def measure(command: Sequence[str], pieces: Iterable[bytes]) -> Cost:
    """Goes through GNU time, because a child of Python is charged with Python's own memory."""
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["time", "--quiet", "--format=%U %S %M", f"--output={report.name}", *command]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(timed, 0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as child:
            assert child.stdin
            try:
                child.stdin.writelines(pieces)
            except BrokenPipeError:
                pass  # It may refuse its input before reading all of it.
        user, system, kilobytes = map(float, report.read().split())
    return Cost(user + system, kilobytes / 1024, child.returncode)


def verdict(met: bool, text: str) -> bool:
    print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
    return met


def check_speed(convert: Sequence[str], peer: str, files: Sequence[Path]) -> bool:
    """The goal is for the files together. Runs alternate, and the best of three counts."""
    our_total = their_total = 0.0
    for file in files:
        games = file.read_bytes() + b"\n"
        sample = [games] * max(1, SAMPLE_BYTES // len(games))
        runs = [(measure(convert, sample), measure([peer, "-s"], sample)) for _ in range(3)]
        if any(run.status != 0 for run, _ in runs):
            return verdict(False, f"{file.name} is not read whole")
        ours, theirs = (min(run.seconds for run in side) for side in zip(*runs))
        print(f"       {file.name} x {len(sample)}: {ours:.2f} s to {theirs:.2f} s", end=", ")
        print(f"{theirs / ours:.1f} times as fast", flush=True)
        our_total += ours / len(sample)
        their_total += theirs / len(sample)
    ratio = their_total / our_total
    return verdict(ratio >= SPEED_UP, f"{ratio:.1f} times as fast as pgn-extract -s, on all files")


def check_scaling(convert: Sequence[str]) -> bool:
    small, large = (measure(convert, itertools.repeat(GAME * 1000, n)) for n in (100, 1000))
    growth = large.seconds / small.seconds
    return verdict(
        large.status == 0 and large.megabytes < STREAMING_MEGABYTES and growth < 13,
        f"a million games: {large.megabytes:.0f} MB, and {growth:.1f} times the time of 100,000",
    )


def check_hostile_input(convert: Sequence[str], name: str, content: bytes) -> bool:
    cost = measure(convert, [content])
    return verdict(
        cost.status in (0, 1)
        and cost.seconds < HOSTILE_SECONDS
        and cost.megabytes < HOSTILE_MEGABYTES,
        f"{name}: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB, exit status {cost.status}",
    )


def hostile_inputs() -> dict[str, bytes]:
    return {
        "100,000 nested variations": b"1. e4 " + b"(1. d4 " * 100_000 + b")" * 100_000 + b" *",
        "a 20 MB comment": b"1. e4 {" + b"word " * 4_000_000 + b"} *",
        "300,000 tags": b"".join(b'[Tag%d "x"]\n' % n for n in range(300_000)) + b"\n1. e4 *",
        "5 MB of random bytes": random.Random(1).randbytes(5_000_000),
    }


def main() -> int:
    peer = shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract")
    if len(sys.argv) < 3 or not peer or not shutil.which("time"):
        print(__doc__, file=sys.stderr)
        return 2
    convert = [sys.argv[1], "convert", "-"]
    verdicts = [
        check_speed(convert, peer, [Path(name) for name in sys.argv[2:]]),
        check_scaling(convert),
        *(check_hostile_input(convert, *each) for each in hostile_inputs().items()),
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
