#!/usr/bin/env python3
"""Time each command, and the window, on a file and on one ten times as large. Needs numpy, h5py and onnx.

tenfold.py build/release/bin [WORD...]

Only trials whose line holds every word run. It fails if one takes more than 15 times as long.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import h5py
import numpy as np
import onnx
from onnx import helper, numpy_helper

EXAMPLE = Path(__file__).resolve().parents[2] / "resources/example"
LIMIT = 15


def write_onnx(path: Path, nodes: list[onnx.NodeProto], weights: list[onnx.TensorProto]) -> None:
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, 8]) for name in "xy")
    graph = helper.make_graph(nodes, "graph", [x], [y], weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)


def long_graph(path: Path, count: int) -> None:
    names = ["x", *(f"t{i}" for i in range(count - 1)), "y"]
    nodes = [helper.make_node("Add", [names[i], f"w{i}"], [names[i + 1]]) for i in range(count)]
    write_onnx(path, nodes, [numpy_helper.from_array(np.full(8, i, "f4"), f"w{i}") for i in range(count)])


def wide_graph(path: Path, count: int) -> None:
    names = [f"t{i}" for i in range(count)]
    users = [helper.make_node("LeakyRelu", ["x"], [name], alpha=i / count) for i, name in enumerate(names)]
    write_onnx(path, [*users, helper.make_node("Sum", names, ["y"])], [])


def many_datasets(path: Path, count: int) -> None:
    with h5py.File(path, "w") as file:
        for i in range(count):
            file[f"t{i}"] = np.full(4, i, "f4")


def many_members(path: Path, count: int) -> None:
    np.savez(path, **{f"t{i}": np.full(4, i, "f4") for i in range(count)})


def many_weights(path: Path, count: int) -> None:
    listed = {
        f"t{i}": {"dtype": "F32", "shape": [1], "data_offsets": [4 * i, 4 * i + 4]} for i in range(count)
    }
    header = json.dumps(listed).encode()
    path.write_bytes(len(header).to_bytes(8, "little") + header + np.arange(count, dtype="f4").tobytes())


def long_table(path: Path, count: int) -> None:
    path.write_text("a,b,c,d\n" + "0.125,-3.5,17,1e-3\n" * count)


def wide_table(path: Path, count: int) -> None:
    path.write_text(",".join(f"c{i}" for i in range(count)) + "\n" + (",".join(["0.5"] * count) + "\n") * 30)


def many_samples(path: Path, count: int) -> None:
    pixels = np.random.default_rng(0).integers(0, 256, (count, 64, 64, 3), "u1")
    np.savez(path, x=pixels, y=np.arange(count) % 6)


WINDOW = "window FILE --screenshot out.png"
GRAPH = [
    "info FILE --nodes",
    "verify FILE",
    "stats FILE",
    "run FILE --random 0",
    "compare FILE FILE --diff",
    "render FILE -o out.svg",
    "edit FILE --rename t5 five -o out.onnx",
    WINDOW,
]
TENSORS = ["info FILE", "stats FILE", "compare FILE FILE", "convert FILE -o out.npz", WINDOW]
ENTRIES = [*TENSORS, "convert FILE -o out.h5", "edit FILE --rename t5 five -o out.SUFFIX"]
SAMPLES = [
    "evaluate FLOAT INT8 --inputs FILE",
    "compare FLOAT INT8 -i @FILE:x --feed --convert",
    "run INT8 -i @FILE:x --feed --convert -o out.npz",
    "quantize FLOAT --inputs FILE -o out.tflite",
    "report FLOAT INT8 --inputs FILE -o out.html",
]
TRIALS: list[tuple[Callable[[Path, int], None], str, int, list[str]]] = [
    (long_graph, "onnx", 2_000, GRAPH),
    (wide_graph, "onnx", 2_000, GRAPH),
    (many_datasets, "h5", 10_000, ENTRIES),
    (many_members, "npz", 10_000, ENTRIES),
    (many_weights, "safetensors", 10_000, ENTRIES),
    (long_table, "csv", 200_000, TENSORS),
    (wide_table, "csv", 10_000, TENSORS),
    (many_samples, "npz", 300, SAMPLES),
]


def seconds(programs: Path, command: str, file: Path) -> float:
    named = {
        "FILE": file,
        "@FILE:x": f"@{file}:x",
        "FLOAT": EXAMPLE / "shapes_float.tflite",
        "INT8": EXAMPLE / "shapes_int8.tflite",
    }
    words = [str(named.get(word, word)) for word in command.replace(".SUFFIX", file.suffix).split()]
    is_window = words[0] == "window"
    line = [str(programs / ("netloupe" if is_window else "netloupe-cli")), *words[is_window:]]
    with tempfile.TemporaryDirectory() as folder:
        variables = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": folder}
        start = time.perf_counter()
        try:
            done = subprocess.run(line, cwd=folder, env=variables, capture_output=True, text=True, timeout=99)
        except subprocess.TimeoutExpired:
            return float("inf")
        if done.returncode not in (0, 1):
            sys.exit(f"{command} of {file.name} failed: {done.stderr}")
        return time.perf_counter() - start


def main() -> int:
    programs = Path(sys.argv[1]).resolve()
    is_missed = False
    for write, suffix, count, commands in TRIALS:
        chosen = [each for each in commands if all(w in f"{write.__name__} {each}" for w in sys.argv[2:])]
        with tempfile.TemporaryDirectory() as folder:
            files = {size: Path(folder) / f"{size}.{suffix}" for size in (count, 10 * count) if chosen}
            for size, file in files.items():
                write(file, size)
            for command in chosen:
                small, large = (seconds(programs, command, file) for file in files.values())
                print(f"{large / small:5.1f} x {small:5.2f} s  {write.__name__} {command}", flush=True)
                is_missed = is_missed or not large <= LIMIT * small
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
