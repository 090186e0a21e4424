"""Convolutions, matrix products, pools and resizing."""

import numpy as np
from building import (
    F32,
    I8,
    I16,
    I32,
    I64,
    NONE,
    REAL,
    RELU,
    RELU6,
    SAME,
    U8,
    VALID,
    Case,
    Tensor,
    data,
    fixed,
    given,
    like,
    options,
    pick,
    result,
    weights,
)

# Input, weights, and whether the weights have a scale for each channel.
INTEGER_FORMS = ((U8, U8, False), (I8, I8, False), (I8, I8, True), (I16, I8, True))
FORMS = ((F32, F32, False), *INTEGER_FORMS)
# A last bit can move an input to the next step of its 8-bit grid.
HYBRID_TOLERANCE = 5e-3


def bias_for(x, filters, count, kind=None):
    if x.type == F32:
        return fixed(data(F32, [count]))
    reach = 2000000 if x.type == I16 else 8000
    scale = np.float32(x.scale) * np.float32(filters.scale)
    return data(kind or (I64 if x.type == I16 else I32), [count], -reach, reach, scale=scale, constant=True)


def layer(operator, inputs, x, filters, table):
    hybrid = x.type == F32 and filters.type != F32
    return Case(operator, inputs, [result(x.type, 12)], table, tolerance=HYBRID_TOLERANCE if hybrid else None)


def sliding(dilates=True):
    fields = {"padding": pick(SAME, VALID), "strideW": pick(1, 2), "strideH": pick(1, 2, 3)}
    fields["fusedActivationFunction"] = pick(NONE, NONE, RELU, RELU6)
    return fields | ({"dilationWFactor": pick(1, 2), "dilationHFactor": pick(1, 2)} if dilates else {})


def convolutions():
    for kind, stored, per_channel in (*FORMS, (I8, "int4", True), (F32, I8, True), (F32, I8, False)):
        hybrid = kind == F32 and stored != F32
        for height, width, groups in ((3, 3, 1), (1, 1, 1), (2, 3, 1 if hybrid else 2)):
            x = data(kind, [pick(1, 2), 6, 7, 3 * groups])
            filters = weights(stored, [6, height, width, 3], 0 if per_channel else None)
            bias = bias_for(x, filters, 6, I32 if kind == I16 and height == 1 else None)
            table = options(
                "Conv2D", **sliding(not hybrid), quantizedBiasType=2 if kind == I16 and height == 1 else 0
            )
            yield layer("CONV_2D", [x, filters, bias], x, filters, table)
        for multiplier in (1, 2) if per_channel or not hybrid else ():
            x = data(kind, [pick(1, 2), 6, 7, 5])
            filters = weights(stored, [1, 3, pick(2, 3), 5 * multiplier], 3 if per_channel else None)
            table = options("DepthwiseConv2D", **sliding(), depthMultiplier=multiplier)
            yield layer(
                "DEPTHWISE_CONV_2D", [x, filters, bias_for(x, filters, 5 * multiplier)], x, filters, table
            )
    yield Case(
        "CONV_2D",
        [data(F32, [1, 4, 4, 2]), data(F32, [3, 2, 2, 2]), data(F32, [3])],
        [result(F32)],
        options("Conv2D", **sliding()),
    )


def transposed_convolutions():
    for kind, stored, per_channel in FORMS:
        for padding, taps, stride in (
            (SAME, 3, 2),
            (VALID, pick(2, 3, 4), pick(1, 2)),
            (pick(SAME, VALID), 2, 3),
        ):
            x = data(kind, [pick(1, 2), 3, 4, 3])
            filters = weights(stored, [4, taps, 3, 3], 0 if per_channel else None)
            size = [3 * stride - pick(0, 1), 8] if padding == SAME else [2 * stride + taps, 9]
            inputs = [
                given([len(x.values), *size, 4]),
                filters,
                x,
                *([bias_for(x, filters, 4)] if taps != 2 else []),
            ]
            table = options(
                "TransposeConv",
                padding=padding,
                strideH=stride,
                strideW=2,
                fusedActivationFunction=pick(NONE, RELU),
            )
            yield layer("TRANSPOSE_CONV", inputs, x, filters, table)


def volumes():
    for padding in (SAME, VALID):
        table = options("Conv3D", **sliding() | {"padding": padding}, strideD=2, dilationDFactor=1)
        yield Case(
            "CONV_3D",
            [data(F32, [2, 4, 5, 5, 2]), weights(F32, [2, 3, 2, 2, 3]), fixed(data(F32, [3]))],
            [result(F32)],
            table,
        )
        table = options(
            "Conv3D", padding=padding, strideD=1, strideH=2, strideW=2, fusedActivationFunction=RELU
        )
        size = [1, 2, 6, 4, 3] if padding == SAME else [1, 3, 7, 4, 3]
        inputs = [
            given(size),
            weights(F32, [2, 3, 2, 3, 2]),
            data(F32, [1, 2, 3, 2, 2]),
            fixed(data(F32, [3])),
        ]
        yield Case("CONV_3D_TRANSPOSE", inputs, [result(F32)], table)


def products():
    for kind, stored, per_channel in (
        *FORMS,
        (I16, I8, False),
        (I8, "int4", False),
        (F32, I8, False),
        (F32, I8, True),
        (F32, "int4", False),
    ):
        for has_bias in (True, False):
            x = data(kind, pick([2, 3, 14], [1, 14], [5, 14]))
            filters = weights(stored, [9, 14], 0 if per_channel else None)
            table = options(
                "FullyConnected",
                keepNumDims=pick(True, False),
                asymmetricQuantizeInputs=has_bias,
                fusedActivationFunction=pick(NONE, RELU),
            )
            yield layer(
                "FULLY_CONNECTED",
                [x, filters, bias_for(x, filters, 9) if has_bias else None],
                x,
                filters,
                table,
            )
    x, filters = data(U8, [2, 14]), weights(U8, [9, 14])
    yield Case(
        "FULLY_CONNECTED", [x, filters, bias_for(x, filters, 9)], [result(I16, 12)], options("FullyConnected")
    )
    byte = {"scale": 1 / 128, "zero": 128}
    x, filters = data(U8, [1, 32], 1, **byte), fixed(data(U8, [8, 32], 0, 127, **byte))
    outputs = [Tensor(I16, scale=2.0**-11), data(U8, [1, 32], **byte)]
    table = options("FullyConnected", weightsFormat=1)
    yield Case("FULLY_CONNECTED", [x, filters, bias_for(x, filters, 8)], outputs, table, scratch_outputs=1)
    for kind, other in ((F32, F32), (I8, I8), (I16, I16), (F32, I8)):
        for turns_left, turns_right in ((False, False), (False, True), (True, False), (True, True)):
            left, right = pick(([], []), ([2, 1], [3]), ([2], []), ([2], [2]))
            x = data(kind, left + ([5, 3] if turns_left else [3, 5]))
            shape = right + ([4, 5] if turns_right else [5, 4])
            y = data(other, shape, reach=1) if kind == other else weights(other, shape)
            table = options(
                "BatchMatMul", adjX=turns_left, adjY=turns_right, asymmetricQuantizeInputs=turns_right
            )
            yield layer("BATCH_MATMUL", [x, y], x, y, table)


def pools():
    for operator, kinds in (("MAX_POOL_2D", REAL), ("AVERAGE_POOL_2D", REAL), ("L2_POOL_2D", (F32,))):
        for kind in kinds:
            for _ in range(2):
                x = data(kind, [2, 5, 6, 3])
                yield Case(
                    operator,
                    [x],
                    [like(x)],
                    options("Pool2D", **sliding(False), filterWidth=pick(2, 3), filterHeight=pick(1, 2, 4)),
                )


def resizing():
    for operator, table in (
        ("RESIZE_BILINEAR", "ResizeBilinear"),
        ("RESIZE_NEAREST_NEIGHBOR", "ResizeNearestNeighbor"),
    ):
        for kind in REAL:
            for corners, centres in ((False, False), (True, False), (False, True)):
                x = data(kind, [pick(1, 2), 4, 5, 2])
                yield Case(
                    operator,
                    [x, given([pick(1, 3, 7, 8), pick(2, 9, 10)])],
                    [like(x)],
                    options(table, alignCorners=corners, halfPixelCenters=centres),
                )


GROUPS = (convolutions, transposed_convolutions, volumes, products, pools, resizing)
