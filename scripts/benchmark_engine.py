#!/usr/bin/env python3
"""Measures champion-engine, beside Stockfish in the same run. Use a quiet machine.

The test suites are read from $CHAMPION_DATA/engine.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engine_process import Search, after, running

ROOT = Path(__file__).resolve().parent.parent
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
POSITIONS = [
    START,
    KIWIPETE,
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "2rq1rk1/pb2bppp/1p2pn2/n5B1/3P4/P1NB1N2/1P2QPPP/3RR1K1 w - - 5 16",
    "3r2k1/1q3pp1/p3p2p/1p1nP3/3R4/P4N1P/1P1Q1PP1/6K1 w - - 2 29",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 b - - 3 44",
]


@dataclass(frozen=True)
class Problem:
    fen: str
    best: list[str]  # The words of EPD's `bm`.


def read_suite(name: str, count: int | None) -> list[Problem]:
    """With a `count`, that many, spread evenly over the file."""
    path = Path(os.environ.get("CHAMPION_DATA", "")) / "engine" / name
    if not path.is_file():
        sys.exit(f"Set CHAMPION_DATA to the folder that holds engine/{name}.")
    rows = [line.split() for line in path.read_text().splitlines() if line.strip()]
    problems = [
        Problem(" ".join(row[:4]) + " 0 1", " ".join(after("bm", row)).split(";")[0].split())
        for row in rows
    ]
    return problems[:: max(len(problems) // count, 1)][:count] if count else problems


def output_of(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def convert(champion: str, games: list[tuple[str, list[str]]], *options: str) -> str:
    """Replays each FEN and its moves. An illegal move ends the benchmark."""
    pgn = "".join(f'[FEN "{fen}"]\n\n{" ".join(moves)} *\n\n' for fen, moves in games)
    return output_of(champion, "convert", "-", *options, text=pgn)


def search_all(program: str, problems: list[Problem], limit: str, workers: int) -> list[Search]:
    def work(first: int) -> list[Search]:
        with running(program) as engine:
            return [engine.search(problem.fen, limit) for problem in problems[first::workers]]

    with ThreadPoolExecutor(workers) as pool:
        shares = list(pool.map(work, range(workers)))
    return [shares[i % workers][i // workers] for i in range(len(problems))]


def compare_perft(call: argparse.Namespace, name: str, fen: str, depth: int) -> None:
    ours, theirs = [], []
    with running(call.stockfish) as stockfish:
        stockfish.set_up(fen)
        for _ in range(call.rounds):
            start = time.perf_counter()
            leaves = int(output_of(call.champion, "perft", str(depth), "--fen", fen).split()[-1])
            ours.append(leaves / (time.perf_counter() - start))
            lines, seconds = stockfish.ask(f"go perft {depth}", "Nodes searched")
            theirs.append(leaves / seconds)
            if int(lines[-1].split()[-1]) != leaves:
                sys.exit(f"The two programs disagree on perft {depth} of {fen}")
    print_ratio(f"perft {depth}, {name}", statistics.median(ours), statistics.median(theirs))


def print_ratio(name: str, rate: float, other: float) -> None:
    print(f"{name:26}{rate / 1e6:8.2f} against {other / 1e6:6.2f} million/s: {rate / other:.2f}x")


def nodes_per_second(program: str, threads: int, milliseconds: int) -> float:
    with running(program, threads) as engine:
        searches = [engine.search(fen, f"movetime {milliseconds}") for fen in POSITIONS]
    return sum(each.nodes for each in searches) / sum(each.seconds for each in searches)


def speed(call: argparse.Namespace) -> bool:
    """Perft and nodes a second beside Stockfish, two threads against one, each vector target"""
    compare_perft(call, "start", START, 6)
    compare_perft(call, "Kiwipete", KIWIPETE, 5)
    ours = nodes_per_second(call.engine, 1, call.ms)
    print_ratio("search", ours, nodes_per_second(call.stockfish, 1, call.ms))
    print_ratio("two threads, and one", nodes_per_second(call.engine, 2, call.ms), ours)
    lines = output_of(call.engine, "bench-targets", str(call.depth)).splitlines()
    for target, result in zip(lines[::2], lines[1::2]):
        print(f"bench on {target:17}{result}")
    return len({result.split()[0] for result in lines[1::2]}) == 1


def latency(call: argparse.Namespace) -> bool:
    """How soon `isready` and `stop` are answered during a search"""
    waits: dict[str, list[float]] = {"isready": [], "stop": []}
    chance = random.Random(1)
    with running(call.engine, call.threads, call.hash) as engine:
        for _ in range(call.count):
            engine.set_up(chance.choice(POSITIONS))
            engine.send("go infinite")
            time.sleep(0.3 * chance.random() ** 3)  # Mostly early, while the hash table is cold.
            for command, answer in ("isready", "readyok"), ("stop", "bestmove"):
                waits[command].append(1000 * engine.ask(command, answer)[1])
    for command, times in waits.items():
        print(f"{command:8} median {statistics.median(times):.2f} ms, worst {max(times):.2f} ms")
    return all(max(times) <= 20 for times in waits.values())


def tactics(call: argparse.Namespace) -> bool:
    """How many of wac.epd each engine solves"""
    problems = read_suite("wac.epd", call.count)
    solutions = [(problem.fen, [move]) for problem in problems for move in problem.best]
    replayed = convert(call.champion, solutions, "--json").splitlines()
    right = {(fen, json.loads(game)["moves"][0]) for (fen, _), game in zip(solutions, replayed)}

    def solved(program: str) -> int:
        searches = search_all(program, problems, f"movetime {call.ms}", workers=1)
        return sum((problem.fen, each.move) in right for problem, each in zip(problems, searches))

    with ThreadPoolExecutor(2 if call.together else 1) as pool:
        ours, theirs = pool.map(solved, [call.engine, call.stockfish])
    print(f"Of {len(problems)} at {call.ms} ms: Champion solves {ours}, and Stockfish {theirs}")
    return True


def mate_in(info: list[str]) -> int | None:
    return int(after("mate", info)[0]) if "mate" in info else None


def false_mates(call: argparse.Namespace, claims: list[tuple[str, int, str]]) -> list[str]:
    """Stockfish judges the last position of each line, since it shares no code with the engine."""
    games = [(fen, line.split()) for fen, _, line in claims]
    replayed = convert(call.champion, games, "--json").splitlines() if games else []
    faults = []
    with running(call.stockfish) as judge:
        for (fen, moves, line), game in zip(claims, map(json.loads, replayed), strict=True):
            verdict, _ = judge.ask(f"position fen {game['fen']}\ngo depth 1", "bestmove")
            plies = 2 * moves - 1 if moves > 0 else -2 * moves
            if game["plies"] != plies or not any("score mate 0" in each for each in verdict):
                faults.append(f"not mate in {moves}: {fen} moves {line}")
    return faults


def mates(call: argparse.Namespace) -> bool:
    """How many of mates2000.epd are found, and whether every announced mate is one"""
    problems = read_suite("mates2000.epd", call.count)
    limit = f"nodes {call.nodes}" if call.nodes else f"movetime {call.ms}"
    found = shortest = 0
    claims, faults = set(), []
    for problem, search in zip(problems, search_all(call.engine, problems, limit, call.workers)):
        best = int(problem.best[0].lstrip("#"))
        found += mate_in(search.infos[-1]) is not None
        shortest += mate_in(search.infos[-1]) == best
        for info in search.infos:
            if (moves := mate_in(info)) is not None:
                claims.add((problem.fen, moves, " ".join(after("pv", info))))
                if moves * best < 0 or abs(moves) < abs(best):
                    faults.append(f"mate in {moves}, but the best known is {best}: {problem.fen}")
    faults += false_mates(call, sorted(claims))
    print(f"Of {len(problems)} at {limit}: {found} mates found, {shortest} of them the shortest")
    print(f"{len(claims)} distinct lines announced, with {len(faults)} faults", *faults, sep="\n")
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="our programs' folder")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    subparsers = parser.add_subparsers(required=True)
    numbers: dict[str, dict[str, int | None]] = {
        "speed": {"ms": 2000, "rounds": 5, "depth": 14},
        "latency": {"count": 200, "threads": 1, "hash": 64},
        "tactics": {"ms": 1000, "count": None},
        "mates": {"ms": 1000, "nodes": None, "workers": 1, "count": None},
    }
    for benchmark in speed, latency, tactics, mates:
        command = subparsers.add_parser(benchmark.__name__, help=benchmark.__doc__)
        command.set_defaults(run=benchmark)
        for name, default in numbers[benchmark.__name__].items():
            command.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
        if benchmark is tactics:
            command.add_argument("--together", action="store_true", help="both engines at once")
    call = parser.parse_args()
    call.engine, call.champion = str(call.bin / "champion-engine"), str(call.bin / "champion")
    try:
        return 0 if call.run(call) else 1
    except (OSError, EOFError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
