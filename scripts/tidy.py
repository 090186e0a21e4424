#!/usr/bin/env python3
"""Run clang-tidy on the C++ files under the given folders, or on all. Needs a finished release build.

Checking Qt's headers costs far more than our own code, so files with equal flags are checked as one unit.
File-local names must therefore differ within a layer. A unit that passed is remembered by its content.
"""

import os
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compiled_sources import ROOT, Flags, fingerprint, passes, sources_under


@dataclass
class Unit:
    flags: Flags
    sources: list[Path]

    def check(self) -> bool:
        config = ROOT / ".clang-tidy"
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
            unit.write("".join(f'#include "{source}"\n' for source in self.sources))
            unit.flush()
            command = ["clang-tidy-19", "--quiet", f"--config-file={config}", unit.name, "--", *self.flags]
            return passes(command, fingerprint(self.flags, [config, *self.sources]))


def units(folders: list[str]) -> list[Unit]:
    groups: dict[tuple[Path | None, Flags], list[Path]] = defaultdict(list)
    for source, flags in sources_under(folders):
        # Highway's dispatch includes a file again for each processor, which works for one file a unit.
        alone = "foreach_target.h" in source.read_text()
        groups[source if alone else None, flags].append(source)
    return [Unit(flags, sorted(sources)) for (_, flags), sources in groups.items()]


def main() -> int:
    chosen = units(sys.argv[1:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(Unit.check, sorted(chosen, key=lambda unit: -len(unit.sources))))
    print(f"clang-tidy: {sum(results)} of {len(results)} units clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
