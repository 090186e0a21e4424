#!/usr/bin/env python3
"""Time and peak memory of comparing two models on a feed, beside running each alone with all tensors kept.

    compare_feed.py build/release/bin/netloupe-cli [A B]

The default is the example. A's only input is float32. It exits with 1 if a target is missed.
"""

import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[2] / "resources/example"
ITEMS = 1_000
ALLOWED_GROWTH = 1.1
ALLOWED_TIME = 2.0


def write_items(path: Path, shape: list[int], count: int) -> None:
    header = f"{{'descr': '<f4', 'fortran_order': False, 'shape': {(count, *shape)}, }}".ljust(117) + "\n"
    rng = random.Random(0)
    item = array("f", (rng.random() for _ in range(math.prod(shape))))
    with path.open("wb") as file:
        file.write(b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header.encode())
        for _ in range(count):
            cut = rng.randrange(len(item))
            file.write(item[cut:] + item[:cut])


def measure(*command: object) -> tuple[float, float]:
    """The medians of three runs: seconds, and peak mebibytes."""
    seconds, peaks = [], []
    for _ in range(3):
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {process.args!r}")
        seconds.append(time.perf_counter() - start)
        peaks.append(usage.ru_maxrss / 1024)
    return statistics.median(seconds), statistics.median(peaks)


def main(program: str, *given: str) -> int:
    models = given or (str(EXAMPLE / "shapes_float.tflite"), str(EXAMPLE / "shapes_int8.tflite"))
    info = json.loads(subprocess.check_output([program, "info", models[0], "--json"]))
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        items = Path(folder) / "items.npy"
        write_items(items, info["graphs"][0]["inputs"][0]["shape"], ITEMS)
        feed = ("-i", f"@{items}", "--feed", "--threads", 1)
        alone = sum(measure(program, "run", model, *feed, "--convert", "--all")[0] for model in models)
        print(f"both alone:  {alone:.2f} s for {ITEMS:,} items")
        for name, flags in (("accumulated", ()), ("isolated", ("--isolated",))):
            compare = (program, "compare", *models, *feed, *flags)
            _, few = measure(*compare, "--items", f"0..{ITEMS // 10 - 1}")
            seconds, many = measure(*compare)
            print(
                f"{name + ':':12} {seconds:.2f} s, {seconds / alone:.2f} times that; "
                f"{many:.1f} MiB, and {few:.1f} MiB for {ITEMS // 10} items"
            )
            missed = missed or seconds > ALLOWED_TIME * alone or many > ALLOWED_GROWTH * few
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 4) else __doc__)
