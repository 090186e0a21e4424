"""Arithmetic, comparisons, activations, conversions and reductions."""

from dataclasses import replace

import numpy as np
from building import (
    BOOL,
    F32,
    I8,
    I16,
    I32,
    I64,
    NONE,
    QUANTISED,
    REAL,
    RELU,
    RELU6,
    RELU_N1_TO_1,
    U8,
    Case,
    Tensor,
    data,
    fixed,
    given,
    like,
    options,
    pick,
    result,
    rng,
    sibling,
)

SHAPE_PAIRS: tuple[tuple[list[int], list[int]], ...] = (
    ([2, 3, 7], [2, 3, 7]),
    ([2, 1, 3, 4], [5, 1, 4]),
    ([], [19]),
    ([3, 1], [1, 13]),
    ([4, 9], []),
)
DEEP_PAIR = ([2, 1, 2, 1, 3, 2], [1, 2, 1, 2, 3, 1])


def without_zeros(tensor):
    return replace(
        tensor,
        values=np.where(tensor.values == tensor.zero, tensor.zero + 3, tensor.values).astype(tensor.type),
    )


def arithmetic():
    for operator, kinds in (
        ("ADD", (*REAL, I32, I64)),
        ("SUB", (*REAL, I32, I64)),
        ("MUL", (*REAL, I32, I64, "uint32", "complex64")),
        ("DIV", (F32, U8, I32)),
    ):
        for kind in kinds:
            for a, b in (
                SHAPE_PAIRS[0],
                pick(*SHAPE_PAIRS[1:]),
                SHAPE_PAIRS[1] if operator == "DIV" else DEEP_PAIR,
            ):
                activation = (
                    NONE if kind in ("complex64", "uint32") else pick(NONE, NONE, RELU, RELU6, RELU_N1_TO_1)
                )
                table = options(operator.title(), fusedActivationFunction=activation)
                yield Case(
                    operator,
                    [data(kind, a), without_zeros(data(kind, b, reach=2))],
                    [result(kind, 1.5 if operator == "DIV" else 6)],
                    table,
                )
    for operator in ("ADD", "SUB"):
        inputs = [data(I16, [40], scale=2.0**-12), data(I16, [40], scale=2.0**-14)]
        yield Case(
            operator, inputs, [Tensor(I16, scale=2.0**-12)], options(operator.title(), potScaleInt16=True)
        )
    for operator, kinds in (("FLOOR_DIV", (F32, I8, I16, I32)), ("FLOOR_MOD", (F32, I8, I16, I32, I64))):
        for kind in kinds:
            a, b = pick(*SHAPE_PAIRS)
            yield Case(
                operator,
                [data(kind, a, -100, 100, plain=True), without_zeros(data(kind, b, -9, 9, plain=True))],
                [Tensor(kind)],
            )
    for kind in (F32, I8, I32):
        a, b = pick(*SHAPE_PAIRS)
        yield Case("SQUARED_DIFFERENCE", [data(kind, a), data(kind, b)], [result(kind, 30)])
    for operator in ("MAXIMUM", "MINIMUM"):
        for kind in (*REAL, I32, I64):
            a, b = pick(*SHAPE_PAIRS)
            x = data(kind, a)
            yield Case(operator, [x, sibling(x, b)], [like(x)])
    for kind in (F32, I8, U8):
        yield Case("PRELU", [data(kind, [2, 3, 4, 5]), fixed(data(kind, [1, 1, 5], reach=1))], [result(kind)])
    yield Case("POW", [data(F32, [3, 5], 0.1, 3), data(F32, [5])], [result(F32)])
    yield Case("POW", [data(I32, [3, 5], -5, 5), data(I32, [5], 0, 6)], [result(I32)])
    yield Case("ATAN2", [data(F32, [9]), data(F32, [9])], [result(F32)])
    for kind in (I8, U8, I16, "uint16", I32, "uint32"):
        yield Case(
            "BITWISE_XOR", [data(kind, [3, 4], plain=True), data(kind, [4], plain=True)], [Tensor(kind)]
        )
        yield Case(
            "RIGHT_SHIFT", [data(kind, [3, 4], plain=True), data(kind, [4], 0, 9, plain=True)], [Tensor(kind)]
        )
    for kind in (F32, I32):
        yield Case("ADD_N", [data(kind, [2, 5]) for _ in range(3)], [result(kind)])


def comparisons():
    for operator in ("EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"):
        for kind in (F32, I8, U8, I32, I64, *([BOOL] if operator in ("EQUAL", "NOT_EQUAL") else [])):
            a, b = pick(*SHAPE_PAIRS)
            bounds = {F32: (0, 0.01), I32: (0, 3), I64: (0, 3)}.get(kind, ())
            yield Case(operator, [data(kind, a, *bounds), data(kind, b, *bounds)], [result(BOOL)])
    for operator in ("LOGICAL_AND", "LOGICAL_OR"):
        yield Case(operator, [data(BOOL, [3, 1, 4]), data(BOOL, [5, 4])], [result(BOOL)])
    yield Case("LOGICAL_NOT", [data(BOOL, [9])], [result(BOOL)])
    for kind in (*REAL, I32, I64, BOOL):
        x = data(kind, [3, 3, 2])
        yield Case("SELECT", [data(BOOL, pick([3], [3, 3, 2], [])), x, sibling(x, [3, 3, 2])], [like(x)])
        yield Case("SELECT_V2", [data(BOOL, [2, 1, 3, 1]), x, sibling(x, pick([], [2]))], [like(x)])


def sweep(kind, **more):
    """Every value of a byte."""
    tensor = data(kind, [256] if kind in QUANTISED else [40], **more)
    return replace(tensor, values=np.arange(256).astype(kind)) if kind in (I8, U8) else tensor


def activations():
    for operator, kinds in (
        ("RELU", REAL),
        ("RELU6", REAL),
        ("RELU_N1_TO_1", REAL[:3]),
        ("RELU_0_TO_1", REAL[:3]),
        ("HARD_SWISH", REAL[:3]),
        ("ELU", (F32, I8)),
        ("ABS", (F32, I8, I16, I32)),
        ("NEG", (F32, I32, I64)),
        ("SIGN", (F32, "float64", I32)),
    ):
        for kind in kinds:
            yield Case(operator, [sweep(kind, reach=pick(2, 8))], [result(kind, pick(3, 8))])
    yield Case("HARD_SWISH", [sweep(I8, reach=60)], [result(I8, 50)])
    for kind in REAL:
        yield Case(
            "LEAKY_RELU", [sweep(kind)], [result(kind)], options("LeakyRelu", alpha=pick(0.1, 0.3, 1.5))
        )
        lowest = {I8: -128}.get(kind, 0)
        sigmoid = Tensor(kind, scale=2.0**-15 if kind == I16 else 1 / 256, zero=lowest)
        tanh = Tensor(kind, scale=2.0**-15 if kind == I16 else 1 / 128, zero=128 if kind == U8 else 0)
        for x in [
            sweep(kind, reach=12),
            *(sweep(kind, scale=2.0**power) for power in (-12, -11) if kind == I16),
        ]:
            yield Case("LOGISTIC", [x], [result(F32) if kind == F32 else sigmoid])
            yield Case("TANH", [x], [result(F32) if kind == F32 else tanh])
        for beta in (1.0, 0.4):
            x = data(kind, pick([3, 17], [2, 2, 1, 9], [40]), reach=pick(3, 12, 40))
            yield Case(
                "SOFTMAX", [x], [result(F32) if kind == F32 else sigmoid], options("Softmax", beta=beta)
            )
    yield Case(
        "SOFTMAX",
        [data(I8, [3, 11])],
        [Tensor(I16, scale=2.0**-16, zero=-32768)],
        options("Softmax", beta=1.0),
    )
    for kind, zero in ((F32, 0), (I8, 127), (U8, 255)):
        for reach in (3, 20):
            yield Case(
                "LOG_SOFTMAX",
                [data(kind, [5, 13], reach=reach)],
                [Tensor(kind, scale=None if kind == F32 else 1 / 16, zero=zero)],
            )
    for kind in REAL[:3]:
        for approximate in (False, True):
            yield Case("GELU", [sweep(kind)], [result(kind)], options("Gelu", approximate=approximate))


def functions():
    for operator in ("SIN", "COS", "EXP", "SQUARE", "FLOOR", "CEIL"):
        yield Case(operator, [sweep(F32)], [result(F32)])
    yield Case("ROUND", [Tensor(F32, np.arange(-3, 3, 0.25, F32))], [result(F32)])
    for operator in ("SQRT", "RSQRT", "LOG"):
        yield Case(operator, [data(F32, [30], 0.1, 9)], [result(F32)])
    for kind in (I8, I16):
        yield Case("EXP", [sweep(kind, reach=2)], [result(kind, 7)])
        for operator in ("RSQRT", "LOG"):
            x = data(kind, [200], 1, zero=0) if kind == I16 else data(kind, [200], -127, zero=-128)
            yield Case(operator, [x], [result(kind)])
    for operator in ("REAL", "IMAG", "COMPLEX_ABS"):
        yield Case(operator, [data("complex64", [7])], [result(F32)])
        yield Case(operator, [data("complex128", [7])], [result("float64")])
    for size in ([4, 8], [8, 4], [1, 16]):
        yield Case("RFFT2D", [data(F32, [2, 5, 6]), given(size)], [result("complex64")])


def conversions():
    for kind in QUANTISED:
        yield Case("QUANTIZE", [data(F32, [60], reach=5)], [result(kind)])
        yield Case("DEQUANTIZE", [sweep(kind)], [result(F32)], tolerance=0)
    yield Case("QUANTIZE", [Tensor(F32, np.arange(-3, 3, 0.25, F32))], [Tensor(I8, scale=0.5, zero=1)])
    for source, target in ((I8, I8), (I8, U8), (U8, I8), (U8, U8), (I16, I8), (I16, I16), (I16, I32)):
        output = Tensor(I32, scale=1e-6) if target == I32 else result(target)
        yield Case("QUANTIZE", [sweep(source)], [output])
    channels = {"scale": [0.01, 0.02, 0.05], "zero": [1, -2, 3], "axis": 1}
    yield Case("QUANTIZE", [data(F32, [2, 3, 4])], [data(I8, [2, 3, 4], **channels)])
    yield Case("DEQUANTIZE", [data(I8, [2, 3, 4], **channels)], [result(F32)], tolerance=0)
    yield Case("DEQUANTIZE", [fixed(data("float16", [9]))], [result(F32)], tolerance=0)
    kinds = (F32, I8, U8, I16, "uint16", I32, "uint32", I64, BOOL, "complex64", "float64", "float16")
    for source in kinds:
        for target in rng.choice(kinds, 4, replace=False):
            bounds = (0, 100) if source.startswith("float") and target.startswith("u") else ()
            if source != "complex64" or not target.startswith("u") and target != "float16":
                yield Case(
                    "CAST", [data(source, [9], *bounds, plain=True)], [Tensor(str(target))], tolerance=0
                )
    for source, target in ((F32, I32), (I32, U8), (I16, "uint32")):
        yield Case("BITCAST", [data(source, [3, 2], plain=True)], [Tensor(target)])
    yield Case(
        "FAKE_QUANT", [sweep(F32)], [result(F32)], options("FakeQuant", min=-1.3, max=2.9, numBits=pick(4, 8))
    )


def sum_of_reals(output, axes, keep):
    def reference(x, _):
        limits = np.iinfo(output.type)
        return [
            np.clip(
                np.round(x.real().sum(tuple(axes), keepdims=keep) / np.float32(output.scale)) + output.zero,
                limits.min,
                limits.max,
            )
        ]

    return reference


def reductions():
    forms = (
        ([2, 3, 4, 5], [1, 2]),
        ([2, 3, 4, 5], [-1]),
        ([3, 4, 2], [0, 2]),
        ([7], [0]),
        ([2, 1, 3, 2, 2, 3], [1, -2, 2]),
    )
    for operator, kinds in (
        ("MEAN", (*REAL, I32, I64)),
        ("SUM", (*REAL, I32, I64)),
        ("REDUCE_MAX", (*REAL, I32, I64)),
        ("REDUCE_MIN", (*REAL, I32, I64)),
        ("REDUCE_ANY", (BOOL,)),
        ("REDUCE_ALL", (BOOL,)),
    ):
        for kind in kinds:
            for shape, axes in (forms[0], pick(*forms[1:])):
                x, keep = data(kind, shape), pick(True, False)
                output = (
                    result(kind, 12)
                    if operator == "SUM"
                    else pick(like(x), result(kind, 2))
                    if operator == "MEAN"
                    else like(x)
                )
                case = Case(operator, [x, given(axes)], [output], options("Reducer", keepDims=keep))
                # TFLite's reference sum of quantised values disagrees with the definition.
                if operator == "SUM" and kind in QUANTISED:
                    case.reference, case.tolerance = sum_of_reals(output, axes, keep), 1
                yield case
    for kind in (F32, I8, I16, I32, I64):
        yield Case(
            "REDUCE_PROD", [data(kind, [4, 3, 2], reach=2), given([1])], [result(kind)], options("Reducer")
        )
    yield Case("SUM", [data(F32, [3, 0]), given([1])], [result(F32)], options("Reducer"))
    yield Case(
        "SUM", [data(F32, [3, 4]), Tensor(I32, np.array([1, -1], I32))], [result(F32)], options("Reducer")
    )
    for kind in (F32, I32, I64):
        for exclusive in (False, True):
            yield Case(
                "CUMSUM",
                [data(kind, [2, 4, 3]), given(pick(0, 1, -1))],
                [result(kind)],
                options("Cumsum", exclusive=exclusive, reverse=pick(True, False)),
            )
    for kind, output in (
        (F32, result(F32)),
        (I8, Tensor(I8, scale=1 / 128)),
        (U8, Tensor(U8, scale=1 / 128, zero=128)),
    ):
        yield Case("L2_NORMALIZATION", [data(kind, [2, 5, 9])], [output], options("L2Norm"))


GROUPS = (arithmetic, comparisons, activations, functions, conversions, reductions)
