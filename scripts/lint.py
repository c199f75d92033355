#!/usr/bin/env python3
"""Runs clang-tidy over a finished build, skipping what has passed before and not changed since.

Most of its time goes on the headers of Qt, GoogleTest and the standard library. So it reads the
units of the unity build, and joins several of those wherever their names do not clash.
Usage: lint.py BUILD [TARGET...]
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "champion-chess-lint"
TIDY = "clang-tidy-19"
COMPILER = "clang++-19"
BATCH = 6


@dataclass(frozen=True)
class Unit:
    source: Path
    output: str
    command: str

    @property
    def target(self) -> str:
        return Path(self.output.split(".dir/")[0]).name

    @property
    def flags(self) -> list[str]:
        """Those that bear on what the code means."""
        words = shlex.split(self.command.replace("-isystem ", "-isystem"))
        return [word for word in words if word.startswith(("-D", "-I", "-isystem", "-std", "-f", "-m"))]

    @property
    def kind(self) -> tuple[bool, ...]:
        """Units of one kind read much the same headers. Programs, each with its main, have none."""
        is_tests = self.target.endswith("-tests")
        is_layer = self.output.startswith("src/")
        return (is_tests, is_layer, (is_tests or is_layer) and "-DQT_" in self.command)


def units_of(build: Path) -> list[Unit]:
    """Every translation unit but those that tools generate."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        output = re.search(r" -o (\S+)", entry["command"])
        if output and (build not in source.parents or source.parent.name == "Unity"):
            units.append(Unit(source, output.group(1), entry["command"]))
    return units


def fingerprint(unit: Unit, build: Path, settings: bytes) -> str | None:
    """Changes with anything that could change the verdict. None if the unit has not been built."""
    listing = subprocess.run(
        ["ninja", "-C", build, "-t", "deps", unit.output], capture_output=True, text=True, check=True
    ).stdout
    files = [build / line.strip() for line in listing.splitlines() if line.startswith("    ")]
    if not files:
        return None
    digest = hashlib.sha256(settings)
    for content in [unit.command.encode(), *(file.read_bytes() for file in files)]:
        digest.update(content.replace(bytes(build), b"").replace(bytes(ROOT), b""))
    return digest.hexdigest()


def joined(units: list[Unit]) -> str:
    return "".join(f'#include "{unit.source}"\n' for unit in units)


def clean_among(units: list[Unit]) -> list[Unit]:
    """Prints what is wrong. A fault in one unit keeps those joined to it from counting as clean."""
    flags = ["-w", *dict.fromkeys(flag for unit in units for flag in unit.flags)]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        batch.write(joined(units))
        batch.flush()
        source = batch.name if len(units) > 1 else str(units[0].source)
        trial = [COMPILER, "-fsyntax-only", "-Wfatal-errors", *flags, source]
        if len(units) > 1 and subprocess.run(trial, capture_output=True, check=False).returncode:
            half = len(units) // 2
            return clean_among(units[:half]) + clean_among(units[half:])
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    return [] if result.returncode else units


def batches_of(units: list[Unit]) -> list[list[Unit]]:
    batches = []
    for kind in sorted({unit.kind for unit in units}, reverse=True):
        alike = [unit for unit in units if unit.kind == kind]
        size = BATCH if any(kind) else 1
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    return batches


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    build = Path(sys.argv[1]).resolve()
    units = [unit for unit in units_of(build) if unit.target in sys.argv[2:] or len(sys.argv) == 2]
    settings = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    CACHE.mkdir(parents=True, exist_ok=True)
    keys = {unit: fingerprint(unit, build, settings) for unit in units}
    stale = [unit for unit, key in keys.items() if not (key and (CACHE / key).exists())]
    unclean = len(stale)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for clean in pool.map(clean_among, batches_of(stale)):
            unclean -= len(clean)
            for key in filter(None, (keys[unit] for unit in clean)):
                (CACHE / key).touch()
    print(f"clang-tidy: {len(units) - unclean} of {len(units)} units are clean")
    return 0 if units and not unclean else 1


if __name__ == "__main__":
    sys.exit(main())
