#!/usr/bin/env python3
"""Compile each C++ file at or under the given paths, or all, by itself. Needs a finished release build.

The build joins a folder's files into one unit, where one file's includes hide those that the next lacks.
A file is compiled again only when it or a header of the project that it includes has changed.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compiled_sources import Flags, fingerprint, passes, sources_under


def compiles(source: Path, flags: Flags) -> bool:
    command = ["clang++-19", "-fsyntax-only", *flags, str(source)]
    return passes(command, fingerprint(command, [source]))


def main() -> int:
    sources = dict(sources_under(sys.argv[1:]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, sources, sources.values()))
    print(f"{sum(results)} of {len(results)} files compile by themselves")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
