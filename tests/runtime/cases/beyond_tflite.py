"""What TFLite 2.19 cannot run, or runs against its definition, with numpy as the reference."""

import struct

import numpy as np
from building import (
    F32,
    I8,
    I16,
    I32,
    RELU,
    U8,
    VALID,
    Case,
    Table,
    Tensor,
    data,
    given,
    options,
    result,
    rng,
    weights,
)
from layers import bias_for


def logistic(x):
    return 1 / (1 + np.exp(-x))


def instance_norm(x, gamma, beta):
    axes, shape = ((1, 2), [-1]) if x.values.ndim == 4 else ((2,), [-1, 1])
    centred = x.real() - x.real().mean(axes, keepdims=True)
    return [
        np.maximum(
            gamma.real().reshape(shape) * centred / np.sqrt(x.real().var(axes, keepdims=True) + 0.01)
            + beta.real().reshape(shape),
            0,
        )
    ]


def rms_norm(x, gamma):
    return [gamma.real() * x.real() / np.sqrt((x.real() ** 2).mean(-1, keepdims=True) + 0.01)]


def rope(x, sines, cosines):
    first, second = np.split(x.real(), 2, -1)
    return [x.real() * cosines.real() + np.concatenate([-second, first], -1) * sines.real()]


def gru(x, w, w_bias, u, u_bias, initial):
    h = initial.real()
    for step in x.real():
        a, c = (
            np.split(step @ w.real().T + w_bias.real(), 3, -1),
            np.split(h @ u.real().T + u_bias.real(), 3, -1),
        )
        z = logistic(a[0] + c[0])
        h = z * h + (1 - z) * np.tanh(a[2] + logistic(a[1] + c[1]) * c[2])
    return [h[None]]


def circle_operators():
    for shape, channels in (([2, 3, 4, 5], 5), ([2, 3, 7], 3), ([1, 2, 2, 3], 1)):
        inputs = [data(F32, shape), weights(F32, [channels]), weights(F32, [channels])]
        yield Case(
            "INSTANCE_NORM",
            inputs,
            [result(F32)],
            Table([("Float32", 0.01), ("Int8", RELU)]),
            reference=instance_norm,
            circle=True,
        )
    for channels in (6, 1):
        yield Case(
            "RMS_NORM",
            [data(F32, [2, 3, 6]), weights(F32, [channels])],
            [result(F32)],
            Table([("Float32", 0.01)]),
            reference=rms_norm,
            circle=True,
        )
    yield Case(
        "ROPE",
        [data(F32, [1, 2, 3, 6]), weights(F32, [1, 1, 1, 6]), weights(F32, [1, 1, 1, 6])],
        [result(F32)],
        Table([]),
        reference=rope,
        circle=True,
    )
    inputs = [
        data(F32, [3, 1, 5]),
        *(weights(F32, shape) for shape in ([12, 5], [12], [12, 4], [12], [1, 4])),
    ]
    yield Case("GRU", inputs, [result(F32)], Table([]), reference=gru, circle=True)


def windows(x, height, width):
    """[batch, row, column, channel, tap down, tap across]"""
    return np.lib.stride_tricks.sliding_window_view(x, (height, width), (1, 2))


def spread(x, filters, stride):
    """A transposed convolution without padding."""
    batches, height, width, _ = x.shape
    units, down, across, _ = filters.shape
    sums = np.zeros([batches, (height - 1) * stride + down, (width - 1) * stride + across, units])
    for row, column in np.ndindex(height, width):
        sums[:, row * stride : row * stride + down, column * stride : column * stride + across] += np.einsum(
            "bc,oyxc->byxo", x[:, row, column], filters
        )
    return sums


def rounded_layer(operator, inputs, reals, table):
    """Integer kernels round twice, so they may be a step from the rounded real result."""
    output = result(inputs[2 if operator == "TRANSPOSE_CONV" else 0].type, 16)
    limits = np.iinfo(output.type)
    stored = np.clip(np.round(reals / np.float32(output.scale)) + output.zero, limits.min, limits.max)
    return Case(
        operator,
        inputs,
        [output],
        table,
        reference=lambda *_: [stored],
        circle=True,
        tolerance=2 if output.type == I16 else 1,
    )


def quantised_layers():
    unit = {"padding": VALID, "strideW": 1, "strideH": 1}
    for kind in (U8, I16):
        x = data(kind, [1, 4, 5, 3])
        filters = weights(kind, [4, 2, 3, 3], 0)
        bias = bias_for(x, filters, 4)
        reals = np.einsum("brscyx,oyxc->brso", windows(x.real(), 2, 3), filters.real()) + bias.real()
        yield rounded_layer("CONV_2D", [x, filters, bias], reals, options("Conv2D", **unit))
        reals = spread(x.real(), filters.real(), 1) + bias.real()
        yield rounded_layer(
            "TRANSPOSE_CONV", [given(reals.shape), filters, x, bias], reals, options("TransposeConv", **unit)
        )
        filters = weights(kind, [1, 2, 3, 3], 3)
        bias = bias_for(x, filters, 3)
        reals = np.einsum("brscyx,yxc->brsc", windows(x.real(), 2, 3), filters.real()[0]) + bias.real()
        yield rounded_layer(
            "DEPTHWISE_CONV_2D",
            [x, filters, bias],
            reals,
            options("DepthwiseConv2D", **unit, depthMultiplier=1),
        )
    x, filters = data(I16, [2, 3, 5]), weights(I8, [5, 4], 1)
    yield rounded_layer("BATCH_MATMUL", [x, filters], x.real() @ filters.real(), options("BatchMatMul"))


def ggml_weights(kind, shape):
    most = 7 if kind == "ggml_q4_0" else 127
    steps = rng.integers(-most, most + 1, [np.prod(shape) // 32, 32])
    scales = (rng.uniform(0.5, 1, [len(steps), 1]) / most).astype("<f2")
    body = (steps[:, :16] + 8 | steps[:, 16:] + 8 << 4) if most == 7 else steps
    packed = np.concatenate([scales.view(U8), body.astype(U8)], 1).tobytes()
    return Tensor(kind, (steps * scales.astype(float)).reshape(shape), constant=True, packed=packed)


def packed_weights():
    blockwise = weights("int4", [3, 64])
    blockwise.scale, blockwise.blocks = None, rng.uniform(0.1, 0.2, [3, 2]).astype("float16")
    for matrix in (
        ggml_weights("ggml_q4_0", [3, 64]),
        ggml_weights("ggml_q8_0", [3, 64]),
        weights("uint4", [3, 64], 0),
        weights("float16", [3, 64]),
        blockwise,
    ):
        circle = matrix is not blockwise
        yield Case(
            "FULLY_CONNECTED",
            [data(F32, [2, 64]), matrix, None],
            [result(F32)],
            options("FullyConnected"),
            reference=lambda x, w, _: [x.real() @ w.real().T],
            circle=circle,
        )
    yield Case(
        "GATHER",
        [ggml_weights("ggml_q4_0", [3, 32]), data(I32, [2], 0, 2)],
        [result(F32)],
        options("Gather"),
        reference=lambda w, i: [w.values[i.values]],
        circle=True,
    )


def shuffled_weights():
    x, matrix = data(F32, [2, 5]), weights(F32, [32, 5])
    matrix.packed = matrix.values.reshape(2, 16, 5).transpose(0, 2, 1).tobytes()
    table = options("FullyConnected", weightsFormat=127)
    yield Case(
        "FULLY_CONNECTED",
        [x, matrix, None],
        [result(F32)],
        table,
        reference=lambda *_: [x.real() @ matrix.real().T],
        circle=True,
    )


def local_response(x):
    squares = np.pad(x.real() ** 2, [(0, 0)] * 3 + [(2, 2)])
    return [x.real() * (1.5 + 0.3 * np.lib.stride_tricks.sliding_window_view(squares, 5, 3).sum(-1)) ** -0.75]


def pool_with_positions(x):
    taps = windows(x.values, 2, 3)[:, ::2, ::3].reshape(1, 2, 2, 2, 6)
    return [taps.max(-1), taps.argmax(-1) + 0.1]


def unpool(x, positions):
    taps = (positions.values.astype(int)[..., None] == np.arange(6)) * x.values[..., None]
    return [taps.reshape(1, 2, 2, 2, 2, 3).transpose(0, 1, 4, 2, 5, 3).reshape(1, 4, 6, 2)]


def custom_operators():
    table = options("LocalResponseNormalization", radius=2, bias=1.5, alpha=0.3, beta=0.75)
    yield Case(
        "LOCAL_RESPONSE_NORMALIZATION",
        [data(F32, [1, 2, 2, 7])],
        [result(F32)],
        table,
        reference=local_response,
    )
    for padding, taps in ((1, 2), (2, 3)):
        inputs = [data(F32, [1, 3, 3, 2]), weights(F32, [3, taps, taps, 2]), weights(F32, [3])]
        cut = 1 if padding == 1 else 0
        sums = spread(inputs[0].real(), inputs[1].real(), 2) + inputs[2].real()
        yield Case(
            "Convolution2DTransposeBias",
            inputs,
            [result(F32)],
            struct.pack("<3i", padding, 2, 2),
            reference=lambda *_, sums=sums[:, : sums.shape[1] - cut, : sums.shape[2] - cut]: [sums],
        )
    raw = struct.pack("<10i", 1, 3, 2, 3, 2, 0, 0, 0, 0, 0)
    yield Case(
        "MaxPoolingWithArgmax2D",
        [data(F32, [1, 4, 6, 2])],
        [result(F32)] * 2,
        raw,
        reference=pool_with_positions,
    )
    yield Case(
        "MaxUnpooling2D",
        [data(F32, [1, 2, 2, 2]), data(F32, [1, 2, 2, 2], 0, 5.9)],
        [result(F32)],
        raw,
        reference=unpool,
    )


GROUPS = (circle_operators, quantised_layers, packed_weights, shuffled_weights, custom_operators)
