#!/usr/bin/env python3
"""Check models that TFLite 2.19 cannot run. TFLite runs the operators before the first that it lacks, and
numpy each one from there on, with Netloupe's values as its inputs. Needs TensorFlow 2.19.

    newer_models.py BINARIES_FOLDER MODEL.tflite...
"""

import struct
import sys
from pathlib import Path

import flatbuffers
import numpy as np
from session import Session
from tflite_model import TYPES, Model, schema

BLOCKWISE = 2


class Operands:
    def __init__(self, model, computed):
        self.model, self.computed = model, computed

    def stored(self, index):
        tensor = self.model.graph.tensors[index]
        if self.model.keys[index] in self.computed:
            return self.computed[self.model.keys[index]]
        data = self.model.bytes_of(index)
        if tensor.type == schema.TensorType.INT4:
            nibbles = np.stack([data & 15, data >> 4], 1).astype(int)
            return ((nibbles ^ 8) - 8).reshape(tensor.shape)
        return data.view(TYPES[tensor.type]).reshape(tensor.shape)

    def real(self, index):
        values, table = self.stored(index).astype(float), self.model.graph.tensors[index].quantization
        if table and table.detailsType == BLOCKWISE:
            # This TensorFlow's schema lacks the table, whose first field is the index of the scales.
            root = schema.Model.GetRootAs(self.model.content)
            details = root.Subgraphs(0).Tensors(index).Quantization().Details()
            scales = self.stored(details.GetSlot(4, 0, flatbuffers.number_types.Int32Flags)).astype(float)
            return values * np.repeat(scales, values.size // scales.size).reshape(values.shape)
        if not table or table.scale is None:
            return values
        shape = [-1 if axis == table.quantizedDimension else 1 for axis in range(values.ndim)]
        return (values - table.zeroPoint.reshape(shape)) * table.scale.reshape(shape)

    def as_stored(self, index, real):
        tensor = self.model.graph.tensors[index]
        if tensor.type == schema.TensorType.FLOAT32:
            return real.reshape(tensor.shape)
        limits, table = np.iinfo(TYPES[tensor.type]), tensor.quantization
        stored = np.round(real / table.scale[0]) + table.zeroPoint[0]
        return np.clip(stored, limits.min, limits.max).reshape(tensor.shape)


def transposed_convolution(node, x, filters, bias):
    _, across, down = struct.unpack("<3i", bytes(node.customOptions)[:12])
    if filters.shape[1:3] != (down, across):
        raise NotImplementedError("only windows that touch without overlap")
    return np.einsum("bhwc,oyxc->bhywxo", x, filters) + bias


def matrix_product(node, a, b):
    table = node.builtinOptions
    return (a.swapaxes(-1, -2) if table.adjX else a) @ (b.swapaxes(-1, -2) if table.adjY else b)


OPERATORS = {
    "Convolution2DTransposeBias": transposed_convolution,
    "LOGISTIC": lambda _, x: (1 + np.tanh(x / 2)) / 2,
    "FULLY_CONNECTED": lambda _, x, weights, bias=0: x @ weights.T + bias,
    "BATCH_MATMUL": matrix_product,
    "RESHAPE": lambda _, x, shape=None: x,
}


def first_nodes(model, count):
    """The model cut after `count` operators."""
    part = Model(model.content)
    part.graph.operators = part.graph.operators[:count]
    part.graph.outputs, part.tables.signatureDefs = part.graph.operators[-1].outputs, None
    builder = flatbuffers.Builder()
    builder.Finish(part.tables.Pack(builder), b"TFL3")
    return Model(bytes(builder.Output()))


def main(binaries, *paths):
    session = Session(binaries)
    for path in map(Path, paths):
        model = Model(path.read_bytes())
        inputs = model.seeded_inputs()
        ours = session.run(path, inputs)
        names = [model.operator_of(node) for node in model.graph.operators]
        start = max((i + 1 for i, name in enumerate(names) if name not in OPERATORS), default=0)
        if start:
            expected = first_nodes(model, start).run_on_tflite(inputs)
            session.expect(f"{path.name}: {start} operators on TFLite", ours, expected)
        operands = Operands(model, ours | inputs)
        for node, name in zip(model.graph.operators[start:], names[start:], strict=True):
            real = OPERATORS[name](node, *(operands.real(index) for index in node.inputs if index >= 0))
            expected = {model.keys[node.outputs[0]]: operands.as_stored(node.outputs[0], real)}
            # A 16-bit kernel multiplies by 16 bits of its factor, which can be two steps off.
            session.expect(f"{path.name}: {name} in numpy", ours, expected, steps=2)
    return session.status()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
