"""Gathering, scattering, searching and choosing boxes."""

import numpy as np
from building import (
    BOOL,
    F32,
    I8,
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
    weights,
)


def gathering():
    for kind in (*REAL, I32, I64, BOOL):
        x = data(kind, [3, 4, 3])
        indices = data(pick(I32, I64), pick([], [5], [2, 2]), 0, 2)
        yield Case("GATHER", [x, indices], [like(x)], options("Gather", axis=pick(0, 1, -1)))
        yield Case("GATHER_ND", [x, data(pick(I32, I64), [2, 2, pick(1, 2, 3)], 0, 2)], [like(x)])
    for axis, shared in ((1, 1), (2, 1), (2, -1)):
        yield Case(
            "GATHER",
            [data(F32, [2, 3, 3, 2]), data(I32, [2, 4], 0, 2)],
            [result(F32)],
            options("Gather", axis=axis, batchDims=shared),
        )
    for table in (
        weights(F32, [5, 2, 3]),
        weights(I8, [5, 6]),
        weights(I8, [5, 6], 0),
        weights("int4", [5, 6], 0),
    ):
        yield Case("EMBEDDING_LOOKUP", [data(I32, [4], 0, 4), table], [result(F32)])
    for combiner in range(3):
        inputs = [
            data(I32, [4], 0, 4),
            given([[0, 0], [0, 1], [2, 0], [2, 1]]),
            given([3, 2]),
            data(F32, [4], 0.5, 2),
            weights(F32, [5, 3]),
        ]
        yield Case(
            "EMBEDDING_LOOKUP_SPARSE",
            inputs,
            [result(F32)],
            options("EmbeddingLookupSparse", combiner=combiner),
        )
    yield Case(
        "HASHTABLE_LOOKUP",
        [data(I32, [6], 0, 5), given([1, 2, 5]), weights(F32, [3, 2])],
        [result(F32), Tensor(U8)],
    )
    for along, batch in ((1, 0), (0, 2)):
        yield Case(
            "REVERSE_SEQUENCE",
            [data(F32, [3, 4, 3]), data(I32, [3], 0, 3)],
            [result(F32)],
            options("ReverseSequence", seqDim=along, batchDim=batch),
        )


def scattering():
    for kind in (F32, I8, U8, I32, I64):
        yield Case(
            "SCATTER_ND",
            [data(I32, [5, 2], 0, 1), data(kind, [5, 3], plain=True), given([2, 3, 3])],
            [Tensor(kind)],
        )
        inputs = [
            given([[0, 1], [1, 0], [2, 2]]),
            given([3, 3]),
            data(kind, [3], plain=True),
            data(kind, [], plain=True),
        ]
        yield Case("SPARSE_TO_DENSE", inputs, [Tensor(kind)], options("SparseToDense"))
    yield Case(
        "SPARSE_TO_DENSE",
        [given([1, 3]), given([5]), given(7, F32), given(2, F32)],
        [result(F32)],
        options("SparseToDense"),
        reference=lambda *_: [[2, 7, 2, 7, 2]],
    )
    for kind in (F32, I32):
        yield Case("SEGMENT_SUM", [data(kind, [5, 2]), given([0, 0, 1, 2, 2])], [result(kind)])
        for fold in ("SUM", "PROD", "MAX", "MIN"):
            yield Case(
                f"UNSORTED_SEGMENT_{fold}",
                [data(kind, [5, 2]), data(I32, [5], -1, 2), given(4)],
                [result(kind)],
            )


def searching():
    for kind in (F32, I8, U8, I32, BOOL):
        for operator in ("ARG_MAX", "ARG_MIN"):
            index, number = pick((I32, 2), (I64, 4))
            bounds = () if kind in (F32, BOOL) else (0, 4)
            yield Case(
                operator,
                [data(kind, [3, 5, 4], *bounds), given([pick(0, 1, -1)])],
                [result(index)],
                options(operator.title().replace("_", ""), outputType=number),
            )
    for kind in (*REAL, I32, I64):
        x = data(kind, [3, 9], *((-0.02, 0.02) if kind == F32 else (0, 6)))
        yield Case("TOPK_V2", [x, given(pick(1, 4, 9))], [like(x), result(I32)])
        x = data(kind, [12], *((-0.01, 0.01) if kind == F32 else (0, 6)))
        yield Case("UNIQUE", [x], [like(x), result(I32)], options("Unique"))
    for kind in (BOOL, F32, I32):
        yield Case("WHERE", [data(kind, [2, 3, 2], 0, 0.004 if kind == F32 else 1)], [result(I64)])
    for kind in (F32, I32):
        yield Case(
            "BUCKETIZE",
            [data(kind, [12], -4, 4)],
            [result(I32)],
            options("Bucketize", boundaries=[-2, 0, 0.5, 3]),
        )


def boxes():
    corners = np.concatenate([data(F32, [20, 2], 0, 1).values, data(F32, [20, 2], 1.1, 2).values], 1)
    corners[::3] = corners[::3, [2, 3, 0, 1]]
    inputs = [Tensor(F32, corners), data(F32, [20], 0, 1), given(8), given(0.4, F32), given(0.2, F32)]
    yield Case("NON_MAX_SUPPRESSION_V4", inputs, [result(I32), result(I32)])
    for sigma in (0, 0.5):
        yield Case(
            "NON_MAX_SUPPRESSION_V5", [*inputs, given(sigma, F32)], [result(I32), result(F32), result(I32)]
        )
    for kind in (F32, U8):
        # TFLite leaves the slots that it does not fill undefined, so these fill them all.
        for regular, per_box in ((False, 1), (False, 2), (True, 1)):
            table = {
                "max_detections": 4,
                "max_classes_per_detection": per_box,
                "detections_per_class": 2,
                "use_regular_nms": regular,
                "nms_score_threshold": 0.1,
                "nms_iou_threshold": 0.3,
                "num_classes": 3,
                "y_scale": 10.0,
                "x_scale": 10.0,
                "h_scale": 5.0,
                "w_scale": 5.0,
            }
            anchors = (
                data(F32, [30, 4], 0.2, 1) if kind == F32 else data(U8, [30, 4], 50, zero=0, scale=1 / 256)
            )
            yield Case(
                "TFLite_Detection_PostProcess",
                [data(kind, [1, 30, 4]), data(kind, [1, 30, 4], reach=1), fixed(anchors)],
                [result(F32)] * 4,
                table,
            )


GROUPS = (gathering, scattering, searching, boxes)
