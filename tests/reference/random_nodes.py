"""Quantised models of one node, with seeded shapes, scales and weights that make roundings show."""

import flatbuffers
import numpy as np
from tflite_model import schema

FIXED_OUTPUTS = {
    "LOGISTIC": {"int8": (1 / 256, -128), "uint8": (1 / 256, 0), "int16": (1 / 32768, 0)},
    "TANH": {"int8": (1 / 128, 0), "uint8": (1 / 128, 128), "int16": (1 / 32768, 0)},
    "LOG_SOFTMAX": {"int8": (1 / 16, 127), "uint8": (1 / 16, 255)},
    "L2_NORMALIZATION": {"int8": (1 / 128, 0), "uint8": (1 / 128, 128)},
}
FIXED_OUTPUTS["SOFTMAX"] = FIXED_OUTPUTS["LOGISTIC"]


class RandomNode:
    """`content` is the file, and `inputs` its inputs by name."""

    def __init__(self, operator, kind, seed):
        self.operator, self.kind, self.rng = operator, kind, np.random.default_rng(seed)
        self.model, self.graph, self.inputs = schema.ModelT(), schema.SubGraphT(), {}
        self.model.version, self.model.buffers, self.model.subgraphs = 3, [schema.BufferT()], [self.graph]
        self.graph.tensors, self.graph.inputs, self.bias_type = [], [], 0
        self.image = [1, *map(int, self.rng.integers(5, 24, 2)), self.pick(1, 3, 8, 16, 21, 40)]
        next(make for names, make in MAKERS if operator in names.split())(self)

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def scale(self, span=6.0, kind=None):
        """Round factors give ties, where roundings differ most."""
        kind = kind or self.kind
        step = span / (65536 if kind == "int16" else 256) * self.rng.uniform(0.7, 1.4)
        zero = 0 if kind == "int16" else int(self.rng.integers(-40, 40)) + 128 * (kind == "uint8")
        return self.pick(step, step, 2.0 ** np.round(np.log2(step))), zero

    def tensor(self, kind, shape, scale=None, values=None, axis=0):
        tensor = schema.TensorT()
        tensor.name, tensor.shape = f"t{len(self.graph.tensors)}", list(shape)
        tensor.type = getattr(schema.TensorType, kind.upper())
        if scale:
            scales = np.atleast_1d(np.float32(scale[0]))
            tensor.quantization = schema.QuantizationParametersT()
            vars(tensor.quantization).update(
                scale=scales,
                zeroPoint=np.full(len(scales), scale[1]),
                quantizedDimension=axis * (len(scales) > 1),
            )
        if values is not None:
            tensor.buffer = len(self.model.buffers)
            self.model.buffers.append(schema.BufferT())
            self.model.buffers[-1].data = np.asarray(values, kind).ravel().view("u1")
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def input(self, shape, scale, kind=None):
        kind = kind or self.kind
        self.graph.inputs.append(self.tensor(kind, shape, scale))
        self.inputs[f"t{self.graph.inputs[-1]}"] = (
            self.rng.integers(np.iinfo(kind).min, np.iinfo(kind).max + 1, shape).astype(kind)
            if scale
            else np.float32(self.rng.integers(-4096, 4096, shape) / 1024)
        )
        return self.graph.inputs[-1]

    def indices(self, values):
        return self.tensor("int32", np.shape(values), values=values)

    def finish(self, inputs, output, table="", **options):
        code, node = schema.OperatorCodeT(), schema.OperatorT()
        code.builtinCode = getattr(schema.BuiltinOperator, self.operator)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        node.inputs, node.outputs, self.graph.outputs = inputs, [output], [output]
        if table:
            node.builtinOptionsType = getattr(schema.BuiltinOptions, table + "Options")
            node.builtinOptions = getattr(schema, table + "OptionsT")()
            vars(node.builtinOptions).update(options, quantizedBiasType=self.bias_type)
        self.model.operatorCodes, self.graph.operators = [code], [node]
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        self.content = bytes(builder.Output())

    def weighted(self, shape, weights_shape, axis, output_shape):
        """The input, weights, bias and output of a layer."""
        channels, given = weights_shape[axis], self.scale()
        depth = np.prod(weights_shape) // channels
        if self.kind == "uint8":
            kind, scale = "uint8", self.scale(2)
            values = self.rng.integers(0, 256, weights_shape)
        else:
            count = self.pick(1, channels, channels)
            kind, scale = "int8", (np.float32([self.scale(2, "int8")[0] for _ in range(count)]), 0)
            values = self.rng.integers(-127, 128, weights_shape)
        # Small sums shift by few bits, so that more of them are ties.
        values = self.pick(values, (values - scale[1]) // 32 + scale[1])
        bias_kind = self.pick("int64", "int32") if self.kind == "int16" else "int32"
        self.bias_type = getattr(schema.TensorType, bias_kind.upper()) if self.kind == "int16" else 0
        bias = self.rng.integers(-2000, 2000, channels)
        return (
            self.input(shape, given),
            self.tensor(kind, weights_shape, scale, values, axis),
            self.tensor(bias_kind, [channels], (np.float32(given[0]) * scale[0], 0), bias),
            self.tensor(self.kind, output_shape, self.scale(self.pick(6, 6, 0.3, 0.02) * np.sqrt(depth))),
        )


def convolution(node):
    _, height, width, channels = node.image
    taps, stride, dilation = node.pick(1, 3, 3, 5), node.pick(1, 2), node.pick(1, 1, 1, 2)
    options = {"strideW": stride, "strideH": stride, "fusedActivationFunction": node.pick(0, 0, 1, 3)}
    units, multiplier = node.pick(1, 5, 16, 19), node.pick(1, 1, 2)
    size = [1, -(-height // stride), -(-width // stride)]
    if node.operator == "TRANSPOSE_CONV":
        size = [1, height * stride, width * stride, units]
        x, weights, bias, y = node.weighted(node.image, [units, taps, taps, channels], 0, size)
        return node.finish([node.indices(size), weights, x, bias], y, "TransposeConv", **options)
    options |= {"dilationWFactor": dilation, "dilationHFactor": dilation}
    if node.operator == "CONV_2D":
        *inputs, y = node.weighted(node.image, [units, taps, taps, channels], 0, [*size, units])
        return node.finish(inputs, y, "Conv2D", **options)
    *inputs, y = node.weighted(
        node.image, [1, taps, taps, channels * multiplier], 3, [*size, channels * multiplier]
    )
    return node.finish(inputs, y, "DepthwiseConv2D", depthMultiplier=multiplier, **options)


def product(node):
    rows, depth, units = node.pick(1, 1, 4, 33), node.pick(3, 16, 70), node.pick(3, 200, 501)
    if node.operator == "BATCH_MATMUL":
        inputs = [node.input([2, rows, depth], node.scale()), node.input([2, depth, units], node.scale())]
        return node.finish(inputs, node.tensor(node.kind, [2, rows, units], node.scale(80)), "BatchMatMul")
    *inputs, y = node.weighted([rows, depth], [units, depth], 0, [rows, units])
    return node.finish(inputs, y, "FullyConnected", fusedActivationFunction=node.pick(0, 1))


def pair(node):
    other = node.pick(node.image, node.image, node.image[-1:], [1])
    first, second, result = node.scale(), node.scale(), node.scale(node.pick(10, 10, 0.3))
    if node.operator in ("MAXIMUM", "MINIMUM"):
        second = result = first
    if node.operator == "CONCATENATION":
        second, result = (second, result) if node.kind == "uint8" else (first, first)
        inputs = [node.input(node.image, first), node.input(node.image, second)]
        return node.finish(inputs, node.tensor(node.kind, [2, *node.image[1:]], result), "Concatenation")
    table = {"ADD": "Add", "SUB": "Sub", "MUL": "Mul"}.get(node.operator, "")
    inputs = [node.input(node.image, first), node.input(other, second)]
    output = node.tensor(node.kind, node.image, result)
    return node.finish(
        inputs, output, table, fusedActivationFunction=node.pick(0, 0, 1, 3), potScaleInt16=False
    )


def unary(node):
    scale = FIXED_OUTPUTS.get(node.operator, {}).get(node.kind) or node.scale()
    table = {"SOFTMAX": "Softmax", "LEAKY_RELU": "LeakyRelu"}.get(node.operator, "")
    inputs = [node.input(node.image, node.scale(6 if node.operator == "EXP" else node.pick(6, 30)))]
    node.finish(
        inputs, node.tensor(node.kind, node.image, scale), table, beta=1.0, alpha=node.pick(0.1, 0.25)
    )


def quantize(node):
    source = node.pick("float32", node.kind, "int8")
    inputs = [node.input(node.image, None if source == "float32" else node.scale(kind=source), source)]
    node.finish(inputs, node.tensor(node.kind, node.image, node.scale(node.pick(6, 12))))


def pool(node):
    scale, stride = node.scale(), node.pick(1, 2)
    size = [1, -(-node.image[1] // stride), -(-node.image[2] // stride), node.image[3]]
    window = {"strideW": stride, "strideH": stride, "filterWidth": 3, "filterHeight": 2}
    inputs, output = [node.input(node.image, scale)], node.tensor(node.kind, size, scale)
    node.finish(inputs, output, "Pool2D", fusedActivationFunction=node.pick(0, 1, 2), **window)


def reduction(node):
    shape = [1, node.pick(2, 4, 7), node.pick(2, 4, 7), node.pick(40, 300, 1001)]
    axes, keeps = node.pick([1, 2], [1, 2], [1]), node.pick(True, False)
    size = [1 if axis in axes else n for axis, n in enumerate(shape) if keeps or axis not in axes]
    given = node.scale()
    scale = node.scale(40) if node.operator == "SUM" else node.pick(given, node.scale(3))
    inputs = [node.input(shape, given), node.indices(axes)]
    node.finish(inputs, node.tensor(node.kind, size, scale), "Reducer", keepDims=keeps)


def resize(node):
    scale, factor, mode = node.scale(), node.pick(2, 8, 1.7, 0.6), node.pick(0, 1, 2)
    size = [int(n * factor) for n in node.image[1:3]]
    inputs = [node.input(node.image, scale), node.indices(size)]
    table = "ResizeBilinear" if node.operator == "RESIZE_BILINEAR" else "ResizeNearestNeighbor"
    output = node.tensor(node.kind, [1, *size, node.image[3]], scale)
    node.finish(inputs, output, table, alignCorners=mode == 1, halfPixelCenters=mode == 2)


MAKERS = [
    ("CONV_2D DEPTHWISE_CONV_2D TRANSPOSE_CONV", convolution),
    ("FULLY_CONNECTED BATCH_MATMUL", product),
    ("ADD SUB MUL SQUARED_DIFFERENCE MAXIMUM MINIMUM PRELU CONCATENATION", pair),
    (
        "RELU RELU6 LEAKY_RELU HARD_SWISH LOGISTIC TANH ELU SOFTMAX LOG_SOFTMAX L2_NORMALIZATION ABS EXP",
        unary,
    ),
    ("QUANTIZE", quantize),
    ("AVERAGE_POOL_2D MAX_POOL_2D", pool),
    ("MEAN SUM", reduction),
    ("RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", resize),
]
OPERATORS = [name for names, _ in MAKERS for name in names.split()]
