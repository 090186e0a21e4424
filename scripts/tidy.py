#!/usr/bin/env python3
"""Run clang-tidy on the C++ files under the given folders, or on all. Needs a finished release build.

Checking Qt's headers costs far more than our own code, so files with equal flags are checked as one unit.
File-local names must therefore differ within a layer. A unit that passed is remembered by its content.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "netloupe/tidy"
PROJECT_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@dataclass
class Unit:
    flags: tuple[str, ...]
    sources: list[Path]

    def fingerprint(self) -> str:
        files, pending = {ROOT / ".clang-tidy"}, list(self.sources)
        while pending:
            file = pending.pop()
            if file not in files and file.is_file():
                files.add(file)
                pending += [ROOT / name for name in PROJECT_INCLUDE.findall(file.read_text())]
        text = " ".join(self.flags) + "".join(f"{file}\0{file.read_text()}" for file in sorted(files))
        return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()

    def check(self) -> bool:
        mark = PASSED / self.fingerprint()
        if mark.exists():
            return True
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
            unit.write("".join(f'#include "{source}"\n' for source in self.sources))
            unit.flush()
            command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit.name, "--"]
            done = subprocess.run(command + [*self.flags, "-w"], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            print(done.stdout + done.stderr, flush=True)
            return False
        mark.touch()
        return True


def sources_of(compiled: Path) -> list[Path]:
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name).resolve() for name in PROJECT_INCLUDE.findall(compiled.read_text())]


def units(folders: list[Path]) -> list[Unit]:
    groups: dict[tuple[Path | None, tuple[str, ...]], list[Path]] = defaultdict(list)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = tuple(word for word in words[1 : words.index("-o")] if not word.startswith("-W"))
        for source in sources_of(Path(entry["file"])):
            if source.is_relative_to(BUILD) or not any(source.is_relative_to(folder) for folder in folders):
                continue
            # Highway's dispatch includes a file again for each processor, which works for one file a unit.
            alone = "foreach_target.h" in source.read_text()
            groups[source if alone else None, flags].append(source)
    return [Unit(flags, sorted(sources)) for (_, flags), sources in groups.items()]


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    chosen = units([Path(folder).resolve() for folder in sys.argv[1:]] or [ROOT])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(Unit.check, sorted(chosen, key=lambda unit: -len(unit.sources))))
    print(f"clang-tidy: {sum(results)} of {len(results)} units clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
