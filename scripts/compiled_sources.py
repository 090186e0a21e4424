"""The C++ sources with the flags of the release build, and a memory of passed checks."""

import hashlib
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "netloupe/passed"
PROJECT_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)

Flags = tuple[str, ...]


def sources_of(compiled: Path) -> list[Path]:
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name).resolve() for name in PROJECT_INCLUDE.findall(compiled.read_text())]


def sources_under(folders: list[str]) -> Iterator[tuple[Path, Flags]]:
    """No folder means all. The flags leave warnings to the build."""
    roots = [Path(folder).resolve() for folder in folders] or [ROOT]
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = tuple(word for word in words[1 : words.index("-o")] if not word.startswith("-W"))
        for source in sources_of(Path(entry["file"])):
            if not source.is_relative_to(BUILD) and any(source.is_relative_to(root) for root in roots):
                yield source, (*flags, "-w")


def fingerprint(words: Iterable[str], inputs: Iterable[Path]) -> str:
    files: set[Path] = set()
    pending = list(inputs)
    while pending:
        file = pending.pop()
        if file not in files and file.is_file():
            files.add(file)
            pending += [ROOT / name for name in PROJECT_INCLUDE.findall(file.read_text())]
    text = " ".join(words) + "".join(f"{file}\0{file.read_text()}" for file in sorted(files))
    return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()


def passes(command: list[str], key: str) -> bool:
    """Runs the command unless it has passed under this key, and prints its complaints."""
    mark = PASSED / key
    if mark.exists():
        return True
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
        return False
    PASSED.mkdir(parents=True, exist_ok=True)
    mark.touch()
    return True
