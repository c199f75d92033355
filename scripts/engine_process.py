"""A UCI engine as a child process, for the benchmarks."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Search:
    infos: list[list[str]]  # The words of each line that has a score.
    move: str
    seconds: float

    @property
    def nodes(self) -> int:
        return int(after("nodes", self.infos[-1])[0])


def after(word: str, words: list[str]) -> list[str]:
    return words[words.index(word) + 1 :] if word in words else []


class Engine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def send(self, command: str) -> None:
        assert self.process.stdin
        print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, answer: str) -> tuple[list[str], float]:
        """The lines up to the one that starts with `answer`, and the seconds that they took."""
        assert self.process.stdout
        start = time.perf_counter()
        self.send(command)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(answer):
                return lines, time.perf_counter() - start
        raise EOFError(f"{self.process.args!r} ended without answering {command!r}")

    def set_up(self, fen: str) -> None:
        self.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")

    def search(self, fen: str, limit: str) -> Search:
        self.set_up(fen)
        lines, seconds = self.ask(f"go {limit}", "bestmove")
        infos = [line.split() for line in lines if " score " in line]
        return Search(infos, lines[-1].split()[1], seconds)


@contextmanager
def running(program: str, threads: int = 1, hash_megabytes: int = 64) -> Iterator[Engine]:
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as process:
        try:
            engine = Engine(process)
            engine.ask("uci", "uciok")
            engine.send(f"setoption name Threads value {threads}")
            engine.send(f"setoption name Hash value {hash_megabytes}")
            yield engine
        finally:
            process.kill()
