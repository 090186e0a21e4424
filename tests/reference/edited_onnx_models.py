#!/usr/bin/env python3
"""Check that onnx.checker accepts each kind of edited ONNX model, and that ONNX Runtime gives it the values
of the same edit made with onnx's own classes. Needs onnx and onnxruntime.

    edited_onnx_models.py BINARIES_FOLDER MODEL.onnx...

Each model needs one float input, and two convolutions or more whose weights are initializers.
"""

import copy
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from session import Session

onnxruntime.set_default_logger_severity(4)


def run(model, inputs, names=()):
    """The outputs, or the values of these names."""
    if names:
        model = copy.deepcopy(model)
        del model.graph.output[:], model.graph.value_info[:]
        model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    source = str(model) if isinstance(model, Path) else model.SerializeToString()
    session = onnxruntime.InferenceSession(source, options)
    results = session.run(None, {each.name: inputs[each.name] for each in session.get_inputs()})
    return dict(zip((each.name for each in session.get_outputs()), results, strict=True))


def changed(model, change):
    model = copy.deepcopy(model)
    change(model.graph)
    return model


def producer(graph, name):
    return next(node for node in graph.node if name in node.output)


def scale_weights(graph, name, factor):
    tensor = next(each for each in graph.initializer if each.name == name)
    tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor) * factor, name))


def set_attribute(graph, name, attribute):
    node = producer(graph, name)
    kept = [each for each in node.attribute if each.name != attribute.name]
    del node.attribute[:]
    node.attribute.extend([*kept, attribute])


def insert_after(graph, name, operator):
    node = producer(graph, name)
    node.output[0] = "before"
    graph.node.insert(list(graph.node).index(node) + 1, helper.make_node(operator, ["before"], [name]))


def open_input(graph, name):
    next(each for each in graph.input if each.name == name).type.tensor_type.ClearField("shape")


def edits_for(model):
    """The kind, its flags, the inputs, and the outputs to expect in their order."""
    graph = model.graph
    constants = {each.name for each in graph.initializer}
    image = next(each for each in graph.input if each.name not in constants)
    kind = helper.tensor_dtype_to_np_dtype(image.type.tensor_type.elem_type)
    shape = [each.dim_value or 1 for each in image.type.tensor_type.shape.dim]
    inputs = {image.name: np.random.default_rng(0).random(shape).astype(kind)}
    layers = [node for node in graph.node if node.op_type == "Conv" and node.input[1] in constants]
    first, last, weights = layers[0].output[0], layers[-1].output[0], layers[0].input[1]
    outputs, inner = run(model, inputs), run(model, inputs, [first, last])
    end = graph.node[-1]

    yield "rename", ["--rename", first, "renamed", "--rename", weights, "kernel"], inputs, outputs
    halved = changed(model, lambda graph: scale_weights(graph, weights, 0.5))
    yield "initializer", ["--scale", weights, ":", "0.5"], inputs, run(halved, inputs)
    strided = changed(
        model, lambda graph: set_attribute(graph, first, helper.make_attribute("strides", [3, 3]))
    )
    strided = changed(strided, lambda graph: cut_after(graph, first))
    flags = ["--extract-to", first, "--set-option", first, "strides", "3,3"]
    yield "attribute", flags, inputs, run(strided, inputs, [first])
    doubled = {image.name: np.random.default_rng(1).random([2, *shape[1:]]).astype(kind)}
    opened = changed(
        changed(model, lambda graph: open_input(graph, image.name)), lambda g: cut_after(g, first)
    )
    flags = ["--extract-to", first, "--input-shape", ",".join(map(str, [2, *shape[1:]]))]
    yield "input shape", flags, doubled, run(opened, doubled, [first])
    yield "output", ["--add-output", last], inputs, outputs | {last: inner[last]}
    yield "remove", ["--remove-node", end.output[0]], inputs, run(model, inputs, [end.input[0]])
    inserted = ["--insert", first, "Neg"]
    yield (
        "insert",
        inserted,
        inputs,
        run(changed(model, lambda graph: insert_after(graph, first, "Neg")), inputs),
    )
    yield "bypass", [*inserted, "--bypass", first + "/neg"], inputs, outputs
    flags = [
        *inserted,
        "--insert",
        first + "/neg",
        "Identity",
        "--rewire",
        first + "/neg/identity",
        "0",
        first,
    ]
    yield "rewire and prune", [*flags, "--prune"], inputs, outputs
    yield "extract", ["--extract-from", first, "--extract-to", last], inner, {last: inner[last]}
    yield "external data", ["--external-data", "true"], inputs, outputs
    yield "inline data", ["--external-data", "false"], inputs, outputs


def cut_after(graph, name):
    del graph.node[list(graph.node).index(producer(graph, name)) + 1 :]


def main(binaries, *paths):
    session = Session(binaries)
    for number, path in enumerate(map(Path, paths)):
        for step, (kind, flags, inputs, expected) in enumerate(edits_for(onnx.load(path))):
            edited = session.folder / f"edited_{number}_{step}.onnx"
            session.cli("edit", path, "-o", edited, *flags)
            onnx.checker.check_model(edited, full_check=True)
            actual = run(edited, inputs)
            session.expect(
                f"{path.name}: {kind}", dict(zip(expected, actual.values(), strict=True)), expected
            )
    return session.status()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
