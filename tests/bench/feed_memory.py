#!/usr/bin/env python3
"""Peak memory of running a feed through the example and saving one intermediate, at two lengths.

feed_memory.py build/release/bin/netloupe-cli
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

MODEL = Path(__file__).resolve().parents[2] / "resources/example/shapes_int8.tflite"


def write_items(path: Path, count: int) -> None:
    header = f"{{'descr': '|i1', 'fortran_order': False, 'shape': ({count}, 64, 64, 3), }}".ljust(117) + "\n"
    path.write_bytes(b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header.encode())
    os.truncate(path, path.stat().st_size + count * 64 * 64 * 3)


def peak_mebibytes(command: list[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_maxrss / 1024


def main() -> int:
    grows = False
    with tempfile.TemporaryDirectory() as folder:
        items = Path(folder) / "items.npy"
        run = [
            sys.argv[1],
            "run",
            str(MODEL),
            "-i",
            f"@{items}",
            "--feed",
            "--keep",
            "edges",
            "--threads",
            "1",
        ]
        for extension in ("popef", "h5", "npz"):
            peaks = []
            for count in (2_000, 20_000):
                write_items(items, count)
                peaks.append(peak_mebibytes([*run, "-o", f"{folder}/out.{extension}"]))
            print(f"{extension}: {peaks[0]:.1f} MiB for 2,000 items, {peaks[1]:.1f} MiB for 20,000")
            grows = grows or peaks[1] > 1.1 * peaks[0]
    return int(grows)


if __name__ == "__main__":
    sys.exit(main())
