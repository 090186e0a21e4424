"""One-operator models, and what TFLite's reference kernels or a numpy function compute for them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import flatbuffers
import numpy as np
import tensorflow as tf
from flatbuffers import flexbuffers
from tensorflow.lite.python import schema_py_generated as schema

rng = np.random.default_rng(0)

F32, I8, U8, I16, I32, I64, BOOL = "float32", "int8", "uint8", "int16", "int32", "int64", "bool"
QUANTISED = (I8, U8, I16)
REAL = (F32, *QUANTISED)
SAME, VALID = 0, 1
NONE, RELU, RELU_N1_TO_1, RELU6, TANH = range(5)

OTHER_TYPES = {"uint4": -1, "ggml_q4_0": -2, "ggml_q8_0": -4}
CIRCLE_OPERATORS = {"INSTANCE_NORM": (-2, 254), "GRU": (-5, 251), "RMS_NORM": (-6, 250), "ROPE": (-7, 249)}
VERSIONS = {"BROADCAST_TO": 2}
Resolver = tf.lite.experimental.OpResolverType


@dataclass
class Tensor:
    type: str
    values: Any = None
    scale: Any = None
    zero: Any = 0
    axis: int = 0
    constant: bool = False
    variable: bool = False
    # A constant's bytes, where they are not those of `values`.
    packed: bytes | None = None
    # The scales of blocks along the last axis.
    blocks: Any = None

    def real(self):
        if self.blocks is not None:
            return self.values * np.repeat(
                self.blocks.astype(float), self.values.size // self.blocks.size
            ).reshape(self.values.shape)
        if self.scale is None:
            return self.values.astype(float)
        shape = [-1 if axis == self.axis else 1 for axis in range(self.values.ndim)]
        return (self.values.astype(float) - np.reshape(self.zero, shape)) * np.reshape(
            np.float32(self.scale), shape
        )


@dataclass
class Table:
    """A table that TFLite's schema lacks: a (kind, value) for each slot."""

    fields: list[tuple[str, Any]]

    def Pack(self, builder):
        builder.StartObject(len(self.fields))
        for slot, (kind, value) in enumerate(self.fields):
            getattr(builder, f"Prepend{kind}Slot")(slot, value, 0)
        return builder.EndObject()


@dataclass
class Case:
    operator: str
    inputs: list[Tensor | None]
    outputs: list[Tensor]
    # A table of options; a dict or bytes for a custom operator.
    options: Any = None
    intermediates: list[Tensor] = field(default_factory=list)
    # The operators of a second subgraph of two arguments: one, or none to give the second.
    body: list[str] | None = None
    # The same inputs are given this often, so that state shows.
    runs: int = 1
    # Where TFLite cannot tell: from the inputs to a list of outputs.
    reference: Callable[..., list[Any]] | None = None
    circle: bool = False
    # The last outputs, whose values mean nothing.
    scratch_outputs: int = 0
    # Of the largest magnitude for floats; in steps for integers.
    tolerance: float | None = None

    def name(self):
        types = ",".join(tensor.type for tensor in self.inputs[:3] if tensor)
        return f"{self.operator} {types} -> {self.outputs[0].type} "


def options(kind, **fields):
    table = getattr(schema, kind + "OptionsT")()
    for name, value in fields.items():
        assert hasattr(table, name), name
        setattr(table, name, value)
    return table


def pick(*choices):
    return choices[rng.integers(len(choices))]


def some_zero(kind):
    return {I8: int(rng.integers(-30, 30)), U8: int(rng.integers(98, 158))}.get(kind, 0)


def some_scale(kind, reach):
    return reach * rng.uniform(0.7, 1.3) / (32768 if kind == I16 else 128)


def data(kind, shape, low=None, high=None, reach=4.0, plain=False, **more):
    """Random values; narrow integers get a scale that spans about -reach..reach, unless `plain`."""
    if kind == BOOL:
        return Tensor(kind, np.asarray(rng.integers(0, 2, shape), bool), **more)
    if kind.startswith("complex"):
        return Tensor(kind, (data(F32, shape).values + 1j * data(F32, shape).values).astype(kind), **more)
    if kind.startswith("float"):
        # Multiples of 1/256 compress well.
        values = rng.uniform(-reach if low is None else low, reach if high is None else high, shape)
        return Tensor(kind, np.asarray(np.round(values * 256) / 256, kind), **more)
    limits = np.iinfo(kind)
    bounds = (limits.min, limits.max) if kind in QUANTISED else (max(limits.min, -50), 50)
    values = rng.integers(bounds[0] if low is None else low, (bounds[1] if high is None else high) + 1, shape)
    if kind in QUANTISED and not plain:
        more = {"scale": some_scale(kind, reach), "zero": some_zero(kind)} | more
    return Tensor(kind, np.asarray(values, kind), **more)


def given(values, kind=I32, **more):
    return Tensor(kind, np.array(values, kind), constant=True, **more)


def fixed(tensor):
    return replace(tensor, constant=True)


def result(kind, reach=4.0):
    return (
        Tensor(kind, scale=some_scale(kind, reach), zero=some_zero(kind))
        if kind in QUANTISED
        else Tensor(kind)
    )


def like(tensor):
    return Tensor(tensor.type, scale=tensor.scale, zero=tensor.zero)


def sibling(tensor, shape, **more):
    """Other values on the same scale."""
    return replace(data(tensor.type, shape, **more), scale=tensor.scale, zero=tensor.zero)


def state(kind, shape, **more):
    return Tensor(kind, np.zeros(shape, kind), variable=True, **more)


def weights(kind, shape, axis=None, reach=1.0):
    """Symmetric unless uint8, with a scale for each position along `axis` if that is given."""
    if kind.startswith("float"):
        return data(kind, shape, reach=reach, constant=True)
    most = {"int4": 7, "uint4": 7, I16: 32767}.get(kind, 127)
    count = () if axis is None else shape[axis]
    tensor = Tensor(
        kind,
        rng.integers(-most, most + 1, shape),
        reach * rng.uniform(0.5, 1.5, count) / most,
        axis=axis or 0,
        constant=True,
    )
    if kind.startswith("uint"):
        tensor.values += most + 1
        tensor.zero = most + 1 + rng.integers(-3, 4, count)
    if kind.endswith("4"):
        nibbles = np.append(tensor.values.ravel() & 15, [0] * (tensor.values.size % 2)).astype(U8)
        tensor.packed = (nibbles[0::2] | nibbles[1::2] << 4).tobytes()
    else:
        tensor.values = tensor.values.astype(kind)
    return tensor


class ModelBuilder:
    def __init__(self, case):
        self.case = case
        self.graph = schema.SubGraphT()
        self.graph.tensors, self.graph.inputs = [], []
        self.model = schema.ModelT()
        self.model.version, self.model.description = 3, case.name()
        self.model.subgraphs, self.model.buffers = [self.graph], [schema.BufferT()]
        node = schema.OperatorT()
        node.inputs = [self.add(tensor, f"in{i}") for i, tensor in enumerate(case.inputs)]
        node.outputs = self.graph.outputs = [
            self.add(tensor, f"out{i}") for i, tensor in enumerate(case.outputs)
        ]
        node.intermediates = [
            self.add(tensor, f"step{i}") for i, tensor in enumerate(case.intermediates)
        ] or None
        self.graph.operators, self.model.operatorCodes = [node], [self.describe(node)]
        if case.body is not None:
            self.add_body(case.body, self.graph.tensors[0].type)

    def add_body(self, operators, kind):
        body = schema.SubGraphT()
        body.tensors, body.operators = [schema.TensorT() for _ in range(3)], []
        body.inputs, body.outputs = [0, 1], [2 if operators else 1]
        for tensor in body.tensors:
            tensor.type, tensor.shape = kind, []
        for name in operators:
            code, node = schema.OperatorCodeT(), schema.OperatorT()
            code.builtinCode = getattr(schema.BuiltinOperator, name)
            code.deprecatedBuiltinCode = min(code.builtinCode, 127)
            node.opcodeIndex, node.inputs, node.outputs = 1, [0, 1], [2]
            self.model.operatorCodes.append(code)
            body.operators.append(node)
        self.model.subgraphs.append(body)

    def describe(self, node):
        case, code = self.case, schema.OperatorCodeT()
        code.version = VERSIONS.get(case.operator, 1)
        if case.operator in CIRCLE_OPERATORS:
            code.builtinCode, node.builtinOptionsType = CIRCLE_OPERATORS[case.operator]
            node.builtinOptions = case.options
        elif case.operator.isupper():
            code.builtinCode = getattr(schema.BuiltinOperator, case.operator)
            kind = type(case.options).__name__[:-1]
            if hasattr(schema.BuiltinOptions2, kind):
                node.builtinOptions2Type = getattr(schema.BuiltinOptions2, kind)
                node.builtinOptions2 = case.options
            elif case.options:
                node.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
                node.builtinOptions = case.options
        else:
            code.builtinCode, code.customCode = schema.BuiltinOperator.CUSTOM, case.operator
            node.customOptions = list(
                flexbuffers.Dumps(case.options) if isinstance(case.options, dict) else case.options
            )
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        return code

    def add(self, tensor, name):
        if tensor is None:
            return -1
        added = schema.TensorT()
        added.name, added.isVariable = name, tensor.variable
        added.type = OTHER_TYPES.get(tensor.type) or getattr(schema.TensorType, tensor.type.upper())
        added.shape = [] if tensor.values is None else list(tensor.values.shape)
        if tensor.scale is not None or tensor.blocks is not None:
            added.quantization = self.quantization(tensor)
        if tensor.constant:
            added.buffer = len(self.model.buffers)
            self.model.buffers.append(schema.BufferT())
            self.model.buffers[-1].data = np.frombuffer(tensor.packed or tensor.values.tobytes(), U8)
        elif name.startswith("in") and not tensor.variable:
            self.graph.inputs.append(len(self.graph.tensors))
        self.graph.tensors.append(added)
        return len(self.graph.tensors) - 1

    def quantization(self, tensor):
        table = schema.QuantizationParametersT()
        if tensor.blocks is not None:
            scales = self.add(given(tensor.blocks, "float16"), "scales")
            table.detailsType = 2
            table.details = Table(
                [("Int32", scales), ("Int32", -1), ("Int32", tensor.values.size // tensor.blocks.size)]
            )
        else:
            table.scale = np.atleast_1d(tensor.scale).astype(F32)
            table.zeroPoint = np.broadcast_to(tensor.zero, table.scale.shape).astype(I64)
            table.quantizedDimension = tensor.axis
        return table

    def bytes(self):
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"CIR0" if self.case.circle else b"TFL3")
        return bytes(builder.Output())


def interpreter_for(model):
    try:
        return tf.lite.Interpreter(model_content=model, experimental_op_resolver_type=Resolver.BUILTIN_REF)
    except ValueError as error:
        if "Didn't find op" not in str(error):
            raise
        return tf.lite.Interpreter(
            model_content=model, experimental_op_resolver_type=Resolver.BUILTIN_WITHOUT_DEFAULT_DELEGATES
        )


def solved(case):
    """The model, with its inputs and expected outputs as constants that no node uses."""
    builder = ModelBuilder(case)
    fed = [tensor for tensor in case.inputs if tensor and not tensor.constant and not tensor.variable]
    if case.reference:
        runs = [
            [
                np.asarray(values).astype(out.type)
                for values, out in zip(case.reference(*case.inputs), case.outputs, strict=True)
            ]
        ]
    else:
        interpreter = interpreter_for(builder.bytes())
        interpreter.allocate_tensors()
        runs = []
        for _ in range(case.runs):
            for index, tensor in zip(builder.graph.inputs, fed, strict=True):
                interpreter.set_tensor(index, tensor.values)
            interpreter.invoke()
            runs.append([interpreter.get_tensor(index) for index in builder.graph.outputs])
    for position, tensor in enumerate(fed):
        builder.add(given(tensor.values, tensor.type), f"given {position}")
    for run, outputs in enumerate(runs):
        for position, values in enumerate(outputs[: len(outputs) - case.scratch_outputs]):
            builder.add(given(values, values.dtype.name), f"expected {run} {position}")
    if case.tolerance is not None:
        builder.add(given(case.tolerance, F32), "tolerance")
    return builder.bytes()
