"""Reads a model with TensorFlow's schema, and runs it on TFLite's reference kernels."""

import warnings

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
