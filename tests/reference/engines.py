"""Runs a model on Netloupe and on TFLite's reference kernels, and counts the checks that fail."""

import subprocess
import tempfile
import warnings
from pathlib import Path

import numpy as np
import tensorflow as tf
from tensorflow.lite.python import schema_py_generated as schema

warnings.filterwarnings("ignore", module="tensorflow")
TYPES = {number: name.lower() for name, number in vars(schema.TensorType).items() if name.isupper()}


class Model:
    """The main graph of a TFLite file, as TensorFlow's own schema reads it."""

    def __init__(self, content):
        self.content = content
        self.tables = schema.ModelT.InitFromPackedBuf(content)
        self.graph = self.tables.subgraphs[0]
        names = [(tensor.name or b"").decode() for tensor in self.graph.tensors]
        self.keys = [
            name if name and names.count(name) == 1 else f"{name}#{i}" for i, name in enumerate(names)
        ]

    def operator_of(self, node):
        code = self.tables.operatorCodes[node.opcodeIndex]
        number = max(code.builtinCode, code.deprecatedBuiltinCode)
        builtin = next(name for name, each in vars(schema.BuiltinOperator).items() if each == number)
        return (code.customCode or b"").decode() or builtin

    def bytes_of(self, index):
        buffer = self.tables.buffers[self.graph.tensors[index].buffer]
        if buffer.offset > 1:
            return np.frombuffer(self.content, np.uint8, buffer.size, buffer.offset)
        return buffer.data

    def seeded_inputs(self):
        rng, inputs = np.random.default_rng(0), {}
        for index in self.graph.inputs:
            tensor = self.graph.tensors[index]
            kind = np.dtype(TYPES[tensor.type])
            limits = np.iinfo(kind) if kind.kind in "iu" and kind.itemsize <= 2 else None
            values = rng.uniform(limits.min, limits.max, tensor.shape) if limits else rng.random(tensor.shape)
            inputs[self.keys[index]] = np.asarray(values, kind)
        return inputs

    def run_on_tflite(self, inputs):
        """What each operator gives."""
        interpreter = tf.lite.Interpreter(
            model_content=self.content,
            experimental_op_resolver_type=tf.lite.experimental.OpResolverType.BUILTIN_REF,
            experimental_preserve_all_tensors=True,
        )
        interpreter.allocate_tensors()
        for index in self.graph.inputs:
            interpreter.set_tensor(index, inputs[self.keys[index]])
        interpreter.invoke()
        return {
            self.keys[index]: interpreter.get_tensor(index)
            for node in self.graph.operators
            for index in (node.outputs if node.outputs is not None else [])
            if self.graph.tensors[index].type != schema.TensorType.RESOURCE
        }


class Session:
    def __init__(self, binaries):
        self.program = Path(binaries) / "netloupe-cli"
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.checks = self.failures = 0

    def cli(self, *arguments):
        done = subprocess.run([self.program, *map(str, arguments)], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr.strip())
        return done.stdout

    def run(self, path, inputs):
        given, results = self.folder / "inputs.npz", self.folder / "results.npz"
        np.savez(given, **inputs)
        self.cli("run", path, "--inputs", given, "--all", "-o", results)
        return dict(np.load(results))

    def expect(self, label, actual, expected, steps=0):
        """Integers within `steps`, and floats within 0.2% of the largest magnitude."""
        faults = [] if expected else ["nothing to compare"]
        for key, wanted in expected.items():
            if key not in actual or actual[key].shape != wanted.shape:
                faults.append(f"{key} is missing or has another shape")
                continue
            error = np.abs(actual[key].astype(float) - wanted).max(initial=0)
            if not error <= (
                2e-3 * np.abs(wanted).max(initial=0) if actual[key].dtype.kind == "f" else steps
            ):
                faults.append(f"{key} differs by {error}")
        self.count(f"{label} (tensors: {len(expected)})", faults)

    def count(self, label, faults):
        self.checks += 1
        self.failures += bool(faults)
        print(f"FAIL {label}: {faults[0]}" if faults else f"pass {label}")

    def status(self):
        print(f"{self.checks - self.failures} of {self.checks} checks pass")
        return 1 if self.failures or not self.checks else 0
