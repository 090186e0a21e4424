"""The StableHLO operators that TFLite runs, with DILATE and REDUCE_WINDOW."""

import numpy as np
from building import BOOL, F32, I8, I16, I32, I64, U8, Case, Tensor, data, given, options, pick, rng

FOLDS = ("ADD", "MULTIPLY", "MINIMUM", "MAXIMUM")


def plain(kind, shape, **more):
    return data(kind, shape, plain=True, **more)


def some(low, high, count):
    return [int(number) for number in rng.integers(low, high + 1, count)]


def pairs():
    for fold in FOLDS:
        for kind in (F32, "float16", I32, pick(I8, I16, I64)):
            yield Case("STABLEHLO_" + fold, [plain(kind, [2, 3]), plain(kind, [2, 3])], [Tensor(kind)])


def spreads():
    for kind, rank in ((F32, 1), (I8, 2), (I32, 3), (F32, 4)):
        inputs = [plain(kind, some(3, 4, rank)), plain(kind, [])]
        yield Case("DILATE", [inputs[0], given(some(1, 3, rank)), inputs[1]], [Tensor(kind)])
        for least in (0, -1):
            table = options(
                "StablehloPad",
                edgePaddingLow=some(least, 2, rank),
                edgePaddingHigh=some(least, 1, rank),
                interiorPadding=some(0, 2, rank),
            )
            yield Case("STABLEHLO_PAD", inputs, [Tensor(kind)], table)


def windows():
    kinds = (F32, I32, I8, U8, BOOL, BOOL)
    bodies = (*("STABLEHLO_" + fold for fold in FOLDS), "LOGICAL_AND", "LOGICAL_OR")
    for function, (kind, body) in enumerate(zip(kinds, bodies, strict=True), 1):
        rank = pick(1, 2, 3)
        inputs = [plain(kind, some(5, 7, rank)), plain(kind, [])]
        window, strides, dilations = (some(1, 2, rank) for _ in range(3))
        if kind != BOOL:
            sizes = [given(numbers, I64) for numbers in (window, strides, dilations)]
            table = options("ReduceWindow", reduceFunction=function)
            yield Case("REDUCE_WINDOW", inputs + sizes, [Tensor(kind)], table)
        table = options(
            "StablehloReduceWindow",
            windowDimensions=window,
            windowStrides=strides,
            windowDilations=dilations,
            baseDilations=some(1, 2, rank),
            padding=some(-1, 2, 2 * rank),
            bodySubgraphIndex=1,
        )
        yield Case("STABLEHLO_REDUCE_WINDOW", inputs, [Tensor(kind)], table, body=[body])


def gathers():
    # The indices' shape, the axis of their vectors, the axes that they index, and the result's window axes.
    for kind, shape, vector, indexed, offsets in (
        (F32, [2, 3, 2], 2, [1, 0], [2, 3]),
        (I32, [2, 4], 0, [0, 2], [0, 2]),
        (I8, [5, 1], 1, [0], [1, 2]),
    ):
        table = options(
            "StablehloGather",
            offsetDims=offsets,
            collapsedSliceDims=[0],
            startIndexMap=indexed,
            indexVectorDim=vector,
            sliceSizes=[1, 2, 2],
        )
        inputs = [plain(kind, [3, 4, 3]), data(pick(I32, I64), shape, 0, 2)]
        # TFLite takes the result's rank from its declaration.
        yield Case("STABLEHLO_GATHER", inputs, [Tensor(kind, np.zeros([1] * (len(shape) + 1)))], table)


def scatters():
    for body in ([], *(["STABLEHLO_" + fold] for fold in FOLDS)):
        kind = pick(F32, I32)
        table = options(
            "StablehloScatter",
            updateWindowDims=[2, 3],
            insertedWindowDims=[0],
            scatterDimsToOperandDims=[1, 0],
            indexVectorDim=2,
            updateComputationSubgraphIndex=1,
        )
        # The last starts lie partly and wholly outside.
        starts = Tensor(I64, np.array([[[0, 2], [1, 0], [2, 1]], [[0, 1], [3, 0], [0, 9]]], I64))
        inputs = [plain(kind, [3, 4, 2]), starts, plain(kind, [2, 3, 2, 2])]
        yield Case("STABLEHLO_SCATTER", inputs, [Tensor(kind)], table, body=body)


GROUPS = (pairs, spreads, windows, gathers, scatters)
