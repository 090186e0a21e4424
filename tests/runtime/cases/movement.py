"""Operators that move elements without looking at them."""

import numpy as np
from building import (
    BOOL,
    F32,
    I8,
    I16,
    I32,
    I64,
    REAL,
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


def moved(operator, shape, others=(), table=None, kinds=(F32, I8, I64), outputs=1):
    for kind in kinds:
        x = data(kind, shape)
        yield Case(operator, [x, *others], [like(x)] * outputs, table)


def reshaping():
    yield from moved("RESHAPE", [2, 3, 4], [given([4, -1])])
    yield from moved("RESHAPE", [2, 3, 4], [], options("Reshape", newShape=[-1, 2, 2]), [BOOL])
    yield from moved("RESHAPE", [2, 3], [Tensor(I32, np.array([3, 2], I32))], kinds=[I16])
    yield from moved("RESHAPE", [1, 1], [], options("Reshape", newShape=[0]), [F32])
    yield from moved("RESHAPE", [0, 4], [given([0, 2, -1])], kinds=[F32])
    yield from moved("SQUEEZE", [1, 3, 1, 2, 1], [], options("Squeeze", squeezeDims=[0, -1]))
    yield from moved("SQUEEZE", [1, 3, 1], [], options("Squeeze"), [F32])
    for axis in (0, 2, -1):
        yield from moved("EXPAND_DIMS", [2, 3], [given(axis)], kinds=[F32])


def permuting():
    for rank in (1, 2, 3, 4, 5, 6):
        yield from moved(
            "TRANSPOSE",
            rng.integers(1, 4, rank),
            [given(rng.permutation(rank))],
            kinds=[pick(*REAL, I64, BOOL)],
        )
    yield from moved("TRANSPOSE", [2, 3, 4], [given([-1, 0, 1])])
    yield from moved("DEPTH_TO_SPACE", [2, 2, 3, 8], [], options("DepthToSpace", blockSize=2))
    yield from moved("SPACE_TO_DEPTH", [2, 3, 6, 2], [], options("SpaceToDepth", blockSize=3))
    yield from moved(
        "SPACE_TO_BATCH_ND", [2, 3, 4, 2], [given([2, 3]), given([[1, 0], [1, 1]])], kinds=(*REAL, I64)
    )
    yield from moved("SPACE_TO_BATCH_ND", [1, 5, 2], [given([3]), given([[0, 1]])], kinds=[F32])
    yield from moved("BATCH_TO_SPACE_ND", [12, 2, 2, 2], [given([2, 3]), given([[1, 0], [1, 2]])])
    yield from moved("BATCH_TO_SPACE_ND", [4, 3, 2], [given([2]), given([[0, 1]])], kinds=[F32])
    yield from moved("TILE", [2, 1, 3], [given([2, 3, 2], I64)], kinds=(F32, I8, BOOL))
    yield from moved("BROADCAST_TO", [3, 1], [given([2, 3, 17])])
    yield from moved("REVERSE_V2", [2, 3, 4], [given([pick(0, 1, 2)])])
    yield from moved("REVERSE_V2", [2, 3, 4], [given([1, 2])], kinds=[F32])


def padding():
    for kind in (*REAL, I32, I64):
        rank = pick(1, 3, 4, 5)
        x, margins = (
            data(kind, rng.integers(1, 3, rank)),
            given(rng.integers(0, 2, [rank, 2]), pick(I32, I64)),
        )
        yield Case("PAD", [x, margins], [like(x)])
        yield Case("PADV2", [x, margins, sibling(x, [1])], [like(x)])
    for mode in (0, 1):
        yield from moved(
            "MIRROR_PAD", [2, 3, 4], [given([[1, 0], [2, 1], [0, 3]])], options("MirrorPad", mode=mode)
        )


def slicing():
    yield from moved("SLICE", [3, 4, 5], [given([1, 0, 2]), given([2, -1, 2])])
    yield from moved(
        "SLICE", [2, 3, 2, 3, 2], [given([1, 0, 0, 1, 0], I64), given([1, 2, 2, 0, 1], I64)], kinds=[I16]
    )
    for _ in range(16):
        begin, end, steps = rng.integers(-6, 3, 3), rng.integers(-3, 7, 3), rng.choice([1, 1, 2, -1, -2], 3)
        begin, end = np.where(steps > 0, begin, end), np.where(steps > 0, end, begin)
        table = options("StridedSlice", beginMask=int(rng.integers(8)), endMask=int(rng.integers(8)))
        yield from moved(
            "STRIDED_SLICE",
            [4, 3, 5],
            [given(begin), given(end), given(steps)],
            table,
            [pick(*REAL, I32, BOOL)],
        )
    for masks in (
        {"shrinkAxisMask": 1},
        {"shrinkAxisMask": 6},
        {"newAxisMask": 2},
        {"ellipsisMask": 2},
        {"newAxisMask": 1, "shrinkAxisMask": 2},
        {"offset": True},
    ):
        yield from moved(
            "STRIDED_SLICE",
            [3, 3, 4] if "offset" in masks else [3, 3, 3, 4],
            [given([1, 0, 1]), given([2, 2, 3]), given([1, 1, 1])],
            options("StridedSlice", **masks),
            [F32],
        )
    # TFLite reads outside its arrays for a new axis after an ellipsis.
    inputs = [data(F32, [3, 2, 4]), given([0, 1, 0]), given([0, 3, 0]), given([1, 1, 1])]
    yield Case(
        "STRIDED_SLICE",
        inputs,
        [result(F32)],
        options("StridedSlice", ellipsisMask=1, newAxisMask=4),
        reference=lambda x, *_: [x.values[..., 1:3, None]],
    )
    yield from moved(
        "STRIDED_SLICE",
        [5],
        [given([-1]), given([0]), given([1])],
        options("StridedSlice", shrinkAxisMask=1),
        [I32],
    )
    for kind in (F32, I8, I32):
        x = data(kind, [4, 5])
        yield Case("DYNAMIC_UPDATE_SLICE", [x, sibling(x, [2, 3]), data(I32, [2], -1, 4)], [like(x)])


def splitting():
    for kind in (F32, I8, I16):
        x = data(kind, [2, 6, 3])
        yield Case("SPLIT", [given(pick(1, -1)), x], [like(x)] * 3, options("Split", numSplits=3))
    yield from moved(
        "SPLIT_V", [2, 6, 3], [given([1, -1, 2]), given(-2)], options("SplitV", numSplits=3), outputs=3
    )
    for axis in (0, 1, -1):
        yield from moved("UNPACK", [2, 2, 2], [], options("Unpack", num=2, axis=axis), [pick(*REAL)], 2)


def joining():
    for kind in (*REAL, I32, I64, BOOL):
        x, axis = data(kind, [2, 2, 2]), pick(0, 1, -1)
        shape = [2, 2, 2]
        shape[axis] = 3
        yield Case(
            "CONCATENATION",
            [x, sibling(x, shape), sibling(x, [2, 2, 2])],
            [like(x)],
            options("Concatenation", axis=axis),
        )
        if kind != BOOL:
            yield Case(
                "PACK", [x, sibling(x, [2, 2, 2])], [like(x)], options("Pack", valuesCount=2, axis=axis)
            )
    yield Case(
        "CONCATENATION",
        [data(U8, [3, 20]), data(U8, [3, 9], reach=1)],
        [result(U8)],
        options("Concatenation", axis=1),
    )
    yield Case("PACK", [data(I32, []), data(I32, [])], [result(I32)], options("Pack", valuesCount=2))


def generating():
    for kind, number in ((I32, 2), (I64, 4)):
        yield Case("SHAPE", [data(F32, [2, 1, 3])], [result(kind)], options("Shape", outType=number))
        yield Case("BROADCAST_ARGS", [given([2, 1, 3], kind), given([4, 1], kind)], [result(kind)])
        yield Case("RANGE", [given(9, kind), given(-2, kind), given(-3, kind)], [result(kind)])
    yield Case("RANGE", [given(0.5, F32), given(2.1, F32), given(0.3, F32)], [result(F32)])
    yield Case("RANK", [data(F32, [2, 1, 3])], [result(I32)])
    for kind in (F32, I32, I64):
        yield Case("ZEROS_LIKE", [data(kind, [2, 3])], [result(kind)])
        yield Case("FILL", [given([2, 3]), data(kind, [])], [result(kind)])
        inputs = [data(I32, [2, 3], -1, 4), given(4), data(kind, []), data(kind, [])]
        yield Case("ONE_HOT", inputs, [result(kind)], options("OneHot", axis=pick(-1, 0, 1)))
        yield Case("MATRIX_DIAG", [data(kind, [2, 3])], [result(kind)])
        yield Case("MATRIX_SET_DIAG", [data(kind, [2, 3, 4]), data(kind, [2, 3])], [result(kind)])
    yield Case("DENSIFY", [fixed(data(F32, [3]))], [result(F32)], reference=lambda x: [x.values])


GROUPS = (reshaping, permuting, padding, slicing, splitting, joining, generating)
