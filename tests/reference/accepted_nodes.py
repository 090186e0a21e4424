#!/usr/bin/env python3
"""Check that `verify` finds fault with a node exactly where TFLite cannot run it, for each operator in each
type. Needs TensorFlow 2.19.

    accepted_nodes.py BINARIES_FOLDER
"""

import json
import os
import subprocess
import sys
from collections import defaultdict

import numpy as np
import tensorflow as tf
from one_node import all_models
from session import Session

RESOLVERS = tf.lite.experimental.OpResolverType
WITH_SCALES = {"EXP", "LOG", "RSQRT", "RELU", "RELU6", "RELU_N1_TO_1", "RELU_0_TO_1", "ELU", "GELU", "TANH"}
WITH_SCALES |= {"HARD_SWISH", "SOFTMAX", "LEAKY_RELU", "MUL", "DIV", "PRELU", "QUANTIZE", "DEQUANTIZE"}
OTHER_TYPES = {"MATRIX_DIAG": "f16 f64 u32", "MATRIX_SET_DIAG": "f16 f64 bool u32", "MIRROR_PAD": "at_i16"}
OTHER_TYPES |= {"SPLIT": "at_i64 at_i16", "SPLIT_V": "at_i64"}


def is_misread(operator, label):
    """TFLite runs these, but with a scale of 0, or taking the bytes for another type."""
    given, _, made = label.partition("_")
    if operator == "DEQUANTIZE" and made != "f32":
        return True
    if operator in WITH_SCALES and given in ("i8", "u8", "i16", "i32" * (operator == "QUANTIZE")):
        return True
    return label in OTHER_TYPES.get(operator, "").split() or (operator == "FAKE_QUANT" and label != "f32")


def invoke(content, resolver):
    interpreter = tf.lite.Interpreter(model_content=content, experimental_op_resolver_type=resolver)
    interpreter.allocate_tensors()
    for port in interpreter.get_input_details():
        interpreter.set_tensor(port["index"], np.ones(port["shape"], port["dtype"]))
    interpreter.invoke()


def runs(content):
    """With the default delegate and without. TFLite aborts on some, so each gets a process."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        invoke(content, RESOLVERS.AUTO)
        invoke(content, RESOLVERS.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
        os._exit(0)
    finally:
        os._exit(1)


def main():
    session = Session(sys.argv[1])
    trials = defaultdict(list)
    for operator, label, content in all_models():
        path = session.folder / f"{operator}.{label}.tflite"
        path.write_bytes(content)
        trials[operator].append((label, str(path), runs(content)))
    for operator, each in trials.items():
        command = [session.program, "verify", "--json", *(path for _, path, _ in each)]
        problems = json.loads(subprocess.run(command, capture_output=True).stdout)["problems"]
        refused = {problem["file"] for problem in problems if problem["severity"] == "error"}
        wrong = [
            label
            for label, path, is_run in each
            if is_run == (path in refused) and not (is_run and is_misread(operator, label))
        ]
        session.count(
            f"{operator} in {len(each)} types", [f"verify errs on {' '.join(wrong)}"] if wrong else []
        )
    return session.status()


if __name__ == "__main__":
    sys.exit(main())
