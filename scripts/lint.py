#!/usr/bin/env python3
"""Runs clang-tidy over a finished build, skipping what has passed before and not changed since.

The build is a unity build, so the cost of reading Qt's and GoogleTest's headers is paid once for
many files. Usage: lint.py BUILD [TARGET...]
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "champion-chess-lint"
TIDY = "clang-tidy-19"


@dataclass(frozen=True)
class Unit:
    source: Path
    output: str
    command: str

    @property
    def target(self) -> str:
        return Path(self.output.split(".dir/")[0]).name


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


def passes(unit: Unit, build: Path, settings: bytes) -> bool:
    key = fingerprint(unit, build, settings)
    if key and (CACHE / key).exists():
        return True
    options = ["-p", str(build), f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-w"]
    result = subprocess.run(
        [TIDY, "--quiet", *options, unit.source], capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    elif key:
        (CACHE / key).touch()
    return result.returncode == 0


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    build = Path(sys.argv[1]).resolve()
    units = [unit for unit in units_of(build) if unit.target in sys.argv[2:] or len(sys.argv) == 2]
    settings = (ROOT / ".clang-tidy").read_bytes() + subprocess.check_output([TIDY, "--version"])
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda unit: passes(unit, build, settings), units))
    print(f"clang-tidy: {sum(verdicts)} of {len(units)} units are clean")
    return 0 if units and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
