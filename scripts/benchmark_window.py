#!/usr/bin/env python3
"""Measures the window on an X server of its own: its launch beside GNOME Chess's, its frames, its
memory, and what it costs while it waits. Usage: benchmark_window.py PROGRAM [launch|frames|idle]...
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Environment = dict[str, str]
LAUNCHES = 7


@contextmanager
def running(command: list[str], environment: Environment) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "2560x1440x24"]
    with running(command, dict(os.environ)) as server:
        assert server.stdout
        yield ":" + server.stdout.readline().strip()


@contextmanager
def new_user(screen: str) -> Iterator[Environment]:
    """With no settings and no caches, not even Mesa's of shaders."""
    with tempfile.TemporaryDirectory() as home:
        yield {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": screen, "LANG": "C.UTF-8"}


def xdotool(environment: Environment, *arguments: str) -> bool:
    command = ["xdotool", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0


def seconds_until(is_done: Callable[[], bool], start: float) -> float:
    while not is_done():
        if time.monotonic() - start > 30:
            raise TimeoutError("The program did not open.")
        time.sleep(0.01)
    return time.monotonic() - start


def has_window(environment: Environment, process: "subprocess.Popen[str]") -> bool:
    return xdotool(environment, "search", "--onlyvisible", "--pid", str(process.pid))


def until_peer_shows_its_window(peer: str, environment: Environment) -> float:
    start = time.monotonic()
    with running([peer], environment) as process:
        return seconds_until(lambda: has_window(environment, process), start)


def until_a_move_is_saved(program: str, environment: Environment) -> float:
    """The move is typed as soon as there is a window, and counts once it is on the disk."""
    game = Path(environment["HOME"]) / ".local/state/champion-chess/current.pgn"
    game.unlink(missing_ok=True)
    start = time.monotonic()
    with running([program], environment) as process:
        seconds_until(lambda: has_window(environment, process), start)
        xdotool(environment, "mousemove", "300", "30", "key", "--delay", "0", "e", "4", "Return")
        return seconds_until(lambda: game.exists() and "1. e4" in game.read_text(), start)


def measure_launch(program: str, screen: str) -> None:
    peer = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    if not peer:
        raise FileNotFoundError("Install gnome-chess to compare launches with it.")
    times: dict[str, list[float]] = {"gnome-chess": [], "warm": [], "first ever": []}
    with new_user(screen) as regular:
        until_peer_shows_its_window(peer, regular)
        until_a_move_is_saved(program, regular)
        for _ in range(LAUNCHES):
            times["gnome-chess"].append(until_peer_shows_its_window(peer, regular))
            times["warm"].append(until_a_move_is_saved(program, regular))
            with new_user(screen) as newcomer:
                times["first ever"].append(until_a_move_is_saved(program, newcomer))
    for name, seconds in times.items():
        ratio = statistics.median(seconds) / statistics.median(times["gnome-chess"])
        print(f"launch, {name}: {1000 * statistics.median(seconds):.0f} ms, ratio {ratio:.2f}")


def measure_frames(program: str, screen: str) -> None:
    with new_user(screen) as environment:
        for size in ["1280x800", "2560x1440"]:
            command = [program, "--benchmark", "--size", size]
            print(subprocess.check_output(command, env=environment, text=True, stderr=subprocess.DEVNULL), end="")


def with_children(pid: int) -> list[Path]:
    folder = Path("/proc") / str(pid)
    children = " ".join(file.read_text() for file in folder.glob("task/*/children"))
    return [folder, *(Path("/proc") / child for child in children.split())]


def processor_seconds(processes: list[Path]) -> float:
    files = [file for process in processes for file in process.glob("task/*/schedstat")]
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def resident_megabytes(processes: list[Path]) -> float:
    pages = sum(int((process / "statm").read_text().split()[1]) for process in processes)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure_idle(program: str, screen: str) -> None:
    """After two moves against the strongest level, which fills the most of its hash table."""
    seconds = 10
    for view in ["3d", "2d"]:
        command = [program, "--view", view, "--level", "8"]
        with new_user(screen) as environment, running(command, environment) as process:
            time.sleep(2)
            for file in "ah":
                xdotool(environment, "mousemove", "300", "30", "key", file, "3", "Return")
                time.sleep(4)
            processes = with_children(process.pid)
            before = processor_seconds(processes)
            time.sleep(seconds)
            share = (processor_seconds(processes) - before) / seconds
            window, engines = resident_megabytes(processes[:1]), resident_megabytes(processes[1:])
            print(f"waiting in {view}: {share:.2%} of a core, {window:.0f} MB, and {engines:.0f} MB in its engine")


def main() -> int:
    measures = {"launch": measure_launch, "frames": measure_frames, "idle": measure_idle}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= measures.keys():
        print(__doc__, file=sys.stderr)
        return 2
    with display() as screen:
        for name in sys.argv[2:] or measures:
            measures[name](str(Path(sys.argv[1]).resolve()), screen)
    return 0


if __name__ == "__main__":
    sys.exit(main())
