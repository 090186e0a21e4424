"""Models of one node, for each operator and each type."""

import flatbuffers
import numpy as np
from tflite_model import schema

# A q marks a type that has a scale.
TYPES = {"f16": "float16", "f32": "float32", "f64": "float64", "i32": "int32", "i64": "int64", "bool": "bool"}
TYPES |= {"i8": "int8", "u8": "uint8", "i16": "int16", "u32": "uint32"}
TYPES |= {"i8q": "int8", "u8q": "uint8", "i16q": "int16"}
IMAGE = (1, 2, 2, 4)
WINDOW = {"strideW": 1, "strideH": 1}
FIXED = {
    "LOGISTIC": {"i8q": (1 / 256, -128), "u8q": (1 / 256, 0), "i16q": (1 / 32768, 0)},
    "SOFTMAX": {"i8q": (1 / 256, -128), "u8q": (1 / 256, 0), "i16q": (1 / 32768, 0)},
    "TANH": {"i8q": (1 / 128, 0), "u8q": (1 / 128, 128), "i16q": (1 / 32768, 0)},
    "L2_NORMALIZATION": {"i8q": (1 / 128, 0), "u8q": (1 / 128, 128)},
    "LOG_SOFTMAX": {"i8q": (1 / 16, 127), "u8q": (1 / 16, 255)},
}
# In a node's operands, a tuple is the shape of a tensor of the type on trial, and a list holds indices.
WEIGHTS, BIAS = "weights", "bias"
NODES = [
    (
        "ABS NEG SIGN EXP LOG SQRT RSQRT SQUARE SIN COS FLOOR CEIL ROUND LOGICAL_NOT RELU RELU6 RELU_N1_TO_1 "
        "RELU_0_TO_1 ELU GELU HARD_SWISH TANH LOGISTIC LOG_SOFTMAX L2_NORMALIZATION ZEROS_LIKE SQUEEZE "
        "MATRIX_DIAG",
        [IMAGE],
    ),
    ("SOFTMAX", [IMAGE], "Softmax", {"beta": 1.0}),
    ("LEAKY_RELU", [IMAGE], "LeakyRelu", {"alpha": 0.5}),
    ("LOCAL_RESPONSE_NORMALIZATION", [IMAGE], "LocalResponseNormalization", {"bias": 1.0}),
    ("FAKE_QUANT", [IMAGE], "FakeQuant", {"max": 1.0, "numBits": 8}),
    (
        "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D",
        [IMAGE],
        "Pool2D",
        WINDOW | {"filterWidth": 1, "filterHeight": 1},
    ),
    ("SPACE_TO_DEPTH", [IMAGE], "SpaceToDepth", {"blockSize": 2}),
    ("DEPTH_TO_SPACE", [IMAGE], "DepthToSpace", {"blockSize": 2}),
    (
        "ADD SUB MUL DIV POW FLOOR_DIV FLOOR_MOD SQUARED_DIFFERENCE ATAN2 LOGICAL_AND LOGICAL_OR BITWISE_XOR "
        "RIGHT_SHIFT MAXIMUM MINIMUM PRELU ADD_N CONCATENATION EQUAL NOT_EQUAL LESS LESS_EQUAL GREATER "
        "GREATER_EQUAL",
        [IMAGE, IMAGE],
    ),
    ("PACK", [IMAGE, IMAGE], "Pack", {"valuesCount": 2}),
    ("UNPACK", [IMAGE], "Unpack", {"num": 1}),
    ("BATCH_MATMUL", [(1, 2, 2), (1, 2, 2)]),
    ("MATRIX_SET_DIAG", [(2, 2), (2,)]),
    ("MEAN SUM REDUCE_PROD REDUCE_MAX REDUCE_MIN REDUCE_ANY REDUCE_ALL CUMSUM", [IMAGE, [1]]),
    ("EXPAND_DIMS REVERSE_V2 TOPK_V2", [IMAGE, [1]]),
    ("GATHER", [IMAGE, [0]]),
    ("GATHER_ND", [IMAGE, [0]]),
    ("EMBEDDING_LOOKUP", [[1], (2, 2)]),
    ("SEGMENT_SUM", [(2, 2), [0, 0]]),
    ("ARG_MAX", [IMAGE, [1]], "ArgMax", {"outputType": schema.TensorType.INT32}),
    ("ARG_MIN", [IMAGE, [1]], "ArgMin", {"outputType": schema.TensorType.INT32}),
    ("RESHAPE BROADCAST_TO TILE", [IMAGE, list(IMAGE)]),
    ("TRANSPOSE", [IMAGE, [0, 2, 1, 3]]),
    ("RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR", [IMAGE, [4, 4]]),
    ("PAD MIRROR_PAD", [IMAGE, [[0, 0]] * 4]),
    ("PADV2", [IMAGE, [[0, 0]] * 4, (1,)]),
    ("SLICE", [IMAGE, [0] * 4, [1] * 4]),
    ("STRIDED_SLICE", [IMAGE, [0] * 4, [1] * 4, [1] * 4]),
    ("SPLIT", [[0], IMAGE], "Split", {"numSplits": 1}),
    ("SPLIT_V", [IMAGE, [1], [0]], "SplitV", {"numSplits": 1}),
    ("SPACE_TO_BATCH_ND BATCH_TO_SPACE_ND", [IMAGE, [1, 1], [[0, 0]] * 2]),
    ("SELECT SELECT_V2", [np.ones(IMAGE, bool), IMAGE, IMAGE]),
    ("FILL", [[2], ()]),
    ("CONV_2D", [IMAGE, (WEIGHTS, 4, 1, 1, 4), BIAS], "Conv2D", WINDOW),
    (
        "DEPTHWISE_CONV_2D",
        [IMAGE, (WEIGHTS, 1, 1, 1, 4), BIAS],
        "DepthwiseConv2D",
        WINDOW | {"depthMultiplier": 1},
    ),
    ("TRANSPOSE_CONV", [list(IMAGE), (WEIGHTS, 4, 1, 1, 4), IMAGE, BIAS], "TransposeConv", WINDOW),
    ("FULLY_CONNECTED", [IMAGE, (WEIGHTS, 4, 4), BIAS], "FullyConnected", {}),
]
COMPARISONS = {"EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"}
CONVERSIONS = ["CAST", "QUANTIZE", "DEQUANTIZE"]


class OneNode:
    def __init__(self, operator):
        self.operator, self.model, self.graph = operator, schema.ModelT(), schema.SubGraphT()
        self.model.version, self.model.buffers, self.model.subgraphs = 3, [schema.BufferT()], [self.graph]
        self.graph.tensors, self.graph.inputs = [], []

    def tensor(self, kind, shape, values=None, scale=(1 / 4096, 0)):
        tensor = schema.TensorT()
        tensor.name, tensor.shape = f"t{len(self.graph.tensors)}", list(shape)
        tensor.type = getattr(schema.TensorType, TYPES[kind.removesuffix("q")].upper())
        if kind.endswith("q"):
            tensor.quantization = schema.QuantizationParametersT()
            tensor.quantization.scale, tensor.quantization.zeroPoint = [scale[0]], [scale[1]]
        if values is not None:
            tensor.buffer = len(self.model.buffers)
            self.model.buffers.append(schema.BufferT())
            self.model.buffers[-1].data = np.asarray(values, TYPES[kind.removesuffix("q")]).ravel().view("u1")
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def operand(self, operand, kind, index_kind):
        if isinstance(operand, np.ndarray):
            return self.tensor("bool", operand.shape, operand)
        if isinstance(operand, list):
            return self.tensor(index_kind, np.shape(operand), operand)
        if operand == BIAS:
            bias_kind = {"i8q": "i32q", "u8q": "i32q", "i16q": "i64q"}.get(kind, kind)
            return self.tensor(bias_kind, (4,), np.ones(4), (1 / 4096**2, 0))
        if operand[:1] == (WEIGHTS,):
            return self.tensor("i8q" if kind == "i16q" else kind, operand[1:], np.ones(operand[1:]))
        self.graph.inputs.append(self.tensor(kind, operand))
        return self.graph.inputs[-1]

    def packed(self, inputs, output_kinds, table="", options=None):
        code, node = schema.OperatorCodeT(), schema.OperatorT()
        code.builtinCode = getattr(schema.BuiltinOperator, self.operator)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.version = 2 if self.operator == "BROADCAST_TO" else 1
        scales = FIXED.get(self.operator, {})
        node.inputs = inputs
        node.outputs = self.graph.outputs = [
            self.tensor(kind, IMAGE, scale=scales.get(kind, (1 / 4096, 0))) for kind in output_kinds
        ]
        if table:
            node.builtinOptionsType = getattr(schema.BuiltinOptions, table + "Options")
            node.builtinOptions = getattr(schema, table + "OptionsT")()
            vars(node.builtinOptions).update(options)
        self.model.operatorCodes, self.graph.operators = [code], [node]
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        return bytes(builder.Output())


def outputs_of(operator, kind):
    if operator in COMPARISONS:
        return ["bool"]
    return {"ARG_MAX": ["i32"], "ARG_MIN": ["i32"], "TOPK_V2": [kind, "i32"]}.get(operator, [kind])


def all_models():
    """Gives the operator, the types on trial, and the file."""
    for names, operands, *options in NODES:
        has_indices = any(isinstance(operand, list) for operand in operands)
        trials = [(kind, "i32") for kind in TYPES] + [("f32", "i64"), ("f32", "i16")] * has_indices
        for operator in names.split():
            for kind, index_kind in trials:
                model = OneNode(operator)
                inputs = [model.operand(operand, kind, index_kind) for operand in operands]
                label = kind if index_kind == "i32" else "at_" + index_kind
                yield operator, label, model.packed(inputs, outputs_of(operator, kind), *options)
    for operator in CONVERSIONS:
        for kind in TYPES:
            for output_kind in TYPES:
                model = OneNode(operator)
                content = model.packed([model.operand(IMAGE, kind, "")], [output_kind])
                yield operator, f"{kind}_{output_kind}", content
