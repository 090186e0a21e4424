#!/usr/bin/env python3
"""The time of each arithmetic over that of the reference kernels, on one thread.

usage: arithmetic_speed.py BINARIES MODEL...
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

OTHERS = ("optimized", "xnnpack", "micro", "float16")
ROUNDS = 7
TARGET = 1.2


def milliseconds(program: Path, model: str, arithmetic: str) -> float:
    flags = ["--random", "0", "--bench", "20", "--threads", "1", "--json", "--arithmetic", arithmetic]
    done = subprocess.run([program, "run", model, *flags], capture_output=True, check=True)
    return float(json.loads(done.stdout)["median_ms"])


def main() -> int:
    program, worst = Path(sys.argv[1]) / "netloupe-cli", 0.0
    for model in sys.argv[2:]:
        ratios: dict[str, list[float]] = {name: [] for name in OTHERS}
        for _ in range(ROUNDS):
            reference = milliseconds(program, model, "reference")
            for name in OTHERS:
                ratios[name].append(milliseconds(program, model, name) / reference)
        medians = {name: statistics.median(each) for name, each in ratios.items()}
        print(Path(model).name, ", ".join(f"{name} {ratio:.2f}" for name, ratio in medians.items()))
        worst = max(worst, *medians.values())
    return 0 if 0 < worst <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
