#!/usr/bin/env python3
"""Check that TFLite loads each kind of edited model and computes what Netloupe computes, and that an
extracted part and a split package give the original's values. Needs TensorFlow 2.19.

    edited_models.py BINARIES_FOLDER MODEL.tflite...

Each model needs an image input and three convolutions or more.
"""

import sys
from pathlib import Path

from session import Session
from tflite_model import Model, schema


def edits_for(model, note):
    graph, keys = model.graph, model.keys
    layers = [node for node in graph.operators if model.operator_of(node) == "CONV_2D"]
    first, middle = keys[layers[0].outputs[0]], keys[layers[len(layers) // 2].outputs[0]]
    image, last = graph.tensors[graph.inputs[0]], graph.operators[-1]
    # Sparse weights reach their layer through other nodes.
    sparse = [index for index, tensor in enumerate(graph.tensors) if tensor.sparsity]
    weights = keys[sparse[0] if sparse else layers[0].inputs[1]]
    other_size = f"2,{image.shape[1] + 16},{image.shape[2] + 8},{image.shape[3]}"
    yield "rename", ["--rename", first, "renamed"]
    yield "values", ["--set-values", weights, "0", "1", "--set-values", weights, "1", "0"]
    yield "scaled values", ["--scale", weights, ":", "0.5"]
    yield "option", ["--set-option", first, "stride_w", "3", "--extract-to", first]
    yield "activation", ["--set-option", middle, "fused_activation_function", "relu_n1_to_1"]
    yield "input shape", ["--extract-to", first, "--input-shape", other_size]
    yield "output", ["--add-output", middle]
    yield "remove", ["--remove-node", keys[last.outputs[0]]]
    yield "insert", ["--insert", first, "MUL", "--operand", "f32=0.5", "--insert", middle, "max_pool_2d"]
    inserted = ["--insert", first, "relu", "--insert", first + "/relu", "relu6"]
    yield "bypass", [*inserted, "--bypass", first + "/relu"]
    yield "rewire and prune", [*inserted, "--rewire", first + "/relu/relu6", "0", first, "--prune"]
    yield "metadata", ["--set-description", "edited", "--set-metadata", "note", note]
    if image.type != schema.TensorType.FLOAT32:
        # TFLite would refuse a next layer whose bias no longer had the product of its scales.
        yield "scale", ["--set-quantization", first, "0.05", "3", "--extract-to", first]


def check_against_tflite(session, label, path):
    edited = Model(path.read_bytes())
    inputs = edited.seeded_inputs()
    session.expect(label, session.run(path, inputs), edited.run_on_tflite(inputs))


def check_parts(session, path, model):
    inputs = model.seeded_inputs()
    values = model.run_on_tflite(inputs) | inputs
    outputs = {model.keys[index]: values[model.keys[index]] for index in model.graph.outputs}
    layers = [
        model.keys[node.outputs[0]] for node in model.graph.operators if model.operator_of(node) == "CONV_2D"
    ]
    part = session.folder / "part.tflite"
    session.cli("edit", path, "-o", part, "--extract-from", layers[0], "--extract-to", layers[-1])
    extracted = Model(part.read_bytes()).run_on_tflite(values)
    session.expect(f"{path.name}: extracted part", extracted, {key: values[key] for key in extracted})

    package = session.folder / path.stem
    for target in (package, package.with_suffix(".zip")):
        session.cli("edit", path, "-o", target, "--split", layers[len(layers) // 2])
        ours = {key.removeprefix("model1/"): each for key, each in session.run(target, inputs).items()}
        session.expect(f"{path.name}: split into {target.name}", ours, outputs)
    halves = sorted(
        (Model(file.read_bytes()) for file in package.glob("*.tflite")),
        key=lambda half: not {half.keys[index] for index in half.graph.inputs} <= inputs.keys(),
    )
    for half in halves:
        inputs |= half.run_on_tflite(inputs)
    session.expect(f"{path.name}: both halves on TFLite", inputs, outputs)


def main(binaries, *paths):
    session = Session(binaries)
    edited, circle = session.folder / "edited.tflite", session.folder / "edited.circle"
    for path in map(Path, paths):
        model = Model(path.read_bytes())
        for kind, flags in edits_for(model, __file__):
            session.cli("edit", path, "-o", edited, *flags)
            check_against_tflite(session, f"{path.name}: {kind}", edited)
        session.cli("edit", path, "-o", circle)
        session.cli("edit", circle, "-o", edited)
        check_against_tflite(session, f"{path.name}: circle and back", edited)
        check_parts(session, path, model)
    return session.status()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
