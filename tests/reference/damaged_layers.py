#!/usr/bin/env python3
"""Damage each layer of a quantised model in turn, and check that isolated error ranks it first.

    damaged_layers.py BINARIES_FOLDER INPUT FLOAT.tflite QUANTISED.tflite [FLOAT.tflite QUANTISED.tflite]...

INPUT is what `-i` takes. The reference is the float model, and then the undamaged quantised one.
"""

import json
import sys
from pathlib import Path

from session import Session
from tflite_model import Model


def with_scales_times(model, index, factor):
    table = model.graph.tensors[index].quantization
    scales = ",".join(str(scale * factor) for scale in table.scale)
    return ["--set-quantization", model.keys[index], scales, table.zeroPoint[0]]


def damages(model):
    for node in model.graph.operators:
        if model.operator_of(node) in ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED"):
            weights, output = node.inputs[1], node.outputs[0]
            yield output, "halved weights", ["--scale", model.keys[weights], ":", 0.5]
            yield output, "doubled scales of the weights", with_scales_times(model, weights, 2)
            yield output, "output scale / 8", with_scales_times(model, output, 1 / 8)
            yield output, "output scale * 8", with_scales_times(model, output, 8)


def main(binaries, given, *paths):
    session = Session(binaries)
    damaged = session.folder / "damaged.tflite"
    for original, quantised in zip(map(Path, paths[0::2]), map(Path, paths[1::2]), strict=True):
        model = Model(quantised.read_bytes())
        for output, kind, flags in damages(model):
            session.cli("edit", quantised, "-o", damaged, *flags)
            for reference in (original, quantised):
                found = json.loads(
                    session.cli("compare", reference, damaged, "-i", given, "--isolated", "--json")
                )
                worst = next(
                    (row["other"] for row in found["tensors"] if row["name"] == found["worst"]), None
                )
                faults = [] if worst == model.keys[output] else [f"the worst is {worst}"]
                session.count(f"{reference.name}: {kind} for {model.keys[output][:40]}", faults)
    return session.status()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 4 else __doc__)
