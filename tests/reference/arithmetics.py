"""Checks the arithmetics against TFLite itself, on random nodes, and XNNPACK's share of the given models.

`--micro` names a program built on TFLite Micro, which is then checked instead. It takes the paths of a model,
of its inputs' bytes one after another, and of a file for its outputs' bytes.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import tensorflow as tf
from random_nodes import OPERATORS, RandomNode
from session import Session

RESOLVERS = {"optimized": "BUILTIN_WITHOUT_DEFAULT_DELEGATES", "xnnpack": "AUTO"}


def interpreter_of(content, arithmetic):
    resolver = getattr(tf.lite.experimental.OpResolverType, RESOLVERS[arithmetic])
    interpreter = tf.lite.Interpreter(
        model_content=content, experimental_op_resolver_type=resolver, num_threads=1
    )
    interpreter.allocate_tensors()
    return interpreter


def on_tflite(node, arithmetic):
    """None where TFLite has no such kernel."""
    try:
        interpreter = interpreter_of(node.content, arithmetic)
        for port in interpreter.get_input_details():
            interpreter.set_tensor(port["index"], node.inputs[port["name"]])
        interpreter.invoke()
    except (RuntimeError, ValueError):
        return None
    return {port["name"]: interpreter.get_tensor(port["index"]) for port in interpreter.get_output_details()}


def on_micro(program, node, _):
    with tempfile.TemporaryDirectory() as folder:
        model, inputs, outputs = (Path(folder, name) for name in ("model", "inputs", "outputs"))
        model.write_bytes(node.content)
        inputs.write_bytes(b"".join(values.tobytes() for values in node.inputs.values()))
        if subprocess.run([program, model, inputs, outputs], capture_output=True).returncode:
            return None
        output = node.graph.tensors[node.graph.outputs[0]]
        return {output.name: np.fromfile(outputs, node.kind).reshape(output.shape)}


def check_operator(session, operator, kind, arithmetic, seeds, expected_of):
    path, faults, count = session.folder / "node.tflite", [], 0
    for seed in range(seeds):
        node = RandomNode(operator, kind, seed)
        if expected := expected_of(node, arithmetic):
            count += 1
            path.write_bytes(node.content)
            actual = session.run(path, node.inputs, "--arithmetic", arithmetic)
            faults += [
                f"seed {seed}: {np.count_nonzero(actual[key] != wanted)} of {wanted.size} values differ"
                for key, wanted in expected.items()
                if not np.array_equal(actual[key], wanted)
            ]
    if count:
        session.count(f"{arithmetic} {operator} {kind} (nodes: {count}, unequal: {len(faults)})", faults)


def left_by_xnnpack(content):
    """The nodes outside every DELEGATE node, which is all that lies between its inputs and its outputs."""
    nodes = interpreter_of(content, "xnnpack")._get_ops_details()
    producers = {
        int(value): node for node in nodes if node["op_name"] != "DELEGATE" for value in node["outputs"]
    }
    left = {node["index"] for node in nodes if node["op_name"] != "DELEGATE"}
    for delegate in (node for node in nodes if node["op_name"] == "DELEGATE"):
        values = set(map(int, delegate["outputs"]))
        while values:
            node = producers.get(values.pop())
            if node and node["index"] in left:
                left.remove(node["index"])
                values |= set(map(int, node["inputs"])) - set(map(int, delegate["inputs"]))
    return left, {node["index"] for node in nodes if node["op_name"] in ("DEQUANTIZE", "DENSIFY")}


def check_delegation(session, path):
    try:
        with open(path, "rb") as file:
            wanted, unpacking = left_by_xnnpack(file.read())
    except (RuntimeError, ValueError):
        return
    refused = json.loads(session.cli("fit", path, "--target", "xnnpack", "--json"))["unsupported"]
    wrong = ({each["node"] for each in refused if each["graph"] == 0} ^ wanted) - unpacking
    session.count(f"nodes that XNNPACK leaves in {path}", [f"nodes {sorted(wrong)[:9]}"] if wrong else [])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("binaries")
    parser.add_argument("models", nargs="*")
    parser.add_argument("--seeds", type=int, default=6)
    parser.add_argument("--only", nargs="*", default=OPERATORS)
    parser.add_argument("--micro", metavar="PROGRAM")
    arguments = parser.parse_intermixed_args()
    session = Session(arguments.binaries)
    for operator in arguments.only:
        for kind in ("int8", "uint8", "int16"):
            for arithmetic in ["micro"] if arguments.micro else RESOLVERS:
                expected_of = partial(on_micro, arguments.micro) if arguments.micro else on_tflite
                check_operator(session, operator, kind, arithmetic, arguments.seeds, expected_of)
    for path in arguments.models:
        check_delegation(session, path)
    return session.status()


if __name__ == "__main__":
    sys.exit(main())
